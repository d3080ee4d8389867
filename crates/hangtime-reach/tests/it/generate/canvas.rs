//! A grid of symbols to draw a level on.

use std::ops::Range;

use hangtime::{Level, WorldBuilder};

use super::grid_with;

pub struct Canvas(Vec<Vec<char>>);

impl Canvas {
    pub fn new(columns: usize, rows: usize, symbol: char) -> Self {
        Self(vec![vec![symbol; columns]; rows])
    }

    pub fn fill(&mut self, columns: Range<usize>, rows: Range<usize>, symbol: char) {
        self.0[rows].iter_mut().for_each(|row| row[columns.clone()].fill(symbol));
    }

    /// A row of `width` symbols, from `column` on.
    pub fn put(&mut self, column: usize, row: usize, width: usize, symbol: char) {
        self.fill(column..column + width, row..row + 1, symbol);
    }

    pub fn level(&self, extra: impl FnOnce(&mut WorldBuilder)) -> Level {
        let rows: Vec<String> = self.0.iter().map(|row| row.iter().collect()).collect();
        grid_with(&rows.join("\n"), extra)
    }
}
