//! What is settled so far about each spot and each place.

use hangtime::{Character, Rect};

use super::objective::Objective;
use super::tree::NodeId;
use crate::model::{Course, Fate, LedgeId, PlaceId, SpotId, Target, Verdict};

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
    spots: Vec<Mark>,
    places: Vec<Mark>,
    /// Whether a route has come to each ledge.
    pub is_visited: Vec<bool>,
    asked_count: usize,
    wanted_count: usize,
}

impl Marks {
    pub(super) fn new(course: &Course, objective: &Objective) -> Self {
        let mark =
            |place| if objective.seeks(course, place) { Mark::Wanted } else { Mark::Ignored };
        let spots = vec![Mark::Wanted; course.map.spots.len()];
        let places: Vec<Mark> = (0..course.places.len()).map(mark).collect();
        let count = spots.len() + places.iter().filter(|&&mark| mark == Mark::Wanted).count();
        let is_visited = vec![false; course.map.ledges.len()];
        Self { spots, places, is_visited, asked_count: count, wanted_count: count }
    }

    pub fn of_spot(&self, spot: SpotId) -> Mark {
        self.spots[spot]
    }

    pub fn of_place(&self, place: PlaceId) -> Mark {
        self.places[place]
    }

    /// The node at which each spot that has a route is reached.
    pub fn spot_nodes(&self) -> impl Iterator<Item = NodeId> {
        self.spots.iter().filter_map(|mark| mark.node())
    }

    /// How many spots and places are not ignored.
    pub fn asked_count(&self) -> usize {
        self.asked_count
    }

    /// How many spots and places are wanted.
    pub fn wanted_count(&self) -> usize {
        self.wanted_count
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

    /// A wanted spot or place that the body is at.
    #[inline]
    pub(super) fn wanted_at(
        &self,
        course: &Course,
        body: &Character,
        fate: Fate,
    ) -> Option<Target> {
        let spots = course.spots_under(body).filter(|_| fate == Fate::Alive).map(Target::Spot);
        course
            .places_at(body, fate)
            .map(Target::Place)
            .chain(spots)
            .find(|&target| self.is_wanted(target))
    }

    /// Records the route to a spot or a place.
    pub(super) fn reach(&mut self, course: &Course, target: Target, node: NodeId) {
        self.replace(course, target, Mark::Offered, Mark::Wanted);
        self.replace(course, target, Mark::Wanted, Mark::Reached(node));
    }

    /// Stops state searches from looking for a spot, a place or a whole ledge.
    pub fn offer(&mut self, course: &Course, target: Target) {
        self.replace(course, target, Mark::Wanted, Mark::Offered);
    }

    /// Stops every search from looking for these.
    pub fn ignore(&mut self, course: &Course, targets: impl Iterator<Item = Target>) {
        for target in targets {
            self.replace(course, target, Mark::Offered, Mark::Wanted);
            self.replace(course, target, Mark::Wanted, Mark::Ignored);
        }
    }

    /// Lets state searches look again for the spots of a ledge that its visit did not walk to.
    pub(super) fn reopen(&mut self, course: &Course, ledge: LedgeId) {
        self.replace(course, Target::Ledge(ledge), Mark::Offered, Mark::Wanted);
    }

    /// Marks what a proof rules out, given where it lets the feet stand and what the body touch.
    pub fn exclude(
        &mut self,
        course: &Course,
        may_stand: impl Fn(Rect) -> bool,
        may_touch: impl Fn(Rect) -> bool,
    ) {
        let is_ruled_out = |&target: &Target| match target {
            Target::Spot(spot) => !may_stand(course.map.spots[spot].area),
            _ => !may_touch(course.area_of(target)),
        };
        for target in self.wanted().filter(is_ruled_out).collect::<Vec<_>>() {
            self.replace(course, target, Mark::Wanted, Mark::Excluded);
        }
    }

    /// Changes the mark of a spot, a place or each spot of a ledge, where it is `old`.
    fn replace(&mut self, course: &Course, target: Target, old: Mark, new: Mark) {
        let mark = match target {
            Target::Spot(spot) => &mut self.spots[spot],
            Target::Place(place) => &mut self.places[place],
            Target::Ledge(ledge) => {
                let spots = course.map.ledges[ledge].iter();
                return spots.for_each(|&spot| self.replace(course, Target::Spot(spot), old, new));
            }
        };
        if *mark == old {
            *mark = new;
            self.wanted_count += usize::from(new == Mark::Wanted);
            self.wanted_count -= usize::from(old == Mark::Wanted);
        }
    }
}
