//! Reading Godot's scenes, and what those tests share.

mod against_godot;
mod bodies;
mod projects;
mod refusals;
mod tiles;

use std::{fs, path::Path};

use hangtime::{Influence, Material, Rect};
use hangtime_formats::bundle::{Bundle, Files};
use hangtime_formats::level::{LevelError, LevelSettings, Reading};

use super::{assert_warns, blocks, boxes, cells, contents};

/// A player of 10 by 20 px whose origin is its middle.
const PLAYER: &str = r#"[gd_scene format=3 uid="uid://player"]
[sub_resource type="RectangleShape2D" id="s"]
size = Vector2(10, 20)
[node name="Player" type="CharacterBody2D"]
[node name="Shape" type="CollisionShape2D" parent="."]
shape = SubResource("s")
"#;

/// A scene with a floor, and with `head` before its nodes and `nodes` after them. It may use a
/// square of 20 px as `SubResource("box")`, and the player as `ExtResource("player")`.
fn scene(head: &str, nodes: &str) -> String {
    format!(
        r#"[gd_scene format=3]
[ext_resource type="PackedScene" uid="uid://player" path="res://player.tscn" id="player"]
[sub_resource type="RectangleShape2D" id="box"]
{head}
[node name="Level" type="Node2D"]
[node name="Floor" type="StaticBody2D" parent="."]
[node name="Shape" type="CollisionPolygon2D" parent="Floor"]
polygon = PackedVector2Array(0, 192, 320, 192, 320, 208, 0, 208)
{nodes}
"#
    )
}

const FLOOR: Rect = Rect::new(0.0, 192.0, 320.0, 16.0);

const PLAYER_NODE: &str = "[node name=\"Player\" parent=\".\" instance=ExtResource(\"player\")]
position = Vector2(20, 100)\n";

/// A node under the root at 100,100, with a shape of 20 by 20 px.
fn thing(name: &str, class: &str, properties: &str) -> String {
    format!(
        r#"[node name="{name}" type="{class}" parent="."]
position = Vector2(100, 100)
{properties}
[node name="Shape" type="CollisionShape2D" parent="{name}"]
shape = SubResource("box")
"#
    )
}

const THING: Rect = Rect::new(90.0, 90.0, 20.0, 20.0);

/// A built-in script, for a scene's head. Nodes take it with [`SCRIPTED`].
fn script(source: &str) -> String {
    let source = source.replace('"', "\\\"");
    format!("[sub_resource type=\"GDScript\" id=\"script\"]\nscript/source = \"{source}\"\n")
}

const SCRIPTED: &str = "script = SubResource(\"script\")";

/// Opens one file of a project that has these files, the player's scene and a `project.godot`.
fn try_open(
    path: &str,
    settings: &str,
    files: &[(&str, &str)],
) -> Result<Vec<Reading>, LevelError> {
    let standard = [("project.godot", "config_version=5\n"), ("player.tscn", PLAYER)];
    let all =
        standard.iter().chain(files).map(|(path, text)| (path.to_string(), text.as_bytes().into()));
    open_among(path, settings, &all.collect())
}

fn open_among(path: &str, settings: &str, files: &Files) -> Result<Vec<Reading>, LevelError> {
    let settings: LevelSettings = toml::from_str(settings).unwrap();
    Bundle::pick(path, &files[path], settings, files).map(|(_, readings)| readings)
}

#[track_caller]
fn open(files: &[(&str, &str)]) -> Reading {
    try_open(files[0].0, "", files).unwrap().remove(0)
}

/// A level with a floor, the player and these nodes.
#[track_caller]
fn level(head: &str, nodes: &str) -> Reading {
    open(&[("level.tscn", &scene(head, &format!("{nodes}\n{PLAYER_NODE}")))])
}

fn of_material(reading: &Reading, material: Material) -> Vec<Rect> {
    let blocks = blocks(reading).into_iter().filter(|block| block.material == material);
    blocks.map(|block| block.shape.bounds()).collect()
}

fn areas_of(reading: &Reading, influence: Influence) -> Vec<Rect> {
    let unknowns = reading.level.unknowns.iter().filter(|it| it.influence == influence);
    unknowns.flat_map(|it| it.areas.clone()).collect()
}

/// The files of the project in `tests/godot/project`, with the gallery among them.
fn own_project() -> Files {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/godot");
    let mut files =
        Files::from([("gallery.tscn".into(), fs::read(tests.join("gallery.tscn")).unwrap())]);
    for folder in ["", "levels/", "player/", "things/", "tiles/"] {
        for entry in fs::read_dir(tests.join("project").join(folder)).unwrap().flatten() {
            let path = format!("{folder}{}", entry.file_name().to_string_lossy());
            files.extend(fs::read(entry.path()).map(|bytes| (path, bytes)));
        }
    }
    files
}
