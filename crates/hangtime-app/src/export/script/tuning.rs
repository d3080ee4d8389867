//! A profile as the scripts state it, and the features that they leave out.

use hangtime::settings::{AirJumpMode, FrictionMode};
use hangtime::{Integrator, Key, Profile, Settings, Value};
use minijinja::context;

use crate::number::significant;

/// What the engine's own collision would have to do, by the start of its keys' names.
const LEFT_OUT: &[(&str, &str)] = &[
    ("jump.corner_correction", "corner correction"),
    ("jump.platform_inheritance", "platform inheritance"),
    ("jump.slope_inheritance", "slope inheritance"),
    ("ground.max_slope", "the slope limit"),
    ("ground.step_", "steps"),
    ("wall.slide_", "wall slides"),
    ("wall.jump_", "wall jumps"),
    ("dash.speed", "the dash"),
    ("climb.speed", "climbing"),
    ("crouch.height", "crouching"),
];

/// The features that this profile has and the scripts lack.
pub(super) fn left_out(settings: &Settings) -> Vec<&'static str> {
    let is_set = |key: &Key| key.get(settings) != key.get(&Settings::new());
    let is_on = |start| Key::all().any(|key| key.name().starts_with(start) && is_set(key));
    let features = LEFT_OUT.iter().filter(|(start, _)| is_on(start)).map(|&(_, feature)| feature);
    // With whole ticks of hang, no formula gives the speed that reaches a height.
    let loses_hang = settings.jump.hang_speed > 0.0 && settings.integrator != Integrator::Exact;
    features.chain(loses_hang.then_some("the apex hang")).collect()
}

/// The values and flags of the templates, with lengths in units of this many pixels.
pub(super) fn context(profile: &Profile, pixels_per_unit: f64) -> minijinja::Value {
    let settings = profile.settings();
    let lengths = lengths(profile).map(|(name, pixels)| (name, pixels / pixels_per_unit));
    let numbers = lengths.into_iter().chain(times_and_ratios(profile));
    let numbers = numbers.chain([("pixels_per_unit", pixels_per_unit)]);
    let numbers = numbers.map(|(name, number)| (name, significant(number, 9)));
    let integrator = match Key::named("integrator").and_then(|key| key.get(settings)) {
        Some(Value::Choice(name)) => name,
        _ => "",
    };
    context! {
        integrator,
        left_out => left_out(settings).join(", "),
        uses => minijinja::Value::from_iter(flags(settings)),
        ..minijinja::Value::from_iter(numbers)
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

fn times_and_ratios(profile: &Profile) -> [(&'static str, f64); 17] {
    let Settings { jump, run, tick_rate, .. } = *profile.settings();
    let in_whole_ticks = |seconds: f64| (seconds * tick_rate).round() / tick_rate;
    let at_60_hz = |kept: Option<f64>| kept.map_or(0.0, |kept| kept.powf(run.friction_rate / 60.0));
    let stops_as_on_ground = run.air_friction.is_none() && run.air_time_to_stop.is_none();
    let (air_time_to_stop, air_friction) = match stops_as_on_ground {
        true => (run.time_to_stop, run.friction),
        false => (run.air_time_to_stop.unwrap_or(0.0), run.air_friction),
    };
    [
        ("tick_rate", tick_rate),
        ("timestep", 1.0 / tick_rate),
        ("time_to_speed", run.time_to_speed),
        ("time_to_stop", run.time_to_stop),
        ("air_time_to_speed", run.air_time_to_speed.unwrap_or(run.time_to_speed)),
        ("air_time_to_stop", air_time_to_stop),
        ("friction", at_60_hz(run.friction)),
        ("air_friction", at_60_hz(air_friction)),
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
fn flags(settings: &Settings) -> [(&'static str, bool); 13] {
    let Settings { jump, run, integrator, .. } = *settings;
    let hang = jump.hang_speed > 0.0 && integrator == Integrator::Exact;
    let friction = run.friction.is_some() || run.air_friction.is_some();
    [
        ("exact", integrator == Integrator::Exact),
        ("velocity_first", integrator == Integrator::VelocityFirst),
        ("position_first", integrator == Integrator::PositionFirst),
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
