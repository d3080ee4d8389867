//! Boxes as closed sets, which may have no width or height.

use hangtime::{Rect, Vec2};

/// Whether two closed boxes share a point.
#[inline]
pub(crate) fn touches(a: Rect, b: Rect) -> bool {
    a.left <= b.right && a.right >= b.left && a.top <= b.bottom && a.bottom >= b.top
}

#[inline]
pub(crate) fn point(at: Vec2) -> Rect {
    Rect::new(at.x, at.y, 0.0, 0.0)
}

pub(crate) fn union(a: Rect, b: Rect) -> Rect {
    Rect {
        left: a.left.min(b.left),
        top: a.top.min(b.top),
        right: a.right.max(b.right),
        bottom: a.bottom.max(b.bottom),
    }
}

pub(crate) fn grown(area: Rect, x: f64, y: f64) -> Rect {
    Rect { left: area.left - x, top: area.top - y, right: area.right + x, bottom: area.bottom + y }
}

/// The point of a box that is nearest to `point`.
pub(crate) fn nearest_in(area: Rect, point: Vec2) -> Vec2 {
    Vec2::new(point.x.max(area.left).min(area.right), point.y.max(area.top).min(area.bottom))
}
