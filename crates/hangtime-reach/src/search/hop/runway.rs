//! The run before a hop: where it starts, and each tick on which it could take off.
//!
//! Positions are measured *along* the run: x, with its sign turned so that the run goes up the scale.

use hangtime::{Character, Input, Inputs, Side, Vec2};

use super::pass::Pass;
use crate::model::tolerances::RUN_TIMEOUT_SECONDS;
use crate::model::{Fate, Simulator, is_on_sliver};
use crate::search::steering::{braked, opposite, toward};
use crate::search::tree::{NodeId, Tree};
use crate::search::visit::Visit;

/// How many lengths of pause, and tilts of the stick, are tried to shift a run.
const SHIFTS: u32 = 8;

/// A run along a ledge toward one side, for a hop at one aim.
pub(super) struct Runway<'a> {
    sim: &'a Simulator<'a>,
    tree: &'a Tree,
    visit: &'a Visit,
    pub side: Side,
    /// Where the feet should get to.
    pub aim: Vec2,
    /// How far the aim is above the ledge.
    pub rise: f64,
    /// The aim is out of range of any take-off before this point along the run.
    in_range: f64,
}

/// Where a run starts, and the inputs that get there from a node of the tree.
#[derive(Clone)]
pub(super) struct RunStart {
    pub node: NodeId,
    pub inputs: Inputs,
    pub body: Character,
    /// Whether it differs from another start only by a fraction of a tick's travel.
    pub is_shifted: bool,
}

/// A state of a run from which the body can jump.
#[derive(Clone, Copy)]
pub(super) struct TakeOff {
    /// The ticks since the start of the run.
    pub ticks: u32,
    pub body: Character,
}

impl<'a> Runway<'a> {
    /// Returns `None` if the aim is clearly out of range of this run.
    pub fn new(
        sim: &'a Simulator<'a>,
        tree: &'a Tree,
        visit: &'a Visit,
        side: Side,
        aim: Vec2,
    ) -> Option<Self> {
        let (map, envelope) = (&sim.course.map, &sim.course.envelope);
        let (ledge, sign) = (visit.ledge?, side.sign());
        let [back, front] = [opposite(side), side].map(|end| map.ledge_end(ledge, end).feet);
        let floor = map.spot_near(ledge, aim.x).feet.y;
        // On a slope, a take-off further back may be the higher one.
        let behind = map.spot_near(ledge, aim.x - sign * envelope.reach(0.0)?).feet.y;
        let reach = envelope.reach(floor.min(behind) - aim.y)? + envelope.unit.x;
        let (in_range, rise) = (aim.x * sign - reach, floor - aim.y);
        // A fall can turn back under the ledge, so a lower aim may lie behind the run.
        let turn_back = if rise > 0.0 { 0.0 } else { reach };
        let is_ahead = aim.x * sign >= back.x * sign - turn_back;
        let is_near_the_end = rise > 0.0 || (front.x - aim.x) * sign <= reach;
        let is_worth_trying = is_ahead && in_range <= front.x * sign && is_near_the_end;
        is_worth_trying.then_some(Self { sim, tree, visit, side, aim, rise, in_range })
    }

    /// How far the aim is behind the point of arrival; negative if it is ahead.
    pub fn backtrack(&self) -> f64 {
        self.along_node(self.visit.node) - self.aim.x * self.side.sign()
    }

    /// Straight on from the arrival, and after backing up if that leaves too little room.
    pub fn starts(&self, pass: Pass) -> Vec<RunStart> {
        let walk = self.visit.walk(self.side);
        let out_of_range = walk.partition_point(|&node| self.along_node(node) <= self.in_range);
        let mut starts = vec![self.start_at(walk[out_of_range.saturating_sub(1)])];
        let is_cramped = self.along_node(self.visit.node) > self.full_run_up();
        if is_cramped && (pass != Pass::Quick || self.backtrack() > 0.0) {
            starts.extend(self.back_up(pass));
        }
        // A fraction of a pixel matters only where the aim lies past the end of the ledge.
        let is_across_a_gap = self.along_node(walk[walk.len() - 1]) < self.aim.x * self.side.sign();
        let longest = starts[starts.len() - 1].clone();
        if pass == Pass::Tilted {
            starts.clear();
        }
        if pass >= Pass::Exact && is_across_a_gap {
            starts.extend(self.shifted(&longest, pass));
        }
        starts
    }

    /// A run that starts before this point is at top speed by the time that it is in range.
    fn full_run_up(&self) -> f64 {
        self.in_range - self.sim.course.envelope.run_up
    }

    /// Walks the other way as far as is needed, or as is safe, to turn round there. Only the
    /// exact passes turn on a sliver at the ledge's very end.
    fn back_up(&self, pass: Pass) -> Option<RunStart> {
        let (course, away, wanted) = (&self.sim.course, opposite(self.side), self.full_run_up());
        let walk = self.visit.walk(away);
        let too_near = walk.partition_point(|&node| self.along_node(node) > wanted);
        let is_safe = |body: &Character| {
            let stop = braked(self.sim, body);
            stop.is_some_and(|stop| pass >= Pass::Exact || !is_on_sliver(course, &stop))
        };
        let node = walk[..too_near.max(1)].iter().rev().find(|&&it| is_safe(self.tree.body(it)))?;
        let (mut start, stride) = (self.start_at(*node), course.frame_ticks());
        for _ in 0..course.ticks(RUN_TIMEOUT_SECONDS) / stride {
            let next = self.extended(&start, stride, toward(away));
            match next.filter(|next| self.along(&start.body) > wanted && is_safe(&next.body)) {
                Some(next) if next.body.position() != start.body.position() => start = next,
                _ => break,
            }
        }
        Some(start).filter(|start| start.body != *self.tree.body(self.visit.node))
    }

    /// The same start, moved so that the last take-off is as far out as can be, if that is further.
    fn shifted(&self, start: &RunStart, pass: Pass) -> Option<RunStart> {
        let course = &self.sim.course;
        let last_take_off = |start: &RunStart| {
            self.take_offs(start).last().map_or(f64::MIN, |take_off| self.along(&take_off.body))
        };
        let tilt =
            |part| Input::NONE.with_stick(self.side.sign() * f64::from(part) / f64::from(SHIFTS));
        let inputs = match pass {
            Pass::Tilted => (1..SHIFTS).map(tilt).collect(),
            _ => vec![Input::NONE, toward(opposite(self.side))],
        };
        let (mut furthest, mut best) = (last_take_off(start), None);
        for ticks in (0..SHIFTS).map(|count| count * course.frame_ticks() + 1) {
            for shifted in inputs.iter().filter_map(|&input| self.extended(start, ticks, input)) {
                let along = last_take_off(&shifted);
                if along > furthest + course.envelope.unit.x * 1e-3 {
                    (furthest, best) = (along, Some(RunStart { is_shifted: true, ..shifted }));
                }
            }
        }
        best
    }

    /// Each state of the run that is in range and can still jump.
    pub fn take_offs(&self, start: &RunStart) -> Vec<TakeOff> {
        let (course, sign, mut body) = (&self.sim.course, self.side.sign(), start.body);
        // A run that has passed under its aim has no more use.
        let last = if self.rise > 0.0 { self.aim.x * sign } else { f64::INFINITY };
        let (mut take_offs, mut ticks_in_air) = (Vec::new(), 0);
        for ticks in 0..course.ticks(RUN_TIMEOUT_SECONDS) {
            let (before, along) = (body.position(), self.along(&body));
            if along >= self.in_range {
                take_offs.push(TakeOff { ticks, body });
            }
            let is_turning = body.velocity().x * sign < 0.0;
            let fate = self.sim.step(&mut body, toward(self.side)).1;
            ticks_in_air += u32::from(!body.is_grounded());
            let is_stuck = body.position() == before && body.motor().wall().is_some();
            let has_strayed =
                course.map.ledge_under(&body).is_some_and(|ledge| Some(ledge) != self.visit.ledge);
            if fate != Fate::Alive
                || ticks_in_air > course.moves.jump.coyote_ticks.into()
                || (along > last && !is_turning)
                || is_stuck
                || has_strayed
            {
                break;
            }
        }
        if ticks_in_air > 0 {
            // A delayed jump that is pressed later than this comes too late.
            let in_time = take_offs.len().saturating_sub(course.moves.jump.delay_ticks.into());
            take_offs.truncate(in_time.max(1));
        }
        take_offs
    }

    fn start_at(&self, node: NodeId) -> RunStart {
        RunStart { node, inputs: Inputs::new(), body: *self.tree.body(node), is_shifted: false }
    }

    /// A start after some more ticks, if they leave the body alive and on the ground.
    fn extended(&self, start: &RunStart, ticks: u32, input: Input) -> Option<RunStart> {
        let mut next = start.clone();
        next.inputs.push(ticks, input);
        let is_alive = (0..ticks).all(|_| self.sim.step(&mut next.body, input).1 == Fate::Alive);
        (is_alive && next.body.is_grounded()).then_some(next)
    }

    fn along(&self, body: &Character) -> f64 {
        body.position().x * self.side.sign()
    }

    fn along_node(&self, node: NodeId) -> f64 {
        self.along(self.tree.body(node))
    }
}
