//! Cuts outlines with holes into shapes that have none.

use std::collections::BTreeMap;

use hangtime::Vec2;

use crate::level::error::Result;
use crate::level::unity::limits::Budget;

/// An edge that is not upright, from left to right.
#[derive(Clone, Copy)]
struct Edge {
    left: Vec2,
    right: Vec2,
}

impl Edge {
    fn at(self, x: f64) -> Vec2 {
        let share = (x - self.left.x) / (self.right.x - self.left.x);
        // The end is returned as given, so that neighbouring edges meet exactly.
        let is_end = x == self.right.x;
        if is_end {
            self.right
        } else {
            Vec2::new(x, self.left.y + (self.right.y - self.left.y) * share)
        }
    }
}

/// Trapezoids with upright sides that cover what lies inside an odd number of the paths.
///
/// A line sweeps from left to right and stops at each corner. A trapezoid grows for as long as the
/// same two edges bound it, so a long floor stays one shape whatever happens above it.
pub fn even_odd(paths: &[Vec<Vec2>], work: &mut Budget) -> Result<Vec<Vec<Vec2>>> {
    let mut edges: Vec<Edge> = paths.iter().flat_map(|path| edges(path)).collect();
    edges.sort_by(|a, b| a.left.x.total_cmp(&b.left.x));
    let mut stops: Vec<f64> = edges.iter().flat_map(|edge| [edge.left.x, edge.right.x]).collect();
    stops.sort_by(f64::total_cmp);
    stops.dedup();

    let mut shapes = Vec::new();
    let mut crossed: Vec<usize> = Vec::new();
    let mut waiting = (0..edges.len()).peekable();
    // For each pair of edges with a trapezoid between them, the x at which that began.
    let mut growing: BTreeMap<[usize; 2], f64> = BTreeMap::new();
    for (index, &x) in stops.iter().enumerate() {
        crossed.retain(|&edge| edges[edge].right.x > x);
        crossed.extend(std::iter::from_fn(|| waiting.next_if(|&edge| edges[edge].left.x <= x)));
        work.spend(1 + crossed.len() / 4)?;
        let middle = stops.get(index + 1).map_or(x, |next| x.midpoint(*next));
        crossed.sort_by(|&a, &b| edges[a].at(middle).y.total_cmp(&edges[b].at(middle).y));

        let pairs = crossed.chunks_exact(2).map(|pair| [pair[0], pair[1]]);
        let going_on = pairs.map(|pair| (pair, growing.remove(&pair).unwrap_or(x))).collect();
        for (pair, left) in std::mem::replace(&mut growing, going_on) {
            shapes.extend(trapezoid(pair.map(|edge| edges[edge]), left, x));
        }
    }
    Ok(shapes)
}

fn edges(path: &[Vec2]) -> impl Iterator<Item = Edge> {
    let ends = path.iter().zip(path.iter().cycle().skip(1)).filter(|(a, b)| a.x != b.x);
    ends.map(
        |(&a, &b)| if a.x < b.x { Edge { left: a, right: b } } else { Edge { left: b, right: a } },
    )
}

/// What lies between two edges, unless that is nothing.
fn trapezoid([first, second]: [Edge; 2], left: f64, right: f64) -> Option<Vec<Vec2>> {
    let mut corners = vec![first.at(left), first.at(right), second.at(right), second.at(left)];
    corners.dedup();
    if corners.first() == corners.last() {
        corners.pop();
    }
    (corners.len() > 2).then_some(corners)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn path(corners: &[[f64; 2]]) -> Vec<Vec2> {
        corners.iter().map(|&corner| corner.into()).collect()
    }

    fn area(shape: &[Vec2]) -> f64 {
        let ends = shape.iter().zip(shape.iter().cycle().skip(1));
        ends.map(|(a, b)| a.x * b.y - a.y * b.x).sum::<f64>().abs() / 2.0
    }

    #[test]
    fn a_room_is_hollow_and_an_island_in_it_is_solid() {
        let paths = [
            path(&[[0.0, 0.0], [10.0, 0.0], [10.0, 10.0], [0.0, 10.0]]),
            path(&[[1.0, 1.0], [9.0, 1.0], [9.0, 9.0], [1.0, 9.0]]),
            path(&[[3.0, 4.0], [7.0, 4.0], [5.0, 6.0]]),
        ];
        let shapes = even_odd(&paths, &mut { Budget::DETAILS }).unwrap();
        let mut areas: Vec<f64> = shapes.iter().map(|shape| area(shape)).collect();
        areas.sort_by(f64::total_cmp);
        assert_eq!(areas, [2.0, 2.0, 8.0, 8.0, 10.0, 10.0]);
    }
}
