//! In a level with no goal, the places from which the start cannot be regained.
//!
//! Without a goal nothing says that the player has to return, so these are only notes.

use super::replay::Replayer;
use super::soft_lock::search_for_escape;
use crate::model::geometry::{point, union};
use crate::model::tolerances::{SOFT_LOCK_PROOF_STATES, WAY_BACK_STATES};
use crate::model::{Simulator, SoftLock};
use crate::proof::Proofs;
use crate::search::{Destination, Explorer};

/// The way into each place from which neither a way back nor a death was found.
pub(super) fn places_with_no_way_back(
    sim: &Simulator,
    bounds: &Proofs,
    explorer: &mut Explorer,
    replayer: &mut Replayer,
) -> Vec<SoftLock> {
    sim.budget.allow(sim.scaled(WAY_BACK_STATES));
    // Getting back to the first ledge counts as an escape.
    let home = explorer.routes.visits.iter().find_map(|visit| visit.ledge);
    explorer.routes.escapes.record(home, Destination::End);
    explorer.link_ledges(sim);

    let (routes, mut places) = (&mut explorer.routes, Vec::new());
    for visit in &routes.visits {
        if visit.ledge.is_none_or(|ledge| routes.escapes.from(ledge)) {
            continue;
        }
        let body = routes.tree.body(visit.node);
        sim.budget.spend(SOFT_LOCK_PROOF_STATES);
        let ledges = search_for_escape(sim, bounds, &routes.escapes, body);
        if sim.budget.is_exhausted() {
            break;
        }
        // What leads back to here is part of this place, and gets no note of its own.
        routes.escapes.record(visit.ledge, Destination::End);
        let Some(ledges) = ledges else { continue };
        let (position, inputs) = (body.position(), routes.tree.route(visit.node));
        if replayer.play(&inputs).is_some_and(|end| end.attempt.character() == body) {
            let floors = ledges.into_iter().map(|ledge| sim.course.map.ledge_area(ledge));
            places.push(SoftLock { position, area: floors.fold(point(position), union), inputs });
        }
    }
    places
}
