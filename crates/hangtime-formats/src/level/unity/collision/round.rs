//! Round shapes as polygons.

use std::f64::consts::TAU;

use hangtime::Vec2;

use super::rounded;

/// The sides of a circle. It has a corner on each axis, so its width and height are exact, and it
/// is within 2% of the radius between them.
pub const SIDES: usize = 16;

/// The convex polygon around all that is within `radius` of the points.
pub fn grown(points: &[Vec2], radius: f64) -> Vec<Vec2> {
    let spoke = |index: usize| {
        let (sin, cos) = libm::sincos(TAU * index as f64 / SIDES as f64);
        Vec2::new(cos, sin) * radius
    };
    let spokes: Vec<Vec2> =
        if radius > 0.0 { (0..SIDES).map(spoke).collect() } else { vec![Vec2::ZERO] };
    convex_hull(
        points.iter().flat_map(|&at| spokes.iter().map(move |&by| rounded(at + by))).collect(),
    )
}

/// Andrew's monotone chain.
fn convex_hull(mut points: Vec<Vec2>) -> Vec<Vec2> {
    points.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
    let mut hull = half_hull(points.iter());
    hull.extend(half_hull(points.iter().rev()));
    hull
}

/// One side of the hull of sorted points, without its last corner.
fn half_hull<'a>(points: impl Iterator<Item = &'a Vec2>) -> Vec<Vec2> {
    let mut chain: Vec<Vec2> = Vec::new();
    for &next in points {
        while let [.., before, last] = chain[..]
            && (last.x - before.x) * (next.y - before.y)
                <= (last.y - before.y) * (next.x - before.x)
        {
            chain.pop();
        }
        chain.push(next);
    }
    chain.pop();
    chain
}
