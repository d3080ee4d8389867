//! The hops that are still to try, and the legs that are on offer.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::hop::{Care, Hop};
use super::{Exit, Exits, Explorer, Leg, Quest};
use crate::course::{Course, Target};

/// A target's distance from what the quest is after, and a serial number that breaks ties.
type Rank = (u32, usize);

enum Task {
    Try(Target),
    Take(Leg),
}

/// Each entry has the index of the visit that it starts from.
pub(super) struct Agenda {
    order: Order,
    serial: usize,
    /// Quick hops, and legs that are comfortable.
    easy: BTreeMap<Rank, (usize, Task)>,
    varied: BTreeMap<Rank, (usize, Target)>,
    /// Legs that are not comfortable, the easiest first.
    tight: BTreeMap<(Reverse<u32>, Rank), (usize, Leg)>,
    exact: BTreeMap<Rank, (usize, Target)>,
}

impl Agenda {
    pub fn new(course: &Course, quest: Quest) -> Self {
        let (easy, varied, tight, exact) = Default::default();
        Self { order: Order::new(course, quest), serial: 0, easy, varied, tight, exact }
    }

    pub fn has_tight(&self) -> bool {
        !self.tight.is_empty()
    }
}

impl Explorer<'_, '_> {
    fn rank(&mut self, target: Target) -> Rank {
        self.agenda.serial += 1;
        (self.agenda.order.of(self.course, target), self.agenda.serial)
    }

    pub(super) fn plan_hops(&mut self, visit: usize) {
        for target in self.visits[visit].neighbours(self.course) {
            if self.progress.is_open(self.course, target) {
                let rank = self.rank(target);
                self.agenda.easy.insert(rank, (visit, Task::Try(target)));
                self.searches.iter_mut().for_each(|(search, _)| search.revive(target));
            }
        }
    }

    pub(super) fn offer(&mut self, visit: usize, leg: Leg) {
        let rank = self.rank(leg.target);
        if leg.ease >= self.comfort(leg.target) {
            self.agenda.easy.insert(rank, (visit, Task::Take(leg)));
        } else {
            self.agenda.tight.insert((Reverse(leg.ease), rank), (visit, leg));
        }
    }

    fn take_if_open(&mut self, visit: usize, leg: &Leg) -> bool {
        let is_open = self.progress.is_open(self.course, leg.target);
        if is_open {
            self.take(visit, leg);
        }
        is_open
    }

    pub(super) fn do_easy_task(&mut self) -> bool {
        match self.agenda.easy.pop_first() {
            None => return false,
            Some((_, (visit, Task::Take(leg)))) => _ = self.take_if_open(visit, &leg),
            Some((rank, (visit, Task::Try(target)))) => {
                if !self.hop(visit, target, Care::Quick) {
                    self.agenda.varied.insert(rank, (visit, target));
                }
            }
        }
        true
    }

    pub(super) fn try_varied_hop(&mut self) -> bool {
        let Some((rank, (visit, target))) = self.agenda.varied.pop_first() else { return false };
        if !self.hop(visit, target, Care::Varied) {
            self.agenda.exact.insert(rank, (visit, target));
        }
        true
    }

    pub(super) fn try_exact_hop(&mut self) -> bool {
        let Some((_, (visit, target))) = self.agenda.exact.pop_first() else { return false };
        self.hop(visit, target, Care::Exact);
        true
    }

    pub(super) fn take_tight(&mut self) -> bool {
        let Some((_, (visit, leg))) = self.agenda.tight.pop_first() else { return false };
        if self.take_if_open(visit, &leg) {
            self.spent_on_ease = 0;
        }
        true
    }

    /// Returns whether there is no need to try harder.
    fn hop(&mut self, visit: usize, target: Target, care: Care) -> bool {
        if !self.progress.is_open(self.course, target) {
            return true;
        }
        match self.search_hop(visit, target, care) {
            Some(leg) if leg.ease >= self.comfort(leg.target) => {
                self.take(visit, &leg);
                true
            }
            leg => {
                leg.into_iter().for_each(|leg| self.offer(visit, leg));
                false
            }
        }
    }

    fn search_hop(&mut self, visit: usize, target: Target, care: Care) -> Option<Leg> {
        let (course, tree, comfort) = (self.course, &self.tree, self.comfort(target));
        let visit = &self.visits[visit];
        let mut hop = Hop { course, tree, visit, target, comfort, exits: Vec::new() };
        let leg = hop.search(care);
        if let (Some(_), Target::Ledge(ledge)) = (&leg, target) {
            hop.exits.push(Exit::Ledge(ledge));
        }
        hop.exits.into_iter().for_each(|exit| self.exits.record(visit.ledge, exit));
        leg
    }

    /// Looks for hops off each ledge that has no known way out, toward those that have.
    pub fn link_ledges(&mut self) {
        for care in [Care::Quick, Care::Varied] {
            for visit in (0..self.visits.len()).rev() {
                let is_stuck = |ledge: Option<usize>, exits: &Exits| {
                    ledge.is_some_and(|ledge| !exits.escapes[ledge])
                };
                let ledge = self.visits[visit].ledge;
                if !is_stuck(ledge, &self.exits) {
                    continue;
                }
                let mut targets = self.visits[visit].neighbours(self.course);
                targets.retain(|target| matches!(*target, Target::Ledge(other) if self.progress.is_visited[other]));
                targets.sort_by_key(
                    |target| matches!(*target, Target::Ledge(other) if !self.exits.escapes[other]),
                );
                for target in targets {
                    if is_stuck(ledge, &self.exits) && !self.course.is_spent() {
                        self.search_hop(visit, target, care);
                    }
                }
            }
        }
    }
}

/// Distances to what a quest is after, which decide what is tried first.
struct Order {
    ledges: Vec<u32>,
}

impl Order {
    fn new(course: &Course, quest: Quest) -> Self {
        let sought = match quest {
            Quest::Places(places, _) => places.to_vec(),
            _ => (0..course.level.goals.len()).collect(),
        };
        let distances = course.cells.distances_to(sought.iter().map(|&id| course.places[id]));
        let distance = |target| distances[course.cells.at(course.area_of(target).centre())];
        let of_ledge =
            |spots: &Vec<usize>| spots.iter().map(|&spot| distance(Target::Spot(spot))).min();
        Self { ledges: course.map.ledges.iter().filter_map(of_ledge).collect() }
    }

    fn of(&self, course: &Course, target: Target) -> u32 {
        match target {
            Target::Ledge(ledge) => self.ledges[ledge],
            Target::Spot(spot) => self.ledges[course.map.spots[spot].ledge],
            // Trying a place from the first ledge near it keeps its route short.
            Target::Place(_) => 0,
        }
    }
}
