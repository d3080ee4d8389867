//! Being thrown by a spring.

use super::flight::Flight;
use super::{Event, Events, Motor, Stance};
use crate::Profile;

impl Motor {
    /// Throws a body that has just come to stand on a spring of this height.
    pub(super) fn bounce(&mut self, profile: &Profile, height: f64, events: &mut Events) {
        let boost = if self.held_jump { profile.jump.spring_boost } else { 1.0 };
        self.footing = self.footing.left(&profile.jump);
        self.stance = Stance::Airborne;
        self.flight = Flight::free(profile.flight.coasting_speed(height * boost));
        self.coyote_ticks = 0;
        events.add(Event::Spring);
    }
}
