use serde_json::json;

use crate::support::Sandbox;

const MAP: &str = r#"<map width="2" height="2" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="SOURCE"/>
  <layer name="&lt;b&gt;Ground"><data encoding="csv">0,0,1,1</data></layer>
  <objectgroup><object name="&lt;script&gt; exit" x="20" y="4"/></objectgroup>
</map>"#;

#[test]
fn the_json_describes_the_level() {
    let run = Sandbox::new().write("a.txt", "S.o.G\n##=##\n").run("level a.txt --json").exits(0);
    let level = &run.json()["levels"][0];
    assert_eq!(
        [&level["name"], &level["width"], &level["height"]],
        [&json!("a"), &json!(5), &json!(2)]
    );
    assert_eq!([&level["tile_size"], &level["start"]], [&json!([16.0, 16.0]), &json!([8.0, 16.0])]);
    assert_eq!([&level["cells"]["solid"], &level["cells"]["one_way"]], [4, 1]);
    assert_eq!([&level["goals"][0]["x"], &level["pickups"][0]["x"]], [72.0, 40.0]);
    assert_eq!(level["warnings"], json!([]));
}

#[test]
fn flags_beat_the_level_table() {
    let sandbox = Sandbox::new();
    sandbox.run("init").exits(0);
    let table = "\n[level]\ntile_size = 32\nroles = { solid = 'X', hazard = 'Y' }\n";
    sandbox
        .write("hangtime.toml", sandbox.read("hangtime.toml").replace("\n[level]\n", table))
        .write("a.txt", "S..\nXYY\n");
    let level = &sandbox.run("level a.txt --role solid=Y --json").exits(0).json()["levels"][0];
    assert_eq!((&level["cells"]["solid"], &level["tile_size"][0]), (&json!(3), &json!(32.0)));
}

#[test]
fn a_start_is_found_moved_or_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", format!("#...\n{}", "####\n".repeat(6)));
    sandbox.run("level a.txt").exits(0).prints("24,16").says("leftmost floor");
    sandbox.run("level a.txt --start 40,19").exits(0).says("moved to 40,16");
    sandbox.run("level a.txt --start 40,70").exits(2).says("does not fit");
}

#[test]
fn a_reference_is_found_in_any_case_or_beside_the_map() {
    for source in [r"..\ART\Set.TSX", r"C:\game\near.tsx"] {
        let sandbox = Sandbox::new();
        sandbox.write("art/set.tsx", "<tileset/>").write("maps/near.tsx", "<tileset/>");
        sandbox.write("maps/a.tmx", MAP.replace("SOURCE", source)).run("level maps/a.tmx").exits(0);
    }
}

#[test]
fn a_reference_must_be_a_regular_file_that_exists() {
    let sandbox = Sandbox::new();
    sandbox.write("maps/a.tmx", MAP.replace("SOURCE", "set.tsx"));
    sandbox.run("level maps/a.tmx").exits(2).says("maps/set.tsx").says("--allow-missing");
    sandbox.run("level maps/a.tmx --allow-missing").exits(0).says("maps/set.tsx");
    sandbox
        .write("maps/set.tsx/inside", "")
        .run("level maps/a.tmx")
        .exits(2)
        .says("not a regular file");
}

#[test]
fn names_stay_text_in_the_picture_and_inputs_are_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("a.tmx", MAP.replace("SOURCE", "set.svg")).write("set.svg", "<tileset/>");
    sandbox.run("level a.tmx --plot a.svg").exits(0);
    let picture = sandbox.read("a.svg");
    assert!(picture.contains("&lt;script&gt; exit") && !picture.contains("<script"));
    sandbox.run("level a.tmx --plot set.svg").exits(2).says("inputs");
}

#[test]
fn a_buried_start_is_shown_and_cannot_be_played() {
    let sandbox = Sandbox::new();
    let map = r#"<map width="9" height="9" tilewidth="16" tileheight="16">
      <objectgroup name="Solid"><object width="144" height="144"/></objectgroup>
      <objectgroup><object name="Player" x="72" y="80"/></objectgroup>
    </map>"#;
    sandbox.write("a.tmx", map);
    sandbox.run("level a.tmx --plot a.svg").exits(0).prints("72,80 is inside").says("does not fit");
    assert!(sandbox.read("a.svg").contains("where the body does not fit"));
    sandbox.run("run a.tmx --inputs 1").exits(2).says("does not fit");
    sandbox.run("check a.tmx").exits(2).says("does not fit");
}

#[test]
fn a_room_with_no_start_and_no_floor_does_not_stop_a_check() {
    let room = |name: &str, cells: [u8; 4]| {
        let layer = json!({"__identifier": "Walls", "__type": "IntGrid", "__cWid": 2, "__cHei": 2,
            "__gridSize": 16, "intGridCsv": cells});
        json!({"identifier": name, "pxWid": 32, "pxHei": 32, "layerInstances": [layer]})
    };
    let project = json!({"levels": [room("Shaft", [0; 4]), room("Hall", [0, 0, 1, 1])]});
    let sandbox = Sandbox::new();
    sandbox.write("a.ldtk", project.to_string());
    let run = sandbox.run("check a.ldtk --json").exits(0).says("level Shaft: it has no start");
    assert_eq!(run.json()["levels"][0]["name"], "Hall");
    sandbox.run("check a.ldtk --level Shaft").exits(2).says("no floor");
}
