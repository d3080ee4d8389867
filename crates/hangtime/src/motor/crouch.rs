//! Crouching.

use super::{Event, Input, Tick, Touch};

impl Tick<'_> {
    #[inline]
    pub(super) fn crouch(&mut self) {
        let motor = &mut self.motor;
        let wants_to = self.profile.crouch_height.is_some()
            && motor.is_grounded()
            && self.input.holds(Input::DOWN);
        let crouches = wants_to || (motor.is_crouching && motor.touches.has(Touch::Cramped));
        if crouches != motor.is_crouching {
            motor.is_crouching = crouches;
            self.events.add(if crouches { Event::Crouch } else { Event::Stand });
        }
    }
}
