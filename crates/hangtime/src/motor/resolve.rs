//! The second half of a tick: what the contacts do to the planned state.

use super::flight::Flight;
use super::{Contacts, Event, Events, Footing, Ground, Motor, Side, Stance, Touch};
use crate::Profile;

impl Motor {
    /// Takes in what the body touches, after its move or on being put somewhere.
    #[inline(always)]
    pub(crate) fn touch(&mut self, profile: &Profile, contacts: &Contacts, events: &mut Events) {
        self.touches.update(contacts);
        self.touch_wall(contacts.wall, events);
        self.renew_wall_coyote(&profile.wall);
        if contacts.ceiling && self.stance == Stance::Airborne {
            events.add(Event::Bump);
            if self.flight.speed > 0.0 {
                self.flight = Flight::REST;
            }
        }

        match (&contacts.ground, self.stance) {
            (Some(ground), _) if self.can_stand_on(profile, ground) => {
                self.stand(profile, ground, events)
            }
            (_, Stance::Grounded) => {
                self.footing = self.footing.left(&profile.jump);
                self.stance = Stance::Airborne;
                // This tick began on the ground, so it does not count.
                self.coyote_ticks = profile.jump.coyote_ticks;
                events.add(Event::Ledge);
            }
            (_, Stance::Climbing) => self.hang_on(profile),
            (_, Stance::Airborne) => {}
        }
    }

    #[inline]
    fn touch_wall(&mut self, wall: Option<Side>, events: &mut Events) {
        if let Some(side) = wall {
            if Side::of(self.side_speed) == wall {
                self.side_speed = 0.0;
            }
            if Side::of(self.footing.drift.into()) == wall {
                self.footing.drift = 0.0;
            }
            let event = if side == Side::Left { Event::WallLeft } else { Event::WallRight };
            events.add_if(self.wall != wall, event);
        }
        self.wall = wall;
    }

    #[inline]
    fn can_stand_on(&self, profile: &Profile, ground: &Ground) -> bool {
        match self.stance {
            Stance::Climbing if self.flight.speed > 0.0 => !self.touches.has(Touch::Ladder),
            Stance::Climbing if self.flight.speed < 0.0 => {
                !self.can_climb_down_through(profile, ground.is_one_way)
            }
            _ => self.flight.speed <= 0.0,
        }
    }

    #[inline(always)]
    fn stand(&mut self, profile: &Profile, ground: &Ground, events: &mut Events) {
        events.add_if(self.stance != Stance::Grounded, Event::Land);
        self.stance = Stance::Grounded;
        self.footing = Footing::on(ground);
        self.flight = Flight::REST;
        self.touches.set(Touch::OneWay, ground.is_one_way);
        self.is_sliding = false;
        self.coyote_ticks = profile.jump.coyote_ticks;
        self.refill();
        self.end_air_moves();
        if ground.surface.spring > 0.0 && self.dash_ticks == 0 {
            self.bounce(profile, ground.surface.spring, events);
        }
    }

    /// A ladder counts as ground, and a body that leaves it starts from rest.
    fn hang_on(&mut self, profile: &Profile) {
        self.coyote_ticks = profile.jump.coyote_ticks;
        self.refill();
        if !self.touches.has(Touch::Ladder) {
            self.stance = Stance::Airborne;
            self.flight = Flight::REST;
        }
    }
}
