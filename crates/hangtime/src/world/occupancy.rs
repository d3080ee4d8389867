//! A bitmap of what each cell holds, which answers most questions about a short move.
//!
//! Where the cells are empty or wholly solid, it gives exactly the answer of the general search
//! without looking at any piece. Where they hold other tiles, it says which cells to look in.

use alloc::vec;
use alloc::vec::Vec;

use super::Tile;
use super::grid::{Axis, Grid};
use super::lattice::{Bounds, Units};

/// A patch is a square of this many cells each way: a byte a row, and a bit a cell.
const PATCH: usize = 8;
/// Patches begin this many cells apart, so any area of up to 5 by 5 cells lies within one.
const STRIDE: usize = 4;
/// By last row and last column: the cells from a patch's top left corner to there.
const BOXES: [[u64; PATCH]; PATCH] = boxes();

/// Two bits for each cell. With neither it is empty. With both it may hold anything: it lies
/// outside the grid, its tile can be switched off, or a free shape or a platform's path touches it.
#[derive(Clone, Copy, Debug, Default)]
struct Patch {
    /// [`Tile::SOLID`].
    solid: u64,
    /// Any other tile.
    shaped: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Occupancy {
    columns: Axis,
    rows: Axis,
    patches_across: usize,
    patches: Vec<Patch>,
}

/// The cells that an area reaches into, as a patch that begins at the area's top left cell.
#[derive(Clone, Copy)]
pub(crate) struct Cells {
    patch: Patch,
    column: usize,
    row: usize,
    /// Counted from `column` and `row`.
    last_column: usize,
    last_row: usize,
}

impl Cells {
    /// For an area that is too large for a patch, or begins outside the grid.
    pub(super) const UNKNOWN: Self = Self {
        patch: Patch { solid: 1, shaped: 1 },
        column: 0,
        row: 0,
        last_column: 0,
        last_row: 0,
    };

    /// Whether there is surely nothing in them.
    #[inline(always)]
    pub(crate) fn are_empty(&self) -> bool {
        self.patch.solid | self.patch.shaped == 0
    }

    /// Whether there is surely nothing in them but whole solid tiles.
    #[inline(always)]
    pub(crate) fn are_plain(&self) -> bool {
        self.patch.shaped == 0
    }

    /// Whether there is surely nothing in them but tiles that are always there.
    #[inline(always)]
    pub(super) fn hold_only_tiles(&self) -> bool {
        self.patch.solid & self.patch.shaped == 0
    }

    /// Calls `visit` with the column and the row of each that is not empty, row by row.
    #[inline(always)]
    pub(super) fn visit_filled(&self, mut visit: impl FnMut(usize, usize)) {
        let mut bits = self.patch.solid | self.patch.shaped;
        while bits != 0 {
            visit(self.column + lowest(bits) % PATCH, self.row + lowest(bits) / PATCH);
            bits &= bits - 1;
        }
    }

    /// How much of `distance` is free, given the `gap` to the nearest of some solid cells. `None`
    /// if the cells are not plain, or the body is inside one, which the general search has rules for.
    #[inline(always)]
    fn room(&self, distance: Units, gap: impl FnOnce(u64) -> Units) -> Option<Units> {
        let room = if self.patch.solid == 0 { distance } else { gap(self.patch.solid) };
        (self.are_plain() && room >= 0).then_some(room)
    }
}

impl Occupancy {
    /// `extras` are the bounds of everything that is not a tile.
    pub(super) fn new(grid: &Grid, extras: impl Iterator<Item = Bounds>) -> Self {
        let (columns, rows) = (grid.columns, grid.rows);
        let patches_across = columns.count.div_ceil(STRIDE);
        let outside = Patch { solid: u64::MAX, shaped: u64::MAX };
        let patches = vec![outside; patches_across * rows.count.div_ceil(STRIDE)];
        let mut occupancy = Self { columns, rows, patches_across, patches };
        let is_fixed = grid.tiles.iter().map(|tile| tile.iter().all(|it| it.group.is_none()));
        let is_fixed: Vec<bool> = is_fixed.collect();
        visit_cells(grid, extras, |column, row, has_extra| {
            let tile = grid.cells[row * columns.count + column];
            if !has_extra && is_fixed[usize::from(tile.0)] {
                occupancy.mark(column, row, tile);
            }
        });
        occupancy
    }

    /// Records that a cell holds this tile and no more, in each of the patches that have the cell.
    fn mark(&mut self, column: usize, row: usize, tile: Tile) {
        let holders = |index: usize| (index / STRIDE).saturating_sub(1)..index / STRIDE + 1;
        let is_shaped = tile != Tile::SOLID && tile != Tile::EMPTY;
        for down in holders(row) {
            for across in holders(column) {
                let bit = (row - down * STRIDE) * PATCH + column - across * STRIDE;
                let patch = &mut self.patches[down * self.patches_across + across];
                patch.solid &= !(u64::from(tile != Tile::SOLID) << bit);
                patch.shaped &= !(u64::from(!is_shaped) << bit);
            }
        }
    }

    /// The cells that `area` reaches into.
    #[inline(always)]
    pub(crate) fn cells(&self, area: Bounds) -> Cells {
        let (column, row) = (self.columns.cell(area.left), self.rows.cell(area.top));
        let last_column = self.columns.cell(area.right - 1).wrapping_sub(column);
        let last_row = self.rows.cell(area.bottom - 1).wrapping_sub(row);
        let (left, top) = (column % STRIDE, row % STRIDE);
        // A patch's side is a power of two, so one comparison tests all four.
        let ends =
            last_column | last_row | last_column.wrapping_add(left) | last_row.wrapping_add(top);
        if ends >= PATCH || column >= self.columns.count || row >= self.rows.count {
            return Cells::UNKNOWN;
        }
        let Patch { solid, shaped } =
            self.patches[row / STRIDE * self.patches_across + column / STRIDE];
        let within =
            |bits: u64| bits >> (top * PATCH + left) & BOXES[last_row % PATCH][last_column % PATCH];
        let patch = Patch { solid: within(solid), shaped: within(shaped) };
        Cells { patch, column, row, last_column, last_row }
    }

    /// Whether the lowest row of plain cells is all solid and has its top at `floor`, and the rest
    /// are empty.
    #[inline(always)]
    pub(super) fn is_floor(&self, cells: &Cells, floor: Units) -> bool {
        let lowest_row = BOXES[0][cells.last_column % PATCH] << (cells.last_row * PATCH);
        (cells.patch.solid == lowest_row) & (self.rows.edge(cells.row + cells.last_row) == floor)
    }

    /// How much of `distance` a body can rise through the cells `above` it.
    #[inline(always)]
    pub(super) fn room_up(&self, body: Bounds, above: &Cells, distance: Units) -> Option<Units> {
        above.room(distance, |solid| {
            body.top - self.rows.edge(above.row + highest(solid) / PATCH + 1)
        })
    }

    /// How much of `distance` a body can fall through the cells `below` it.
    #[inline(always)]
    pub(super) fn room_down(&self, body: Bounds, below: &Cells, distance: Units) -> Option<Units> {
        below
            .room(distance, |solid| self.rows.edge(below.row + lowest(solid) / PATCH) - body.bottom)
    }

    /// How much of `distance` to the right a body can go through the cells `ahead`, as a length.
    #[inline(always)]
    pub(super) fn room_ahead(&self, body: Bounds, ahead: &Cells, distance: Units) -> Option<Units> {
        ahead.room(distance.abs(), |solid| {
            let any_row =
                [32, 16, 8].into_iter().fold(solid, |bits, half| bits | bits >> half) & 0xff;
            let to_the_right = self.columns.edge(ahead.column + lowest(any_row)) - body.right;
            let to_the_left = body.left - self.columns.edge(ahead.column + highest(any_row) + 1);
            if distance > 0 { to_the_right } else { to_the_left }
        })
    }
}

const fn boxes() -> [[u64; PATCH]; PATCH] {
    let (mut boxes, mut cell) = ([[0; PATCH]; PATCH], 0);
    while cell < PATCH * PATCH {
        let (row, column) = (cell / PATCH, cell % PATCH);
        let rows_above = if row == 0 { 0 } else { boxes[row - 1][column] };
        boxes[row][column] = rows_above | ((2 << column) - 1) << (row * PATCH);
        cell += 1;
    }
    boxes
}

#[inline(always)]
fn lowest(bits: u64) -> usize {
    bits.trailing_zeros() as usize
}

#[inline(always)]
fn highest(bits: u64) -> usize {
    (bits | 1).ilog2() as usize
}

/// Calls `visit` with each column and row, and whether one of the `areas` touches that cell.
/// It goes down the rows once, so many large areas cost no more than many small ones.
fn visit_cells(
    grid: &Grid,
    areas: impl Iterator<Item = Bounds>,
    mut visit: impl FnMut(usize, usize, bool),
) {
    // Each says that from this row on, this many more areas begin at this column.
    let mut corners: Vec<(usize, usize, i32)> = Vec::new();
    // Grown, because a line with no thickness may lie between two cells.
    for area in areas.map(|area| area.grown(1, 1)) {
        let columns = grid.columns.cells(area.left, area.right);
        let rows = grid.rows.cells(area.top, area.bottom);
        for (row, count) in [(rows.start, 1), (rows.end, -1)] {
            corners.extend([(row, columns.start, count), (row, columns.end, -count)]);
        }
    }
    corners.sort_unstable();

    let mut corners = corners.into_iter().peekable();
    let mut beginning = vec![0; grid.columns.count + 1];
    for row in 0..grid.rows.count {
        while let Some((_, column, count)) = corners.next_if(|corner| corner.0 == row) {
            beginning[column] += count;
        }
        let mut covering = 0;
        for (column, count) in beginning[..grid.columns.count].iter().enumerate() {
            covering += count;
            visit(column, row, covering > 0);
        }
    }
}
