//! `run`, and replays.

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_near, shared};

const PROFILE: &str = include_str!("../../../hangtime-formats/tests/fixtures/format-1.toml");
const STEPS: &str = include_str!("../fixtures/steps.txt");

/// Never edit this file or its level: the first release saved it, and every later one must play it.
const FORMAT_1_REPLAY: &str = include_str!("../fixtures/format-1-replay.toml");

fn sandbox(level: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("hangtime.toml", PROFILE).write("level.txt", level);
    sandbox
}

fn with_replay(replay: &str, level: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("saved/win.toml", replay).write("saved/steps.txt", level);
    sandbox
}

fn trace(sandbox: &Sandbox, flags: &str) -> Value {
    sandbox.run(&format!("run level.txt --json {flags}")).exits(0).json()
}

#[test]
fn a_trace_starts_before_any_input_and_has_every_tick() {
    let run = trace(&sandbox("S.......\n########"), "--inputs '5 right; 40 right jump; 5'");
    let ticks = run["ticks"].as_array().unwrap();
    assert_eq!((ticks.len(), &run["outcome"]), (51, &json!("ended")));
    let still = json!({"x": 8.0, "y": 16.0, "vx": 0.0, "vy": 0.0, "grounded": true, "events": []});
    assert_eq!(ticks[0], still);
    assert_eq!((&ticks[6]["events"], &ticks[45]["events"]), (&json!(["jump"]), &json!(["land"])));
    assert_near(&ticks[25]["y"], 16.0 - 48.0, 1e-3);
    assert_near(&ticks[50]["x"], 8.0 + 45.0 * 2.0, 1e-3);
}

#[test]
fn every_outcome_stops_the_run_and_exits_0() {
    for (level, outcome) in [("S.G\n###", "goal"), ("S.^\n###", "died"), ("S..\n#..", "fell")] {
        let run = trace(&sandbox(level), "--inputs '600 right'");
        assert_eq!(run["outcome"], outcome);
        assert!(run["ticks"].as_array().unwrap().len() < 60);
    }
}

#[test]
fn a_flag_beats_the_profile_here_which_beats_the_built_in_one() {
    let top_speed = |sandbox: &Sandbox, flags: &str| {
        trace(sandbox, &format!("--inputs '15 right' {flags}"))["ticks"][15]["vx"].clone()
    };
    let here = sandbox("S.......\n########");
    here.write("fast.toml", PROFILE.replace("speed = 120", "speed = '10 tiles/s'"));
    assert_eq!(top_speed(&here, ""), 120.0);
    assert_eq!(top_speed(&here, "--profile fast.toml --tile-size 20"), 200.0);
    assert_eq!(top_speed(&here, "--preset floaty"), 7.0 * 16.0);
    std::fs::remove_file(here.path("hangtime.toml")).unwrap();
    assert_eq!(top_speed(&here, ""), 9.0 * 16.0);
}

#[test]
fn bad_input_exits_2_with_its_place() {
    let here = sandbox("S.G\n###");
    here.run("run level.txt --inputs '5; 3 rihgt'").exits(2).says("--inputs:1:6").says("`right`");
    here.run("run level.txt --inputs 10000001").exits(2).says("10 million");
    here.run("run level.txt --inputs 1 --profile no.toml").exits(2).says("no.toml");
    here.run("run --replay hangtime.toml").exits(2).says("not a replay");
    here.write("solid.txt", "#######\n".repeat(9));
    here.run("run solid.txt --inputs 1 --start 56,80").exits(2).says("--start");
    here.write("hangtime.toml", PROFILE.replace("airtime =", "air_time ="));
    here.run("run level.txt --inputs 1").exits(2).says("hangtime.toml:11:1").says("jump.airtime");
    here.run("run level.txt --inputs 1").says("11 │ air_time = \"40 ticks\"\n");
}

#[test]
fn outputs_are_written_and_never_over_an_input() {
    let here = sandbox("S.......\n########");
    here.write("moves.txt", "\u{feff}2 right # walk\r\n1 right jump\r\n");
    let line = "run level.txt --inputs-file moves.txt";
    let table = here.run(&format!("{line} --csv - --plot run.svg")).exits(0).stdout;
    assert!(table.starts_with("tick,time,x,y,vx,vy,grounded,input,events\n0,0,8,16,0,0,true,,\n"));
    assert!(table.ends_with(",false,right jump,jump\n"), "{table}");
    assert!(here.read("run.svg").contains("jump on tick 3 at 12, 16"));
    for input in ["level.txt", "moves.txt", "hangtime.toml"] {
        here.run(&format!("{line} --csv {input}")).exits(2).says("inputs");
    }
}

#[test]
fn a_saved_replay_plays_the_same_from_any_folder_and_under_any_profile_there() {
    let here = sandbox("..........\n..........\nS..#....G.\n##########");
    let line = "run level.txt --inputs '9 right; 200 right jump' --start 9,48 --json";
    here.write("saved/other.toml", "mine");
    here.run(&format!("{line} --save-replay saved/other.toml")).exits(2).says("--force");
    let first = here.run(&format!("{line} --save-replay saved/win.toml")).exits(0).json();
    assert!(here.read("saved/win.toml").contains("level_file = \"../level.txt\""));

    here.write("hangtime.toml", "not even TOML");
    let again = here.run("run --replay saved/win.toml --json").exits(0).json();
    assert_eq!((&again["replay_matches"], &again["outcome"]), (&json!(true), &json!("goal")));
    assert_eq!(again["ticks"], first["ticks"]);
}

#[test]
fn a_format_1_replay_still_wins_with_its_hash() {
    let here = with_replay(FORMAT_1_REPLAY, &STEPS.replace('\n', "\r\n"));
    let run = here.run("run --replay saved/win.toml --json").exits(0).json();
    assert_eq!((&run["replay_matches"], &run["outcome"]), (&json!(true), &json!("goal")));
}

#[test]
fn a_replay_that_no_longer_matches_still_plays_and_says_why() {
    let other_hash = FORMAT_1_REPLAY.replace("inputs = \"", "inputs = \"1; ");
    let older_rules = other_hash.replace("rules = 1", "rules = 0");
    let no_goal = STEPS.replace('G', ".");
    let other_level = STEPS.replace(".S.", "S..");
    for (replay, level, flags, why) in [
        (older_rules.as_str(), STEPS, "", "version 0 of the movement rules"),
        (FORMAT_1_REPLAY, other_level.as_str(), "", "the level file has changed"),
        (FORMAT_1_REPLAY, no_goal.as_str(), "", "`ended` with hash"),
        (FORMAT_1_REPLAY, STEPS, "--preset heavy", "the profile is not the recorded one"),
        (FORMAT_1_REPLAY, STEPS, "--start 9,96", "the level's settings"),
        (other_hash.as_str(), STEPS, "", "the replay was edited"),
    ] {
        let line = format!("run --replay saved/win.toml --json {flags}");
        let run = with_replay(replay, level).run(&line).exits(0).says("no longer").says(why).json();
        assert_eq!(run["replay_matches"], false);
        assert!(run["ticks"].as_array().unwrap().len() > 10);
    }
}

#[test]
fn a_replay_of_a_newer_format_or_a_lost_level_is_refused_with_the_fix() {
    let newer = with_replay(&FORMAT_1_REPLAY.replace("format = 1", "format = 2"), STEPS);
    newer.run("run --replay saved/win.toml").exits(2).says("update hangtime");
    let moved = Sandbox::new();
    moved.write("win.toml", FORMAT_1_REPLAY).write("renamed.txt", STEPS);
    moved.run("run --replay win.toml").exits(2).says("hangtime run LEVEL --replay");
    moved.run("run renamed.txt --replay win.toml").exits(0).prints("(as recorded)");
}

#[test]
fn a_run_is_drawn_on_a_real_tiled_map() {
    let Some(map) = shared("levels/tiny-platformer/level.tmx") else { return };
    let (here, inputs) = (Sandbox::new(), "'60; 20 right; 20 right jump; 120'");
    let line = format!("run '{}' --inputs {inputs} --plot run.png", map.display());
    here.run(&line).exits(0).prints("jump ×1");
    assert!(std::fs::read(here.path("run.png")).unwrap().starts_with(b"\x89PNG"));
}
