//! The dash.

use hangtime::analysis::Air;

use super::propagation::Propagation;
use super::states::{Motion, StateSet};

impl Propagation<'_> {
    /// The motion at the start of a dash with this many ticks to go.
    pub(super) fn dashing(&self, motion: Motion, dash_ticks: u16) -> Motion {
        // The cooldown multiplies the flights that are kept apart, and seldom rules more out.
        let dash = self
            .scenario
            .moveset
            .dash
            .filter(|dash| self.flights.is_fine() && motion.air_dashes_used < dash.air_dashes);
        let cooldown_ticks = dash.map_or(0, |dash| dash.cooldown_ticks);
        Motion { air: Air::REST, dash_ticks, cooldown_ticks, push: None, ..motion }
    }

    /// Follows a dash tick by tick. A jump can end it on any tick, and one that began on the ground
    /// has fewer ticks left, so a flight is launched from each.
    pub(super) fn dash(&mut self, mut states: StateSet) {
        let Some(dash) = self.scenario.moveset.dash else { return };
        let (stride, rows) = (self.stride_in_air(dash.speed), states.heights.rows());
        self.set.longest_move = self.set.longest_move.max(stride);
        loop {
            self.show(&states);
            states.columns = self.arrive(rows, &states.columns);
            let motion = states.motion;
            self.launch(Motion { dash_ticks: 0, ..motion }, states.heights, &states.columns);
            if motion.dash_ticks == 0 || states.columns.is_empty() {
                return;
            }
            // The cooldown does not run until the dash has ended.
            let (dash_ticks, cooldown_ticks) = (motion.dash_ticks - 1, motion.cooldown_ticks);
            states.motion = Motion { dash_ticks, cooldown_ticks, ..motion.a_tick_later() };
            states.columns = self.go_sideways(rows, &states.columns, stride);
            self.fall(&states, 0.0);
        }
    }
}
