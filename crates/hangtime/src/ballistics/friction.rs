use super::error::{Result, require};
use crate::{Integrator, TICK_RATES};

/// Friction as games write it: a share of the speed that is kept each frame.
///
/// The share means nothing without the frame rate that it was tuned at, so this holds both.
///
/// ```
/// use hangtime::{Integrator, ballistics::Friction};
///
/// let friction = Friction::new(0.81, 30.0)?;
/// assert!((friction.kept_per_tick(60.0) - 0.9).abs() < 1e-12);
/// let slide = friction.stopping_distance(240.0, 60.0, Integrator::VelocityFirst);
/// assert!((slide - 36.0).abs() < 1e-9);
/// # Ok::<(), hangtime::ballistics::BallisticsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Friction {
    kept: f64,
    tuned_at: f64,
}

impl Friction {
    /// Keeps the share `kept`, above 0 and below 1, on each of `tuned_at` frames a second.
    pub fn new(kept: f64, tuned_at: f64) -> Result<Self> {
        let rule = "above 0 and below 1: the share of speed kept each frame, such as 0.85";
        require(kept > 0.0 && kept < 1.0, "friction", rule)?;
        require(TICK_RATES.contains(&tuned_at), "the rate of friction", "from 1 to 1,000")?;
        Ok(Self { kept, tuned_at })
    }

    /// The share to keep each tick for the same slowing at `tick_rate` ticks a second.
    pub fn kept_per_tick(self, tick_rate: f64) -> f64 {
        libm::pow(self.kept, self.tuned_at / tick_rate)
    }

    /// The `k` of the smooth form, `speed * exp(-k * seconds)`, as in
    /// [`Drag::Linear`](super::Drag::Linear).
    pub fn decay_rate(self) -> f64 {
        -libm::log(self.kept) * self.tuned_at
    }

    /// How far a body slides from `speed`, in lengths a second, when stepped in this way.
    pub fn stopping_distance(self, speed: f64, tick_rate: f64, integrator: Integrator) -> f64 {
        let lost_per_tick = -libm::expm1(-self.decay_rate() / tick_rate);
        let moving_first = speed / tick_rate / lost_per_tick;
        match integrator {
            Integrator::Exact => speed / self.decay_rate(),
            Integrator::VelocityFirst | Integrator::GodotTemplate => {
                moving_first * self.kept_per_tick(tick_rate)
            }
            Integrator::PositionFirst => moving_first,
        }
    }
}
