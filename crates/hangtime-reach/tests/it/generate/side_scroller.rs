//! Long, low levels.

use std::ops::Range;

use fastrand::Rng;
use hangtime::Level;

use super::grid_with;

const ROWS: usize = 14;
const GROUND: usize = 2;

/// A level 14 tiles high, of pits, pipes, stairs, hills, spikes, bricks, islands, wells and coins.
/// Nothing makes sure that every part of it can be reached.
/// Each seed makes a stretch of `length` tiles, and they are joined end to end.
pub fn side_scroller(seeds: Range<u64>, length: usize) -> Level {
    let mut columns: Vec<_> = seeds.flat_map(|seed| stretch(seed, length)).collect();
    let end = columns.len() - 2;
    (columns[1][GROUND], columns[end][GROUND]) = ('S', 'G');
    let row = |height: usize| columns.iter().map(|column| column[height]).collect::<String>();
    grid_with(&(0..ROWS).rev().map(row).collect::<Vec<_>>().join("\n"), |_| {})
}

fn stretch(seed: u64, length: usize) -> Vec<[char; ROWS]> {
    let mut land = Land { rng: Rng::with_seed(seed), columns: Vec::new() };
    land.ground(4, GROUND);
    while land.columns.len() < length - 24 {
        land.feature();
        let flat = land.rng.usize(2..6);
        land.ground(flat, GROUND);
    }
    land.ground(length.saturating_sub(land.columns.len()), GROUND);
    land.columns
}

/// Each column from the bottom up.
struct Land {
    rng: Rng,
    columns: Vec<[char; ROWS]>,
}

impl Land {
    fn ground(&mut self, width: usize, height: usize) {
        let column = std::array::from_fn(|row| if row < height { '#' } else { '.' });
        self.columns.extend(std::iter::repeat_n(column, width));
    }

    /// Puts a symbol at this height in each of the last columns.
    fn put(&mut self, width: usize, height: usize, symbol: char) {
        self.columns.iter_mut().rev().take(width).for_each(|column| column[height] = symbol);
    }

    fn feature(&mut self) {
        let (width, height) = (self.rng.usize(2..5), self.rng.usize(1..4));
        match self.rng.usize(0..12) {
            0 | 1 => self.ground(width, 0),
            2 => self.ground(2, GROUND + height),
            3 => (1..=height + 1).for_each(|step| self.ground(1, GROUND + step)),
            4 => {
                self.ground(width - 1, GROUND);
                self.put(width - 1, GROUND, '^');
            }
            5 => self.hill(width, height),
            6 | 7 => self.islands(height),
            8 => self.well(width, height),
            _ => self.bricks(width),
        }
    }

    fn hill(&mut self, width: usize, height: usize) {
        for step in 0..height {
            self.ground(1, GROUND + step);
            self.put(1, GROUND + step, '/');
        }
        self.ground(width, GROUND + height);
        for step in (0..height).rev() {
            self.ground(1, GROUND + step);
            self.put(1, GROUND + step, '\\');
        }
    }

    fn islands(&mut self, count: usize) {
        let mut height = GROUND - 1;
        for _ in 0..count {
            let (gap, width) = (self.rng.usize(2..4), self.rng.usize(1..4));
            height = (height + self.rng.usize(0..4)).saturating_sub(1);
            self.ground(gap + width, 0);
            let symbol = if self.rng.bool() { '#' } else { '=' };
            self.put(width, height, symbol);
        }
        self.ground(3, 0);
    }

    /// Steps up to a hole with a floor, which may be too deep to leave.
    fn well(&mut self, width: usize, depth: usize) {
        (1..=depth).for_each(|step| self.ground(1, GROUND + step));
        self.ground(width, 1);
        self.ground(2, GROUND + depth);
    }

    /// Floating rows, each above the last, with a coin over the highest.
    fn bricks(&mut self, width: usize) {
        self.ground(2, GROUND);
        let mut height = GROUND - 1;
        for _ in 0..self.rng.usize(1..3) {
            height += self.rng.usize(3..6);
            self.ground(width, GROUND);
            self.put(width, height, '#');
        }
        self.put(1, (height + 2).min(ROWS - 1), 'o');
    }
}
