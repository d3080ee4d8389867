//! What large and hard levels cost. States are the same on every machine, so they stand in for time.

use hangtime::{Level, Preset};
use hangtime_reach::{Options, Scope, Verdict};

use crate::generate::{cave_maze, ferries, preset, shaft_maze, side_scroller, tunings, wall_room};
use crate::support::checked_with;

/// Requires a route to the goal, in the pinned thousands of states to within a quarter.
#[track_caller]
fn assert_costs(level: &Level, presets: &[Preset], pinned: &[u64]) {
    let cost = |&tuning| {
        let check = checked_with(level, &preset(tuning), Options::new().scope(Scope::Goal));
        assert_eq!(check.goals[0].verdict, Verdict::Reachable, "{tuning:?}");
        check.states / 1000
    };
    let costs: Vec<u64> = presets.iter().map(cost).collect();
    let is_near = |(cost, pinned): (&u64, &u64)| cost.abs_diff(*pinned) <= pinned / 4;
    assert!(costs.iter().zip(pinned).all(is_near), "{costs:?} thousand, and not {pinned:?}");
}

#[test]
fn a_maze_of_one_way_shafts_costs_its_pinned_states_under_every_preset() {
    assert_costs(&shaft_maze(0, 200, 60), Preset::ALL, &[10, 11, 25, 14]);
    assert_costs(&shaft_maze(0, 500, 100), Preset::ALL, &[37, 37, 80, 45]);
}

#[test]
fn a_maze_of_caves_costs_its_pinned_states_under_every_preset() {
    assert_costs(&cave_maze(0, 200, 60), Preset::ALL, &[18, 40, 51, 24]);
    assert_costs(&cave_maze(0, 500, 100), Preset::ALL, &[67, 86, 164, 106]);
}

#[test]
fn a_room_of_wall_jumps_and_dashes_costs_its_pinned_states() {
    assert_costs(&wall_room(0), &[Preset::Precise], &[70]);
}

#[test]
fn a_level_of_moving_platforms_costs_its_pinned_states() {
    assert_costs(&ferries(0), &[Preset::Balanced], &[180]);
}

#[test]
fn every_pickup_and_spot_of_a_maze_is_decided() {
    let options = Options::new().scope(Scope::Verdicts);
    let (shafts, caves) = (shaft_maze(0, 200, 60), cave_maze(0, 200, 60));
    for (level, tuning) in
        [(&shafts, Preset::Balanced), (&shafts, Preset::Heavy), (&caves, Preset::Balanced)]
    {
        let check = checked_with(level, &preset(tuning), options);
        assert!(check.pickups.iter().all(|coin| coin.verdict != Verdict::Undecided));
        assert_eq!(
            (check.count_spots(Verdict::Undecided), check.possible_soft_locks.len()),
            (0, 0)
        );
    }
}

#[test]
fn a_body_too_heavy_to_turn_on_a_short_ledge_still_gets_to_its_near_end() {
    let (_, heavy) = tunings().into_iter().find(|(name, _)| *name == "heavy").unwrap();
    let options = Options::new().scope(Scope::Verdicts);
    let check = checked_with(&side_scroller(7..8, 200), &heavy, options);
    assert_eq!(check.count_spots(Verdict::Undecided), 0);
}
