//! Counting work, so that a check ends and gives the same result on every machine.

use std::cell::Cell;

use super::options::Options;
use super::tolerances::{PART_STATES, PART_STATES_PER_SPOT};

/// The states that have been stepped through, and how many may be.
#[derive(Debug)]
pub(crate) struct Budget {
    /// Multiplies every allowance.
    pub effort: u32,
    /// What each part of a check may spend.
    per_part: u64,
    spent: Cell<u64>,
    limit: Cell<u64>,
}

impl Budget {
    /// The budget for a level with this many spots.
    pub fn new(options: &Options, spots: usize) -> Self {
        let for_level = PART_STATES + PART_STATES_PER_SPOT * spots as u64;
        let per_part = options.max_states.unwrap_or(for_level * u64::from(options.effort));
        Self { effort: options.effort, per_part, spent: Cell::new(0), limit: Cell::new(per_part) }
    }

    #[inline]
    pub fn spend(&self, states: u64) {
        self.spent.set(self.spent.get() + states);
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    #[inline]
    pub fn is_exhausted(&self) -> bool {
        self.spent.get() > self.limit.get()
    }

    /// Gives the next part of the check a budget of its own.
    pub fn renew(&self) {
        self.allow(self.per_part);
    }

    /// The same, for a part that gets no more than this many states.
    pub fn allow(&self, states: u64) {
        self.limit.set(self.spent().saturating_add(states.min(self.per_part)));
    }
}
