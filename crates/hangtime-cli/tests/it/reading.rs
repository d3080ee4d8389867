//! What the command says of levels that leave something open.

use serde_json::json;

use crate::support::{Run, Sandbox};

const MAP: &str = r#"<map width="8" height="3" tilewidth="16" tileheight="16">
  <layer name="Ground"><data encoding="csv">0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,0, 1,1,1,1,1,1,1,1</data></layer>
  <objectgroup name="Things">
    <object name="Player" x="8" y="32"/><object name="Rope" x="60" width="4" height="20"/>
    <object name="Exit" x="112" y="16" width="16" height="16"/>
  </objectgroup></map>"#;

#[test]
fn a_level_in_which_nothing_was_checked_is_not_called_fine() {
    let sandbox = Sandbox::new();
    sandbox.write("bare.txt", "S...\n####\n").write("whole.txt", "S..G\n####\n");
    sandbox.run("check bare.txt whole.txt").exits(0).prints("1 fine, 1 with nothing to check");
}

#[test]
fn a_strict_check_needs_a_goal_a_start_and_a_profile() {
    let sandbox = Sandbox::new();
    for (grid, flags, lacks) in [
        ("S...", "--preset balanced", json!(["goal"])),
        ("...G", "--preset balanced", json!(["start"])),
        ("S..G", "", json!(["profile"])),
    ] {
        sandbox.write("a.txt", format!("{grid}\n####\n"));
        sandbox.run(&format!("check a.txt {flags}")).exits(0);
        let strict = sandbox.run(&format!("check a.txt --strict --json {flags}")).exits(3);
        assert_eq!(strict.json()["levels"][0]["lacks"], lacks);
    }
    sandbox.run("check a.txt --strict --preset balanced").exits(0);
    sandbox.write("sealed.txt", "..###\nS.#G#\n#####\n");
    sandbox.run("check sealed.txt --strict").exits(1);
}

#[test]
fn shapes_are_all_the_collision_with_rows_merged() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "S./R\n####\n");
    let report = sandbox.run("level a.txt --shapes --role switched=R --json").exits(0).json();
    let shapes = report["levels"][0]["shapes"].as_array().unwrap();
    let corners = |it: &serde_json::Value| it["points"].as_array().unwrap().len();
    let kinds: Vec<_> =
        shapes.iter().map(|it| (it["role"].as_str().unwrap(), corners(it))).collect();
    assert_eq!(kinds, [("solid", 3), ("switched", 4), ("solid", 4)]);
    assert_eq!(shapes[2]["points"], json!([[0.0, 16.0], [64.0, 16.0], [64.0, 32.0], [0.0, 32.0]]));
}

#[test]
fn init_writes_how_levels_were_read_and_leaves_their_doubts_open() {
    let sandbox = Sandbox::new();
    sandbox.write("a.tmx", MAP).write("b.txt", "....\n####\n");
    let read = |file: &str| {
        let level = &sandbox.run(&format!("level {file} --json")).exits(0).json()["levels"][0];
        ["cells", "objects", "goals", "unknowns", "warnings"].map(|key| level[key].clone())
    };
    let before = ["a.tmx", "b.txt"].map(read);
    sandbox.run("init a.tmx b.txt").exits(0);
    assert_eq!(["a.tmx", "b.txt"].map(read), before);

    let profile = sandbox.read("hangtime.toml");
    for line in ["\n  \"Ground\", #", "\n  # \"Rope\", #", "# [levels.\"b.txt\"]\n# start = "] {
        assert!(profile.contains(line), "no {line:?} in {profile}");
    }
    sandbox.write("hangtime.toml", profile.replace("# \"Rope\"", "\"Rope\""));
    assert_eq!(read("a.tmx")[3], json!([]));
}

/// Runs a command among the small maps that show how games mark things.
fn among_the_maps(line: &str) -> Run {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/readings");
    Run::of(Sandbox::new().command(line).current_dir(folder))
}

#[test]
fn art_and_custom_types_raise_no_false_alarm() {
    for map in ["unmarked-in-walls", "class-default", "class-member-off", "enum-number"] {
        among_the_maps(&format!("check {map}.tmx")).exits(0).prints("goal reachable");
    }
}

#[test]
fn the_way_in_does_not_pass_a_level_whose_exit_is_walled_off() {
    among_the_maps("check entrance-exit.tmx").exits(1).prints("final-exit");
}

#[test]
fn a_spring_with_no_height_leaves_the_goal_undecided_and_names_its_setting() {
    among_the_maps("check only-named-spring.tmx --role solid=Ground --only-named")
        .exits(3)
        .says("properties.\"Springboard\".spring_height");
}

#[test]
fn names_lists_and_groups_give_their_roles() {
    for (map, counted, role, count) in [
        ("names.ldtk", "objects", "hazard", 2),
        ("names.ldtk", "objects", "pickup", 1),
        ("names.ldtk", "objects", "goal", 1),
        ("collide-dmg.tmx", "cells", "hazard", 1),
        ("enum-list.ldtk", "objects", "hazard", 1),
        ("crystal-group.ldtk", "cells", "pickup", 0),
    ] {
        let report = among_the_maps(&format!("level {map} --json")).exits(0).json();
        assert_eq!(report["levels"][0][counted][role], count, "{role} in {map}");
    }
}

#[test]
fn ldtk_pivots_and_paths_are_where_the_editor_has_them() {
    let old = among_the_maps("level old-pivot.ldtk --json").exits(0).json();
    assert_eq!(old["levels"][0]["marked_start"], json!([24.0, 32.0]));
    among_the_maps("run lift-origin.ldtk --inputs 80").prints("56, 32 on the ground");
}
