//! What each calculator is asked, read from the options of either front end.

use hangtime::ballistics::{Drag, Friction};
use hangtime::engine::Engine;
use hangtime::jump::{JumpError, JumpTarget};
use hangtime::{TICK_RATES, Vec2};
use hangtime_formats::quantity::Dimension::{
    Acceleration, Angle, Length, Number, Rate, Speed, Time,
};
use hangtime_formats::quantity::Quantity;

use crate::jump::JumpReport;
use crate::options::{ANY, NOT_NEGATIVE, Options, POSITIVE, Result};
use crate::point::PointReport;
use crate::speed::SpeedReport;
use crate::throw::{Thrower, Wish};

/// A jump to solve.
pub struct JumpQuestion {
    /// What to solve it for.
    pub engine: Engine,
    target: JumpTarget,
    mass: Option<f64>,
}

impl JumpQuestion {
    /// Reads every option.
    pub fn read(options: &mut Options) -> Result<Self> {
        type Setter = fn(JumpTarget, f64) -> JumpTarget;
        let values: [(_, _, Setter); 8] = [
            ("height", Length, JumpTarget::height),
            ("airtime", Time, JumpTarget::airtime),
            ("time_to_apex", Time, JumpTarget::time_to_apex),
            ("speed", Speed, JumpTarget::speed),
            ("gravity", Acceleration, JumpTarget::gravity),
            ("run_speed", Speed, JumpTarget::run_speed),
            ("distance", Length, JumpTarget::distance),
            ("fall_multiplier", Number, JumpTarget::fall_multiplier),
        ];
        let engine = options.read_engine()?;
        let mut target = JumpTarget::new();
        for (name, dimension, set) in values {
            target = options.number(name, dimension, ANY)?.into_iter().fold(target, set);
        }
        let mass = options.number("mass", Number, POSITIVE)?;
        options.finish().map(|()| Self { engine, target, mass })
    }

    /// Solves it.
    pub fn answer(&self) -> std::result::Result<JumpReport, JumpError> {
        let report = JumpReport::new(self.target.solve(&self.engine)?);
        Ok(self.mass.into_iter().fold(report, JumpReport::with_mass))
    }
}

/// A launch to follow.
pub struct ThrowQuestion {
    /// Where it starts and what it flies through.
    pub thrower: Thrower,
    /// In px/s. At 0 it is a drop.
    pub speed: f64,
    /// In degrees from the right toward up.
    pub angle: f64,
}

impl ThrowQuestion {
    /// Reads its own options, and leaves any others for the caller to read or refuse.
    pub fn read(options: &mut Options) -> Result<Self> {
        Ok(Self {
            thrower: thrower(options)?,
            speed: options.required("speed", Speed, NOT_NEGATIVE)?,
            angle: options.required("angle", Angle, ANY)?,
        })
    }
}

/// A target to hit.
pub struct AimQuestion {
    /// Where the throw starts and what it flies through.
    pub thrower: Thrower,
    /// In px, to the right and above the ground.
    pub target: Vec2,
    /// In px/s, with up positive.
    pub target_velocity: Vec2,
    /// What fixes the launch.
    pub wish: Wish,
}

impl AimQuestion {
    /// Reads every option.
    pub fn read(options: &mut Options) -> Result<Self> {
        let thrower = thrower(options)?;
        let target = options.pair("target", Length)?.ok_or_else(|| options.missing("target"))?;
        let target_velocity = options.pair("target_velocity", Speed)?.unwrap_or_default();
        let speed = options.number("speed", Speed, POSITIVE)?;
        let airtime = options.number("airtime", Time, POSITIVE)?;
        let apex = options.number("apex", Length, ANY)?;
        options.finish()?;
        let wishes = [("speed", speed), ("airtime", airtime), ("apex", apex)];
        options.at_most_one(&wishes.map(|(name, wish)| (name, wish.is_some())))?;
        if apex.is_some_and(|apex| apex <= thrower.from_height) {
            let problem = "must be above the launch point; both are heights above the ground";
            return Err(options.refuse("apex", problem));
        }
        let wish = speed.map(Wish::Speed).or(airtime.map(Wish::Airtime)).or(apex.map(Wish::Apex));
        Ok(Self { thrower, target, target_velocity, wish: wish.unwrap_or(Wish::LeastSpeed) })
    }
}

fn thrower(options: &mut Options) -> Result<Thrower> {
    let engine = options.read_engine()?;
    let linear = options.number("drag", Number, NOT_NEGATIVE)?.map(Drag::Linear);
    let quadratic = options.number("quadratic_drag", Number, NOT_NEGATIVE)?.map(Drag::Quadratic);
    options.at_most_one(&[("drag", linear.is_some()), ("quadratic_drag", quadratic.is_some())])?;
    let in_a_vacuum = Thrower::new(options.required("gravity", Acceleration, NOT_NEGATIVE)?);
    Ok(Thrower {
        from_height: options.number("from_height", Length, ANY)?.unwrap_or_default(),
        drag: linear.or(quadratic).unwrap_or_default(),
        max_fall_speed: options.number("max_fall_speed", Speed, POSITIVE)?,
        engine,
        ..in_a_vacuum
    })
}

/// Restates a speed, an acceleration or a friction. Only the options can be at fault.
pub fn speed(options: &mut Options) -> Result<SpeedReport> {
    options.read_scale()?;
    let quantity: Option<Quantity> = options.take("quantity")?;
    let tuned_at = options.number("friction_rate", Rate, TICK_RATES)?.unwrap_or(60.0);
    let friction = options.number("friction", Number, ANY)?.map(|it| Friction::new(it, tuned_at));
    let friction = friction.transpose().map_err(|error| options.refuse("friction", error))?;
    let slowing = options.number("deceleration", Acceleration, POSITIVE)?;
    let other_rate = options.number("to_tick_rate", Rate, TICK_RATES)?;
    options.finish()?;
    options
        .at_most_one(&[("friction", friction.is_some()), ("deceleration", slowing.is_some())])?;

    let quantity = quantity.or(friction.map(|_| Quantity::from(0.0)));
    let quantity = quantity.ok_or_else(|| options.missing("quantity"))?;
    let value = |dimension| options.resolve("quantity", quantity, dimension, ANY);
    let mut report = match quantity.dimension() {
        Some(Acceleration) if slowing.is_some() => {
            return Err(options.refuse("deceleration", "it stops a speed, not an acceleration"));
        }
        Some(Acceleration) => SpeedReport::of_acceleration(value(Acceleration)?, options.scale),
        _ => SpeedReport::of_speed(value(Speed)?, options.scale),
    };
    report = friction.map_or(report, |friction| report.with_friction(friction));
    report = slowing.map_or(report, |slowing| report.with_deceleration(slowing));
    Ok(other_rate.map_or(report, |rate| report.converted_to(rate, friction)))
}

/// Works out a straight move. Only the options can be at fault.
pub fn point(options: &mut Options) -> Result<PointReport> {
    options.read_scale()?;
    let from = options.pair("from", Length)?.unwrap_or_default();
    if let Some(to) = options.pair("to", Length)? {
        return options.finish().map(|()| PointReport::between(from, to));
    }
    let speed = options.number("speed", Speed, NOT_NEGATIVE)?;
    let angle = options.number("angle", Angle, ANY)?;
    let time = options.number("time", Time, NOT_NEGATIVE)?;
    options.finish()?;
    let given = |name, value: Option<f64>| {
        let [to, speed, angle, time] =
            ["to", "speed", "angle", "time"].map(|it| options.spelled(it));
        let problem = format!("needs a value; give {to}, or all of {speed}, {angle} and {time}");
        value.ok_or_else(|| options.refuse(name, problem))
    };
    Ok(PointReport::moved(
        from,
        given("speed", speed)?,
        given("angle", angle)?,
        given("time", time)?,
    ))
}
