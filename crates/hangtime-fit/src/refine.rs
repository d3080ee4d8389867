//! Scoring settings against the evidence, and refining their numbers.
//!
//! The loss is Cauchy's: it grows as the square of a small error, and only as the logarithm of a
//! large one. So a rule that the profile lacks does not bend the numbers of those that it has.
//! It is minimised by reweighted least squares, each step of which is Levenberg-Marquardt's.

use hangtime::{Key, Profile, Settings, Vec2};
use rmpfit::{MPConfig, MPError, MPFitter, MPPar, MPResult, MPSide};

use crate::evidence::{Evidence, Status};
use crate::keys::{self, Axis};
use crate::replay::{Measure, replay};
use crate::statistics::quantile;

/// A key must lower the loss by this much, which is about two ticks that were plainly wrong.
pub const KEY_COST: f64 = 8.0;

/// No game's jump rises for this many seconds, and solving one that did would be slow.
const LONGEST_RISE: f64 = 20.0;

/// The most times that the weights are renewed.
const REWEIGHTINGS: usize = 12;

/// Settings are judged by one measure of one body of evidence.
pub struct Objective<'a> {
    pub evidence: &'a Evidence,
    measure: Measure,
    /// The error at which the loss turns from a square to a logarithm.
    scale: Vec2,
    /// Where the loss stays high, a key must also take this share off it.
    key_share: f64,
}

/// Settings that have been judged.
#[derive(Clone)]
pub struct Candidate {
    pub profile: Profile,
    loss: Vec2,
    score: f64,
}

impl Candidate {
    pub fn settings(&self) -> &Settings {
        self.profile.settings()
    }

    /// The loss along one axis.
    pub fn loss(&self, axis: Axis) -> f64 {
        axis.part(self.loss)
    }

    /// The loss along both.
    pub fn total_loss(&self) -> f64 {
        self.loss.x + self.loss.y
    }

    /// The loss, and a charge for each key. Lower is better.
    pub fn score(&self) -> f64 {
        self.score
    }
}

impl<'a> Objective<'a> {
    /// Compares the distance moved on each tick.
    pub fn steps(evidence: &'a Evidence) -> Self {
        let scale = 0.02 * evidence.precision.pixel + evidence.precision.noise;
        Self { evidence, measure: Measure::Steps, scale: Vec2::new(scale, scale), key_share: 0.005 }
    }

    /// Compares positions. An error that this profile makes in most stretches is no outlier.
    pub fn positions(evidence: &'a Evidence, typical: &Profile) -> Self {
        let least = Self::steps(evidence).scale.x;
        let offsets = evidence.offsets(typical);
        let scale = |axis: Axis| {
            quantile(offsets.iter().map(|&it| axis.part(it)), 0.75).unwrap_or(0.0).max(least)
        };
        let scale = Vec2::new(scale(Axis::Horizontal), scale(Axis::Vertical));
        // Neighbouring positions share their errors, so any key can shave a little off them.
        Self { evidence, measure: Measure::Positions, scale, key_share: 0.08 }
    }

    /// The settings with their score, if they make a profile.
    pub fn judge(&self, settings: &Settings) -> Option<Candidate> {
        let profile = compile(settings)?;
        let cauchy = |error: f64| match error * error {
            small if small < 0.01 => small,
            square => libm::log1p(square),
        };
        let mut loss = Vec2::ZERO;
        self.errors(&profile, |error| {
            loss += Vec2::new(cauchy(error.x / self.scale.x), cauchy(error.y / self.scale.y))
        });
        let mut charged = loss;
        for key in keys::stated(settings) {
            let part =
                if Axis::of(key) == Axis::Horizontal { &mut charged.x } else { &mut charged.y };
            *part = *part * (1.0 + self.key_share) + KEY_COST;
        }
        let score = charged.x + charged.y;
        Some(Candidate { profile, loss, score })
    }

    /// The most that simplifying a candidate may raise its loss to.
    ///
    /// One large error in a run would otherwise excuse any rounding there. Positions have no such
    /// limit, since their loss also counts an engine's trembling on every tick.
    pub fn loss_allowed(&self, best: &Candidate) -> f64 {
        match self.measure {
            Measure::Steps => 1.1 * best.total_loss() + KEY_COST / 2.0,
            Measure::Positions => f64::INFINITY,
        }
    }

    /// Moves the continuous numbers that act along an axis to where the loss is least.
    pub fn refine(&self, start: Candidate, axis: Axis) -> Candidate {
        self.refine_except(start, axis, &[])
    }

    /// As [`refine`](Self::refine), but for some keys, which keep their numbers.
    pub fn refine_except(&self, start: Candidate, axis: Axis, fixed: &[&Key]) -> Candidate {
        let is_free = |key: &&Key| {
            keys::is_continuous(key)
                && Axis::of(key) == axis
                && keys::number(start.settings(), key) != Some(0.0)
                && fixed.iter().all(|it| it.name() != key.name())
        };
        let free: Vec<_> = keys::stated(start.settings()).filter(is_free).collect();
        if free.is_empty() {
            return start;
        }
        let mut best = start;
        for _ in 0..REWEIGHTINGS {
            let next = LeastSquares::around(self, &best.profile, axis, &free).solve();
            let Some(next) = next.and_then(|settings| self.judge(&settings)) else { break };
            let gain = best.loss(axis) - next.loss(axis);
            if gain > 0.0 {
                best = next;
            }
            if gain <= 0.01 * best.loss(axis) + 1e-6 {
                break;
            }
        }
        best
    }

    /// Gives `each` the error on every tick that counts.
    fn errors(&self, profile: &Profile, mut each: impl FnMut(Vec2)) {
        for run in &self.evidence.runs {
            let (mut tick, mut stretch) = (0, 0);
            replay(run, profile, self.measure, |error| {
                stretch += usize::from(tick == run.stretches[stretch].ticks.end);
                if run.stretches[stretch].status == Status::Used {
                    each(error);
                }
                tick += 1;
            });
        }
    }
}

fn compile(settings: &Settings) -> Option<Profile> {
    let jump = settings.jump;
    let rise = jump.speed.zip(jump.gravity).map_or(0.0, |(speed, gravity)| speed / gravity);
    (rise < LONGEST_RISE).then(|| settings.compile().ok())?
}

/// One weighted least-squares problem in some of the settings' numbers.
struct LeastSquares<'a> {
    objective: &'a Objective<'a>,
    settings: Settings,
    axis: Axis,
    free: &'a [&'static Key],
    limits: Vec<MPPar>,
    weights: Vec<f64>,
}

impl<'a> LeastSquares<'a> {
    fn around(
        objective: &'a Objective,
        profile: &Profile,
        axis: Axis,
        free: &'a [&'static Key],
    ) -> Self {
        let mut weights = Vec::new();
        objective.errors(profile, |error| {
            weights
                .push(1.0 / (axis.part(error).powi(2) + axis.part(objective.scale).powi(2)).sqrt());
        });
        let settings = *profile.settings();
        let limits =
            free.iter().map(|key| limits(key, keys::number(&settings, key).unwrap_or(0.0)));
        Self { objective, settings, axis, free, limits: limits.collect(), weights }
    }

    fn solve(mut self) -> Option<Settings> {
        let numbers = self.free.iter().map(|key| keys::number(&self.settings, key));
        let mut numbers: Vec<f64> = numbers.collect::<Option<_>>()?;
        self.mpfit(&mut numbers).ok()?;
        self.with(&numbers)
    }

    fn with(&self, numbers: &[f64]) -> Option<Settings> {
        let mut changes = self.free.iter().zip(numbers);
        changes.try_fold(self.settings, |settings, (key, &number)| {
            keys::with_number(&settings, key, number)
        })
    }
}

/// Keeps a number near where it is, since the weights hold only there.
fn limits(key: &Key, number: f64) -> MPPar {
    let range = key.range();
    let limit_up = (number * 4.0).min(*range.end());
    MPPar {
        limited_low: true,
        limited_up: true,
        limit_low: (number / 4.0).max(*range.start()),
        limit_up,
        rel_step: 1e-5,
        // Round numbers often put the apex exactly on a tick, and any more speed adds a tick to the rise.
        side: if key.name() == "jump.speed" { MPSide::Left } else { MPSide::Auto },
        ..MPPar::new()
    }
}

impl MPFitter for LeastSquares<'_> {
    fn eval(&mut self, numbers: &[f64], deviates: &mut [f64]) -> MPResult<()> {
        let profile = self.with(numbers).as_ref().and_then(compile).ok_or(MPError::Eval)?;
        let mut index = 0;
        self.objective.errors(&profile, |error| {
            deviates[index] = self.axis.part(error) * self.weights[index];
            index += 1;
        });
        Ok(())
    }

    fn number_of_points(&self) -> usize {
        self.weights.len()
    }

    fn config(&self) -> &MPConfig {
        const ONE_STEP: &MPConfig =
            &MPConfig { max_iter: 1, ftol: 1e-3, xtol: 1e-7, ..MPConfig::new() };
        ONE_STEP
    }

    fn parameters(&self) -> &[MPPar] {
        &self.limits
    }
}
