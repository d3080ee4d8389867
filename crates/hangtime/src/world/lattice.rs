//! Positions as integers, so that touching is equality and needs no skin width.

use super::Rect;
use crate::Vec2;
use crate::math::{max, min};

/// A coordinate or a distance in lattice units.
pub type Units = i64;

/// Lattice units in a pixel: 2⁹ × 3 × 5⁴. Lengths with four decimals, thirds and 512ths all lie on
/// the lattice, so three tiles of 0.1 are as high as a jump of 0.3.
pub const PER_PIXEL: f64 = 960_000.0;

/// Further than any level reaches, yet small enough to add up and to convert without loss.
pub const FAR: Units = 1 << 50;

/// Adding this to anything within [`FAR`] leaves no bits for a fraction, so the sum's low bits are
/// the nearest integer. Halves go to even, and so mirrored motion rounds the same way.
const ROUNDER: f64 = (3_u64 << 51) as f64;

/// The lattice point nearest to a coordinate in pixels.
#[inline]
pub fn to_units(pixels: f64) -> Units {
    ((pixels * PER_PIXEL).clamp(-FAR as f64, FAR as f64) + ROUNDER - ROUNDER) as Units
}

/// A lattice coordinate in pixels.
#[inline]
pub fn to_pixels(units: Units) -> f64 {
    units as f64 / PER_PIXEL
}

/// Rounds a move to the lattice and carries what is left over, so that errors never add up.
#[inline]
pub(crate) fn quantise(pixels: f64, remainder: &mut f32) -> Units {
    let exact = min(max(pixels * PER_PIXEL + f64::from(*remainder), -FAR as f64), FAR as f64);
    let sum = exact + ROUNDER;
    *remainder = (exact - (sum - ROUNDER)) as f32;
    sum.to_bits().cast_signed() - ROUNDER.to_bits().cast_signed()
}

/// The most that a sideways move carries over. Being under a half, it never lengthens a stride that
/// lies on the lattice, so a jump that misses by exactly nothing can be proved to miss.
const SIDE_CARRY: f32 = 0.49;

/// As [`quantise`], for a sideways move.
#[inline]
pub(crate) fn quantise_side(pixels: f64, remainder: &mut f32) -> Units {
    let units = quantise(pixels, remainder);
    *remainder = remainder.clamp(-SIDE_CARRY, SIDE_CARRY);
    units
}

/// The most that a sideways move of up to `pixels` is rounded to, even if it is a hair longer.
pub fn longest_stride(pixels: f64) -> Units {
    libm::ceil(min(pixels * PER_PIXEL, FAR as f64) - 0.001) as Units
}

/// A box on the lattice, with y down. Its edges are not part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Bounds {
    pub left: Units,
    pub top: Units,
    pub right: Units,
    pub bottom: Units,
}

impl Bounds {
    /// Holds every box that a level can have.
    pub const EVERYWHERE: Self = Self { left: -FAR, top: -FAR, right: FAR, bottom: FAR };

    /// Whether the two share more than an edge.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        self.overlaps_in_x(other) && self.top < other.bottom && self.bottom > other.top
    }

    #[inline]
    pub(crate) fn overlaps_in_x(self, other: Self) -> bool {
        self.left < other.right && self.right > other.left
    }

    #[inline]
    pub(crate) fn moved(self, x: Units, y: Units) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    /// Larger by `x` on the left and right, and by `y` above and below.
    #[inline]
    pub fn grown(self, x: Units, y: Units) -> Self {
        Self {
            left: self.left - x,
            top: self.top - y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    /// The smallest box that holds both.
    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// The thinnest strip under the box: what it would stand on.
    #[inline]
    pub(crate) fn sole(self) -> Self {
        Self { top: self.bottom, bottom: self.bottom + 1, ..self }
    }

    #[inline]
    pub(crate) fn centre_x(self) -> Units {
        (self.left + self.right) >> 1
    }

    /// The middle of the bottom edge, in pixels.
    pub(crate) fn feet(self) -> Vec2 {
        Vec2::new(to_pixels(self.centre_x()), to_pixels(self.bottom))
    }
}

impl From<Rect> for Bounds {
    #[inline]
    fn from(rect: Rect) -> Self {
        Self {
            left: to_units(rect.left),
            top: to_units(rect.top),
            right: to_units(rect.right),
            bottom: to_units(rect.bottom),
        }
    }
}

impl From<Bounds> for Rect {
    fn from(bounds: Bounds) -> Self {
        Self {
            left: to_pixels(bounds.left),
            top: to_pixels(bounds.top),
            right: to_pixels(bounds.right),
            bottom: to_pixels(bounds.bottom),
        }
    }
}
