//! How hard a hop is tried.

/// A hop is tried in passes, each with more ways of making it than the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pass {
    /// A walk off the edge, a drop through a one-way floor, or a full jump.
    Quick,
    /// Short jumps, air jumps and dashes too, and with a run-up.
    Varied,
    /// Every tick of take-off, from starts that are a fraction of a tick's travel apart.
    Exact,
    /// The same, from starts that only a tilt of the stick gets to.
    Tilted,
}

impl Pass {
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Quick => Some(Self::Varied),
            Self::Varied => Some(Self::Exact),
            Self::Exact => Some(Self::Tilted),
            Self::Tilted => None,
        }
    }
}
