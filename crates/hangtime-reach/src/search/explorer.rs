//! The kinds of work that find routes. Each method does one piece, and says whether there was any.

use hangtime::Character;

use super::agenda::{Agenda, PlannedHop, Task};
use super::escapes::Destination;
use super::hop::{Hop, Pass};
use super::leg::Leg;
use super::objective::Objective;
use super::routes::{Arrival, Routes};
use super::simplify::simplify;
use super::states::{Discovery, Portfolio};
use super::visit::VisitId;
use crate::model::tolerances::DETOUR_STATES;
use crate::model::{Course, Simulator, Target};

pub(crate) struct Explorer {
    pub objective: Objective,
    pub routes: Routes,
    agenda: Agenda,
    portfolio: Portfolio,
    /// The states spent on finding a way round a tight leg, since one was last taken.
    spent_on_detour: u64,
}

impl Explorer {
    /// Routes to the goal are kept to jumps with a window of `easy_window` ticks where they can be.
    pub fn new(course: &Course, start: Character, objective: Objective, easy_window: u32) -> Self {
        Self {
            routes: Routes::new(course, start, &objective, easy_window),
            agenda: Agenda::new(course, &objective),
            objective,
            portfolio: Portfolio::default(),
            spent_on_detour: 0,
        }
    }

    /// Visits the start. This comes before any other work.
    pub fn begin(&mut self, sim: &Simulator) {
        if let Some(arrival) = self.routes.begin(sim) {
            self.plan_from(sim, arrival);
        }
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
            Some(Task::Try(hop)) => self.try_hop(sim, hop),
        }
        true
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
        let has_found = is_worth_seeking && self.search_states(sim, 0);
        self.spent_on_detour += sim.budget.spent() - before;
        has_found
    }

    /// Runs the portfolio's state search of this index until it gets somewhere new.
    pub fn search_states(&mut self, sim: &Simulator, index: usize) -> bool {
        if !self.routes.marks.has_wanted() {
            return false;
        }
        let search = self.portfolio.search(sim, index, &self.routes);
        let discovery = search.next_discovery(sim, &self.routes.marks);
        if self.objective == Objective::Escape && search.has_died() {
            self.routes.escapes.record(self.routes.visits[0].ledge, Destination::End);
        }
        let Some(discovery) = discovery else { return false };
        self.add_discovery(sim, discovery);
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
            self.find_leg(sim, from, Target::Ledge(other), pass);
        }
    }

    fn try_hop(&mut self, sim: &Simulator, hop: PlannedHop) {
        if !self.routes.marks.is_open(&sim.course, hop.target) {
            return;
        }
        match self.find_leg(sim, hop.from, hop.target, hop.pass) {
            Some(leg) if leg.is_easy => _ = self.take_if_open(sim, hop.from, &leg),
            Some(leg) => {
                self.agenda.add_leg(&sim.course, hop.from, leg);
                self.agenda.retry(hop);
            }
            None => self.agenda.retry(hop),
        }
    }

    /// Tries a hop, and records everywhere that its tries led.
    fn find_leg(
        &mut self,
        sim: &Simulator,
        from: VisitId,
        target: Target,
        pass: Pass,
    ) -> Option<Leg> {
        let easy_window = self.routes.easy_window(&sim.course, target);
        let Routes { tree, visits, escapes, .. } = &mut self.routes;
        let visit = &visits[from];
        let mut hop = Hop { sim, tree, visit, target, easy_window, destinations: Vec::new() };
        let leg = hop.search(pass);
        if let (Some(_), Target::Ledge(ledge)) = (&leg, target) {
            hop.destinations.push(Destination::Ledge(ledge));
        }
        hop.destinations.into_iter().for_each(|to| escapes.record(visit.ledge, to));
        leg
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
        }
        is_open
    }

    fn plan_from(&mut self, sim: &Simulator, Arrival { visit, legs }: Arrival) {
        for leg in legs {
            self.agenda.add_leg(&sim.course, visit, leg);
        }
        for target in self.routes.visits[visit].neighbours(sim) {
            if self.routes.marks.is_open(&sim.course, target) {
                self.agenda.add_hop(&sim.course, visit, target);
                self.portfolio.renew_allowance(target);
            }
        }
    }
}
