//! The four calculators.

use hangtime_app::question::{self, AimQuestion, JumpQuestion, ThrowQuestion};
use hangtime_app::web::{catalog, graph};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::error::{Error, Result, read_options, to_json};
use crate::reports::check_length;

#[wasm_bindgen]
pub fn engines() -> String {
    catalog::engines().to_string()
}

#[wasm_bindgen]
pub fn solve_jump(options: &str) -> Result<String> {
    let answer = JumpQuestion::read(&mut read_options(options)?)?.answer();
    let report = answer.map_err(|error| Error::new(&error).with("key", error.setting()))?;
    check_length(report.jump().stepped().ticks.into())?;
    to_json(&graph::jump(report))
}

#[wasm_bindgen]
pub fn solve_throw(options: &str) -> Result<String> {
    let mut options = read_options(options)?;
    let ThrowQuestion { thrower, speed, angle } = ThrowQuestion::read(&mut options)?;
    options.finish()?;
    to_json(&graph::throw(thrower.throw(speed, angle).map_err(Error::new)?))
}

#[wasm_bindgen]
pub fn aim(options: &str) -> Result<String> {
    let AimQuestion { thrower, target, target_velocity, wish } =
        AimQuestion::read(&mut read_options(options)?)?;
    to_json(&graph::aim(thrower.aim(target, target_velocity, wish).map_err(Error::new)?, target))
}

#[wasm_bindgen]
pub fn convert_speed(options: &str) -> Result<String> {
    to_json(&graph::speed(question::speed(&mut read_options(options)?)?))
}

#[wasm_bindgen]
pub fn solve_point(options: &str) -> Result<String> {
    to_json(&question::point(&mut read_options(options)?)?)
}
