//! The launch that covers a given offset in a given time. Every way of aiming is built on it.

use super::error::LARGEST;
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
        let is_near = |miss: Vec3| miss.length() <= NEAR_HIT * size;
        let mut miss = miss_of(velocity);
        for _ in 0..MOST_SHOTS {
            if miss.length() <= HIT * size || velocity.length() > LARGEST {
                break;
            }
            let least_nudge = 1e-6 * (velocity.length() + size / time);
            // A constant drag or a fall cap can swallow a small nudge whole.
            let slope = |axis: Vec3| {
                let toward_target = if miss.dot(axis) > 0.0 { -least_nudge } else { least_nudge };
                let nudges =
                    [1.0, 1e3, 1e5, 1e6, 1e7, 1e9].into_iter().map(|times| times * toward_target);
                let mut slopes =
                    nudges.map(|nudge| (miss_of(velocity + axis * nudge) - miss) / nudge);
                slopes.find(|&slope| slope != Vec3::ZERO).unwrap_or(axis)
            };
            let Some(correction) = solve(AXES.map(slope), miss) else { break };
            // A full correction can overshoot where the flight bends sharply.
            let better = [1.0, 0.5, 0.125, 0.01].into_iter().find_map(|share| {
                let tried = velocity - correction * share;
                let next = miss_of(tried);
                let crosses_flat = share == 1.0 && next == miss && !is_near(miss);
                (next.length() < miss.length() || crosses_flat).then_some((tried, next))
            });
            let Some(better) = better else { break };
            (velocity, miss) = better;
        }
        (is_near(miss) && velocity.length() <= LARGEST).then_some(velocity)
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
