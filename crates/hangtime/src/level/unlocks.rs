//! How a body moves with each set of unlocks.

use alloc::vec;
use alloc::vec::Vec;

use crate::{Groups, Profile};

/// A profile for each set of unlocks that can be held, whatever the order they came in.
///
/// All are compiled at once, so that picking one up in mid-run cannot fail. A character keeps its
/// size and its clock, so give them all the same body and tick rate.
#[derive(Clone, Debug)]
pub struct Unlocks {
    groups: Groups,
    /// Bit `n` of an index says whether the `n`th of `groups` is held.
    profiles: Vec<Profile>,
}

impl Unlocks {
    /// The most unlocks that there may be.
    pub const MAX: usize = 10;

    /// Calls `compile` with each subset of `groups`, and stops at the first error.
    ///
    /// # Panics
    /// If there are more than [`MAX`](Self::MAX) groups.
    pub fn new<E>(
        groups: Groups,
        compile: impl FnMut(Groups) -> Result<Profile, E>,
    ) -> Result<Self, E> {
        assert!(groups.len() <= Self::MAX, "there may be {} unlocks at the most", Self::MAX);
        let subset = |index: usize| {
            let held = groups.iter().enumerate().filter(|(bit, _)| index >> bit & 1 != 0);
            held.map(|(_, group)| group).collect()
        };
        let profiles = (0..1 << groups.len()).map(subset).map(compile);
        Ok(Self { groups, profiles: profiles.collect::<Result<_, _>>()? })
    }

    /// The names that are unlocks, and not mere keys.
    pub fn groups(&self) -> Groups {
        self.groups
    }

    /// The profile in force while these names are held.
    pub fn profile(&self, held: Groups) -> &Profile {
        let bits = self.groups.iter().enumerate().filter(|&(_, group)| held.contains(group));
        &self.profiles[bits.fold(0, |index, (bit, _)| index | 1 << bit)]
    }
}

/// One profile, which nothing changes.
impl From<Profile> for Unlocks {
    fn from(profile: Profile) -> Self {
        Self { groups: Groups::NONE, profiles: vec![profile] }
    }
}
