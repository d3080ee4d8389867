//! Where a replay parts from its recording, and what the body was doing there.

use std::ops::Range;

use hangtime::{Input, Profile};

use crate::evidence::Run;
use crate::keys::Axis;
use crate::precision::Precision;
use crate::replay::{Measure, replay};

/// A press or a landing is blamed for a difference that starts within this many ticks of it.
const MEMORY: usize = 3;

/// The first tick on which the game does something that the profile does not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mismatch {
    /// Counted from 1, at the start of the run.
    pub tick: usize,
    /// Which speed differs.
    pub axis: Axis,
    /// What the body was doing.
    pub situation: Situation,
}

/// What a body is doing, as far as its inputs and contacts tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    /// Jump was just pressed on the ground.
    TakingOff,
    /// Jump was just pressed in the air.
    AirJumping,
    /// Jump was let go on the way up.
    Releasing,
    /// Going up.
    Rising,
    /// Going down.
    Falling,
    /// It has just landed.
    Landing,
    /// Against a wall, or just off one.
    AtWall,
    /// Dash was pressed.
    Dashing,
    /// Steering the way that it moves.
    Running,
    /// Steering against the way that it moves.
    Turning,
    /// Not steering.
    Stopping,
}

impl Mismatch {
    /// Looks in these ticks, along the axis on which the replay strays the farthest.
    pub(crate) fn find(
        run: &Run,
        ticks: Range<usize>,
        profile: &Profile,
        precision: Precision,
    ) -> Option<Self> {
        let errors = |measure| {
            let mut errors = Vec::new();
            replay(run, profile, measure, |error| errors.push(error));
            errors[ticks.clone()].to_vec()
        };
        let worst = errors(Measure::Positions)
            .into_iter()
            .max_by(|a, b| a.length().total_cmp(&b.length()))?;
        let axis = if worst.x.abs() > worst.y.abs() { Axis::Horizontal } else { Axis::Vertical };

        let steps: Vec<f64> =
            errors(Measure::Steps).into_iter().map(|it| axis.part(it).abs()).collect();
        let largest = steps.iter().copied().fold(0.0, f64::max);
        // Above the noise and the trembling, unless the difference is itself that slight.
        let plain = (precision.jitter() + precision.step()).min(largest / 2.0);
        let tick = ticks.start + steps.iter().position(|&error| error > plain)?;
        Some(Self { tick: tick + 1, axis, situation: Situation::at(run, tick, axis) })
    }
}

impl Situation {
    fn at(run: &Run, tick: usize, axis: Axis) -> Self {
        let lately = |test: &dyn Fn(usize) -> bool| (tick.saturating_sub(MEMORY)..=tick).any(test);
        let holds = |tick: usize, button| run.ticks[tick].input.holds(button);
        let presses =
            |tick: usize, button| holds(tick, button) && (tick == 0 || !holds(tick - 1, button));
        let lands = |tick: usize| run.ticks[tick].touch.ground && !run.is_grounded_before(tick);
        let now = run.ticks[tick];
        let speed_before = tick.checked_sub(1).map_or(0.0, |before| run.ticks[before].step.x);

        match axis {
            _ if lately(&|it| holds(it, Input::DASH)) => Self::Dashing,
            _ if lately(&|it| run.ticks[it].touch.wall.is_some()) => Self::AtWall,
            _ if lately(&|it| presses(it, Input::JUMP) && !run.is_grounded_before(it)) => {
                Self::AirJumping
            }
            _ if lately(&lands) => Self::Landing,
            Axis::Horizontal if now.input.axis() == 0.0 => Self::Stopping,
            Axis::Horizontal if now.input.axis() * speed_before < 0.0 => Self::Turning,
            Axis::Horizontal => Self::Running,
            Axis::Vertical if lately(&|it| presses(it, Input::JUMP)) => Self::TakingOff,
            Axis::Vertical
                if lately(&|it| run.ticks[it].step.y < 0.0) && !holds(tick, Input::JUMP) =>
            {
                Self::Releasing
            }
            Axis::Vertical if now.step.y < 0.0 => Self::Rising,
            Axis::Vertical => Self::Falling,
        }
    }
}
