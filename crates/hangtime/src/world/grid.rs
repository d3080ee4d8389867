//! The tile grid.

use alloc::vec::Vec;

use super::lattice::{Bounds, Units};
use super::piece::{Kinds, Piece};

/// What a cell of the grid holds: one of the tiles here, or one from
/// [`WorldBuilder::define_tile`](super::WorldBuilder::define_tile).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Tile(pub(super) u16);

impl Tile {
    /// Nothing.
    pub const EMPTY: Self = Self(0);
    /// A whole solid cell.
    pub const SOLID: Self = Self(1);
    /// A one-way platform at the cell's top edge.
    pub const ONE_WAY: Self = Self(2);
    /// A ladder that fills the cell.
    pub const LADDER: Self = Self(3);
    /// A hazard that fills the cell.
    pub const HAZARD: Self = Self(4);
    /// A floor slope from the bottom left corner to the top right: `/`.
    pub const SLOPE_UP: Self = Self(5);
    /// A floor slope from the top left corner to the bottom right: `\`.
    pub const SLOPE_DOWN: Self = Self(6);
}

/// The columns or the rows of the grid.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub(super) start: Units,
    pub(super) step: Units,
    pub(super) count: usize,
    /// `1 / step` as a multiplier and a shift, since every query divides by the step.
    reciprocal: (u64, u32),
}

impl Axis {
    pub(super) fn new(step: Units, count: usize) -> Self {
        // Rounded up to 64 bits, it gives the exact quotient of any 63-bit number.
        let shift = (step - 1).ilog2();
        let multiplier = (1 << (64 + shift)) / step as u128 + 1;
        Self { start: 0, step, count, reciprocal: (multiplier as u64, shift) }
    }

    #[inline]
    pub(super) fn edge(&self, index: usize) -> Units {
        self.start + index as Units * self.step
    }

    /// The cells that reach into the open interval `low..high`.
    #[inline]
    pub(super) fn cells(&self, low: Units, high: Units) -> core::ops::Range<usize> {
        let end = self.index(high - 1 + self.step).min(self.count);
        self.index(low).min(end)..end
    }

    /// The cell that holds a point. One before the start wraps round to far past the end.
    #[inline]
    pub(super) fn cell(&self, at: Units) -> usize {
        self.steps_in((at - self.start) as u64)
    }

    #[inline]
    fn index(&self, at: Units) -> usize {
        self.steps_in((at - self.start).max(0) as u64)
    }

    #[inline]
    fn steps_in(&self, offset: u64) -> usize {
        let (multiplier, shift) = self.reciprocal;
        let index = ((u128::from(offset) * u128::from(multiplier)) >> 64) as u64 >> shift;
        usize::try_from(index).unwrap_or(usize::MAX)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Grid {
    pub(super) columns: Axis,
    pub(super) rows: Axis,
    pub(super) cells: Vec<Tile>,
    /// Each tile's pieces, relative to the top left of a cell.
    pub(super) tiles: Vec<Vec<Piece>>,
}

impl Grid {
    #[inline]
    pub(super) fn bounds(&self) -> Bounds {
        Bounds {
            left: self.columns.start,
            top: self.rows.start,
            right: self.columns.edge(self.columns.count),
            bottom: self.rows.edge(self.rows.count),
        }
    }

    pub(super) fn cell_size(&self) -> (Units, Units) {
        (self.columns.step, self.rows.step)
    }

    /// The top left corner of the cell with this index.
    pub(super) fn corner_of(&self, cell: usize) -> (Units, Units) {
        (self.columns.edge(cell % self.columns.count), self.rows.edge(cell / self.columns.count))
    }

    /// The index of the cell whose top left corner is exactly here.
    pub(super) fn cell_with_corner(&self, left: Units, top: Units) -> Option<usize> {
        let (column, row) = (self.columns.cell(left), self.rows.cell(top));
        let is_inside = column < self.columns.count && row < self.rows.count;
        let cell = is_inside.then(|| row * self.columns.count + column);
        cell.filter(|&cell| self.corner_of(cell) == (left, top))
    }

    /// Calls `visit` with each piece of these kinds whose bounds overlap `area`.
    #[inline]
    pub(super) fn visit(&self, area: Bounds, kinds: Kinds, visit: &mut impl FnMut(&Piece)) {
        let columns = self.columns.cells(area.left, area.right);
        for row in self.rows.cells(area.top, area.bottom) {
            let cells = &self.cells[row * self.columns.count..][columns.clone()];
            for (&tile, column) in cells.iter().zip(columns.clone()) {
                if tile != Tile::EMPTY {
                    self.visit_cell(column, row, area, kinds, visit);
                }
            }
        }
    }

    /// The same within one cell.
    #[inline(always)]
    pub(super) fn visit_cell(
        &self,
        column: usize,
        row: usize,
        area: Bounds,
        kinds: Kinds,
        visit: &mut impl FnMut(&Piece),
    ) {
        let tile = self.cells[row * self.columns.count + column];
        let (left, top) = (self.columns.edge(column), self.rows.edge(row));
        for piece in &self.tiles[usize::from(tile.0)] {
            let piece = piece.moved(left, top);
            if piece.kind.meets(kinds) && piece.bounds().overlaps(area) {
                visit(&piece);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reciprocal_divides_exactly_on_both_sides_of_every_edge() {
        for step in [960, 1023, 1024, 1025, 15_360_000, 67_200_001, 960_000_000_000] {
            let axis = Axis::new(step, 1);
            for index in [1, 2, 3, 4095, 1_000_003] {
                assert_eq!(axis.index(axis.edge(index)), index);
                assert_eq!(axis.index(axis.edge(index) - 1), index - 1);
            }
        }
    }
}
