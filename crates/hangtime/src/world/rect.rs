//! An upright box in a level's pixels.

use crate::Vec2;

/// An upright box, in pixels with y down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The least x.
    pub left: f64,
    /// The least y.
    pub top: f64,
    /// The greatest x.
    pub right: f64,
    /// The greatest y.
    pub bottom: f64,
}

impl Rect {
    /// A box from its top left corner and its size.
    pub const fn new(left: f64, top: f64, width: f64, height: f64) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The distance from left to right.
    pub fn width(self) -> f64 {
        self.right - self.left
    }

    /// The distance from top to bottom.
    pub fn height(self) -> f64 {
        self.bottom - self.top
    }

    /// The middle of the box.
    #[doc(alias = "center")]
    pub fn centre(self) -> Vec2 {
        Vec2::new((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    /// The same box in another place.
    #[must_use]
    pub fn moved(self, by: Vec2) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + by.x, top: top + by.y, right: right + by.x, bottom: bottom + by.y }
    }

    /// Whether the two share more than an edge.
    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right
            && self.right > other.left
            && self.top < other.bottom
            && self.bottom > other.top
    }
}
