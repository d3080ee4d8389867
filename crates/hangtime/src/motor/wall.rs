//! Wall slides and wall jumps.

use super::flight::Flight;
use super::{Event, Side, Tick};
use crate::math::max;

#[derive(Clone, Copy, Debug)]
pub(crate) struct WallRules {
    pub(crate) slide_speed: Option<f64>,
    pub(crate) jump_speed: Option<f64>,
    pub(crate) push_speed: f64,
    pub(crate) lock_ticks: u16,
}

impl Tick<'_> {
    pub(super) fn wall_jump(&mut self) -> Option<Flight> {
        let rules = &self.profile.wall;
        let (speed, away) = (rules.jump_speed?, self.motor.wall?.opposite());
        self.end_dash();
        self.motor.side_speed = away.sign() * rules.push_speed;
        self.motor.facing = away;
        self.motor.lock_ticks = rules.lock_ticks;
        self.events.add(Event::WallJump);
        Some(Flight::jump(speed))
    }

    /// Slows a body that falls while pushing against a wall, and returns the tick's fall cap.
    #[inline]
    pub(super) fn slide_on_wall(&mut self, was_sliding: bool) -> Option<f64> {
        let (speed, wall) = (self.profile.wall.slide_speed?, self.motor.wall?);
        if self.motor.flight.speed > 0.0 || Side::of(self.input.axis()) != Some(wall) {
            return None;
        }
        self.motor.flight.speed = max(self.motor.flight.speed, -speed);
        self.motor.is_sliding = true;
        self.events.add_if(!was_sliding, Event::WallSlide);
        Some(speed)
    }
}
