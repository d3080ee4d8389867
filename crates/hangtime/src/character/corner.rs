//! Corner correction: a head that only just meets a ceiling is nudged round it.

use core::cmp::Ordering;

use super::travel::Mover;
use crate::world::lattice::{Bounds, Units};
use crate::world::piece::Kinds;
use crate::world::walk::Gait;

impl Mover<'_> {
    /// With the head against a ceiling, shifts the body by the least that frees the rest of its
    /// rise, and makes that rise. Returns false if no shift within the profile's limit does.
    pub(super) fn slip_round_corner(&mut self, rise: Units) -> bool {
        if self.profile.corner_correction == 0 || !self.is_under_corner() {
            return false;
        }
        let shift = match (self.clearance(rise, -1), self.clearance(rise, 1)) {
            (Some(left), Some(right)) => match left.cmp(&right) {
                Ordering::Less => -left,
                Ordering::Greater => right,
                // Either choice would break the symmetry of left and right.
                Ordering::Equal => return false,
            },
            (Some(left), None) => -left,
            (None, Some(right)) => right,
            (None, None) => return false,
        };
        self.body = self.body.moved(shift, -rise);
        self.cut_corner = true;
        true
    }

    /// A ceiling slope is no corner: slipping along it would carry the body on every tick.
    fn is_under_corner(&self) -> bool {
        let (body, mut is_blunt) = (self.body, false);
        self.scene.visit(body.moved(0, -1), Kinds::SOLID, |piece| {
            is_blunt |= piece.bottom_over(body) == body.top && piece.is_blunt_over(body);
        });
        is_blunt
    }

    /// The least shift to this side (-1 or 1) after which the body can rise freely.
    fn clearance(&self, rise: Units, side: Units) -> Option<Units> {
        let (furthest, _) =
            self.scene.walk(self.body, side * self.profile.corner_correction, Gait::Level);
        let limit = (furthest.left - self.body.left).abs();
        let column =
            |shift| Bounds { top: self.body.top - rise, ..self.body }.moved(side * shift, 0);
        let mut shift = 0;
        while let Some(piece) = self.scene.find_overlap(column(shift), Kinds::SOLID) {
            if piece.overlaps(column(limit)) {
                return None;
            }
            // A piece is convex, so there is one shift at which the body leaves it.
            let mut clear = limit;
            while clear - shift > 1 {
                let middle = (shift + clear) / 2;
                *(if piece.overlaps(column(middle)) { &mut shift } else { &mut clear }) = middle;
            }
            shift = clear;
        }
        Some(shift)
    }
}
