//! Which cells a flight could get to round the walls, so that no hop is aimed at what they hide.

use hangtime::{Rect, Vec2};

use super::cells::Cells;

const HIDDEN: u16 = u16::MAX;

/// For each cell of an area, the fewest sideways steps on a path that first rises and then falls.
pub(crate) struct Arcs<'a> {
    cells: &'a Cells,
    /// The column and the row of the area's top left cell.
    left: usize,
    top: usize,
    columns: usize,
    steps: Vec<u16>,
}

impl<'a> Arcs<'a> {
    /// The paths within `area` from any of the `starts`.
    pub fn new(cells: &'a Cells, area: Rect, starts: impl Iterator<Item = Vec2>) -> Self {
        let (left, top) = cells.column_and_row(Vec2::new(area.left, area.top));
        let (right, bottom) = cells.column_and_row(Vec2::new(area.right, area.bottom));
        let (columns, rows) = (right - left + 1, bottom - top + 1);
        let mut arcs = Self { cells, left, top, columns, steps: vec![HIDDEN; columns * rows] };
        let mut is_open: Vec<bool> = (top..=bottom)
            .flat_map(|row| (left..=right).map(move |column| !cells.is_blocked_at(column, row)))
            .collect();
        for start in starts {
            let (column, row) = cells.column_and_row(start);
            let index = (row.clamp(top, bottom) - top) * columns + column.clamp(left, right) - left;
            (arcs.steps[index], is_open[index]) = (0, true);
        }
        for row in (0..rows).rev() {
            arcs.spread(&is_open, row, (row + 1 < rows).then_some(row + 1));
        }
        for row in 1..rows {
            arcs.spread(&is_open, row, Some(row - 1));
        }
        arcs
    }

    /// Takes the paths of the row `from` into `row`, and then both ways along it. A path may end in
    /// a blocked cell, but not leave one.
    fn spread(&mut self, is_open: &[bool], row: usize, from: Option<usize>) {
        let (first, columns) = (row * self.columns, self.columns);
        let mut relax = |source: usize, index: usize, cost: u16| {
            if is_open[source] {
                self.steps[index] = self.steps[index].min(self.steps[source].saturating_add(cost));
            }
        };
        if let Some(from) = from {
            (0..columns).for_each(|column| relax(from * columns + column, first + column, 0));
        }
        (first + 1..first + columns).for_each(|index| relax(index - 1, index, 1));
        (first..first + columns - 1).rev().for_each(|index| relax(index + 1, index, 1));
    }

    /// How many cells it has looked at.
    pub fn cell_count(&self) -> usize {
        self.steps.len()
    }

    /// Whether a path gets into `area` within `distance` px sideways. Two more cells are allowed,
    /// since a body may start anywhere in one and end anywhere in another.
    pub fn reaches(&self, area: Rect, distance: f64) -> bool {
        let most = distance / self.cells.width() + 2.0;
        let (left, top) = self.cells.column_and_row(Vec2::new(area.left, area.top));
        let (right, bottom) = self.cells.column_and_row(Vec2::new(area.right, area.bottom));
        let columns = left.max(self.left)..(right + 1).min(self.left + self.columns);
        let rows = top.max(self.top)..(bottom + 1).min(self.top + self.steps.len() / self.columns);
        let steps = |row: usize, column: usize| {
            self.steps[(row - self.top) * self.columns + column - self.left]
        };
        rows.flat_map(|row| columns.clone().map(move |column| steps(row, column)))
            .any(|steps| steps != HIDDEN && f64::from(steps) <= most)
    }
}
