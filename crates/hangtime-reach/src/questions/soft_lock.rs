//! Soft-locks: places that a route reaches, and from which the attempt can never end.

use hangtime::Character;

use super::exploration::Exploration;
use super::replay::Replayer;
use super::schedule::Schedule;
use super::uncertainty::Uncertainty;
use crate::bound::Precision;
use crate::model::geometry::{point, union};
use crate::model::tolerances::SOFT_LOCK_PROOF_STATES;
use crate::model::{LedgeId, Simulator, SoftLock};
use crate::proof::Proofs;
use crate::search::{Destination, Escapes, Explorer, Objective};

#[derive(Default)]
pub(super) struct SoftLocks {
    pub proved: Vec<SoftLock>,
    /// The places from which no way out was found, and none is ruled out.
    pub possible: Vec<SoftLock>,
}

/// The ledges of a trap, and whether it is proved to be one.
struct Trap {
    ledges: Vec<LedgeId>,
    is_proved: bool,
}

pub(super) fn find(
    sim: &Simulator,
    bounds: &Proofs,
    explorer: &mut Explorer,
    replayer: &mut Replayer,
) -> SoftLocks {
    sim.budget.renew();
    explorer.link_ledges(sim);
    let (map, routes) = (&sim.course.map, &mut explorer.routes);
    let mut found = SoftLocks::default();
    let mut is_reported = vec![false; map.ledges.len()];
    // A visit comes after the one that it was reached from, so the way into a trap is met first.
    for visit in &routes.visits {
        let is_suspect = |&ledge: &LedgeId| !routes.escapes.from(ledge) && !is_reported[ledge];
        let Some(ledge) = visit.ledge.filter(is_suspect) else { continue };
        let body = routes.tree.body(visit.node);
        // Once the budget is spent, one last suspect is reported unexamined, for all that are left.
        let is_last = sim.budget.is_exhausted();
        let unexamined = || Some(Trap { ledges: vec![ledge], is_proved: false });
        let trap = if is_last { unexamined() } else { examine(sim, bounds, &routes.escapes, body) };
        let Some(Trap { mut ledges, is_proved }) = trap else {
            routes.escapes.record(Some(ledge), Destination::End);
            continue;
        };
        ledges.retain(|&other| !is_reported[other] && routes.marks.is_visited[other]);
        // A possible trap must not hide a proved one further in, so it covers only its first ledge.
        let covered = if is_proved { &ledges[..] } else { &[ledge] };
        covered.iter().for_each(|&other| is_reported[other] = true);

        let inputs = routes.tree.route(visit.node);
        if replayer.play(&inputs).is_some_and(|end| end.attempt.character() == body) {
            let position = body.position();
            let area = ledges.iter().map(|&it| map.ledge_area(it)).fold(point(position), union);
            let contains_it = |known: &SoftLock| union(known.area, area) == known.area;
            if is_proved {
                found.proved.push(SoftLock { position, area, inputs });
            } else if !found.possible.iter().any(contains_it) {
                found.possible.push(SoftLock { position, area, inputs });
            }
        }
        if is_last {
            break;
        }
    }
    found
}

/// Returns `None` if there is a way out for this body.
fn examine(sim: &Simulator, bounds: &Proofs, escapes: &Escapes, body: &Character) -> Option<Trap> {
    let map = &sim.course.map;
    let prove = |precision| {
        sim.budget.spend(SOFT_LOCK_PROOF_STATES);
        let bound = bounds.bound(precision);
        let reach = (!bound.may_escape(body)).then(|| bound.reach_from(body))?;
        let is_proved = !Uncertainty::new(sim, *body, |area| reach.may_near(area)).may_escape();
        let is_inside = |&ledge: &LedgeId| {
            !escapes.from(ledge)
                && map.ledges[ledge].iter().any(|&spot| reach.may_stand(map.spots[spot].area))
        };
        Some(Trap { ledges: (0..map.ledges.len()).filter(is_inside).collect(), is_proved })
    };
    prove(Precision::Coarse).or_else(|| {
        let ledges = search_for_escape(sim, bounds, escapes, body)?;
        prove(Precision::Fine).or(Some(Trap { ledges, is_proved: false }))
    })
}

/// The ledges that this body gets to, if none of them is known to have an escape.
pub(super) fn search_for_escape(
    sim: &Simulator,
    bounds: &Proofs,
    escapes: &Escapes,
    body: &Character,
) -> Option<Vec<LedgeId>> {
    let mut search = Exploration::new(sim, *body, Objective::Escape, 1);
    search.explorer.routes.escapes.include(escapes);
    search.run(sim, bounds, Schedule::Thorough);
    let ledges = search.routes().visits.iter().filter_map(|visit| visit.ledge);
    (!search.routes().has_escaped()).then(|| ledges.collect())
}
