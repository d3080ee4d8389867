//! What a profile has and a script lacks.
//!
//! The lists here name the keys that the scripts follow. Any other key that is set is reported, so
//! a new setting is never dropped in silence.

use hangtime::{Integrator, Key, Settings};
use hangtime_messages::{Message, msg};

use super::Style;

const IN_EVERY_SCRIPT: &[&str] = &[
    "tick_rate",
    "integrator",
    "body.width",
    "body.height",
    "jump.height",
    "jump.airtime",
    "jump.time_to_apex",
    "jump.speed",
    "jump.gravity",
    "jump.distance",
    "jump.fall_multiplier",
    "jump.max_fall_speed",
    "jump.min_height",
    "jump.release_speed",
    "jump.release_scale",
    "jump.release_gravity",
    "jump.coyote_time",
    "jump.buffer_time",
    "jump.air_jumps",
    "jump.air_jump_height",
    "run.speed",
    "run.time_to_speed",
    "run.time_to_stop",
    "run.acceleration",
    "run.deceleration",
    "run.air_time_to_speed",
    "run.air_time_to_stop",
    "run.air_acceleration",
    "run.air_deceleration",
    "run.friction",
    "run.air_friction",
    "run.friction_rate",
    "run.friction_mode",
    "run.stop_speed",
];

/// Keys that only tune a feature, each with the key that turns that feature on and speaks for it.
pub(super) const DETAILS: &[(&str, &str)] = &[
    ("jump.hang_gravity", "jump.hang_speed"),
    ("wall.push_speed", "wall.jump_height"),
    ("wall.lock_time", "wall.jump_height"),
    ("wall.coyote_time", "wall.jump_height"),
    ("dash.time", "dash.speed"),
    ("dash.cooldown", "dash.speed"),
    ("dash.air_dashes", "dash.speed"),
    ("dash.jump_carry", "dash.speed"),
    ("climb.through_floor", "climb.speed"),
    ("crouch.speed", "crouch.height"),
];

/// The features that these settings turn on and scripts of this style lack.
pub(super) fn left_out(settings: &Settings, style: Style) -> Vec<Message> {
    let defaults = Settings::new();
    let is_detail = |name| DETAILS.iter().any(|&(detail, _)| detail == name);
    let mut features: Vec<Message> = Key::all()
        .filter(|key| key.get(settings) != key.get(&defaults))
        .map(Key::name)
        .filter(|name| !is_followed(name, settings, style) && !is_detail(*name))
        .map(feature)
        .collect();
    features.dedup();
    features
}

fn is_followed(name: &str, settings: &Settings, style: Style) -> bool {
    match name {
        "jump.hold_time" | "jump.air_jump_mode" => style == Style::Full,
        // With whole ticks of hang, no formula gives the speed that reaches a height.
        "jump.hang_speed" => style == Style::Full && settings.integrator == Integrator::Exact,
        _ => IN_EVERY_SCRIPT.contains(&name),
    }
}

/// What users call the feature that a key turns on, or else the key's own name.
fn feature(name: &str) -> Message {
    match name {
        "jump.hold_time" => msg!("feature-hold"),
        "jump.corner_correction" => msg!("feature-corner-correction"),
        "jump.hang_speed" => msg!("feature-hang"),
        "jump.platform_inheritance" => msg!("feature-platform-inheritance"),
        "jump.slope_inheritance" => msg!("feature-slope-inheritance"),
        "ground.max_slope" => msg!("feature-slope-limit"),
        "ground.step_up" | "ground.step_down" => msg!("feature-steps"),
        "wall.slide_speed" => msg!("feature-wall-slides"),
        "wall.jump_height" => msg!("feature-wall-jumps"),
        "dash.speed" => msg!("feature-dash"),
        "climb.speed" => msg!("feature-climbing"),
        "crouch.height" => msg!("feature-crouching"),
        _ => Message::verbatim(name),
    }
}
