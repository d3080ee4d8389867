//! Sets of airborne states: the abstract domain of the close bound.

use hangtime::analysis::Air;

use crate::bound::heights::Heights;
use crate::bound::spans::Spans;

/// Bodies that share one [`Motion`], and so move up and down together. It stands for a body at
/// every one of these heights in every one of these columns, at any sideways speed.
#[derive(Clone, Debug)]
pub(super) struct StateSet {
    pub motion: Motion,
    pub heights: Heights,
    pub columns: Spans,
}

/// A body's vertical state, and what it can still do in the air.
#[derive(Clone, Copy, Debug)]
pub(super) struct Motion {
    pub air: Air,
    pub coyote_ticks: u16,
    pub wall_coyote_ticks: u16,
    pub air_jumps_used: u8,
    pub air_dashes_used: u8,
    /// Whether a whole dash comes before the next tick of flight.
    pub is_dashing: bool,
    /// Whether these are jumps that were let go early, and so peak under a full one.
    pub is_cut: bool,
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
            is_dashing: false,
            is_cut: false,
        }
    }

    /// After a jump made in the air or off a wall, which forfeits coyote time.
    pub fn jumping(self, air: Air) -> Self {
        Self { air, coyote_ticks: 0, wall_coyote_ticks: 0, is_cut: false, ..self }
    }
}
