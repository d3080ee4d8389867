//! The state searches, from the cheapest to the most thorough, and when each is worth running.

use super::flood::Flood;
use super::moves::Grain;
use super::scout::{Order, Scout};
use super::trails::{Discovery, Seed, StateSearch};
use super::{Exit, Explorer, Leg, Quest, tidy};
use crate::course::{PlaceId, Target};

/// A search, with how many states it expands for one target or in one situation.
#[derive(Clone, Copy)]
enum Rung {
    Flood(Grain, u32),
    Scout(Grain, u32, Order),
}

/// Finer is not always better, since the first state into a cell shuts out the rest. So several
/// grains take turns.
const LADDER: [Rung; 10] = [
    Rung::Flood(Grain { share: 1.0, pace: 0.1 }, 1_500),
    Rung::Scout(Grain { share: 0.5, pace: 0.067 }, 2, Order::Plainest),
    Rung::Scout(Grain { share: 0.5, pace: 0.083 }, 2, Order::Latest),
    Rung::Flood(Grain { share: 0.5, pace: 0.067 }, 4_000),
    Rung::Flood(Grain { share: 0.75, pace: 0.083 }, 8_000),
    Rung::Flood(Grain { share: 0.25, pace: 0.067 }, 25_000),
    Rung::Scout(Grain { share: 0.25, pace: 0.05 }, 8, Order::Latest),
    Rung::Flood(Grain { share: 0.125, pace: 0.033 }, 60_000),
    Rung::Flood(Grain { share: 0.2, pace: 0.017 }, 60_000),
    Rung::Flood(Grain { share: 0.0625, pace: 0.017 }, 100_000),
];

/// How many rungs are climbed at an effort of 1: for a place under another tuning, for the map
/// alone, and for a place.
const RUNGS_FOR_TRIALS: usize = 2;
const RUNGS_FOR_SPOTS: usize = 5;
const RUNGS_FOR_PLACES: usize = 8;

impl<'a> Explorer<'a, '_> {
    pub(super) fn rungs(&self) -> usize {
        let matters = |place: PlaceId| self.first_goal.is_none() || !self.course.is_goal(place);
        let mut places = (0..self.course.places.len()).filter(|&place| matters(place));
        match self.quest {
            Quest::Places(..) => RUNGS_FOR_TRIALS,
            _ if self.course.effort > 1 => LADDER.len(),
            Quest::Escape => RUNGS_FOR_SPOTS,
            _ if places.any(|place| self.progress.is_wanted(Target::Place(place))) => {
                RUNGS_FOR_PLACES
            }
            _ => RUNGS_FOR_SPOTS,
        }
    }

    /// Runs one rung's search until it gets somewhere new. Returns whether it did.
    pub(super) fn climb(&mut self, rung: usize) -> bool {
        if self.progress.wanted().next().is_none() {
            return false;
        } else if rung == self.searches.len() {
            self.searches.push((self.start_search(LADDER[rung]), 0));
        }
        let (search, seeded) = &mut self.searches[rung];
        for (index, visit) in self.visits.iter().enumerate().skip(*seeded) {
            for node in visit.nodes() {
                search.seed(Seed { visit: index, node }, *self.tree.body(node), &self.progress);
            }
        }
        *seeded = self.visits.len();
        let discovery = search.next(&self.progress);
        if self.quest == Quest::Escape && search.has_died() {
            self.exits.record(self.visits[0].ledge, Exit::End);
        }
        discovery.map(|discovery| self.offer_discovery(discovery)).is_some()
    }

    fn start_search(&self, rung: Rung) -> Box<dyn StateSearch + 'a> {
        match rung {
            Rung::Flood(grain, states) => {
                Box::new(Flood::new(self.course, grain, states, &self.progress))
            }
            Rung::Scout(grain, states, order) => {
                Box::new(Scout::new(self.course, grain, states, order, &self.progress))
            }
        }
    }

    fn offer_discovery(&mut self, Discovery { seed, inputs, target }: Discovery) {
        let (course, whole) = (self.course, self.course.whole_of(target));
        let target = if self.progress.is_open(course, whole) { whole } else { target };
        self.progress.offer(course, target);
        let start = self.tree.body(seed.node);
        if let Some((inputs, end)) = tidy(course, start, &inputs, target, |_| true) {
            let comfort = self.comfort(target);
            let leg = Leg::new(course, &self.tree, seed.node, inputs, &end, target, comfort);
            self.offer(seed.visit, leg);
        }
    }
}
