//! Ranges of height, finer than the lattice.
//!
//! The controller carries its rounding remainder, so its true height moves exactly as planned
//! and the lattice row is that height rounded. Following the true height lets a proof tell a
//! ledge that is just touched from one that is just missed.

use hangtime::analysis::{FAR, PER_PIXEL, Units};

use super::spans::Span;

const PER_UNIT: i64 = 1 << 10;

/// A closed range of y, in 1,024ths of a lattice unit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Heights {
    top: i64,
    bottom: i64,
}

impl Heights {
    /// These lattice rows, for a body with no remainder: one that has just touched something.
    pub(super) fn at((top, bottom): Span) -> Self {
        Self { top: top.clamp(-FAR, FAR) * PER_UNIT, bottom: bottom.clamp(-FAR, FAR) * PER_UNIT }
    }

    /// These lattice rows, with any remainder.
    pub(super) fn around(rows: Span) -> Self {
        // A hair under half a row, so that `rows` gives these back. `lowered` makes up the hair.
        let Self { top, bottom } = Self::at(rows);
        Self { top: top - (PER_UNIT / 2 - 1), bottom: bottom + (PER_UNIT / 2 - 1) }
    }

    /// The lattice rows that these heights may round to.
    pub(super) fn rows(self) -> Span {
        (
            (self.top + PER_UNIT / 2 - 1).div_euclid(PER_UNIT),
            (self.bottom + PER_UNIT / 2).div_euclid(PER_UNIT),
        )
    }

    /// Moved down by some pixels, and a little wider for the rounding of the sum.
    pub(super) fn lowered(self, pixels: f64) -> Self {
        if pixels == 0.0 {
            return self;
        }
        let limit = FAR * PER_UNIT;
        let by = (pixels * PER_PIXEL * PER_UNIT as f64).clamp(-limit as f64, limit as f64) as i64;
        let error = 3 + (by.abs() >> 50);
        let end = |y: i64| y.clamp(-limit, limit);
        Self { top: end(self.top + by - error), bottom: end(self.bottom + by + error) }
    }

    pub(super) fn contains(self, other: Self) -> bool {
        self.top <= other.top && other.bottom <= self.bottom
    }

    pub(super) fn union(self, other: Self) -> Self {
        Self { top: self.top.min(other.top), bottom: self.bottom.max(other.bottom) }
    }

    /// The parts that lie in each slice of this many lattice rows, with the slice's number.
    pub(super) fn sliced(self, slice: Units) -> impl Iterator<Item = (i64, Self)> {
        let (top, bottom) = self.rows();
        let (first, last) = (slice_of(top, slice), slice_of(bottom, slice));
        (first..=last).map(move |index| {
            let whole = Self::around(rows_of(index, slice));
            let top = if index == first { self.top } else { whole.top };
            (index, Self { top, bottom: if index == last { self.bottom } else { whole.bottom } })
        })
    }

    /// Grown to whole slices. Launches that can repeat use this, so that the repeats end.
    pub(super) fn snapped(self, slice: Units) -> Self {
        let (top, bottom) = self.rows();
        let [first, last] = [top, bottom].map(|row| rows_of(slice_of(row, slice), slice));
        Self::around((first.0, last.1))
    }
}

/// Floors tend to lie on multiples of the slice, so slices are offset and do not end there.
fn slice_of(row: Units, slice: Units) -> i64 {
    (row + slice / 3).div_euclid(slice)
}

fn rows_of(index: i64, slice: Units) -> Span {
    (index * slice - slice / 3, (index + 1) * slice - slice / 3 - 1)
}
