//! The ways of aiming at a target.

use super::error::{Result, bounded, positive, require};
use super::motion::Model;
use super::problem::{Problem, Trial, easiest};
use super::{BallisticsError, Vector};
use crate::Vec3;

/// A speed that falls short by less than this share still reaches: the shortfall is rounding.
const SPEED_ROUNDING: f64 = 1e-9;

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
        let problem = self.problem()?;
        problem.launch(problem.trial(time))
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
                Ok(Arcs { low: problem.launch(easiest)?, high: None })
            } else {
                Err(BallisticsError::OutOfRange { least_speed: easiest.speed })
            };
        };
        let last = reaching.next_back().unwrap_or(first);
        let has_gravity = self.model.gravity.length() > 0.0;
        let starts_on_target = problem.offset == Vec3::ZERO && problem.drift.length() < speed;
        let early = (!starts_on_target).then(|| problem.edge(first, 0.5, speed)).flatten();
        let late = has_gravity.then(|| problem.edge(last, 2.0, speed)).flatten();
        let mut launches = early.into_iter().chain(late).map(|trial| problem.launch(trial));
        let low = launches.next().ok_or(BallisticsError::NoLaunch)??;
        Ok(Arcs { low, high: launches.next().transpose()? })
    }

    /// The slowest launch that reaches the target.
    pub fn least_speed(&self) -> Result<Launch<V>> {
        let problem = self.problem()?.under_gravity()?;
        require(problem.offset.length() > 0.0, "the target", "away from the launch point")?;
        problem.launch(easiest(problem.valleys(0.0)?)?)
    }

    /// The launch that peaks `height` above the launch point and comes down on the target, as a
    /// spring to a ledge does.
    pub fn with_apex(&self, height: f64) -> Result<Launch<V>> {
        let (problem, height) = (self.problem()?.under_gravity()?, positive("the apex", height)?);
        let high_enough =
            |trial: Trial| problem.apex_before_arrival(trial).is_some_and(|apex| apex >= height);
        let rise = libm::sqrt(2.0 * height / self.model.gravity.length());
        let enough = problem.trials(rise, 2.0).find(|&trial| high_enough(trial));
        let lowest = problem.boundary(enough.ok_or(BallisticsError::NoLaunch)?, 0.0, high_enough);
        match problem.apex_before_arrival(lowest) {
            Some(apex) if apex <= height * (1.0 + 1e-6) => problem.launch(lowest),
            _ => Err(BallisticsError::ApexTooLow),
        }
    }

    fn problem(&self) -> Result<Problem> {
        let offset = bounded("the target", self.target)? - bounded("the launch point", self.from)?;
        Ok(Problem::new(self.model, offset, bounded("the target's speed", self.target_velocity)?))
    }
}
