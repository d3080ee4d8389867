//! Most ticks meet nothing: the body runs on a floor of plain tiles, or flies through open air.
//! One look at the world's sketch settles those, with the same result as the full move.
//! A new rule of movement that acts even then must rule the shortcut out.

use super::Character;
use crate::motor::Intent;
use crate::world::lattice::{Bounds, Units, quantise, quantise_side};
use crate::{Contacts, Events, Profile, World};

impl Character {
    /// Finishes the tick if it surely meets nothing new. Otherwise changes nothing.
    #[inline(always)]
    pub(super) fn take_shortcut(
        &mut self,
        profile: &Profile,
        world: &World,
        intent: &Intent,
    ) -> Option<Events> {
        let (motor, mut events) = (&self.motor, intent.events);
        if motor.wall().is_some() | motor.is_crouching() | motor.is_climbing() | intent.drops {
            return None;
        }
        if motor.is_grounded() {
            // A plain floor may have a ladder under it.
            if profile.hatch_thickness > 0 {
                return None;
            }
            self.run_on(world, intent)?;
            self.motor.touch(profile, &Contacts::new(true, false, None), &mut events);
        } else {
            self.fly_on(world, intent)?;
            self.motor.touch(profile, &Contacts::new(false, false, None), &mut events);
        }
        (self.is_hurt, self.is_crushed) = (false, false);
        Some(events)
    }

    #[inline(always)]
    fn run_on(&mut self, world: &World, intent: &Intent) -> Option<()> {
        let mut across = self.remainder[0];
        let side = quantise_side(intent.side, &mut across);
        world.sketch().is_open_over_floor(self.path(side, 0, 0)).then(|| {
            self.x += side;
            self.remainder = [across, 0.0];
        })
    }

    #[inline(always)]
    fn fly_on(&mut self, world: &World, intent: &Intent) -> Option<()> {
        let ([mut across, mut upward], lift) = (self.remainder, intent.lift);
        let side = quantise_side(intent.side, &mut across);
        let rise = if lift.rise > 0.0 { quantise(lift.rise, &mut upward) } else { 0 };
        let fall = if self.motor.up_speed() > 0.0 { 0 } else { -quantise(-lift.fall, &mut upward) };
        world.sketch().is_open(self.path(side, rise, fall)).then(|| {
            (self.x, self.y) = (self.x + side, self.y - rise + fall);
            self.remainder = [across, upward];
        })
    }

    /// All that the body could pass through in a move, and what its feet would then touch.
    #[inline(always)]
    fn path(&self, side: Units, rise: Units, fall: Units) -> Bounds {
        let body = self.bounds();
        Bounds {
            left: body.left + side.min(0),
            top: body.top - rise,
            right: body.right + side.max(0),
            bottom: body.bottom + fall + 1,
        }
    }
}
