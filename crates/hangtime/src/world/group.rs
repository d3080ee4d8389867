//! Groups of blocks that a game switches off, and sets of them.

use core::fmt;
use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// Blocks that are switched off together: a door, or a wall that can be broken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Group(u8);

impl Group {
    /// The group with this index, if it is below [`Groups::CAPACITY`].
    pub const fn new(index: usize) -> Option<Self> {
        if index < Groups::CAPACITY { Some(Self(index as u8)) } else { None }
    }

    /// Its index, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of [`Group`]s in 64 bits. Keep it beside a character, and a rollback restores both.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Groups(u64);

impl Groups {
    /// How many groups there are.
    pub const CAPACITY: usize = 64;
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// Every group.
    pub const ALL: Self = Self(u64::MAX);

    /// The set that has each group whose bit is 1.
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    /// A bit for each group, the lowest for group 0.
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether it has this group.
    #[inline]
    pub const fn contains(self, group: Group) -> bool {
        self.0 >> group.0 & 1 != 0
    }

    /// Whether it has every one of these.
    #[inline]
    pub const fn contains_all(self, others: Self) -> bool {
        others.0 & !self.0 == 0
    }

    /// The same set and this group.
    #[must_use]
    pub const fn with(self, group: Group) -> Self {
        Self(self.0 | 1 << group.0)
    }

    /// The same set less this group.
    #[must_use]
    pub const fn without(self, group: Group) -> Self {
        Self(self.0 & !(1 << group.0))
    }

    /// Whether it has none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many it has.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Its groups, the lowest index first.
    pub fn iter(self) -> impl Iterator<Item = Group> + Clone {
        let lowest = |bits: u64| Group::new(bits.trailing_zeros() as usize);
        core::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)))
            .map_while(lowest)
    }
}

impl From<Group> for Groups {
    fn from(group: Group) -> Self {
        Self::NONE.with(group)
    }
}

impl FromIterator<Group> for Groups {
    fn from_iter<I: IntoIterator<Item = Group>>(groups: I) -> Self {
        groups.into_iter().fold(Self::NONE, Self::with)
    }
}

impl BitOr for Groups {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Groups {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Groups {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Groups {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for Groups {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter().map(Group::index)).finish()
    }
}
