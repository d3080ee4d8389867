//! The configuration space: the level as the middle of the feet sees it, cut into bands of rows.
//!
//! Every piece is grown by the body, so the body becomes a point. Bands end wherever a piece
//! does, so boxes are represented exactly. A slope becomes a staircase: inside the slope where
//! it stops the body, and around it where it offers something.

use std::ops::Range;
use std::sync::OnceLock;

use hangtime::analysis::{Bounds, FAR, Moveset, Piece, Units};
use rustc_hash::FxHashSet;

use super::band::Band;
use super::scenario::Scenario;
use super::spans::Span;
use super::tolerances::MAX_BANDS;

/// The bands of a scenario from the top down, each worked out when it is first asked for.
pub(crate) struct Space<'a> {
    pub scenario: Scenario<'a>,
    /// The first row of each band, and then the row after the last.
    cuts: Vec<Units>,
    bands: Vec<OnceLock<Band>>,
}

impl<'a> Space<'a> {
    /// `stair` is the height of the steps that stand for slopes. `None` if there are too many.
    pub(super) fn new(scenario: Scenario<'a>, stair: Units) -> Option<Self> {
        let level = scenario.level;
        let mut cuts = Cuts::new(&scenario.moveset, stair);
        scenario.pieces(scenario.inside_walls(), |piece, _| cuts.add_piece(piece));
        let places = level.goals.iter().chain(&level.pickups).chain(&level.forbidden);
        places.chain(&level.unknown_shapes).for_each(|place| cuts.add_box(place.area.into()));
        level.world.platforms().iter().for_each(|platform| cuts.add_box(platform.range().into()));
        let areas =
            scenario.acting.iter().flat_map(|unknown| &unknown.areas).map(|&area| area.into());
        areas
            .chain(scenario.alterations.footholds.iter().copied())
            .for_each(|area| cuts.add_box(area));
        cuts.add_box(level.world.bounds().into());
        if cuts.is_full() {
            return None;
        }
        let mut cuts: Vec<Units> = cuts.rows.into_iter().chain([-2 * FAR, 2 * FAR]).collect();
        cuts.sort_unstable();
        let bands = (1..cuts.len()).map(|_| OnceLock::new()).collect();
        Some(Self { scenario, cuts, bands })
    }

    /// The number of bands.
    pub fn len(&self) -> usize {
        self.bands.len()
    }

    pub fn rows(&self, band: usize) -> Span {
        Span::new(self.cuts[band], self.cuts[band + 1] - 1)
    }

    /// The band that holds this row.
    pub fn band_at(&self, row: Units) -> usize {
        self.cuts[..self.len()].partition_point(|&cut| cut <= row).max(1) - 1
    }

    /// The bands that hold any of these rows, from the top down.
    pub fn bands_over(&self, rows: Span) -> Range<usize> {
        let first = self.band_at(rows.min);
        let later = self.cuts[first + 1..self.len()].iter().take_while(|&&cut| cut <= rows.max);
        first..first + 1 + later.count()
    }

    pub fn band(&self, band: usize) -> &Band {
        self.bands[band].get_or_init(|| Band::new(&self.scenario, self.rows(band)))
    }
}

/// The rows at which a band begins.
struct Cuts {
    rows: FxHashSet<Units>,
    /// The body's height, standing and crouching.
    heights: [Units; 2],
    stair: Units,
}

impl Cuts {
    fn new(moveset: &Moveset, stair: Units) -> Self {
        Self { rows: FxHashSet::default(), heights: [-moveset.body.top, moveset.low_height], stair }
    }

    fn is_full(&self) -> bool {
        self.rows.len() > MAX_BANDS
    }

    /// The rows at which the body just touches the box get bands of their own.
    fn add_box(&mut self, bounds: Bounds) {
        let [standing, low] = self.heights;
        for row in [bounds.top, bounds.bottom + standing, bounds.bottom + low] {
            if !self.is_full() {
                self.rows.extend([row, row + 1]);
            }
        }
    }

    fn add_piece(&mut self, piece: &Piece) {
        self.add_box(piece.bounds());
        if piece.is_sloped() {
            self.add_stairs(piece.top);
            for height in self.heights {
                self.add_stairs(piece.bottom.map(|bottom| bottom + height));
            }
        }
    }

    /// On multiples of the stair, so that slopes share their bands.
    fn add_stairs(&mut self, [a, b]: [Units; 2]) {
        let steps = a.min(b).div_euclid(self.stair) + 1..=a.max(b).div_euclid(self.stair);
        for step in steps {
            if self.is_full() {
                return;
            }
            self.rows.insert(step * self.stair);
        }
    }
}
