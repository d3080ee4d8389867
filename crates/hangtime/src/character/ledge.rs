//! Coming onto a ledge from the air: the ledge snap, and the end of a fast conveyor.

use super::travel::Mover;
use crate::Side;
use crate::world::lattice::{Bounds, Units};
use crate::world::piece::Kinds;
use crate::world::scene::Support;

/// The sideways part of a tick in the air.
pub(super) struct SideLeg {
    /// The body before it.
    pub(super) from: Bounds,
    /// How far to the right it was meant to go.
    pub(super) distance: Units,
    /// The motor's speed to the right, in px/s.
    pub(super) speed: f64,
}

impl Mover<'_> {
    /// Lands a body that has stopped rising on a ledge that it just misses. Returns whether it did.
    #[inline]
    pub(super) fn snap_to_ledge(&mut self, leg: &SideLeg, is_at_apex: bool) -> bool {
        if self.profile.ledge_snap == 0 {
            return false;
        }
        let place = self.over_wall(leg).or_else(|| self.over_one_way(leg, is_at_apex));
        let Some((place, support)) = place.and_then(|at| Some((at, self.scene.footing(at)?)))
        else {
            return false;
        };
        // It would only be carried off again.
        let way = Side::of(leg.speed).map_or(0.0, Side::sign);
        if self.belt_beats(&support, way * self.profile.run_speed()) {
            return false;
        }
        (self.body, self.cut_corner) = (place, true);
        self.meet_wall(None);
        self.land(0, support);
        true
    }

    /// Where the leg ends if the body is lifted over the wall that it pushes against.
    fn over_wall(&self, leg: &SideLeg) -> Option<Bounds> {
        // Under `position-first`, a body that pushes against a wall has a speed and no move yet.
        let distance = match leg.distance {
            0 => Side::of(leg.speed)?.sign() as Units,
            distance => leg.from.left + distance - self.body.left,
        };
        if distance == 0 {
            return None;
        }
        self.scene.wall_top(self.body, distance.signum())?;
        self.mount(self.body, distance, self.profile.ledge_snap).map(|(place, _)| place)
    }

    /// The body on a one-way top that it has jumped into, or come into from the side. One that it
    /// was already under is one that it is dropping through.
    fn over_one_way(&self, leg: &SideLeg, is_at_apex: bool) -> Option<Bounds> {
        let lift = self.lift_to_one_way(self.body)?;
        let is_new = is_at_apex || self.lift_to_one_way(leg.from).is_none();
        (is_new && self.scene.headroom(self.body, lift) == lift).then(|| self.body.moved(0, -lift))
    }

    fn lift_to_one_way(&self, body: Bounds) -> Option<Units> {
        let mut most = None;
        self.scene.visit(body, self.scene.floors.without(Kinds::SOLID), |piece| {
            let lift = body.bottom - piece.top_under(body);
            if (1..=self.profile.ledge_snap).contains(&lift) && piece.overlaps(body) {
                most = most.max(Some(lift));
            }
        });
        most
    }

    /// Whether the leg has brought the body onto the end of a conveyor that runs the other way and
    /// faster. A body that has just been carried off one is still level with it, and would
    /// otherwise step back on and be carried off again for ever.
    #[inline]
    pub(super) fn has_boarded_fast_belt(&self, leg: &SideLeg) -> bool {
        self.scene.world.has_conveyors()
            && self.scene.footing(self.body).is_some_and(|belt| self.belt_beats(&belt, leg.speed))
            && self.scene.footing(leg.from).is_none()
    }

    fn belt_beats(&self, ground: &Support, speed: f64) -> bool {
        let belt = self.scene.world.surface(ground.surface).conveyor;
        belt * speed < 0.0 && belt.abs() > speed.abs()
    }
}
