//! The order in which searches and proofs take turns.
//!
//! A schedule is a list of kinds of work, the cheapest first. The first kind that has anything to
//! do does one piece, and then the list starts again, because that piece may have made cheap work.

use hangtime::Character;

use crate::bound::{Precision, Reach};
use crate::model::{Doubt, PlaceId, Simulator, Target};
use crate::proof::Proofs;
use crate::search::{Explorer, Objective, PORTFOLIO_SIZE, Pass, Routes};

/// How many of the portfolio's searches are run at an effort of 1: for a place under another
/// tuning, for spots alone, and for a place.
const SEARCHES_FOR_TRIALS: usize = 2;
const SEARCHES_FOR_SPOTS: usize = 5;
const SEARCHES_FOR_PLACES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Schedule {
    /// Everything that may decide something.
    Thorough,
    /// For places that are expected to be reachable, so proofs come last.
    Trial,
    /// Aimed hops alone, which fail as quickly as they succeed.
    Hops,
}

/// What one bound allows a body at the start.
pub(super) struct Proof<'a> {
    pub precision: Precision,
    pub reach: Reach<'a>,
}

/// The routes and the proofs from one state.
pub(super) struct Exploration<'a> {
    pub explorer: Explorer,
    /// The coarse one first. Each is kept, because the fine one may give up where that did not.
    pub proofs: Vec<Proof<'a>>,
    /// Whether the budget ended the search.
    pub ran_out: bool,
}

impl<'a> Exploration<'a> {
    /// Routes to the goal are kept to jumps with a window of `easy_window` ticks where they can be.
    pub fn new(sim: &Simulator, start: Character, objective: Objective, easy_window: u32) -> Self {
        let explorer = Explorer::new(&sim.course, start, objective, easy_window);
        Self { explorer, proofs: Vec::new(), ran_out: false }
    }

    pub fn routes(&self) -> &Routes {
        &self.explorer.routes
    }

    /// Works until the objective is decided, there is nothing left to try, or the budget is spent.
    pub fn run(&mut self, sim: &Simulator, bounds: &'a Proofs, schedule: Schedule) {
        self.explorer.begin(sim);
        while !self.explorer.is_done(&sim.course) && !sim.budget.is_exhausted() {
            let has_worked = match schedule {
                Schedule::Thorough => self.work_thoroughly(sim, bounds),
                Schedule::Trial => self.work_on_trial(sim, bounds),
                Schedule::Hops => self.work_on_hops(sim),
            };
            if !has_worked {
                break;
            }
        }
        self.explorer.forget_states();
        self.ran_out = sim.budget.is_exhausted();
        if self.ran_out && !self.explorer.is_done(&sim.course) && schedule == Schedule::Thorough {
            self.prove(sim, bounds, Precision::Coarse);
        }
    }

    fn work_thoroughly(&mut self, sim: &Simulator, bounds: &'a Proofs) -> bool {
        // A fine proof of wall jumps is slow and seldom rules out more, so a search goes before it.
        let has_wall_jump = sim.course.moves.wall_jump.is_some();
        self.explorer.hop(sim, Pass::Quick)
            || self.prove(sim, bounds, Precision::Coarse)
            || self.explorer.hop(sim, Pass::Varied)
            || self.explorer.seek_detour(sim)
            || self.explorer.take_tight_leg(sim)
            || self.explorer.hop(sim, Pass::Exact)
            || self.explorer.search_states(sim, 0)
            || (has_wall_jump && self.explorer.search_states(sim, 1))
            || self.prove(sim, bounds, Precision::Fine)
            || (1..self.searches(sim)).any(|index| self.explorer.search_states(sim, index))
    }

    fn work_on_trial(&mut self, sim: &Simulator, bounds: &'a Proofs) -> bool {
        self.work_on_hops(sim)
            || self.prove(sim, bounds, Precision::Coarse)
            || (0..SEARCHES_FOR_TRIALS).any(|index| self.explorer.search_states(sim, index))
    }

    fn work_on_hops(&mut self, sim: &Simulator) -> bool {
        self.explorer.hop(sim, Pass::Quick)
            || self.explorer.hop(sim, Pass::Varied)
            || self.explorer.take_tight_leg(sim)
            || self.explorer.hop(sim, Pass::Exact)
    }

    /// How many of the portfolio's searches are worth running.
    fn searches(&self, sim: &Simulator) -> usize {
        let (course, routes) = (&sim.course, self.routes());
        let matters = |place: PlaceId| {
            routes.marks.is_wanted(Target::Place(place))
                && (routes.first_goal.is_none() || !course.is_goal(place))
        };
        if sim.budget.effort > 1 {
            PORTFOLIO_SIZE
        } else if self.explorer.objective != Objective::Escape
            && (0..course.places.len()).any(matters)
        {
            SEARCHES_FOR_PLACES
        } else {
            SEARCHES_FOR_SPOTS
        }
    }

    /// Bounds what can be reached from the start, unless that has been done as finely.
    fn prove(&mut self, sim: &Simulator, bounds: &'a Proofs, precision: Precision) -> bool {
        let (course, routes) = (&sim.course, &mut self.explorer.routes);
        let may_prove_more = self.proofs.last().is_none_or(|last| {
            let was_too_much = matches!(last.reach.doubt(), Some(Doubt::Budget | Doubt::TooLarge));
            last.precision < precision && !was_too_much
        });
        if !may_prove_more || !routes.marks.has_wanted() {
            return false;
        }
        let bound = bounds.bound(precision);
        let reach = match self.proofs.last() {
            None => bound.reach_from(routes.start()),
            Some(rough) => {
                let areas: Vec<_> = routes.marks.wanted().map(|it| course.area_of(it)).collect();
                bound.reach_near(routes.start(), &rough.reach, &areas)
            }
        };
        routes.marks.exclude(course, |feet| reach.may_stand(feet), |area| reach.may_touch(area));
        self.proofs.push(Proof { precision, reach });
        true
    }
}
