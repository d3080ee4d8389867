//! Finding routes.
//!
//! An [`Explorer`] grows one tree of exact states from the start. It always does the cheapest
//! thing that is left, and goes back to the top of that list whenever it gets somewhere new.
//! It takes the most forgiving leg on offer, as Prim's algorithm does, so the route to each ledge
//! has the widest tightest jump of all the routes that it knows.

mod agenda;
mod envelope;
mod exits;
mod flood;
mod guide;
mod hop;
mod moves;
mod pilot;
mod progress;
mod run_up;
mod tidy;
mod tree;
mod visit;

use hangtime::{Character, Input, Inputs, Side};

pub(crate) use envelope::Envelope;
pub(crate) use exits::{Exit, Exits};
pub(crate) use moves::{Grain, Moves};
pub(crate) use progress::{Mark, Progress};
pub(crate) use run_up::can_stop;
pub(crate) use tidy::tidy;
pub(crate) use tree::{Tree, joined};
pub(crate) use visit::Visit;

use crate::bound::{Doubt, Precision, Reach};
use crate::course::{Course, Fate, PlaceId, Target};
use crate::proof::Proofs;
use agenda::Agenda;
use flood::{Flood, Rung};
use visit::Leg;

const fn rung(share: f64, pace: f64, allowance: u32, roams: bool) -> Rung {
    Rung { grain: Grain { share, pace }, allowance, roams }
}

/// Finer is not always better, since the first state into a cell shuts out the rest. So several
/// grains take turns.
const LADDER: [Rung; 7] = [
    rung(1.0, 0.1, 1_500, false),
    rung(0.5, 0.067, 4_000, false),
    rung(0.75, 0.083, 8_000, true),
    rung(0.25, 0.067, 25_000, false),
    rung(0.125, 0.033, 60_000, false),
    rung(0.2, 0.017, 60_000, true),
    rung(0.0625, 0.017, 100_000, false),
];

/// How many rungs are climbed for the map alone, and for a place, at an effort of 1.
const RUNGS_FOR_SPOTS: usize = 3;
const RUNGS_FOR_PLACES: usize = 5;

/// What an explorer is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quest {
    /// Any goal.
    Goal,
    /// One place.
    Place(PlaceId),
    /// A goal, a death, or a ledge that is known to lead to either.
    Escape,
    /// Every spot and every place.
    Everything,
}

pub(crate) struct Explorer<'a, 'l> {
    course: &'a Course<'a>,
    proofs: &'a Proofs<'l>,
    quest: Quest,
    /// The window that is good enough on the way to the goal, in ticks.
    comfort: u32,
    pub tree: Tree,
    pub visits: Vec<Visit>,
    pub progress: Progress,
    pub exits: Exits,
    pub first_goal: Option<PlaceId>,
    /// Whether the budget ended the search.
    pub ran_out: bool,
    /// The bounds from the start that have been needed, the coarse one first. Each is kept,
    /// because the fine one may give up where the coarse one did not.
    pub reaches: Vec<(Precision, Reach<'a>)>,
    agenda: Agenda,
    floods: Vec<Flood<'a>>,
}

impl<'a, 'l> Explorer<'a, 'l> {
    /// Routes to the goal are kept to jumps with a window of `comfort` ticks where they can be.
    pub fn new(
        course: &'a Course<'a>,
        proofs: &'a Proofs<'l>,
        start: Character,
        quest: Quest,
        comfort: u32,
    ) -> Self {
        Self {
            course,
            proofs,
            quest,
            comfort,
            tree: Tree::new(start),
            visits: Vec::new(),
            progress: Progress::new(course, quest),
            exits: Exits::new(vec![false; course.map.ledges.len()]),
            first_goal: None,
            ran_out: false,
            reaches: Vec::new(),
            agenda: Agenda::new(course, quest),
            floods: Vec::new(),
        }
    }

    pub fn explore(&mut self) {
        let (start, mut root) = (*self.tree.body(Tree::ROOT), Tree::ROOT);
        let fate = self.course.fate(&start);
        self.note_places(&mut root, &mut Inputs::new(), &start, fate);
        if fate == Fate::Alive {
            self.visit(root);
        }
        while !self.is_done() && !self.course.is_spent() && self.advance() {}
        self.floods.clear();
        self.ran_out = self.course.is_spent();
        if self.ran_out && !self.is_done() {
            self.prove(Precision::Coarse);
        }
    }

    pub fn start(&self) -> &Character {
        self.tree.body(Tree::ROOT)
    }

    /// Does the cheapest thing that is left. Returns false if there is nothing.
    fn advance(&mut self) -> bool {
        // A ladder or a lift may spare the player a tight jump.
        let seeks_ease = self.seeks_comfort() && self.course.envelope.has_other_ways;
        self.do_easy_task()
            || self.prove(Precision::Coarse)
            || self.try_varied_hop()
            || (seeks_ease && self.flood(0))
            || self.take_tight()
            || self.try_exact_hop()
            || self.flood(0)
            || self.prove(Precision::Fine)
            || (1..self.rungs()).any(|rung| self.flood(rung))
    }

    fn is_done(&self) -> bool {
        let is_open = |place| self.progress.is_open(self.course, Target::Place(place));
        match self.quest {
            Quest::Goal => {
                self.first_goal.is_some() || !(0..self.course.level.goals.len()).any(is_open)
            }
            Quest::Place(place) => !is_open(place),
            Quest::Escape => self.has_escaped(),
            Quest::Everything => false,
        }
    }

    pub fn has_escaped(&self) -> bool {
        let escapes = |visit: &Visit| visit.ledge.is_some_and(|ledge| self.exits.escapes[ledge]);
        self.first_goal.is_some() || self.visits.iter().any(escapes)
    }

    /// The window that is good enough for a leg to `target`.
    fn comfort(&self, target: Target) -> u32 {
        let is_detour = matches!(target, Target::Place(place) if !self.course.is_goal(place));
        if self.seeks_comfort() && !is_detour { self.comfort } else { 1 }
    }

    fn seeks_comfort(&self) -> bool {
        let is_open = |place| self.progress.is_open(self.course, Target::Place(place));
        self.comfort > 1
            && self.first_goal.is_none()
            && (0..self.course.level.goals.len()).any(is_open)
    }

    fn rungs(&self) -> usize {
        let matters = |place: PlaceId| self.first_goal.is_none() || !self.course.is_goal(place);
        let mut places = (0..self.course.places.len()).filter(|&place| matters(place));
        if self.course.effort > 1 {
            LADDER.len()
        } else if self.quest != Quest::Escape
            && places.any(|place| self.progress.is_wanted(Target::Place(place)))
        {
            RUNGS_FOR_PLACES
        } else {
            RUNGS_FOR_SPOTS
        }
    }

    /// Bounds what can be reached from the start, unless that has been done as finely.
    fn prove(&mut self, precision: Precision) -> bool {
        let may_prove_more = self.reaches.last().is_none_or(|(done, reach)| {
            *done < precision && !matches!(reach.doubt(), Some(Doubt::Budget | Doubt::TooLarge))
        });
        if !may_prove_more || self.progress.wanted().next().is_none() {
            return false;
        }
        let reach = self.proofs.bound(precision).flood(self.tree.body(Tree::ROOT));
        self.progress.exclude(self.course, &reach);
        self.reaches.push((precision, reach));
        true
    }

    /// Runs a state search until it gets somewhere new. Returns whether it did.
    fn flood(&mut self, rung: usize) -> bool {
        if self.progress.wanted().next().is_none() {
            return false;
        } else if rung == self.floods.len() {
            self.floods.push(Flood::new(self.course, LADDER[rung], &self.progress));
        }
        let flood = &mut self.floods[rung];
        for (index, visit) in self.visits.iter().enumerate().skip(flood.visits_seeded) {
            visit
                .nodes()
                .for_each(|node| flood.seed(index, node, *self.tree.body(node), &self.progress));
        }
        flood.visits_seeded = self.visits.len();
        let discovery = flood.next(&self.progress);
        if self.quest == Quest::Escape && flood.has_died {
            self.exits.record(self.visits[0].ledge, Exit::End);
        }
        let Some(found) = discovery else { return false };

        let whole = self.course.whole_of(found.target);
        let target = if self.progress.is_open(self.course, whole) { whole } else { found.target };
        self.progress.offer(self.course, target);
        if let Some((inputs, end)) =
            tidy(self.course, self.tree.body(found.node), &found.inputs, target, |_| true)
        {
            let leg = Leg::new(
                self.course,
                &self.tree,
                found.node,
                inputs,
                &end,
                target,
                self.comfort(target),
            );
            self.offer(found.visit, leg);
        }
        true
    }
}

pub(crate) fn toward(side: Side) -> Input {
    if side == Side::Left { Input::LEFT } else { Input::RIGHT }
}

pub(crate) fn opposite(side: Side) -> Side {
    if side == Side::Left { Side::Right } else { Side::Left }
}
