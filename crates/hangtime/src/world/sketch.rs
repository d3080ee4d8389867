//! A bitmap of the world that answers the commonest questions without looking at any piece.
//!
//! Most moves are short and pass only cells that are empty or wholly solid. For those the sketch
//! gives exactly the answer of the general search, and about all else it says nothing.

use alloc::vec;
use alloc::vec::Vec;

use super::Tile;
use super::grid::{Axis, Grid};
use super::lattice::{Bounds, Units};

/// A patch is a square of this many cells each way: a byte a row, and a bit a cell.
const PATCH: usize = 8;
/// Patches begin this many cells apart, so any area of up to 5 by 5 cells lies within one.
const STRIDE: usize = 4;
/// The cells of a patch from each column on, and from each row on.
const COLUMNS_FROM: [u64; PATCH + 1] = lines_from(0x0101_0101_0101_0101, 1);
const ROWS_FROM: [u64; PATCH + 1] = lines_from(0xff, PATCH);

#[derive(Clone, Copy, Debug, Default)]
struct Patch {
    solid: u64,
    /// The cells with any other tile, a free shape or a platform's path.
    detailed: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    columns: Axis,
    rows: Axis,
    patches_across: usize,
    patches: Vec<Patch>,
}

/// The solid cells of an area, as bits of the patch that begins at `column` and `row`.
struct Solids {
    bits: u64,
    /// Every cell of the area's lowest row, solid or not.
    lowest_row: u64,
    column: usize,
    row: usize,
}

impl Sketch {
    /// `details` are the bounds of everything that is not a tile.
    pub(super) fn new(grid: &Grid, details: impl Iterator<Item = Bounds>) -> Self {
        let (columns, rows) = (grid.columns, grid.rows);
        let patches_across = columns.count.div_ceil(STRIDE);
        let patches = vec![Patch::default(); patches_across * rows.count.div_ceil(STRIDE)];
        let mut sketch = Self { columns, rows, patches_across, patches };
        visit_cells(grid, details, |column, row, has_detail| {
            match grid.cells[row * columns.count + column] {
                Tile::EMPTY if !has_detail => {}
                Tile::SOLID if !has_detail => sketch.mark(column, row, |patch| &mut patch.solid),
                _ => sketch.mark(column, row, |patch| &mut patch.detailed),
            }
        });
        sketch
    }

    /// Sets a cell's bit in each of the patches that hold it.
    fn mark(&mut self, column: usize, row: usize, bits: impl Fn(&mut Patch) -> &mut u64) {
        let holders = |index: usize| (index / STRIDE).saturating_sub(1)..index / STRIDE + 1;
        for down in holders(row) {
            for across in holders(column) {
                let bit = (row - down * STRIDE) * PATCH + column - across * STRIDE;
                *bits(&mut self.patches[down * self.patches_across + across]) |= 1 << bit;
            }
        }
    }

    /// Whether `area` surely holds nothing but whole solid tiles, if anything.
    #[inline]
    pub(super) fn is_plain(&self, area: Bounds) -> bool {
        self.solids(area).is_some()
    }

    /// Whether `area` surely holds nothing.
    #[inline(always)]
    pub(crate) fn is_open(&self, area: Bounds) -> bool {
        self.solids(area).is_some_and(|solids| solids.bits == 0)
    }

    /// Whether the lowest unit of `area` surely lies in whole solid tiles, and the rest in nothing.
    #[inline(always)]
    pub(crate) fn is_open_over_floor(&self, area: Bounds) -> bool {
        let floor = area.bottom - 1;
        self.solids(area).is_some_and(|solids| solids.bits == solids.lowest_row)
            && self.rows.edge(self.rows.cell(floor)) == floor
    }

    /// How much of `distance` a body can rise through the area `above` it.
    #[inline(always)]
    pub(super) fn room_up(&self, body: Bounds, above: Bounds, distance: Units) -> Option<Units> {
        let Solids { bits, row, .. } = self.solids(above)?;
        room(bits, distance, || body.top - self.rows.edge(row + highest(bits) / PATCH + 1))
    }

    /// How much of `distance` a body can fall through the area `below` it.
    #[inline(always)]
    pub(super) fn room_down(&self, body: Bounds, below: Bounds, distance: Units) -> Option<Units> {
        let Solids { bits, row, .. } = self.solids(below)?;
        room(bits, distance, || self.rows.edge(row + lowest(bits) / PATCH) - body.bottom)
    }

    /// How much of `distance` to the right a body can go through the area `ahead`, as a length.
    #[inline(always)]
    pub(super) fn room_ahead(&self, body: Bounds, ahead: Bounds, distance: Units) -> Option<Units> {
        let Solids { bits, column, .. } = self.solids(ahead)?;
        room(bits, distance.abs(), || {
            let any_row =
                [32, 16, 8].into_iter().fold(bits, |bits, half| bits | bits >> half) & 0xff;
            let to_the_right = self.columns.edge(column + lowest(any_row)) - body.right;
            let to_the_left = body.left - self.columns.edge(column + highest(any_row) + 1);
            if distance > 0 { to_the_right } else { to_the_left }
        })
    }

    /// `None` if the area leaves the grid, is too large for a patch, or has any detail.
    #[inline(always)]
    fn solids(&self, area: Bounds) -> Option<Solids> {
        let (column, [left, right]) = span(&self.columns, area.left, area.right)?;
        let (row, [top, bottom]) = span(&self.rows, area.top, area.bottom)?;
        let patch = self.patches.get(row / STRIDE * self.patches_across + column / STRIDE)?;
        let columns = COLUMNS_FROM[left] & !COLUMNS_FROM[right + 1];
        let cells = columns & ROWS_FROM[top] & !ROWS_FROM[bottom + 1];
        let (bits, lowest_row) = (patch.solid & cells, cells & ROWS_FROM[bottom]);
        (patch.detailed & cells == 0).then_some(Solids { bits, lowest_row, column, row })
    }
}

/// The cell at which the patch for `low..high` begins, and the first and last cell within it.
#[inline(always)]
fn span(axis: &Axis, low: Units, high: Units) -> Option<(usize, [usize; 2])> {
    let (first, last) = (axis.cell(low), axis.cell(high - 1));
    let start = first - first % STRIDE;
    let ends = [first % STRIDE, last.checked_sub(start)?];
    (last < axis.count && ends[1] < PATCH).then_some((start, ends))
}

/// `None` for a body that is already inside a solid, which the general search has rules for.
#[inline(always)]
fn room(solids: u64, distance: Units, gap: impl FnOnce() -> Units) -> Option<Units> {
    if solids == 0 { Some(distance) } else { Some(gap()).filter(|&gap| gap >= 0) }
}

const fn lines_from(first_line: u64, bits_apart: usize) -> [u64; PATCH + 1] {
    let (mut masks, mut line) = ([0; PATCH + 1], PATCH);
    while line > 0 {
        line -= 1;
        masks[line] = masks[line + 1] | first_line << (line * bits_apart);
    }
    masks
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
