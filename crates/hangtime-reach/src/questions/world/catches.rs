//! Other ways of catching a pickup in mid-air.
//!
//! The first route that touches a pickup may be on its way into a pit, or to the wrong side of a
//! gap. Whatever is searched for afterwards starts from that state, so it must not be the only one.

use std::collections::VecDeque;

use hangtime::{Attempt, Character, Groups, Input, Inputs};
use rustc_hash::FxHashSet;

use super::game::{Game, SiteId};
use super::layout::{Searcher, ledge_before};
use crate::model::geometry::grown;
use crate::model::tolerances::{CATCH_STATES, RUN_TIMEOUT_SECONDS};
use crate::model::{Course, Fate, LedgeId};
use crate::search::{Actions, NodeId, Resolution, Routes};

const RESOLUTION: Resolution = Resolution { tiles: 0.5, seconds: 0.067 };

/// Routes from the root to a pickup that `node` has reached: one for each ledge that the body can
/// land on afterwards, and for each set of passages that it touches at once.
/// It is a breadth-first search from the floors around the pickup.
pub(super) fn other_catches(
    game: &Game,
    searcher: &Searcher,
    held: Groups,
    routes: &Routes,
    (site, node): (SiteId, NodeId),
) -> Vec<Inputs> {
    let (sim, course, tree) = (&searcher.sim, &searcher.sim.course, &routes.tree);
    let Some(target) = searcher.target(site) else { return Vec::new() };
    let (envelope, actions) = (&course.envelope, Actions::new(course, RESOLUTION));
    let across = envelope.reach(0.0).unwrap_or(0.0) + envelope.run_up;
    let around = grown(course.feet_at(target), across, envelope.height);
    let take_off = ledge_before(course, tree, node);
    let is_near = |body: &Character| body.overlaps(around);

    let mut queue = VecDeque::new();
    for visit in &routes.visits {
        let nodes = visit.nodes().filter(|&it| visit.ledge == take_off || is_near(tree.body(it)));
        let state = |node| actions.first_state(course, *tree.body(node));
        queue.extend(nodes.map(|node| (node, Inputs::new(), state(node))));
    }
    let (mut seen, mut landings, mut found) =
        (FxHashSet::default(), FxHashSet::default(), Vec::new());
    sim.budget.allow(sim.scaled(CATCH_STATES));
    while let Some((seed, so_far, from)) = queue.pop_front().filter(|_| !sim.budget.is_exhausted())
    {
        for &input in actions.inputs() {
            let Some(played) = actions.play(sim, &from, input, |_, _| false) else { continue };
            let (body, mut inputs) = (played.state.body, so_far.clone());
            inputs.push(played.ticks, input);
            if !seen.insert(played.state.key) {
                continue;
            } else if played.fate == Fate::Passage && course.is_at(target, &body, played.fate) {
                let after = Attempt::with_unlocks(game.level, game.unlocks, body, held);
                let lands = actions.inputs().iter().filter_map(|&it| landing(course, after, it));
                let passages: Vec<_> = course.passages_at(&body).collect();
                if lands.filter(|&ledge| landings.insert((ledge, passages.clone()))).count() > 0 {
                    let mut route = tree.route(seed);
                    inputs.steps().for_each(|(ticks, input)| route.push(ticks, input));
                    found.push(route);
                }
            } else if played.fate == Fate::Alive && (!body.is_grounded() || is_near(&body)) {
                queue.push_back((seed, inputs, played.state));
            }
        }
    }
    found
}

/// The ledge that holding one input leads to.
fn landing(course: &Course, mut attempt: Attempt, input: Input) -> Option<LedgeId> {
    for _ in 0..course.ticks(RUN_TIMEOUT_SECONDS) {
        if attempt.character().is_grounded() {
            break;
        }
        attempt.step(input)?;
    }
    course.map.ledge_under(attempt.character()).filter(|_| attempt.outcome().is_none())
}
