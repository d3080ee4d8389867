//! Files that refer to each other, the search for the player, and a project's levels.

use hangtime::Vec2;
use hangtime_formats::level::Format;

use super::*;

fn game(nodes: &str) -> String {
    format!(
        r#"[gd_scene format=3]
[ext_resource type="PackedScene" path="res://player.tscn" id="player"]
[node name="Game" type="Node2D"]
{nodes}"#
    )
}

#[test]
fn a_project_gives_its_levels_and_not_their_parts() {
    let mut files = own_project();
    files.remove("gallery.tscn");
    let readings = open_among("project.godot", "", &files).unwrap();
    let summary =
        |it: &Reading| (it.level.name.clone(), it.level.goals.len(), it.level.pickups.len());
    assert_eq!(
        readings.iter().map(summary).collect::<Vec<_>>(),
        [("one".into(), 1, 1), ("two".into(), 1, 2)]
    );
    for reading in &readings {
        assert_eq!(
            (reading.explanation.format, &reading.explanation.warnings[..]),
            (Format::Godot, &[][..])
        );
    }
    assert_eq!(open_among("project.godot", "name = 'two'", &files).unwrap().len(), 1);
    let error = open_among("project.godot", "name = 'three'", &files).unwrap_err();
    assert!(error.problem.contains("one, two"), "{error}");
}

#[test]
fn what_was_recorded_of_a_project_is_enough_to_read_it_again() {
    let files = own_project();
    let settings = LevelSettings::default;
    let (bundle, first) =
        Bundle::pick("project.godot", &files["project.godot"], settings(), &files).unwrap();
    let again = open_among("project.godot", "", &bundle.files).unwrap();
    assert_eq!(
        again.iter().map(contents).collect::<Vec<_>>(),
        first.iter().map(contents).collect::<Vec<_>>()
    );
    assert!(!bundle.files.contains_key("tiles/tiles.svg"));
}

#[test]
fn an_override_uses_the_resources_of_the_file_that_holds_it() {
    let derived = r#"[gd_scene format=3]
[ext_resource type="PackedScene" path="../base.tscn" id="1"]
[sub_resource type="RectangleShape2D" id="box"]
size = Vector2(4, 2)
[node name="Derived" instance=ExtResource("1")]
[node name="Shape" parent="Wall" index="0"]
shape = SubResource("box")
[node name="Gone" parent="Nowhere"]
"#;
    let base = scene("", &(thing("Wall", "StaticBody2D", "") + PLAYER_NODE));
    let reading = open(&[("levels/derived.tscn", derived), ("base.tscn", &base)]);
    assert!(boxes(&reading).contains(&Rect::new(98.0, 99.0, 4.0, 2.0)));
}

#[test]
fn a_file_that_was_moved_is_found_by_its_uid() {
    let text = scene("", PLAYER_NODE).replace("res://player.tscn", "res://old/hero.tscn");
    assert_eq!(open(&[("level.tscn", &text)]).explanation.body, Some(Vec2::new(10.0, 20.0)));
}

#[test]
fn a_player_in_the_scene_above_starts_in_the_levels_own_coordinates() {
    let level = "[node name=\"L\" parent=\".\" instance=ExtResource(\"level\")]\nposition = Vector2(-50, 8)\n";
    let above = game(&format!("{level}{PLAYER_NODE}")).replacen(
        "[node",
        "[ext_resource path=\"res://levels/a.tscn\" id=\"level\"]\n[node",
        1,
    );
    let reading = open(&[("levels/a.tscn", &scene("", "")), ("game.tscn", &above)]);
    assert_eq!(reading.level.start, Some(Vec2::new(70.0, 102.0)));
    assert_eq!(reading.explanation.scene.unwrap().host, "res://game.tscn");
}

#[test]
fn a_level_that_is_loaded_at_run_time_starts_at_its_marker_or_where_its_loader_says() {
    let marker =
        "[node name=\"SpawnPoint\" type=\"Marker2D\" parent=\".\"]\nposition = Vector2(60, 50)";
    let loader = game(&format!("first = \"res://a.tscn\"\n{PLAYER_NODE}"));
    let start = |path, nodes| open(&[(path, &scene("", nodes)), ("game.tscn", &loader)]);
    assert_eq!(start("a.tscn", marker).level.start, Some(Vec2::new(60.0, 60.0)));
    assert_eq!(start("a.tscn", "").level.start, Some(Vec2::new(20.0, 110.0)));
    assert_warns(&start("a.tscn", ""), "if the game moves it");
    let other = start("b.tscn", "");
    assert_eq!((other.level.start, other.explanation.body), (None, Some(Vec2::new(10.0, 20.0))));
}

#[test]
fn the_player_is_known_by_its_script_or_by_the_users_word() {
    let steered = script("velocity.x = Input.get_axis(\"l\", \"r\")\nmove_and_slide()");
    let cat = scene(&steered, &thing("Cat", "CharacterBody2D", SCRIPTED));
    assert_eq!(open(&[("a.tscn", &cat)]).level.start, Some(Vec2::new(100.0, 110.0)));

    let both = scene("", &(thing("Robot", "CharacterBody2D", "") + PLAYER_NODE));
    let start = |name| {
        try_open("a.tscn", &format!("player = '{name}'"), &[("a.tscn", &both)])
            .map(|it| it[0].level.start)
    };
    assert_eq!(start("robot"), Ok(Some(Vec2::new(100.0, 110.0))));
    assert_eq!(start("../game/player.tscn"), Ok(Some(Vec2::new(20.0, 110.0))));
    assert!(start("Ghost").unwrap_err().problem.contains("\"Ghost\""));
}

#[test]
fn a_scene_reads_the_same_however_it_was_saved() {
    let clean =
        scene("", &(thing("壁", "StaticBody2D", "note = \"[node]\n\\\"a\\\" ; b\"") + PLAYER_NODE));
    let expected = contents(&open(&[("a.tscn", &clean)]));
    let exotic =
        "\nkeys = Array[ExtResource(\"player\")]([])\nby = Dictionary[String, int]({\"a\": -inf})
event = Object(InputEventKey,\"device\":-1,\"script\":null)\n\"odd key\" = ^\"a:b\"\n";
    for saved in [
        clean.replace('\n', "\r\n"),
        format!("\u{FEFF}; a comment\n\n{clean}"),
        clean.clone() + exotic,
    ] {
        assert_eq!(contents(&open(&[("a.tscn", &saved)])), expected);
    }
}
