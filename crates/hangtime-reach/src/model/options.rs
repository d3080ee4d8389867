//! What to check, and how hard to try.

use hangtime::analysis::{Units, to_pixels, to_units};

use super::stage::Stage;

/// What [`check`](crate::check) looks for, and how hard it tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub(crate) effort: u32,
    pub(crate) min_window: u32,
    pub(crate) scope: Scope,
    /// On the lattice, so that options can be compared exactly.
    margin: Units,
    pub(crate) is_buttons_only: bool,
    pub(crate) start_tick: u64,
    pub(crate) max_states: Option<u64>,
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
    /// As `Findings`, and also without the gaps that keep places out of reach.
    Verdicts,
}

impl Options {
    /// The highest effort.
    pub const MAX_EFFORT: u32 = 100;

    /// Everything, at an effort of 1 and with no least window.
    pub const fn new() -> Self {
        Self {
            effort: 1,
            margin: 0,
            min_window: 0,
            scope: Scope::Everything,
            is_buttons_only: false,
            start_tick: 0,
            max_states: None,
        }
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

    /// How far the real game may differ from the model, in px. A place that a jump misses by less,
    /// in height or in length, is undecided and not unreachable. Routes are not affected.
    #[must_use]
    pub fn margin(self, pixels: f64) -> Self {
        Self { margin: to_units(pixels.max(0.0)), ..self }
    }

    pub(crate) fn margin_px(&self) -> f64 {
        to_pixels(self.margin)
    }

    /// Sets how much is worked out.
    #[must_use]
    pub const fn scope(self, scope: Scope) -> Self {
        Self { scope, ..self }
    }

    /// Keeps routes to the buttons, for a game with no stick. Otherwise a route tilts the stick
    /// where no other was found. Proofs hold for the stick either way.
    #[must_use]
    pub const fn buttons_only(self, is_buttons_only: bool) -> Self {
        Self { is_buttons_only, ..self }
    }

    /// Starts on this tick of the moving platforms' cycles. Play the routes from
    /// [`Level::spawn_at_tick`](hangtime::Level::spawn_at_tick).
    #[must_use]
    pub const fn start_tick(self, tick: u64) -> Self {
        Self { start_tick: tick, ..self }
    }

    /// Replaces the budget of each stage, or of each question to a [`Router`](crate::Router), which
    /// otherwise grows with the level and the effort. A state is one tick of the controller.
    #[must_use]
    pub const fn max_states(self, states: u64) -> Self {
        Self { max_states: Some(states), ..self }
    }

    /// Whether a check with these options has this stage.
    #[doc(hidden)]
    pub fn includes(&self, stage: Stage) -> bool {
        match (self.scope, stage) {
            (_, Stage::Goal) | (Scope::Everything, _) => true,
            (Scope::Goal, _) => false,
            (_, Stage::Verdicts) => true,
            (_, Stage::Windows) => self.min_window > 0,
            (scope, Stage::Advice) => scope == Scope::Findings,
        }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}
