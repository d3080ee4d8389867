//! The launch that covers a given offset in a given time. Every way of aiming is built on it.

use super::motion::{Model, State};
use crate::Vec3;

/// A miss below this share of the flight's size is rounding.
const HIT: f64 = 1e-13;

/// A miss below this share is accepted once it stops shrinking.
const NEAR_HIT: f64 = 1e-9;

const MOST_SHOTS: u32 = 60;

impl Model {
    /// The velocity that moves a body by `offset` in `time` seconds, if there is one.
    ///
    /// Newton's method corrects the guess `velocity`. For linear drag and for most engines one
    /// correction is enough.
    pub(super) fn shoot(&self, offset: Vec3, time: f64, mut velocity: Vec3) -> Option<Vec3> {
        let miss_of = |velocity| {
            self.advance(State { position: Vec3::ZERO, velocity }, time).position - offset
        };
        let size = offset.length() + self.gravity.length() * time * time;
        let mut miss = miss_of(velocity);
        for _ in 0..MOST_SHOTS {
            if miss.length() <= HIT * size {
                break;
            }
            let nudge = 1e-6 * (velocity.length() + size / time);
            let slope = |axis: Vec3| (miss_of(velocity + axis * nudge) - miss) / nudge;
            let Some(correction) = solve(AXES.map(slope), miss) else { break };
            // A full correction can overshoot where a cap bends the flight.
            let better = [1.0, 0.5, 0.125, 0.01].into_iter().find_map(|share| {
                let tried = velocity - correction * share;
                Some((tried, miss_of(tried))).filter(|(_, next)| next.length() < miss.length())
            });
            let Some(better) = better else { break };
            (velocity, miss) = better;
        }
        (miss.length() <= NEAR_HIT * size).then_some(velocity)
    }
}

const AXES: [Vec3; 3] =
    [Vec3::new(1.0, 0.0, 0.0), Vec3::new(0.0, 1.0, 0.0), Vec3::new(0.0, 0.0, 1.0)];

/// The weights of three columns that sum to `sum`, by Cramer's rule.
fn solve([a, b, c]: [Vec3; 3], sum: Vec3) -> Option<Vec3> {
    let weights = Vec3::new(volume(sum, b, c), volume(a, sum, c), volume(a, b, sum));
    Some(weights / volume(a, b, c)).filter(|weights| weights.is_finite())
}

fn volume(a: Vec3, b: Vec3, c: Vec3) -> f64 {
    a.dot(Vec3::new(b.y * c.z - b.z * c.y, b.z * c.x - b.x * c.z, b.x * c.y - b.y * c.x))
}
