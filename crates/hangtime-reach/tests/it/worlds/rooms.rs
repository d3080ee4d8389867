//! Rooms that touch, and rooms that exits join.

use hangtime::{Exit, Influence, Level, Place, Unknown, Unlocks, Vec2};
use hangtime_reach::Verdict::{Reachable, Undecided, Unreachable};
use hangtime_reach::{Doubt, Finding, Options, Reason, Scope, Status, Workers, check_world};

use super::checked;
use super::generate::{cell, four_unlocks, keyed, metroidvania, name, unlocks};
use crate::support::plain;

fn none() -> Unlocks {
    unlocks(plain(), &[])
}

/// Rooms with their top left corners at these cells.
fn joined(rooms: &[(&str, [f64; 2])]) -> Level {
    let place = |&(text, corner): &(&str, [f64; 2])| (keyed(text), Vec2::from(corner) * 16.0);
    Level::join("world", &rooms.iter().map(place).collect::<Vec<_>>()).unwrap()
}

/// An exit in one cell that leads to the floor of another.
fn exit([column, row]: [usize; 2], to: Option<[usize; 2]>) -> Exit {
    let feet =
        to.map(|[column, row]| cell(column, row)).map(|it| Vec2::new(it.centre().x, it.bottom));
    Exit::new(Place::new("door", cell(column, row)), feet)
}

/// Two corridors that do not touch.
fn apart(first: &str, second: &str) -> Level {
    let corridor = |middle| format!("######## {middle} ########");
    joined(&[(&corridor(first), [0.0, 0.0]), (&corridor(second), [20.0, 0.0])])
}

#[test]
fn a_jump_carries_on_across_the_edge_of_a_room() {
    let air = "...... ".repeat(4);
    let (left, right) = (format!("{air} S..... ###..."), format!("{air} .....G ..####"));
    let check = checked(&joined(&[(&left, [0.0, 0.0]), (&right, [6.0, 0.0])]), &none());
    assert_eq!((check.status(), check.rooms[1].verdict), (Status::Works, Reachable));
}

#[test]
fn a_room_that_only_the_head_gets_into_is_unreachable() {
    let (lower, upper) = ("...... S..... ######", "...... ...... ###.## ###.##");
    let check = checked(&joined(&[(lower, [0.0, 4.0]), (upper, [0.0, 0.0])]), &none());
    assert_eq!(check.rooms[1].verdict, Reachable);
    let lower = "...... ...... S..... ######";
    let check = checked(&joined(&[(lower, [0.0, 4.0]), (upper, [0.0, 0.0])]), &none());
    assert!(matches!(check.findings().next(), Some(Finding::UnreachableRoom(_))));
}

#[test]
fn a_route_goes_through_a_door_and_comes_back_through_it() {
    let mut level = apart("G1.S....", "....a...");
    level.exits = vec![exit([7, 1], Some([20, 1])), exit([20, 1], Some([7, 1]))];
    let check = checked(&level, &none());
    assert_eq!(check.status(), Status::Works);
    assert_eq!(check.goal().unwrap().needs, ["a"]);
}

#[test]
fn an_exit_with_no_way_back_is_a_soft_lock() {
    let mut level = apart("G..S....", "....o...");
    level.exits = vec![exit([7, 1], Some([21, 1]))];
    let check = checked(&level, &none());
    assert_eq!(
        check.soft_locks.iter().map(|it| level.room_at(it.position)).collect::<Vec<_>>(),
        [Some(1)]
    );
}

#[test]
fn an_exit_that_fills_a_corridor_cannot_be_passed() {
    let mut level = apart("S......o", ".......G");
    level.exits = vec![exit([4, 1], Some([21, 1]))];
    assert_eq!(checked(&level, &none()).pickups[0].verdict, Unreachable);
    // Unless it is a door that the reader had to guess about.
    level.unknowns.push(Unknown::new("door", Influence::Portal, vec![cell(4, 1), cell(21, 1)]));
    assert_eq!(checked(&level, &none()).pickups[0].verdict, Undecided);
}

#[test]
fn an_exit_leads_on_only_with_what_it_needs() {
    for (first, verdict) in [("a..S....", Reachable), ("...S....", Unreachable)] {
        let mut level = apart(first, "...a...G");
        level.exits = vec![exit([7, 1], Some([21, 1]))];
        level.exits[0].place.needs = name('a').into();
        assert_eq!(checked(&level, &none()).goal().unwrap().verdict, verdict);
    }
}

#[test]
fn an_exit_that_leads_nowhere_known_is_doubt_only_if_it_is_in_reach() {
    for (first, verdict) in [("S.......", Undecided), ("S..#....", Unreachable)] {
        let mut level = apart(first, ".......G");
        level.exits = vec![exit([7, 1], None)];
        let check = checked(&level, &none());
        let goal = check.goal().unwrap();
        let is_blamed = matches!(goal.reason, Some(Reason::WeakProof(Doubt::Exit { .. })));
        assert_eq!((goal.verdict, is_blamed), (verdict, verdict == Undecided));
    }
}

/// Does the last job first.
struct Backward;

impl Workers for Backward {
    fn map<J: Sync, T: Send>(&self, jobs: &[J], work: impl Fn(&J) -> T + Sync) -> Vec<T> {
        let mut results: Vec<T> = jobs.iter().rev().map(work).collect();
        results.reverse();
        results
    }
}

#[test]
fn a_generated_world_is_decided_whatever_the_order_of_the_jobs() {
    let (level, unlocks) = (metroidvania(5, 2, 0), four_unlocks());
    let check = checked(&level, &unlocks);
    assert!(check.rooms.iter().chain(&check.pickups).all(|it| it.verdict == Reachable));
    assert!(check.sequences.iter().all(|it| it.place.verdict != Undecided));
    assert_eq!(check.order.concat().len(), 12);
    let options = Options::new().scope(Scope::Verdicts);
    let other = check_world(&level, &unlocks, &options, &Backward, |_| {}).unwrap();
    assert_eq!(
        other.pickups.iter().map(|it| &it.needs).collect::<Vec<_>>(),
        check.pickups.iter().map(|it| &it.needs).collect::<Vec<_>>()
    );
}
