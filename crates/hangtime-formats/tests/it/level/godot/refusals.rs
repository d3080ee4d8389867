//! Scenes that are broken, incomplete or too large.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::tiles::{TILE_SET, layer};
use super::*;

#[track_caller]
fn refusal(files: &[(&str, &str)]) -> LevelError {
    try_open(files[0].0, "", files).expect_err("it was read")
}

#[track_caller]
fn assert_says(error: &LevelError, text: &str) {
    assert!(error.to_string().contains(text), "no {text:?} in: {error}");
}

/// A scene that instances another so many times.
fn instancing(path: &str, count: usize) -> String {
    let node =
        |index| format!("[node name=\"N{index}\" parent=\".\" instance=ExtResource(\"part\")]\n");
    let head = format!("[ext_resource type=\"PackedScene\" path=\"res://{path}\" id=\"part\"]");
    scene(&head, &(0..count).map(node).collect::<String>())
}

/// `0.tscn` instances `1.tscn` so many times, and so on.
fn chain(length: usize, count: usize) -> LevelError {
    let link =
        |index: usize| (format!("{index}.tscn"), instancing(&format!("{}.tscn", index + 1), count));
    let mut files: Vec<_> = (0..length).map(link).collect();
    files.push((format!("{length}.tscn"), scene("", "")));
    refusal(&files.iter().map(|(path, text)| (&**path, &**text)).collect::<Vec<_>>())
}

#[test]
fn a_missing_or_binary_scene_is_refused_or_else_a_named_doubt() {
    let (missing, binary) = (instancing("gone.tscn", 2), instancing("part.scn", 1));
    let error = refusal(&[("a.tscn", &missing)]);
    assert_eq!(
        (&*error.problem, &error.missing[..]),
        ("gone.tscn is missing", &["gone.tscn".into()][..])
    );
    assert_says(&refusal(&[("a.tscn", &binary), ("part.scn", "RSRC\0\0")]), "part.scn is a binary");
    assert_says(&refusal(&[("a.tscn", &instancing("map.tmx", 1))]), "import plug-in");

    let reading =
        try_open("a.tscn", "allow_missing = true", &[("a.tscn", &missing)]).unwrap().remove(0);
    assert_warns(&reading, "gone.tscn is missing, and may hold collision");
    assert_eq!(reading.level.unknown_shapes[0].area, reading.level.world.bounds());
}

#[test]
fn a_missing_model_or_menu_takes_nothing_from_a_level() {
    let menu = instancing("gone.tscn", 1).replace(
        "[node name=\"N0\" parent=\".\"",
        "[node name=\"UI\" type=\"CanvasLayer\" parent=\".\"]\n[node name=\"N0\" parent=\"UI\"",
    );
    for text in [menu, instancing("tree.glb", 1)] {
        assert!(open(&[("a.tscn", &text)]).level.unknown_shapes.is_empty());
    }
}

#[test]
fn a_cycle_of_instances_is_named() {
    let error =
        refusal(&[("a.tscn", &instancing("b.tscn", 1)), ("b.tscn", &instancing("a.tscn", 1))]);
    assert_says(&error, "res://a.tscn -> res://b.tscn -> res://a.tscn");
}

#[test]
fn instances_that_multiply_or_nest_past_the_limits_are_refused() {
    assert_says(&chain(30, 10), "250,000 nodes");
    assert_says(&chain(70, 1), "limit of 64 deep");
    let overrides = scene("", &"[node name=\"Floor\" parent=\".\"]\n".repeat(200));
    assert_says(&refusal(&[("a.tscn", &overrides)]), "\"Floor\" is overridden past the limit");
}

#[test]
fn values_that_nest_past_the_limit_are_refused() {
    let brackets = scene("", &format!("deep = {}", "[".repeat(100_000)));
    let link = |index| {
        format!("[sub_resource type=\"R\" id=\"{}\"]\nnext = SubResource(\"{index}\")\n", index + 1)
    };
    let resources =
        format!("[sub_resource type=\"R\" id=\"0\"]\n{}", (0..500).map(link).collect::<String>());
    for text in [brackets, scene(&resources, "")] {
        assert_says(&refusal(&[("a.tscn", &text)]), "nested past the limit");
    }
}

#[test]
fn tile_data_that_is_cut_off_is_refused_with_its_layer() {
    for (class, data) in [
        ("TileMapLayer", "tile_map_data = PackedByteArray(0, 0, 1, 0, 2)"),
        ("TileMapLayer", "tile_map_data = PackedByteArray(\"AAD//wIAAAAAAAAAAAAAAAIAA\")"),
        ("TileMap", "layer_0/tile_data = PackedInt32Array(0, 0, 0, 1)"),
    ] {
        let error = refusal(&[("a.tscn", &scene(TILE_SET, &layer("Map", class, data)))]);
        assert_says(&error, "\"Map\": its tile data is cut off");
    }
}

#[test]
fn broken_text_is_refused_with_its_file_and_line() {
    for (rest, problem) in [
        ("<<<<<<< HEAD\n", "line 3: a merge conflict"),
        ("text = \"open", "line 3: the file ends too early"),
        ("position = Vector2(1 2)\n", "line 3: expected `)`"),
        ("shape = SubResource(\"x\")\n", "line 3: SubResource \"x\" is used and not declared"),
    ] {
        let part = format!("[gd_scene format=3]\n[node name=\"A\" type=\"Node\"]\n{rest}");
        let error = refusal(&[("a.tscn", &instancing("part.tscn", 1)), ("part.tscn", &part)]);
        assert_says(&error, &format!("part.tscn: {problem}"));
    }
}

#[test]
fn a_scene_or_a_project_with_no_ground_is_no_level() {
    assert_says(&try_open("player.tscn", "", &[]).unwrap_err(), "not a level");
    assert_says(&try_open("project.godot", "", &[]).unwrap_err(), "no scene of this Godot project");
}

#[test]
fn a_broken_level_fails_its_project_and_a_broken_menu_does_not() {
    let (good, menu) = (scene("", PLAYER_NODE), "[gd_scene format=3]\n[node name=");
    let with = |other: &str| try_open("project.godot", "", &[("a.tscn", &good), ("b.tscn", other)]);
    assert_eq!(with(menu).unwrap().len(), 1);
    assert_eq!(with(&scene("", "[node name=")).unwrap_err().file, "b.tscn");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn no_number_in_a_scene_makes_the_reader_panic(
        file in prop::sample::select(vec!["gallery.tscn", "tiles/tiles.tres", "player/player.tscn"]),
        place in any::<prop::sample::Index>(),
        number in prop::sample::select(vec!["0", "-1", "nan", "inf", "1e30", "1e-30", "\"", ""]),
    ) {
        let mut files = own_project();
        let mut text = String::from_utf8(files[file].clone()).unwrap();
        let digits: Vec<_> = text.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0).collect();
        let at = *place.get(&digits);
        text.replace_range(at..=at, number);
        files.insert(file.into(), text.into_bytes());
        if let Ok(readings) = open_among("gallery.tscn", "", &files) {
            prop_assert!(readings[0].level.start.is_none_or(|start| start.is_finite()));
        }
    }
}
