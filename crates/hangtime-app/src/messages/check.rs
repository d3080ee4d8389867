//! The sentences of a check, which the terminal, the JSON and the pictures share.

use hangtime::{Level, Settings, Vec2};
use hangtime_formats::level::Explanation;
use hangtime_messages::{Message, msg};
use hangtime_reach::{
    Change, Check, Effect, Finding, JumpKind, JumpWindow, PlaceCheck, Sequence, SoftLock, Status,
    Subject, Verdict,
};

use super::clauses;
use super::place::{self, PlaceKind, places};
use crate::Axes;
use crate::ops::tune::Advice;

/// How many of the pickups behind one obstacle are listed by their place.
const LISTED: usize = 6;

/// Words a check.
#[derive(Clone, Copy)]
pub struct CheckWords<'a> {
    /// What was found.
    pub check: &'a Check,
    /// What it was found in.
    pub level: &'a Level,
    /// How that was read.
    pub reading: &'a Explanation,
    /// The settings that it was found under, which advice would change.
    pub settings: &'a Settings,
    /// How the level's places are shown.
    pub axes: Axes,
}

impl<'a> CheckWords<'a> {
    /// How the level comes out, in a few words.
    pub fn headline(self) -> Message {
        let goal = match self.check.goal() {
            Some(goal) => msg!("check-goal-is", verdict = place::verdict(goal.verdict)),
            None => msg!("check-no-goal"),
        };
        match self.check.status() {
            Status::Works => msg!("check-headline-works", goal),
            Status::Undecided => {
                msg!("check-headline-undecided", goal, count = self.undecided().count())
            }
            Status::Fails => {
                msg!("check-headline-fails", goal, count = self.check.findings().count())
            }
        }
    }

    /// The change of tuning that reaches an unreachable place, if one was found.
    pub fn advice(self, place: &PlaceCheck) -> Option<Advice> {
        place.jump_height.map(|height| Advice::jump_height(self.settings, height))
    }

    /// A place, its verdict and the reason.
    pub fn place(self, kind: PlaceKind, place: &PlaceCheck) -> Message {
        let sentence =
            place::sentence(kind, place, self.advice(place).as_ref(), self.reading, self.axes);
        if kind == PlaceKind::Room { sentence } else { self.in_room(place.area.centre(), sentence) }
    }

    /// The name of the room that a point is in, if the level has rooms.
    pub fn room_at(self, point: Vec2) -> Option<&'a str> {
        self.level.room_at(point).map(|index| &*self.level.rooms[index].name)
    }

    /// A sentence about a point, with its room if there are several.
    fn in_room(self, point: Vec2, what: Message) -> Message {
        match self.room_at(point).filter(|_| self.level.rooms.len() > 1) {
            Some(room) => msg!("world-in-room", room, what),
            None => what,
        }
    }

    /// Whether a place can be reached before what it is meant to come after.
    pub fn sequence(self, Sequence { after, place, .. }: &Sequence) -> Message {
        let (name, at) = (place.name.trim(), self.axes.position(place.area.centre()));
        let said = msg!("world-sequence", name, at, after, verdict = place.verdict.name());
        let why = place::reason(place, None, self.reading, self.axes);
        let said = why.into_iter().fold(said, |what, why| msg!("because", what, why));
        self.in_room(place.area.centre(), said)
    }

    /// Each place, room and sequence that leaves the level undecided.
    pub fn undecided(self) -> impl Iterator<Item = Message> {
        let undecided = places(self.check).filter(|(_, it)| it.verdict == Verdict::Undecided);
        let sequences = self.check.sequences.iter();
        let sequences = sequences.filter(|it| it.place.verdict == Verdict::Undecided);
        (undecided.map(move |(kind, place)| self.place(kind, place)))
            .chain(sequences.map(move |it| self.sequence(it)))
    }

    /// A finding as a sentence without a full stop.
    pub fn finding(self, finding: &Finding) -> Message {
        match *finding {
            Finding::DeadlyStart(at) => msg!("check-deadly-start", at = self.axes.position(at)),
            Finding::UnreachableGoal(goal) => self.place(PlaceKind::Goal, goal),
            Finding::UnreachablePickup(pickup) => self.place(PlaceKind::Pickup, pickup),
            Finding::ReachableForbidden(place) => self.place(PlaceKind::Forbidden, place),
            Finding::SoftLock(lock) => {
                let at = self.axes.position(lock.position);
                self.in_room(lock.position, msg!("check-soft-lock", at))
            }
            Finding::UnreachableRoom(room) => self.place(PlaceKind::Room, room),
            Finding::SequenceBreak(sequence) => self.sequence(sequence),
            Finding::TightJump(tight) => self.jump(tight),
            _ => unreachable!("the checker is released with this crate, and has no other findings"),
        }
    }

    /// One sentence for several unreachable pickups that lie behind the same obstacle.
    pub fn pickups_behind(self, pickups: &[&PlaceCheck]) -> Message {
        let at = |pickup: &&PlaceCheck| self.axes.position(pickup.area.centre());
        let listed = pickups.iter().take(LISTED).map(at).collect::<Vec<_>>().join("  ");
        let at = match pickups.len().saturating_sub(LISTED) {
            0 => Message::verbatim(listed),
            count => msg!("and-more", what = listed, count),
        };
        let obstacle = if !pickups[0].locked_by.is_empty() {
            Some(msg!("world-all-locked", names = pickups[0].locked_by.clone()))
        } else if pickups[0].is_sealed {
            Some(msg!("check-all-sealed"))
        } else {
            pickups[0].gap.map(|gap| place::shortfall(gap, self.axes))
        };
        // A height is looked for only for the first few places, and is claimed for those alone.
        let advice = pickups.iter().find_map(|pickup| self.advice(pickup)).map(|advice| {
            let reached = pickups.iter().filter(|it| it.jump_height == Some(advice.value)).count();
            if reached == pickups.len() {
                msg!("check-advice-all", change = advice.message())
            } else {
                msg!("check-advice-some", change = advice.message(), count = reached)
            }
        });
        let said = msg!("check-pickups-unreachable", count = pickups.len());
        let said = clauses([obstacle, advice])
            .into_iter()
            .fold(said, |what, why| msg!("because", what, why));
        msg!("check-pickups-at", said, at)
    }

    /// A difference from the baseline, as a sentence about how things are now.
    pub fn change(self, change: &Change) -> Message {
        let (is_fixed, start) = (change.effect == Effect::Fixed, self.check.start);
        match change.subject {
            Subject::Start if is_fixed => {
                msg!("check-start-mended", at = self.axes.position(start))
            }
            Subject::Start => self.finding(&Finding::DeadlyStart(start)),
            Subject::Goal(goal) => self.place(PlaceKind::Goal, goal),
            Subject::Pickup(pickup) => self.place(PlaceKind::Pickup, pickup),
            Subject::Forbidden(place) => self.place(PlaceKind::Forbidden, place),
            Subject::SoftLock(lock) if is_fixed => {
                msg!("check-soft-lock-mended", at = self.axes.position(lock.position))
            }
            Subject::SoftLock(lock) => self.finding(&Finding::SoftLock(lock)),
            Subject::Jump(tight) if is_fixed => {
                msg!("check-jump-mended", at = self.axes.position(tight.from))
            }
            Subject::Jump(tight) => self.jump(tight),
            Subject::Room(room) => self.place(PlaceKind::Room, room),
            Subject::Sequence(sequence) => self.sequence(sequence),
            _ => unreachable!("the checker is released with this crate, and has no other subjects"),
        }
    }

    /// A jump with its window.
    pub fn jump(self, jump: &JumpWindow) -> Message {
        let (from, to) = (self.axes.position(jump.from), self.axes.position(jump.to));
        msg!("check-jump", kind = jump.kind.name(), from, to, window = window(jump))
    }

    /// A place with no known way out or, in a level with no goal, no known way back.
    pub fn possible_soft_lock(self, lock: &SoftLock) -> Message {
        let at = self.axes.position(lock.position);
        let said = match self.check.goals.is_empty() {
            true => msg!("check-no-way-back", at),
            false => msg!("check-possible-soft-lock", at),
        };
        self.in_room(lock.position, said)
    }

    /// That routes climb an invisible side of the level, if any does.
    pub fn side_jumps(self) -> Option<Message> {
        let mut climbs =
            places(self.check).filter_map(|(kind, it)| Some((kind, it, it.side_jump?)));
        let (kind, first, at) = climbs.next()?;
        let place = match (place::title(kind, first, self.axes), climbs.count()) {
            (title, 0) => title,
            (title, count) => msg!("and-more", what = title, count),
        };
        Some(msg!("check-side-jump", place, at = self.axes.position(at)))
    }
}

/// A jump's window: `6 ticks, all in coyote time`.
pub fn window(jump: &JumpWindow) -> Message {
    let ticks = msg!("ticks", count = jump.window);
    match jump.kind {
        _ if jump.is_open => msg!("check-window-open", ticks),
        JumpKind::Coyote => msg!("check-window-coyote", ticks),
        _ => ticks,
    }
}
