//! `hangtime measure` and `hangtime check --confirm`, on the project in `tests/godot/project`.
//!
//! The tests that are ignored need Godot 4. `cargo xtask test godot-play` runs them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use walkdir::WalkDir;

use crate::support::{Run, Sandbox};

const PLAYER: &str = "player/player.gd";

/// What `measure` should find, but for the margin.
const PROFILE: &str = r#"
    integrator = "godot-template"
    body = { width = 12, height = 22 }
    jump = { speed = 300, gravity = 980 }
    run.speed = 130
    ground.slope_speed = "slide"
    check.buttons_only = true"#;

/// Plays inputs into the first level with none of our code, and prints where the game ends up.
const REFEREE: &str = r#"extends SceneTree
const ACTIONS = {"left": "ui_left", "right": "ui_right", "jump": "ui_accept"}
func _initialize():
	await process_frame
	current_scene = null
	var level = load("res://levels/one.tscn").instantiate()
	root.add_child(level)
	current_scene = level
	for step in OS.get_cmdline_user_args()[0].split(";"):
		var words = step.strip_edges().split(" ")
		for button in ACTIONS:
			var event = InputEventAction.new()
			event.action = ACTIONS[button]
			event.pressed = button in words
			Input.parse_input_event(event)
		for tick in int(words[0]):
			await process_frame
	for tick in 5:
		await process_frame
	print("ends in ", current_scene.scene_file_path)
	quit()
"#;

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let files =
        WalkDir::new(folder).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file());
    files
        .map(|it| {
            (it.path().strip_prefix(folder).unwrap().into(), std::fs::read(it.path()).unwrap())
        })
        .collect()
}

fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    let original = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/godot/project");
    for (path, bytes) in files_in(&original) {
        sandbox.write(path.to_str().unwrap(), bytes);
    }
    sandbox
}

/// The project, with these lines run as its player starts.
fn project_that_starts_with(lines: &str) -> Sandbox {
    let sandbox = project();
    sandbox
        .write(PLAYER, format!("{}\n\nfunc _ready() -> void:\n\t{lines}\n", sandbox.read(PLAYER)));
    sandbox
}

fn godot(sandbox: &Sandbox, arguments: &[&str]) -> Run {
    let mut command = Command::new(std::env::var_os("GODOT4").unwrap());
    command
        .current_dir(sandbox.path(""))
        .env("HOME", sandbox.path(".home"))
        .arg("--headless")
        .args(arguments);
    Run::of(&mut command)
}

fn places(level: &Value) -> impl Iterator<Item = &Value> {
    ["goals", "pickups"].into_iter().flat_map(|kind| level[kind].as_array().unwrap())
}

#[test]
fn what_cannot_be_run_is_refused_before_anything_is_started() {
    let sandbox = project();
    sandbox.write("grid.txt", "P.G\n###").write("fast.toml", format!("tick_rate = 120\n{PROFILE}"));
    sandbox.run("measure grid.txt").exits(2).says("hangtime fit");
    sandbox.run("check grid.txt --confirm").exits(2).says("Godot project");
    sandbox
        .run("check levels/one.tscn --confirm --profile fast.toml")
        .exits(2)
        .says("hangtime measure");
    sandbox.run("measure levels/one.tscn --godot ./absent").exits(2).says("GODOT4");
    sandbox.run("measure levels/one.tscn --action fly=up").exits(2).says("jump=leap");
    sandbox.run("measure levels/one.tscn --out levels/one.tscn --force").exits(2).says("one.tscn");
    Run::of(sandbox.command("measure levels/one.tscn").env_remove("GODOT4").env("PATH", ""))
        .exits(2)
        .says("--godot");
}

#[test]
#[ignore = "needs Godot"]
fn measuring_finds_the_scripts_own_numbers_and_leaves_no_trace() {
    let sandbox = project_that_starts_with(
        r#"for path in ["res://saved", "user://saved"]: FileAccess.open(path, FileAccess.WRITE).store_8(1)"#,
    );
    let (before, outside) = (files_in(&sandbox.path("")), Sandbox::new());
    let mut command = sandbox.command("measure levels/one.tscn --json");
    command.envs(["HOME", "XDG_DATA_HOME", "TMPDIR"].map(|name| (name, outside.path(""))));
    let report = Run::of(&mut command).exits(0).says("private copy").json();

    assert!(report["error"].as_f64().unwrap() < 0.2, "{report:#}");
    let profile = report["profile"].as_str().unwrap();
    // The margin is the error, and 0.31 of the capsule's radius of 6.
    for lines in [
        "[jump]\nspeed = 300\ngravity = 980\n\n[run]\nspeed = 130\n\n",
        "buttons_only = true",
        "margin = 2.",
    ] {
        assert!(profile.contains(lines), "{profile}");
    }
    assert!(files_in(&sandbox.path("")) == before && files_in(&outside.path("")).is_empty());
}

#[test]
#[ignore = "needs Godot"]
fn every_route_is_confirmed_and_the_game_itself_agrees() {
    let sandbox = project();
    sandbox.write("hangtime.toml", PROFILE);
    let before = files_in(&sandbox.path(""));
    let report = sandbox.run("check . --confirm --json").exits(1).json();
    assert!(files_in(&sandbox.path("")) == before);

    let levels = report["levels"].as_array().unwrap();
    let (reachable, others): (Vec<_>, Vec<_>) =
        levels.iter().flat_map(places).partition(|it| it["verdict"] == "reachable");
    assert!(
        reachable.len() >= 4 && reachable.iter().all(|place| place["confirmed"] == true),
        "{reachable:#?}"
    );
    assert!(others.len() == 1 && others[0].get("confirmed").is_none());

    let inputs = levels[0]["goal"]["confirmed_inputs"].as_str().unwrap();
    sandbox.write("referee.gd", REFEREE);
    godot(&sandbox, &["--import"]);
    godot(&sandbox, &["--fixed-fps", "60", "--script", "referee.gd", "--", inputs])
        .prints("ends in res://levels/two.tscn");
}

#[test]
#[ignore = "needs Godot"]
fn a_route_that_the_game_forbids_stays_reachable_and_is_not_confirmed() {
    let sandbox = project();
    let script = sandbox.read(PLAYER) + "\tposition.x = minf(position.x, 80.0)\n";
    sandbox.write(PLAYER, script).write("hangtime.toml", PROFILE);
    let report = sandbox.run("check levels/one.tscn --confirm --json --only goal").exits(0).json();
    let goal = &report["levels"][0]["goal"];
    assert_eq!((&goal["verdict"], &goal["confirmed"]), (&"reachable".into(), &false.into()));
    assert!(goal.get("confirmed_inputs").is_none() && goal["unconfirmed_reason"].is_string());
}

#[test]
#[ignore = "needs Godot"]
fn a_game_that_does_not_load_or_quits_gives_godots_own_error() {
    let measure = |sandbox: Sandbox| sandbox.run("measure levels/one.tscn").exits(2);
    measure(project_that_starts_with("no_such_function()")).says("Parse Error").says("player.gd");
    measure(project_that_starts_with(r#"push_error("no licence"); get_tree().quit()"#))
        .says("quit")
        .says("licence");
}

#[test]
#[ignore = "needs Godot"]
fn a_game_that_hangs_is_stopped() {
    let sandbox = project_that_starts_with("while true: OS.delay_msec(100)");
    godot(&sandbox, &["--import"]);
    sandbox.run("measure levels/one.tscn --time-limit 20").exits(2).says("the game hangs");
}
