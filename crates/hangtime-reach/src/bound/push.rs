//! How far a wall jump carries the body from its wall before the body can come back.

use hangtime::analysis::{self, Air, Units, to_units};

use super::scenario::Scenario;
use super::tolerances::{MAX_PUSH_TICKS, ROUNDING};

/// For each tick from that of a wall jump on, the least that the body moves away from the wall. The
/// list ends where that rules nothing out. `stride` is the longest move of a tick in the air, and
/// `drift` the part of that which may be inherited.
///
/// It is empty if the push is not worth following: when a body can come back to the wall no lower
/// than it left, and so climb it, or can jump from it late.
pub(super) fn least_strides(scenario: &Scenario, stride: Units, drift: Units) -> Vec<Units> {
    let Scenario { profile, moveset, .. } = scenario;
    let is_prompt = moveset.wall_jump.is_some_and(|jump| jump.coyote_ticks == 0);
    let Some(mut air) = Air::wall_jump(profile).filter(|_| is_prompt) else { return Vec::new() };
    let strides: Vec<Units> = analysis::least_speeds_off_wall(profile)
        .map(|speed| to_units(speed * moveset.tick_seconds) - drift - ROUNDING)
        .take_while(|&least| least > -stride)
        .take(MAX_PUSH_TICKS)
        .collect();

    let (mut away, mut height) = (0, 0.0);
    for least in strides.iter().copied().chain(std::iter::repeat(-stride)).take(2 * MAX_PUSH_TICKS)
    {
        let step = air.step(profile, true);
        (air, away, height) = (step.air, away + least, height + step.rise - step.fall);
        if height < 0.0 {
            return strides;
        } else if away <= 0 {
            break;
        }
    }
    Vec::new()
}
