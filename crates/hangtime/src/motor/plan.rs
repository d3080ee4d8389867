//! The first half of a tick: from input to the move that is wanted.

use super::flight::Lift;
use super::{Commands, Event, Events, Input, Motor, Stance};
use crate::{Profile, Vec2};

/// The move that a [`Motor`] wants for one tick, in pixels.
///
/// Make it in three legs: [`rise`](Self::rise), then [`side`](Self::side), then
/// [`fall`](Self::fall). Passing through the apex like that is what lets a jump mount a ledge of
/// exactly its height. One move by [`displacement`](Self::displacement) also works.
#[derive(Clone, Copy, Debug)]
#[must_use = "a plan does nothing until it is resolved"]
pub struct Plan {
    pub(super) motor: Motor,
    pub(super) intent: Intent,
}

/// A plan without the motor's next state, for a caller that lets its motor change in place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Intent {
    pub(crate) events: Events,
    pub(crate) side: f64,
    pub(crate) lift: Lift,
    pub(crate) drops: bool,
}

impl Plan {
    /// How far to move up. Never negative.
    pub fn rise(&self) -> f64 {
        self.intent.lift.rise
    }

    /// How far to move to the right.
    pub fn side(&self) -> f64 {
        self.intent.side
    }

    /// How far to move down. Never negative, and 0 on the ground.
    pub fn fall(&self) -> f64 {
        self.intent.lift.fall
    }

    /// The whole move, given unit vectors for the body's right and up.
    pub fn displacement(&self, right: Vec2, up: Vec2) -> Vec2 {
        right * self.side() + up * (self.rise() - self.fall())
    }

    /// Whether the body should stay on the ground: follow it downhill, and ride what it is on.
    pub fn is_grounded(&self) -> bool {
        self.motor.is_grounded()
    }

    /// Whether the body is still on its way up after this move, and so cannot land.
    pub fn is_rising(&self) -> bool {
        self.motor.flight.speed > 0.0
    }

    /// Whether the body should have its crouching height.
    pub fn is_crouching(&self) -> bool {
        self.motor.is_crouching
    }

    /// Whether the fall should pass the one-way platforms that the feet are on.
    pub fn drops_through(&self) -> bool {
        self.intent.drops
    }
}

/// A plan in the making. Each ability adds its steps to this, in its own file.
pub(super) struct Tick<'p> {
    pub(super) profile: &'p Profile,
    pub(super) input: Input,
    pub(super) motor: &'p mut Motor,
    pub(super) events: Events,
    pub(super) side: f64,
    pub(super) lift: Lift,
    pub(super) drops: bool,
    /// Whether a jump left the ground on this tick.
    pub(super) took_off: bool,
}

impl<'p> Tick<'p> {
    #[inline]
    pub(super) fn new(motor: &'p mut Motor, profile: &'p Profile, input: Input) -> Self {
        let (events, lift) = (Events::default(), Lift::default());
        Self { profile, input, motor, events, side: 0.0, lift, drops: false, took_off: false }
    }

    /// The order of a tick.
    #[inline(always)]
    pub(super) fn plan(mut self, commands: Option<&Commands>) -> Intent {
        let was_sliding = core::mem::take(&mut self.motor.is_sliding);
        if let Some(commands) = commands {
            self.obey(commands);
        }
        if self.may_start_a_move() {
            self = self.out_of_line(|tick| {
                tick.read_jump_button();
                tick.start_jump();
                tick.start_dash();
                tick.grab_ladder();
                tick.crouch();
            });
        }

        match (&self.profile.dash, self.profile.climb_speed) {
            (Some(dash), _) if self.motor.dash_ticks > 0 => {
                self = self.out_of_line(|tick| tick.dash(dash))
            }
            (_, Some(speed)) if self.motor.is_climbing() => {
                self = self.out_of_line(|tick| tick.climb(speed))
            }
            _ => {
                // A profile that was swapped in mid-dash may have none.
                self.motor.dash_ticks = 0;
                self.run();
                self.fly(commands.map_or(1.0, |commands| commands.gravity_scale), was_sliding);
            }
        }
        let drift = f64::from(self.motor.footing.drift) * self.profile.tick_seconds;
        self.side = self.on_slope(self.side) + drift;
        self.count_down();

        let Self { events, side, lift, drops, .. } = self;
        Intent { events, side, lift, drops }
    }

    /// False on most ticks: the jump button is as it was, and no other move's button is in play.
    #[inline(always)]
    fn may_start_a_move(&self) -> bool {
        let motor = &self.motor;
        self.input.holds(Input::JUMP) != motor.held_jump
            || motor.buffer_ticks > 0
            || self.profile.jump.repeats_when_held
            || self.input.holds_any(Input::DASH | Input::UP | Input::DOWN)
            || motor.held_dash
            || motor.is_crouching
    }

    /// Runs steps that few ticks need. It takes the tick by value because one that is never
    /// borrowed by a call can stay in registers, which makes every other tick faster.
    #[inline(never)]
    fn out_of_line(mut self, steps: impl FnOnce(&mut Self)) -> Self {
        steps(&mut self);
        self
    }

    #[inline(always)]
    fn fly(&mut self, gravity_scale: f64, was_sliding: bool) {
        if self.motor.is_grounded() {
            return;
        }
        // A profile that was swapped in on a ladder may have no climbing.
        self.motor.stance = Stance::Airborne;
        let slide_speed = self.slide_on_wall(was_sliding);
        let (rules, flight) = (&self.profile.flight, &mut self.motor.flight);
        let (was_rising, is_held) = (flight.speed > 0.0, self.motor.held_jump);
        self.lift = if slide_speed.is_none() && gravity_scale == 1.0 {
            flight.step(rules, is_held)
        } else {
            flight.step_altered(rules, is_held, gravity_scale, slide_speed.unwrap_or(f64::INFINITY))
        };
        self.events.add_if(was_rising & (flight.speed <= 0.0), Event::Apex);
    }

    #[inline(always)]
    fn count_down(&mut self) {
        let Motor {
            coyote_ticks, buffer_ticks, cooldown_ticks, lock_ticks, wall_coyote_ticks, ..
        } = &mut self.motor;
        for timer in [coyote_ticks, buffer_ticks, cooldown_ticks, lock_ticks, wall_coyote_ticks] {
            *timer = timer.saturating_sub(1);
        }
    }
}
