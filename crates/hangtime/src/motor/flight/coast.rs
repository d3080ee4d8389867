//! From a speed to the height that it reaches, and back.

use super::{Flight, FlightRules};
use crate::Integrator;
use crate::math::{bisect, max};

impl FlightRules {
    /// Whether a full jump is one parabola on its way up.
    pub(crate) fn is_plain(&self) -> bool {
        self.hold_time == 0.0 && self.hang_speed == 0.0
    }

    /// How far a body rises from this speed under plain gravity.
    pub(crate) fn coasting_height(&self, speed: f64) -> f64 {
        let per_tick = self.gravity * self.tick_seconds;
        let speed = match self.integrator {
            Integrator::Exact => return speed * speed / (2.0 * self.gravity),
            Integrator::VelocityFirst => speed,
            Integrator::PositionFirst | Integrator::GodotTemplate => speed + per_tick,
        };
        let ticks = max(libm::floor(speed / per_tick), 0.0);
        ticks * (speed - per_tick * (ticks + 1.0) / 2.0) * self.tick_seconds
    }

    /// The inverse of [`coasting_height`](Self::coasting_height).
    pub(crate) fn coasting_speed(&self, height: f64) -> f64 {
        if self.integrator == Integrator::Exact || height == 0.0 {
            return libm::sqrt(2.0 * self.gravity * height);
        }
        let per_tick = self.gravity * self.tick_seconds;
        let steps = height / (per_tick * self.tick_seconds);
        let ticks = libm::floor((1.0 + libm::sqrt(1.0 + 8.0 * steps)) / 2.0);
        let speed = height / (ticks * self.tick_seconds) + per_tick * (ticks + 1.0) / 2.0;
        if self.integrator == Integrator::VelocityFirst { speed } else { speed - per_tick }
    }

    /// How far a jump rises from this speed if the button is never let go.
    pub(crate) fn full_height(&self, speed: f64) -> f64 {
        let mut flight = Flight::jump(speed);
        while flight.speed > 0.0 {
            flight.step(self, true);
        }
        flight.risen
    }

    /// The take-off speed of a jump of this height, hang and hold included.
    pub(crate) fn launch_speed(&self, height: f64) -> f64 {
        let plain = self.coasting_speed(height);
        if self.is_plain() {
            return plain;
        }
        bisect(0.0, plain, |speed| self.full_height(speed) >= height)
    }
}
