//! The four calculators.

use hangtime_app::ops::jump::JumpRequest;
use hangtime_app::ops::point::PointRequest;
use hangtime_app::ops::speed::SpeedRequest;
use hangtime_app::ops::throw::{AimRequest, FlightOptions, ThrowRequest};
use hangtime_app::values::{EngineOptions, ScaleOptions};
use hangtime_app::web::{catalog, graph};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Result, answer, check_length};
use crate::options::Options;

#[wasm_bindgen]
pub fn engines() -> String {
    catalog::engines().to_string()
}

#[wasm_bindgen]
pub fn solve_jump(options: &str) -> Result<String> {
    let request = Options::read(options, |options| {
        Ok(JumpRequest {
            height: options.take("height")?,
            airtime: options.take("airtime")?,
            time_to_apex: options.take("time_to_apex")?,
            speed: options.take("speed")?,
            gravity: options.take("gravity")?,
            run_speed: options.take("run_speed")?,
            distance: options.take("distance")?,
            fall_multiplier: options.take("fall_multiplier")?,
            mass: options.take("mass")?,
            engine: engine(options)?,
        })
    })?;
    let report = request.answer()?;
    check_length(report.jump().stepped().ticks.into())?;
    answer(&graph::jump(report))
}

#[wasm_bindgen]
pub fn solve_throw(options: &str) -> Result<String> {
    let request = Options::read(options, |options| {
        Ok(ThrowRequest {
            speed: options.take("speed")?,
            angle: options.take("angle")?,
            flight: flight(options)?,
        })
    })?;
    answer(&graph::throw(request.answer()?))
}

#[wasm_bindgen]
pub fn aim(options: &str) -> Result<String> {
    let request = Options::read(options, |options| {
        Ok(AimRequest {
            target: options.pair("target")?,
            target_velocity: options.pair("target_velocity")?,
            speed: options.take("speed")?,
            airtime: options.take("airtime")?,
            apex: options.take("apex")?,
            flight: flight(options)?,
        })
    })?;
    answer(&graph::aim(request.answer()?))
}

#[wasm_bindgen]
pub fn convert_speed(options: &str) -> Result<String> {
    let request = Options::read(options, |options| {
        Ok(SpeedRequest {
            quantity: options.take("quantity")?,
            to_tick_rate: options.take("to_tick_rate")?,
            friction: options.take("friction")?,
            friction_rate: options.take("friction_rate")?,
            deceleration: options.take("deceleration")?,
            scale: scale(options)?,
        })
    })?;
    answer(&graph::speed(request.answer()?))
}

#[wasm_bindgen]
pub fn solve_point(options: &str) -> Result<String> {
    let request = Options::read(options, |options| {
        Ok(PointRequest {
            from: options.pair("from")?,
            to: options.pair("to")?,
            speed: options.take("speed")?,
            angle: options.take("angle")?,
            time: options.take("time")?,
            scale: scale(options)?,
        })
    })?;
    answer(&request.answer()?)
}

fn flight(options: &mut Options) -> Result<FlightOptions> {
    Ok(FlightOptions {
        gravity: options.take("gravity")?,
        from_height: options.take("from_height")?,
        drag: options.take("drag")?,
        quadratic_drag: options.take("quadratic_drag")?,
        max_fall_speed: options.take("max_fall_speed")?,
        engine: engine(options)?,
    })
}

fn engine(options: &mut Options) -> Result<EngineOptions> {
    Ok(EngineOptions {
        engine: options.take("engine")?,
        scale: scale(options)?,
        damping: options.take("damping")?,
        substeps: options.take("substeps")?,
        pixels_per_unit: options.take("pixels_per_unit")?,
    })
}

fn scale(options: &mut Options) -> Result<ScaleOptions> {
    Ok(ScaleOptions {
        tick_rate: options.take("tick_rate")?,
        tile_size: options.take("tile_size")?,
    })
}
