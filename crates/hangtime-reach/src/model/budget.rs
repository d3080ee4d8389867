//! Counting work, so that a check ends and gives the same result on every machine.

use std::cell::Cell;

use super::tolerances::PART_STATES;

/// The states that have been stepped through, and how many may be.
#[derive(Debug)]
pub(crate) struct Budget {
    /// Multiplies every allowance.
    pub effort: u32,
    spent: Cell<u64>,
    limit: Cell<u64>,
}

impl Budget {
    pub fn new(effort: u32) -> Self {
        let budget = Self { effort, spent: Cell::new(0), limit: Cell::new(0) };
        budget.renew();
        budget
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
        self.allow(PART_STATES * u64::from(self.effort));
    }

    /// Makes the budget this many more states.
    pub fn allow(&self, states: u64) {
        self.limit.set(self.spent() + states);
    }
}
