//! Telling at one look that a move meets nothing new. A "no" only means that it may.
//!
//! A block in a group is in the way here, and is never a floor or a wall, so each "yes" holds
//! whatever is switched off.

use super::lattice::{Bounds, Units};
use super::occupancy::Cells;
use super::piece::{Kinds, Piece};
use super::{Groups, World};

/// A level floor with a plain surface.
#[derive(Clone, Copy)]
pub(crate) struct PlainFloor {
    pub(crate) is_one_way: bool,
}

impl World {
    /// Whether there is nothing in `path`.
    #[inline(always)]
    pub(crate) fn is_clear(&self, path: Bounds) -> bool {
        let cells = self.occupancy.cells(path);
        cells.are_empty() || (!cells.are_plain() && self.is_clear_of_pieces(&cells, path))
    }

    /// The floor under `end`, if there is nothing in `path` but plain floor in its lowest unit.
    #[inline(always)]
    pub(crate) fn clear_floor(&self, path: Bounds, end: Bounds) -> Option<PlainFloor> {
        let cells = self.occupancy.cells(path);
        if cells.are_plain() {
            self.occupancy.is_floor(&cells, end.bottom).then_some(PlainFloor { is_one_way: false })
        } else {
            self.floor_among_pieces(&cells, path, end)
        }
    }

    /// Whether a body that is inside nothing touches a wall with a plain surface on the side that
    /// the sign of `side` gives. Then it cannot move that way at all.
    #[inline(always)]
    pub(crate) fn has_plain_wall(&self, body: Bounds, side: Units) -> bool {
        let left = if side > 0 { body.right } else { body.left - 1 };
        let beside = Bounds { left, right: left + 1, ..body };
        let cells = self.occupancy.cells(beside);
        if cells.are_plain() {
            !cells.are_empty()
        } else {
            self.has_wall_among_pieces(&cells, beside)
        }
    }

    #[inline(never)]
    fn has_wall_among_pieces(&self, cells: &Cells, beside: Bounds) -> bool {
        let mut is_found = false;
        self.visit_in(Groups::NONE, cells, beside, Kinds::SOLID, &mut |piece| {
            is_found |= !piece.is_sloped() && piece.is_plain();
        });
        is_found
    }

    #[inline(never)]
    fn is_clear_of_pieces(&self, cells: &Cells, path: Bounds) -> bool {
        let mut is_clear = !self.has_platform_in(cells, path);
        self.visit_in(Groups::NONE, cells, path, Kinds::MATERIALS, &mut |piece| {
            is_clear &= misses(piece, path)
        });
        is_clear
    }

    #[inline(never)]
    fn floor_among_pieces(&self, cells: &Cells, path: Bounds, end: Bounds) -> Option<PlainFloor> {
        let (mut is_clear, mut underfoot) = (!self.has_platform_in(cells, path), Kinds::NONE);
        self.visit_in(Groups::NONE, cells, path, Kinds::MATERIALS, &mut |piece| {
            let is_floor = piece.kind.meets(Kinds::SOLID.with(Kinds::ONE_WAY));
            if !(is_floor && piece.top == [end.bottom; 2] && piece.is_plain()) {
                is_clear &= misses(piece, path);
            } else if piece.bounds().overlaps_in_x(end) {
                underfoot = underfoot.with(piece.kind);
            }
        });
        let floor = PlainFloor { is_one_way: underfoot == Kinds::ONE_WAY };
        (is_clear && underfoot != Kinds::NONE).then_some(floor)
    }

    /// Whether a moving platform ever enters `path` or touches it.
    #[inline]
    fn has_platform_in(&self, cells: &Cells, path: Bounds) -> bool {
        let mut is_found = false;
        if !cells.hold_only_tiles() && !self.platforms.is_empty() {
            self.visit_platforms(path.grown(1, 1), &mut |_| is_found = true);
        }
        is_found
    }
}

/// Whether a piece whose bounds overlap `path` is a solid slope that passes it by.
#[inline]
fn misses(piece: &Piece, path: Bounds) -> bool {
    piece.is_solid() && !piece.overlaps(path)
}
