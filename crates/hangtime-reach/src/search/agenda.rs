//! The hops that are still to try, and the legs that are still to take.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::hop::Pass;
use super::leg::Leg;
use super::objective::Objective;
use super::visit::VisitId;
use crate::model::tolerances::{BROKEN_OFF_CELLS, HOP_LENGTH_WEIGHT};
use crate::model::{Course, LedgeId, PlaceId, Target};

/// The lowest goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    /// In cells: the length of the hop, and from its target to what is headed for.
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
    /// Roughly how hard it is, in cells.
    length: u32,
    /// Whether this is its first try in a quick or a varied pass, which is broken off if it keeps missing.
    pub is_a_glance: bool,
    priority: Priority,
}

pub(super) enum Task {
    Try(PlannedHop),
    Take(VisitId, Leg),
}

pub(super) struct Agenda {
    /// Each ledge's distance to what is headed for. With none, the shortest hop goes first.
    distances: Option<Vec<u32>>,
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
        let distances = Some(distances_to(course, &objective.heading(course)));
        let (passes, deferred, tight) = Default::default();
        Self { distances, serial: 0, passes, deferred, tight }
    }

    /// Puts the hops in order for other places. With none, the shortest goes first, so that most
    /// long ones find their target reached.
    pub fn head_for(&mut self, course: &Course, places: &[PlaceId]) {
        self.distances = (!places.is_empty()).then(|| distances_to(course, places));
        for (pass, tasks) in std::mem::take(&mut self.passes).into_iter().enumerate() {
            for mut task in tasks.into_values() {
                let priority = match &mut task {
                    Task::Take(_, leg) => self.priority(course, leg.target, 0),
                    Task::Try(hop) => {
                        hop.priority = self.priority(course, hop.target, hop.length);
                        hop.priority
                    }
                };
                self.passes[pass].insert(priority, task);
            }
        }
    }

    pub fn add_hop(&mut self, course: &Course, (from, ledge): (VisitId, LedgeId), target: Target) {
        let length = hop_length(course, ledge, target);
        let priority = self.priority(course, target, length);
        let (pass, is_a_glance) = (Pass::Quick, true);
        let hop = PlannedHop { from, target, pass, length, is_a_glance, priority };
        self.queue(Pass::Quick).insert(priority, Task::Try(hop));
    }

    /// Plans a hop that found no easy leg again, for the next pass if there is one.
    pub fn retry(&mut self, hop: PlannedHop) {
        if let Some(pass) = hop.pass.next() {
            self.queue(pass).insert(
                hop.priority,
                Task::Try(PlannedHop { pass, is_a_glance: pass == Pass::Varied, ..hop }),
            );
        }
    }

    /// Plans the whole of a hop whose glance was broken off. A nearer target comes first, and the
    /// hop's own is mostly reached from there.
    pub fn finish_later(&mut self, hop: PlannedHop) {
        let distance = hop.priority.distance.saturating_add(BROKEN_OFF_CELLS);
        let later = Priority { distance, ..hop.priority };
        self.queue(hop.pass).insert(later, Task::Try(PlannedHop { is_a_glance: false, ..hop }));
    }

    pub fn add_leg(&mut self, course: &Course, from: VisitId, leg: Leg) {
        let priority = self.priority(course, leg.target, 0);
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

    fn priority(&mut self, course: &Course, target: Target, length: u32) -> Priority {
        self.serial += 1;
        let distance = match (&self.distances, course.widened(target)) {
            (None, _) => length,
            (Some(distances), Target::Ledge(ledge)) => {
                distances[ledge].saturating_add(length.saturating_mul(HOP_LENGTH_WEIGHT))
            }
            // Trying a place from the first ledge near it keeps its route short.
            _ => 0,
        };
        Priority { distance, serial: self.serial }
    }
}

fn distances_to(course: &Course, places: &[PlaceId]) -> Vec<u32> {
    let cells = course.cells.distances_to(places.iter().map(|&place| course.places[place]));
    let of_spot = |&spot| cells[course.cells.at(course.area_of(Target::Spot(spot)).centre())];
    course.map.ledges.iter().filter_map(|spots| spots.iter().map(of_spot).min()).collect()
}

/// The gap, and the rise or half of the drop.
fn hop_length(course: &Course, ledge: LedgeId, target: Target) -> u32 {
    let (from, to) = (course.map.ledge_area(ledge), course.feet_at(target));
    let gap = (to.left - from.right).max(from.left - to.right).max(0.0);
    let height = (from.top - to.bottom).max((to.top - from.bottom) / 2.0).max(0.0);
    ((gap + height) / course.level.world.tile_size().x) as u32
}
