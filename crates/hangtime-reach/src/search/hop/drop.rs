//! A hop straight down, through a one-way floor.

use hangtime::{Inputs, Side, Vec2};

use super::flight::{AimedFlight, Press, Style};
use crate::model::geometry::{grown, nearest_in};
use crate::model::{Simulator, Target};
use crate::search::leg::Leg;
use crate::search::tree::Tree;
use crate::search::visit::Visit;

/// Drops from each spot of the visit that is about over the target, until one gets there.
pub(super) fn drop_through(
    sim: &Simulator,
    tree: &Tree,
    visit: &Visit,
    target: Target,
    easy_window: u32,
) -> Option<Leg> {
    let (course, margin) = (&sim.course, 2.0 * sim.course.envelope.unit.x);
    let area = course.feet_at(target);
    let is_over = |feet: Vec2| {
        feet.y < area.bottom && feet.x >= area.left - margin && feet.x <= area.right + margin
    };
    // Aiming well inside the target leaves room to stop.
    let inner = grown(area, -margin.min(area.width() / 2.0), 0.0);
    let style = Style { press: Press::Drop, stops: true, boost_delay: None };
    let mut best: Option<Leg> = None;
    for node in visit.nodes().filter(|&node| is_over(tree.body(node).position())) {
        let body = *tree.body(node);
        let aim = nearest_in(inner, Vec2::new(body.position().x, area.bottom));
        let mut inputs = Inputs::new();
        let flight = AimedFlight { sim, target, aim, side: Side::Right, style };
        let Ok(end) = flight.fly(body, &mut inputs) else { continue };
        let leg = Leg::new(sim, tree, node, inputs, &end, target, easy_window);
        if leg.is_easy {
            return Some(leg);
        }
        best = best.into_iter().chain([leg]).max_by_key(|leg| leg.window);
    }
    best
}
