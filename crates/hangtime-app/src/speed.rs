//! The speed calculator: one value per second, per tick and in tiles, and what friction does to it.
//!
//! ```
//! use hangtime_formats::quantity::Scale;
//! use hangtime_app::speed::SpeedReport;
//!
//! let report = SpeedReport::of_speed(240.0, Scale::new(60.0, 16.0));
//! assert_eq!((report.per_tick, report.tiles_per_second), (4.0, 15.0));
//! ```

use hangtime::Integrator;
use hangtime::ballistics::Friction;
use hangtime_formats::quantity::Scale;
use serde::Serialize;

/// A speed or an acceleration in each unit. It serializes as the document of
/// `hangtime speed --json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SpeedReport {
    /// Whether the values are per second squared and per tick squared.
    pub is_acceleration: bool,
    /// In px/s.
    pub per_second: f64,
    /// In px a tick.
    pub per_tick: f64,
    /// In tiles a second.
    pub tiles_per_second: f64,
    /// The ticks a second that `per_tick` is for.
    pub tick_rate: f64,
    /// The share of speed that friction keeps each tick.
    pub friction: Option<f64>,
    /// The per-tick values that move the same at another tick rate.
    pub converted: Option<Converted>,
    /// How far the body slides, in px, on the exact curve.
    pub stopping_distance: Option<f64>,
    /// How far friction lets it slide in each hand-written loop.
    pub stepped_stopping_distance: Option<UpdateOrders>,
}

/// Per-tick values at another tick rate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Converted {
    /// Ticks a second.
    pub tick_rate: f64,
    /// In px a tick.
    pub per_tick: f64,
    /// The share of speed that friction keeps each tick.
    pub friction: Option<f64>,
}

/// A distance in px, in each order of updating.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub struct UpdateOrders {
    /// Where the speed changes before the body moves.
    pub velocity_first: f64,
    /// Where the body moves before the speed changes.
    pub position_first: f64,
}

impl SpeedReport {
    /// A speed in px/s.
    pub fn of_speed(per_second: f64, scale: Scale) -> Self {
        Self {
            is_acceleration: false,
            per_second,
            per_tick: per_second / scale.tick_rate,
            tiles_per_second: per_second / scale.tile_size,
            tick_rate: scale.tick_rate,
            friction: None,
            converted: None,
            stopping_distance: None,
            stepped_stopping_distance: None,
        }
    }

    /// An acceleration in px/s².
    pub fn of_acceleration(per_second: f64, scale: Scale) -> Self {
        let report = Self { is_acceleration: true, ..Self::of_speed(per_second, scale) };
        Self { per_tick: report.per_tick_at(scale.tick_rate), ..report }
    }

    /// Adds the values for `tick_rate` ticks a second, with the friction if there is one.
    #[must_use]
    pub fn converted_to(self, tick_rate: f64, friction: Option<Friction>) -> Self {
        let friction = friction.map(|friction| friction.kept_per_tick(tick_rate));
        let converted = Converted { tick_rate, per_tick: self.per_tick_at(tick_rate), friction };
        Self { converted: Some(converted), ..self }
    }

    /// Adds friction and, for a speed, how far the body slides under it.
    #[must_use]
    pub fn with_friction(self, friction: Friction) -> Self {
        let slide =
            |order| friction.stopping_distance(self.per_second.abs(), self.tick_rate, order);
        let is_speed = !self.is_acceleration;
        Self {
            friction: Some(friction.kept_per_tick(self.tick_rate)),
            stopping_distance: is_speed.then(|| slide(Integrator::Exact)),
            stepped_stopping_distance: is_speed.then(|| UpdateOrders {
                velocity_first: slide(Integrator::VelocityFirst),
                position_first: slide(Integrator::PositionFirst),
            }),
            ..self
        }
    }

    /// Adds how far a body of this speed slides when it slows steadily by `deceleration` px/s².
    #[must_use]
    pub fn with_deceleration(self, deceleration: f64) -> Self {
        let distance = self.per_second * self.per_second / (2.0 * deceleration);
        Self { stopping_distance: Some(distance).filter(|_| !self.is_acceleration), ..self }
    }

    fn per_tick_at(&self, tick_rate: f64) -> f64 {
        self.per_second / if self.is_acceleration { tick_rate * tick_rate } else { tick_rate }
    }
}
