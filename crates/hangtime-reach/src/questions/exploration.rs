//! The routes and the proofs from one state, and doing the work of a schedule to get more.

use hangtime::{Character, Rect};

use super::schedule::{Schedule, Strength, Work};
use crate::bound::Reach;
use crate::model::tolerances::{
    CHEAP_PROOF_STATES, PROOF_SPOTS_PER_TARGET, PROOF_STATES_PER_SPOT, RICH_PROOF_STATES_PER_SPOT,
};
use crate::model::{Course, Doubt, PlaceId, Reason, Simulator, Target};
use crate::proof::Proofs;
use crate::search::{Explorer, Objective, Pass, Routes};

/// What one bound allows a body at the start.
struct Proof<'a> {
    strength: Strength,
    reach: Reach<'a>,
}

pub(super) struct Exploration<'a> {
    pub explorer: Explorer,
    /// The weakest first. Each is kept, because a stronger one may give up where it did not.
    proofs: Vec<Proof<'a>>,
    spent_on_quick_hops: u64,
    /// The states spent on all other work.
    spent_searching: u64,
    is_over: bool,
    /// Whether the budget ended the search.
    ran_out: bool,
}

impl<'a> Exploration<'a> {
    /// Routes to the goal are kept to jumps with a window of `easy_window` ticks where they can be.
    pub fn new(sim: &Simulator, start: Character, objective: Objective, easy_window: u32) -> Self {
        let explorer = Explorer::new(sim, start, objective, easy_window);
        Self {
            explorer,
            proofs: Vec::new(),
            spent_on_quick_hops: 0,
            spent_searching: 0,
            is_over: false,
            ran_out: false,
        }
    }

    pub fn routes(&self) -> &Routes {
        &self.explorer.routes
    }

    /// Works until the objective is decided, there is nothing left to try, or the budget is spent.
    pub fn run(&mut self, sim: &Simulator, bounds: &Proofs<'a>, schedule: Schedule) {
        self.run_until(sim, bounds, schedule, |_| false);
    }

    /// The same, but it also stops when `pauses` says so, which is asked before each piece of work.
    /// A pause changes nothing: the next call goes on as if there had been none.
    pub fn run_until(
        &mut self,
        sim: &Simulator,
        bounds: &Proofs<'a>,
        schedule: Schedule,
        mut pauses: impl FnMut(&Routes) -> bool,
    ) {
        let list = schedule.work(sim);
        while !self.is_over && !self.explorer.is_done(&sim.course) {
            if pauses(self.routes()) {
                return;
            } else if sim.budget.is_exhausted() {
                self.ran_out = true;
                if schedule == Schedule::Thorough {
                    // Proofs have a budget of their own.
                    self.prove(sim, bounds, Strength::Loose);
                    self.prove(sim, bounds, Strength::Coarse);
                }
                break;
            } else if !list.iter().any(|&work| self.work(sim, bounds, work)) {
                break;
            }
        }
        self.is_over = true;
        self.explorer.forget_states();
    }

    /// Lets it run again, after more has been given to the explorer.
    pub fn reopen(&mut self) {
        self.is_over = false;
    }

    /// Does one piece of this kind of work. Returns false if there is none to do.
    fn work(&mut self, sim: &Simulator, bounds: &Proofs<'a>, work: Work) -> bool {
        let before = sim.budget.spent();
        let has_worked = match work {
            Work::Hop(pass) => self.explorer.hop(sim, pass),
            Work::HopAhead => {
                self.explorer.is_in_a_hurry
                    && self.spent_searching < self.spent_on_quick_hops
                    && self.explorer.hop_ahead(sim)
            }
            Work::DeferredHop => self.explorer.deferred_hop(sim),
            Work::Detour => self.explorer.seek_detour(sim),
            Work::TightLeg => self.explorer.take_tight_leg(sim),
            Work::Search(search) => self.explorer.search_states(sim, search),
            Work::SearchForPlaces(search) => {
                self.wants_a_place(&sim.course) && self.explorer.search_states(sim, search)
            }
            Work::Prove(strength) => self.prove(sim, bounds, strength),
            Work::ProveIfDue => self.is_proof_due(sim) && self.prove(sim, bounds, Strength::Coarse),
        };
        let cost = sim.budget.spent() - before;
        match work {
            Work::Hop(Pass::Quick) => self.spent_on_quick_hops += cost,
            _ => self.spent_searching += cost,
        }
        has_worked
    }

    /// Whether a place that matters has neither a route nor a proof. One goal is enough.
    fn wants_a_place(&self, course: &Course) -> bool {
        let routes = self.routes();
        let matters = |place: PlaceId| {
            routes.marks.is_wanted(Target::Place(place))
                && (routes.first_goal.is_none() || !course.is_goal(place))
        };
        self.explorer.objective != Objective::Escape && (0..course.places.len()).any(matters)
    }

    fn is_proof_due(&self, sim: &Simulator) -> bool {
        let (course, wanted) = (&sim.course, self.routes().marks.wanted_count());
        let is_rich = course.envelope.has_boosts || course.moves.wall_jump.is_some();
        let per_spot = if is_rich { RICH_PROOF_STATES_PER_SPOT } else { PROOF_STATES_PER_SPOT };
        let spots = course.map.spots.len().min(wanted * PROOF_SPOTS_PER_TARGET);
        per_spot * spots as u64 <= self.spent_searching + CHEAP_PROOF_STATES
    }

    /// Rules out what it can of what is still wanted, unless that has been done as closely.
    fn prove(&mut self, sim: &Simulator, bounds: &Proofs<'a>, strength: Strength) -> bool {
        let (course, routes) = (&sim.course, &mut self.explorer.routes);
        let may_prove_more = self.proofs.last().is_none_or(|last| {
            let was_too_much = matches!(last.reach.doubt(), Some(Doubt::Budget | Doubt::TooLarge));
            last.strength < strength && !was_too_much
        });
        if !may_prove_more || routes.marks.wanted_count() == 0 {
            return false;
        }
        let (bound, start) = (bounds.bound(strength.precision()), routes.start());
        if strength == Strength::Finest && !bound.is_closer_than_fine() {
            return false;
        }
        let reach = match self.proofs.last() {
            _ if strength == Strength::Loose => bound.loose_reach_from(start),
            None => bound.reach_from(start),
            Some(rough) => {
                let areas: Vec<_> = routes.marks.wanted().map(|it| course.area_of(it)).collect();
                bound.reach_near(start, &rough.reach, &areas)
            }
        };
        routes.marks.exclude(course, |feet| reach.may_stand(feet), |area| reach.may_touch(area));
        self.proofs.push(Proof { strength, reach });
        true
    }

    /// Whether a close proof has been worked out, which takes far longer than a loose one.
    pub fn has_close_proof(&self) -> bool {
        self.proofs.iter().any(|proof| proof.strength > Strength::Loose)
    }

    /// Whether every proof allows the body to come near an area.
    pub fn may_near(&self, area: Rect) -> bool {
        self.proofs.iter().all(|proof| proof.reach.may_near(area))
    }

    /// The closest proof that rules an area out.
    pub fn closest_proof_against(&self, area: Rect) -> Option<(Strength, &Reach<'a>)> {
        let against = self.proofs.iter().filter(|proof| !proof.reach.may_touch(area));
        let closeness = |proof: &&Proof| {
            let is_close = proof.strength > Strength::Loose;
            (
                proof.reach.has_examined(area),
                is_close,
                proof.reach.doubt().is_none(),
                proof.strength,
            )
        };
        against.max_by_key(closeness).map(|proof| (proof.strength, &proof.reach))
    }

    /// Why whatever is still undecided is so.
    pub fn reason(&self) -> Reason {
        // The proof is weak only if every close bound had a doubt.
        let close = self.proofs.iter().filter(|proof| proof.strength > Strength::Loose);
        let doubts: Option<Vec<Doubt>> = close.map(|proof| proof.reach.doubt()).collect();
        match doubts.and_then(|doubts| doubts.into_iter().next()) {
            // No budget would get a route past this, or a proof.
            Some(doubt @ Doubt::UnknownShape(_)) => Reason::WeakProof(doubt),
            _ if self.ran_out => Reason::OutOfStates,
            Some(doubt) => Reason::WeakProof(doubt),
            None => Reason::NoRouteFound,
        }
    }
}
