//! What was guessed or left out of a level, and the margin: a proof never rests on a guess, and a
//! guess that changes nothing costs no proof.

use hangtime::{Influence, Level, Rect, Unknown};
use hangtime_reach::Verdict::{Reachable, Undecided, Unreachable};
use hangtime_reach::{Doubt, Options, Reason, Router, Verdict};

use crate::support::{checked, checked_with, gap, grid, tuned};

/// The goal is on a ledge of five tiles, and the jump is three high.
const LEDGE: &str = "\
........................
.......................G
....................####
....................####
....................####
....................####
S...................####
########################";

/// The goal is behind a wall that goes up to the roof.
const WALL: &str = "\
############
.....#......
.....#......
S....#.....G
############";

fn cell(column: u32, row: u32) -> Rect {
    Rect::new(f64::from(column) * 16.0, f64::from(row) * 16.0, 16.0, 16.0)
}

fn with(text: &str, unknowns: &[(&str, Influence, &[Rect])]) -> Level {
    let mut level = grid(text);
    let unknown = |&(name, influence, areas): &(&str, _, &[Rect])| {
        Unknown::new(name, influence, areas.to_vec())
    };
    level.unknowns = unknowns.iter().map(unknown).collect();
    level
}

/// The goal's verdict, and the name of the unknown that is blamed for it.
fn goal_of(level: &Level) -> (Verdict, Option<String>) {
    let check = checked(level, &tuned(|_| {}));
    let goal = check.goal().unwrap();
    match &goal.reason {
        Some(Reason::WeakProof(Doubt::Unknown { name, .. })) => (goal.verdict, Some(name.clone())),
        _ => (goal.verdict, None),
    }
}

fn blamed(name: &str) -> (Verdict, Option<String>) {
    (Undecided, Some(name.to_owned()))
}

const PROVED: (Verdict, Option<String>) = (Unreachable, None);

#[test]
fn a_rope_or_an_enemy_puts_a_ledge_in_doubt_only_from_near_it() {
    let rope = |column| [cell(column, 4), cell(column, 5)];
    assert_eq!(goal_of(&with(LEDGE, &[("rope", Influence::Foothold, &rope(18))])), blamed("rope"));
    assert_eq!(goal_of(&with(LEDGE, &[("rope", Influence::Foothold, &rope(3))])), PROVED);
    assert_eq!(
        goal_of(&with(LEDGE, &[("frog", Influence::Roams, &[cell(17, 6)])])),
        blamed("frog")
    );
    assert_eq!(goal_of(&with(LEDGE, &[("frog", Influence::Roams, &[cell(3, 6)])])), PROVED);
}

#[test]
fn the_unknown_that_matters_is_named_and_not_a_nearer_one() {
    let unknowns: [(_, _, &[Rect]); 2] = [
        ("puddle", Influence::Foothold, &[Rect::new(300.0, 110.0, 16.0, 2.0)]),
        ("cannon", Influence::Throws, &[cell(2, 6)]),
    ];
    assert_eq!(goal_of(&with(LEDGE, &unknowns)), blamed("cannon"));
}

#[test]
fn a_spring_of_unknown_height_opens_no_wall() {
    assert_eq!(goal_of(&with(WALL, &[("spring", Influence::Throws, &[cell(2, 3)])])), PROVED);
}

#[test]
fn a_door_leads_only_to_another_and_a_lone_portal_anywhere() {
    let (near, far) = (cell(2, 3), cell(8, 3));
    assert_eq!(goal_of(&with(WALL, &[("door", Influence::Door, &[near, cell(2, 2)])])), PROVED);
    assert_eq!(goal_of(&with(WALL, &[("door", Influence::Door, &[near, far])])), blamed("door"));
    assert_eq!(goal_of(&with(WALL, &[("warp", Influence::Portal, &[near])])), blamed("warp"));
    assert_eq!(goal_of(&with(WALL, &[("warp", Influence::Portal, &[far])])), PROVED);
    assert_eq!(goal_of(&with(WALL, &[("warp", Influence::Portal, &[near, cell(4, 3)])])), PROVED);
}

#[test]
fn a_layer_that_may_be_art_is_all_there_or_all_gone() {
    let wall = [cell(5, 1), cell(5, 2), cell(5, 3)];
    assert_eq!(goal_of(&with(WALL, &[("pipes", Influence::Absent, &wall)])), blamed("pipes"));
    // Without the ledge the goal is still too high. With some of its blocks it has steps.
    let ledge: Vec<Rect> = (20..24).flat_map(|x| (2..7).map(move |y| cell(x, y))).collect();
    assert_eq!(goal_of(&with(LEDGE, &[("rock", Influence::Absent, &ledge)])), PROVED);
    assert_eq!(goal_of(&with(LEDGE, &[("rock", Influence::Switched, &ledge)])), blamed("rock"));
}

#[test]
fn a_route_keeps_off_switched_collision_and_says_when_it_cannot() {
    let bridge = |length: u32| {
        let text =
            format!("{0}\n{0}\n{0}\nS{1}G\n{2}", ".".repeat(20), ".".repeat(18), "#".repeat(20));
        let cells: Vec<Rect> = (4..4 + length).map(|column| cell(column, 4)).collect();
        with(&text, &[("bridge", Influence::Switched, &cells)])
    };
    assert_eq!(goal_of(&bridge(12)), blamed("bridge"));
    let check = checked(&bridge(3), &tuned(|_| {}));
    assert_eq!(check.goal().unwrap().verdict, Reachable);
    assert!(check.path.iter().all(|feet| feet.y < 64.0 || !(58.0..118.0).contains(&feet.x)));
}

#[test]
fn spots_and_single_routes_rest_on_no_guess_either() {
    let level = with(WALL, &[("gate", Influence::Door, &[cell(5, 3)])]);
    let profile = tuned(|_| {});
    let behind = |check: hangtime_reach::Check| {
        check.spots.iter().find(|spot| spot.feet.x > 112.0 && spot.feet.y == 64.0).unwrap().verdict
    };
    assert_eq!(behind(checked(&grid(WALL), &profile)), Unreachable);
    assert_eq!(behind(checked(&level, &profile)), Undecided);
    let start = level.spawn(&profile).unwrap();
    assert_eq!(
        Router::new(&level, &profile, &Options::new()).route_to_goal(&start).verdict,
        Undecided
    );
}

#[test]
fn a_well_with_a_rope_in_it_is_no_proved_soft_lock() {
    let well = "S........G\n###..#####\n###..#####\n###..#####\n###..#####\n###..#####\n##########";
    let locks = |level: &Level| {
        let check = checked(level, &tuned(|_| {}));
        (check.soft_locks.len(), check.possible_soft_locks.len())
    };
    assert_eq!(locks(&grid(well)), (1, 0));
    assert_eq!(locks(&with(well, &[("rope", Influence::Foothold, &[cell(3, 3)])])), (0, 1));
}

#[test]
fn a_miss_by_less_than_the_margin_is_undecided() {
    let goal = |width, rise, margin| {
        let options = Options::new().margin(margin);
        checked_with(&gap(width, rise, None), &tuned(|_| {}), options).goals.remove(0)
    };
    for (width, rise) in [(0.0, 51.0), (104.0 + 3.0, 0.0)] {
        let near = goal(width, rise, 3.1);
        assert_eq!(near.reason, Some(Reason::WeakProof(Doubt::Margin)));
        assert!(near.gap.is_some() && near.jump_height.is_none());
    }
    assert_eq!(goal(0.0, 51.0, 3.0).verdict, Unreachable);
    assert_eq!(goal(104.0 + 6.0, 0.0, 3.0).verdict, Unreachable);
    assert_eq!(goal(0.0, 48.0, 3.0).verdict, Reachable);
}
