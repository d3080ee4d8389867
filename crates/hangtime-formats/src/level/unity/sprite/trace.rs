//! An estimate of the outline that Unity traces around a sprite with no drawn shape.
//!
//! Unity's tracing is not published, and its result is saved only in a composite. Those outlines
//! lie a little outside the pixels, bridge small dents and have few corners. So does this one: it
//! pulls a line over the sprite's columns of pixels, and another under them.

use hangtime::Vec2;

/// How far outside the pixels the outline lies, in pixels. This fits saved outlines best.
const PADDING: f64 = 2.0;

/// How far the outline may cut a corner: in pixels, or as a share of the sprite's longer side if
/// that is more. It is enough to make a staircase of pixels a slope.
const CUT_PIXELS: f64 = 0.75;
const CUT_SHARE: f64 = 0.01;

/// How deep a dent is bridged, as a share of the sprite's longer side.
const BRIDGED: f64 = 0.25;

/// The opaque part of one column of pixels.
#[derive(Clone, Copy)]
struct Column {
    x: f64,
    bottom: f64,
    top: f64,
}

/// A polygon for each run of columns that are not empty, in pixels from the bottom left corner.
pub fn outline(
    width: usize,
    height: usize,
    is_opaque: impl Fn(usize, usize) -> bool,
) -> Vec<Vec<Vec2>> {
    let size = Vec2::new(width as f64, height as f64);
    let column = |x: usize| {
        let bottom = (0..height).find(|&y| is_opaque(x, y))? as f64;
        let top = (0..height).rfind(|&y| is_opaque(x, y))? as f64 + 1.0;
        Some(Column {
            x: x as f64,
            bottom: (bottom - PADDING).max(0.0),
            top: (top + PADDING).min(size.y),
        })
    };
    let columns: Vec<Column> = (0..width).filter_map(column).collect();
    let bridged = BRIDGED * size.x.max(size.y);
    let cut = CUT_PIXELS.max(CUT_SHARE * size.x.max(size.y));
    let polygon = |run: &[Column]| {
        // Clockwise, so that the sprite is always on the right.
        let tops = run.iter().flat_map(|it| [it.x, it.x + 1.0].map(|x| Vec2::new(x, it.top)));
        let bottoms =
            run.iter().rev().flat_map(|it| [it.x + 1.0, it.x].map(|x| Vec2::new(x, it.bottom)));
        let sides = [tops.collect::<Vec<_>>(), bottoms.collect()];
        sides.iter().flat_map(|side| pulled_taut(side, bridged, cut)).collect()
    };
    columns.chunk_by(|a, b| b.x - a.x <= 1.0 + 2.0 * PADDING).map(polygon).collect()
}

/// The Douglas-Peucker simplification, with a small tolerance for points to the left of the line
/// and a large one for those to the right.
fn pulled_taut(points: &[Vec2], bridged: f64, cut: f64) -> Vec<Vec2> {
    let mut kept = vec![points[0]];
    let (mut from, mut pending) = (0, vec![points.len() - 1]);
    while let Some(&to) = pending.last() {
        let along = points[to] - points[from];
        let leftward = |&index: &usize| {
            let offset = points[index] - points[from];
            (along.x * offset.y - along.y * offset.x) / along.length()
        };
        let by_distance = |a: &usize, b: &usize| leftward(a).total_cmp(&leftward(b));
        let outermost = (from + 1..to).max_by(by_distance).filter(|it| leftward(it) > cut);
        let deepest = || (from + 1..to).min_by(by_distance).filter(|it| leftward(it) < -bridged);
        match outermost.or_else(deepest) {
            Some(corner) => pending.push(corner),
            None => {
                kept.push(points[to]);
                from = to;
                pending.pop();
            }
        }
    }
    kept
}
