//! The least jump height that reaches a place which is out of reach.

use hangtime::Character;

use super::trial::Trials;
use crate::model::geometry::{grown, nearest_in};
use crate::model::tolerances::{ADVISED_PLACES, ALL_HEIGHTS_STATES};
use crate::model::{Check, Course, Gap, PlaceCheck, PlaceId, Simulator, Verdict};
use crate::questions::schedule::Schedule;

/// The heights that are tried when every guess fails, as multiples of the present height.
const FACTORS: [f64; 3] = [1.25, 2.0, 4.0];

/// What is added to a height that a check does not confirm, in steps, until one does.
const RAISES: [f64; 3] = [0.0, 1.0, 4.0];

/// Gives the first few goals and pickups that a jump falls short of the height that reaches them.
pub(in crate::questions) fn suggest_heights(sim: &Simulator, start: &Character, check: &mut Check) {
    let mut places: Vec<&mut PlaceCheck> =
        check.goals.iter_mut().chain(&mut check.pickups).collect();
    let unreachable =
        places.iter().enumerate().filter(|(_, it)| it.verdict == Verdict::Unreachable);
    let misses = unreachable.filter_map(|(id, place)| Some((id, place.gap?)));
    let misses: Vec<_> = misses.take(ADVISED_PLACES * sim.budget.effort as usize).collect();

    let (mut trials, step) = (Trials::new(sim, *start), step(&sim.course));
    let budget = ALL_HEIGHTS_STATES * u64::from(sim.budget.effort);
    sim.budget.allow(budget);
    let found = misses.iter().zip(least_heights(&sim.course, &mut trials, &misses));
    let mut found: Vec<(PlaceId, f64)> =
        found.filter_map(|(miss, it)| Some((miss.0, it?))).collect();
    found.sort_by(|a, b| a.1.total_cmp(&b.1));

    // A trial heads straight for its places, so it may find a route that a check would not.
    sim.budget.allow(budget);
    for alike in found.chunk_by(|a, b| a.1 == b.1) {
        let (least, mut open): (f64, Vec<PlaceId>) =
            (alike[0].1, alike.iter().map(|it| it.0).collect());
        for raise in RAISES {
            let height = if raise == 0.0 { least } else { round_up(least + raise * step, step) };
            for id in trials.confirmed(&open, height) {
                places[id].jump_height = Some(height);
            }
            open.retain(|&id| places[id].jump_height.is_none());
            if open.is_empty() {
                break;
            }
        }
    }
}

/// For each place, given the jump that falls short of it now, the least height found to work.
fn least_heights(
    course: &Course,
    trials: &mut Trials,
    misses: &[(PlaceId, Gap)],
) -> Vec<Option<f64>> {
    let places: Vec<PlaceId> = misses.iter().map(|miss| miss.0).collect();
    let mut heights = Vec::<Option<f64>>::new();
    for (index, &(place, gap)) in misses.iter().enumerate() {
        let by_hops = (!course.envelope.has_other_ways_up).then_some(Schedule::Hops);
        heights.push(by_hops.into_iter().chain([Schedule::Trial]).find_map(|schedule| {
            let known = trials.heights_for(place).min_by(f64::total_cmp);
            let guesses = obvious_height(course, place, gap).into_iter().chain(known).collect();
            let mut reaches = |height| trials.reaches(&places[index..], schedule, height);
            // Places that lie behind one jump mostly need the same height.
            let alike = misses.iter().zip(&heights).filter(|(miss, _)| miss.1 == gap);
            let shared = alike.filter_map(|(_, &height)| height).next_back();
            shared.filter(|&height| reaches(height)).or_else(|| bisect(course, guesses, reaches))
        }));
    }
    heights
}

/// The least height for one place, by a caller's own test of whether a height `reaches` it.
pub(in crate::questions) fn least_height(
    course: &Course,
    (place, gap): (PlaceId, Gap),
    reaches: &mut dyn FnMut(f64) -> bool,
) -> Option<f64> {
    bisect(course, Vec::from_iter(obvious_height(course, place, gap)), reaches)
}

fn bisect(
    course: &Course,
    mut guesses: Vec<f64>,
    mut reaches: impl FnMut(f64) -> bool,
) -> Option<f64> {
    let (present, step) = (course.profile.jump_height(), step(course));
    guesses.sort_by(f64::total_cmp);
    let highest = guesses.last().copied();
    let further = FACTORS.map(|factor| round_up(present * factor, step));
    guesses.extend(further.into_iter().filter(|&height| Some(height) > highest));
    let mut low = present;
    let mut high = guesses.into_iter().find(|&height| {
        let works = reaches(height);
        low = if works { low } else { height };
        works
    })?;
    // Air jumps and other routes can make less do, so look just below before halving.
    let mut trial = round_up(high - step, step).min(high - step / 2.0);
    while trial > low && trial < high {
        *(if reaches(trial) { &mut high } else { &mut low }) = trial;
        trial = round_up((low + high - step) / 2.0, step).max(round_up(low + step / 2.0, step));
    }
    Some(high)
}

/// The present height plus the rise that is missing, if any is.
fn obvious_height(course: &Course, place: PlaceId, gap: Gap) -> Option<f64> {
    let (profile, short) = (course.profile, gap.from.y - gap.to.y);
    let epsilon = 10_f64.powi(step(course).log10().round() as i32 - 2);
    let mut feet = grown(course.places[place], profile.body_size().x / 2.0 + epsilon, epsilon);
    feet.bottom += profile.body_size().y;
    // A ledge is mounted from exactly its height, and a place is touched from just above.
    let margin = if nearest_in(feet, gap.to) == gap.to { epsilon } else { 0.0 };
    (short > 0.0).then(|| round_up(profile.jump_height() + short + margin, epsilon))
}

/// A sixteenth of a tile: a pixel, in most games.
fn step(course: &Course) -> f64 {
    course.level.world.tile_size().y / 16.0
}

/// To a multiple of `step`, forgiving a hundredth of one.
fn round_up(height: f64, step: f64) -> f64 {
    (height / step - 0.01).ceil() / (1.0 / step)
}
