//! The speed calculator: one value per second, per tick and in tiles, and what friction does to it.

use hangtime::ballistics::Friction;
use hangtime::{Integrator, TICK_RATES};
use hangtime_formats::quantity::Dimension::{Acceleration, Number, Rate, Speed};
use hangtime_formats::quantity::{Quantity, Scale};
use hangtime_messages::{Voice, msg};
use serde::Serialize;

use super::Answer;
use crate::values::{ANY, POSITIVE, ScaleOptions, Units, at_most_one, length_unit};
use crate::{Error, Result};

/// A speed, an acceleration or a friction to restate.
#[derive(Clone, Copy, Debug, Default)]
pub struct SpeedRequest {
    /// The speed or the acceleration. It may be left out if there is a friction.
    pub quantity: Option<Quantity>,
    /// Another tick rate to give the values for.
    pub to_tick_rate: Option<Quantity>,
    /// The share of speed that is kept each frame.
    pub friction: Option<Quantity>,
    /// The frame rate at which the friction was tuned, if not 60.
    pub friction_rate: Option<Quantity>,
    /// A steady slowing, in place of friction.
    pub deceleration: Option<Quantity>,
    /// What ticks and tiles are worth.
    pub scale: ScaleOptions,
}

impl SpeedRequest {
    /// Restates it.
    pub fn answer(&self) -> Result<SpeedReport> {
        let units = self.scale.over(Units::default())?;
        let tuned_at = units.optional("friction_rate", self.friction_rate, Rate, TICK_RATES)?;
        let kept = units.optional("friction", self.friction, Number, ANY)?;
        let friction = kept.map(|kept| Friction::new(kept, tuned_at.unwrap_or(60.0))).transpose();
        let friction = friction.map_err(|error| Error::in_option("friction", error.into()))?;
        let slowing = units.optional("deceleration", self.deceleration, Acceleration, POSITIVE)?;
        let other_rate = units.optional("to_tick_rate", self.to_tick_rate, Rate, TICK_RATES)?;
        at_most_one(&[("friction", friction.is_some()), ("deceleration", slowing.is_some())])?;

        let quantity = self.quantity.or(friction.map(|_| Quantity::from(0.0)));
        let value = |dimension| units.required("quantity", quantity, dimension, ANY);
        let mut report = match quantity.and_then(Quantity::dimension) {
            Some(Acceleration) if slowing.is_some() => {
                return Err(Error::in_option("deceleration", msg!("speed-not-a-speed")));
            }
            Some(Acceleration) => SpeedReport::of_acceleration(value(Acceleration)?, units.0),
            _ => SpeedReport::of_speed(value(Speed)?, units.0),
        };
        report.length_unit = length_unit(quantity);
        report = friction.map_or(report, |friction| report.with_friction(friction));
        report = slowing.map_or(report, |slowing| report.with_deceleration(slowing));
        Ok(other_rate.map_or(report, |rate| report.converted_to(rate, friction)))
    }
}

/// A speed or an acceleration in each unit. It serializes as the document of
/// `hangtime speed --json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct SpeedReport {
    /// What its lengths are in: `px`, or `m` if they were given so.
    pub length_unit: &'static str,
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
pub struct UpdateOrders {
    /// Where the speed changes before the body moves.
    pub velocity_first: f64,
    /// Where the body moves before the speed changes.
    pub position_first: f64,
}

impl SpeedReport {
    /// A speed in px/s.
    fn of_speed(per_second: f64, scale: Scale) -> Self {
        Self {
            length_unit: "px",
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
    fn of_acceleration(per_second: f64, scale: Scale) -> Self {
        let report = Self { is_acceleration: true, ..Self::of_speed(per_second, scale) };
        Self { per_tick: report.per_tick_at(scale.tick_rate), ..report }
    }

    /// Adds the values for `tick_rate` ticks a second, with the friction if there is one.
    fn converted_to(self, tick_rate: f64, friction: Option<Friction>) -> Self {
        let friction = friction.map(|friction| friction.kept_per_tick(tick_rate));
        let converted = Converted { tick_rate, per_tick: self.per_tick_at(tick_rate), friction };
        Self { converted: Some(converted), ..self }
    }

    /// Adds friction and, for a speed, how far the body slides under it.
    fn with_friction(self, friction: Friction) -> Self {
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
    fn with_deceleration(self, deceleration: f64) -> Self {
        let distance = self.per_second * self.per_second / (2.0 * deceleration);
        Self { stopping_distance: Some(distance).filter(|_| !self.is_acceleration), ..self }
    }

    fn per_tick_at(&self, tick_rate: f64) -> f64 {
        self.per_second / if self.is_acceleration { tick_rate * tick_rate } else { tick_rate }
    }
}

impl Answer for SpeedReport {
    fn document(&self, _: Voice) -> impl Serialize {
        self
    }
}
