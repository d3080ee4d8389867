//! Saying why a place is not known to be reachable, and what would change that.

use hangtime::{Rect, Vec2};

use crate::bound::{Precision, Reach};
use crate::course::Course;
use crate::map::nearest_in;
use crate::proof::Proofs;
use crate::search::{Explorer, Mark};
use crate::tuning::least_heights;
use crate::{Check, Doubt, Gap, Reason, Scope, Verdict};

/// How many places get a gap, and how many of those a jump height, at an effort of 1.
const GAPS: usize = 64;
const HEIGHTS: usize = 8;

pub(crate) fn explain(
    course: &Course,
    proofs: &Proofs,
    explorer: &Explorer,
    check: &mut Check,
    scope: Scope,
) {
    let (goals, pickups) = (check.goals.len(), check.pickups.len());
    let is_won = check.goal().is_some_and(|goal| goal.verdict == Verdict::Reachable);
    let places =
        check.goals.iter_mut().chain(&mut check.pickups).chain(&mut check.forbidden).enumerate();
    let places = places
        .filter(|(id, place)| place.verdict != Verdict::Reachable && (*id >= goals || !is_won));

    let effort = course.effort as usize;
    let (mut misses, mut heights) = (Vec::new(), Vec::new());
    for (count, (id, place)) in places.enumerate() {
        let is_explained = count < GAPS * effort;
        if place.verdict == Verdict::Undecided {
            // One bound that did not give up is enough to leave only the search in doubt.
            let doubts: Option<Vec<_>> = explorer.reaches.iter().map(|it| it.1.doubt()).collect();
            let doubt = doubts.and_then(|all| all.into_iter().next());
            // With no bound at all, the nearest jump may be hopeless and is not what is in doubt.
            let has_bound = !matches!(doubt, Some(Doubt::UnknownShape(_) | Doubt::TooLarge));
            let reason = match doubt {
                Some(doubt) => Reason::WeakProof(doubt),
                None if explorer.ran_out => Reason::OutOfStates,
                None => Reason::NoRouteFound,
            };
            (place.doubt, place.reason) = (reason.doubt(), Some(reason));
            place.gap =
                (is_explained && has_bound).then(|| jump_in_doubt(course, explorer, place.area));
            place.gap = place.gap.filter(|gap| gap.from != gap.to);
        } else if let Some((precision, reach)) = proof_against(explorer, place.area) {
            let bound = proofs.bound(*precision);
            place.is_sealed = bound.is_sealed(reach, place.area);
            if is_explained && !place.is_sealed {
                let miss = bound.miss(reach, place.area);
                place.gap = miss.map(|miss| Gap { from: miss.from, to: miss.to });
            }
            if let Some(gap) = place.gap.filter(|_| id < goals + pickups) {
                misses.push((id, gap));
                heights.push(&mut place.jump_height);
            }
        }
    }
    misses.truncate(if scope == Scope::Everything { HEIGHTS * effort } else { 0 });
    for (height, least) in heights.into_iter().zip(least_heights(course, &misses)) {
        *height = least;
    }
}

/// The closest bound that rules an area out.
fn proof_against<'e>(explorer: &'e Explorer, area: Rect) -> Option<&'e (Precision, Reach<'e>)> {
    let proofs = explorer.reaches.iter().filter(|(_, reach)| !reach.may_touch(area));
    proofs.max_by_key(|(precision, reach)| (reach.doubt().is_none(), *precision))
}

/// The way from what is reached to what is not, on the way to `area`.
fn jump_in_doubt(course: &Course, explorer: &Explorer, area: Rect) -> Gap {
    let distances = course.cells.distances_to([area]);
    let lift = Vec2::new(0.0, course.profile.body_size().y / 2.0);
    let distance = |feet: Vec2| distances[course.cells.at(feet - lift)];
    let spots = |verdict| {
        let marks = course.map.spots.iter().zip(&explorer.progress.spots);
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
    let from = from.unwrap_or(explorer.start().position());
    let onward = spots(Verdict::Undecided).filter(|&feet| distance(feet) < distance(from));
    let to = nearest(&mut onward.chain([nearest_in(area, from)]), from);
    Gap { from, to: to.unwrap_or(from) }
}
