//! Starting a jump: from the ground, during coyote time, off a wall or in the air.

use core::hint::select_unpredictable;

use super::flight::Flight;
use super::{Event, Footing, Input, Stance, Tick};
use crate::math::{max, min};

#[derive(Clone, Copy, Debug)]
pub(crate) struct JumpRules {
    pub(crate) speed: f64,
    pub(crate) height: f64,
    pub(crate) coyote_ticks: u16,
    /// At least 1: the tick of the press itself.
    pub(crate) buffer_ticks: u16,
    pub(crate) air_jumps: u8,
    pub(crate) air_speed: f64,
    pub(crate) air_jumps_add: bool,
    pub(crate) platform_inheritance: f64,
    pub(crate) slope_inheritance: f64,
}

impl JumpRules {
    pub(crate) fn air_jump(&self, present_speed: f64) -> Flight {
        Flight::jump(self.air_speed + if self.air_jumps_add { present_speed } else { 0.0 })
    }
}

impl Tick<'_> {
    #[inline]
    pub(super) fn start_jump(&mut self) {
        let is_held = self.input.holds(Input::JUMP);
        // Free of branches, because no processor can guess when a player will press.
        let is_pressed = is_held & !self.motor.held_jump;
        self.motor.buffer_ticks = select_unpredictable(
            is_pressed,
            self.profile.jump.buffer_ticks,
            self.motor.buffer_ticks,
        );
        self.motor.held_jump = is_held;
        if self.motor.buffer_ticks > 0 && (self.drop_through() || self.jump()) {
            self.motor.buffer_ticks = 0;
        }
    }

    fn drop_through(&mut self) -> bool {
        let drops =
            self.motor.is_grounded() && self.motor.on_one_way && self.input.holds(Input::DOWN);
        if drops {
            // Just faster than a descending lift, which would otherwise catch the body again.
            self.motor.flight = Flight::free(1.01 * min(self.motor.footing.up_speed.into(), 0.0));
            self.end_dash();
            self.take_off();
            self.drops = true;
            self.events.add(Event::Drop);
        }
        drops
    }

    fn jump(&mut self) -> bool {
        let Some(flight) =
            self.ground_jump().or_else(|| self.wall_jump()).or_else(|| self.air_jump())
        else {
            return false;
        };
        self.end_dash();
        self.take_off();
        self.motor.flight = flight;
        self.events.add(Event::Jump);
        true
    }

    fn ground_jump(&self) -> Option<Flight> {
        let (rules, motor) = (&self.profile.jump, &self.motor);
        (motor.stance != Stance::Airborne || motor.coyote_ticks > 0).then(|| {
            let lift = max(motor.footing.up_speed.into(), 0.0);
            let climb = max(f64::from(motor.footing.gradient) * motor.side_speed, 0.0);
            Flight::jump(
                rules.speed + lift * rules.platform_inheritance + climb * rules.slope_inheritance,
            )
        })
    }

    fn air_jump(&mut self) -> Option<Flight> {
        let rules = &self.profile.jump;
        (self.motor.air_jumps_used < rules.air_jumps).then(|| {
            self.motor.air_jumps_used += 1;
            self.events.add(Event::AirJump);
            rules.air_jump(self.motor.flight.speed)
        })
    }

    /// Leaves the ground or a ladder on purpose, which forfeits coyote time.
    pub(super) fn take_off(&mut self) {
        if self.motor.is_grounded() {
            self.motor.footing = Footing::left(&self.motor.footing, &self.profile.jump);
        }
        self.motor.stance = Stance::Airborne;
        self.motor.coyote_ticks = 0;
    }
}
