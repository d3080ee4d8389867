//! Upright boxes, of which most tiles are made.

use hangtime::{Rect, Vec2};

use crate::level::geometry::union;
use crate::level::scene::corners_of;

/// The smallest box around some points.
pub fn around(points: &[Vec2]) -> Rect {
    points.iter().map(|at| Rect::new(at.x, at.y, 0.0, 0.0)).reduce(union).unwrap_or_default()
}

/// The box that a polygon is, if it is one.
pub fn as_box(polygon: &[Vec2]) -> Option<Rect> {
    let area = around(polygon);
    let is_box =
        polygon.len() == 4 && corners_of(area).iter().all(|corner| polygon.contains(corner));
    is_box.then_some(area)
}

/// Fewer boxes that cover the same: each row of boxes becomes one, and then each stack of rows.
pub fn merged(boxes: Vec<Rect>) -> Vec<Rect> {
    let turned = |boxes: Vec<Rect>| -> Vec<Rect> {
        let turn =
            |it: Rect| Rect { left: it.top, top: it.left, right: it.bottom, bottom: it.right };
        boxes.into_iter().map(turn).collect()
    };
    turned(joined_sideways(turned(joined_sideways(boxes))))
}

fn joined_sideways(mut boxes: Vec<Rect>) -> Vec<Rect> {
    boxes.sort_by(|a, b| {
        a.top.total_cmp(&b.top).then(a.bottom.total_cmp(&b.bottom)).then(a.left.total_cmp(&b.left))
    });
    boxes.dedup_by(|next, row| {
        let joins = next.top == row.top && next.bottom == row.bottom && next.left <= row.right;
        if joins {
            row.right = row.right.max(next.right);
        }
        joins
    });
    boxes
}

pub fn grown(area: Rect, by: f64) -> Rect {
    Rect::new(area.left - by, area.top - by, area.width() + 2.0 * by, area.height() + 2.0 * by)
}
