//! What a profile can do: the one description that the checker's search and its proofs both read.

use crate::character::body_at_origin;
use crate::math::{max, min};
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
    /// The thickest solid floor that a ladder leads through, or 0.
    pub hatch_thickness: Units,
    /// Crouching, if the body can.
    pub crouch: Option<Crouch>,
}

/// Sideways motion under the player's steering.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// The top speed.
    pub speed: f64,
    /// The same in the air.
    pub air_speed: f64,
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
    /// The same at top speed.
    pub running_height: f64,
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
    /// Whether pressing and letting go again slows a jump again, which [`Air`](super::Air) does not do.
    pub cuts_on_every_release: bool,
    /// Whether a button that is held through a landing jumps again.
    pub repeats_when_held: bool,
    /// The ticks between a press and its jump.
    pub delay_ticks: u16,
    /// How long after leaving a ledge a jump still works, as stated.
    pub coyote_time: f64,
    /// The same in whole ticks.
    pub coyote_ticks: u16,
    /// Jumps that can be made in the air before landing.
    pub air_jumps: u8,
    /// The height of one of those, from rest.
    pub air_jump_height: f64,
    /// What one of those multiplies the sideways speed by, up to that many times the top speed.
    pub air_jump_boost: f64,
    /// What holding the button multiplies a spring's height by.
    pub spring_boost: f64,
    /// How far a rising body is nudged round a corner.
    pub corner_correction: Units,
    /// How far a body that has stopped rising is lifted onto a ledge.
    pub ledge_snap: Units,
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
    /// The ticks after leaving a wall for which the jump still works.
    pub coyote_ticks: u16,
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
    /// The sideways speed of a jump out of a dash, if that keeps any of the dash's.
    pub jump_speed: Option<f64>,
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
            // The profile has the thickness on the lattice.
            climb: ClimbSettings { speed: climb_speed, through_floor: _ },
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
            hatch_thickness: profile.hatch_thickness,
            crouch: Crouch::of(profile, crouch),
        }
    }

    /// The fastest that the motor moves sideways outside a dash, before what the ground adds.
    /// Proofs rest on this, so every move that can be faster than a run must be counted.
    pub fn top_side_speed(&self) -> f64 {
        let others =
            [self.crouch.map(|crouch| crouch.speed), self.wall_jump.map(|jump| jump.push_speed)];
        others.into_iter().flatten().fold(self.top_jump_speed(), max)
    }

    /// The fastest that a jump from the ground goes sideways, air jumps included.
    pub fn top_jump_speed(&self) -> f64 {
        let others = [
            Some(self.run.air_speed),
            (self.jump.air_jumps > 0).then_some(self.run.air_speed * self.jump.air_jump_boost),
            self.dash.and_then(|dash| dash.jump_speed),
        ];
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
            // Read from the profile, which has checked and resolved them.
            speed: _,
            air_speed: _,
            acceleration,
            deceleration,
            air_acceleration,
            air_deceleration,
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
            turn_acceleration: _,
            air_turn_acceleration: _,
        } = settings;
        let (speed, air_speed) = (profile.run_speed(), profile.air_speed());
        // A rate of 0 counts as the longest time that can be stated.
        let time = |speed: f64, rate: f64| min(speed / rate, 60.0);
        let in_air = |rate: Option<f64>| rate.map(|rate| time(air_speed, rate));
        let air_time_to_speed = air_time_to_speed.or(in_air(air_acceleration.or(acceleration)));
        let air_time_to_stop = air_time_to_stop.or(in_air(air_deceleration));
        Self {
            speed,
            air_speed,
            time_to_speed: acceleration.map_or(time_to_speed, |rate| time(speed, rate)),
            air_time_to_speed: air_time_to_speed.unwrap_or(time_to_speed),
            air_coast_time: match (air_time_to_stop, air_friction.or(friction)) {
                (Some(time), _) => time / 2.0,
                (None, Some(kept)) => 1.0 / ((1.0 - kept) * friction_rate),
                (None, None) => in_air(deceleration).unwrap_or(time_to_stop) / 2.0,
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
            running_height,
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
            air_jump_boost,
            spring_boost,
            // Read from the profile, which has them on the lattice, in ticks or as flags.
            corner_correction: _,
            ledge_snap: _,
            delay: _,
            trigger: _,
            release_mode: _,
            hang_speed,
            hang_gravity,
            platform_inheritance,
            slope_inheritance,
        } = settings;
        let releases = [min_height, release_speed, release_scale, release_gravity];
        Self {
            height: profile.jump.height,
            running_height: running_height.unwrap_or(profile.jump.height),
            speed: profile.jump.speed,
            gravity: profile.flight.gravity,
            fall_gravity: profile.flight.gravity * fall_multiplier,
            max_fall_speed: max_fall_speed.unwrap_or(f64::INFINITY),
            hold_time,
            hang_speed,
            hang_gravity,
            is_variable: releases.iter().any(Option::is_some) || hold_time > 0.0,
            cuts_on_every_release: profile.jump.cuts_on_every_release,
            repeats_when_held: profile.jump.repeats_when_held,
            delay_ticks: profile.jump.delay_ticks,
            coyote_time,
            coyote_ticks: profile.jump.coyote_ticks,
            air_jumps,
            air_jump_height: air_jump_height.unwrap_or(profile.jump.height),
            air_jump_boost,
            spring_boost,
            corner_correction: profile.corner_correction,
            ledge_snap: profile.ledge_snap,
            platform_inheritance,
            slope_inheritance,
        }
    }
}

impl Walk {
    fn of(profile: &Profile, settings: GroundSettings) -> Self {
        // The steps are read from the profile, which has them on the lattice. A slope only ever slows
        // the body, and proofs allow any speed up to the top one.
        let GroundSettings { max_slope, slope_speed: _, step_up: _, step_down: _ } = settings;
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
        // The slide is `Moveset::wall_slide_speed`. The profile has the rest resolved.
        let WallSettings {
            slide_speed: _,
            jump_height,
            push_speed: _,
            lock_time: _,
            coyote_time: _,
        } = settings;
        let rules = &profile.wall;
        jump_height.map(|_| Self {
            push_speed: rules.push_speed,
            lock_ticks: rules.lock_ticks,
            coyote_ticks: rules.coyote_ticks,
        })
    }
}

impl Dash {
    fn of(profile: &Profile, settings: DashSettings) -> Option<Self> {
        // The profile has the cooldown in ticks, and the carry as a speed.
        let DashSettings { speed, time, cooldown: _, air_dashes, jump_carry: _ } = settings;
        let (speed, rules) = speed.zip(profile.dash)?;
        let (ticks, cooldown_ticks) = (rules.ticks, rules.cooldown_ticks);
        Some(Self { speed, time, ticks, cooldown_ticks, air_dashes, jump_speed: rules.jump_speed })
    }
}

impl Crouch {
    fn of(profile: &Profile, settings: CrouchSettings) -> Option<Self> {
        // The profile has the speed with its default.
        let CrouchSettings { height, speed: _ } = settings;
        height.map(|height| Self { height, speed: profile.run.crouch_speed })
    }
}
