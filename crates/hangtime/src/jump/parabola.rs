//! The continuous jump.

use super::flight::Launch;

/// A jump with no ticks: one parabola up, and another down if the fall is heavier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parabola {
    pub(super) launch: Launch,
    pub(super) fall_multiplier: f64,
}

impl Parabola {
    /// The height of the apex above the launch.
    pub fn height(&self) -> f64 {
        self.launch.speed * self.launch.speed / (2.0 * self.launch.gravity)
    }

    /// Seconds from the launch to the apex.
    pub fn time_to_apex(&self) -> f64 {
        self.launch.speed / self.launch.gravity
    }

    /// Seconds from the apex back to the launch height.
    pub fn fall_time(&self) -> f64 {
        self.time_to_apex() / libm::sqrt(self.fall_multiplier)
    }

    /// Seconds from the launch back to the launch height.
    pub fn airtime(&self) -> f64 {
        self.time_to_apex() + self.fall_time()
    }

    /// The height above the launch after `time` seconds; negative once past the airtime.
    pub fn height_at(&self, time: f64) -> f64 {
        let Launch { speed, gravity } = self.launch;
        let falling = time - self.time_to_apex();
        if falling > 0.0 {
            self.height() - gravity * self.fall_multiplier * falling * falling / 2.0
        } else {
            (speed - gravity * time / 2.0) * time
        }
    }
}

/// The part of an airtime that is spent rising.
pub(super) fn rise_time(airtime: f64, fall_multiplier: f64) -> f64 {
    airtime / (1.0 + 1.0 / libm::sqrt(fall_multiplier))
}
