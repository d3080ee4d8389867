//! One tick of a bundle in the controller's three legs: up, sideways, down.

use hangtime::analysis::{Air, AirStep, Units, to_units};

use super::flood::Flood;
use super::ground::Hold;
use super::heights::Heights;
use super::launches::{Bundle, Moves};
use super::spans::{Span, Spans};

/// More than a slide down a steep slope adds sideways, beyond the fall that it is made of.
pub(super) const SLIDE_SLACK: Units = 1 << 16;

impl Flood<'_> {
    /// Returns the bodies that meet nothing. Those that land, bump or slide are launched anew.
    pub(super) fn tick(&mut self, bundle: &Bundle, AirStep { rise, fall, air }: AirStep) -> Bundle {
        let longest =
            self.air_step + self.space.moveset.jump.corner_correction + to_units(rise + fall);
        self.cover.longest_move = self.cover.longest_move.max(longest + SLIDE_SLACK);

        let coyote_ticks = bundle.moves.coyote_ticks.saturating_sub(1);
        let (moves, heights) =
            (Moves { air, coyote_ticks, ..bundle.moves }, bundle.heights.lowered(-rise));
        let mut risen = Bundle { moves, heights, columns: bundle.columns.clone() };
        if rise > 0.0 {
            self.rise(bundle.heights.rows(), &mut risen, fall);
        }
        // Under `velocity-first`, the tick that ends a rise gains no height.
        self.finish_tick(risen, fall, rise > 0.0 || bundle.moves.air.speed() > 0.0)
    }

    fn finish_tick(&mut self, mut bundle: Bundle, fall: f64, was_rising: bool) -> Bundle {
        let rows = bundle.heights.rows();
        bundle.columns = self.go_sideways(rows, &bundle.columns, self.air_step);
        if bundle.moves.air.speed() <= 0.0 {
            // Merging can lift a cut jump above the full one, which would understate a miss.
            if was_rising && !bundle.moves.is_cut {
                self.cover.trace(rows.0, &bundle.columns);
            }
            bundle = self.fall(&bundle, fall);
        }
        bundle.columns = self.arrive(bundle.heights.rows(), &bundle.columns);
        bundle
    }

    /// Takes a bundle that is already at its new heights, and removes the columns that a ceiling
    /// stops on the way up from these rows.
    fn rise(&mut self, from: Span, bundle: &mut Bundle, fall: f64) {
        let (to, correction) = (bundle.heights.rows(), self.space.moveset.jump.corner_correction);
        for index in self.space.bands_over((to.0, from.1)).rev() {
            let (band, rows) = (self.band(index), self.space.rows(index));
            if is_crossed_by_all(rows, to.1, from.0) {
                bundle.columns = bundle.columns.and(&band.free);
            }
            if !bundle.columns.meets(&band.ceiling) {
                continue;
            }
            let columns = bundle.columns.and(&band.ceiling);
            // Only level ceilings and corners are slipped round, and those have rows of their own.
            if correction > 0 && rows.0 == rows.1 {
                let above = &self.band(index - 1).free;
                bundle.columns.add(&columns.spread(correction, &band.free).and(above));
            }
            let air = if bundle.moves.air.speed() > 0.0 { Air::REST } else { bundle.moves.air };
            let bumped = Bundle {
                moves: Moves { air, ..bundle.moves },
                heights: Heights::at(rows),
                columns,
            };
            let bumped = self.finish_tick(bumped, fall, true);
            self.launch(bumped.moves, bumped.heights, &bumped.columns);
        }
    }

    pub(super) fn go_sideways(&mut self, rows: Span, columns: &Spans, distance: Units) -> Spans {
        let mut moved = Spans::default();
        for index in self.space.bands_over(rows) {
            moved.add(
                &columns.spread(distance.min(hangtime::analysis::FAR), &self.band(index).free),
            );
        }
        moved
    }

    /// One-way platforms are both landed on and passed, as a body may drop through them.
    pub(super) fn fall(&mut self, bundle: &Bundle, distance: f64) -> Bundle {
        let heights = bundle.heights.lowered(distance);
        let (from, to, mut columns) =
            (bundle.heights.rows(), heights.rows(), bundle.columns.clone());
        for index in self.space.bands_over((from.0, to.1)) {
            let (band, rows) = (self.band(index), self.space.rows(index));
            if is_crossed_by_all(rows, from.1, to.0) {
                columns = columns.and(&band.free);
            }
            if rows.0 == rows.1 {
                self.cover.trace(rows.0, &columns.and(&band.free));
            }
            if columns.meets(&band.floor) {
                self.reach_hold(Hold::Floor, index, &columns.and(&band.floor));
            }
            if columns.meets(&band.steep) {
                // The body keeps its speed, and spends the rest of its fall on going sideways.
                let slid = columns.and(&band.steep).grown(to_units(distance) + SLIDE_SLACK);
                let heights =
                    Heights::around((rows.0.max(from.0), to.1)).snapped(self.launches.slice());
                self.launch(bundle.moves, heights, &slid);
            }
        }
        Bundle { heights, columns, ..*bundle }
    }
}

/// Whether a band holds one of the rows that every body of a bundle passes.
fn is_crossed_by_all(rows: Span, top: Units, bottom: Units) -> bool {
    top <= bottom && rows.0 <= bottom && rows.1 >= top
}
