use core::marker::PhantomData;

use super::error::Result;
use super::motion::{Model, State};
use super::{BallisticsError, Plane, Vector};
use crate::math::{max, min};

/// Where a body is at one time of its flight.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Moment<V> {
    /// Seconds since the launch.
    pub time: f64,
    /// The body's place.
    pub position: V,
    /// The body's velocity, in lengths a second.
    pub velocity: V,
}

impl<V: Vector> Moment<V> {
    fn new((time, state): (f64, State)) -> Self {
        Self { time, position: V::lower(state.position), velocity: V::lower(state.velocity) }
    }
}

/// The whole future of a thrown body, from [`Physics::throw`](super::Physics::throw).
///
/// ```
/// use hangtime::Vec2;
/// use hangtime::ballistics::{Physics, Plane, polar};
///
/// let physics = Physics::new(Vec2::new(0.0, -980.0))?;
/// let flight = physics.throw(Vec2::new(0.0, 100.0), polar(500.0, 30.0))?;
/// let landing = flight.landing(Plane::new(Vec2::ZERO, Vec2::new(0.0, 1.0))?)?;
/// assert_eq!(landing.position.x.round(), 335.0);
/// # Ok::<(), hangtime::ballistics::BallisticsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Flight<V> {
    pub(super) model: Model,
    pub(super) start: State,
    space: PhantomData<V>,
}

impl<V: Vector> Flight<V> {
    pub(super) fn new(model: Model, start: State) -> Self {
        Self { model, start, space: PhantomData }
    }

    /// The velocity that the body was given, before any cap.
    pub fn launch_velocity(&self) -> V {
        V::lower(self.start.velocity)
    }

    /// The body `time` seconds after the launch. Times before the launch give the launch, and an
    /// engine is followed for [`MAX_TICKS`](crate::MAX_TICKS) at the most.
    pub fn at(&self, time: f64) -> Moment<V> {
        let time = min(max(time, 0.0), self.model.horizon());
        Moment::new((time, self.model.advance(self.start, time)))
    }

    /// The body every `interval` seconds from the launch, without end: for drawing the arc.
    pub fn every(&self, interval: f64) -> impl Iterator<Item = Moment<V>> + use<V> {
        let model = self.model;
        let interval = min(max(interval, 0.0), model.horizon());
        // The state is carried forward from whole ticks only, since an engine has no other.
        let mut known = (0.0, self.start);
        (0u64..).map(move |count| {
            let time = count as f64 * interval;
            let whole = model.stepper.map_or(time, |stepper| stepper.floor(time));
            let gap =
                model.stepper.map_or(whole - known.0, |stepper| stepper.round(whole - known.0));
            known = (whole, model.advance(known.1, gap));
            Moment::new((time, model.advance(known.1, max(time - whole, 0.0))))
        })
    }

    /// The highest moment, which is the launch for a throw that does not rise. In an engine it is
    /// the highest tick.
    ///
    /// # Errors
    ///
    /// [`NoGravity`](BallisticsError::NoGravity) or [`TooLong`](BallisticsError::TooLong).
    pub fn apex(&self) -> Result<Moment<V>> {
        if self.model.gravity.length() == 0.0 {
            return Err(BallisticsError::NoGravity);
        }
        let peak = self.model.peak(self.start, self.model.horizon(), -self.model.down());
        peak.map(Moment::new).ok_or(BallisticsError::TooLong)
    }

    /// The moment when the body comes down on `ground`, with its velocity on impact.
    ///
    /// # Errors
    ///
    /// [`NeverLands`](BallisticsError::NeverLands) or [`TooLong`](BallisticsError::TooLong).
    pub fn landing(&self, ground: Plane<V>) -> Result<Moment<V>> {
        let horizon = self.model.horizon();
        ground.landing(&self.model, self.start, horizon).map(Moment::new).ok_or_else(|| {
            let pulled_down = self.model.gravity.dot(ground.up) < 0.0;
            let peak = || self.model.peak(self.start, horizon, ground.up);
            if pulled_down && peak().is_none_or(|(_, top)| ground.height(top.position) >= 0.0) {
                BallisticsError::TooLong
            } else {
                BallisticsError::NeverLands
            }
        })
    }
}
