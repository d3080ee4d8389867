//! Godot projects through the command, and the plug-in in Godot's editor.

use std::{fs, path::Path, process::Command};

use serde_json::{Value, json};

use crate::support::{Run, Sandbox};

/// Copies a folder of `tests/godot` into the test's own.
fn copy(name: &str, to: &Path) {
    fs::create_dir_all(to).unwrap();
    let from = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/godot").join(name);
    for entry in fs::read_dir(from).unwrap().flatten() {
        let own = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            copy(&format!("{name}/{own}"), &to.join(own));
        } else {
            fs::copy(entry.path(), to.join(own)).unwrap();
        }
    }
}

fn project() -> Sandbox {
    let folder = Sandbox::new();
    copy("project", &folder.path("game"));
    folder
}

#[test]
fn a_projects_folder_is_checked_level_by_level() {
    let answer = project().run("check game --json --map").exits(1).json();
    let [one, two] = [0, 1].map(|index| &answer["levels"][index]);
    assert_eq!([&one["file"], &one["status"]], ["game/levels/one.tscn", "works"]);
    assert_eq!(
        [&two["pickups"][1]["name"], &two["pickups"][1]["verdict"]],
        ["HighCoin", "unreachable"]
    );
    let arc = one["arc"].as_array().unwrap();
    assert!(
        arc[0] == json!([0.0, 0.0])
            && arc[arc.len() - 1][1] == 0.0
            && arc[10][1].as_f64() < Some(-20.0)
    );
}

#[test]
fn the_body_is_the_players_unless_the_profile_states_one() {
    let folder = project();
    let level = &folder.run("level game/levels/one.tscn --json").exits(0).json()["levels"][0];
    assert_eq!(
        [&level["format"], &level["body"], &level["marked_start"]],
        [&json!("godot"), &json!([12.0, 22.0]), &json!([40.0, 192.0])]
    );

    // The body comes to rest against the left wall, which ends at 16.
    let rests_at = |profile: &str| {
        let line = format!("run game --level one --inputs '90 left' --csv - {profile}");
        let table = folder.command(&line).output().unwrap().stdout;
        let last = String::from_utf8(table).unwrap().lines().last().unwrap().to_owned();
        last.split(',').nth(2).unwrap().parse::<f64>().unwrap()
    };
    let moves = "run.speed = 100\njump = { height = 40, time_to_apex = 0.3 }\n";
    folder
        .write("bare.toml", moves)
        .write("wide.toml", format!("{moves}body = {{ width = 20, height = 9 }}"));
    assert_eq!(
        ["--preset heavy", "--profile bare.toml", "--profile wide.toml"].map(rests_at),
        [22.0, 22.0, 26.0]
    );
}

#[test]
fn a_scene_finds_its_project_from_any_folder() {
    let folder = project();
    let mut command = folder.command("level two.tscn --json");
    let answer = Run::of(command.current_dir(folder.path("game/levels"))).exits(0).json();
    assert_eq!(answer["levels"][0]["pickups"].as_array().unwrap().len(), 2);
}

#[test]
fn the_plug_in_replaces_no_file_unasked() {
    let folder = project();
    folder.run("export godot-addon --out game").exits(0).prints("Plugins");
    folder.write("game/addons/hangtime/dock.gd", "edited");
    folder.run("export godot-addon --out game").exits(2).says("--force");
    assert_eq!(folder.read("game/addons/hangtime/dock.gd"), "edited");
}

#[test]
#[ignore = "needs Godot 4"]
fn the_plug_in_checks_a_scene_when_the_editor_saves_it() {
    let folder = project();
    folder.run("export godot-addon --out game").exits(0);
    copy("addon_driver", &folder.path("game/addons/driver"));
    let plugins = r#"PackedStringArray("res://addons/hangtime/plugin.cfg", "res://addons/driver/plugin.cfg")"#;
    let settings = folder.read("game/project.godot");
    folder
        .write("game/project.godot", format!("{settings}\n[editor_plugins]\nenabled={plugins}\n"));

    let mut editor = Command::new(std::env::var("GODOT4").expect("GODOT4 names Godot"));
    editor
        .args(["--headless", "--editor", "--quit-after", "6000", "--path"])
        .arg(folder.path("game"));
    let own = Path::new(env!("CARGO_BIN_EXE_hangtime")).parent().unwrap().to_owned();
    let others = std::env::var_os("PATH").unwrap_or_default();
    editor.env(
        "PATH",
        std::env::join_paths([own].into_iter().chain(std::env::split_paths(&others))).unwrap(),
    );
    for variable in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"] {
        editor.env(variable, folder.path("home"));
    }
    let errors = String::from_utf8(editor.output().unwrap().stderr).unwrap();
    assert!(!errors.contains("addons/"), "{errors}");

    let seen: Value = serde_json::from_str(&folder.read("game/seen.json")).unwrap();
    let says =
        |value: &Value, text: &str| assert!(value.as_str().unwrap().contains(text), "{seen:#}");
    says(&seen["level"]["at_once"], "Checking");
    says(&seen["level"]["status"], "The goal is reachable");
    says(&seen["level"]["rows"][0]["text"], "\"HighCoin\" at 72,72 is unreachable");
    says(&seen["level"]["rows"][0]["place"], "(72.0, 72.0)");
    says(&seen["other"]["status"], "not a level");
    says(&seen["missing"]["status"], "cargo install");
}

#[test]
fn a_platform_that_a_script_moves_leaves_the_goal_undecided() {
    let folder = project();
    let verdict = |flags: &str| {
        let output = folder.command(&format!("check game/levels/one.tscn --json {flags}")).output();
        let answer: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        answer["levels"][0]["goal"]["verdict"].clone()
    };
    let level = folder.read("game/levels/one.tscn").replace("autoplay = \"move\"", "");
    let ferry = "instance=ExtResource(\"platform\")]";
    let script =
        "[ext_resource type=\"Script\" path=\"res://ferry.gd\" id=\"ferry\"]\n[ext_resource";
    let level = level
        .replace(ferry, &format!("{ferry}\nscript = ExtResource(\"ferry\")"))
        .replacen("[ext_resource", script, 1);
    folder.write("game/levels/one.tscn", level);
    folder.write("game/ferry.gd", "func _process(delta):\n\tposition.x += delta\n");
    folder.write(
        "game/hangtime.toml",
        "run.speed = 90\njump = { height = 48, time_to_apex = 0.3 }\n",
    );
    assert_eq!([verdict(""), verdict("--role solid=Ferry")], ["undecided", "unreachable"]);
}
