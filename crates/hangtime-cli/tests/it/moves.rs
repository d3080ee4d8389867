//! Moves that shipped games have, from a key in a profile to what the command says.

use crate::support::{Run, Sandbox};

/// Runs a command on a level of `fixtures/moves`, under a profile from there with one more line.
fn run_with(command: &str, level: &str, profile: &str, [table, line]: [&str; 2]) -> Run {
    let read = |name| {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/moves");
        std::fs::read_to_string(format!("{folder}/{name}")).unwrap()
    };
    let (profile, heading) = (read(profile), format!("[{table}]"));
    let profile =
        if profile.contains(&heading) { profile } else { format!("{profile}\n{heading}") };
    let here = Sandbox::new();
    here.write(level, read(level));
    here.write("hangtime.toml", profile.replace(&heading, &format!("{heading}\n{line}")));
    here.run(&format!("{command} {level}"))
}

/// One column of the trace of these inputs.
fn trace(level: &str, profile: &str, added: [&str; 2], inputs: &str, column: &str) -> Vec<String> {
    let run = run_with(&format!("run --csv - --inputs '{inputs}'"), level, profile, added);
    let mut rows = run.stdout.lines().map(|row| row.split(','));
    let index = rows.next().unwrap().position(|name| name == column).unwrap();
    rows.map(|mut row| row.nth(index).unwrap().to_owned()).collect()
}

fn count(events: &[String], name: &str) -> usize {
    events.iter().flat_map(|tick| tick.split(' ')).filter(|&event| event == name).count()
}

fn least(numbers: &[String]) -> f64 {
    numbers.iter().map(|number| number.parse::<f64>().unwrap()).fold(f64::INFINITY, f64::min)
}

#[test]
fn a_belt_that_beats_the_run_gives_one_ledge_and_then_a_fall() {
    let events = trace("conveyor-edge.tmx", "plain.toml", ["run", ""], "600 right", "events");
    assert_eq!((count(&events, "ledge"), count(&events, "land")), (1, 0));
}

#[test]
fn a_ledge_snap_mounts_two_tiles_with_a_jump_just_under_that() {
    run_with("check", "two-tile-ledge.txt", "phaser.toml", ["jump", ""]).exits(1);
    run_with("check", "two-tile-ledge.txt", "phaser.toml", ["jump", "ledge_snap = 2"]).exits(0);
}

#[test]
fn a_ladder_leads_through_a_floor_of_one_tile() {
    let check = |keys| run_with("check", "ladder-hatch.txt", "plain.toml", ["climb", keys]);
    check("speed = 60").exits(1);
    check("speed = 60\nthrough_floor = \"1 tile\"").exits(0);
}

#[test]
fn a_jump_keeps_the_speed_of_a_dash() {
    let inputs = "1 right dash; 2 right; 2 right jump";
    let speed = |key| trace("flat.tmx", "dash.toml", ["dash", key], inputs, "vx").pop().unwrap();
    assert_eq!([speed(""), speed("jump_carry = 1")], ["120", "480"]);
}

#[test]
fn a_wall_jump_has_its_own_coyote_time() {
    let inputs = "20 right; 1 left; 10 left jump";
    let jumps =
        |key| count(&trace("wall.tmx", "wall.toml", ["wall", key], inputs, "events"), "wall_jump");
    assert_eq!([jumps(""), jumps("coyote_time = \"6 ticks\"")], [0, 1]);
}

#[test]
fn a_running_jump_and_a_spring_with_jump_held_go_higher() {
    let top =
        |level, key, inputs| least(&trace(level, "plain.toml", ["jump", key], inputs, "y")).round();
    assert_eq!(top("flat.tmx", "running_height = 64", "40 jump"), 160.0 - 48.0);
    assert_eq!(top("flat.tmx", "running_height = 64", "5 right; 40 right jump"), 160.0 - 64.0);
    assert_eq!(top("spring.tmx", "spring_boost = 1.5", "20 jump; 70"), 130.0 - 80.0);
    assert_eq!(top("spring.tmx", "spring_boost = 1.5", "90 jump"), 130.0 - 120.0);
}
