//! What is settled so far about each spot and each place.

use hangtime::{Character, Rect};

use super::objective::Objective;
use super::tree::NodeId;
use crate::model::{Course, Fate, LedgeId, Target, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// There is neither a way there nor a proof yet.
    Wanted,
    /// A way there is known, and is held back in case there is an easier one.
    Offered,
    Reached(NodeId),
    /// A proof rules it out.
    Excluded,
    /// The objective does not ask for it.
    Ignored,
}

impl Mark {
    pub fn node(self) -> Option<NodeId> {
        if let Self::Reached(node) = self { Some(node) } else { None }
    }

    pub fn verdict(self) -> Verdict {
        match self {
            Self::Reached(_) => Verdict::Reachable,
            Self::Excluded => Verdict::Unreachable,
            Self::Wanted | Self::Offered | Self::Ignored => Verdict::Undecided,
        }
    }
}

pub(crate) struct Marks {
    pub spots: Vec<Mark>,
    pub places: Vec<Mark>,
    /// Whether a route has come to each ledge.
    pub is_visited: Vec<bool>,
}

impl Marks {
    pub fn new(course: &Course, objective: &Objective) -> Self {
        let mark =
            |place| if objective.seeks(course, place) { Mark::Wanted } else { Mark::Ignored };
        Self {
            spots: vec![Mark::Wanted; course.map.spots.len()],
            places: (0..course.places.len()).map(mark).collect(),
            is_visited: vec![false; course.map.ledges.len()],
        }
    }

    /// Whether a state search should look for this spot or place.
    #[inline]
    pub fn is_wanted(&self, target: Target) -> bool {
        match target {
            Target::Spot(spot) => self.spots[spot] == Mark::Wanted,
            Target::Place(place) => self.places[place] == Mark::Wanted,
            Target::Ledge(ledge) => !self.is_visited[ledge],
        }
    }

    /// Whether a way there would still be taken.
    pub fn is_open(&self, course: &Course, target: Target) -> bool {
        let is_open = |mark| matches!(mark, Mark::Wanted | Mark::Offered);
        match target {
            Target::Spot(spot) => is_open(self.spots[spot]),
            Target::Place(place) => is_open(self.places[place]),
            Target::Ledge(ledge) => {
                !self.is_visited[ledge]
                    && course.map.ledges[ledge].iter().any(|&spot| is_open(self.spots[spot]))
            }
        }
    }

    pub fn wanted(&self) -> impl Iterator<Item = Target> {
        let spots = (0..self.spots.len()).map(Target::Spot);
        spots
            .chain((0..self.places.len()).map(Target::Place))
            .filter(|&target| self.is_wanted(target))
    }

    pub fn has_wanted(&self) -> bool {
        self.wanted().next().is_some()
    }

    /// A wanted spot or place that the body is at.
    #[inline]
    pub fn wanted_at(&self, course: &Course, body: &Character, fate: Fate) -> Option<Target> {
        let spots = course.spots_under(body).filter(|_| fate == Fate::Alive).map(Target::Spot);
        course
            .places_at(body, fate)
            .map(Target::Place)
            .chain(spots)
            .find(|&target| self.is_wanted(target))
    }

    /// Stops state searches from looking for a spot, a place or a whole ledge.
    pub fn offer(&mut self, course: &Course, target: Target) {
        let offer = |mark: &mut Mark| {
            if *mark == Mark::Wanted {
                *mark = Mark::Offered;
            }
        };
        match target {
            Target::Spot(spot) => offer(&mut self.spots[spot]),
            Target::Place(place) => offer(&mut self.places[place]),
            Target::Ledge(ledge) => {
                course.map.ledges[ledge].iter().for_each(|&spot| offer(&mut self.spots[spot]))
            }
        }
    }

    /// Lets state searches look again for the spots of a ledge that its visit did not walk to.
    pub fn reopen(&mut self, course: &Course, ledge: LedgeId) {
        for &spot in &course.map.ledges[ledge] {
            if self.spots[spot] == Mark::Offered {
                self.spots[spot] = Mark::Wanted;
            }
        }
    }

    /// Marks what a proof rules out, given where it lets the feet stand and what the body touch.
    pub fn exclude(
        &mut self,
        course: &Course,
        may_stand: impl Fn(Rect) -> bool,
        may_touch: impl Fn(Rect) -> bool,
    ) {
        for (mark, spot) in self.spots.iter_mut().zip(&course.map.spots) {
            if *mark == Mark::Wanted && !may_stand(spot.area) {
                *mark = Mark::Excluded;
            }
        }
        for (mark, &area) in self.places.iter_mut().zip(&course.places) {
            if *mark == Mark::Wanted && !may_touch(area) {
                *mark = Mark::Excluded;
            }
        }
    }
}
