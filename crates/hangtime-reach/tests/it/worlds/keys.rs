//! Keys and unlocks within one level.

use hangtime::{Groups, Influence, Level, Unknown, Unlocks};
use hangtime_reach::Verdict::{Reachable, Undecided, Unreachable};
use hangtime_reach::{
    Check, Doubt, Effect, Finding, Options, Reason, Router, Status, Subject, Verdict, check,
    compare,
};

use super::generate::{Unlock, cell, keyed, name, unlocks};
use super::{checked, played};
use crate::support::{plain, tuned};

const WINGS: Unlock = ('w', |it| it.jump.air_jumps = 1);
const BOOTS: Unlock = ('x', |it| it.jump.height = Some(70.0));

fn none() -> Unlocks {
    unlocks(plain(), &[])
}

fn goal(check: &Check) -> Verdict {
    check.goal().unwrap().verdict
}

fn corridor(middle: &str) -> Level {
    let wall = "#".repeat(middle.len());
    keyed(&format!("{wall} {middle} {wall}"))
}

#[test]
fn a_key_opens_its_door() {
    let check = checked(&corridor("a..S..1.o.G"), &none());
    assert_eq!((goal(&check), check.status()), (Reachable, Status::Works));
    assert_eq!(check.order, [vec![], vec!["a"]]);
    let [coin, key] = &check.pickups[..] else { panic!() };
    assert_eq!((&coin.needs[..], coin.opens_at), (&["a".to_owned()][..], Some(1)));
    assert_eq!((key.needs.len(), key.opens_at), (0, Some(0)));
}

#[test]
fn a_key_behind_its_own_door_is_unreachable() {
    let check = checked(&corridor("S..1.a.G"), &none());
    assert_eq!((goal(&check), check.pickups[0].verdict), (Unreachable, Unreachable));
    assert!(check.pickups[0].is_sealed);
    assert_eq!(check.pickups[0].locked_by, ["a"]);
}

#[test]
fn a_door_is_blamed_only_for_what_it_shuts_off() {
    let check = checked(&corridor("b.2.S..1.a.#.G"), &none());
    let locks: Vec<_> = check.pickups.iter().map(|key| key.locked_by.concat()).collect();
    assert_eq!(locks, ["b", "a"]);
    assert!(check.goals[0].is_sealed && check.goals[0].locked_by.is_empty());
}

#[test]
fn two_keys_behind_each_others_doors_are_unreachable() {
    let check = checked(&corridor("b.1..S..2.a.G"), &none());
    assert!(check.pickups.iter().all(|key| key.verdict == Unreachable));
}

#[test]
fn a_place_needs_what_its_key_needs() {
    let check = checked(&corridor("b.1.a.S..2..G"), &none());
    assert_eq!(check.goal().unwrap().needs, ["a", "b"]);
    assert_eq!(check.order, [vec![], vec!["a"], vec!["b"]]);
}

#[test]
fn a_goal_counts_only_with_what_it_needs() {
    let mut level = corridor("S..G..a");
    level.goals[0].needs = name('a').into();
    assert_eq!(checked(&level, &none()).goal().unwrap().needs, ["a"]);
    level.pickups[0].area = cell(6, 4);
    let check = checked(&level, &none());
    assert_eq!((goal(&check), check.goals[0].locked_by.concat()), (Unreachable, "a".into()));
}

#[test]
fn a_name_that_no_pickup_gives_is_doubt() {
    let mut level = corridor("S..G.#o");
    level.goals[0].needs = name('a').into();
    let check = checked(&level, &none());
    assert_eq!(check.goals[0].reason, Some(Reason::WeakProof(Doubt::NotGiven("a".into()))));
    assert_eq!(check.pickups[0].verdict, Unreachable);
}

#[test]
fn a_plain_check_and_a_router_fetch_keys_too() {
    let (level, profile) = (corridor("a..S..1..G"), tuned(|_| {}));
    assert_eq!(goal(&check(&level, &profile, &Options::new()).unwrap()), Reachable);
    let route = Router::new(&level, &profile, &Options::new())
        .route(&level.spawn(&profile).unwrap(), cell(8, 1));
    assert!(played(&level, &none(), &route.inputs.unwrap()).character().overlaps(cell(8, 1)));
}

/// A ledge of this many tiles with the goal on it, and `floor` at its foot.
fn cliff(floor: &str, tiles: usize) -> Level {
    let air = ".".repeat(floor.len());
    let face = format!("{air}## ").repeat(tiles - 1);
    keyed(&format!("{air}.G {face} {floor}## {}##", "#".repeat(floor.len())))
}

#[test]
fn an_unlock_changes_the_profile_in_mid_run() {
    for (unlock, floor, tiles) in [(WINGS, "w...S...", 5), (BOOTS, "x...S...", 4)] {
        let unlocks = unlocks(plain(), &[unlock]);
        let check = checked(&cliff(floor, tiles), &unlocks);
        assert_eq!(goal(&check), Reachable);
        assert_eq!(check.goal().unwrap().needs, [unlock.0.to_string()]);
        assert!(!check.jumps.is_empty());
        assert_eq!(goal(&checked(&cliff(floor, tiles + 3), &unlocks)), Unreachable);
    }
}

#[test]
fn a_level_with_a_key_is_told_the_height_that_would_do() {
    let mut level = cliff("a...S...", 4);
    level.goals[0].needs = name('a').into();
    assert_eq!(checked(&level, &none()).goal().unwrap().jump_height, Some(64.0));
}

#[test]
fn a_higher_jump_on_the_floor_gives_no_more_than_its_height() {
    let check = checked(&cliff("S..x..", 5), &unlocks(plain(), &[BOOTS]));
    assert_eq!(goal(&check), Unreachable);
}

#[test]
fn an_unlock_that_cannot_be_avoided_may_take_a_way_away() {
    let lead: Unlock = ('w', |it| it.jump.height = Some(24.0));
    let level = |floor| keyed(&format!("####....G ####...## {floor}...## #########"));
    assert_eq!(goal(&checked(&level("S..."), &unlocks(plain(), &[lead]))), Reachable);
    assert_eq!(goal(&checked(&level("S.w."), &unlocks(plain(), &[lead]))), Unreachable);
}

#[test]
fn a_key_that_opens_the_floor_is_a_soft_lock() {
    let level = keyed(
        "a..S............G ####111111111111# ####............# ####............#
        ####............# ####............# #################",
    );
    let check = checked(&level, &none());
    assert_eq!((goal(&check), check.soft_locks.len()), (Reachable, 1));
    assert_eq!(played(&level, &none(), &check.soft_locks[0].inputs).held(), name('a').into());
}

#[test]
fn a_drop_before_the_unlock_that_gets_out_of_it_is_a_soft_lock() {
    let level = |top, bottom| {
        keyed(&format!(
            "{top}..S.....G #####..### #####..### #####..### #####{bottom}.### ##########"
        ))
    };
    let wings = unlocks(plain(), &[WINGS]);
    let check = checked(&level("w", "."), &wings);
    assert_eq!(check.soft_locks.len(), 1);
    assert_eq!(played(&level("w", "."), &wings, &check.soft_locks[0].inputs).held(), Groups::NONE);
    let check = checked(&level(".", "w"), &wings);
    assert_eq!((check.soft_locks.len(), check.possible_soft_locks.len()), (0, 0));
}

#[test]
fn an_unlock_below_a_drop_is_no_use_above_it() {
    let shaft = "######.## ".repeat(9);
    let level = keyed(&format!(
        "######### o.......# ##......# ##......# ##......# ##.S....# {shaft} #G..w...# #########"
    ));
    assert_eq!(checked(&level, &unlocks(plain(), &[WINGS])).pickups[0].verdict, Unreachable);
}

#[test]
fn a_key_over_a_pit_is_caught_by_a_jump_that_lands() {
    let level = keyed(
        "###########.. ..........1.. ..........1.. ..........1.. S....a....1.G ###....######",
    );
    assert_eq!(goal(&checked(&level, &none())), Reachable);
}

#[test]
fn a_place_that_is_reached_too_early_is_a_sequence_break() {
    let wings = unlocks(plain(), &[WINGS]);
    let gate = |tiles| {
        let mut level = cliff("w...S...", tiles);
        level.goals[0].after = name('w').into();
        checked(&level, &wings)
    };
    let (holds, is_skipped) = (gate(4), gate(3));
    assert_eq!((holds.sequences[0].place.verdict, holds.status()), (Unreachable, Status::Works));
    assert!(matches!(is_skipped.findings().next(), Some(Finding::SequenceBreak(_))));
    let changes = compare(&holds, &is_skipped);
    assert!(
        matches!(changes[..], [it] if it.effect == Effect::Broke && matches!(it.subject, Subject::Sequence(_)))
    );
}

#[test]
fn a_pickup_that_cannot_be_passed_keeps_the_sequence_and_is_not_needed() {
    let mut level = corridor("S..a..G");
    level.goals[0].after = name('a').into();
    let check = checked(&level, &none());
    assert_eq!(check.sequences[0].place.verdict, Unreachable);
    assert!(check.goal().unwrap().needs.is_empty());
}

#[test]
fn a_guess_is_kept_out_of_a_proof_with_keys() {
    let mut level = corridor("a.S.1.#.G");
    level.unknowns.push(Unknown::new("crate", Influence::Switched, vec![cell(6, 1)]));
    let check = checked(&level, &none());
    let goal = check.goal().unwrap();
    assert_eq!(goal.verdict, Undecided);
    assert!(
        matches!(&goal.reason, Some(Reason::WeakProof(Doubt::Unknown { name, .. })) if name == "crate")
    );
}
