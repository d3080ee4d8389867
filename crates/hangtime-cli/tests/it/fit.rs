//! `hangtime fit`

use serde_json::Value;

use crate::support::{Sandbox, shared};

const GAME: &str = r#"
    integrator = "velocity-first"
    body = { width = 12, height = 14 }
    jump = { speed = 320, gravity = 1000, release_scale = 0.5 }
    run = { speed = 150, acceleration = 900 }"#;

const INPUTS: &str = "30 right; 40 right jump; 10; 4 jump; 40; 20 left; 9 left jump; 50";

/// A folder with `trace.csv`, recorded on a flat floor.
fn recorded() -> Sandbox {
    let sandbox = Sandbox::new();
    let floor = format!("{}P{}\n{}", ".".repeat(20), ".".repeat(39), "#".repeat(60));
    sandbox.write("game.toml", GAME).write("floor.txt", floor);
    sandbox
        .run(&format!("run floor.txt --profile game.toml --inputs '{INPUTS}' --csv trace.csv"))
        .exits(0);
    sandbox
}

/// The trace with only its columns `time`, `x`, `y` and `input`, each row as `edit` makes it.
fn edited(sandbox: &Sandbox, header: &str, edit: impl Fn(usize, [f64; 3], &str) -> String) {
    let trace = sandbox.read("trace.csv");
    let rows = trace.lines().skip(1).enumerate().map(|(tick, line)| {
        let fields: Vec<_> = line.split(',').collect();
        edit(tick, [1, 2, 3].map(|column| fields[column].parse().unwrap()), fields[7]) + "\n"
    });
    sandbox.write("edited.csv", format!("{header}\n{}", rows.collect::<String>()));
}

fn feet(sandbox: &Sandbox, profile: &str) -> Vec<Value> {
    let run = sandbox
        .run(&format!("run floor.txt --profile {profile} --inputs '{INPUTS}' --json"))
        .json();
    run["ticks"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|tick| [tick["x"].clone(), tick["y"].clone()])
        .collect()
}

#[test]
fn the_profile_that_is_written_plays_as_the_recorded_one_did() {
    let sandbox = recorded();
    sandbox
        .run("fit trace.csv --body 12x14 --out hangtime.toml")
        .exits(0)
        .prints("Within 0.01 px")
        .says("jump.coyote_time");
    assert_eq!(feet(&sandbox, "hangtime.toml"), feet(&sandbox, "game.toml"));
    sandbox.run("fit trace.csv --out hangtime.toml").exits(2).says("--force");
    sandbox.run("fit trace.csv --out trace.csv --force").exits(2);
}

#[test]
fn a_trace_in_metres_with_y_up_and_its_own_body_gives_the_same_game_in_metres() {
    let sandbox = recorded();
    edited(&sandbox, "time,x,y,input,width,height", |_, [time, x, y], input| {
        format!("{time:.4},{},{},{input},0.6,0.7", x / 20.0, -y / 20.0)
    });
    sandbox.run("fit edited.csv").exits(2).says("--y-up");
    sandbox
        .run("fit edited.csv --y-up")
        .exits(0)
        .prints("width = 0.6")
        .prints("speed = 16\ngravity = 50\n")
        .prints("units");
}

#[test]
fn a_trace_with_no_times_takes_the_rate_that_is_given_or_says_which_it_assumed() {
    let sandbox = recorded();
    edited(&sandbox, "x,y,input", |_, [_, x, y], input| format!("{x},{y},{input}"));
    sandbox
        .run("fit edited.csv")
        .exits(0)
        .says("--tick-rate")
        .says("--body")
        .prints("gravity = 1000");
    sandbox.run("fit edited.csv --tick-rate 30").exits(0).prints("gravity = 250");
}

#[test]
fn what_no_key_can_say_is_in_the_error_and_is_placed_in_its_run() {
    let sandbox = recorded();
    // The game shoves the body 9 px as it lands from its first jump.
    edited(&sandbox, "run,time,x,y,input", |tick, [time, x, y], input| {
        format!("shoved,{time},{},{y},{input}", if tick >= 69 { x + 9.0 } else { x })
    });
    let run = sandbox
        .run("fit edited.csv --json")
        .exits(0)
        .says("in the run \"shoved\"")
        .says("on landing, from tick 69");
    let report = run.json();
    sandbox.write("fitted.toml", report["profile"].as_str().unwrap());
    let (fitted, game) = (feet(&sandbox, "fitted.toml"), feet(&sandbox, "game.toml"));
    let off = |index: usize, shove: f64| {
        fitted[index].as_f64().unwrap() - game[index].as_f64().unwrap() - shove
    };
    let distances = (0..game.len() / 2).map(|tick| {
        off(2 * tick, if tick >= 69 { 9.0 } else { 0.0 }).hypot(off(2 * tick + 1, 0.0))
    });
    let (worst, stated) = (distances.fold(0.0, f64::max), report["error"].as_f64().unwrap());
    assert!(worst > 1.0 && stated >= worst && stated < worst + 0.001, "{stated} and {worst}");
    assert_eq!(report["runs"][0]["error"], report["error"]);
}

#[test]
fn bad_flags_and_traces_that_disagree_are_refused() {
    let sandbox = recorded();
    sandbox.run("fit trace.csv --body 12").exits(2).says("12x14");
    sandbox.run("fit trace.csv --body 12x9999").exits(2).says("body.height");
    sandbox.run("fit floor.txt").exits(2).says("time,x,y,input");
    edited(&sandbox, "time,x,y,input", |_, [time, x, y], input| {
        format!("{},{x},{y},{input}", time * 2.0)
    });
    sandbox.run("fit trace.csv edited.csv").exits(2).says("30 ticks a second");
}

#[test]
fn real_godot_players_are_fitted_within_a_pixel() {
    let Some(folder) = shared("godot/traces") else { return };
    for name in [
        "brackeys",
        "ducky",
        "heart",
        "moddable",
        "official-kinematic",
        "official-platformer",
        "starter-kit",
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("trace.csv", std::fs::read(folder.join(name).with_extension("csv")).unwrap());
        let error = sandbox.run("fit trace.csv --json").exits(0).json()["error"].as_f64().unwrap();
        assert!(error < 1.0, "{name} is off by {error}");
    }
}
