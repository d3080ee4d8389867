//! The fewest keys and the roundest numbers that do as well as the best fit.

use hangtime::{Key, Profile, Settings};

use crate::keys::{self, Axis};
use crate::refine::{Candidate, Objective};
use crate::statistics::quantile;

/// Numbers are not rounded to more significant digits than this. Past it they are kept whole.
const MOST_DIGITS: i32 = 7;

/// Each rate of running, with the key that states it as the time between rest and top speed.
const RATES_AND_TIMES: [(&str, &str); 4] = [
    ("run.acceleration", "run.time_to_speed"),
    ("run.deceleration", "run.time_to_stop"),
    ("run.air_acceleration", "run.air_time_to_speed"),
    ("run.air_deceleration", "run.air_time_to_stop"),
];

/// The shortest profile that does as well as the best of these, which is the first.
pub fn simplest(objective: &Objective, candidates: Vec<Candidate>) -> Profile {
    let simplifier = Simplifier::matching(objective, &candidates[0]);
    let equals = candidates.into_iter().filter(|it| simplifier.does_as_well(it));
    let simplified = equals.flat_map(|candidate| {
        let pruned = simplifier.pruned(candidate);
        let restated: Vec<_> = ways_to_state_jump(&pruned.profile)
            .iter()
            .filter_map(|it| simplifier.accept(it, Axis::Vertical, &[]))
            .collect();
        [pruned].into_iter().chain(restated).map(|it| simplifier.with_times(simplifier.rounded(it)))
    });
    let length = |it: &Candidate| (keys::stated(it.settings()).count(), digits(it.settings()));
    simplified.min_by_key(length).expect("the best does as well as itself").profile
}

struct Simplifier<'a> {
    objective: &'a Objective<'a>,
    /// How far each stretch may stray.
    allowed: Vec<f64>,
    loss_allowed: f64,
}

impl<'a> Simplifier<'a> {
    fn matching(objective: &'a Objective, best: &Candidate) -> Self {
        let errors = objective.evidence.errors(&best.profile);
        // A fit also follows the noise, so the game's true numbers stray a little more than it does.
        let (pixel, noise) =
            (objective.evidence.precision.pixel, quantile(errors.clone(), 0.9).unwrap_or(0.0));
        let slack = (2.0 * noise).clamp(0.002 * pixel, 0.12 * pixel);
        Self {
            objective,
            loss_allowed: objective.loss_allowed(best),
            allowed: errors.iter().map(|error| 1.1 * error + slack).collect(),
        }
    }

    fn does_as_well(&self, candidate: &Candidate) -> bool {
        let errors = self.objective.evidence.errors(&candidate.profile);
        candidate.total_loss() <= self.loss_allowed
            && errors.iter().zip(&self.allowed).all(|(error, allowed)| error <= allowed)
    }

    /// The settings if they do as well, as they are or once the keys that are not fixed have
    /// made up for the change.
    fn accept(&self, settings: &Settings, axis: Axis, fixed: &[&Key]) -> Option<Candidate> {
        let mut candidate = self.objective.judge(settings)?;
        if !self.does_as_well(&candidate) {
            candidate = self.objective.refine_except(candidate, axis, fixed);
        }
        self.does_as_well(&candidate).then_some(candidate)
    }

    fn pruned(&self, start: Candidate) -> Candidate {
        keys::stated(start.settings()).fold(start, |best, key| {
            self.accept(&keys::without(best.settings(), [key]), Axis::of(key), &[]).unwrap_or(best)
        })
    }

    /// Rounds one key after another, while the later ones make up for it.
    fn rounded(&self, start: Candidate) -> Candidate {
        let (mut best, mut fixed) = (start, Vec::new());
        for key in keys::stated(best.settings())
            .filter(|key| keys::is_continuous(key) || keys::is_timer(key))
        {
            fixed.push(key);
            let number = keys::number(best.settings(), key).unwrap_or(0.0);
            let mut tries =
                roundings(number).filter_map(|it| keys::with_number(best.settings(), key, it));
            let rounded = tries.find_map(|settings| self.accept(&settings, Axis::of(key), &fixed));
            drop(tries);
            if let Some(rounded) = rounded {
                // A number that is left a little off would be rounded to the wrong neighbour.
                let refined = self.objective.refine_except(rounded.clone(), Axis::of(key), &fixed);
                best = if self.does_as_well(&refined) { refined } else { rounded };
            }
        }
        best
    }

    /// States the rates of running as times, if those are the rounder numbers.
    fn with_times(&self, by_rates: Candidate) -> Candidate {
        let by_times = RATES_AND_TIMES.iter().try_fold(by_rates.clone(), |best, &(rate, time)| {
            let (rate, time) = (keys::named(rate), keys::named(time));
            let Some(number) = keys::number(best.settings(), rate) else { return Some(best) };
            let cleared = keys::without(best.settings(), [rate]);
            roundings(best.profile.run_speed() / number)
                .filter_map(|it| self.objective.judge(&keys::with_number(&cleared, time, it)?))
                .find(|it| self.does_as_well(it))
        });
        by_times
            .filter(|it| digits(it.settings()) < digits(by_rates.settings()))
            .unwrap_or(by_rates)
    }
}

/// The same jump as a designer might have stated it, in place of its speed and gravity.
fn ways_to_state_jump(profile: &Profile) -> [Settings; 2] {
    let (height, gravity) = (profile.jump_height(), profile.gravity());
    let mut by_gravity = *profile.settings();
    (by_gravity.jump.height, by_gravity.jump.speed) = (Some(height), None);
    let mut by_time = by_gravity;
    (by_time.jump.time_to_apex, by_time.jump.gravity) =
        (Some((2.0 * height / gravity).sqrt()), None);
    [by_time, by_gravity]
}

/// Ever closer round numbers: for 0.083 they are 0.1, 0.08, 0.085 and 0.083.
fn roundings(number: f64) -> impl Iterator<Item = f64> {
    let to_digits = |number: f64, digits: i32| -> f64 {
        format!("{number:.*e}", digits as usize - 1).parse().unwrap_or(number)
    };
    let mut roundings = Vec::new();
    if number > 0.0 && number.is_finite() {
        let leading = libm::floor(libm::log10(number)) as i32;
        for place in (leading - MOST_DIGITS + 1..=leading).rev() {
            let unit = libm::pow(10.0, place.into());
            roundings.extend(
                [5.0 * unit, unit].map(|step| to_digits((number / step).round() * step, 12)),
            );
        }
    }
    roundings.dedup();
    roundings.into_iter().filter(|&it| it > 0.0)
}

fn digits(settings: &Settings) -> usize {
    keys::stated(settings).filter_map(|key| keys::number(settings, key)).map(digits_of).sum()
}

/// The count of significant digits.
fn digits_of(number: f64) -> usize {
    format!("{number:e}").chars().take_while(|&it| it != 'e').filter(char::is_ascii_digit).count()
}
