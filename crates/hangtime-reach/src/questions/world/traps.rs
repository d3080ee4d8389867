//! Soft-locks in a world: places that a route reaches, and that what it holds cannot get out of.

use hangtime::{Character, Groups, Rect};

use super::game::{Game, SiteId};
use super::layout::{Errand, Searcher, ledge_before};
use super::progression::Phase;
use super::prover::{Allowed, Premise, Prover, Tracking};
use super::question::closest_tracking;
use crate::model::geometry::{point, union};
use crate::model::tolerances::WORLD_SOFT_LOCK_PROOF_STATES;
use crate::model::{LedgeId, SoftLock};
use crate::questions::schedule::{Schedule, Strength};
use crate::search::{Destination, Objective};

pub(super) struct Trap {
    pub lock: SoftLock,
    pub is_proved: bool,
}

/// The traps of one phase, and the states that finding them took.
///
/// `leads_on` says whether the phase after a pickup has been explored. Getting to such a pickup
/// counts as an escape, since any trap beyond it is found in that phase.
pub(super) fn find(
    game: &Game,
    phase: &mut Phase,
    leads_on: impl Fn(SiteId) -> bool,
) -> (Vec<Trap>, u64) {
    let searcher = phase.layout.searcher(game);
    let (sim, course, routes) = (&searcher.sim, &searcher.sim.course, &mut phase.explorer.routes);
    let onward = phase.layout.reached_givers(routes).filter(|&(site, _)| leads_on(site));
    let mut ends: Vec<LedgeId> =
        onward.filter_map(|(_, node)| ledge_before(course, &routes.tree, node)).collect();
    if game.goals.is_empty() {
        ends.extend(home(game, &searcher));
    }
    ends.into_iter().for_each(|ledge| routes.escapes.record(Some(ledge), Destination::End));
    phase.explorer.link_ledges(sim);
    sim.budget.renew();

    let schedule = if game.is_small() { Schedule::Thorough } else { Schedule::Brief };
    let mut traps = Vec::new();
    // A visit comes after the one that it was reached from, so the way into a trap is met first.
    for index in 0..phase.routes().visits.len() {
        let routes = phase.routes();
        let (ledge, node) = (routes.visits[index].ledge, routes.visits[index].node);
        let Some(ledge) = ledge.filter(|&ledge| !routes.escapes.from(ledge)) else { continue };
        let body = *routes.tree.body(node);
        let search = searcher
            .explore(body, Objective::Escape, schedule, Some(&routes.escapes), &Errand::default())
            .routes;
        if sim.budget.is_exhausted() {
            break;
        }
        let givers: Vec<SiteId> = phase.layout.reached_givers(&search).map(|it| it.0).collect();
        let mut settled = vec![ledge];
        if !search.has_escaped() && !givers.iter().any(|&site| leads_on(site)) {
            let inside: Vec<LedgeId> = search.visits.iter().filter_map(|it| it.ledge).collect();
            sim.budget.spend(WORLD_SOFT_LOCK_PROOF_STATES);
            let proof =
                (!game.goals.is_empty()).then(|| prove(game, body, phase.layout.held)).flatten();
            let floors = inside.iter().map(|&ledge| course.map.ledge_area(ledge));
            let allowed = proof.iter().flat_map(|proof| allowed_floors(game, proof));
            let area = floors.chain(allowed).fold(point(body.position()), union);
            // A pickup in there may well be the way out.
            if proof.is_some() || givers.is_empty() {
                let lock = SoftLock { position: body.position(), area, inputs: phase.route(node) };
                traps.push(Trap { lock, is_proved: proof.is_some() });
            }
            match proof {
                Some(_) => settled = inside,
                // A possible trap must not hide a proved one further in.
                None if !game.goals.is_empty() => settled.clear(),
                None => {}
            }
        }
        let escapes = &mut phase.explorer.routes.escapes;
        settled.into_iter().for_each(|ledge| escapes.record(Some(ledge), Destination::End));
    }
    (traps, sim.budget.spent())
}

/// With no goal, the way out of a place is the way back to the floor under the start.
fn home(game: &Game, searcher: &Searcher) -> Option<LedgeId> {
    let (map, start) = (&searcher.sim.course.map, game.start.character().position());
    let below = Rect { bottom: game.level.world.bounds().bottom, ..point(start) };
    let spots = map.spots_in(below).map(|spot| &map.spots[spot]);
    spots.min_by(|a, b| a.feet.y.total_cmp(&b.feet.y)).map(|spot| spot.ledge)
}

/// What the body may do, if it can neither win nor die whatever more it picks up.
fn prove(game: &Game, start: Character, held: Groups) -> Option<Allowed> {
    let premise = Premise { start, held, without: Groups::NONE, avoids: false, seeks_an_end: true };
    let closest = if game.is_small() { closest_tracking(game) } else { Tracking::Layered };
    let proof =
        |strength| Prover { game, premise, strength, tracking: closest, focus: &[] }.prove();
    [Strength::Coarse, Strength::Fine].into_iter().map(proof).find(|allowed| !allowed.may_end)
}

fn allowed_floors(game: &Game, proof: &Allowed) -> impl Iterator<Item = Rect> {
    game.map
        .spots
        .iter()
        .zip(&proof.spots)
        .filter(|(_, is_allowed)| **is_allowed)
        .map(|(spot, _)| spot.area)
}
