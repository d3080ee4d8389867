//! Saying why a place is not known to be reachable, and what would change that.

use hangtime::{Rect, Vec2};

use super::schedule::{Exploration, Proof};
use super::tuning::least_heights;
use crate::model::geometry::nearest_in;
use crate::model::tolerances::{ADVISED_PLACES, EXPLAINED_PLACES};
use crate::model::{Check, Course, Doubt, Gap, Reason, Scope, Simulator, Verdict};
use crate::search::{Mark, Routes};
use crate::shortfall::Shortfalls;

pub(super) fn explain(sim: &Simulator, exploration: &Exploration, check: &mut Check, scope: Scope) {
    let (goals, pickups) = (check.goals.len(), check.pickups.len());
    let is_won = check.goal().is_some_and(|goal| goal.verdict == Verdict::Reachable);
    let places =
        check.goals.iter_mut().chain(&mut check.pickups).chain(&mut check.forbidden).enumerate();
    let places = places
        .filter(|(id, place)| place.verdict != Verdict::Reachable && (*id >= goals || !is_won));

    let mut shortfalls = Shortfalls::default();
    let effort = sim.budget.effort as usize;
    let (mut misses, mut heights) = (Vec::new(), Vec::new());
    for (count, (id, place)) in places.enumerate() {
        let is_explained = count < EXPLAINED_PLACES * effort;
        if place.verdict == Verdict::Undecided {
            // The proof is weak only if every bound had a doubt.
            let doubts: Option<Vec<_>> =
                exploration.proofs.iter().map(|proof| proof.reach.doubt()).collect();
            let doubt = doubts.and_then(|all| all.into_iter().next());
            // With no bound at all, the nearest jump may be hopeless and is not what is in doubt.
            let has_bound = !matches!(doubt, Some(Doubt::UnknownShape(_) | Doubt::TooLarge));
            let reason = match doubt {
                Some(doubt) => Reason::WeakProof(doubt),
                None if exploration.ran_out => Reason::OutOfStates,
                None => Reason::NoRouteFound,
            };
            (place.doubt, place.reason) = (reason.doubt(), Some(reason));
            place.gap = (is_explained && has_bound)
                .then(|| jump_in_doubt(&sim.course, exploration.routes(), place.area));
            place.gap = place.gap.filter(|gap| gap.from != gap.to);
        } else if let Some(Proof { reach, .. }) = proof_against(&exploration.proofs, place.area) {
            place.is_sealed = reach.is_sealed(place.area);
            if is_explained && !place.is_sealed {
                place.gap = shortfalls.find(reach, place.area);
            }
            if let Some(gap) = place.gap.filter(|_| id < goals + pickups) {
                misses.push((id, gap));
                heights.push(&mut place.jump_height);
            }
        }
    }
    misses.truncate(if scope == Scope::Everything { ADVISED_PLACES * effort } else { 0 });
    for (height, least) in heights.into_iter().zip(least_heights(sim, &misses)) {
        *height = least;
    }
}

/// The closest proof that rules an area out.
fn proof_against<'e>(proofs: &'e [Proof<'e>], area: Rect) -> Option<&'e Proof<'e>> {
    let against = proofs.iter().filter(|proof| !proof.reach.may_touch(area));
    against.max_by_key(|proof| (proof.reach.doubt().is_none(), proof.precision))
}

/// The jump from the reachable spot that is nearest to `area`, round walls, to the nearest undecided
/// spot that is nearer still, or else to `area` itself.
fn jump_in_doubt(course: &Course, routes: &Routes, area: Rect) -> Gap {
    let distances = course.cells.distances_to([area]);
    let lift = Vec2::new(0.0, course.profile.body_size().y / 2.0);
    let distance = |feet: Vec2| distances[course.cells.at(feet - lift)];
    let spots = |verdict| {
        let marks = course.map.spots.iter().zip(&routes.marks.spots);
        marks
            .filter(move |(_, mark): &(_, &Mark)| mark.verdict() == verdict)
            .map(|(spot, _)| spot.feet)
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
