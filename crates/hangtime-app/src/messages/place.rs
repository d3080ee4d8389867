//! A place's verdict and the reason for it, in words.

use hangtime_formats::level::Explanation;
use hangtime_messages::{Message, msg};
use hangtime_reach::{Check, Doubt, Gap, PlaceCheck, Reason, Verdict};

use super::clauses;
use super::unknown::Suspect;
use crate::Axes;
use crate::ops::tune::Advice;

/// What a level wants of a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceKind {
    /// To be reached, which ends the level.
    Goal,
    /// To be reached.
    Pickup,
    /// To stay out of reach.
    Forbidden,
    /// To be entered.
    Room,
}

impl PlaceKind {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Pickup => "pickup",
            Self::Forbidden => "forbidden",
            Self::Room => "room",
        }
    }

    /// The verdict that such a place should have.
    pub fn wanted(self) -> Verdict {
        if self == Self::Forbidden { Verdict::Unreachable } else { Verdict::Reachable }
    }
}

/// The goal that counts, the rooms, the pickups and the forbidden places, each with its kind.
pub fn places(check: &Check) -> impl Iterator<Item = (PlaceKind, &PlaceCheck)> {
    let goal = check.goal().map(|goal| (PlaceKind::Goal, goal));
    let pickups = check.pickups.iter().map(|pickup| (PlaceKind::Pickup, pickup));
    let forbidden = check.forbidden.iter().map(|place| (PlaceKind::Forbidden, place));
    let rooms = check.rooms.iter().map(|room| (PlaceKind::Room, room));
    goal.into_iter().chain(rooms).chain(pickups).chain(forbidden)
}

/// A verdict as a word.
pub fn verdict(verdict: Verdict) -> Message {
    msg!("check-verdict", verdict = verdict.name())
}

/// A place by its kind, its name if that adds anything, and its middle.
pub fn title(kind: PlaceKind, place: &PlaceCheck, axes: Axes) -> Message {
    let (name, at) = (place.name.trim(), axes.position(place.area.centre()));
    if kind == PlaceKind::Room {
        return msg!("world-room", name);
    }
    let kind = msg!("check-kind", kind = kind.name());
    if kind.to_string().starts_with(&name.to_lowercase()) {
        msg!("check-place", kind, at)
    } else {
        msg!("check-named-place", kind, name, at)
    }
}

/// A place, its verdict and the reason, as a sentence.
pub fn sentence(
    kind: PlaceKind,
    place: &PlaceCheck,
    advice: Option<&Advice>,
    reading: &Explanation,
    axes: Axes,
) -> Message {
    let said =
        msg!("check-place-is", place = title(kind, place, axes), verdict = place.verdict.name());
    reason(place, advice, reading, axes)
        .into_iter()
        .fold(said, |what, why| msg!("because", what, why))
}

/// Why a place is unreachable or undecided, and what would change that.
pub fn reason(
    place: &PlaceCheck,
    advice: Option<&Advice>,
    reading: &Explanation,
    axes: Axes,
) -> Option<Message> {
    match place.verdict {
        Verdict::Reachable => None,
        Verdict::Unreachable if !place.locked_by.is_empty() => {
            Some(msg!("world-locked", names = place.locked_by.clone()))
        }
        Verdict::Unreachable if place.is_sealed => Some(msg!("check-sealed")),
        Verdict::Unreachable => {
            let mend = advice.map(|advice| msg!("check-advice", change = advice.message()));
            clauses([place.gap.map(|gap| shortfall(gap, axes)), mend])
        }
        Verdict::Undecided => {
            // No search would settle these.
            match &place.reason {
                Some(Reason::WeakProof(Doubt::Unknown { name, influence, area })) => {
                    let suspect = Suspect { name, influence: *influence, reading };
                    return Some(suspect.what_and_how_to_settle(*area, axes));
                }
                Some(Reason::WeakProof(Doubt::Exit { name, area })) => {
                    let exit = msg!("unknown-thing", name, at = axes.position(area.centre()));
                    return Some(msg!("doubt-exit-and-setting", exit));
                }
                Some(Reason::WeakProof(doubt @ Doubt::NotGiven(_))) => {
                    return Some(weak_proof(doubt));
                }
                Some(Reason::WeakProof(Doubt::Margin)) => {
                    let miss = place.gap.map(|gap| shortfall(gap, axes));
                    return clauses([miss, Some(msg!("doubt-margin"))]);
                }
                _ => {}
            }
            let jump = |Gap { from, to, .. }| {
                msg!("check-jump-in-doubt", from = axes.position(from), to = axes.position(to))
            };
            let why = place.reason.as_ref().and_then(undecided);
            clauses([place.gap.map(jump), why, Some(msg!("check-search-harder"))])
        }
    }
}

/// How close the feet get, and by how much that misses.
pub fn shortfall(Gap { from, to, .. }: Gap, axes: Axes) -> Message {
    let (across, up) = ((to.x - from.x).abs(), from.y - to.y);
    let by = match [across, up].map(|length| axes.number(length) == "0") {
        [true, true] => msg!("check-by-a-hair"),
        [true, false] => axes.length(up),
        [false, true] => axes.length(across),
        [false, false] => msg!("check-by-both", across = axes.length(across), up = axes.length(up)),
    };
    msg!("check-shortfall", from = axes.position(from), by, to = axes.position(to))
}

/// What stands in the way of a verdict, where that is more than a route that was not found.
pub fn undecided(reason: &Reason) -> Option<Message> {
    match reason {
        Reason::OutOfStates => Some(msg!("check-out-of-states")),
        Reason::WeakProof(doubt) => Some(weak_proof(doubt)),
        _ => None,
    }
}

fn weak_proof(doubt: &Doubt) -> Message {
    match doubt {
        Doubt::MovingPlatform => msg!("doubt-moving-platform"),
        Doubt::PlatformBesideWall => msg!("doubt-platform-beside-wall"),
        Doubt::WallJump => msg!("doubt-wall-jump"),
        Doubt::RepeatedRelease => msg!("doubt-repeated-release"),
        Doubt::SlopeInheritance => msg!("doubt-slope-inheritance"),
        Doubt::Budget => msg!("doubt-budget"),
        Doubt::UnknownShape(name) => msg!("doubt-unknown-shape", name),
        Doubt::Unknown { name, .. } => msg!("doubt-unknown", name),
        Doubt::Margin => msg!("doubt-margin"),
        Doubt::TooLarge => msg!("doubt-too-large"),
        Doubt::Unlock => msg!("doubt-unlock"),
        Doubt::NotGiven(name) => msg!("doubt-not-given", name),
        Doubt::Orders => msg!("doubt-orders"),
        Doubt::Exit { name, .. } => msg!("doubt-exit", name),
        _ => Message::verbatim(doubt),
    }
}
