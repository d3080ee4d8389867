//! `hangtime export` of engine scripts. `tests/exports` runs what it writes.

use crate::support::{Sandbox, hangtime};

const PLAIN: &str = "format = 1\nbody = { width = 12, height = 14 }\nrun.speed = 120\n\
                     jump = { height = '3 tiles', time_to_apex = 0.25 }\n";

#[test]
fn each_target_writes_its_files_and_names_what_it_leaves_out() {
    for (target, count) in [("godot", 1), ("unity", 4), ("phaser", 1), ("js", 2)] {
        let sandbox = Sandbox::new();
        let run = sandbox.run(&format!("export {target} --preset precise --out a/b --json"));
        let document = run.exits(0).says("wall jumps, the dash").json();
        let files = document["files"].as_array().unwrap();
        assert_eq!(files.len(), count);
        // The recorder moves nothing, so it leaves nothing out.
        for file in files.iter().filter(|it| !it.as_str().unwrap().ends_with("Recorder.cs")) {
            let text = sandbox.read(file.as_str().unwrap());
            assert!(text.lines().take(8).any(|line| line.contains("wall jumps, the dash")));
        }
    }
}

#[test]
fn a_profile_that_is_wholly_covered_gets_no_warning() {
    let sandbox = Sandbox::new();
    let run = sandbox.write("hangtime.toml", PLAIN).run("export godot --json").exits(0);
    assert_eq!(run.json()["warnings"], serde_json::json!([]));
    let script = sandbox.read("platformer.gd");
    assert!(script.contains("var time_to_apex: float = 0.25\n") && !script.contains("left out"));
}

#[test]
fn lengths_follow_the_tile_size_and_unitys_unit() {
    let sandbox = Sandbox::new();
    sandbox.write("hangtime.toml", format!("{PLAIN}level.tile_size = 20\n"));
    let height = |flags: &str| {
        let run = sandbox.run(&format!("export unity --force {flags}")).exits(0);
        let script = sandbox.read("PlatformerMotor.cs");
        let value = script.split_once("jumpHeight = ").unwrap().1.split_once(';').unwrap().0;
        (value.parse::<f64>().unwrap(), run.stderr.contains("pixels per unit"))
    };
    assert_eq!(height(""), (3.0, true), "at a pixel a unit, the jump is too fast for Unity");
    assert_eq!(height("--pixels-per-unit 1"), (60.0, false));
    assert_eq!(height("--tile-size 32 --pixels-per-unit 100"), (0.96, false));
    assert_eq!(height("--pixels-per-unit '1 tile'"), (3.0, false));
}

#[test]
fn a_profile_in_metres_keeps_its_numbers_in_unity() {
    let metres = "format = 1\nbody = { width = '1 m', height = '1 m' }\nrun.speed = '5 m/s'\n\
                  jump = { height = '3 m', gravity = '9.81 m/s^2' }\n";
    for scale in ["", "pixels_per_unit = 32\n"] {
        let sandbox = Sandbox::new();
        sandbox.write("hangtime.toml", format!("{scale}{metres}"));
        let run = sandbox.run("export unity --style plain --json").exits(0);
        assert_eq!(run.json()["warnings"], serde_json::json!([]));
        let script = sandbox.read("PlayerMovement.cs");
        assert!(script.contains("GRAVITY = 9.81f;") && script.contains("RUN_SPEED = 5f;"));
    }
}

#[test]
fn tiles_of_no_stated_size_are_not_assumed_in_silence() {
    let sandbox = Sandbox::new();
    sandbox.write("hangtime.toml", PLAIN).run("export godot").exits(0).says("taken as 16 px");
    assert!(!sandbox.run("export godot --force --tile-size 32").exits(0).stderr.contains("taken"));
}

#[test]
fn the_plain_style_is_one_game_or_one_players_script() {
    for (target, first, count) in
        [("js", "game.html", 1), ("godot", "player.gd", 1), ("unity", "PlayerMovement.cs", 5)]
    {
        let sandbox = Sandbox::new();
        let document = sandbox.run(&format!("export {target} --style plain --json")).json();
        assert_eq!(document["files"].as_array().unwrap().len(), count);
        assert!(sandbox.read(first).contains("JUMP_SPEED"));
    }
    hangtime("export phaser --style plain").exits(2).says("--style");
}

#[test]
fn a_game_with_no_level_is_the_demo() {
    let sandbox = Sandbox::new();
    sandbox.run("export game --out game.html").exits(0);
    assert!(sandbox.read("game.html").contains("demo.tmx"));
}

#[test]
fn one_existing_file_stops_the_whole_export_until_it_is_forced() {
    let sandbox = Sandbox::new();
    sandbox.write("out/index.html", "mine").run("export js --out out").exits(2).says("--force");
    assert_eq!(sandbox.read("out/index.html"), "mine");
    assert!(!sandbox.path("out/platformer.js").exists());
    sandbox.run("export js --out out --force").exits(0);
    assert!(sandbox.read("out/index.html").contains("class PlatformerMotor"));
}

#[test]
fn bad_input_is_refused_and_leaves_nothing_behind() {
    let sandbox = Sandbox::new();
    for unit in ["0", "-16", "1e30"] {
        let run = sandbox.run(&format!("export unity --out out --pixels-per-unit {unit}"));
        run.exits(2).says("--pixels-per-unit");
    }
    sandbox.run("export godot --out out --profile none.toml").exits(2).says("none.toml");
    assert!(!sandbox.path("out").exists());
    sandbox.write("file", "").run("export godot --out file").exits(2).says("takes a folder");
    hangtime("export unreal").exits(2);
}
