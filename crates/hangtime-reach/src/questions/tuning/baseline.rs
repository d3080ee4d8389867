//! What a change of tuning did to a level.

use crate::model::geometry::touches;
use crate::model::{Check, Finding, JumpWindow, PlaceCheck, Sequence, SoftLock, Verdict};

/// One difference between two checks of a level.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Change<'a> {
    /// Whether it is for the worse.
    pub effect: Effect,
    /// What it is about: as it is now, or as it was if it is gone.
    pub subject: Subject<'a>,
}

/// Which way a change goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effect {
    /// It is a finding now, and was not.
    Broke,
    /// It is undecided now, and was not.
    Unsettled,
    /// It is in order now, and was a finding or undecided.
    Fixed,
}

/// What has changed.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Subject<'a> {
    /// Whether the start is deadly.
    Start,
    /// The goal's verdict.
    Goal(&'a PlaceCheck),
    /// A pickup's verdict.
    Pickup(&'a PlaceCheck),
    /// A forbidden place's verdict.
    Forbidden(&'a PlaceCheck),
    /// Whether a place is a soft-lock.
    SoftLock(&'a SoftLock),
    /// Whether a jump is under the least window.
    Jump(&'a JumpWindow),
    /// A room's verdict.
    Room(&'a PlaceCheck),
    /// Whether a place can be reached too early.
    Sequence(&'a Sequence),
}

/// What differs between two checks of the same level, with the same options.
pub fn compare<'a>(old: &'a Check, new: &'a Check) -> Vec<Change<'a>> {
    let mut changes = Vec::new();
    let mut add = |effect, subject| changes.push(Change { effect, subject });
    if old.is_start_deadly != new.is_start_deadly {
        add(if new.is_start_deadly { Effect::Broke } else { Effect::Fixed }, Subject::Start);
    }

    let mut compare_place = |old: &PlaceCheck, new: &PlaceCheck, wanted, subject| match new.verdict
    {
        verdict if verdict == old.verdict => {}
        Verdict::Undecided => add(Effect::Unsettled, subject),
        verdict => add(if verdict == wanted { Effect::Fixed } else { Effect::Broke }, subject),
    };
    if let Some((old, new)) = old.goal().zip(new.goal()) {
        compare_place(old, new, Verdict::Reachable, Subject::Goal(new));
    }
    for (old, new) in old.forbidden.iter().zip(&new.forbidden) {
        compare_place(old, new, Verdict::Unreachable, Subject::Forbidden(new));
    }
    for (old, new) in old.sequences.iter().zip(&new.sequences) {
        compare_place(&old.place, &new.place, Verdict::Unreachable, Subject::Sequence(new));
    }
    for (old, new) in old.rooms.iter().zip(&new.rooms) {
        compare_place(old, new, Verdict::Reachable, Subject::Room(new));
    }
    for (old, new) in old.pickups.iter().zip(&new.pickups) {
        compare_place(old, new, Verdict::Reachable, Subject::Pickup(new));
    }

    for (effect, here, there) in [(Effect::Broke, new, old), (Effect::Fixed, old, new)] {
        // A level that has lost its route lists no soft-locks or jumps, which does not fix them.
        if effect == Effect::Fixed && new.path.is_empty() {
            continue;
        }
        let others: Vec<Subject> = traps_and_jumps(there).collect();
        traps_and_jumps(here)
            .filter(|subject| !others.iter().any(|other| is_alike(subject, other)))
            .for_each(|subject| add(effect, subject));
    }
    changes
}

/// The findings that have no place in the level to be matched by.
fn traps_and_jumps(check: &Check) -> impl Iterator<Item = Subject<'_>> {
    check.findings().filter_map(|finding| match finding {
        Finding::SoftLock(lock) => Some(Subject::SoftLock(lock)),
        Finding::TightJump(jump) => Some(Subject::Jump(jump)),
        _ => None,
    })
}

/// Whether two soft-locks, or two tight jumps, are in the same place.
fn is_alike(a: &Subject, b: &Subject) -> bool {
    match (a, b) {
        (Subject::SoftLock(a), Subject::SoftLock(b)) => touches(a.area, b.area),
        (Subject::Jump(a), Subject::Jump(b)) => {
            let length = (a.to - a.from).length().max((b.to - b.from).length());
            (a.from - b.from).length().max((a.to - b.to).length()) <= length / 2.0
        }
        _ => false,
    }
}
