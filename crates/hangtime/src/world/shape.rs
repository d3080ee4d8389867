//! The one shape that collision is made of, and how other outlines are cut into it.

use alloc::vec::Vec;

use super::Rect;
use crate::Vec2;
use crate::math::{max, min};

/// A four-sided shape with upright left and right sides, in pixels with y down.
///
/// That covers boxes, floor ramps, ceiling ramps and lines, and any polygon can be cut into it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub(super) left: f64,
    pub(super) right: f64,
    /// The y of the upper edge at the left and at the right.
    pub(super) top: [f64; 2],
    pub(super) bottom: [f64; 2],
}

impl Shape {
    /// A box.
    pub fn rect(rect: Rect) -> Self {
        Self { left: rect.left, right: rect.right, top: [rect.top; 2], bottom: [rect.bottom; 2] }
    }

    /// A line with no thickness. Nothing tunnels through it, however fast.
    pub fn line(from: Vec2, to: Vec2) -> Self {
        let (a, b) = if from.x <= to.x { (from, to) } else { (to, from) };
        if a.x == b.x {
            return Self::rect(Rect {
                left: a.x,
                top: min(a.y, b.y),
                right: a.x,
                bottom: max(a.y, b.y),
            });
        }
        Self { left: a.x, right: b.x, top: [a.y, b.y], bottom: [a.y, b.y] }
    }

    /// A floor slope between two points, filled down to the lower one.
    pub fn ramp(from: Vec2, to: Vec2) -> Self {
        Self { bottom: [max(from.y, to.y); 2], ..Self::line(from, to) }
    }

    /// A ceiling slope between two points, filled up to the higher one.
    pub fn ceiling_ramp(from: Vec2, to: Vec2) -> Self {
        Self { top: [min(from.y, to.y); 2], ..Self::line(from, to) }
    }

    /// Cuts a polygon into shapes at the x of each corner. Its edges must not cross.
    ///
    /// The time taken grows with the square of the number of corners.
    pub fn polygon(corners: &[Vec2]) -> Vec<Self> {
        let next = corners.iter().cycle().skip(1);
        let edges: Vec<Self> = corners.iter().zip(next).map(|(&a, &b)| Self::line(a, b)).collect();
        let mut cuts: Vec<f64> = corners.iter().map(|corner| corner.x).collect();
        cuts.sort_by(f64::total_cmp);
        cuts.dedup();

        let mut shapes = Vec::new();
        for strip in cuts.windows(2) {
            let (left, right) = (strip[0], strip[1]);
            let mut crossings: Vec<[f64; 2]> = edges
                .iter()
                .filter(|edge| edge.left <= left && edge.right >= right)
                .map(|edge| [edge.top_at(left), edge.top_at(right)])
                .collect();
            crossings.sort_by(|a, b| (a[0] + a[1]).total_cmp(&(b[0] + b[1])));
            shapes.extend(crossings.chunks_exact(2).map(|pair| {
                let (a, b) = (pair[0], pair[1]);
                let top = [min(a[0], b[0]), min(a[1], b[1])];
                Self { left, right, top, bottom: [max(a[0], b[0]), max(a[1], b[1])] }
            }));
        }
        shapes
    }

    /// The corners, clockwise from the top left. Some may coincide.
    pub fn corners(self) -> [Vec2; 4] {
        [
            Vec2::new(self.left, self.top[0]),
            Vec2::new(self.right, self.top[1]),
            Vec2::new(self.right, self.bottom[1]),
            Vec2::new(self.left, self.bottom[0]),
        ]
    }

    /// The smallest box around the shape.
    pub fn bounds(self) -> Rect {
        Rect {
            left: self.left,
            top: min(self.top[0], self.top[1]),
            right: self.right,
            bottom: max(self.bottom[0], self.bottom[1]),
        }
    }

    /// Whether the upper or the lower edge is slanted.
    pub fn is_sloped(self) -> bool {
        self.top[0] != self.top[1] || self.bottom[0] != self.bottom[1]
    }

    fn top_at(self, x: f64) -> f64 {
        // The ends are returned as given, so that neighbouring edges meet exactly.
        if x == self.right {
            return self.top[1];
        }
        self.top[0] + (self.top[1] - self.top[0]) * (x - self.left) / (self.right - self.left)
    }
}

impl From<Rect> for Shape {
    fn from(rect: Rect) -> Self {
        Self::rect(rect)
    }
}
