//! Ranges of height, finer than the lattice.
//!
//! The controller carries its rounding remainder, so its true height moves exactly as planned
//! and the lattice row is that height rounded. Following the true height lets a proof tell a
//! ledge that is just touched from one that is just missed.

use hangtime::analysis::{FAR, PER_PIXEL, Units};

use super::spans::Span;

/// The steps of height in a lattice unit.
const PER_UNIT: i64 = 1 << 10;

/// In steps. A remainder is at most half a unit, but exactly half could round to the next row.
/// So a range stops one step short, and [`MOVE_ERROR`] gives that step back on its first move.
const REMAINDER: i64 = PER_UNIT / 2 - 1;

/// In steps. What a range widens by on each move: a step for truncating the move, one for the
/// controller's own rounding, and the one that [`REMAINDER`] lacks.
const MOVE_ERROR: i64 = 3;

/// A closed range of y, in 1,024ths of a lattice unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Heights {
    top: i64,
    bottom: i64,
}

impl Heights {
    /// These lattice rows, for a body with no remainder: one that has just touched something.
    pub fn at(rows: Span) -> Self {
        let [top, bottom] = [rows.min, rows.max].map(|row| row.clamp(-FAR, FAR) * PER_UNIT);
        Self { top, bottom }
    }

    /// These lattice rows, with any remainder.
    pub fn around(rows: Span) -> Self {
        let Self { top, bottom } = Self::at(rows);
        Self { top: top - REMAINDER, bottom: bottom + REMAINDER }
    }

    /// The lattice rows that these heights may round to.
    pub fn rows(self) -> Span {
        Span::new(
            (self.top + PER_UNIT / 2 - 1).div_euclid(PER_UNIT),
            (self.bottom + PER_UNIT / 2).div_euclid(PER_UNIT),
        )
    }

    /// Moved down by some pixels, and a little wider for the rounding of the sum.
    pub fn lowered(self, pixels: f64) -> Self {
        if pixels == 0.0 {
            return self;
        }
        let limit = FAR * PER_UNIT;
        let by = (pixels * PER_PIXEL * PER_UNIT as f64).clamp(-limit as f64, limit as f64) as i64;
        // A double has 53 bits, so a very long move also loses its last few steps.
        let error = MOVE_ERROR + (by.abs() >> 50);
        let end = |y: i64| y.clamp(-limit, limit);
        Self { top: end(self.top + by - error), bottom: end(self.bottom + by + error) }
    }

    pub fn contains(self, other: Self) -> bool {
        self.top <= other.top && other.bottom <= self.bottom
    }

    pub fn union(self, other: Self) -> Self {
        Self { top: self.top.min(other.top), bottom: self.bottom.max(other.bottom) }
    }

    /// The parts that lie in each slice of this many lattice rows, with the slice's number.
    pub fn sliced(self, slice: Units) -> impl Iterator<Item = (i64, Self)> {
        let rows = self.rows();
        let (first, last) = (slice_of(rows.min, slice), slice_of(rows.max, slice));
        (first..=last).map(move |index| {
            let whole = Self::around(rows_of(index, slice));
            let top = if index == first { self.top } else { whole.top };
            (index, Self { top, bottom: if index == last { self.bottom } else { whole.bottom } })
        })
    }

    /// Widened to whole slices. There are only so many slices, so a move that can be repeated
    /// without landing, such as a wall jump, reaches a fixed point if its launches are widened.
    pub fn widened(self, slice: Units) -> Self {
        let rows = self.rows();
        let [first, last] = [rows.min, rows.max].map(|row| rows_of(slice_of(row, slice), slice));
        Self::around(Span::new(first.min, last.max))
    }
}

/// Floors tend to lie on multiples of the slice, so slices are offset and do not end there.
fn slice_of(row: Units, slice: Units) -> i64 {
    (row + slice / 3).div_euclid(slice)
}

fn rows_of(index: i64, slice: Units) -> Span {
    Span::new(index * slice - slice / 3, (index + 1) * slice - slice / 3 - 1)
}
