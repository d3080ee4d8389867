//! The result of a bound: a superset of the positions that the feet can reach.

use std::collections::BTreeMap;

use hangtime::analysis::{Bounds, Kinds, Units};

use super::space::Space;
use super::spans::{Region, Span, Spans};
use super::tolerances::ROUNDING;

/// Where a bound allows the feet to be, by the bands of one [`Space`].
pub(crate) struct ReachSet {
    /// By band: the feet may be here at the end of a tick.
    pub(super) visited: Vec<Spans>,
    /// By band: they may be here on the ground.
    pub stood: Vec<Spans>,
    /// The tops of arcs and their crossings of floor levels, by row. No proof rests on these:
    /// they tell by how much a place is missed.
    pub outline: BTreeMap<Units, Spans>,
    /// At least the longest move of one tick along either axis.
    pub(super) longest_move: Units,
    pub(super) may_fall_out: bool,
}

impl ReachSet {
    pub(super) fn empty(space: &Space) -> Self {
        let nowhere = vec![Spans::default(); space.len()];
        Self {
            visited: nowhere.clone(),
            stood: nowhere,
            outline: BTreeMap::new(),
            longest_move: 0,
            may_fall_out: false,
        }
    }

    pub(super) fn visit(&mut self, space: &Space, band: usize, columns: &Spans) {
        self.visited[band].add(columns);
        let bottom = Bounds::from(space.scenario.level.world.bounds()).bottom;
        let is_below = space.rows(band).max >= bottom + space.scenario.moveset.low_height;
        self.may_fall_out |= is_below && !columns.is_empty();
    }

    pub(super) fn add_to_outline(&mut self, row: Units, columns: &Spans) {
        if !columns.is_empty() {
            self.outline.entry(row).or_default().add(columns);
        }
    }

    /// The same positions in the bands of another space, and with no outline.
    pub(super) fn in_bands_of(&self, space: &Space, own_space: &Space) -> Self {
        let mut set = Self::empty(space);
        for band in 0..space.len() {
            for own in own_space.bands_over(space.rows(band)) {
                set.visited[band].add(&self.visited[own]);
                set.stood[band].add(&self.stood[own]);
            }
        }
        Self { longest_move: self.longest_move, may_fall_out: self.may_fall_out, ..set }
    }

    /// Adds what another bound in the same space allows, without its outline.
    pub(super) fn add(&mut self, other: &Self) {
        let own = self.visited.iter_mut().chain(&mut self.stood);
        own.zip(other.visited.iter().chain(&other.stood)).for_each(|(own, other)| own.add(other));
        self.may_fall_out |= other.may_fall_out;
    }

    /// Keeps the part that another bound of the same start allows too.
    pub(super) fn intersect(&mut self, other: &Self) {
        let own = self.visited.iter_mut().chain(&mut self.stood);
        for (own, other) in own.zip(other.visited.iter().chain(&other.stood)) {
            *own = own.and(other);
        }
    }

    /// Whether the body may overlap `area` at the end of a tick.
    pub fn touches(&self, space: &Space, area: Bounds) -> bool {
        meets(&self.visited, space, space.scenario.feet_touching(area))
    }

    /// Whether the body may come within a tick's move of `area`.
    pub(super) fn nears(&self, space: &Space, area: Bounds) -> bool {
        let distance = self.longest_move + ROUNDING;
        self.touches(space, area.grown(distance, distance))
    }

    /// Whether the feet may be on the ground within this box, edges included.
    pub(super) fn stands(&self, space: &Space, feet: Bounds) -> bool {
        let (columns, rows) = (Span::new(feet.left, feet.right), Span::new(feet.top, feet.bottom));
        meets(&self.stood, space, Region { columns, rows })
    }

    /// Whether the body may meet a hazard, be crushed or fall out of the level.
    pub(super) fn may_die(&self, space: &Space) -> bool {
        let scenario = &space.scenario;
        // On a move longer than the body, the controller also looks for hazards along the way.
        let (body, low_height) = (scenario.moveset.body, scenario.moveset.low_height);
        let skips = self.longest_move >= (body.right - body.left).min(low_height);
        let is_met = |area| if skips { self.nears(space, area) } else { self.touches(space, area) };
        let mut platforms = scenario.level.world.platforms().iter();
        let mut may_die = self.may_fall_out
            || platforms.any(|platform| self.nears(space, platform.range().into()));
        scenario.pieces(scenario.inside_walls(), |piece, _| {
            may_die = may_die || (piece.kind == Kinds::HAZARD && is_met(piece.bounds()));
        });
        may_die
    }
}

fn meets(by_band: &[Spans], space: &Space, region: Region) -> bool {
    by_band[space.bands_over(region.rows)].iter().any(|spans| spans.meets_span(region.columns))
}
