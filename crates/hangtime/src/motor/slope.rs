//! How a slope changes the speed of a walk.

use super::Tick;
use crate::settings::SlopeSpeed;

impl Tick<'_> {
    /// The part of a sideways speed or move that the slope under the feet leaves.
    #[inline(always)]
    pub(super) fn on_slope(&self, side: f64) -> f64 {
        let gradient = f64::from(self.motor.footing.gradient);
        let secant_squared = 1.0 + gradient * gradient;
        match self.profile.run.slope_speed {
            SlopeSpeed::Constant => side / libm::sqrt(secant_squared),
            SlopeSpeed::Slide if gradient * side > 0.0 => side / secant_squared,
            SlopeSpeed::Slide | SlopeSpeed::Horizontal => side,
        }
    }
}
