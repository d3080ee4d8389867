//! The four calculators.

use hangtime::TICK_RATES;
use hangtime::ballistics::{Drag, Friction};
use hangtime::jump::JumpTarget;
use hangtime_formats::quantity::Dimension::{
    Acceleration, Angle, Length, Number, Rate, Speed, Time,
};
use hangtime_formats::quantity::Quantity;
use hangtime_report::jump::JumpReport;
use hangtime_report::point::PointReport;
use hangtime_report::speed::SpeedReport;
use hangtime_report::throw::{Thrower, Wish};
use hangtime_report::web::{catalog, graph};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::error::{Error, Result, to_json};
use crate::options::{ANY, NOT_NEGATIVE, Options, POSITIVE, at_most_one, missing};
use crate::reports::check_length;

#[wasm_bindgen]
pub fn engines() -> String {
    catalog::engines().to_string()
}

#[wasm_bindgen]
pub fn solve_jump(options: &str) -> Result<String> {
    let mut options = Options::new(options)?;
    let engine = options.read_engine()?;
    let target = jump_target(&mut options)?;
    let mass = options.number("mass", Number, POSITIVE)?;
    options.finish()?;
    let jump = target.solve(&engine).map_err(|it| Error::new(&it).with("key", it.setting()))?;
    check_length(jump.stepped().ticks.into())?;
    let report = mass.into_iter().fold(JumpReport::new(jump), JumpReport::with_mass);
    to_json(&graph::jump(report))
}

fn jump_target(options: &mut Options) -> Result<JumpTarget> {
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
    values.into_iter().try_fold(JumpTarget::new(), |target, (name, dimension, set)| {
        Ok(options.number(name, dimension, ANY)?.into_iter().fold(target, set))
    })
}

#[wasm_bindgen]
pub fn solve_throw(options: &str) -> Result<String> {
    let mut options = Options::new(options)?;
    let thrower = thrower(&mut options)?;
    let speed = options.required("speed", Speed, NOT_NEGATIVE)?;
    let angle = options.required("angle", Angle, ANY)?;
    options.finish()?;
    to_json(&graph::throw(thrower.throw(speed, angle).map_err(Error::new)?))
}

#[wasm_bindgen]
pub fn aim(options: &str) -> Result<String> {
    let mut options = Options::new(options)?;
    let thrower = thrower(&mut options)?;
    let target = options.pair("target", Length)?.ok_or_else(|| missing("target"))?;
    let drift = options.pair("target_velocity", Speed)?.unwrap_or_default();
    let speed = options.number("speed", Speed, POSITIVE)?.map(Wish::Speed);
    let airtime = options.number("airtime", Time, POSITIVE)?.map(Wish::Airtime);
    let apex = options.number("apex", Length, ANY)?.map(Wish::Apex);
    options.finish()?;
    let wishes = [("speed", speed), ("airtime", airtime), ("apex", apex)];
    at_most_one(&wishes.map(|(name, wish)| (name, wish.is_some())))?;
    let wish = speed.or(airtime).or(apex).unwrap_or(Wish::LeastSpeed);
    to_json(&graph::aim(thrower.aim(target, drift, wish).map_err(Error::new)?, target))
}

fn thrower(options: &mut Options) -> Result<Thrower> {
    let engine = options.read_engine()?;
    let linear = options.number("drag", Number, NOT_NEGATIVE)?.map(Drag::Linear);
    let quadratic = options.number("quadratic_drag", Number, NOT_NEGATIVE)?.map(Drag::Quadratic);
    at_most_one(&[("drag", linear.is_some()), ("quadratic_drag", quadratic.is_some())])?;
    let mut thrower = Thrower::new(options.required("gravity", Acceleration, NOT_NEGATIVE)?);
    thrower.from_height = options.number("from_height", Length, ANY)?.unwrap_or_default();
    thrower.max_fall_speed = options.number("max_fall_speed", Speed, POSITIVE)?;
    thrower.drag = linear.or(quadratic).unwrap_or_default();
    thrower.engine = engine;
    Ok(thrower)
}

#[wasm_bindgen]
pub fn convert_speed(options: &str) -> Result<String> {
    let mut options = Options::new(options)?;
    options.read_scale()?;
    let mut report = restated(&mut options)?;
    let tuned_at = options.number("friction_rate", Rate, TICK_RATES)?.unwrap_or(60.0);
    let friction = options.number("friction", Number, ANY)?.map(|it| Friction::new(it, tuned_at));
    let friction = friction.transpose().map_err(|it| Error::new(it).with("key", "friction"))?;
    let slowing = options.number("deceleration", Acceleration, POSITIVE)?;
    let other_rate = options.number("to_tick_rate", Rate, TICK_RATES)?;
    options.finish()?;
    at_most_one(&[("friction", friction.is_some()), ("deceleration", slowing.is_some())])?;

    report = friction.map_or(report, |friction| report.with_friction(friction));
    report = slowing.map_or(report, |slowing| report.with_deceleration(slowing));
    report = other_rate.map_or(report, |rate| report.converted_to(rate, friction));
    to_json(&graph::speed(report))
}

fn restated(options: &mut Options) -> Result<SpeedReport> {
    let quantity: Quantity = options.take("quantity")?.ok_or_else(|| missing("quantity"))?;
    let value = |dimension| options.resolve("quantity", quantity, dimension, ANY);
    Ok(match quantity.dimension() {
        Some(Acceleration) => SpeedReport::of_acceleration(value(Acceleration)?, options.scale),
        _ => SpeedReport::of_speed(value(Speed)?, options.scale),
    })
}

#[wasm_bindgen]
pub fn solve_point(options: &str) -> Result<String> {
    let mut options = Options::new(options)?;
    options.read_scale()?;
    let from = options.pair("from", Length)?.unwrap_or_default();
    let report = match options.pair("to", Length)? {
        Some(to) => PointReport::between(from, to),
        None => PointReport::moved(
            from,
            options.required("speed", Speed, NOT_NEGATIVE)?,
            options.required("angle", Angle, ANY)?,
            options.required("time", Time, NOT_NEGATIVE)?,
        ),
    };
    options.finish()?;
    to_json(&report)
}
