//! The numbers and the rules of the full scripts, which state a profile in a designer's terms.

use hangtime::settings::{AirJumpMode, FrictionMode};
use hangtime::{Integrator, Key, Profile, Settings};
use minijinja::{Value, context};

use crate::number::significant;

/// Stands for the time that a change of speed takes when the acceleration is zero.
const NEVER: f64 = 1e9;

/// The values of the templates, with lengths in units of this many pixels.
pub(super) fn context(profile: &Profile, pixels_per_unit: f64) -> Value {
    let settings = profile.settings();
    let lengths = lengths(profile).map(|(name, pixels)| (name, pixels / pixels_per_unit));
    let numbers = lengths.into_iter().chain(running(profile)).chain(times_and_ratios(profile));
    let numbers = numbers.chain([("pixels_per_unit", pixels_per_unit)]);
    let integrator = match Key::named("integrator").and_then(|key| key.get(settings)) {
        Some(hangtime::Value::Choice(name)) => name,
        _ => "",
    };
    context! {
        integrator,
        uses => Value::from_iter(rules(settings)),
        ..Value::from_iter(numbers.map(|(name, number)| (name, significant(number, 9))))
    }
}

fn lengths(profile: &Profile) -> [(&'static str, f64); 10] {
    let Settings { jump, run, .. } = profile.settings();
    [
        ("body_width", profile.body_size().x),
        ("body_height", profile.body_size().y),
        ("run_speed", profile.run_speed()),
        ("stop_speed", run.stop_speed.unwrap_or(profile.run_speed() / 1000.0)),
        ("jump_height", profile.jump_height()),
        ("air_jump_height", jump.air_jump_height.unwrap_or(profile.jump_height())),
        ("max_fall_speed", jump.max_fall_speed.unwrap_or(0.0)),
        ("min_height", jump.min_height.unwrap_or(0.0)),
        ("release_speed", jump.release_speed.unwrap_or(0.0)),
        ("hang_speed", jump.hang_speed),
    ]
}

/// Accelerations as times, however they were stated, and frictions for 60 Hz.
fn running(profile: &Profile) -> [(&'static str, f64); 6] {
    let run = &profile.settings().run;
    let time = |acceleration: f64| (profile.run_speed() / acceleration).min(NEVER);
    // A friction of 1 compiles to a deceleration of zero, and is still written as a friction.
    let air_friction = match (run.air_time_to_stop, run.air_deceleration) {
        (None, None) => run.air_friction.or(run.friction),
        _ => None,
    };
    let stop = |friction: Option<f64>, deceleration: Option<f64>| {
        deceleration.filter(|_| friction.is_none()).map_or(0.0, time)
    };
    let at_60_hz = |kept: Option<f64>| kept.map_or(0.0, |kept| kept.powf(run.friction_rate / 60.0));
    [
        ("time_to_speed", time(profile.acceleration())),
        ("time_to_stop", stop(run.friction, profile.deceleration())),
        ("air_time_to_speed", time(profile.air_acceleration())),
        ("air_time_to_stop", stop(air_friction, profile.air_deceleration())),
        ("friction", at_60_hz(run.friction)),
        ("air_friction", at_60_hz(air_friction)),
    ]
}

fn times_and_ratios(profile: &Profile) -> [(&'static str, f64); 11] {
    let Settings { jump, tick_rate, .. } = *profile.settings();
    let in_whole_ticks = |seconds: f64| (seconds * tick_rate).round() / tick_rate;
    [
        ("tick_rate", tick_rate),
        ("timestep", 1.0 / tick_rate),
        // Of the plain parabola, so that a script gets this very gravity back from it.
        ("time_to_apex", (2.0 * profile.jump_height() / profile.gravity()).sqrt()),
        ("fall_multiplier", jump.fall_multiplier),
        ("release_scale", jump.release_scale.unwrap_or(1.0)),
        ("release_gravity", jump.release_gravity.unwrap_or(1.0)),
        ("hold_time", jump.hold_time),
        ("hang_gravity", jump.hang_gravity),
        ("coyote_time", in_whole_ticks(jump.coyote_time)),
        ("buffer_time", in_whole_ticks(jump.buffer_time)),
        ("air_jumps", jump.air_jumps.into()),
    ]
}

/// A script holds the code for the rules that its profile uses, and no other.
fn rules(settings: &Settings) -> [(&'static str, bool); 15] {
    let Settings { jump, run, integrator, .. } = *settings;
    let hang = jump.hang_speed > 0.0 && integrator == Integrator::Exact;
    let friction = run.friction.is_some() || run.air_friction.is_some();
    let gravity_first = integrator == Integrator::GodotTemplate;
    [
        ("exact", integrator == Integrator::Exact),
        ("velocity_first", integrator == Integrator::VelocityFirst),
        ("position_first", integrator == Integrator::PositionFirst),
        ("gravity_first", gravity_first),
        ("run_speed_first", integrator == Integrator::VelocityFirst || gravity_first),
        ("friction", friction),
        ("always", friction && run.friction_mode == FrictionMode::Always),
        ("min_height", jump.min_height.is_some()),
        ("release_speed", jump.release_speed.is_some()),
        ("release_scale", jump.release_scale.is_some()),
        ("release_gravity", jump.release_gravity.is_some()),
        ("hang", hang),
        ("hold", jump.hold_time > 0.0),
        ("hang_or_hold", hang || jump.hold_time > 0.0),
        ("adds", jump.air_jump_mode == AirJumpMode::Add),
    ]
}
