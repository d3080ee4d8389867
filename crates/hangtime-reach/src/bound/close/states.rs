//! Sets of airborne states: the abstract domain of the close bound.

use hangtime::Side;
use hangtime::analysis::Air;

use crate::bound::heights::Heights;
use crate::bound::momentum::Momentum;
use crate::bound::spans::{Region, Spans};

/// Bodies that share one [`Motion`], and so move up and down together. It stands for a body at
/// every one of these heights in every one of these columns, at any sideways speed that the motion
/// allows.
#[derive(Clone, Debug)]
pub(super) struct StateSet {
    pub motion: Motion,
    pub heights: Heights,
    pub columns: Spans,
    /// What limits that speed, where it is followed.
    pub momentum: Option<Box<Momentum>>,
}

impl StateSet {
    /// Bodies of which no momentum is known.
    pub fn new(motion: Motion, heights: Heights, columns: Spans) -> Self {
        Self { motion, heights, columns, momentum: None }
    }
}

/// A zone that a propagation watches, and the flights that it has seen there.
pub(super) struct Lookout {
    pub zone: Region,
    /// `None` once bodies have come by whose motion is not followed, as from a moving platform.
    pub flights: Option<Vec<StateSet>>,
}

/// A body's vertical state, and what it can still do in the air.
#[derive(Clone, Copy, Debug)]
pub(in crate::bound) struct Motion {
    pub air: Air,
    pub coyote_ticks: u16,
    pub wall_coyote_ticks: u16,
    pub air_jumps_used: u8,
    pub air_dashes_used: u8,
    /// The most ticks of a dash that come before the next tick of flight.
    pub dash_ticks: u16,
    /// The least ticks before the next dash.
    pub cooldown_ticks: u16,
    /// The push of a wall jump, for as long as it limits the steering.
    pub push: Option<Push>,
    /// Whether these are jumps that were let go early, and so peak under a full one.
    pub is_cut: bool,
}

/// A body's progress away from the wall that it has jumped off.
#[derive(Clone, Copy, Debug)]
pub(in crate::bound) struct Push {
    pub toward: Side,
    /// The ticks since the jump.
    pub age: u16,
}

impl Motion {
    /// Straight off a foothold, with nothing used.
    pub fn fresh(air: Air, coyote_ticks: u16) -> Self {
        Self {
            air,
            coyote_ticks,
            wall_coyote_ticks: 0,
            air_jumps_used: 0,
            air_dashes_used: 0,
            dash_ticks: 0,
            cooldown_ticks: 0,
            push: None,
            is_cut: false,
        }
    }

    /// With its timers counted down.
    pub fn a_tick_later(self) -> Self {
        Self {
            coyote_ticks: self.coyote_ticks.saturating_sub(1),
            wall_coyote_ticks: self.wall_coyote_ticks.saturating_sub(1),
            cooldown_ticks: self.cooldown_ticks.saturating_sub(1),
            ..self
        }
    }

    /// Whether no timer is running.
    pub fn is_timeless(self) -> bool {
        let timers = [self.coyote_ticks, self.wall_coyote_ticks, self.cooldown_ticks];
        timers == [0; 3] && self.push.is_none()
    }

    /// After a jump made in the air or off a wall, which forfeits coyote time.
    pub fn jumping(self, air: Air) -> Self {
        Self { air, coyote_ticks: 0, wall_coyote_ticks: 0, is_cut: false, ..self }
    }
}
