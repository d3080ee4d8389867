//! The flights that are still to be followed, and those that have been.

use std::collections::BTreeMap;

use hangtime::analysis::{Air, Units};
use rustc_hash::FxHashMap;

use super::heights::Heights;
use super::spans::Spans;

/// Bodies that share everything but their place, and so move up and down together.
#[derive(Clone, Debug)]
pub(super) struct Bundle {
    pub(super) moves: Moves,
    pub(super) heights: Heights,
    pub(super) columns: Spans,
}

/// A body's vertical state, and what it can still do in the air.
#[derive(Clone, Copy, Debug)]
pub(super) struct Moves {
    pub(super) air: Air,
    pub(super) coyote_ticks: u16,
    pub(super) air_jumps_used: u8,
    pub(super) air_dashes_used: u8,
    /// Whether a whole dash comes before the next tick of flight.
    pub(super) is_dashing: bool,
    /// Whether these are jumps that were let go early, and so peak under a full one.
    pub(super) is_cut: bool,
}

impl Moves {
    /// Straight off the ground, with nothing used.
    pub(super) fn fresh(air: Air, coyote_ticks: u16) -> Self {
        let (air_jumps_used, air_dashes_used) = (0, 0);
        Self {
            air,
            coyote_ticks,
            air_jumps_used,
            air_dashes_used,
            is_dashing: false,
            is_cut: false,
        }
    }

    /// A new flight, which forfeits coyote time.
    pub(super) fn relaunched(self, air: Air) -> Self {
        Self { air, coyote_ticks: 0, is_cut: false, ..self }
    }

    fn key(self, slice: i64) -> Key {
        let stage = match self {
            Self { is_dashing: true, .. } => Stage::Dash,
            Self { coyote_ticks: 1.., .. } => Stage::Coyote,
            _ if self.air.is_held() => Stage::Jump,
            _ => Stage::Tail,
        };
        let used = u16::from(self.air_jumps_used) + u16::from(self.air_dashes_used);
        Key {
            used,
            stage,
            coyote_ticks: self.coyote_ticks,
            air_jumps_used: self.air_jumps_used,
            air: self.air.key(),
            slice,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Stage {
    Dash,
    Coyote,
    Jump,
    /// What is left after a cut, a bump or a slide.
    Tail,
}

/// Ordered so that a flight comes before those that branch from it, which then wait and merge.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Key {
    used: u16,
    stage: Stage,
    slice: i64,
    coyote_ticks: u16,
    air_jumps_used: u8,
    air: [u64; 3],
}

/// How readily flights are merged.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grain {
    /// The rows in a slice.
    pub(super) slice: Units,
    /// Whether cut jumps from different floors stay apart, so that a single jump's height is exact.
    pub(super) keeps_tails_apart: bool,
}

/// Bundles that differ only in their place merge if they begin within one slice of height.
/// That is the bound's only blur, and it happens once to a flight, not on every tick.
pub(super) struct Launches {
    grain: Grain,
    waiting: BTreeMap<Key, Bundle>,
    followed: FxHashMap<Key, Vec<(Heights, Spans)>>,
}

impl Launches {
    pub(super) fn new(grain: Grain) -> Self {
        Self { grain, waiting: BTreeMap::new(), followed: FxHashMap::default() }
    }

    pub(super) fn slice(&self) -> Units {
        self.grain.slice
    }

    /// Adds no more than `budget` slices, and returns how many.
    pub(super) fn add(
        &mut self,
        moves: Moves,
        heights: Heights,
        columns: &Spans,
        budget: usize,
    ) -> usize {
        if columns.is_empty() {
            return 0;
        }
        let mut count = 0;
        for (slice, heights) in heights.sliced(self.grain.slice).take(budget) {
            let fresh = || Bundle { moves, heights, columns: Spans::default() };
            let bundle = self.waiting.entry(moves.key(slice)).or_insert_with(fresh);
            bundle.heights = bundle.heights.union(heights);
            bundle.moves.is_cut &= moves.is_cut;
            bundle.columns.add(columns);
            count += 1;
        }
        count
    }

    /// Whether the next flight should be followed before leaving another floor. The others are
    /// far more numerous, so they wait to be merged with their like from all over the level.
    pub(super) fn is_urgent(&self) -> bool {
        let is_urgent =
            |key: &Key| key.used == 0 && (key.stage != Stage::Tail || self.grain.keeps_tails_apart);
        self.waiting.first_key_value().is_some_and(|(key, _)| is_urgent(key))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    /// The next bundle, less the columns from which the same flight has been followed.
    /// `None` if that leaves nothing.
    pub(super) fn next(&mut self) -> Option<Bundle> {
        let (key, mut bundle) = self.waiting.pop_first()?;
        let followed = self.followed.entry(key).or_default();
        for (_, columns) in followed.iter().filter(|(heights, _)| heights.contains(bundle.heights))
        {
            bundle.columns = bundle.columns.without(columns);
        }
        if bundle.columns.is_empty() {
            return None;
        }
        match followed.iter_mut().find(|(heights, _)| *heights == bundle.heights) {
            Some((_, columns)) => columns.add(&bundle.columns),
            None => followed.push((bundle.heights, bundle.columns.clone())),
        }
        Some(bundle)
    }
}
