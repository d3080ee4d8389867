//! The bounds, each prepared only if a check comes to need it.

use std::cell::OnceCell;
use std::sync::Arc;

use hangtime::{Level, Profile};

use crate::bound::{Bound, Precision, Teleport};

pub(crate) struct Proofs<'a> {
    level: &'a Level,
    profile: &'a Profile,
    teleports: Arc<[Teleport]>,
    bounds: [OnceCell<Bound<'a>>; 3],
}

impl<'a> Proofs<'a> {
    pub fn new(level: &'a Level, profile: &'a Profile) -> Self {
        Self::with_teleports(level, profile, Arc::default())
    }

    pub fn with_teleports(
        level: &'a Level,
        profile: &'a Profile,
        teleports: Arc<[Teleport]>,
    ) -> Self {
        Self { level, profile, teleports, bounds: Default::default() }
    }

    pub fn bound(&self, precision: Precision) -> &Bound<'a> {
        let bound = &self.bounds[precision as usize];
        bound.get_or_init(|| {
            Bound::new(self.level, self.profile, precision).with_teleports(self.teleports.clone())
        })
    }
}
