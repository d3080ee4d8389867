//! How soon a body can turn back after a wall jump has pushed it away.

use crate::Profile;
use crate::math::{max, min};
use crate::motor::{Brake, Grip};

/// For each tick from that of a wall jump on, a lower bound on the speed away from the wall during
/// that tick, in px/s. It is negative once the body may be on its way back.
///
/// It holds whatever is steered, until the body dashes, lands, is stopped by something or boosts its
/// speed with an air jump. It never ends, and may become infinite.
pub fn least_speeds_off_wall(profile: &Profile) -> impl Iterator<Item = f64> {
    let Grip { speed: _, acceleration, turn_acceleration, brake } = profile.run.air;
    let (seconds, stop_speed) = (profile.tick_seconds, profile.run.stop_speed);
    let hardest_turn = max(acceleration, turn_acceleration.unwrap_or(0.0)) * seconds;
    let slowed = move |speed: f64| {
        if speed <= 0.0 {
            // A body that is still just moving away may overtake this one by turning.
            return min(speed - acceleration * seconds, -hardest_turn);
        }
        match brake {
            Brake::Steady(deceleration) => {
                min(speed - hardest_turn, max(speed - deceleration * seconds, 0.0))
            }
            Brake::Friction { kept, .. } => {
                let let_go = if speed * kept > stop_speed { speed * kept } else { 0.0 };
                min(speed * kept - hardest_turn, let_go)
            }
        }
    };
    let push = profile.wall.push_speed;
    let locked = core::iter::repeat_n(push, profile.wall.lock_ticks.into());
    locked.chain(core::iter::successors(Some(slowed(push)), move |&speed| Some(slowed(speed))))
}
