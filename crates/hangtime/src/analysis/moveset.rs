//! What a profile can do: the one description that the checker's search and its proofs both read.

use crate::character::body_at_origin;
use crate::math::max;
use crate::settings::{
    BodySettings, ClimbSettings, CrouchSettings, DashSettings, GroundSettings, JumpSettings,
    RunSettings, WallSettings,
};
use crate::world::lattice::{Bounds, Units};
use crate::{Profile, Settings};

/// The moves of a profile. Plain numbers are in pixels and seconds, and [`Units`] are on the lattice.
///
/// It is built by naming every setting, with no `..`, so a new setting does not compile until it
/// has an answer here: a field that the checker reads, or a `_` with the reason why it needs none.
#[derive(Clone, Copy, Debug)]
pub struct Moveset {
    /// The length of a tick.
    pub tick_seconds: f64,
    /// The standing body, with the middle of its feet at the origin.
    pub body: Bounds,
    /// The body's least height, which is less than its standing height if it can crouch.
    pub low_height: Units,
    /// Running, on the ground and in the air.
    pub run: Run,
    /// Jumping and falling.
    pub jump: Jump,
    /// Slopes and steps.
    pub walk: Walk,
    /// The fastest fall while pushing against a wall, if there are wall slides.
    pub wall_slide_speed: Option<f64>,
    /// The wall jump, if there is one.
    pub wall_jump: Option<WallJump>,
    /// The dash, if there is one.
    pub dash: Option<Dash>,
    /// The speed on a ladder, if the body climbs.
    pub climb_speed: Option<f64>,
    /// Crouching, if the body can.
    pub crouch: Option<Crouch>,
}

/// Sideways motion under the player's steering.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// The top speed.
    pub speed: f64,
    /// The time from rest to top speed on the ground.
    pub time_to_speed: f64,
    /// The same in the air.
    pub air_time_to_speed: f64,
    /// A body that is let go in the air coasts as far as it would go in this time at its speed.
    pub air_coast_time: f64,
}

/// Vertical motion. [`Air`](super::Air) steps it exactly; these figures are for estimates.
#[derive(Clone, Copy, Debug)]
pub struct Jump {
    /// How far the feet rise in a full jump.
    pub height: f64,
    /// The upward speed at take-off.
    pub speed: f64,
    /// Gravity while rising.
    pub gravity: f64,
    /// Gravity while falling.
    pub fall_gravity: f64,
    /// The fastest fall, which may be infinite.
    pub max_fall_speed: f64,
    /// How long the take-off speed is kept while the button is held.
    pub hold_time: f64,
    /// Below this vertical speed gravity is multiplied by `hang_gravity`.
    pub hang_speed: f64,
    /// The share of gravity that acts during the hang.
    pub hang_gravity: f64,
    /// Whether letting go of the button early makes a lower jump.
    pub is_variable: bool,
    /// How long after leaving a ledge a jump still works, as stated.
    pub coyote_time: f64,
    /// The same in whole ticks.
    pub coyote_ticks: u16,
    /// Jumps that can be made in the air before landing.
    pub air_jumps: u8,
    /// The height of one of those, from rest.
    pub air_jump_height: f64,
    /// How far a rising body is nudged round a corner.
    pub corner_correction: Units,
    /// The share of a platform's or a conveyor's speed that the body keeps on leaving it.
    pub platform_inheritance: f64,
    /// The share of the upward speed from running up a slope that is added to a jump.
    pub slope_inheritance: f64,
}

/// What a body on the ground can follow.
#[derive(Clone, Copy, Debug)]
pub struct Walk {
    /// The steepest slope that can be walked, in degrees.
    pub max_slope: f64,
    /// The same as a rise over a run, with the controller's allowance for rounding.
    pub max_gradient: f64,
    /// The highest step that is walked up.
    pub step_up: Units,
    /// The deepest step that is walked down.
    pub step_down: Units,
}

/// A jump off a wall.
#[derive(Clone, Copy, Debug)]
pub struct WallJump {
    /// The speed away from the wall.
    pub push_speed: f64,
    /// The ticks for which steering is ignored, that of the jump included.
    pub lock_ticks: u16,
}

/// A sideways burst that ignores gravity.
#[derive(Clone, Copy, Debug)]
pub struct Dash {
    /// Its speed.
    pub speed: f64,
    /// How long it lasts, as stated.
    pub time: f64,
    /// The same in whole ticks.
    pub ticks: u16,
    /// The ticks between the end of one dash and the start of the next.
    pub cooldown_ticks: u16,
    /// Dashes that can be started in the air before landing.
    pub air_dashes: u8,
}

/// Crouching, which begins on the ground and lasts until there is room to stand.
#[derive(Clone, Copy, Debug)]
pub struct Crouch {
    /// The height of the crouching body, as stated.
    pub height: f64,
    /// Its top speed.
    pub speed: f64,
}

impl Moveset {
    /// The moves of this profile.
    pub fn of(profile: &Profile) -> Self {
        let Settings {
            tick_rate,
            // `Air` steps under the integrator, and none of them outruns the top speed.
            integrator: _,
            body: BodySettings { width: _, height: _ },
            jump,
            run,
            ground,
            wall,
            dash,
            climb: ClimbSettings { speed: climb_speed },
            crouch,
        } = *profile.settings();
        let body = body_at_origin(profile);
        Self {
            tick_seconds: 1.0 / tick_rate,
            body,
            low_height: profile.crouch_height.map_or(-body.top, |height| height.min(-body.top)),
            run: Run::of(profile, run),
            jump: Jump::of(profile, jump),
            walk: Walk::of(profile, ground),
            wall_slide_speed: wall.slide_speed,
            wall_jump: WallJump::of(profile, wall),
            dash: Dash::of(profile, dash),
            climb_speed,
            crouch: Crouch::of(profile, crouch),
        }
    }

    /// The fastest that the motor moves sideways outside a dash, before what the ground adds.
    /// Proofs rest on this, so every move that can be faster than a run must be counted.
    pub fn top_side_speed(&self) -> f64 {
        let others =
            [self.crouch.map(|crouch| crouch.speed), self.wall_jump.map(|jump| jump.push_speed)];
        others.into_iter().flatten().fold(self.run.speed, max)
    }

    /// Whether the body slides down walls or jumps from them.
    pub fn uses_walls(&self) -> bool {
        self.wall_jump.is_some() || self.wall_slide_speed.is_some()
    }
}

impl Run {
    fn of(profile: &Profile, settings: RunSettings) -> Self {
        let RunSettings {
            // Read from the profile, which has checked that it is there.
            speed: _,
            time_to_speed,
            time_to_stop,
            air_time_to_speed,
            air_time_to_stop,
            friction,
            air_friction,
            friction_rate,
            // These only ever slow the body, and proofs allow any speed up to the top one.
            friction_mode: _,
            stop_speed: _,
        } = settings;
        Self {
            speed: profile.run.speed,
            time_to_speed,
            air_time_to_speed: air_time_to_speed.unwrap_or(time_to_speed),
            air_coast_time: match (air_time_to_stop, air_friction.or(friction)) {
                (Some(time), _) => time / 2.0,
                (None, Some(kept)) => 1.0 / ((1.0 - kept) * friction_rate),
                (None, None) => time_to_stop / 2.0,
            },
        }
    }
}

impl Jump {
    fn of(profile: &Profile, settings: JumpSettings) -> Self {
        let JumpSettings {
            // These are solved into the profile's height, speed and gravity.
            height: _,
            airtime: _,
            time_to_apex: _,
            speed: _,
            gravity: _,
            distance: _,
            fall_multiplier,
            max_fall_speed,
            min_height,
            release_speed,
            release_scale,
            release_gravity,
            hold_time,
            coyote_time,
            // A buffered press does nothing that a press on the right tick could not.
            buffer_time: _,
            air_jumps,
            air_jump_height,
            // `Air::air_jump` applies it.
            air_jump_mode: _,
            // Read from the profile, which has it on the lattice.
            corner_correction: _,
            hang_speed,
            hang_gravity,
            platform_inheritance,
            slope_inheritance,
        } = settings;
        let releases = [min_height, release_speed, release_scale, release_gravity];
        Self {
            height: profile.jump.height,
            speed: profile.jump.speed,
            gravity: profile.flight.gravity,
            fall_gravity: profile.flight.gravity * fall_multiplier,
            max_fall_speed: max_fall_speed.unwrap_or(f64::INFINITY),
            hold_time,
            hang_speed,
            hang_gravity,
            is_variable: releases.iter().any(Option::is_some) || hold_time > 0.0,
            coyote_time,
            coyote_ticks: profile.jump.coyote_ticks,
            air_jumps,
            air_jump_height: air_jump_height.unwrap_or(profile.jump.height),
            corner_correction: profile.corner_correction,
            platform_inheritance,
            slope_inheritance,
        }
    }
}

impl Walk {
    fn of(profile: &Profile, settings: GroundSettings) -> Self {
        // The steps are read from the profile, which has them on the lattice.
        let GroundSettings { max_slope, step_up: _, step_down: _ } = settings;
        Self {
            max_slope,
            max_gradient: profile.max_gradient,
            step_up: profile.step_up,
            step_down: profile.step_down,
        }
    }
}

impl WallJump {
    fn of(profile: &Profile, settings: WallSettings) -> Option<Self> {
        // The slide is `Moveset::wall_slide_speed`. The profile has the push and the lock resolved.
        let WallSettings { slide_speed: _, jump_height, push_speed: _, lock_time: _ } = settings;
        let rules = &profile.wall;
        jump_height.map(|_| Self { push_speed: rules.push_speed, lock_ticks: rules.lock_ticks })
    }
}

impl Dash {
    fn of(profile: &Profile, settings: DashSettings) -> Option<Self> {
        // The profile has the cooldown in ticks.
        let DashSettings { speed, time, cooldown: _, air_dashes } = settings;
        let (speed, rules) = speed.zip(profile.dash)?;
        let (ticks, cooldown_ticks) = (rules.ticks, rules.cooldown_ticks);
        Some(Self { speed, time, ticks, cooldown_ticks, air_dashes })
    }
}

impl Crouch {
    fn of(profile: &Profile, settings: CrouchSettings) -> Option<Self> {
        // The profile has the speed with its default.
        let CrouchSettings { height, speed: _ } = settings;
        height.map(|height| Self { height, speed: profile.run.crouch_speed })
    }
}
