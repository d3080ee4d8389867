//! Keys, doors, unlocks, exits and rooms.

mod exhaustive;
mod generate;
mod keys;
mod rooms;

use hangtime::{Attempt, Groups, Inputs, Level, Outcome, Rect, Unlocks};
use hangtime_reach::{Check, OneThread, Options, Verdict, check_world};

/// The attempt after some inputs from the start.
fn played<'a>(level: &'a Level, unlocks: &'a Unlocks, inputs: &Inputs) -> Attempt<'a> {
    let start = level.spawn(unlocks.profile(Groups::NONE)).unwrap();
    let mut attempt = Attempt::with_unlocks(level, unlocks, start, Groups::NONE);
    attempt.play(inputs);
    attempt
}

/// Checks a world, and plays every route that the check reports.
#[track_caller]
fn checked(level: &Level, unlocks: &Unlocks) -> Check {
    let check = check_world(level, unlocks, &Options::new(), &OneThread, |_| {}).unwrap();
    let play = |inputs| played(level, unlocks, inputs);
    let sequences = check.sequences.iter().map(|it| &it.place);
    let places = check.goals.iter().chain(&check.pickups).chain(&check.forbidden);
    for place in places.chain(&check.rooms).chain(sequences) {
        assert_eq!(place.inputs.is_some(), place.verdict == Verdict::Reachable);
        for end in place.inputs.iter().map(play) {
            // An exit takes away a body that touches it and the place at once.
            let is_beside = |exit: usize| {
                let (Rect { left, top, right, bottom }, body) =
                    (place.area, end.character().rect());
                let (x, y) = (body.width(), body.height());
                let near =
                    Rect { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
                level.exits[exit].place.area.overlaps(near)
            };
            assert!(
                end.character().overlaps(place.area) || end.exit_taken().is_some_and(is_beside)
            );
        }
    }
    for inputs in check.goals.iter().flat_map(|goal| &goal.inputs) {
        assert_eq!(play(inputs).outcome(), Some(Outcome::Goal));
    }
    for sequence in &check.sequences {
        let name = level.group(&sequence.after).unwrap();
        assert!(sequence.place.inputs.iter().all(|it| !play(it).held().contains(name)));
    }
    for lock in &check.soft_locks {
        let end = play(&lock.inputs);
        assert_eq!((end.outcome(), end.character().position()), (None, lock.position));
    }
    check
}
