//! Where a bound has allowed the feet to be.

use std::collections::BTreeMap;

use hangtime::analysis::{self, Bounds, Kinds, Units};

use super::space::{Space, inside_walls};
use super::spans::{Span, Spans};

pub(super) struct Cover {
    /// By band: the feet may be here at the end of a tick.
    pub(super) visited: Vec<Spans>,
    /// By band: they may be here on the ground.
    pub(super) stood: Vec<Spans>,
    /// The tops of arcs and their crossings of floor levels, by row, to explain a near miss.
    pub(super) outline: BTreeMap<Units, Spans>,
    /// At least the longest move of one tick along either axis.
    pub(super) longest_move: Units,
    pub(super) may_fall_out: bool,
}

impl Cover {
    pub(super) fn new(space: &Space) -> Self {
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
        let way_out = Bounds::from(space.level.world.bounds()).bottom + space.moveset.low_height;
        self.may_fall_out |= space.rows(band).1 >= way_out && !columns.is_empty();
    }

    pub(super) fn trace(&mut self, row: Units, columns: &Spans) {
        if !columns.is_empty() {
            self.outline.entry(row).or_default().add(columns);
        }
    }

    /// The part that another sound cover allows too.
    pub(super) fn within(mut self, other: Self) -> Self {
        let own = self.visited.iter_mut().chain(&mut self.stood);
        for (own, other) in own.zip(other.visited.iter().chain(&other.stood)) {
            *own = own.and(other);
        }
        self
    }

    /// Whether the body may overlap `area` at the end of a tick.
    pub(super) fn touches(&self, space: &Space, area: Bounds) -> bool {
        let (columns, rows) = space.feet_touching(area);
        meets(&self.visited, space, columns, rows)
    }

    /// Whether the body may come within a tick's move of `area`.
    pub(super) fn nears(&self, space: &Space, area: Bounds) -> bool {
        self.touches(space, area.grown(self.longest_move + 2, self.longest_move + 2))
    }

    pub(super) fn stands(&self, space: &Space, feet: Bounds) -> bool {
        meets(&self.stood, space, (feet.left, feet.right), (feet.top, feet.bottom))
    }

    pub(super) fn may_die(&self, space: &Space) -> bool {
        // On a move longer than the body, the controller also looks for hazards along the way.
        let body = space.moveset.body;
        let skips = self.longest_move >= (body.right - body.left).min(space.moveset.low_height);
        let is_met = |area| if skips { self.nears(space, area) } else { self.touches(space, area) };
        let mut platforms = space.level.world.platforms().iter();
        let mut may_die =
            self.may_fall_out || platforms.any(|p| self.nears(space, p.range().into()));
        analysis::pieces(
            space.profile,
            &space.level.world,
            inside_walls(space.level),
            |piece, _| {
                may_die = may_die || (piece.kind == Kinds::HAZARD && is_met(piece.bounds()));
            },
        );
        may_die
    }
}

fn meets(by_band: &[Spans], space: &Space, columns: Span, rows: Span) -> bool {
    by_band[space.bands_over(rows)].iter().any(|spans| spans.meeting(columns).next().is_some())
}
