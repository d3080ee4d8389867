//! The level as the middle of the feet sees it, cut into horizontal bands.
//!
//! Every piece is grown by the body, so the body becomes a point. Bands end wherever a piece
//! does, so boxes are represented exactly. A slope becomes a staircase: inside the slope where
//! it stops the body, and around it where it offers something.

use std::ops::Range;
use std::sync::OnceLock;

use hangtime::analysis::{self, Bounds, FAR, Kinds, Moveset, Piece, Units};
use hangtime::{Level, Profile};

use super::band::Band;
use super::spans::Span;

/// More bands than this would cost more than any proof is worth.
const MAX_BANDS: usize = 200_000;

/// What the level has that changes which rules apply.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Features {
    pub(super) has_slopes: bool,
    pub(super) has_steep_slopes: bool,
    pub(super) has_ladders: bool,
    /// In px/s.
    pub(super) fastest_conveyor: f64,
    /// In px.
    pub(super) highest_spring: f64,
}

pub(super) struct Space<'a> {
    pub(super) level: &'a Level,
    pub(super) profile: &'a Profile,
    pub(super) moveset: Moveset,
    pub(super) features: Features,
    /// The first row of each band, and then the row after the last.
    cuts: Vec<Units>,
    bands: Vec<OnceLock<Band>>,
}

impl<'a> Space<'a> {
    /// `stair` is the height of the steps that stand for slopes. `None` if there are too many.
    pub(super) fn new(level: &'a Level, profile: &'a Profile, stair: Units) -> Option<Self> {
        let moveset = Moveset::of(profile);
        let mut cuts = Cuts { rows: Default::default(), moveset, stair };
        let mut features = Features::default();
        analysis::pieces(profile, &level.world, inside_walls(level), |piece, surface| {
            cuts.add_piece(piece);
            features.has_ladders |= piece.kind.meets(Kinds::LADDER);
            features.has_slopes |= piece.is_sloped();
            features.has_steep_slopes |= is_steep(piece, &moveset);
            features.fastest_conveyor = features.fastest_conveyor.max(surface.conveyor.abs());
            features.highest_spring = features.highest_spring.max(surface.spring);
        });
        let places = level.goals.iter().chain(&level.pickups).chain(&level.forbidden);
        places.chain(&level.unknown_shapes).for_each(|place| cuts.add_box(place.area.into()));
        for platform in level.world.platforms() {
            cuts.add_box(platform.range().into());
            features.fastest_conveyor =
                features.fastest_conveyor.max(platform.surface.conveyor.abs());
            features.highest_spring = features.highest_spring.max(platform.surface.spring);
        }
        cuts.add_box(level.world.bounds().into());
        if cuts.is_full() {
            return None;
        }
        let mut cuts: Vec<Units> = cuts.rows.into_iter().chain([-2 * FAR, 2 * FAR]).collect();
        cuts.sort_unstable();
        let bands = (1..cuts.len()).map(|_| OnceLock::new()).collect();
        Some(Self { level, profile, moveset, features, cuts, bands })
    }

    pub(super) fn len(&self) -> usize {
        self.bands.len()
    }

    /// The first and the last row of a band.
    pub(super) fn rows(&self, band: usize) -> Span {
        (self.cuts[band], self.cuts[band + 1] - 1)
    }

    /// The bands that hold any of these rows, from the top down.
    pub(super) fn bands_over(&self, (top, bottom): Span) -> Range<usize> {
        let starts = &self.cuts[..self.len()];
        let first = starts.partition_point(|&cut| cut <= top).max(1) - 1;
        first..first + 1 + starts[first + 1..].iter().take_while(|&&cut| cut <= bottom).count()
    }

    pub(super) fn band(&self, band: usize) -> &Band {
        self.bands[band].get_or_init(|| Band::new(self, self.rows(band)))
    }

    /// The columns and the rows of the feet at which the standing body overlaps `area`.
    pub(super) fn feet_touching(&self, area: Bounds) -> (Span, Span) {
        let body = self.moveset.body;
        (
            (area.left - body.right + 1, area.right - body.left - 1),
            (area.top + 1, area.bottom - body.top - 1),
        )
    }

    /// The furthest that the motor moves sideways in a tick, given its own speed in px/s
    /// and the share of a conveyor's that is added.
    pub(super) fn side_step(&self, speed: f64, conveyor_share: f64) -> Units {
        let conveyor = self.features.fastest_conveyor * self.moveset.tick_seconds * conveyor_share;
        // The motor keeps a conveyor's or a platform's speed in single precision.
        let is_carried = conveyor > 0.0 || !self.level.world.platforms().is_empty();
        analysis::longest_stride(speed * self.moveset.tick_seconds + conveyor * (1.0 + 1e-6))
            + 2 * Units::from(is_carried)
    }

    /// The furthest that a body moves sideways in a tick that it begins on the ground.
    pub(super) fn ground_step(&self) -> Units {
        let dash = self.moveset.dash.map_or(0.0, |dash| dash.speed);
        self.side_step(self.moveset.top_side_speed().max(dash), 1.0)
    }
}

pub(super) fn inside_walls(level: &Level) -> Bounds {
    Bounds { top: -FAR, bottom: FAR, ..level.world.bounds().into() }
}

pub(super) fn is_steep(piece: &Piece, moveset: &Moveset) -> bool {
    !piece.kind.meets(Kinds::HAZARD.with(Kinds::LADDER))
        && piece.gradient().abs() > moveset.walk.max_gradient
}

struct Cuts {
    rows: rustc_hash::FxHashSet<Units>,
    moveset: Moveset,
    stair: Units,
}

impl Cuts {
    fn is_full(&self) -> bool {
        self.rows.len() > MAX_BANDS
    }

    fn heights(&self) -> [Units; 2] {
        [-self.moveset.body.top, self.moveset.low_height]
    }

    /// The rows at which the body just touches the box get bands of their own.
    fn add_box(&mut self, bounds: Bounds) {
        let [standing, low] = self.heights();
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
            for height in self.heights() {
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
