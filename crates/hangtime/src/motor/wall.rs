//! Wall slides and wall jumps.

use super::flight::Flight;
use super::{Event, Motor, Side, Stance, Tick, Touch};
use crate::math::max;

#[derive(Clone, Copy, Debug)]
pub(crate) struct WallRules {
    pub(crate) slide_speed: Option<f64>,
    pub(crate) jump_speed: Option<f64>,
    pub(crate) push_speed: f64,
    pub(crate) lock_ticks: u16,
    pub(crate) coyote_ticks: u16,
}

impl Motor {
    /// The wall that the body touches, unless it is too smooth to use.
    #[inline]
    fn rough_wall(&self) -> Option<Side> {
        self.wall.filter(|_| !self.touches.has(Touch::SmoothWall))
    }

    /// Keeps the wall's coyote time full for as long as a body in the air touches it.
    #[inline]
    pub(super) fn renew_wall_coyote(&mut self, rules: &WallRules) {
        if let Some(side) = self.rough_wall()
            && rules.coyote_ticks > 0
            && self.stance != Stance::Climbing
        {
            // One more, because the tick that leaves the wall begins on it.
            (self.last_wall, self.wall_coyote_ticks) = (side, rules.coyote_ticks + 1);
        }
    }
}

impl Tick<'_> {
    pub(super) fn wall_jump(&mut self) -> Option<Flight> {
        let rules = &self.profile.wall;
        let just_left = (self.motor.wall_coyote_ticks > 0).then_some(self.motor.last_wall);
        let (speed, away) = (rules.jump_speed?, self.motor.rough_wall().or(just_left)?.opposite());
        self.end_dash();
        self.motor.side_speed = away.sign() * rules.push_speed;
        self.motor.facing = away;
        self.motor.lock_ticks = rules.lock_ticks;
        self.events.add(Event::WallJump);
        Some(Flight::jump(speed))
    }

    /// Slows a body that falls while pushing against a wall, and returns the tick's fall cap.
    #[inline(always)]
    pub(super) fn slide_on_wall(&mut self, was_sliding: bool) -> Option<f64> {
        let (speed, wall) = (self.profile.wall.slide_speed?, self.motor.rough_wall()?);
        if self.motor.flight.speed > 0.0 || Side::of(self.input.axis()) != Some(wall) {
            return None;
        }
        self.motor.flight.speed = max(self.motor.flight.speed, -speed);
        self.motor.is_sliding = true;
        self.events.add_if(!was_sliding, Event::WallSlide);
        Some(speed)
    }
}
