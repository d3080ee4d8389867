//! Input and contacts in, motion out. Nothing here knows any geometry.
//!
//! `plan.rs` has the order of a tick, and each ability has a file.

mod climb;
mod commands;
mod contacts;
mod crouch;
mod dash;
mod events;
pub(crate) mod flight;
mod footing;
mod input;
mod jump;
mod plan;
mod resolve;
mod run;
mod save;
mod slope;
mod spring;
mod touches;
mod wall;

pub use commands::Commands;
pub use contacts::{Contacts, Ground, Side};
pub(crate) use dash::DashRules;
pub use events::{Event, Events};
pub(crate) use flight::{FlightRules, Release};
pub use input::Input;
pub(crate) use jump::{JumpRules, RUNNING_STEPS};
pub(crate) use plan::Intent;
pub use plan::Plan;
pub(crate) use run::{Brake, Grip, RunRules};
pub(crate) use wall::WallRules;

use crate::Profile;
use crate::analysis::Allowances;
use flight::Flight;
use footing::Footing;
use plan::Tick;
use touches::{Touch, Touches};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stance {
    Airborne,
    Grounded,
    Climbing,
}

/// What a body is doing, for choosing an animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Activity {
    /// On the ground, at rest.
    Standing,
    /// On the ground, moving.
    Running,
    /// On the ground, crouched.
    Crouching,
    /// In the air, moving up.
    Rising,
    /// In the air, not moving up.
    Falling,
    /// Sliding down a wall.
    WallSliding,
    /// On a ladder.
    Climbing,
    /// In a dash.
    Dashing,
}

/// The movement rules without a world, for use on any collision.
///
/// The motor plans a move, you make as much of it as your collision allows, and the motor
/// resolves the contacts that you report. It thinks only in "right" and "up", so gravity can
/// point anywhere. [`Character`](crate::Character) is a motor joined to our own collision.
///
/// ```
/// use hangtime::{Contacts, Input, Motor, Preset, Vec2};
///
/// let profile = Preset::Balanced.settings(Vec2::new(16.0, 16.0)).compile()?;
/// let (mut motor, mut height, mut highest) = (Motor::new(), 0.0_f64, 0.0_f64);
/// for tick in 0..60 {
///     let plan = motor.plan(&profile, Input::NONE.with(Input::JUMP, tick > 0));
///     // The whole of this game's collision: a floor at height 0.
///     height = (height + plan.rise() - plan.fall()).max(0.0);
///     motor.resolve(&profile, &plan, &Contacts::new(height == 0.0, false, None));
///     highest = highest.max(height);
/// }
/// assert!((highest - 56.0).abs() < 1e-9);
/// # Ok::<(), hangtime::ProfileError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Motor {
    side_speed: f64,
    flight: Flight,
    footing: Footing,
    stance: Stance,
    facing: Side,
    wall: Option<Side>,
    /// The side of the wall that `wall_coyote_ticks` is for.
    last_wall: Side,
    touches: Touches,

    // The ticks left on each timer.
    coyote_ticks: u16,
    buffer_ticks: u16,
    dash_ticks: u16,
    cooldown_ticks: u16,
    lock_ticks: u16,
    wall_coyote_ticks: u16,
    air_jumps_used: u8,
    air_dashes_used: u8,

    held_jump: bool,
    held_dash: bool,
    is_crouching: bool,
    is_sliding: bool,
    /// In a jump out of a dash, which steering on does not slow.
    keeps_dash_speed: bool,
}

impl Motor {
    /// At rest in the air, facing right.
    pub const fn new() -> Self {
        Self {
            side_speed: 0.0,
            flight: Flight::REST,
            footing: Footing::NONE,
            stance: Stance::Airborne,
            facing: Side::Right,
            wall: None,
            last_wall: Side::Right,
            touches: Touches::NONE,
            coyote_ticks: 0,
            buffer_ticks: 0,
            dash_ticks: 0,
            cooldown_ticks: 0,
            lock_ticks: 0,
            wall_coyote_ticks: 0,
            air_jumps_used: 0,
            air_dashes_used: 0,
            held_jump: false,
            held_dash: false,
            is_crouching: false,
            is_sliding: false,
            keeps_dash_speed: false,
        }
    }

    /// Plans one tick. Nothing changes until the plan is resolved.
    #[inline]
    pub fn plan(&self, profile: &Profile, input: Input) -> Plan {
        let mut motor = *self;
        Plan { intent: motor.begin_tick(profile, input, None), motor }
    }

    /// Plans one tick, with the game's own commands.
    pub fn plan_with(&self, profile: &Profile, input: Input, commands: &Commands) -> Plan {
        let mut motor = *self;
        Plan { intent: motor.begin_tick(profile, input, Some(commands)), motor }
    }

    /// Plans one tick in place, which spares two copies. [`touch`](Self::touch) must follow.
    #[inline(always)]
    pub(crate) fn begin_tick(
        &mut self,
        profile: &Profile,
        input: Input,
        commands: Option<&Commands>,
    ) -> Intent {
        Tick::new(self, profile, input).plan(commands)
    }

    /// Finishes the tick that `plan` began, given what the body touches after its move.
    #[inline]
    pub fn resolve(&mut self, profile: &Profile, plan: &Plan, contacts: &Contacts) -> Events {
        let mut events = plan.intent.events;
        *self = plan.motor;
        self.touch(profile, contacts, &mut events);
        events
    }

    /// The speed to the right, in px/s. On the ground it is relative to what the body stands on.
    #[inline]
    pub fn side_speed(&self) -> f64 {
        self.side_speed + if self.is_grounded() { 0.0 } else { f64::from(self.footing.drift) }
    }

    /// The upward speed, in px/s. It is 0 on the ground, slopes and lifts included.
    #[inline]
    pub fn up_speed(&self) -> f64 {
        self.flight.speed
    }

    /// Whether the feet are on walkable ground.
    #[inline]
    pub fn is_grounded(&self) -> bool {
        self.stance == Stance::Grounded
    }

    /// Whether a ceiling stopped the last move.
    pub fn is_at_ceiling(&self) -> bool {
        self.touches.has(Touch::Ceiling)
    }

    /// The side on which the body has run into a wall and still touches it.
    #[inline]
    pub fn wall(&self) -> Option<Side> {
        self.wall
    }

    /// The way that the body last steered.
    pub fn facing(&self) -> Side {
        self.facing
    }

    /// How many air jumps have been made since the body last stood or climbed.
    pub fn air_jumps_used(&self) -> u8 {
        self.air_jumps_used
    }

    /// How many air jumps are left until the body next stands or climbs.
    pub fn air_jumps_left(&self, profile: &Profile) -> u8 {
        profile.jump.air_jumps.saturating_sub(self.air_jumps_used)
    }

    /// How many air dashes are left until the body next stands or climbs.
    pub fn air_dashes_left(&self, profile: &Profile) -> u8 {
        profile.dash.map_or(0, |dash| dash.air_dashes.saturating_sub(self.air_dashes_used))
    }

    /// How many more ticks the dash that is under way lasts.
    pub fn dash_ticks_left(&self) -> u16 {
        self.dash_ticks
    }

    /// How many more ticks a dash is refused for, after the last one ended.
    pub fn cooldown_ticks_left(&self) -> u16 {
        self.cooldown_ticks
    }

    /// On how many more ticks a jump counts as one from the ground. It is full on the ground.
    pub fn coyote_ticks_left(&self) -> u16 {
        self.coyote_ticks
    }

    /// What the body is doing.
    pub fn activity(&self) -> Activity {
        match self.stance {
            _ if self.dash_ticks > 0 => Activity::Dashing,
            Stance::Climbing => Activity::Climbing,
            Stance::Grounded if self.is_crouching => Activity::Crouching,
            Stance::Grounded if self.side_speed == 0.0 => Activity::Standing,
            Stance::Grounded => Activity::Running,
            Stance::Airborne if self.is_sliding => Activity::WallSliding,
            Stance::Airborne if self.flight.speed > 0.0 => Activity::Rising,
            Stance::Airborne => Activity::Falling,
        }
    }

    #[inline]
    pub(crate) fn is_climbing(&self) -> bool {
        self.stance == Stance::Climbing
    }

    #[inline]
    pub(crate) fn is_crouching(&self) -> bool {
        self.is_crouching
    }

    pub(crate) fn flight(&self) -> Flight {
        self.flight
    }

    pub(crate) fn allowances(&self) -> Allowances {
        let Self { coyote_ticks, wall_coyote_ticks, air_dashes_used, .. } = *self;
        let drift = if self.is_grounded() { 0.0 } else { self.footing.drift.into() };
        Allowances {
            coyote_ticks,
            wall_coyote_ticks,
            air_dashes_used,
            is_dashing: self.dash_ticks > 0,
            drift,
        }
    }

    /// The discrete part of the state, for a search to tell states apart by.
    pub(crate) fn mode(&self) -> u64 {
        let timers = [
            self.coyote_ticks,
            self.buffer_ticks,
            self.dash_ticks,
            self.cooldown_ticks,
            self.lock_ticks,
        ];
        let flags = [self.held_jump, self.held_dash, self.is_crouching, self.wall.is_some()];
        let bits = timers.map(|ticks| ticks > 0).into_iter().chain(flags);
        let bytes =
            [self.stance as u8, self.flight.phase as u8, self.air_jumps_used, self.air_dashes_used];
        let rare = u64::from(self.wall_coyote_ticks > 0) << 1 | u64::from(self.keeps_dash_speed);
        let counts = rare << 32 | u64::from(u32::from_le_bytes(bytes));
        bits.fold(counts, |mode, bit| mode << 1 | u64::from(bit))
    }

    /// Ends what lasts only until the body stands or climbs.
    #[inline]
    fn end_air_moves(&mut self) {
        (self.wall_coyote_ticks, self.keeps_dash_speed) = (0, false);
    }

    #[inline]
    fn refill(&mut self) {
        (self.air_jumps_used, self.air_dashes_used) = (0, 0);
    }
}

impl Default for Motor {
    fn default() -> Self {
        Self::new()
    }
}
