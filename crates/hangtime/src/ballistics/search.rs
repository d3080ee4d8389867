//! One-dimensional searches: along a flight, and for the least value of a function.

use super::motion::{Model, State};
use crate::math::{bisect, min};
use crate::{MAX_TICKS, Vec3};

impl Model {
    /// The longest flight that is followed, in seconds.
    pub(super) fn horizon(&self) -> f64 {
        self.stepper.map_or(1e30, |stepper| f64::from(MAX_TICKS) * stepper.tick_time())
    }

    /// The first moment within `limit` seconds when `holds`, which must stay true from then on.
    pub(super) fn first_moment(
        &self,
        mut state: State,
        limit: f64,
        holds: impl Fn(State) -> bool,
    ) -> Option<(f64, State)> {
        if holds(state) {
            return Some((0.0, state));
        }
        let mut time = 0.0;
        let mut strides = 0.0;
        while time < limit {
            // An engine's flight is followed tick by tick, and a smooth one in doubling strides.
            let stride = self.stepper.map_or(time + 1.0, |stepper| stepper.tick_time());
            let span = min(stride, limit - time);
            let next = self.advance(state, span);
            if holds(next) {
                let part = bisect(0.0, span, |part| holds(self.advance(state, part)));
                return Some((time + part, self.advance(state, part)));
            }
            strides += 1.0;
            time = if self.stepper.is_some() { strides * stride } else { time + stride };
            state = next;
        }
        None
    }

    /// The first moment within `limit` seconds when the body stops moving `up`.
    pub(super) fn peak(&self, mut state: State, limit: f64, up: Vec3) -> Option<(f64, State)> {
        let Some(stepper) = self.stepper else {
            return self.first_moment(state, limit, |state| state.velocity.dot(up) <= 0.0);
        };
        // An engine's velocity and its movement change sign on different ticks.
        let times = (0..=MAX_TICKS).map(|tick| f64::from(tick) * stepper.tick_time());
        for time in times.take_while(|&time| time < limit) {
            let next = self.advance(state, stepper.tick_time());
            if (next.position - state.position).dot(up) <= 0.0 {
                return Some((time, state));
            }
            state = next;
        }
        None
    }
}

/// Where `cost` is least in `low..high`, by golden sections. It must have one valley there, and
/// ties go to the higher side.
pub(super) fn least(mut low: f64, mut high: f64, cost: impl Fn(f64) -> f64) -> f64 {
    const GOLDEN: f64 = 0.618_033_988_749_894_9;
    /// Enough to reach the flat of the valley, where rounding hides the slope.
    const SECTIONS: u32 = 44;
    let probe = |at: f64| (at, cost(at));
    let mut left = probe(high - (high - low) * GOLDEN);
    let mut right = probe(low + (high - low) * GOLDEN);
    for _ in 0..SECTIONS {
        if left.1 < right.1 {
            high = right.0;
            (left, right) = (probe(high - (high - low) * GOLDEN), left);
        } else {
            low = left.0;
            (left, right) = (right, probe(low + (high - low) * GOLDEN));
        }
    }
    if left.1 < right.1 { left.0 } else { right.0 }
}
