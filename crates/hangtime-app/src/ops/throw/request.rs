//! Asking about a throw, and saying how to mend one that has no answer.

use hangtime::ballistics::{BallisticsError, Drag};
use hangtime_formats::quantity::Dimension::{Acceleration, Angle, Length, Number, Speed, Time};
use hangtime_formats::quantity::{Pair, Quantity};
use hangtime_messages::{Message, Value, msg};

use super::{AimReport, HitReport, ThrowReport, Thrower, Wish};
use crate::number::short;
use crate::open::OpenLevel;
use crate::values::{ANY, EngineOptions, NOT_NEGATIVE, POSITIVE, Units, at_most_one};
use crate::{Error, Result};

/// Where a throw starts and what it flies through.
#[derive(Clone, Debug, Default)]
pub struct FlightOptions {
    /// The size of gravity.
    pub gravity: Option<Quantity>,
    /// The launch point's height above the ground.
    pub from_height: Option<Quantity>,
    /// Air resistance for each unit of speed.
    pub drag: Option<Quantity>,
    /// Air resistance for each unit of speed squared.
    pub quadratic_drag: Option<Quantity>,
    /// The fastest that the body falls.
    pub max_fall_speed: Option<Quantity>,
    /// Whose stepping the answers are exact for.
    pub engine: EngineOptions,
}

impl FlightOptions {
    fn resolve(&self) -> Result<(Thrower, Units)> {
        let (engine, units) = self.engine.resolve()?;
        let linear = units.optional("drag", self.drag, Number, NOT_NEGATIVE)?;
        let quadratic =
            units.optional("quadratic_drag", self.quadratic_drag, Number, NOT_NEGATIVE)?;
        at_most_one(&[("drag", linear.is_some()), ("quadratic_drag", quadratic.is_some())])?;
        let thrower = Thrower {
            gravity: units.required("gravity", self.gravity, Acceleration, NOT_NEGATIVE)?,
            from_height: units
                .optional("from_height", self.from_height, Length, ANY)?
                .unwrap_or(0.0),
            drag: linear.map(Drag::Linear).or(quadratic.map(Drag::Quadratic)).unwrap_or_default(),
            max_fall_speed: units.optional(
                "max_fall_speed",
                self.max_fall_speed,
                Speed,
                POSITIVE,
            )?,
            engine,
        };
        Ok((thrower, units))
    }
}

/// A launch to follow.
#[derive(Clone, Debug, Default)]
pub struct ThrowRequest {
    /// The launch speed. At 0 it is a drop.
    pub speed: Option<Quantity>,
    /// The launch angle, from the right toward up.
    pub angle: Option<Quantity>,
    /// Where it starts and what it flies through.
    pub flight: FlightOptions,
}

impl ThrowRequest {
    /// Follows it until it lands on level ground.
    pub fn answer(&self) -> Result<ThrowReport> {
        let (thrower, units) = self.flight.resolve()?;
        let (speed, angle) = self.launch(units)?;
        thrower.throw(speed, angle).map_err(|fault| explain(fault, &thrower))
    }

    /// Follows a box of this size from a level's start, until it hits something.
    pub fn answer_in<'a>(
        &self,
        source: &'a OpenLevel,
        size: Option<Pair>,
    ) -> Result<HitReport<'a>> {
        let unmarked = || {
            Error::in_file(source.path(), msg!("throw-no-start")).help(msg!("throw-no-start-help"))
        };
        let feet = source.level().start.ok_or_else(unmarked)?;
        let mut flight = self.flight.clone();
        flight.engine.scale.tile_size = Some(source.tile_size().y.into());
        let (thrower, units) = flight.resolve()?;
        let (speed, angle) = self.launch(units)?;
        let size = units.pair("size", size, Length)?.unwrap_or_default();
        let report = thrower.throw_in(source, feet, size, speed, angle);
        report.map_err(|fault| explain(fault, &thrower))
    }

    fn launch(&self, units: Units) -> Result<(f64, f64)> {
        let speed = units.required("speed", self.speed, Speed, NOT_NEGATIVE)?;
        Ok((speed, units.required("angle", self.angle, Angle, ANY)?))
    }
}

/// A target to hit. With no speed, airtime or apex, the slowest launch is found.
#[derive(Clone, Debug, Default)]
pub struct AimRequest {
    /// To the right of the launch point, and above the ground.
    pub target: Option<Pair>,
    /// How the target moves, with up positive.
    pub target_velocity: Option<Pair>,
    /// The launch speed.
    pub speed: Option<Quantity>,
    /// The time until the hit.
    pub airtime: Option<Quantity>,
    /// The greatest height above the ground.
    pub apex: Option<Quantity>,
    /// Where the throw starts and what it flies through.
    pub flight: FlightOptions,
}

impl AimRequest {
    /// Finds the launches that hit it.
    pub fn answer(&self) -> Result<AimReport> {
        let (thrower, units) = self.flight.resolve()?;
        let target = units.pair("target", self.target, Length)?;
        let target = target.ok_or_else(|| Error::in_option("target", msg!("value-missing")))?;
        let drift = units.pair("target_velocity", self.target_velocity, Speed)?.unwrap_or_default();
        let speed = units.optional("speed", self.speed, Speed, POSITIVE)?;
        let airtime = units.optional("airtime", self.airtime, Time, POSITIVE)?;
        let apex = units.optional("apex", self.apex, Length, ANY)?;
        let wishes = [("speed", speed), ("airtime", airtime), ("apex", apex)];
        at_most_one(&wishes.map(|(name, wish)| (name, wish.is_some())))?;
        if apex.is_some_and(|apex| apex <= thrower.from_height) {
            return Err(Error::in_option("apex", msg!("throw-apex-below-launch")));
        }
        let wish = speed.map(Wish::Speed).or(airtime.map(Wish::Airtime)).or(apex.map(Wish::Apex));
        let report = thrower.aim(target, drift, wish.unwrap_or(Wish::LeastSpeed));
        report.map_err(|fault| explain(fault, &thrower))
    }
}

/// Adds the fix.
fn explain(fault: BallisticsError, thrower: &Thrower) -> Error {
    let error = Error::new(fault.into());
    let [gravity, target, speed, angle, damping, engine] =
        ["gravity", "target", "speed", "angle", "damping", "engine"].map(Value::Option);
    match fault {
        BallisticsError::NeverLands if thrower.gravity == 0.0 => {
            error.help(msg!("throw-help-no-gravity", gravity, target))
        }
        BallisticsError::NeverLands => {
            error.finding().help(msg!("throw-help-buried", speed, angle))
        }
        BallisticsError::SpeedCap => error.finding().help(msg!(
            "throw-help-cap",
            engine = Message::from(&thrower.engine),
            cap = short(thrower.engine.speed_cap().unwrap_or_default()),
            option = Value::Option("pixels_per_unit"),
        )),
        BallisticsError::TooLong => error.help(msg!("help-units")),
        BallisticsError::Invalid { name: "drag", .. } => {
            error.help(msg!("throw-help-damping", damping, engine))
        }
        _ => error,
    }
}
