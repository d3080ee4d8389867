//! Most ticks meet nothing new: the body runs on a level floor, flies through open air, or goes on
//! pushing against a wall. A look or two at the world settles those, with the same result as the full move.
//! A new rule of movement that acts even then must rule the shortcut out.

use super::Character;
use crate::math::min;
use crate::motor::Intent;
use crate::world::lattice::{Bounds, Units, quantise, quantise_side};
use crate::{Contacts, Events, Ground, Profile, Side, World};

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
        if motor.is_crouching() | motor.is_climbing() | intent.drops {
            return None;
        }
        if let Some(wall) = motor.wall() {
            return self.lean_on(wall, profile, world, intent);
        }
        if motor.is_grounded() {
            // A plain floor may have a ladder under it.
            if profile.hatch_thickness > 0 {
                return None;
            }
            let ground = Some(self.run_on(world, intent)?);
            self.motor.touch(profile, &Contacts { ground, ..Contacts::default() }, &mut events);
        } else {
            self.fly_on(world, intent)?;
            self.motor.touch(profile, &Contacts::default(), &mut events);
        }
        (self.is_hurt, self.is_crushed) = (false, false);
        Some(events)
    }

    /// A tick of pushing against a plain wall that the body already touches, and meeting no more.
    #[inline(always)]
    fn lean_on(
        &mut self,
        wall: Side,
        profile: &Profile,
        world: &World,
        intent: &Intent,
    ) -> Option<Events> {
        let ([mut across, mut upward], lift) = (self.remainder, intent.lift);
        let side = quantise_side(intent.side, &mut across);
        let may_get_past = profile.step_up + profile.ledge_snap + profile.hatch_thickness > 0;
        if may_get_past | (side as f64 * wall.sign() <= 0.0) | (min(lift.rise, lift.fall) > 0.0) {
            return None;
        }
        let (up, ground) = if self.motor.is_grounded() {
            let floor = world.clear_floor(self.path(0, 0), self.bounds())?;
            upward = 0.0;
            (0, Some(Ground { is_one_way: floor.is_one_way, ..Ground::default() }))
        } else {
            let up = quantise(lift.rise - lift.fall, &mut upward);
            world.is_clear(self.path(0, up)).then_some((up, None))?
        };
        // The sideways leg comes after a rise and before a fall.
        if !world.has_plain_wall(self.bounds().moved(0, -up.max(0)), side) {
            return None;
        }
        (self.y, self.remainder) = (self.y - up, [0.0, upward]);
        let mut events = intent.events;
        self.motor.touch(
            profile,
            &Contacts { ground, wall: Some(wall), ..Contacts::default() },
            &mut events,
        );
        (self.is_hurt, self.is_crushed) = (false, false);
        Some(events)
    }

    #[inline(always)]
    fn run_on(&mut self, world: &World, intent: &Intent) -> Option<Ground> {
        let mut across = self.remainder[0];
        let side = quantise_side(intent.side, &mut across);
        let floor = world.clear_floor(self.path(side, 0), self.bounds().moved(side, 0))?;
        self.x += side;
        self.remainder = [across, 0.0];
        Some(Ground { is_one_way: floor.is_one_way, ..Ground::default() })
    }

    #[inline(always)]
    fn fly_on(&mut self, world: &World, intent: &Intent) -> Option<()> {
        let ([mut across, mut upward], lift) = (self.remainder, intent.lift);
        // The tick of the apex goes both ways, and rounds each.
        if min(lift.rise, lift.fall) > 0.0 {
            return None;
        }
        let side = quantise_side(intent.side, &mut across);
        let up = quantise(lift.rise - lift.fall, &mut upward);
        world.is_clear(self.path(side, up)).then(|| {
            (self.x, self.y) = (self.x + side, self.y - up);
            self.remainder = [across, upward];
        })
    }

    /// All that the body could pass through in a move, and what its feet would then touch.
    #[inline(always)]
    fn path(&self, side: Units, up: Units) -> Bounds {
        let body = self.bounds();
        Bounds {
            left: body.left + side.min(0),
            top: body.top - up.max(0),
            right: body.right + side.max(0),
            bottom: body.bottom - up.min(0) + 1,
        }
    }
}
