//! The shape of `hangtime check --json`.

use hangtime::{Inputs, Rect, Vec2};
use hangtime_reach::{
    Change, Check, Gap, JumpWindow, PlaceCheck, SoftLock, Spot, Subject, Verdict,
};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use super::{CheckReport, ChecksReport, words};
use crate::draw::overlay::corners;

type Point = [f64; 2];

impl Serialize for ChecksReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Document<'a> {
            status: &'static str,
            levels: &'a [CheckReport<'a>],
        }
        Document { status: self.status().name(), levels: &self.levels }.serialize(serializer)
    }
}

#[derive(Serialize)]
struct Level<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    changes: Option<Vec<Value>>,
    findings: Vec<Value>,
    start: Point,
    goal: Option<Place<'a>>,
    goals: Vec<Place<'a>>,
    pickups: Vec<Place<'a>>,
    forbidden: Vec<Place<'a>>,
    soft_locks: Vec<Value>,
    possible_soft_locks: Vec<Value>,
    jumps: Vec<Value>,
    spots: Value,
    states: u64,
    warnings: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    map: Option<Vec<Floor>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<Point>>,
}

#[derive(Serialize)]
struct Place<'a> {
    name: &'a str,
    area: Value,
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    inputs: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    gap: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    jump_height: Option<f64>,
}

#[derive(Serialize)]
struct Floor {
    from: Point,
    to: Point,
    verdict: &'static str,
}

impl Serialize for CheckReport<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let check = &self.check;
        let change = |change: &Change| {
            let (kind, at) = subject(check, change.subject);
            json!({
                "effect": words::effect(change.effect),
                "subject": kind,
                "at": Point::from(at),
                "message": words::change(check, change),
            })
        };
        let finding = |finding| {
            let (kind, at, _) = words::facts(&finding);
            json!({"kind": kind, "at": Point::from(at), "message": words::finding(&finding)})
        };
        let verdicts = [Verdict::Reachable, Verdict::Unreachable, Verdict::Undecided];
        let floor = |spot: &Spot| Floor {
            from: spot.floor[0].into(),
            to: spot.floor[1].into(),
            verdict: spot.verdict.name(),
        };
        let changes = self.changes();
        let level = Level {
            name: &check.name,
            file: self.file.as_deref(),
            status: self.status().name(),
            changes: changes.as_ref().map(|changes| changes.iter().map(change).collect()),
            findings: check.findings().map(finding).collect(),
            start: check.start.into(),
            goal: check.goal().map(place),
            goals: check.goals.iter().map(place).collect(),
            pickups: check.pickups.iter().map(place).collect(),
            forbidden: check.forbidden.iter().map(place).collect(),
            soft_locks: check.soft_locks.iter().map(soft_lock).collect(),
            possible_soft_locks: check.possible_soft_locks.iter().map(soft_lock).collect(),
            jumps: check.jumps.iter().map(jump).collect(),
            spots: verdicts
                .into_iter()
                .map(|verdict| (verdict.name(), check.count_spots(verdict)))
                .collect(),
            states: check.states,
            warnings: &self.warnings,
            map: self.has_map.then(|| check.spots.iter().map(floor).collect()),
            path: self.has_map.then(|| corners(&check.path).into_iter().map(Point::from).collect()),
        };
        level.serialize(serializer)
    }
}

/// What a change is about, and where.
fn subject(check: &Check, subject: Subject) -> (&'static str, Vec2) {
    match subject {
        Subject::Goal(goal) => ("goal", goal.area.centre()),
        Subject::Pickup(pickup) => ("pickup", pickup.area.centre()),
        Subject::Forbidden(forbidden) => ("forbidden", forbidden.area.centre()),
        Subject::SoftLock(lock) => ("soft_lock", lock.position),
        Subject::Jump(jump) => ("jump", jump.from),
        _ => ("start", check.start),
    }
}

fn place(place: &PlaceCheck) -> Place<'_> {
    let gap = |Gap { from, to, .. }| json!({"from": Point::from(from), "to": Point::from(to), "distance": (to - from).length()});
    Place {
        name: &place.name,
        area: area(place.area),
        verdict: place.verdict.name(),
        inputs: place.inputs.as_ref().map(steps),
        reason: words::reason(place),
        gap: place.gap.map(gap),
        jump_height: place.jump_height,
    }
}

fn soft_lock(lock: &SoftLock) -> Value {
    json!({"at": Point::from(lock.position), "area": area(lock.area), "inputs": steps(&lock.inputs)})
}

fn jump(jump: &JumpWindow) -> Value {
    json!({
        "kind": jump.kind.name(),
        "at": Point::from(jump.from),
        "to": Point::from(jump.to),
        "tick": jump.tick,
        "earliest": jump.earliest,
        "window": jump.window,
        "open": jump.is_open,
    })
}

fn area(area: Rect) -> Value {
    json!({"left": area.left, "top": area.top, "right": area.right, "bottom": area.bottom})
}

/// A place that the start is already in has a route of no ticks, which must still read as inputs.
fn steps(inputs: &Inputs) -> String {
    if inputs.ticks() == 0 { "0".into() } else { inputs.to_string() }
}
