//! The searches behind aiming. Each flight time has one launch, so they all run over flight times.

use core::cell::Cell;

use super::error::{Result, require};
use super::motion::{Model, State};
use super::search::least;
use super::stepped::Stepper;
use super::{BallisticsError, Launch, Vector};
use crate::Vec3;
use crate::math::{bisect, max, min};

/// A search doubles or halves the flight time this often at the most.
const MOST_DOUBLINGS: u32 = 64;

/// A search tries hundreds of flights, so it follows an engine for fewer ticks than one flight may.
const MOST_SEARCHED_TICKS: f64 = 100_000.0;

/// A flight time and the launch that it needs. The speed is infinite if there is none.
#[derive(Clone, Copy)]
pub(super) struct Trial {
    time: f64,
    velocity: Option<Vec3>,
    pub speed: f64,
}

pub(super) fn easiest(trials: [Option<Trial>; 3]) -> Result<Trial> {
    let possible = trials.into_iter().flatten().filter(|trial| trial.speed.is_finite());
    possible.min_by(|a, b| a.speed.total_cmp(&b.speed)).ok_or(BallisticsError::NoLaunch)
}

/// A target that starts at `offset` from the launch point and moves at `drift`.
pub(super) struct Problem {
    /// Without the engine's speed cap, under which launches of many speeds fly alike.
    model: Model,
    with_speed_cap: Model,
    pub offset: Vec3,
    pub drift: Vec3,
    /// What the last launch added to the textbook one. The next is seldom far from it.
    correction: Cell<Vec3>,
}

impl Problem {
    pub fn new(with_speed_cap: Model, offset: Vec3, drift: Vec3) -> Self {
        let model =
            Model { stepper: with_speed_cap.stepper.map(Stepper::uncapped), ..with_speed_cap };
        Self { model, with_speed_cap, offset, drift, correction: Cell::default() }
    }

    pub fn under_gravity(self) -> Result<Self> {
        if self.model.gravity.length() > 0.0 { Ok(self) } else { Err(BallisticsError::NoGravity) }
    }

    fn velocity(&self, time: f64) -> Option<Vec3> {
        let offset = self.offset + self.drift * time;
        let textbook = offset / time - self.model.gravity * (time / 2.0);
        if self.model.is_parabolic() {
            return textbook.is_finite().then_some(textbook);
        }
        let shoot = |correction| self.model.shoot(offset, time, textbook + correction);
        let velocity = shoot(self.correction.get()).or_else(|| shoot(Vec3::ZERO))?;
        let velocity = self.model.capped(State { position: Vec3::ZERO, velocity }).velocity;
        self.correction.set(velocity - textbook);
        Some(velocity)
    }

    pub fn launch<V: Vector>(&self, Trial { time, velocity, .. }: Trial) -> Result<Launch<V>> {
        let velocity = velocity.ok_or(BallisticsError::NoLaunch)?;
        let end = |model: &Model| model.advance(State { position: Vec3::ZERO, velocity }, time);
        if self.model != self.with_speed_cap && end(&self.model) != end(&self.with_speed_cap) {
            return Err(BallisticsError::SpeedCap);
        }
        Ok(Launch { velocity: V::lower(velocity), time })
    }

    pub fn trial(&self, time: f64) -> Trial {
        let velocity = self.velocity(time);
        Trial { time, velocity, speed: velocity.map_or(f64::INFINITY, Vec3::length) }
    }

    /// How high a launch peaks, if it peaks before it arrives.
    pub fn apex_before_arrival(&self, trial: Trial) -> Option<f64> {
        let start = State { position: Vec3::ZERO, velocity: trial.velocity? };
        let up = -self.model.down();
        self.model.peak(start, trial.time, up).map(|(_, top)| top.position.dot(up))
    }

    fn longest_time(&self) -> f64 {
        self.model.stepper.map_or(f64::MAX, |stepper| MOST_SEARCHED_TICKS * stepper.tick_time())
    }

    /// The time `start`, and then each `factor` times the one before, as far as a search goes.
    pub fn trials(&self, start: f64, factor: f64) -> impl Iterator<Item = Trial> {
        let longest = self.longest_time();
        core::iter::successors(Some(min(start, longest)), move |time| Some(time * factor))
            .take(MOST_DOUBLINGS as usize)
            .take_while(move |&time| time <= longest)
            .map(|time| self.trial(time))
    }

    /// The flight times that need the least speed, earliest first. A still target has one. A
    /// moving one may also be easy as it passes by, or once it falls as fast as the body does.
    pub fn valleys(&self, enough: f64) -> Result<[Option<Trial>; 3]> {
        let Self { model: Model { gravity, .. }, offset, drift, .. } = *self;
        let (distance, strength) = (offset.length(), gravity.length());
        require(distance > 0.0 || strength > 0.0, "the target", "away from the launch point")?;
        let usual = match (distance > 0.0, strength > 0.0) {
            (true, true) => libm::sqrt(2.0 * distance / strength),
            (true, false) => distance / enough,
            (false, _) => enough / strength,
        };
        if self.model.is_parabolic() && strength > 0.0 && drift == Vec3::ZERO {
            return Ok([Some(self.trial(usual)), None, None]);
        }
        let passing = -offset.dot(drift) / drift.dot(drift);
        let falling = 2.0 * drift.dot(gravity) / gravity.dot(gravity);
        let mut valleys = [usual, passing, falling]
            .map(|start| (start > 0.0 && start.is_finite()).then(|| self.descend(start, enough)));
        valleys.sort_unstable_by_key(|valley| valley.map(|valley| valley.time.to_bits()));
        Ok(valleys)
    }

    /// Walks downhill in speed from the time `start`, to the bottom or to below `enough`.
    fn descend(&self, start: f64, enough: f64) -> Trial {
        let mut best = self.trial(min(start, self.longest_time()));
        for factor in [2.0, 0.5] {
            let mut onward = self.trials(best.time * factor, factor);
            while best.speed >= enough
                && let Some(next) = onward.next()
            {
                if next.speed < best.speed {
                    best = next;
                } else if best.speed.is_finite() {
                    break;
                }
            }
        }
        if best.speed < enough || best.speed.is_infinite() || best.time * 2.0 > self.longest_time()
        {
            return best;
        }
        let bottom =
            self.trial(least(best.time / 2.0, best.time * 2.0, |time| self.trial(time).speed));
        if bottom.speed < best.speed { bottom } else { best }
    }

    /// Going by `factor` from a launch slower than `speed`, the one that has that speed.
    pub fn edge(&self, mut inside: Trial, factor: f64, speed: f64) -> Option<Trial> {
        for next in self.trials(inside.time * factor, factor) {
            if next.speed > speed {
                return Some(self.boundary(inside, next.time, |trial| trial.speed <= speed));
            }
            inside = next;
        }
        None
    }

    /// Between a trial that passes and a time that does not, the last trial that passes.
    pub fn boundary(
        &self,
        mut passed: Trial,
        failed: f64,
        passes: impl Fn(Trial) -> bool,
    ) -> Trial {
        let later_ones_pass = passed.time > failed;
        bisect(min(passed.time, failed), max(passed.time, failed), |time| {
            let trial = Some(self.trial(time)).filter(|&trial| passes(trial));
            passed = trial.unwrap_or(passed);
            trial.is_some() == later_ones_pass
        });
        passed
    }
}
