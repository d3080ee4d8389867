//! The point calculator: a straight move, from its ends or from its speed, angle and time.
//!
//! Up is positive, and angles turn from the right toward up, in degrees.

use hangtime::Vec2;
use hangtime::ballistics::{degrees, polar};
use hangtime_formats::quantity::Dimension::{Angle, Length, Speed, Time};
use hangtime_formats::quantity::{Pair, Quantity};
use hangtime_messages::{Value, Voice, msg};
use serde::Serialize;

use super::Answer;
use crate::values::{ANY, NOT_NEGATIVE, ScaleOptions, Units, at_most_one, length_unit};
use crate::{Error, Result};

/// A straight move, by where it ends or by its speed, angle and time.
#[derive(Clone, Copy, Debug, Default)]
pub struct PointRequest {
    /// Where it starts, if not at 0,0.
    pub from: Option<Pair>,
    /// Where it ends.
    pub to: Option<Pair>,
    /// How fast it goes.
    pub speed: Option<Quantity>,
    /// Its direction.
    pub angle: Option<Quantity>,
    /// How long it lasts.
    pub time: Option<Quantity>,
    /// What ticks and tiles are worth.
    pub scale: ScaleOptions,
}

impl PointRequest {
    /// Works out the rest of the move.
    pub fn answer(&self) -> Result<PointReport> {
        let places = [self.from, self.to].into_iter().flatten().flat_map(|Pair(x, y)| [x, y]);
        Ok(PointReport { length_unit: length_unit(places.chain(self.speed)), ..self.solve()? })
    }

    fn solve(&self) -> Result<PointReport> {
        let units = self.scale.over(Units::default())?;
        let from = units.pair("from", self.from, Length)?.unwrap_or_default();
        let parts = [("speed", self.speed), ("angle", self.angle), ("time", self.time)];
        if let Some(to) = units.pair("to", self.to, Length)? {
            for (name, value) in parts {
                at_most_one(&[("to", true), (name, value.is_some())])?;
            }
            return Ok(PointReport::between(from, to));
        }
        if let Some((name, _)) = parts.into_iter().find(|(_, value)| value.is_none()) {
            let [to, speed, angle, time] = ["to", "speed", "angle", "time"].map(Value::Option);
            return Err(Error::in_option(name, msg!("point-incomplete", to, speed, angle, time)));
        }
        Ok(PointReport::moved(
            from,
            units.required("speed", self.speed, Speed, NOT_NEGATIVE)?,
            units.required("angle", self.angle, Angle, ANY)?,
            units.required("time", self.time, Time, NOT_NEGATIVE)?,
        ))
    }
}

/// A straight move. It serializes as the document of `hangtime point --json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PointReport {
    /// What its lengths are in: `px`, or `m` if they were given so.
    pub length_unit: &'static str,
    /// Where it starts, in px.
    pub from: [f64; 2],
    /// Where it ends, in px.
    pub to: [f64; 2],
    /// Its length, in px.
    pub distance: f64,
    /// Its direction. Between two places it is above -180 and up to 180, and 0 if they are one.
    pub angle: f64,
}

impl PointReport {
    /// The move at `speed` px/s in the direction `angle` for `time` seconds.
    fn moved(from: Vec2, speed: f64, angle: f64, time: f64) -> Self {
        let to = from + polar(speed * time, angle);
        Self {
            length_unit: "px",
            from: from.into(),
            to: to.into(),
            distance: (speed * time).abs(),
            angle,
        }
    }

    /// The move between two places.
    fn between(from: Vec2, to: Vec2) -> Self {
        let (distance, angle) = ((to - from).length(), degrees(to - from));
        Self { length_unit: "px", from: from.into(), to: to.into(), distance, angle }
    }
}

impl Answer for PointReport {
    fn document(&self, _: Voice) -> impl Serialize {
        self
    }
}
