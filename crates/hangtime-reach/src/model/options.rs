//! What to check, and how hard to try.

/// What [`check`](crate::check) looks for, and how hard it tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub(crate) effort: u32,
    pub(crate) min_window: u32,
    pub(crate) scope: Scope,
}

/// How much of a [`Check`](crate::Check) is worked out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scope {
    /// The goal's verdict and a route to it, and nothing else.
    Goal,
    /// Every verdict and finding, without the timing windows (unless there is a least window)
    /// and without the jump heights that would reach what is out of reach.
    Findings,
    /// All of it.
    #[default]
    Everything,
}

impl Options {
    /// The highest effort.
    pub const MAX_EFFORT: u32 = 100;

    /// Everything, at an effort of 1 and with no least window.
    pub const fn new() -> Self {
        Self { effort: 1, min_window: 0, scope: Scope::Everything }
    }

    /// Multiplies every budget, and from 2 up adds finer searches. It is kept from 1 to
    /// [`MAX_EFFORT`](Self::MAX_EFFORT). Budgets count states, so results repeat.
    #[must_use]
    pub fn effort(self, effort: u32) -> Self {
        Self { effort: effort.clamp(1, Self::MAX_EFFORT), ..self }
    }

    /// Makes a finding of each jump on the way to the goal that works on fewer ticks than this.
    #[must_use]
    pub const fn min_window(self, ticks: u32) -> Self {
        Self { min_window: ticks, ..self }
    }

    /// Sets how much is worked out.
    #[must_use]
    pub const fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    pub(crate) fn measures_windows(&self) -> bool {
        match self.scope {
            Scope::Goal => false,
            Scope::Findings => self.min_window > 0,
            Scope::Everything => true,
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}
