//! How hard a body can steer.

use crate::Profile;
use crate::math::max;
use crate::motor::{Brake, Grip};

/// The most by which the mean sideways speed of one tick differs from that of the next, in px/s.
/// It holds under every integrator for as long as nothing stops the body, and may be infinite.
#[derive(Clone, Copy, Debug)]
pub struct Steering {
    /// On a surface with no friction or traction of its own.
    pub on_ground: f64,
    /// Between two ticks of flight, with no dash, wall jump or air jump.
    pub in_air: f64,
}

/// The steering of a body that goes no faster than `top_speed`.
pub fn hardest_steering(profile: &Profile, top_speed: f64) -> Steering {
    let (run, seconds) = (&profile.run, profile.tick_seconds);
    let under = |Grip { speed: _, acceleration, turn_acceleration, brake }| {
        let steered = max(acceleration, turn_acceleration.unwrap_or(0.0)) * seconds;
        match brake {
            Brake::Steady(deceleration) => max(steered, deceleration * seconds),
            Brake::Friction { rate, .. } => {
                let lost = top_speed * rate * seconds;
                // The last of the speed goes at once. That can all fall between two ticks, where
                // a steady change counts half toward each.
                let coasted = lost + 2.0 * run.stop_speed;
                max(steered + if run.friction_is_always { lost } else { 0.0 }, coasted)
            }
        }
    };
    Steering { on_ground: under(run.ground), in_air: under(run.air) }
}
