//! The two bounds, each prepared only if a check comes to need it.

use std::cell::OnceCell;

use hangtime::{Level, Profile};

use crate::bound::{Bound, Precision};

pub(crate) struct Proofs<'a> {
    level: &'a Level,
    profile: &'a Profile,
    bounds: [OnceCell<Bound<'a>>; 2],
}

impl<'a> Proofs<'a> {
    pub fn new(level: &'a Level, profile: &'a Profile) -> Self {
        Self { level, profile, bounds: Default::default() }
    }

    pub fn bound(&self, precision: Precision) -> &Bound<'a> {
        let bound = &self.bounds[usize::from(precision == Precision::Fine)];
        bound.get_or_init(|| Bound::new(self.level, self.profile, precision))
    }
}
