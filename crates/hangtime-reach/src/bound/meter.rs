//! The work that one bound may do. It is counted and not timed, so results repeat.

use super::band::Band;
use super::space::Space;

pub(super) struct Meter {
    spent: usize,
    budget: usize,
    /// By band: whether its making has been charged.
    is_paid_for: Vec<bool>,
}

impl Meter {
    pub fn new(space: &Space, budget: usize) -> Self {
        Self { spent: 0, budget, is_paid_for: vec![false; space.len()] }
    }

    /// Looks at a band. Bounds share their bands, but each pays as if it had made them, so that
    /// no result depends on which bounds ran before it.
    pub fn band<'s>(&mut self, space: &'s Space, index: usize) -> &'s Band {
        let band = space.band(index);
        let is_new = !std::mem::replace(&mut self.is_paid_for[index], true);
        self.charge(1 + if is_new { band.cost } else { 0 });
        band
    }

    pub fn charge(&mut self, work: usize) {
        self.spent += work;
    }

    pub fn is_spent(&self) -> bool {
        self.spent > self.budget
    }
}
