//! The gap that keeps a place out of reach, or in doubt.

use std::cell::LazyCell;

use hangtime::{Rect, Vec2};

use super::exploration::Exploration;
use super::schedule::Strength;
use crate::bound::Precision;
use crate::model::geometry::nearest_in;
use crate::model::tolerances::EXPLAINED_PLACES;
use crate::model::{Check, Course, Doubt, Gap, Reason, Simulator, Verdict};
use crate::proof::Proofs;
use crate::search::Routes;
use crate::shortfall::Shortfalls;

pub(super) fn find_gaps<'a>(
    sim: &Simulator,
    bounds: &Proofs<'a>,
    exploration: &Exploration<'a>,
    check: &mut Check,
) {
    let is_won = check.goal().is_some_and(|goal| goal.verdict == Verdict::Reachable);
    let goals = check.goals.iter_mut().filter(|_| !is_won);
    let places = goals.chain(&mut check.pickups).chain(&mut check.forbidden);
    let routes = exploration.routes();
    // The loose bound proves that a place is too high, but not by how much.
    let whole = LazyCell::new(|| bounds.bound(Precision::Coarse).reach_from(routes.start()));
    let mut shortfalls = Shortfalls::default();
    for (index, place) in places.filter(|place| place.verdict != Verdict::Reachable).enumerate() {
        let is_explained = index < EXPLAINED_PLACES * sim.budget.effort as usize;
        let doubt = match &place.reason {
            Some(Reason::WeakProof(doubt)) => Some(doubt),
            _ => None,
        };
        // The unknown is the explanation. A miss within the margin is still worth measuring.
        if matches!(doubt, Some(Doubt::Unknown { .. })) {
            continue;
        }
        if let Some((strength, reach)) = exploration.closest_proof_against(place.area) {
            place.is_sealed = doubt.is_none() && reach.is_sealed(place.area);
            if is_explained && !place.is_sealed {
                let needs_closer = strength == Strength::Loose && !whole.may_touch(place.area);
                place.gap = shortfalls.find(if needs_closer { &whole } else { reach }, place.area);
            }
        } else if is_explained && place.reason.as_ref().is_some_and(is_about_a_jump) {
            let gap = jump_in_doubt(&sim.course, routes, place.area);
            place.gap = Some(gap).filter(|gap| gap.from != gap.to);
        }
    }
}

/// Whether the search was stopped by a jump. Otherwise the nearest jump may be trivial or hopeless,
/// and is not to blame.
fn is_about_a_jump(reason: &Reason) -> bool {
    !matches!(
        reason,
        Reason::OutOfStates | Reason::WeakProof(Doubt::UnknownShape(_) | Doubt::TooLarge)
    )
}

/// The jump from the reachable spot that is nearest to `area`, round walls, to the nearest undecided
/// spot that is nearer still, or else to `area` itself.
fn jump_in_doubt(course: &Course, routes: &Routes, area: Rect) -> Gap {
    let distances = course.cells.distances_to([area]);
    let lift = Vec2::new(0.0, course.profile.body_size().y / 2.0);
    let distance = |feet: Vec2| distances[course.cells.at(feet - lift)];
    let spots = |verdict| {
        let spots = course.map.spots.iter().enumerate();
        spots
            .filter(move |&(id, _)| routes.marks.of_spot(id).verdict() == verdict)
            .map(|(_, spot)| spot.feet)
    };
    let nearest = |points: &mut dyn Iterator<Item = Vec2>, to: Vec2| {
        points.min_by(|a, b| (*a - to).length().total_cmp(&(*b - to).length()))
    };
    let least = spots(Verdict::Reachable).map(distance).min();
    let from = nearest(
        &mut spots(Verdict::Reachable).filter(|&feet| Some(distance(feet)) == least),
        area.centre(),
    );
    let from = from.unwrap_or(routes.start().position());
    let onward = spots(Verdict::Undecided).filter(|&feet| distance(feet) < distance(from));
    let to = nearest(&mut onward.chain([nearest_in(area, from)]), from);
    Gap { from, to: to.unwrap_or(from) }
}
