//! The sideways leg of bodies whose momentum is followed.

use super::propagation::Propagation;
use super::states::StateSet;
use crate::bound::momentum::{Momentum, SIDES};
use crate::bound::spans::{Span, Spans};

impl StateSet {
    /// Takes out each span of bodies that is clear of the rest and of its floor. Alone, it shows
    /// how fast they must be going.
    pub(super) fn split_by_momentum(&mut self) -> Vec<Self> {
        let Some(momentum) = self.momentum.as_ref().filter(|_| self.columns.len() > 1) else {
            return Vec::new();
        };
        let (clear, rest): (Vec<Span>, Vec<Span>) =
            self.columns.iter().partition(|&span| momentum.is_clear_of_floor(span));
        self.columns = rest.into_iter().collect();
        clear.into_iter().map(|span| Self { columns: Spans::of(span), ..self.clone() }).collect()
    }
}

impl Propagation<'_> {
    /// Where a level move leads from these columns, at any of these rows.
    pub(super) fn steer(&mut self, momentum: &mut Momentum, rows: Span, from: &Spans) -> Spans {
        let Some(hull) = from.hull() else { return Spans::default() };
        momentum.advance(hull);
        self.stop_at_walls(momentum, rows, from);
        self.go_sideways(rows, from, self.air_stride).and(&Spans::of(momentum.ends_of_stride(hull)))
    }

    /// Allows for the walls that such a move may meet.
    pub(super) fn stop_at_walls(&mut self, momentum: &mut Momentum, rows: Span, from: &Spans) {
        let everywhere = Spans::of(Span::ALL);
        for index in self.space.bands_over(rows) {
            let band = self.band(index);
            let moved = from.spread(self.air_stride, &band.free);
            let walls = moved.grown(1).and(&band.obstructed);
            for side in SIDES {
                let before_walls = walls.shifted(Span::at(-1).toward(side), &everywhere);
                moved.and(&before_walls).iter().for_each(|columns| momentum.stop(side, columns));
            }
        }
    }

    /// Allows for corner correction from under a ceiling in this band.
    pub(super) fn slip(&mut self, momentum: &mut Momentum, band: usize, under_ceiling: &Spans) {
        let correction = self.scenario.moveset.jump.corner_correction;
        let (free, above) = (&self.band(band).free, &self.band(band - 1).free);
        for side in SIDES {
            let slipped = under_ceiling.shifted(Span::new(1, correction).toward(side), free);
            slipped
                .and(above)
                .hull()
                .into_iter()
                .for_each(|to| momentum.slip(side, correction, to));
        }
    }
}
