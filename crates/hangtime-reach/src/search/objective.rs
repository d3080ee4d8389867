//! What a search is for.

use crate::model::{Course, PlaceId};

/// What an explorer is after, which says when it is done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Objective {
    /// Any goal.
    Goal,
    /// Each of these places.
    Places(Vec<PlaceId>),
    /// A goal, a death, or a ledge that is known to lead to either.
    Escape,
    /// Every spot and every place.
    Everything,
}

impl Objective {
    /// Whether a route to this place is wanted.
    pub(super) fn seeks(&self, course: &Course, place: PlaceId) -> bool {
        match self {
            Self::Goal | Self::Escape => course.is_goal(place) || course.passages.contains(&place),
            Self::Places(places) => places.contains(&place),
            Self::Everything => true,
        }
    }

    /// The places to head for first.
    pub(super) fn heading(&self, course: &Course) -> Vec<PlaceId> {
        match self {
            Self::Places(places) => places.clone(),
            _ => (0..course.level.goals.len()).collect(),
        }
    }
}
