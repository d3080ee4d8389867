//! The ledge snap.

use super::footholds::Foothold;
use super::propagation::Propagation;
use super::states::StateSet;
use crate::bound::extremes::highest_snap;
use crate::bound::spans::Span;
use crate::bound::tolerances::{ROUNDING, SLOPE_STEP};

impl Propagation<'_> {
    /// Lands bodies that have made their sideways move on the ledges just above their feet.
    pub(super) fn snap_to_ledges(&mut self, states: &StateSet) {
        let moveset = &self.scenario.moveset;
        let (snap, rows) = (moveset.jump.ledge_snap, states.heights.rows());
        if snap == 0 {
            return;
        }
        let dash = moveset.dash.map_or(0, |dash| self.stride_in_air(dash.speed));
        let stride = self.air_stride.max(dash) + ROUNDING;
        let highest = highest_snap(self.scenario, stride);
        self.set.longest_move = self.set.longest_move.max(stride + highest);

        let touching = states.columns.grown(ROUNDING);
        for index in self.space.bands_over(Span::new(rows.min - snap - SLOPE_STEP, rows.max)) {
            let lip = touching.and(&self.band(index).floor);
            if lip.is_empty() {
                continue;
            }
            // The body walks the rest of its stride from the lip, along any slope.
            for onto in self.space.bands_over(self.space.rows(index).grown(highest - snap)) {
                let landed = lip.grown(stride).and(&self.band(onto).floor);
                self.reach_foothold(Foothold::Floor, onto, &landed);
            }
        }
    }
}
