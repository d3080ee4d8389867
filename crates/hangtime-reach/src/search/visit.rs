//! Arriving on a ledge, and walking it both ways.

use hangtime::{Character, Event, Input, Inputs, Side};

use super::progress::Mark;
use super::run_up::can_stop;
use super::tree::{NodeId, Tree};
use super::{Exit, Explorer, toward};
use crate::course::{Course, Fate, Target};
use crate::map::{LedgeId, grown};
use crate::window;

/// The longest that a walk or a fall goes on without coming to a new spot, in seconds.
const PATIENCE: f64 = 20.0;

/// How far below a ledge hops are aimed, in jump heights. State searches find what is deeper.
const DEEPEST_HOP: f64 = 4.0;

/// One arrival on a ledge. The start has none if it is in the air.
pub(crate) struct Visit {
    pub ledge: Option<LedgeId>,
    pub node: NodeId,
    /// To the left and to the right: the arrival, then the state on coming to each further spot.
    runs: [Vec<NodeId>; 2],
}

impl Visit {
    pub fn run(&self, side: Side) -> &[NodeId] {
        &self.runs[usize::from(side == Side::Right)]
    }

    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.runs[0].iter().chain(&self.runs[1][1..]).copied()
    }

    /// The other ledges and the places that a hop might get to.
    pub fn neighbours(&self, course: &Course) -> Vec<Target> {
        let (Some(ledge), map, envelope) = (self.ledge, &course.map, &course.envelope) else {
            return Vec::new();
        };
        let depth = DEEPEST_HOP * course.profile.jump_height();
        let mut area = grown(map.ledge_area(ledge), envelope.reach(-depth).unwrap_or(0.0), 0.0);
        (area.top, area.bottom) = (area.top - envelope.height * 1.001, area.bottom + depth);
        let ledges = map.spots_in(area).map(|spot| map.spots[spot].ledge);
        let places = course.places_in(grown(area, 0.0, course.profile.body_size().y));
        let ledges = ledges.filter(|&other| other != ledge).map(Target::Ledge);
        let mut targets: Vec<Target> = ledges.chain(places.map(Target::Place)).collect();
        course.spend(targets.len() as u64);
        targets.sort_unstable();
        targets.dedup();
        targets
    }
}

/// A way from a node of the tree to a target, which has not been added to the tree yet.
pub(super) struct Leg {
    pub node: NodeId,
    pub inputs: Inputs,
    pub target: Target,
    /// The tightest window of its jumps, counted as far as is comfortable. It is 0 if the body
    /// cannot stop where it lands.
    pub ease: u32,
}

impl Leg {
    pub fn new(
        course: &Course,
        tree: &Tree,
        node: NodeId,
        inputs: Inputs,
        end: &Character,
        target: Target,
        comfort: u32,
    ) -> Self {
        let ease = if !matches!(target, Target::Place(_)) && !can_stop(course, end) {
            0
        } else if comfort > 1 {
            let jumps = window::measure(course, tree.body(node), &inputs, target, comfort);
            jumps.iter().map(|jump| jump.window).fold(comfort, u32::min)
        } else {
            comfort
        };
        Self { node, inputs, target, ease }
    }
}

impl Explorer<'_, '_> {
    /// Adds a leg to the tree, with the places that it passes, and explores where it ends.
    pub(super) fn take(&mut self, from: usize, leg: &Leg) {
        let (mut node, mut body, mut since) = (leg.node, *self.tree.body(leg.node), Inputs::new());
        let mut fate = Fate::Alive;
        for input in leg.inputs.iter() {
            fate = self.course.step(&mut body, input).1;
            since.push(1, input);
            self.note_places(&mut node, &mut since, &body, fate);
        }
        self.exits.record(self.visits[from].ledge, Exit::of(self.course, &body, fate));
        if fate == Fate::Alive && !matches!(leg.target, Target::Place(_)) {
            let node = self.tree.add(node, since, body);
            self.visit(node);
        }
    }

    /// Marks the places that the body is at, with a node that `since` leads to.
    pub(super) fn note_places(
        &mut self,
        node: &mut NodeId,
        since: &mut Inputs,
        body: &Character,
        fate: Fate,
    ) {
        let course = self.course;
        for place in course.places_at(body, fate) {
            if self.progress.is_open(course, Target::Place(place)) {
                *node = self.tree.add(*node, std::mem::take(since), *body);
                self.progress.places[place] = Mark::Reached(*node);
                if course.is_goal(place) {
                    self.first_goal.get_or_insert(place);
                }
            }
        }
    }

    pub(super) fn visit(&mut self, node: NodeId) {
        let ledge = self.course.map.ledge_under(self.tree.body(node));
        let index = self.visits.len();
        self.visits.push(Visit { ledge, node, runs: [vec![node], vec![node]] });
        self.note_spots(node);
        match ledge {
            Some(ledge) => self.progress.is_visited[ledge] = true,
            None => drop(self.walk(index, Input::NONE)),
        }
        self.visits[index].runs =
            [Side::Left, Side::Right].map(|side| self.walk(index, toward(side)));
        ledge.into_iter().for_each(|ledge| self.progress.reopen(self.course, ledge));
        self.plan_hops(index);
    }

    fn note_spots(&mut self, node: NodeId) {
        for spot in self.course.spots_under(self.tree.body(node)) {
            if self.progress.is_open(self.course, Target::Spot(spot)) {
                self.progress.spots[spot] = Mark::Reached(node);
            }
        }
    }

    /// Holds one input from an arrival until the body is stopped, or has left for somewhere else.
    fn walk(&mut self, index: usize, input: Input) -> Vec<NodeId> {
        let (course, ledge, mut node) =
            (self.course, self.visits[index].ledge, self.visits[index].node);
        let (mut body, mut since, mut run) = (*self.tree.body(node), Inputs::new(), vec![node]);
        let sign = input.axis();
        let (mut spot, mut springs) = (course.map.spot_under(&body), 0);
        while since.ticks() < u64::from(course.ticks(PATIENCE)) && springs < 3 {
            let before = body.position();
            let (events, fate) = course.step(&mut body, input);
            since.push(1, input);
            springs += u32::from(events.contains(Event::Spring));
            self.note_places(&mut node, &mut since, &body, fate);
            let exit = Exit::of(course, &body, fate);
            self.exits.record(ledge, exit);
            if let Exit::Ledge(other) = exit
                && Some(other) != ledge
            {
                let leg = Leg::new(
                    course,
                    &self.tree,
                    node,
                    since,
                    &body,
                    Target::Ledge(other),
                    self.comfort(Target::Ledge(other)),
                );
                self.offer(index, leg);
                break;
            } else if fate != Fate::Alive
                || (body.position() == before
                    && body.is_grounded()
                    && (sign == 0.0 || body.motor().wall().is_some()))
            {
                break;
            }
            let now = course.map.spot_under(&body);
            let is_new = now.is_some_and(|now| self.progress.is_open(course, Target::Spot(now)));
            let is_further = now.is_some()
                && now != spot
                && (body.position().x - self.tree.body(run[run.len() - 1]).position().x) * sign
                    > 0.0;
            if is_new || is_further {
                node = self.tree.add(node, std::mem::take(&mut since), body);
                self.note_spots(node);
                run.extend(is_further.then_some(node));
                spot = now;
            }
        }
        run
    }
}
