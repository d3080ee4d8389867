//! The run before a hop: where it starts, and each tick on which it could take off.

use hangtime::{Character, Input, Inputs, Side, Vec2};

use super::hop::Care;
use super::tree::{NodeId, Tree};
use super::{Visit, opposite, toward};
use crate::course::{Course, Fate};

/// The longest that a run or a turn is followed, in seconds.
const PATIENCE: f64 = 10.0;

/// How many lengths of pause, and tilts of the stick, are tried to shift a run.
const SHIFTS: u32 = 8;

/// A run along a ledge toward one side, for a hop at one aim.
pub(super) struct Runway<'a> {
    course: &'a Course<'a>,
    tree: &'a Tree,
    visit: &'a Visit,
    pub side: Side,
    pub aim: Vec2,
    /// How far the aim is above the ledge.
    pub rise: f64,
    /// How far along the run the first take-off that might work is.
    first: f64,
}

/// The way to the start of a run.
#[derive(Clone)]
pub(super) struct Lead {
    pub node: NodeId,
    pub inputs: Inputs,
    pub body: Character,
    /// Whether it differs from another lead only by a fraction of a tick's travel.
    pub is_shifted: bool,
}

impl<'a> Runway<'a> {
    /// Returns `None` if the aim is clearly out of range of this run.
    pub fn new(
        course: &'a Course,
        tree: &'a Tree,
        visit: &'a Visit,
        side: Side,
        aim: Vec2,
    ) -> Option<Self> {
        let (map, ledge, sign) = (&course.map, visit.ledge?, side.sign());
        let [back, front] = [-sign, sign].map(|sign| map.spot_near(ledge, sign * f64::MAX).feet);
        let floor = map.spot_near(ledge, aim.x).feet.y;
        // On a slope, a take-off further back may be the higher one.
        let behind = map.spot_near(ledge, aim.x - sign * course.envelope.reach(0.0)?).feet.y;
        let reach = course.envelope.reach(floor.min(behind) - aim.y)? + course.envelope.unit.x;
        let first = aim.x * sign - reach;
        let is_ahead = aim.x * sign >= back.x * sign - if floor > aim.y { 0.0 } else { reach };
        let is_in_range =
            first <= front.x * sign && (floor > aim.y || (front.x - aim.x) * sign <= reach);
        (is_ahead && is_in_range).then_some(Self {
            course,
            tree,
            visit,
            side,
            aim,
            rise: floor - aim.y,
            first,
        })
    }

    /// How far the aim is behind the point of arrival; negative if it is ahead.
    pub fn detour(&self) -> f64 {
        self.along(self.tree.body(self.visit.node)) - self.aim.x * self.side.sign()
    }

    /// Straight on from the arrival, and after backing up if that leaves too little room.
    pub fn leads(&self, care: Care) -> Vec<Lead> {
        let run = self.visit.run(self.side);
        let before = run.partition_point(|&node| self.along(self.tree.body(node)) <= self.first);
        let mut leads = vec![self.lead_at(run[before.saturating_sub(1)])];
        let is_cramped =
            self.along(self.tree.body(self.visit.node)) > self.first - self.course.envelope.run_up;
        if is_cramped && (care != Care::Quick || self.detour() > 0.0) {
            leads.extend(self.back_up());
        }
        // Only a gap that takes the whole jump is worth a fraction of a pixel.
        let end = self.along(self.tree.body(run[run.len() - 1]));
        if care == Care::Exact && end < self.aim.x * self.side.sign() {
            let longest = leads[leads.len() - 1].clone();
            leads.extend(self.shifted(&longest));
        }
        leads
    }

    /// Walks the other way as far as is needed, or as is safe, to turn round there.
    fn back_up(&self) -> Option<Lead> {
        let (away, wanted) = (opposite(self.side), self.first - self.course.envelope.run_up);
        let run = self.visit.run(away);
        let short = run.partition_point(|&node| self.along(self.tree.body(node)) > wanted);
        let is_safe = |body: &Character| can_stop(self.course, body);
        let node =
            *run[..short.max(1)].iter().rev().find(|&&node| is_safe(self.tree.body(node)))?;
        let (mut lead, beat) = (self.lead_at(node), self.course.beat());
        for _ in 0..self.course.ticks(PATIENCE) / beat {
            let next = self.played(&lead, beat, toward(away));
            match next.filter(|next| self.along(&lead.body) > wanted && is_safe(&next.body)) {
                Some(next) if next.body.position() != lead.body.position() => lead = next,
                _ => break,
            }
        }
        Some(lead).filter(|lead| lead.body != *self.tree.body(self.visit.node))
    }

    /// The same start, moved so that the last take-off is as far out as can be: with buttons alone,
    /// and then with the stick if that does better.
    fn shifted(&self, lead: &Lead) -> Vec<Lead> {
        let last = |lead: &Lead| {
            self.take_offs(lead).last().map_or(f64::MIN, |(_, body)| self.along(body))
        };
        let tilt =
            |part| Input::NONE.with_stick(self.side.sign() * f64::from(part) / f64::from(SHIFTS));
        let buttons = vec![Input::NONE, toward(opposite(self.side))];
        let (mut furthest, mut leads) = (last(lead), Vec::new());
        for inputs in [buttons, (1..SHIFTS).map(tilt).collect()] {
            let mut best = None;
            for ticks in (0..SHIFTS).map(|count| count * self.course.beat() + 1) {
                for shifted in inputs.iter().filter_map(|&input| self.played(lead, ticks, input)) {
                    let along = last(&shifted);
                    if along > furthest + self.course.envelope.unit.x * 1e-3 {
                        (furthest, best) = (along, Some(Lead { is_shifted: true, ..shifted }));
                    }
                }
            }
            leads.extend(best);
        }
        leads
    }

    /// Each state of the run that is in range and can still jump, with the ticks since the lead.
    pub fn take_offs(&self, lead: &Lead) -> Vec<(u32, Character)> {
        let (course, mut body) = (self.course, lead.body);
        let coyote =
            (course.profile.settings().jump.coyote_time * course.profile.tick_rate()).round();
        let last = if self.rise > 0.0 { self.aim.x * self.side.sign() } else { f64::INFINITY };
        let (mut take_offs, mut airborne) = (Vec::new(), 0.0);
        for ticks in 0..course.ticks(PATIENCE) {
            let (before, along) = (body.position(), self.along(&body));
            if along >= self.first {
                take_offs.push((ticks, body));
            }
            let is_turning = body.velocity().x * self.side.sign() < 0.0;
            let fate = course.step(&mut body, toward(self.side)).1;
            airborne += f64::from(!body.is_grounded());
            let is_stuck = body.position() == before && body.motor().wall().is_some();
            let has_strayed =
                course.map.ledge_under(&body).is_some_and(|ledge| Some(ledge) != self.visit.ledge);
            if fate != Fate::Alive
                || airborne > coyote
                || (along > last && !is_turning)
                || is_stuck
                || has_strayed
            {
                break;
            }
        }
        take_offs
    }

    fn lead_at(&self, node: NodeId) -> Lead {
        Lead { node, inputs: Inputs::new(), body: *self.tree.body(node), is_shifted: false }
    }

    fn played(&self, lead: &Lead, ticks: u32, input: Input) -> Option<Lead> {
        let mut next = lead.clone();
        next.inputs.push(ticks, input);
        let is_alive = (0..ticks).all(|_| self.course.step(&mut next.body, input).1 == Fate::Alive);
        (is_alive && next.body.is_grounded()).then_some(next)
    }

    fn along(&self, body: &Character) -> f64 {
        body.position().x * self.side.sign()
    }
}

/// Whether a body on the ground can brake without leaving it or getting hurt.
pub(crate) fn can_stop(course: &Course, body: &Character) -> bool {
    let mut body = *body;
    let against = if body.velocity().x > 0.0 { Side::Left } else { Side::Right };
    for _ in 0..course.ticks(PATIENCE) {
        if !body.is_grounded() {
            return false;
        } else if body.velocity().x * against.sign() >= 0.0 {
            return true;
        }
        match course.step(&mut body, toward(against)).1 {
            Fate::Alive => {}
            fate => return fate == Fate::Goal,
        }
    }
    false
}
