//! Starting a jump: from the ground, during coyote time, off a wall or in the air.

use super::flight::Flight;
use super::{Event, Footing, Input, Motor, Stance, Tick, Touch};
use crate::math::{max, min};

/// A running jump grows in this many steps and not smoothly, so that a proof can try each one.
pub(crate) const RUNNING_STEPS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub(crate) struct JumpRules {
    pub(crate) speed: f64,
    pub(crate) height: f64,
    /// The take-off speed at each step up to the top running speed, if the jump grows with it.
    pub(crate) running_speeds: Option<[f64; RUNNING_STEPS]>,
    pub(crate) coyote_ticks: u16,
    /// At least 1: the tick of the press itself.
    pub(crate) buffer_ticks: u16,
    pub(crate) delay_ticks: u16,
    pub(crate) repeats_when_held: bool,
    pub(crate) cuts_on_every_release: bool,
    pub(crate) air_jumps: u8,
    pub(crate) air_speed: f64,
    pub(crate) air_jumps_add: bool,
    pub(crate) air_jump_boost: f64,
    pub(crate) spring_boost: f64,
    pub(crate) platform_inheritance: f64,
    pub(crate) slope_inheritance: f64,
}

impl JumpRules {
    /// The take-off speed of a body that runs at this share of its top speed.
    fn take_off_speed(&self, share: f64) -> f64 {
        let Some(speeds) = &self.running_speeds else { return self.speed };
        match (share * RUNNING_STEPS as f64 + 0.5) as usize {
            0 => self.speed,
            step => speeds[step.min(RUNNING_STEPS) - 1],
        }
    }

    pub(crate) fn air_jump(&self, present_speed: f64) -> Flight {
        Flight::jump(self.air_speed + if self.air_jumps_add { present_speed } else { 0.0 })
    }
}

impl Motor {
    /// Whether a press has yet to wait out its delay, or comes due on the next tick.
    #[inline]
    pub(crate) fn awaits_jump(&self, rules: &JumpRules) -> bool {
        rules.delay_ticks > 0 && self.buffer_ticks >= rules.buffer_ticks
    }
}

impl Tick<'_> {
    /// A press sets one timer, which runs through the delay and then through the buffer.
    #[inline]
    pub(super) fn read_jump_button(&mut self) {
        let (rules, motor) = (&self.profile.jump, &mut *self.motor);
        let is_held = self.input.holds(Input::JUMP);
        let was_held = core::mem::replace(&mut motor.held_jump, is_held);
        let repeats = rules.repeats_when_held && motor.is_grounded() && motor.buffer_ticks == 0;
        // Starting the delay again would let quick taps put the jump off for ever.
        if is_held && (!was_held || repeats) && !motor.awaits_jump(rules) {
            motor.buffer_ticks = rules.delay_ticks + rules.buffer_ticks;
        }
        if rules.cuts_on_every_release && was_held && !is_held {
            motor.flight.allow_another_release();
        }
    }

    #[inline]
    pub(super) fn start_jump(&mut self) {
        let is_due = (1..=self.profile.jump.buffer_ticks).contains(&self.motor.buffer_ticks);
        if is_due && (self.drop_through() || self.jump()) {
            self.motor.buffer_ticks = 0;
        }
    }

    fn drop_through(&mut self) -> bool {
        let drops = self.motor.is_grounded()
            && self.motor.touches.has(Touch::OneWay)
            && self.input.holds(Input::DOWN);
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
        self.jump_out_of_dash();
        if self.events.contains(Event::AirJump) {
            self.boost_air_jump();
        }
        self.took_off = self.motor.is_grounded();
        self.take_off();
        self.motor.flight = flight;
        self.events.add(Event::Jump);
        true
    }

    fn ground_jump(&self) -> Option<Flight> {
        let (rules, motor) = (&self.profile.jump, &self.motor);
        (motor.stance != Stance::Airborne || motor.coyote_ticks > 0).then(|| {
            let lift = max(motor.footing.up_speed.into(), 0.0);
            let across = self.on_slope(motor.side_speed);
            let climb = max(f64::from(motor.footing.gradient) * across, 0.0);
            let speed = rules.take_off_speed(motor.side_speed.abs() / self.profile.run_speed());
            Flight::jump(
                speed + lift * rules.platform_inheritance + climb * rules.slope_inheritance,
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

    /// The limit keeps one air jump after another from building up speed without end.
    fn boost_air_jump(&mut self) {
        let (boost, speed) = (self.profile.jump.air_jump_boost, self.motor.side_speed);
        let limit = max(self.profile.air_speed() * boost, speed.abs());
        self.motor.side_speed = min(speed.abs() * boost, limit).copysign(speed);
    }

    /// Leaves the ground or a ladder on purpose, which forfeits coyote time.
    pub(super) fn take_off(&mut self) {
        if self.motor.is_grounded() {
            self.motor.footing = Footing::left(&self.motor.footing, &self.profile.jump);
        }
        self.motor.stance = Stance::Airborne;
        (self.motor.coyote_ticks, self.motor.wall_coyote_ticks) = (0, 0);
    }
}
