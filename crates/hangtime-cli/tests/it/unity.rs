//! Our own Unity project, opened as its author would open it.

use std::path::Path;

use crate::support::{Run, Sandbox};

fn project(form: &str) -> String {
    format!("{}/../hangtime-formats/tests/levels/unity/{form}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn the_proposed_tuning_finishes_the_level_in_both_forms() {
    for project in ["oldest", "newest"].map(project) {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("init '{project}/Assets/Scenes/Cave.unity'")).exits(0);
        let profile = sandbox.read("hangtime.toml");
        for part in ["proposal", "tick_rate = 50", "gravity = 29.43", "runSpeed is saved as 6"] {
            assert!(profile.contains(part), "no {part:?} in\n{profile}");
        }
        let report = sandbox.run(&format!("check '{project}' --json")).exits(0).json();
        let level = &report["levels"][0];
        assert_eq!([&level["goal"]["verdict"], &level["pickups"][0]["verdict"]], ["reachable"; 2]);
    }
}

#[test]
fn the_project_is_found_from_a_folder_inside_it() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command("level Cave.unity --json");
    let run = Run::of(command.current_dir(Path::new(&project("newest")).join("Assets/Scenes")));
    let level = &run.exits(0).json()["levels"][0];
    assert_eq!(level["marked_start"], serde_json::json!([-1.0, -1.0]));
    assert_eq!(level["body"], serde_json::json!([0.6, 0.9]));
}

#[test]
fn a_metre_is_one_unit_and_a_profile_in_pixels_is_named_as_the_cause() {
    let (sandbox, scene) = (Sandbox::new(), project("newest") + "/Assets/Scenes/Cave.unity");
    let jump = "jump = { height = '1 m', airtime = 0.5 }\nrun.speed = 5\n";
    sandbox.write("hangtime.toml", format!("pixels_per_unit = 32\n{jump}"));
    let run = sandbox.run(&format!("run '{scene}' --inputs '15 jump' --json")).json();
    assert_eq!(run["ticks"][15]["y"], 0.0);

    sandbox.write("hangtime.toml", format!("body = {{ width = 12, height = 14 }}\n{jump}"));
    sandbox.run(&format!("run '{scene}' --inputs 1")).says("Unity's units and not pixels");
}
