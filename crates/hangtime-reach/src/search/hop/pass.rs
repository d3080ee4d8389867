//! How hard a hop is tried.

/// A hop is tried in passes, each with more ways of making it than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pass {
    /// A walk off the edge, or a full jump.
    Quick,
    /// Short jumps, air jumps and dashes too, and with a run-up.
    Varied,
    /// Every tick of take-off, from starts that are a fraction of a tick's travel apart.
    Exact,
}

impl Pass {
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Quick => Some(Self::Varied),
            Self::Varied => Some(Self::Exact),
            Self::Exact => None,
        }
    }
}
