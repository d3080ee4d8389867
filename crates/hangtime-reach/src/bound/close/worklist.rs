//! The flights that are still to be followed, and those that have been.

use std::collections::BTreeMap;

use hangtime::analysis::Units;
use rustc_hash::FxHashMap;

use super::states::{Motion, StateSet};
use crate::bound::heights::Heights;
use crate::bound::spans::Spans;
use crate::bound::tolerances::MAX_SLICES;

/// How readily flights are merged.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Merging {
    /// The rows in a slice of height.
    pub slice: Units,
    /// Whether more is kept apart: cut jumps from different floors, so that a single jump's height
    /// is exact, falls at top speed from different heights, and bodies whose dash is cooling down.
    pub is_fine: bool,
}

/// How far along a flight is, in the order in which flights branch from each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Stage {
    Dash,
    Coyote,
    Jump,
    /// The button no longer matters: after a release, a bump or a slide.
    Coasting,
}

/// Equal for state sets that merge. It is ordered so that a flight is followed before those that
/// branch from it, which meanwhile wait and merge.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Key {
    air_moves_used: u16,
    stage: Stage,
    slice: i64,
    coyote_ticks: u16,
    wall_coyote_ticks: u16,
    air_jumps_used: u8,
    air: [u64; 3],
    dash_ticks: u16,
    cooldown_ticks: u16,
    /// The age of the push plus one, negative to the left, or 0.
    push: i32,
}

impl Key {
    fn new(motion: Motion, slice: i64) -> Self {
        let Motion {
            air,
            coyote_ticks,
            wall_coyote_ticks,
            air_jumps_used,
            air_dashes_used,
            dash_ticks,
            cooldown_ticks,
            push,
            is_cut: _,
        } = motion;
        let stage = if dash_ticks > 0 {
            Stage::Dash
        } else if coyote_ticks > 0 {
            Stage::Coyote
        } else if air.is_held() {
            Stage::Jump
        } else {
            Stage::Coasting
        };
        let air_moves_used = u16::from(air_jumps_used) + u16::from(air_dashes_used);
        Self {
            air_moves_used,
            stage,
            slice,
            coyote_ticks,
            wall_coyote_ticks,
            air_jumps_used,
            air: air.key(),
            dash_ticks,
            cooldown_ticks,
            push: push.map_or(0, |push| push.toward.sign() as i32 * (i32::from(push.age) + 1)),
        }
    }
}

/// Where flights with one key have been followed from.
struct Followed {
    heights: Heights,
    columns: Spans,
}

/// State sets with the same motion merge if they begin within one slice of height. That is the
/// only precision that the bound loses vertically, and it loses it once a launch, not on every tick.
pub(super) struct Worklist {
    merging: Merging,
    waiting: BTreeMap<Key, StateSet>,
    followed: FxHashMap<Key, Vec<Followed>>,
    /// Flights with a momentum, which a merge would lose. Each has only so many branches.
    unmerged: Vec<StateSet>,
}

impl Worklist {
    pub fn new(merging: Merging) -> Self {
        Self {
            merging,
            waiting: BTreeMap::new(),
            followed: FxHashMap::default(),
            unmerged: Vec::new(),
        }
    }

    pub fn slice(&self) -> Units {
        self.merging.slice
    }

    pub fn is_fine(&self) -> bool {
        self.merging.is_fine
    }

    /// Returns the number of slices added, or `None` if there are too many to add them all.
    pub fn add(&mut self, motion: Motion, heights: Heights, columns: &Spans) -> Option<usize> {
        if columns.is_empty() {
            return Some(0);
        }
        let mut count = 0;
        for (slice, heights) in heights.sliced(self.merging.slice).take(MAX_SLICES) {
            let empty = || StateSet::new(motion, heights, Spans::default());
            let states = self.waiting.entry(Key::new(motion, slice)).or_insert_with(empty);
            states.heights = states.heights.union(heights);
            states.motion.is_cut &= motion.is_cut;
            states.columns.add(columns);
            count += 1;
        }
        (count < MAX_SLICES).then_some(count)
    }

    pub fn add_unmerged(&mut self, states: StateSet) {
        self.unmerged.push(states);
    }

    /// Whether the next flight should be followed before leaving another floor. The others are
    /// far more numerous, so they wait to be merged with their like from all over the level.
    pub fn is_urgent(&self) -> bool {
        !self.unmerged.is_empty()
            || self.waiting.first_key_value().is_some_and(|(key, _)| {
                key.air_moves_used == 0 && (key.stage != Stage::Coasting || self.merging.is_fine)
            })
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty() && self.unmerged.is_empty()
    }

    /// The next state set, less the columns from which the same flight has been followed.
    /// `None` if that leaves nothing.
    pub fn pop(&mut self) -> Option<StateSet> {
        if let Some(states) = self.unmerged.pop() {
            return Some(states);
        }
        let (key, mut states) = self.waiting.pop_first()?;
        let followed = self.followed.entry(key).or_default();
        for earlier in followed.iter().filter(|earlier| earlier.heights.contains(states.heights)) {
            states.columns = states.columns.without(&earlier.columns);
        }
        if states.columns.is_empty() {
            return None;
        }
        match followed.iter_mut().find(|earlier| earlier.heights == states.heights) {
            Some(earlier) => earlier.columns.add(&states.columns),
            None => {
                followed.push(Followed { heights: states.heights, columns: states.columns.clone() })
            }
        }
        Some(states)
    }
}
