//! Whether a check that found nothing had anything to find, and had the facts to go on.

use hangtime_messages::{Message, msg};
use hangtime_reach::Status;

use super::CheckReport;

/// A way in which a check rests on a default, and not on the user's game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// The level has no goal.
    Goal,
    /// The level marks no start, so the leftmost floor was taken.
    Start,
    /// No profile was named or found, so the built-in one was taken.
    Profile,
}

impl Lack {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Start => "start",
            Self::Profile => "profile",
        }
    }

    /// Why a strict check is undecided, and the fix.
    pub fn message(self) -> Message {
        match self {
            Self::Goal => msg!("strict-no-goal"),
            Self::Start => msg!("strict-no-start"),
            Self::Profile => msg!("strict-no-profile"),
        }
    }
}

impl CheckReport {
    /// What the check had to do without.
    pub fn lacks(&self) -> Vec<Lack> {
        let level = self.setup.level();
        let facts = [
            (Lack::Goal, level.goals.is_empty()),
            (Lack::Start, level.start.is_none()),
            (Lack::Profile, !self.setup.tuning.is_own),
        ];
        facts.into_iter().filter_map(|(lack, is_so)| is_so.then_some(lack)).collect()
    }

    /// What keeps a strict check from passing. Empty for any other.
    pub fn strict_lacks(&self) -> Vec<Lack> {
        let is_strict = self.is_strict || self.setup.tuning.file.check().strict;
        if is_strict { self.lacks() } else { Vec::new() }
    }

    /// Whether the level passes only because it has no goal, pickup, forbidden place or second room.
    pub fn checked_nothing(&self) -> bool {
        let level = self.setup.level();
        self.status() == Status::Works
            && self.check.rooms.len() <= 1
            && [&level.goals, &level.pickups, &level.forbidden].iter().all(|it| it.is_empty())
    }

    /// The level's result in a few words.
    pub fn headline(&self) -> Message {
        if self.check.status() != Status::Works {
            self.words().headline()
        } else if !self.strict_lacks().is_empty() {
            msg!("strict-headline")
        } else if self.checked_nothing() {
            msg!("check-headline-nothing")
        } else {
            self.words().headline()
        }
    }
}
