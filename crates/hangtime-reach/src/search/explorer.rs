//! The kinds of work that find routes. Each method does one piece, and says whether there was any.

use hangtime::{Character, Inputs};
use rustc_hash::FxHashMap;

use super::agenda::{Agenda, PlannedHop, Task};
use super::escapes::Destination;
use super::hop::{Hop, Pass};
use super::leg::Leg;
use super::objective::Objective;
use super::routes::{Arrival, Routes};
use super::simplify::simplify;
use super::states::{Discovery, Expansion, Portfolio, Search};
use super::tree::NodeId;
use super::visit::VisitId;
use crate::model::tolerances::{
    DETOUR_STATES, HOP_STATES_PER_TARGET, QUICK_GLANCE_STATES, SLICE_STATES, VARIED_GLANCE_STATES,
    WRONG_WAY_CELLS,
};
use crate::model::{Course, PlaceId, Simulator, SpotId, Target};

pub(crate) struct Explorer {
    pub objective: Objective,
    pub routes: Routes,
    /// Whether it heads for some places, so that the rest of the level can wait.
    pub is_in_a_hurry: bool,
    agenda: Agenda,
    portfolio: Portfolio,
    /// The states spent on finding a way round a tight leg, since one was last taken.
    spent_on_detour: u64,
    /// The states spent on hops at each target.
    spent_on_hops: FxHashMap<Target, u64>,
}

impl Explorer {
    /// Routes to the goal are kept to jumps with a window of `easy_window` ticks where they can be.
    pub fn new(sim: &Simulator, start: Character, objective: Objective, easy_window: u32) -> Self {
        let mut explorer = Self {
            routes: Routes::new(&sim.course, start, &objective, easy_window),
            agenda: Agenda::new(&sim.course, &objective),
            is_in_a_hurry: objective != Objective::Everything,
            objective,
            portfolio: Portfolio::default(),
            spent_on_detour: 0,
            spent_on_hops: FxHashMap::default(),
        };
        if let Some(arrival) = explorer.routes.begin(sim) {
            explorer.plan_from(sim, arrival);
        }
        explorer
    }

    /// Goes on from a body that `inputs` lead to after the exit at `parent`.
    pub fn graft(&mut self, sim: &Simulator, parent: NodeId, inputs: Inputs, body: Character) {
        let node = self.routes.tree.graft(parent, inputs, body);
        if let Some(arrival) = self.routes.begin_at(sim, node) {
            self.plan_from(sim, arrival);
        }
    }

    /// Makes for these places first or, with none, covers the level by its shortest hops.
    pub fn head_for(&mut self, course: &Course, places: &[PlaceId]) {
        self.is_in_a_hurry = !places.is_empty();
        self.agenda.head_for(course, places);
    }

    /// The spots that no route gets to, on the ledges that were visited or aimed at.
    pub fn missed(&self, course: &Course) -> Vec<SpotId> {
        let spots_of = |target: &Target| match *target {
            Target::Ledge(ledge) => &course.map.ledges[ledge][..],
            _ => &[],
        };
        let visited = self.routes.visits.iter().filter_map(|visit| visit.ledge).map(Target::Ledge);
        let ledges = self.spent_on_hops.keys().copied().chain(visited);
        let spots = ledges.flat_map(|it| spots_of(&it)).copied();
        spots.filter(|&spot| self.routes.marks.is_open(course, Target::Spot(spot))).collect()
    }

    /// Whether the objective is met, or ruled out.
    pub fn is_done(&self, course: &Course) -> bool {
        let is_open = |&place| self.routes.marks.is_open(course, Target::Place(place));
        match &self.objective {
            Objective::Goal => !self.routes.is_goal_open(course),
            Objective::Places(places) => !places.iter().any(is_open),
            Objective::Escape => self.routes.has_escaped(),
            Objective::Everything => false,
        }
    }

    /// Tries the next hop of this pass. The quick pass takes the easy legs too.
    pub fn hop(&mut self, sim: &Simulator, pass: Pass) -> bool {
        match self.agenda.pop(pass) {
            None => return false,
            Some(Task::Take(from, leg)) => _ = self.take_if_open(sim, from, &leg),
            Some(Task::Try(hop)) if self.has_cost_too_much(sim, hop) => self.agenda.defer(hop),
            Some(Task::Try(hop)) => self.try_hop(sim, hop),
        }
        true
    }

    /// Tries a varied hop out of turn, if the quick ones have begun to lead away from the objective.
    pub fn hop_ahead(&mut self, sim: &Simulator) -> bool {
        self.agenda.lead_of_varied() > WRONG_WAY_CELLS && self.hop(sim, Pass::Varied)
    }

    /// Tries the next of the hops that were put off.
    pub fn deferred_hop(&mut self, sim: &Simulator) -> bool {
        let Some(hop) = self.agenda.pop_deferred() else { return false };
        self.try_hop(sim, hop);
        true
    }

    /// A target that many hops have missed is likelier to need some other way than one more hop.
    fn has_cost_too_much(&self, sim: &Simulator, hop: PlannedHop) -> bool {
        let spent = self.spent_on_hops.get(&hop.target).copied().unwrap_or(0);
        matches!(hop.pass, Pass::Varied | Pass::Exact) && spent > sim.scaled(HOP_STATES_PER_TARGET)
    }

    /// Takes the tight leg with the widest window.
    pub fn take_tight_leg(&mut self, sim: &Simulator) -> bool {
        let Some((from, leg)) = self.agenda.pop_tight_leg() else { return false };
        if self.take_if_open(sim, from, &leg) {
            self.spent_on_detour = 0;
        }
        true
    }

    /// Searches a little before a tight leg is taken: a ladder or a lift may spare the player it.
    pub fn seek_detour(&mut self, sim: &Simulator) -> bool {
        let (envelope, before) = (&sim.course.envelope, sim.budget.spent());
        let is_worth_seeking = (envelope.has_other_ways_up || envelope.has_one_ways)
            && self.spent_on_detour < sim.scaled(DETOUR_STATES)
            && self.agenda.has_tight_leg()
            && self.routes.prefers_easy_legs(&sim.course);
        let has_worked = is_worth_seeking && self.search_states(sim, Search::Rough);
        self.spent_on_detour += sim.budget.spent() - before;
        has_worked
    }

    /// Runs a state search until it gets somewhere new, or for one slice of states.
    pub fn search_states(&mut self, sim: &Simulator, which: Search) -> bool {
        if self.routes.marks.wanted_count() == 0 {
            return false;
        }
        let search = self.portfolio.search(sim, which, &self.routes);
        let (before, mut expansion) = (sim.budget.spent(), Expansion::NothingNew);
        while matches!(expansion, Expansion::NothingNew)
            && sim.budget.spent() < before + SLICE_STATES
            && !sim.budget.is_exhausted()
        {
            expansion = search.expand_next(sim, &self.routes.marks);
        }
        if self.objective == Objective::Escape && search.has_died() {
            self.routes.escapes.record(self.routes.visits[0].ledge, Destination::End);
        }
        if sim.budget.spent() > before {
            self.portfolio.make_room_for(which);
        }
        match expansion {
            Expansion::Found(discovery) => self.add_discovery(sim, discovery),
            Expansion::NothingNew => {}
            Expansion::Exhausted => return false,
        }
        true
    }

    /// Frees the memory of the state searches. They start afresh if they are run again.
    pub fn forget_states(&mut self) {
        self.portfolio = Portfolio::default();
    }

    /// Looks for hops off each ledge that has no known escape, toward those that have one.
    pub fn link_ledges(&mut self, sim: &Simulator) {
        for pass in [Pass::Quick, Pass::Varied] {
            for from in (0..self.routes.visits.len()).rev() {
                self.link_ledge(sim, from, pass);
            }
        }
    }

    fn link_ledge(&mut self, sim: &Simulator, from: VisitId, pass: Pass) {
        let Routes { visits, marks, escapes, .. } = &self.routes;
        let Some(ledge) = visits[from].ledge.filter(|&ledge| !escapes.from(ledge)) else { return };
        let visited = |target| match target {
            Target::Ledge(other) if marks.is_visited[other] => Some(other),
            _ => None,
        };
        let mut others: Vec<_> =
            visits[from].neighbours(sim).into_iter().filter_map(visited).collect();
        others.sort_by_key(|&other| !escapes.from(other));
        for other in others {
            if self.routes.escapes.from(ledge) || sim.budget.is_exhausted() {
                break;
            }
            self.find_leg(sim, from, Target::Ledge(other), pass, u64::MAX);
        }
    }

    fn try_hop(&mut self, sim: &Simulator, hop: PlannedHop) {
        if !self.routes.marks.is_open(&sim.course, hop.target) {
            return;
        }
        let before = sim.budget.spent();
        let glance =
            if hop.pass == Pass::Quick { QUICK_GLANCE_STATES } else { VARIED_GLANCE_STATES };
        let patience = if hop.is_a_glance { sim.scaled(glance) } else { u64::MAX };
        let (leg, is_broken_off) = self.find_leg(sim, hop.from, hop.target, hop.pass, patience);
        *self.spent_on_hops.entry(hop.target).or_default() += sim.budget.spent() - before;
        match leg {
            Some(leg) if leg.is_easy => _ = self.take_if_open(sim, hop.from, &leg),
            _ if is_broken_off => self.agenda.finish_later(hop),
            Some(leg) => {
                self.agenda.add_leg(&sim.course, hop.from, leg);
                self.agenda.retry(hop);
            }
            None => self.agenda.retry(hop),
        }
    }

    /// Tries a hop, and records everywhere that its tries led. Also says whether it was broken off.
    fn find_leg(
        &mut self,
        sim: &Simulator,
        from: VisitId,
        target: Target,
        pass: Pass,
        patience: u64,
    ) -> (Option<Leg>, bool) {
        let easy_window = self.routes.easy_window(&sim.course, target);
        let Routes { tree, visits, escapes, .. } = &mut self.routes;
        let visit = &visits[from];
        let destinations = Vec::new();
        let mut hop = Hop { sim, tree, visit, target, easy_window, destinations, patience };
        let leg = hop.search(pass);
        if let (Some(_), Target::Ledge(ledge)) = (&leg, target) {
            hop.destinations.push(Destination::Ledge(ledge));
        }
        hop.destinations.into_iter().for_each(|to| escapes.record(visit.ledge, to));
        (leg, hop.patience == 0)
    }

    fn add_discovery(&mut self, sim: &Simulator, Discovery { seed, inputs, target }: Discovery) {
        let (course, routes) = (&sim.course, &mut self.routes);
        let widened = course.widened(target);
        let target = if routes.marks.is_open(course, widened) { widened } else { target };
        routes.marks.offer(course, target);
        let start = routes.tree.body(seed.node);
        if let Some((inputs, end)) = simplify(sim, start, &inputs, target, |_| true) {
            let easy_window = routes.easy_window(course, target);
            let leg = Leg::new(sim, &routes.tree, seed.node, inputs, &end, target, easy_window);
            self.agenda.add_leg(course, seed.visit, leg);
        }
    }

    fn take_if_open(&mut self, sim: &Simulator, from: VisitId, leg: &Leg) -> bool {
        let is_open = self.routes.marks.is_open(&sim.course, leg.target);
        if is_open && let Some(arrival) = self.routes.take(sim, from, leg) {
            self.plan_from(sim, arrival);
            self.plan_short_landing(sim, from, leg.target);
        }
        is_open
    }

    /// A body that lands too fast to turn round never walks over the near end of a ledge.
    fn plan_short_landing(&mut self, sim: &Simulator, from: VisitId, target: Target) {
        let (course, Routes { visits, marks, .. }) = (&sim.course, &self.routes);
        let (Some(take_off), Target::Ledge(ledge)) = (visits[from].ledge, target) else { return };
        let (map, spots) = (&course.map, &course.map.ledges[ledge]);
        let is_rightward = map.ledge_area(take_off).centre().x < map.ledge_area(ledge).left;
        let near_end = if is_rightward { spots.first() } else { spots.last() };
        if let Some(spot) = near_end.map(|&it| Target::Spot(it)).filter(|&it| marks.is_wanted(it)) {
            self.agenda.add_hop(course, (from, take_off), spot);
        }
    }

    fn plan_from(&mut self, sim: &Simulator, Arrival { visit, legs }: Arrival) {
        for leg in legs {
            self.agenda.add_leg(&sim.course, visit, leg);
        }
        let Some(ledge) = self.routes.visits[visit].ledge else { return };
        for target in self.routes.visits[visit].neighbours(sim) {
            if self.routes.marks.is_open(&sim.course, target) {
                self.agenda.add_hop(&sim.course, (visit, ledge), target);
                self.portfolio.renew_allowance(target);
            }
        }
    }
}
