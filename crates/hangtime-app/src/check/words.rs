//! The sentences of a check, which the terminal, the JSON and the pictures share.

use hangtime::Vec2;
use hangtime_reach::{
    Change, Check, Effect, Finding, Gap, JumpKind, JumpWindow, PlaceCheck, SoftLock, Status,
    Subject, Verdict,
};

use crate::number::{count, decimals};

/// A position as `--start` takes it.
pub fn position(at: Vec2) -> String {
    format!("{},{}", length(at.x), length(at.y))
}

/// A length to a hundredth, or to two digits if that would make it zero.
pub fn length(value: f64) -> String {
    if (1e-4..0.1).contains(&value.abs()) {
        crate::number::significant(value, 2)
    } else {
        decimals(value, 2)
    }
}

/// A place by its kind, its name if that adds anything, and its middle.
pub fn place(kind: &str, place: &PlaceCheck) -> String {
    let (name, at) = (place.name.trim(), position(place.area.centre()));
    let is_plain = name.is_empty() || kind.starts_with(&name.to_lowercase());
    if is_plain { format!("{kind} at {at}") } else { format!("{kind} \"{name}\" at {at}") }
}

/// Why a place is unreachable or undecided, and what would change that.
pub fn reason(place: &PlaceCheck) -> Option<String> {
    let parts = match place.verdict {
        Verdict::Reachable => return None,
        Verdict::Unreachable if place.is_sealed => {
            vec![Some("it is sealed off, so no jump would reach it".into())]
        }
        Verdict::Unreachable => vec![
            place.gap.map(shortfall),
            place.jump_height.map(|height| format!("jump.height = {} reaches it", length(height))),
        ],
        Verdict::Undecided => vec![
            place.gap.map(|gap| {
                format!(
                    "the jump from {} to {} is neither found nor ruled out",
                    position(gap.from),
                    position(gap.to)
                )
            }),
            place.doubt.clone(),
            Some("a higher --effort searches harder".into()),
        ],
    };
    Some(parts.into_iter().flatten().collect::<Vec<_>>().join("; "))
        .filter(|reason| !reason.is_empty())
}

fn shortfall(Gap { from, to, .. }: Gap) -> String {
    let (across, up) = (length((to.x - from.x).abs()), length(from.y - to.y));
    let by = match (across.as_str(), up.as_str()) {
        ("0", "0") => "a hair".into(),
        ("0", _) => format!("{up} px"),
        (_, "0") => format!("{across} px"),
        _ => format!("{across} px across and {up} px up"),
    };
    format!("the feet get to {} at best, {by} short of {}", position(from), position(to))
}

/// A jump with its window.
pub fn jump(jump: &JumpWindow) -> String {
    let kind = match jump.kind {
        JumpKind::Air => "air jump",
        JumpKind::Wall => "wall jump",
        _ => "jump",
    };
    format!(
        "the {kind} from {} to {} works on {}",
        position(jump.from),
        position(jump.to),
        window(jump)
    )
}

/// A jump's window: `6 ticks, all in coyote time`.
pub fn window(jump: &JumpWindow) -> String {
    let ticks = count(jump.window, "tick");
    match jump.kind {
        _ if jump.is_open => format!("{ticks} or more"),
        JumpKind::Coyote => format!("{ticks}, all in coyote time"),
        _ => ticks,
    }
}

/// A place with no known way out.
pub fn possible_soft_lock(lock: &SoftLock) -> String {
    format!("no way out was found from {}, and none is ruled out", position(lock.position))
}

/// A finding as a sentence without a full stop.
pub fn finding(finding: &Finding) -> String {
    match *finding {
        Finding::DeadlyStart(at) => {
            format!("the start at {} is deadly: every input from it leads to death", position(at))
        }
        Finding::UnreachableGoal(goal) => verdict("goal", goal),
        Finding::UnreachablePickup(pickup) => verdict("pickup", pickup),
        Finding::ReachableForbidden(forbidden) => verdict("forbidden place", forbidden),
        Finding::SoftLock(lock) => {
            format!(
                "soft-lock at {}: neither the goal nor a death can be reached from there",
                position(lock.position)
            )
        }
        Finding::TightJump(tight) => jump(tight),
        _ => unreachable!("the checker is released with this crate, and has no other findings"),
    }
}

/// A place, its verdict and the reason.
pub fn verdict(kind: &str, checked: &PlaceCheck) -> String {
    let reason = reason(checked).map_or(String::new(), |reason| format!(": {reason}"));
    format!("{} is {}{reason}", place(kind, checked), checked.verdict.name())
}

/// Each goal, pickup and forbidden place that leaves a level undecided, as a sentence.
pub fn doubts(check: &Check) -> impl Iterator<Item = String> {
    places(check)
        .filter(|(_, place)| place.verdict == Verdict::Undecided)
        .map(|(kind, place)| verdict(kind, place))
}

/// The goal that counts, the pickups and the forbidden places, each with its kind.
pub fn places(check: &Check) -> impl Iterator<Item = (&'static str, &PlaceCheck)> {
    let goal = check.goal().map(|goal| ("goal", goal));
    let pickups = check.pickups.iter().map(|pickup| ("pickup", pickup));
    goal.into_iter()
        .chain(pickups)
        .chain(check.forbidden.iter().map(|place| ("forbidden place", place)))
}

/// One word for which way a change goes.
pub fn effect(effect: Effect) -> &'static str {
    match effect {
        Effect::Broke => "broke",
        Effect::Fixed => "fixed",
        _ => "unsettled",
    }
}

/// A difference from the baseline, as a sentence about how things are now.
pub fn change(check: &Check, change: &Change) -> String {
    let is_fixed = change.effect == Effect::Fixed;
    match change.subject {
        Subject::Start if is_fixed => {
            format!("the start at {} is no longer deadly", position(check.start))
        }
        Subject::Start => finding(&Finding::DeadlyStart(check.start)),
        Subject::Goal(goal) => verdict("goal", goal),
        Subject::Pickup(pickup) => verdict("pickup", pickup),
        Subject::Forbidden(forbidden) => verdict("forbidden place", forbidden),
        Subject::SoftLock(lock) if is_fixed => {
            format!("no soft-lock is found at {} any more", position(lock.position))
        }
        Subject::SoftLock(lock) => finding(&Finding::SoftLock(lock)),
        Subject::Jump(tight) if is_fixed => {
            format!("the route no longer has a tight jump from {}", position(tight.from))
        }
        Subject::Jump(tight) => jump(tight),
        _ => unreachable!("the checker is released with this crate, and has no other subjects"),
    }
}

/// How a level comes out, in a few words.
pub fn headline(check: &Check) -> String {
    let goal = check
        .goal()
        .map_or("no goal is marked".into(), |goal| format!("goal {}", goal.verdict.name()));
    match check.status() {
        Status::Works => format!("{goal}, no findings"),
        Status::Undecided => format!("{goal}, {} undecided", count(doubts(check).count(), "place")),
        Status::Fails => format!("{goal}, {}", count(check.findings().count(), "finding")),
    }
}

/// Where a finding is, its name in JSON, and inputs that show it.
pub fn facts<'a>(finding: &Finding<'a>) -> (&'static str, Vec2, Option<&'a hangtime::Inputs>) {
    match *finding {
        Finding::DeadlyStart(at) => ("deadly_start", at, None),
        Finding::UnreachableGoal(goal) => ("unreachable_goal", goal.area.centre(), None),
        Finding::UnreachablePickup(pickup) => ("unreachable_pickup", pickup.area.centre(), None),
        Finding::ReachableForbidden(place) => {
            ("reachable_forbidden", place.area.centre(), place.inputs.as_ref())
        }
        Finding::SoftLock(lock) => ("soft_lock", lock.position, Some(&lock.inputs)),
        Finding::TightJump(jump) => ("tight_jump", jump.from, None),
        _ => unreachable!("the checker is released with this crate, and has no other findings"),
    }
}
