//! Ladders that lead through a solid floor. The body passes in one tick, so that it is never
//! inside a solid. Only floors and ladders that do not move count.

use super::travel::Mover;
use crate::motor::Intent;
use crate::world::lattice::{Bounds, Units};
use crate::world::piece::{Kinds, Piece};

impl Mover<'_> {
    /// Takes a climbing body through the floor that it touches. Returns whether it did.
    pub(super) fn pass_hatch(&mut self, intent: &Intent) -> bool {
        let place = match self.profile.hatch_thickness {
            0 => None,
            _ if intent.lift.rise > 0.0 => self.above_hatch(),
            _ if intent.drops => self.below_hatch(),
            _ => None,
        };
        if let Some(place) = place {
            (self.body, self.remainder[1], self.passed_hatch) = (place, 0.0, true);
            self.support = self.scene.footing(place);
        }
        place.is_some()
    }

    /// Whether down would climb through what is under the feet.
    #[inline]
    pub(super) fn has_ladder_below(&self) -> bool {
        if self.profile.hatch_thickness > 0 && self.support.is_some_and(|ground| !ground.is_one_way)
        {
            self.below_hatch().is_some()
        } else {
            self.scene.overlaps(self.body.sole(), Kinds::LADDER)
        }
    }

    /// Where the body stands on the floor that its head touches.
    fn above_hatch(&self) -> Option<Bounds> {
        if self.scene.headroom(self.body, 1) > 0 || !self.has_ladder_at_head(self.body) {
            return None;
        }
        let place = self.beyond_floor(-1, |piece, body| body.bottom - piece.top_under(body))?;
        self.scene.footing(place).filter(|ground| ground.platform.is_none()).map(|_| place)
    }

    /// Where the body hangs on a ladder, under the floor that it stands on.
    fn below_hatch(&self) -> Option<Bounds> {
        if !self.scene.has(Kinds::LADDER) {
            return None;
        }
        self.scene.footing(self.body).filter(|it| !it.is_one_way && it.platform.is_none())?;
        let place = self.beyond_floor(1, |piece, body| piece.bottom_over(body) - body.top)?;
        self.has_ladder_at_head(place).then_some(place)
    }

    /// The nearest free place on the far side of the floor above (-1) or below (1), if that floor
    /// is thin enough. `depth` is how far a box must go that way to leave a piece.
    fn beyond_floor(&self, way: Units, depth: fn(&Piece, Bounds) -> Units) -> Option<Bounds> {
        let height = self.body.bottom - self.body.top;
        let mut thickness = 0;
        while thickness <= self.profile.hatch_thickness {
            let (place, mut deepest) = (self.body.moved(0, way * (height + thickness)), 0);
            self.scene.visit_fixed(place, Kinds::SOLID, |piece| {
                if piece.overlaps(place) {
                    deepest = deepest.max(depth(piece, place));
                }
            });
            if deepest == 0 {
                return (!self.scene.overlaps(place, Kinds::SOLID)).then_some(place);
            }
            thickness += deepest;
        }
        None
    }

    fn has_ladder_at_head(&self, body: Bounds) -> bool {
        let (head, mut is_found) = (Bounds { bottom: body.top + 1, ..body }, false);
        self.scene.visit_fixed(head, Kinds::LADDER, |ladder| is_found |= ladder.overlaps(head));
        is_found
    }
}
