//! Asking about a throw, and saying how to mend one that has no answer.

use hangtime::Vec3;
use hangtime::ballistics::{BallisticsError, Drag};
use hangtime_formats::quantity::Dimension::{
    self, Acceleration, Angle, Length, Number, Speed, Time,
};
use hangtime_formats::quantity::{Gravity, Pair, Quantity, Vector};
use hangtime_messages::{Message, Value, msg};

use super::aim::Wish;
use super::{AimReport, HitReport, Launch, ThrowReport, Thrower};
use crate::open::OpenLevel;
use crate::ops::engine::{Calculation, EngineOptions, Given, default_gravity};
use crate::values::{ANY, NOT_NEGATIVE, POSITIVE, Units, at_most_one};
use crate::{Error, Result};

/// A plain gravity below this is weaker than the Moon's in metres, so it may be per frame.
const LEAST_USUAL_GRAVITY: f64 = 1.6;

/// Where a throw starts and what it flies through.
#[derive(Clone, Debug, Default)]
pub struct FlightOptions {
    /// Gravity, if not the engine's default.
    pub gravity: Option<Gravity>,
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

/// A request's vector, by its option's name.
struct GivenVector(&'static str, Option<Vector>, Dimension);

impl FlightOptions {
    /// The thrower of a request that has these other values.
    fn resolve(
        &self,
        others: &[Option<Given>],
        vectors: &[GivenVector],
    ) -> Result<(Thrower, Calculation)> {
        let (size, direction) = match self.gravity {
            Some(Gravity::Size(size)) => (Some(size), None),
            Some(Gravity::Vector(vector)) => (None, Some(vector)),
            None => (None, None),
        };
        let gravity = [GivenVector("gravity", direction, Acceleration)];
        let parts =
            vectors.iter().chain(&gravity).flat_map(|&GivenVector(name, vector, dimension)| {
                vector.into_iter().flat_map(Vector::parts).map(move |value| Given {
                    name,
                    value,
                    dimension,
                })
            });
        let own = [
            Given::of("gravity", size, Acceleration),
            Given::of("from_height", self.from_height, Length),
            Given::of("max_fall_speed", self.max_fall_speed, Speed),
        ];
        let given: Vec<_> = others.iter().chain(&own).flatten().copied().chain(parts).collect();
        let calculation = self.engine.resolve(&given)?;

        let units = calculation.units;
        let linear = units.optional("drag", self.drag, Number, NOT_NEGATIVE)?;
        let quadratic =
            units.optional("quadratic_drag", self.quadratic_drag, Number, NOT_NEGATIVE)?;
        at_most_one(&[("drag", linear.is_some()), ("quadratic_drag", quadratic.is_some())])?;
        let thrower = Thrower {
            gravity: self.gravity(&calculation)?,
            is_3d: vectors.iter().chain(&gravity).any(|it| it.1.is_some_and(|it| it.z.is_some())),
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
            engine: calculation.engine,
            unit: calculation.length_unit,
        };
        Ok((thrower, calculation))
    }

    fn gravity(&self, calculation: &Calculation) -> Result<Vec3> {
        let Calculation { engine, units, scaled_gravity, .. } = calculation;
        at_most_one(&[
            ("gravity", self.gravity.is_some()),
            ("gravity_scale", scaled_gravity.is_some()),
        ])?;
        let size = match self.gravity {
            Some(Gravity::Vector(vector)) => {
                return in_space(*units, "gravity", vector, Acceleration);
            }
            Some(Gravity::Size(size)) => Some(size.with_number(size.number().abs())),
            None => scaled_gravity.or(default_gravity(engine)).map(Quantity::from),
        };
        Ok(Vec3::new(0.0, -units.required("gravity", size, Acceleration, NOT_NEGATIVE)?, 0.0))
    }

    /// Adds a warning for each plain value of a throw whose gravity looks per-frame.
    fn doubt(&self, calculation: &mut Calculation, airtime: f64, speed: Option<Quantity>) {
        if let Some(Gravity::Size(size)) = self.gravity
            && (size.is_plain()
                && size.number() != 0.0
                && size.number().abs() < LEAST_USUAL_GRAVITY)
        {
            let given =
                [Given::of("speed", speed, Speed), Given::of("gravity", Some(size), Acceleration)];
            calculation.doubt_if_long(airtime, given.into_iter().flatten());
        }
    }
}

fn in_space(
    units: Units,
    name: &'static str,
    vector: Vector,
    dimension: Dimension,
) -> Result<Vec3> {
    let part = |value| Ok::<_, Error>(units.optional(name, value, dimension, ANY)?.unwrap_or(0.0));
    Ok(Vec3::new(part(Some(vector.x))?, part(Some(vector.y))?, part(vector.z)?))
}

/// A launch to follow: a speed and an angle, or else a velocity.
#[derive(Clone, Debug, Default)]
pub struct ThrowRequest {
    /// The launch speed. At 0 it is a drop.
    pub speed: Option<Quantity>,
    /// The launch angle, from the right toward up.
    pub angle: Option<Quantity>,
    /// The launch velocity, with y up.
    pub velocity: Option<Vector>,
    /// Where it starts and what it flies through.
    pub flight: FlightOptions,
}

impl ThrowRequest {
    /// Follows it until it lands on level ground.
    pub fn answer(&self) -> Result<ThrowReport> {
        let (thrower, launch, mut calculation) = self.resolve(&self.flight)?;
        let mut report = ThrowReport::new(thrower, launch).map_err(|it| explain(it, &thrower))?;
        self.flight.doubt(&mut calculation, report.shot.airtime, self.speed);
        report.remarks.append(&mut calculation.remarks);
        Ok(report)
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
        let (mut thrower, launch, mut calculation) = self.resolve(&flight)?;
        if source.axes().is_in_units {
            thrower.unit = "m";
        }
        if thrower.is_3d {
            return Err(Error::in_file(source.path(), msg!("throw-level-is-2d")));
        }
        let size = calculation.units.pair("size", size, Length)?.unwrap_or_default();
        let report = HitReport::new(thrower, source, feet, size, launch);
        let mut report = report.map_err(|fault| explain(fault, &thrower))?;
        report.remarks.append(&mut calculation.remarks);
        Ok(report)
    }

    fn resolve(&self, flight: &FlightOptions) -> Result<(Thrower, Launch, Calculation)> {
        let vectors = [GivenVector("velocity", self.velocity, Speed)];
        let (thrower, calculation) =
            flight.resolve(&[Given::of("speed", self.speed, Speed)], &vectors)?;
        let units = calculation.units;
        let launch = match self.velocity {
            Some(velocity) => {
                at_most_one(&[
                    ("velocity", true),
                    ("speed", self.speed.is_some()),
                    ("angle", self.angle.is_some()),
                ])?;
                Launch::Velocity(in_space(units, "velocity", velocity, Speed)?)
            }
            None => Launch::Polar {
                speed: units.required("speed", self.speed, Speed, NOT_NEGATIVE)?,
                angle: units.required("angle", self.angle, Angle, ANY)?,
            },
        };
        Ok((thrower, launch, calculation))
    }
}

/// A target to hit. With no speed, airtime or apex, the slowest launch is found.
#[derive(Clone, Debug, Default)]
pub struct AimRequest {
    /// From the ground under the launch point, with y up.
    pub target: Option<Vector>,
    /// How the target moves.
    pub target_velocity: Option<Vector>,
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
        let wishes = [
            Given::of("speed", self.speed, Speed),
            Given::of("airtime", self.airtime, Time),
            Given::of("apex", self.apex, Length),
        ];
        let vectors = [
            GivenVector("target", self.target, Length),
            GivenVector("target_velocity", self.target_velocity, Speed),
        ];
        let (thrower, mut calculation) = self.flight.resolve(&wishes, &vectors)?;
        let units = calculation.units;
        let target =
            self.target.ok_or_else(|| Error::in_option("target", msg!("value-missing")))?;
        let target = in_space(units, "target", target, Length)?;
        let drift = self.target_velocity.map(|it| in_space(units, "target_velocity", it, Speed));
        let drift = drift.transpose()?.unwrap_or_default();

        let report = AimReport::new(thrower, target, drift, self.wish(units, &thrower)?);
        let mut report = report.map_err(|fault| explain(fault, &thrower))?;
        let longest = report.solutions.last().map_or(0.0, |shot| shot.airtime);
        self.flight.doubt(&mut calculation, longest, self.speed);
        report.remarks.append(&mut calculation.remarks);
        Ok(report)
    }

    fn wish(&self, units: Units, thrower: &Thrower) -> Result<Wish> {
        let speed = units.optional("speed", self.speed, Speed, POSITIVE)?;
        let airtime = units.optional("airtime", self.airtime, Time, POSITIVE)?;
        let apex = units.optional("apex", self.apex, Length, ANY)?;
        let wishes = [("speed", speed), ("airtime", airtime), ("apex", apex)];
        at_most_one(&wishes.map(|(name, wish)| (name, wish.is_some())))?;
        if apex.is_some_and(|apex| apex <= thrower.from_height) {
            return Err(Error::in_option("apex", msg!("throw-apex-below-launch")));
        }
        let wish = speed.map(Wish::Speed).or(airtime.map(Wish::Airtime)).or(apex.map(Wish::Apex));
        Ok(wish.unwrap_or(Wish::LeastSpeed))
    }
}

/// Adds the fix.
fn explain(fault: BallisticsError, thrower: &Thrower) -> Error {
    let error = Error::new(fault.into());
    let [gravity, target, speed, angle, damping, engine] =
        ["gravity", "target", "speed", "angle", "damping", "engine"].map(Value::Option);
    match fault {
        BallisticsError::NeverLands if thrower.gravity == Vec3::ZERO => {
            error.help(msg!("throw-help-no-gravity", gravity, target))
        }
        BallisticsError::NeverLands => {
            error.finding().help(msg!("throw-help-buried", speed, angle))
        }
        BallisticsError::SpeedCap => error.finding().help(msg!(
            "throw-help-cap",
            engine = Message::from(&thrower.engine),
            cap = thrower.speed(thrower.engine.speed_cap().unwrap_or_default()),
            option = Value::Option("pixels_per_unit"),
        )),
        BallisticsError::TooLong => error.help(msg!("check-the-units")),
        BallisticsError::Invalid { name: "drag", .. } => {
            error.help(msg!("throw-help-damping", damping, engine))
        }
        _ => error,
    }
}
