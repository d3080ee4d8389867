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
mod ladder;
mod moves;
mod pilot;
mod progress;
mod run_up;
mod scout;
mod tidy;
mod trails;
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

use crate::Doubt;
use crate::bound::{Precision, Reach};
use crate::course::{Course, Fate, PlaceId, Target};
use crate::proof::Proofs;
use agenda::Agenda;
use trails::StateSearch;
use visit::Leg;

/// The states that may go into avoiding one tight jump, at an effort of 1. Left to go on, the
/// search would cross the rest of the level by that very jump.
const EASE_BUDGET: u64 = 30_000;

/// What an explorer is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quest<'a> {
    /// Any goal.
    Goal,
    /// A few places, if they can be had cheaply.
    Places(&'a [PlaceId], Means),
    /// A goal, a death, or a ledge that is known to lead to either.
    Escape,
    /// Every spot and every place.
    Everything,
}

/// How a route may be looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Means {
    /// Aimed hops alone, which fail as quickly as they succeed.
    Hops,
    Any,
}

pub(crate) struct Explorer<'a, 'l> {
    course: &'a Course<'a>,
    proofs: &'a Proofs<'l>,
    quest: Quest<'a>,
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
    /// The states spent on avoiding a tight jump since one was last taken.
    spent_on_ease: u64,
    /// The rungs that have been climbed, each with how many of the visits it has been given.
    searches: Vec<(Box<dyn StateSearch + 'a>, usize)>,
}

impl<'a, 'l> Explorer<'a, 'l> {
    /// Routes to the goal are kept to jumps with a window of `comfort` ticks where they can be.
    pub fn new(
        course: &'a Course<'a>,
        proofs: &'a Proofs<'l>,
        start: Character,
        quest: Quest<'a>,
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
            spent_on_ease: 0,
            searches: Vec::new(),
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
        self.searches.clear();
        self.ran_out = self.course.is_spent();
        if self.ran_out && !self.is_done() && !matches!(self.quest, Quest::Places(..)) {
            self.prove(Precision::Coarse);
        }
    }

    pub fn start(&self) -> &Character {
        self.tree.body(Tree::ROOT)
    }

    /// Does the cheapest thing that is left. Returns false if there is nothing.
    fn advance(&mut self) -> bool {
        if let Quest::Places(_, means) = self.quest {
            // The trial of another tuning is expected to succeed, so its proof comes last.
            let searches = means == Means::Any;
            return self.do_easy_task()
                || self.try_varied_hop()
                || self.take_tight()
                || self.try_exact_hop()
                || (searches && self.prove(Precision::Coarse))
                || (searches && (0..self.rungs()).any(|rung| self.climb(rung)));
        }
        // A fine proof of wall jumps is slow, and seldom rules out more.
        let kicks = self.course.profile.settings().wall.jump_height.is_some();
        self.do_easy_task()
            || self.prove(Precision::Coarse)
            || self.try_varied_hop()
            || self.seek_easier_way()
            || self.take_tight()
            || self.try_exact_hop()
            || self.climb(0)
            || (kicks && self.climb(1))
            || self.prove(Precision::Fine)
            || (1..self.rungs()).any(|rung| self.climb(rung))
    }

    /// Searches a little before a tight jump is taken: a ladder or a lift may spare the player it.
    fn seek_easier_way(&mut self) -> bool {
        let (course, before) = (self.course, self.course.spent());
        let may_help = course.envelope.has_other_ways_up || course.envelope.has_one_ways;
        let has_time = self.spent_on_ease < EASE_BUDGET * u64::from(course.effort * course.beat());
        let has_news = may_help
            && has_time
            && self.agenda.has_tight()
            && self.seeks_comfort()
            && self.climb(0);
        self.spent_on_ease += course.spent() - before;
        has_news
    }

    fn is_done(&self) -> bool {
        let is_open = |place| self.progress.is_open(self.course, Target::Place(place));
        match self.quest {
            Quest::Goal => {
                self.first_goal.is_some() || !(0..self.course.level.goals.len()).any(is_open)
            }
            Quest::Places(places, _) => !places.iter().copied().any(is_open),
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

    /// Bounds what can be reached from the start, unless that has been done as finely.
    fn prove(&mut self, precision: Precision) -> bool {
        let may_prove_more = self.reaches.last().is_none_or(|(done, reach)| {
            *done < precision && !matches!(reach.doubt(), Some(Doubt::Budget | Doubt::TooLarge))
        });
        if !may_prove_more || self.progress.wanted().next().is_none() {
            return false;
        }
        let (bound, start) = (self.proofs.bound(precision), self.tree.body(Tree::ROOT));
        let reach = match self.reaches.last() {
            None => bound.flood(start),
            Some((_, rough)) => {
                let areas = self.progress.wanted().map(|target| self.course.area_of(target));
                bound.flood_near(start, rough, &areas.collect::<Vec<_>>())
            }
        };
        self.progress.exclude(self.course, &reach);
        self.reaches.push((precision, reach));
        true
    }
}

pub(crate) fn toward(side: Side) -> Input {
    if side == Side::Left { Input::LEFT } else { Input::RIGHT }
}

pub(crate) fn opposite(side: Side) -> Side {
    if side == Side::Left { Side::Right } else { Side::Left }
}
