//! Aiming. Each flight time has one launch, so every question is a search over flight times.

use core::cell::Cell;

use super::error::{Result, bounded, positive, require};
use super::motion::{Model, State};
use super::search::least;
use super::stepped::Stepper;
use super::{BallisticsError, Vector};
use crate::Vec3;
use crate::math::{bisect, max, min};

/// A speed that falls short by less than this share still reaches: the shortfall is rounding.
const SPEED_ROUNDING: f64 = 1e-9;

/// A search doubles or halves the flight time this often at the most.
const MOST_DOUBLINGS: u32 = 64;

/// A search tries hundreds of flights, so it follows an engine for fewer ticks than one flight may.
const MOST_SEARCHED_TICKS: f64 = 100_000.0;

/// A launch that hits its target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Launch<V> {
    /// The velocity to give the body, in lengths a second.
    pub velocity: V,
    /// Seconds from the launch to the hit.
    pub time: f64,
}

/// The launches of one speed that hit a target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Arcs<V> {
    /// The one that arrives first.
    pub low: Launch<V>,
    /// The lob. There is none without gravity, at the very limit of the range, or for a target at
    /// the launch point.
    pub high: Option<Launch<V>>,
}

/// A launch point and a target, from [`Physics::aim`](super::Physics::aim).
///
/// ```
/// use hangtime::Vec2;
/// use hangtime::ballistics::Physics;
///
/// let space = Physics::new(Vec2::ZERO)?;
/// let aim = space.aim(Vec2::ZERO, Vec2::new(300.0, 0.0)).leading(Vec2::new(-50.0, 0.0));
/// assert!((aim.at_speed(200.0)?.low.time - 1.2).abs() < 1e-12);
/// # Ok::<(), hangtime::ballistics::BallisticsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim<V> {
    model: Model,
    from: V,
    target: V,
    target_velocity: V,
}

impl<V: Vector> Aim<V> {
    pub(super) fn new(model: Model, from: V, target: V) -> Self {
        Self { model, from, target, target_velocity: V::lower(Vec3::ZERO) }
    }

    /// Aims at where the target will be, if it keeps this velocity.
    pub fn leading(self, target_velocity: V) -> Self {
        Self { target_velocity, ..self }
    }

    /// The launch that arrives after `time` seconds.
    pub fn in_time(&self, time: f64) -> Result<Launch<V>> {
        if positive("the flight time", time)? > self.model.horizon() {
            return Err(BallisticsError::TooLong);
        }
        self.problem()?.launch(time)
    }

    /// The low and the high arc at this launch speed. Where the fall cap would take speed away at once,
    /// the launch is slower than asked.
    ///
    /// # Errors
    ///
    /// [`OutOfRange`](BallisticsError::OutOfRange) holds the speed that would be enough.
    pub fn at_speed(&self, speed: f64) -> Result<Arcs<V>> {
        let (problem, speed) = (self.problem()?, positive("the launch speed", speed)?);
        let valleys = problem.valleys(speed)?;
        let easiest = easiest(valleys)?;
        let mut reaching = valleys.into_iter().flatten().filter(|valley| valley.speed < speed);
        let Some(first) = reaching.next() else {
            return if easiest.speed <= speed * (1.0 + SPEED_ROUNDING) {
                Ok(Arcs { low: problem.launch(easiest.time)?, high: None })
            } else {
                Err(BallisticsError::OutOfRange { least_speed: easiest.speed })
            };
        };
        let last = reaching.next_back().unwrap_or(first);
        let has_gravity = self.model.gravity.length() > 0.0;
        let starts_on_target = problem.offset == Vec3::ZERO && problem.drift.length() < speed;
        let early = (!starts_on_target).then(|| problem.edge(first.time, 0.5, speed)).flatten();
        let late = has_gravity.then(|| problem.edge(last.time, 2.0, speed)).flatten();
        let mut launches = early.into_iter().chain(late).map(|time| problem.launch(time));
        let low = launches.next().ok_or(BallisticsError::NoLaunch)??;
        Ok(Arcs { low, high: launches.next().transpose()? })
    }

    /// The slowest launch that reaches the target.
    pub fn least_speed(&self) -> Result<Launch<V>> {
        let problem = self.problem()?.under_gravity()?;
        require(problem.offset.length() > 0.0, "the target", "away from the launch point")?;
        problem.launch(easiest(problem.valleys(0.0)?)?.time)
    }

    /// The launch that peaks `height` above the launch point and comes down on the target, as a
    /// spring to a ledge does.
    pub fn with_apex(&self, height: f64) -> Result<Launch<V>> {
        let (problem, height) = (self.problem()?.under_gravity()?, positive("the apex", height)?);
        let high_enough = |time| problem.apex_before(time).is_some_and(|apex| apex >= height);
        let rise = libm::sqrt(2.0 * height / self.model.gravity.length());
        let enough = problem.times(rise, 2.0).find(|&time| high_enough(time));
        let time = bisect(0.0, enough.ok_or(BallisticsError::NoLaunch)?, high_enough);
        match problem.apex_before(time) {
            Some(apex) if apex <= height * (1.0 + 1e-6) => problem.launch(time),
            _ => Err(BallisticsError::ApexTooLow),
        }
    }

    fn problem(&self) -> Result<Problem> {
        Ok(Problem {
            model: Model { stepper: self.model.stepper.map(Stepper::uncapped), ..self.model },
            with_speed_cap: self.model,
            offset: bounded("the target", self.target)? - bounded("the launch point", self.from)?,
            drift: bounded("the target's speed", self.target_velocity)?,
            correction: Cell::default(),
        })
    }
}

/// A flight time, and the launch speed that it needs.
#[derive(Clone, Copy)]
struct Trial {
    time: f64,
    speed: f64,
}

fn easiest(trials: [Option<Trial>; 3]) -> Result<Trial> {
    let possible = trials.into_iter().flatten().filter(|trial| trial.speed.is_finite());
    possible.min_by(|a, b| a.speed.total_cmp(&b.speed)).ok_or(BallisticsError::NoLaunch)
}

/// A target that starts at `offset` from the launch point and moves at `drift`.
struct Problem {
    /// Without the engine's speed cap, under which launches of many speeds fly alike.
    model: Model,
    with_speed_cap: Model,
    offset: Vec3,
    drift: Vec3,
    /// What the last launch added to the textbook one. The next is seldom far from it.
    correction: Cell<Vec3>,
}

impl Problem {
    fn under_gravity(self) -> Result<Self> {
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

    fn launch<V: Vector>(&self, time: f64) -> Result<Launch<V>> {
        let velocity = self.velocity(time).ok_or(BallisticsError::NoLaunch)?;
        let end = |model: &Model| model.advance(State { position: Vec3::ZERO, velocity }, time);
        if self.model != self.with_speed_cap && end(&self.model) != end(&self.with_speed_cap) {
            return Err(BallisticsError::SpeedCap);
        }
        Ok(Launch { velocity: V::lower(velocity), time })
    }

    fn trial(&self, time: f64) -> Trial {
        Trial { time, speed: self.velocity(time).map_or(f64::INFINITY, Vec3::length) }
    }

    /// How high the launch of this flight time peaks, if it peaks before it arrives.
    fn apex_before(&self, time: f64) -> Option<f64> {
        let (start, up) =
            (State { position: Vec3::ZERO, velocity: self.velocity(time)? }, -self.model.down());
        self.model.peak(start, time, up).map(|(_, top)| top.position.dot(up))
    }

    fn longest_time(&self) -> f64 {
        self.model.stepper.map_or(f64::MAX, |stepper| MOST_SEARCHED_TICKS * stepper.tick_time())
    }

    /// `start`, and then each time `factor` times the one before, as far as a search goes.
    fn times(&self, start: f64, factor: f64) -> impl Iterator<Item = f64> + use<> {
        let longest = self.longest_time();
        core::iter::successors(Some(min(start, longest)), move |time| Some(time * factor))
            .take(MOST_DOUBLINGS as usize)
            .take_while(move |&time| time <= longest)
    }

    /// The flight times that need the least speed, earliest first. A still target has one. A
    /// moving one may also be easy as it passes by, or once it falls as fast as the body does.
    fn valleys(&self, enough: f64) -> Result<[Option<Trial>; 3]> {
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
            for time in self.times(best.time, factor).skip(1) {
                if best.speed < enough {
                    return best;
                }
                let next = self.trial(time);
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

    /// Going by `factor` from a time that `speed` is enough for, the last one that it is enough for.
    fn edge(&self, inside: f64, factor: f64, speed: f64) -> Option<f64> {
        let reaches = |time| self.trial(time).speed <= speed;
        let outside = self.times(inside, factor).find(|&time| !reaches(time))?;
        let (low, high) = (min(outside, outside / factor), max(outside, outside / factor));
        Some(if factor < 1.0 {
            bisect(low, high, reaches)
        } else {
            bisect(low, high, |time| !reaches(time)).next_down()
        })
    }
}
