//! Ladders.

use super::flight::{Flight, Lift};
use super::{Event, Footing, Input, Motor, Side, Stance, Tick, Touch};
use crate::Profile;
use crate::math::{max, min};

impl Motor {
    /// Whether a ladder leads down through the ground under the feet.
    #[inline]
    pub(super) fn can_climb_down_through(&self, profile: &Profile, is_one_way: bool) -> bool {
        self.touches.has(Touch::LadderBelow) && (is_one_way || profile.hatch_thickness > 0)
    }
}

impl Tick<'_> {
    #[inline]
    pub(super) fn grab_ladder(&mut self) {
        let Some(speed) = self.profile.climb_speed else { return };
        let motor = &self.motor;
        let reaches = match self.climb_direction() {
            0 => false,
            -1 if motor.is_grounded() => {
                motor.can_climb_down_through(self.profile, motor.touches.has(Touch::OneWay))
            }
            _ => motor.touches.has(Touch::Ladder),
        };
        // Waiting for a jump to slow is what stops up and jump from relaunching on every tick.
        if reaches
            && motor.stance != Stance::Climbing
            && motor.flight.speed <= speed
            && motor.dash_ticks == 0
            && motor.lock_ticks == 0
            && !self.events.contains(Event::Jump)
        {
            self.motor.stance = Stance::Climbing;
            self.motor.footing = Footing::NONE;
            self.motor.end_air_moves();
            self.events.add(Event::Grab);
        }
    }

    pub(super) fn climb(&mut self, speed: f64) {
        let (axis, seconds) = (self.input.axis(), self.profile.tick_seconds);
        let up_speed = f64::from(self.climb_direction()) * speed;
        self.motor.facing = Side::of(axis).unwrap_or(self.motor.facing);
        self.motor.side_speed = axis * min(speed, self.profile.run_speed());
        self.motor.flight = Flight::free(up_speed);
        self.side = self.motor.side_speed * seconds;
        self.lift =
            Lift { rise: max(up_speed * seconds, 0.0), fall: max(-up_speed * seconds, 0.0) };
        self.drops = up_speed < 0.0 && self.motor.touches.has(Touch::LadderBelow);
    }

    fn climb_direction(&self) -> i8 {
        i8::from(self.input.holds(Input::UP)) - i8::from(self.input.holds(Input::DOWN))
    }
}
