//! Which exits and doors finish a level.

use super::*;

/// The column of each goal of a corridor with these things in it.
fn goal_columns(things: &[(&str, u32)], settings: &str) -> Vec<f64> {
    let things: String = things.iter().map(|&(name, column)| thing(name, column, 1)).collect();
    let level = read_with(corridor(&objects("Things", &things)), settings).level;
    level.goals.iter().map(|goal| goal.area.left / 16.0).collect()
}

#[test]
fn a_lone_door_is_the_goal_with_a_warning() {
    for name in ["Door", "portal", "Puerta", "Tür", "ドア", "传送门", "Princess"] {
        assert_eq!(goal_columns(&[(name, 10)], ""), [10.0], "{name}");
    }
    assert_warns(&read(corridor(&objects("Things", &thing("Door", 10, 1)))), "was taken for it");
    let drawn = read(corridor(&tiles("Door", "000000000090 000000000090 000000000000")));
    assert_eq!(drawn.level.goals.len(), 2);
}

#[test]
fn a_door_is_no_goal_where_it_could_be_something_else() {
    let none = [0.0; 0];
    assert_eq!(goal_columns(&[("Door", 6), ("Exit", 10)], ""), [10.0]);
    assert_eq!(goal_columns(&[("Door", 6), ("Door", 11)], ""), none);
    assert_eq!(goal_columns(&[("Portal", 2), ("Portal", 10)], ""), none);
    assert_eq!(goal_columns(&[("Locked Door", 10)], ""), none);
    assert_eq!(goal_columns(&[("Door", 10)], "roles.empty = 'Door'"), none);
    assert_eq!(goal_columns(&[("Door", 10)], "properties.Door.needs = 'key'"), none);
}

#[test]
fn a_checkpoint_is_the_goal_only_alone_at_the_far_end() {
    assert_eq!(goal_columns(&[("Checkpoint", 11)], ""), [11.0]);
    assert_eq!(goal_columns(&[("Checkpoint", 6)], ""), [0.0; 0]);
    assert_eq!(goal_columns(&[("Checkpoint", 6), ("Checkpoint", 11)], ""), [0.0; 0]);
}

#[test]
fn the_door_that_one_comes_in_by_is_no_goal() {
    assert_eq!(goal_columns(&[("exit-1", 0), ("final-exit", 11)], ""), [11.0]);
    assert_eq!(goal_columns(&[("Door", 0), ("Door", 11)], ""), [11.0]);
    assert_eq!(goal_columns(&[("Door", 0), ("Door", 11)], "roles.goal = 'Door'"), [11.0]);
    assert_eq!(goal_columns(&[("Exit", 0), ("Exit", 11)], "start = [170, 32]"), [0.0]);
    assert_eq!(goal_columns(&[("Exit", 1)], ""), [0.0; 0]);
    assert_eq!(goal_columns(&[("Exit", 3)], ""), [3.0]);
}

#[test]
fn the_right_edge_is_the_last_column_that_is_not_all_wall() {
    let left = |grid| read_with(grid, "goal = 'right'").level.goals[0].area.left / 16.0;
    assert_eq!(left("S...\n...#\n####\n"), 3.0);
    assert_eq!(left("S..##\n...##\n#####\n"), 2.0);
}

#[test]
fn a_door_with_a_switch_and_a_pickup_beyond_it_is_a_gate() {
    assert_eq!(goal_columns(&[("Lever", 3), ("Door", 7), ("Coin", 10)], ""), [0.0; 0]);
    assert_eq!(goal_columns(&[("Lever", 3), ("Coin", 5), ("Door", 7)], ""), [7.0]);
    assert_eq!(goal_columns(&[("Sign", 3), ("Door", 7), ("Coin", 10)], ""), [7.0]);
}
