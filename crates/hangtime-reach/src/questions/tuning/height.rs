//! The least jump height that reaches a place which is out of reach.

use super::trial::Trials;
use crate::model::geometry::{grown, nearest_in};
use crate::model::tolerances::ALL_HEIGHTS_STATES;
use crate::model::{Course, Gap, PlaceId, Simulator};
use crate::questions::schedule::Schedule;

/// The heights that are tried when every guess fails, as multiples of the present height.
const FACTORS: [f64; 3] = [1.25, 2.0, 4.0];

/// For each place, given the jump that falls short of it now, the least height found to work.
pub(in crate::questions) fn least_heights(
    sim: &Simulator,
    misses: &[(PlaceId, Gap)],
) -> Vec<Option<f64>> {
    let course = &sim.course;
    sim.budget.allow(ALL_HEIGHTS_STATES * u64::from(sim.budget.effort));
    let places: Vec<PlaceId> = misses.iter().map(|miss| miss.0).collect();
    let (mut trials, mut heights) = (Trials::new(sim), Vec::<Option<f64>>::new());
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
