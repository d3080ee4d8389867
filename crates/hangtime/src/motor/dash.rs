//! The dash: a sideways burst that ignores gravity.

use super::flight::Flight;
use super::{Event, Input, Side, Stance, Tick};
use crate::math::min;

#[derive(Clone, Copy, Debug)]
pub(crate) struct DashRules {
    pub(crate) speed: f64,
    pub(crate) ticks: u16,
    pub(crate) cooldown_ticks: u16,
    pub(crate) air_dashes: u8,
    /// The sideways speed of a jump out of a dash, if that keeps any of the dash's.
    pub(crate) jump_speed: Option<f64>,
}

impl Tick<'_> {
    #[inline]
    pub(super) fn start_dash(&mut self) {
        let Some(rules) = &self.profile.dash else { return };
        let motor = &mut self.motor;
        let is_pressed = self.input.holds(Input::DASH) && !motor.held_dash;
        motor.held_dash = self.input.holds(Input::DASH);
        // A jump on the same tick wins, since a dash would swallow it.
        let is_ready = motor.dash_ticks == 0 && motor.cooldown_ticks == 0;
        if !is_pressed || !is_ready || self.events.contains(Event::Jump) {
            return;
        }
        if motor.stance != Stance::Grounded {
            if motor.air_dashes_used >= rules.air_dashes {
                return;
            }
            motor.air_dashes_used += 1;
            motor.stance = Stance::Airborne;
        }
        motor.facing = Side::of(self.input.axis()).unwrap_or(motor.facing);
        motor.dash_ticks = rules.ticks;
        motor.flight = Flight::REST;
        self.events.add(Event::Dash);
    }

    pub(super) fn dash(&mut self, rules: &DashRules) {
        self.motor.side_speed = self.motor.facing.sign() * rules.speed;
        self.side = self.motor.side_speed * self.profile.tick_seconds;
        if self.motor.dash_ticks == 1 {
            self.end_dash();
        } else {
            self.motor.dash_ticks -= 1;
        }
    }

    /// Ends a dash, if there is one, at no more than the run speed.
    pub(super) fn end_dash(&mut self) {
        self.motor.keeps_dash_speed = false;
        self.end_dash_at(self.profile.run_speed());
    }

    /// As [`end_dash`](Self::end_dash), but keeps as much of the speed as a jump may.
    pub(super) fn jump_out_of_dash(&mut self) {
        let kept = self.profile.dash.and_then(|rules| rules.jump_speed);
        if self.motor.dash_ticks > 0 {
            self.motor.keeps_dash_speed = kept.is_some();
            self.end_dash_at(kept.unwrap_or(self.profile.run_speed()));
        }
    }

    fn end_dash_at(&mut self, top_speed: f64) {
        if self.motor.dash_ticks == 0 {
            return;
        }
        let speed = min(self.motor.side_speed.abs(), top_speed);
        self.motor.side_speed = self.motor.facing.sign() * speed;
        self.motor.dash_ticks = 0;
        // One more, because this tick counts it down too.
        self.motor.cooldown_ticks = self.profile.dash.map_or(0, |rules| rules.cooldown_ticks + 1);
    }
}
