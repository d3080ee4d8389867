//! Everything that has been reached, and adding to it: taking a leg, and walking where it ends.

use hangtime::{Character, Event, Input, Inputs, Side};

use super::escapes::{Destination, Escapes};
use super::leg::Leg;
use super::marks::Marks;
use super::objective::Objective;
use super::steering::toward;
use super::tree::{NodeId, Tree};
use super::visit::{Visit, VisitId};
use crate::model::tolerances::WALK_TIMEOUT_SECONDS;
use crate::model::{Course, Fate, PlaceId, Simulator, Target};

/// A walk that has bounced this many times is taken to be stuck on a spring.
const MAX_BOUNCES: u32 = 3;

pub(crate) struct Routes {
    pub tree: Tree,
    pub visits: Vec<Visit>,
    pub marks: Marks,
    pub escapes: Escapes,
    /// The goal that was reached first.
    pub first_goal: Option<PlaceId>,
    /// The window that is wide enough on the way to the goal, in ticks.
    easy_window: u32,
}

/// A visit that has just been made.
pub(super) struct Arrival {
    pub visit: VisitId,
    /// The other ledges that its walks came to.
    pub legs: Vec<Leg>,
}

/// Inputs that are being played on from a node, and have not been added to the tree yet.
struct Branch {
    node: NodeId,
    inputs: Inputs,
    body: Character,
}

impl Routes {
    pub(super) fn new(
        course: &Course,
        start: Character,
        objective: &Objective,
        easy_window: u32,
    ) -> Self {
        Self {
            tree: Tree::new(start),
            visits: Vec::new(),
            marks: Marks::new(course, objective),
            escapes: Escapes::new(course.map.ledges.len()),
            first_goal: None,
            easy_window,
        }
    }

    pub fn start(&self) -> &Character {
        self.tree.body(Tree::ROOT)
    }

    /// Whether no goal has been reached yet, and one still may be.
    pub fn is_goal_open(&self, course: &Course) -> bool {
        let is_open = |goal| self.marks.is_open(course, Target::Place(goal));
        self.first_goal.is_none() && (0..course.level.goals.len()).any(is_open)
    }

    /// Whether a goal has been reached, or a ledge that is known to lead to a goal or a death.
    pub fn has_escaped(&self) -> bool {
        let escapes = |visit: &Visit| visit.ledge.is_some_and(|ledge| self.escapes.from(ledge));
        self.first_goal.is_some() || self.visits.iter().any(escapes)
    }

    /// Whether windows matter. They do only on the way to the goal, whose jumps are reported.
    pub(super) fn prefers_easy_legs(&self, course: &Course) -> bool {
        self.easy_window > 1 && self.is_goal_open(course)
    }

    /// The window that is wide enough for a leg to `target`.
    pub(super) fn easy_window(&self, course: &Course, target: Target) -> u32 {
        let is_side_trip = matches!(target, Target::Place(place) if !course.is_goal(place));
        if self.prefers_easy_legs(course) && !is_side_trip { self.easy_window } else { 1 }
    }

    /// Visits the start, unless the attempt ends there.
    pub(super) fn begin(&mut self, sim: &Simulator) -> Option<Arrival> {
        // An exit that the body starts in is not taken.
        let is_in_passage = sim.course.fate(self.start()) == Fate::Passage;
        if is_in_passage { None } else { self.begin_at(sim, Tree::ROOT) }
    }

    /// The same for any node that no leg has led to.
    pub(super) fn begin_at(&mut self, sim: &Simulator, node: NodeId) -> Option<Arrival> {
        let mut branch = self.branch(node);
        let fate = sim.course.fate(&branch.body);
        self.mark_places(&sim.course, &mut branch, fate);
        (fate == Fate::Alive).then(|| self.visit(sim, node))
    }

    /// Adds a leg to the tree, with the places that it passes, and visits the ledge where it ends.
    pub(super) fn take(&mut self, sim: &Simulator, from: VisitId, leg: &Leg) -> Option<Arrival> {
        let (mut branch, mut fate) = (self.branch(leg.node), Fate::Alive);
        for input in leg.inputs.iter() {
            fate = sim.step(&mut branch.body, input).1;
            branch.inputs.push(1, input);
            self.mark_places(&sim.course, &mut branch, fate);
        }
        let destination = Destination::of(&sim.course, &branch.body, fate);
        self.escapes.record(self.visits[from].ledge, destination);
        if fate != Fate::Alive || matches!(leg.target, Target::Place(_)) {
            return None;
        }
        let node = self.commit(&mut branch);
        Some(self.visit(sim, node))
    }

    fn visit(&mut self, sim: &Simulator, node: NodeId) -> Arrival {
        let ledge = sim.course.map.ledge_under(self.tree.body(node));
        let mut arrival = Arrival { visit: self.visits.len(), legs: Vec::new() };
        self.visits.push(Visit { ledge, node, walks: Default::default() });
        self.mark_spots(&sim.course, node);
        match ledge {
            Some(ledge) => self.marks.is_visited[ledge] = true,
            None => drop(self.walk(sim, &mut arrival, Input::NONE)),
        }
        let walks =
            [Side::Left, Side::Right].map(|side| self.walk(sim, &mut arrival, toward(side)));
        self.visits[arrival.visit].walks = walks;
        if let Some(ledge) = ledge {
            self.marks.reopen(&sim.course, ledge);
        }
        arrival
    }

    /// Holds one input from an arrival until the body is stopped, or has left for somewhere else.
    /// Returns the arrival's node, and one for each further spot.
    fn walk(&mut self, sim: &Simulator, arrival: &mut Arrival, input: Input) -> Vec<NodeId> {
        let (course, sign) = (&sim.course, input.axis());
        let Visit { ledge, node, .. } = self.visits[arrival.visit];
        let (mut branch, mut nodes) = (self.branch(node), vec![node]);
        let (mut last_spot, mut bounces) = (course.map.spot_under(&branch.body), 0);
        let timeout = u64::from(course.ticks(WALK_TIMEOUT_SECONDS));
        while branch.inputs.ticks() < timeout && bounces < MAX_BOUNCES {
            let before = branch.body.position();
            let (events, fate) = sim.step(&mut branch.body, input);
            branch.inputs.push(1, input);
            bounces += u32::from(events.contains(Event::Spring));
            self.mark_places(course, &mut branch, fate);

            let body = branch.body;
            let destination = Destination::of(course, &body, fate);
            self.escapes.record(ledge, destination);
            if let Destination::Ledge(other) = destination
                && Some(other) != ledge
            {
                let (target, Branch { node, inputs, .. }) = (Target::Ledge(other), branch);
                let easy_window = self.easy_window(course, target);
                let leg = Leg::new(sim, &self.tree, node, inputs, &body, target, easy_window);
                arrival.legs.push(leg);
                break;
            }
            let is_stopped = body.position() == before
                && body.is_grounded()
                && (sign == 0.0 || body.motor().wall().is_some());
            if fate != Fate::Alive || is_stopped {
                break;
            }

            let Some(spot) = course.map.spot_under(&body) else { continue };
            let furthest = self.tree.body(nodes[nodes.len() - 1]).position().x;
            let is_further = Some(spot) != last_spot && (body.position().x - furthest) * sign > 0.0;
            if is_further || self.marks.is_open(course, Target::Spot(spot)) {
                let node = self.commit(&mut branch);
                self.mark_spots(course, node);
                nodes.extend(is_further.then_some(node));
                last_spot = Some(spot);
            }
        }
        nodes
    }

    fn branch(&self, node: NodeId) -> Branch {
        Branch { node, inputs: Inputs::new(), body: *self.tree.body(node) }
    }

    /// Adds what a branch has played to the tree, and lets it go on from the new node.
    fn commit(&mut self, branch: &mut Branch) -> NodeId {
        branch.node = self.tree.add(branch.node, std::mem::take(&mut branch.inputs), branch.body);
        branch.node
    }

    fn mark_places(&mut self, course: &Course, branch: &mut Branch, fate: Fate) {
        let body = branch.body;
        for place in course.places_at(&body, fate) {
            if self.marks.is_open(course, Target::Place(place)) {
                let node = self.commit(branch);
                self.marks.reach(course, Target::Place(place), node);
                if course.is_goal(place) {
                    self.first_goal.get_or_insert(place);
                }
            }
        }
    }

    fn mark_spots(&mut self, course: &Course, node: NodeId) {
        for spot in course.spots_under(self.tree.body(node)) {
            self.marks.reach(course, Target::Spot(spot), node);
        }
    }
}
