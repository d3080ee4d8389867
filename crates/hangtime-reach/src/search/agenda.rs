//! The hops that are still to try, and the legs that are still to take.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::hop::Pass;
use super::leg::Leg;
use super::objective::Objective;
use super::visit::VisitId;
use crate::model::{Course, Target};

/// The lowest goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    /// From the target to what the objective heads for, in cells.
    distance: u32,
    /// Breaks ties, in the order of arrival.
    serial: usize,
}

/// A hop to try.
#[derive(Clone, Copy)]
pub(super) struct PlannedHop {
    pub from: VisitId,
    pub target: Target,
    pub pass: Pass,
    priority: Priority,
}

pub(super) enum Task {
    Try(PlannedHop),
    Take(VisitId, Leg),
}

pub(super) struct Agenda {
    /// Each ledge's distance to what the objective heads for.
    distances: Vec<u32>,
    serial: usize,
    /// The hops of each pass. The easy legs are among the quick hops.
    passes: [BTreeMap<Priority, Task>; 4],
    /// Hops that were put off, the cheapest pass first.
    deferred: BTreeMap<(Pass, Priority), PlannedHop>,
    /// Tight legs, the widest window first.
    tight: BTreeMap<(Reverse<u32>, Priority), (VisitId, Leg)>,
}

impl Agenda {
    pub fn new(course: &Course, objective: &Objective) -> Self {
        let heading = objective.heading(course).into_iter().map(|place| course.places[place]);
        let cells = course.cells.distances_to(heading);
        let of_spot = |&spot| cells[course.cells.at(course.area_of(Target::Spot(spot)).centre())];
        let distances =
            course.map.ledges.iter().filter_map(|spots| spots.iter().map(of_spot).min());
        let (passes, deferred, tight) = Default::default();
        Self { distances: distances.collect(), serial: 0, passes, deferred, tight }
    }

    pub fn add_hop(&mut self, course: &Course, from: VisitId, target: Target) {
        let priority = self.priority(course, target);
        let hop = PlannedHop { from, target, pass: Pass::Quick, priority };
        self.queue(Pass::Quick).insert(priority, Task::Try(hop));
    }

    /// Plans a hop that found no easy leg again, for the next pass if there is one.
    pub fn retry(&mut self, hop: PlannedHop) {
        if let Some(pass) = hop.pass.next() {
            self.queue(pass).insert(hop.priority, Task::Try(PlannedHop { pass, ..hop }));
        }
    }

    pub fn add_leg(&mut self, course: &Course, from: VisitId, leg: Leg) {
        let priority = self.priority(course, leg.target);
        if leg.is_easy {
            self.queue(Pass::Quick).insert(priority, Task::Take(from, leg));
        } else {
            self.tight.insert((Reverse(leg.window), priority), (from, leg));
        }
    }

    pub fn pop(&mut self, pass: Pass) -> Option<Task> {
        self.queue(pass).pop_first().map(|(_, task)| task)
    }

    /// How many cells nearer to the objective the next varied hop is than the next quick one.
    pub fn lead_of_varied(&self) -> u32 {
        let distance = |pass| Some(self.passes[pass as usize].first_key_value()?.0.distance);
        let both = distance(Pass::Quick).zip(distance(Pass::Varied));
        both.map_or(0, |(quick, varied)| quick.saturating_sub(varied))
    }

    pub fn defer(&mut self, hop: PlannedHop) {
        self.deferred.insert((hop.pass, hop.priority), hop);
    }

    pub fn pop_deferred(&mut self) -> Option<PlannedHop> {
        self.deferred.pop_first().map(|(_, hop)| hop)
    }

    pub fn pop_tight_leg(&mut self) -> Option<(VisitId, Leg)> {
        self.tight.pop_first().map(|(_, leg)| leg)
    }

    pub fn has_tight_leg(&self) -> bool {
        !self.tight.is_empty()
    }

    fn queue(&mut self, pass: Pass) -> &mut BTreeMap<Priority, Task> {
        &mut self.passes[pass as usize]
    }

    fn priority(&mut self, course: &Course, target: Target) -> Priority {
        self.serial += 1;
        let distance = match course.widened(target) {
            Target::Ledge(ledge) => self.distances[ledge],
            // Trying a place from the first ledge near it keeps its route short.
            _ => 0,
        };
        Priority { distance, serial: self.serial }
    }
}
