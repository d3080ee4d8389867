//! The four calculators.

use hangtime_app::ops::engine::EngineOptions;
use hangtime_app::ops::jump::JumpRequest;
use hangtime_app::ops::point::PointRequest;
use hangtime_app::ops::speed::SpeedRequest;
use hangtime_app::ops::throw::{AimRequest, FlightOptions, ThrowRequest};
use hangtime_app::values::ScaleOptions;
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
            height: options.typed("height")?,
            airtime: options.typed("airtime")?,
            time_to_apex: options.typed("time_to_apex")?,
            speed: options.typed("speed")?,
            impulse: options.typed("impulse")?,
            gravity: options.typed("gravity")?,
            run_speed: options.typed("run_speed")?,
            distance: options.typed("distance")?,
            fall_multiplier: options.typed("fall_multiplier")?,
            mass: options.typed("mass")?,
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
            speed: options.typed("speed")?,
            angle: options.typed("angle")?,
            velocity: options.typed("velocity")?,
            flight: flight(options)?,
        })
    })?;
    answer(&graph::throw(request.answer()?))
}

#[wasm_bindgen]
pub fn aim(options: &str) -> Result<String> {
    let request = Options::read(options, |options| {
        Ok(AimRequest {
            target: options.typed("target")?,
            target_velocity: options.typed("target_velocity")?,
            speed: options.typed("speed")?,
            airtime: options.typed("airtime")?,
            apex: options.typed("apex")?,
            flight: flight(options)?,
        })
    })?;
    answer(&graph::aim(request.answer()?))
}

#[wasm_bindgen]
pub fn convert_speed(options: &str) -> Result<String> {
    let request = Options::read(options, |options| {
        Ok(SpeedRequest {
            quantity: options.typed("quantity")?,
            to_tick_rate: options.typed("to_tick_rate")?,
            friction: options.typed("friction")?,
            friction_rate: options.typed("friction_rate")?,
            deceleration: options.typed("deceleration")?,
            scale: scale(options)?,
        })
    })?;
    answer(&graph::speed(request.answer()?))
}

#[wasm_bindgen]
pub fn solve_point(options: &str) -> Result<String> {
    let request = Options::read(options, |options| {
        Ok(PointRequest {
            from: options.typed("from")?,
            to: options.typed("to")?,
            speed: options.typed("speed")?,
            angle: options.typed("angle")?,
            time: options.typed("time")?,
            scale: scale(options)?,
        })
    })?;
    answer(&request.answer()?)
}

fn flight(options: &mut Options) -> Result<FlightOptions> {
    Ok(FlightOptions {
        gravity: options.typed("gravity")?,
        from_height: options.typed("from_height")?,
        drag: options.typed("drag")?,
        quadratic_drag: options.typed("quadratic_drag")?,
        max_fall_speed: options.typed("max_fall_speed")?,
        engine: engine(options)?,
    })
}

fn engine(options: &mut Options) -> Result<EngineOptions> {
    Ok(EngineOptions {
        engine: options.take("engine")?,
        scale: scale(options)?,
        damping: options.typed("damping")?,
        substeps: options.typed("substeps")?,
        pixels_per_unit: options.typed("pixels_per_unit")?,
        gravity_scale: options.typed("gravity_scale")?,
    })
}

fn scale(options: &mut Options) -> Result<ScaleOptions> {
    Ok(ScaleOptions {
        tick_rate: options.typed("tick_rate")?,
        tile_size: options.typed("tile_size")?,
    })
}
