//! The stages of a check, and how far it has got.

/// A part of a check. They run in this order, and each adds to the [`Check`](crate::Check).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Stage {
    /// The goal's verdict, and a route to it.
    Goal,
    /// The verdict of every other place and every spot, and the soft-locks.
    Verdicts,
    /// The timing window of each jump on the route to the goal.
    Windows,
    /// The gap that keeps each place out of reach, and the jump height that would close it.
    Advice,
}

impl Stage {
    /// Every stage, in order.
    pub const ALL: &'static [Self] = &[Self::Goal, Self::Verdicts, Self::Windows, Self::Advice];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Verdicts => "verdicts",
            Self::Windows => "windows",
            Self::Advice => "advice",
        }
    }
}

/// How far a running check has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The stage that is running.
    pub stage: Stage,
    /// How many spots and places have a route or a proof.
    pub decided: usize,
    /// How many spots and places the check asks about.
    pub total: usize,
    /// How many states the searches have stepped through.
    pub states: u64,
}
