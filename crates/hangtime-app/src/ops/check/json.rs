//! The shape of `hangtime check --json`, and of `hangtime world --json`, which is one of its levels.

use hangtime::{Inputs, Vec2};
use hangtime_formats::level::{Explanation, Role, YAxis};
use hangtime_messages::Voice;
use hangtime_reach::{
    Change, Doubt, Finding, Gap, JumpWindow, PlaceCheck, Reason, SoftLock, Spot, Subject, Verdict,
};
use serde::Serialize;
use serde_json::{Map, Value, json};

use super::obstacles::inputs_showing;
use super::{CheckReport, ChecksReport, Lack, effect_name};
use crate::arc::running_jump;
use crate::axes::{Area, Axes};
use crate::draw::overlay::corners;
use crate::messages::place::reason;
use crate::messages::unknown::Suspect;
use crate::open::Remark;
use crate::ops::Answer;

type Point = [f64; 2];

impl Answer for ChecksReport {
    fn document(&self, voice: Voice) -> impl Serialize {
        #[derive(Serialize)]
        struct Document<L> {
            status: &'static str,
            levels: Vec<L>,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            warnings: Vec<String>,
        }
        let levels = self.levels.iter().map(|level| level.document(voice)).collect();
        Document {
            status: self.status().name(),
            levels,
            warnings: voice.say_all(&self.checked_apart()),
        }
    }
}

#[derive(Serialize)]
struct Level<'a> {
    name: &'a str,
    file: &'a str,
    y_axis: YAxis,
    status: &'static str,
    stage: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<Vec<Value>>,
    lacks: Vec<&'static str>,
    findings: Vec<Value>,
    start: Point,
    goal: Option<Place<'a>>,
    goals: Vec<Place<'a>>,
    pickups: Vec<Place<'a>>,
    forbidden: Vec<Place<'a>>,
    #[serde(flatten)]
    world: Option<World<'a>>,
    soft_locks: Vec<Value>,
    possible_soft_locks: Vec<Value>,
    jumps: Vec<Value>,
    spots: Value,
    states: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    removed: Option<&'a [String]>,
    warnings: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    map: Option<Vec<Floor>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<Point>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    arc: Option<Vec<Point>>,
}

/// What a level with keys, unlocks, exits or rooms has besides.
#[derive(Serialize)]
struct World<'a> {
    rooms: Vec<Place<'a>>,
    order: &'a [Vec<String>],
    sequences: Vec<Place<'a>>,
}

/// The same for each of its places.
#[derive(Serialize)]
struct InWorld<'a> {
    room: Option<&'a str>,
    needs: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    locked_by: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    opens_at: Option<usize>,
}

#[derive(Serialize)]
struct Place<'a> {
    name: &'a str,
    area: Area,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    after: Option<&'a str>,
    #[serde(flatten)]
    in_world: Option<InWorld<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    inputs: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    side_jump: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gap: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unknown: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    jump_height: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    advice: Option<Map<String, Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    confirmed: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    confirmed_inputs: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unconfirmed_reason: Option<String>,
}

#[derive(Serialize)]
struct Floor {
    from: Point,
    to: Point,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    opens_at: Option<usize>,
}

impl Answer for CheckReport {
    fn document(&self, voice: Voice) -> impl Serialize {
        let check = &self.check;
        let place = |place| self.place(place, voice);
        let change = |change: Change| self.change(&change, voice);
        let axes = self.setup.axes();
        let verdicts = [Verdict::Reachable, Verdict::Unreachable, Verdict::Undecided];
        let spots = verdicts.map(|verdict| (verdict.name(), check.count_spots(verdict)));
        let floor = |spot: &Spot| Floor {
            from: axes.point(spot.floor[0]),
            to: axes.point(spot.floor[1]),
            verdict: spot.verdict.name(),
            opens_at: spot.opens_at,
        };
        Level {
            name: &check.name,
            file: self.setup.source.own_file(),
            y_axis: axes.y_axis,
            status: self.status().name(),
            stage: check.stage.name(),
            changes: self.changes().map(|changes| changes.into_iter().map(change).collect()),
            lacks: self.lacks().into_iter().map(Lack::name).collect(),
            findings: check.findings().map(|finding| self.finding(finding, voice)).collect(),
            start: axes.point(check.start),
            goal: check.goal().map(place),
            goals: check.goals.iter().map(place).collect(),
            pickups: check.pickups.iter().map(place).collect(),
            forbidden: check.forbidden.iter().map(place).collect(),
            world: self.is_world().then(|| World {
                rooms: check.rooms.iter().map(place).collect(),
                order: &check.order,
                sequences: (check.sequences.iter())
                    .map(|it| Place { after: Some(&it.after), ..place(&it.place) })
                    .collect(),
            }),
            soft_locks: check.soft_locks.iter().map(|it| self.soft_lock(it)).collect(),
            possible_soft_locks: check
                .possible_soft_locks
                .iter()
                .map(|it| self.soft_lock(it))
                .collect(),
            jumps: check.jumps.iter().map(|jump| self.jump(jump)).collect(),
            spots: spots.into_iter().collect(),
            states: check.states,
            removed: self.confirmation.as_ref().map(|it| &it.removed[..]),
            warnings: Remark::warnings(&[&self.setup.remarks[..], &self.remarks()].concat(), voice),
            map: self.has_map.then(|| check.spots.iter().map(floor).collect()),
            arc: self.has_map.then(|| {
                running_jump(&self.setup.profile).into_iter().map(|at| axes.point(at)).collect()
            }),
            path: self
                .has_map
                .then(|| corners(&check.path).into_iter().map(|at| axes.point(at)).collect()),
        }
    }
}

impl CheckReport {
    fn finding(&self, finding: Finding, voice: Voice) -> Value {
        let (kind, at) = match finding {
            Finding::DeadlyStart(at) => ("deadly_start", at),
            Finding::UnreachableGoal(goal) => ("unreachable_goal", goal.area.centre()),
            Finding::UnreachablePickup(pickup) => ("unreachable_pickup", pickup.area.centre()),
            Finding::ReachableForbidden(place) => ("reachable_forbidden", place.area.centre()),
            Finding::SoftLock(lock) => ("soft_lock", lock.position),
            Finding::TightJump(jump) => ("tight_jump", jump.from),
            Finding::UnreachableRoom(room) => ("unreachable_room", room.area.centre()),
            Finding::SequenceBreak(it) => ("sequence_break", it.place.area.centre()),
            _ => unreachable!("the checker is released with this crate, and has no other findings"),
        };
        let message = voice.say(&self.words().finding(&finding));
        let mut json = json!({"kind": kind, "at": self.setup.axes().point(at), "message": message});
        if let Some(inputs) = inputs_showing(finding).filter(|_| self.is_world()) {
            json["inputs"] = steps(inputs).into();
        }
        self.with_room(at, json)
    }

    /// Adds the room of a point to an object, in a world.
    fn with_room(&self, at: Vec2, mut object: Value) -> Value {
        if self.is_world() {
            object["room"] = self.words().room_at(at).into();
        }
        object
    }

    fn soft_lock(&self, SoftLock { position, area, inputs, .. }: &SoftLock) -> Value {
        let axes = self.setup.axes();
        let (at, area) = (axes.point(*position), axes.area(*area));
        self.with_room(*position, json!({"at": at, "area": area, "inputs": steps(inputs)}))
    }

    fn change(&self, change: &Change, voice: Voice) -> Value {
        let (subject, at): (_, Vec2) = match change.subject {
            Subject::Goal(goal) => ("goal", goal.area.centre()),
            Subject::Pickup(pickup) => ("pickup", pickup.area.centre()),
            Subject::Forbidden(forbidden) => ("forbidden", forbidden.area.centre()),
            Subject::SoftLock(lock) => ("soft_lock", lock.position),
            Subject::Jump(jump) => ("jump", jump.from),
            Subject::Room(room) => ("room", room.area.centre()),
            Subject::Sequence(it) => ("sequence", it.place.area.centre()),
            _ => ("start", self.check.start),
        };
        let json = json!({
            "effect": effect_name(change.effect),
            "subject": subject,
            "at": self.setup.axes().point(at),
            "message": voice.say(&self.words().change(change)),
        });
        self.with_room(at, json)
    }

    fn place<'a>(&'a self, place: &'a PlaceCheck, voice: Voice) -> Place<'a> {
        let (advice, axes) = (self.words().advice(place), self.setup.axes());
        let reading = self.words().reading;
        let evidence = self.confirmation.as_ref().and_then(|it| it.evidence(place));
        Place {
            name: &place.name,
            area: axes.area(place.area),
            verdict: place.verdict.name(),
            after: None,
            in_world: self.is_world().then(|| InWorld {
                room: self.words().room_at(place.area.centre()),
                needs: &place.needs,
                locked_by: &place.locked_by,
                opens_at: place.opens_at,
            }),
            inputs: place.inputs.as_ref().map(steps),
            side_jump: place.side_jump.map(|at| self.setup.axes().point(at)),
            reason: reason(place, advice.as_ref(), reading, axes).map(|reason| voice.say(&reason)),
            gap: place.gap.map(|it| gap(it, axes)),
            unknown: unknown(place, reading, axes),
            jump_height: place.jump_height,
            advice: advice.map(|advice| advice.changes()),
            confirmed: evidence.map(|it| it.inputs().is_some()),
            confirmed_inputs: evidence.and_then(|it| it.inputs()).map(steps),
            unconfirmed_reason: evidence.and_then(|it| it.reason()).map(|it| voice.say(&it)),
        }
    }

    fn jump(&self, jump: &JumpWindow) -> Value {
        json!({
            "kind": jump.kind.name(),
            "at": self.setup.axes().point(jump.from),
            "to": self.setup.axes().point(jump.to),
            "tick": jump.tick,
            "earliest": jump.earliest,
            "window": jump.window,
            "open": jump.is_open,
            "tight": self.is_tight(jump),
        })
    }
}

fn gap(Gap { from, to, .. }: Gap, axes: Axes) -> Value {
    json!({"from": axes.point(from), "to": axes.point(to), "distance": (to - from).length()})
}

/// The thing that keeps a place undecided, and the role that says that it is what it seems.
fn unknown(place: &PlaceCheck, reading: &Explanation, axes: Axes) -> Option<Value> {
    let Some(Reason::WeakProof(Doubt::Unknown { name, influence, area })) = &place.reason else {
        return None;
    };
    let suspect = Suspect { name, influence: *influence, reading };
    let role = suspect.settling_role().map(Role::name);
    (!suspect.is_estimated()).then(|| json!({"name": name, "area": axes.area(*area), "role": role}))
}

/// A place that the start is already in has a route of no ticks, which must still read as inputs.
pub(crate) fn steps(inputs: &Inputs) -> String {
    if inputs.ticks() == 0 { "0".into() } else { inputs.to_string() }
}
