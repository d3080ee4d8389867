//! The numbers of the plain scripts, which are one ordinary game loop under named constants.
//!
//! Such a loop misses the true curve by about half a tick's rise. So the profile's gravity is kept,
//! and each launch speed is solved for the order in which the script adds gravity and moves. For a
//! profile that was written for the same order, that gives its own speed back.

mod constants;

use hangtime::engine::Engine;
use hangtime::jump::JumpTarget;
use hangtime::settings::FrictionMode;
use hangtime::{Integrator, Profile};
use hangtime_messages::{Message, Voice, msg};
use minijinja::{Value, context};
use serde::Serialize;

use self::constants::{Constants, Measure};
use super::{Export, Target};
use crate::number::short;
use crate::{Error, Result};

/// The values of the templates, with lengths in units of this many pixels.
pub(super) fn context(export: &Export, pixels_per_unit: f64, voice: Voice) -> Result<Value> {
    let (profile, game_loop) = (export.profile, Loop::of(export));
    // Canvas games count in frames, and engines in seconds.
    let seconds = if export.target == Target::Js { 1.0 / game_loop.tick_rate } else { 1.0 };
    let mut constants = Constants::new(pixels_per_unit, seconds, voice);
    add_jump(&mut constants, profile, &game_loop)?;
    let [ground, air] = add_run(&mut constants, profile, game_loop.tick_rate);
    Ok(context! {
        tick_rate => short(game_loop.tick_rate),
        moves_first => game_loop.moves_first,
        jump_height => short(profile.jump_height() / pixels_per_unit),
        body_width => short(profile.body_size().x / pixels_per_unit),
        body_height => short(profile.body_size().y / pixels_per_unit),
        tile => short(map_tile(export)),
        ground,
        air,
        ..constants.into_context()
    })
}

/// How a script steps.
struct Loop {
    tick_rate: f64,
    /// Whether a jump's first move is at its full speed, before any gravity.
    moves_first: bool,
    gravity: f64,
}

impl Loop {
    /// The profile's own order where the engine allows it, or else the one that its tutorials use.
    fn of(export: &Export) -> Self {
        let (profile, integrator) = (export.profile, export.profile.settings().integrator);
        let moves_first = match (export.target, integrator) {
            // Unity's physics moves the body after the script has run.
            (Target::Unity, _) | (_, Integrator::VelocityFirst) => false,
            (target, Integrator::Exact) => target == Target::Godot,
            _ => true,
        };
        let rate = profile.tick_rate();
        let tick_rate = if export.target == Target::Godot { rate.round() } else { rate };
        Self { tick_rate, moves_first, gravity: profile.gravity() }
    }

    /// The speed from which this loop rises exactly `height`.
    fn launch_speed(&self, height: f64) -> Result<f64> {
        let order =
            if self.moves_first { Integrator::PositionFirst } else { Integrator::VelocityFirst };
        let engine = Engine::from(order).with_tick_rate(self.tick_rate);
        let jump = JumpTarget::new().height(height).gravity(self.gravity).solve(&engine);
        jump.map(|jump| jump.speed()).map_err(|_| Error::new(msg!("scripts-no-plain-jump")))
    }

    /// The cap on the upward speed that makes a tap of one tick rise `height`.
    fn release_speed(&self, jump_speed: f64, height: f64) -> Result<f64> {
        let slowing = if self.moves_first { 0.0 } else { self.gravity / self.tick_rate };
        let rest = height - (jump_speed - slowing) / self.tick_rate;
        if rest > 1e-3 * height { self.launch_speed(rest) } else { Ok(0.0) }
    }
}

fn add_jump(constants: &mut Constants, profile: &Profile, game_loop: &Loop) -> Result<()> {
    use Measure::{Acceleration, Count, Ratio, Speed};

    let jump = &profile.settings().jump;
    let speed = game_loop.launch_speed(profile.jump_height())?;
    let tap_speed = jump.min_height.map(|height| game_loop.release_speed(speed, height));
    let release_speed = tap_speed.transpose()?.or(jump.release_speed);
    let air_height = jump.air_jump_height.filter(|_| jump.air_jumps > 0);
    let air_speed = air_height.map(|height| game_loop.launch_speed(height)).transpose()?;
    let fall_multiplier = Some(jump.fall_multiplier).filter(|&factor| factor != 1.0);
    let ticks = |seconds: f64| (seconds * game_loop.tick_rate).round();
    let coyote = Some(ticks(jump.coyote_time)).filter(|&ticks| ticks > 0.0);
    // The tick of the press itself is the first of the buffer.
    let buffer = Some(ticks(jump.buffer_time)).filter(|&ticks| ticks > 1.0);
    let air_jumps = Some(f64::from(jump.air_jumps)).filter(|&count| count > 0.0);

    constants.add("GRAVITY", Acceleration, game_loop.gravity, msg!("plain-gravity"));
    constants.add("JUMP_SPEED", Speed, speed, msg!("plain-jump-speed"));
    constants.add("FALL_MULTIPLIER", Ratio, fall_multiplier, msg!("script-fall-multiplier"));
    constants.add("MAX_FALL_SPEED", Speed, jump.max_fall_speed, msg!("plain-max-fall-speed"));
    constants.add("RELEASE_SPEED", Speed, release_speed, msg!("script-release-speed"));
    constants.add("RELEASE_SCALE", Ratio, jump.release_scale, msg!("script-release-scale"));
    constants.add("RELEASE_GRAVITY", Ratio, jump.release_gravity, msg!("script-release-gravity"));
    constants.add("COYOTE_FRAMES", Count, coyote, msg!("plain-coyote-frames"));
    constants.add("JUMP_BUFFER_FRAMES", Count, buffer, msg!("plain-buffer-frames"));
    constants.add("AIR_JUMPS", Count, air_jumps, msg!("script-air-jumps"));
    constants.add("AIR_JUMP_SPEED", Speed, air_speed, msg!("plain-air-jump-speed"));
    Ok(())
}

/// The names of the constants by which a body steers. Without one, the change is instant.
#[derive(Clone, Copy, Serialize)]
struct Grip {
    acceleration: Option<&'static str>,
    deceleration: Option<&'static str>,
    friction: Option<&'static str>,
    /// The friction, if it acts against the acceleration too.
    drag: Option<&'static str>,
}

/// Adds the constants of running, and returns the grips on the ground and in the air.
fn add_run(constants: &mut Constants, profile: &Profile, tick_rate: f64) -> [Grip; 2] {
    use Measure::{Acceleration, Ratio, Speed};

    let run = &profile.settings().run;
    let finite = |rate: Option<f64>| rate.filter(|rate| rate.is_finite());
    let per_tick = |kept: f64| kept.powf(run.friction_rate / tick_rate);
    let friction = run.friction.filter(|_| profile.deceleration().is_none());
    let air_friction =
        run.air_friction.or(run.friction).filter(|_| profile.air_deceleration().is_none());

    constants.add("RUN_SPEED", Speed, profile.run_speed(), msg!("script-run-speed"));
    // The air shares the ground's constant where their values are the same.
    let mut pair = |names: [_; 2], measure, values: [Option<f64>; 2], words: [Message; 2]| {
        let [ground_words, air_words] = words;
        let ground = constants.add(names[0], measure, values[0], ground_words);
        if values[0] == values[1] {
            return [ground; 2];
        }
        [ground, constants.add(names[1], measure, values[1], air_words)]
    };
    let acceleration = pair(
        ["ACCELERATION", "AIR_ACCELERATION"],
        Acceleration,
        [Some(profile.acceleration()), Some(profile.air_acceleration())].map(finite),
        [msg!("plain-acceleration"), msg!("plain-air-acceleration")],
    );
    let deceleration = pair(
        ["DECELERATION", "AIR_DECELERATION"],
        Acceleration,
        [profile.deceleration(), profile.air_deceleration()].map(finite),
        [msg!("plain-deceleration"), msg!("plain-air-deceleration")],
    );
    let friction = pair(
        ["FRICTION", "AIR_FRICTION"],
        Ratio,
        [friction.map(per_tick), air_friction.map(per_tick)],
        [msg!("plain-friction"), msg!("plain-air-friction")],
    );
    if friction.iter().any(Option::is_some) {
        let stop_speed = run.stop_speed.unwrap_or(profile.run_speed() / 1000.0);
        constants.add("STOP_SPEED", Speed, stop_speed, msg!("script-stop-speed"));
    }
    [0, 1].map(|index| Grip {
        acceleration: acceleration[index],
        deceleration: deceleration[index],
        friction: friction[index],
        drag: friction[index].filter(|_| run.friction_mode == FrictionMode::Always),
    })
}

/// The tile of the canvas game's map, whose steps are two tiles high: the user's own, doubled or
/// halved until the jump clears those steps and stays in view, and the body is at most two tiles.
fn map_tile(export: &Export) -> f64 {
    let (tile, body) = (export.tile_size.y, export.profile.body_size());
    let doublings = |size: f64| (size / tile).log2();
    let for_jump = doublings(export.profile.jump_height() / 2.25).floor();
    let for_body = doublings(body.x.max(body.y) / 2.0).ceil();
    tile * for_jump.max(for_body).exp2()
}
