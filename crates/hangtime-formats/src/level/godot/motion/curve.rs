//! A `Path2D`'s curve, measured along its length.

use hangtime::Vec2;

use crate::level::godot::text::{Lookup, Resource};

/// The straight pieces that stand for one bent stretch.
const PIECES: usize = 32;

pub struct Curve {
    /// At least two, and no two in a row are equal.
    points: Vec<Vec2>,
    /// The distance from the start to each point.
    distances: Vec<f64>,
}

impl Curve {
    /// A `Curve2D`, unless it has no length.
    pub fn read(curve: &Resource) -> Option<Self> {
        // Each knot is its handle in, its handle out and its place.
        let numbers = curve.get("_data")?.points("points");
        let knots: Vec<&[Vec2]> = numbers.chunks_exact(3).collect();
        let mut points = vec![knots.first()?[2]];
        for pair in knots.windows(2) {
            let (from, handle_out, handle_in, to) =
                (pair[0][2], pair[0][1], pair[1][0], pair[1][2]);
            if handle_out != Vec2::ZERO || handle_in != Vec2::ZERO {
                let controls = [from, from + handle_out, to + handle_in, to];
                points.extend((1..PIECES).map(|it| bezier(controls, it as f64 / PIECES as f64)));
            }
            points.push(to);
        }
        points.dedup();
        let mut distances = vec![0.0];
        for ends in points.windows(2) {
            distances.push(distances[distances.len() - 1] + (ends[1] - ends[0]).length());
        }
        let curve = Self { points, distances };
        (curve.length() > 0.0 && curve.length().is_finite()).then_some(curve)
    }

    pub fn point_count(&self) -> usize {
        self.points.len()
    }

    pub fn length(&self) -> f64 {
        self.distances[self.distances.len() - 1]
    }

    /// The point at a distance from the start, and the curve's direction there.
    pub fn at(&self, distance: f64) -> (Vec2, Vec2) {
        let distance = distance.clamp(0.0, self.length());
        let next =
            self.distances.partition_point(|&it| it <= distance).clamp(1, self.points.len() - 1);
        let along = self.points[next] - self.points[next - 1];
        let direction = along / along.length();
        (self.points[next - 1] + direction * (distance - self.distances[next - 1]), direction)
    }
}

fn bezier([a, b, c, d]: [Vec2; 4], t: f64) -> Vec2 {
    let s = 1.0 - t;
    a * (s * s * s) + b * (3.0 * s * s * t) + c * (3.0 * s * t * t) + d * (t * t * t)
}
