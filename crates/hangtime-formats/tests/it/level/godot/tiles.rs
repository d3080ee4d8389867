//! Tile layers, in each of their layouts.

use hangtime::{Shape, Vec2};
use hangtime_formats::level::Role;

use super::*;

pub const TILE_SET: &str = r#"[sub_resource type="TileSetAtlasSource" id="atlas"]
0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, 8, 8, -8, 8, 8)
2:0/0 = 0
3:0/0/custom_data_0 = true
[sub_resource type="TileSet" id="set"]
physics_layer_0/collision_layer = 1
custom_data_layer_0/name = "is_ladder"
sources/0 = SubResource("atlas")"#;

pub fn layer(name: &str, class: &str, data: &str) -> String {
    format!(
        "[node name=\"{name}\" type=\"{class}\" parent=\".\"]\ntile_set = SubResource(\"set\")\n{data}\n"
    )
}

/// A square at column -1, row 2, and a slope that is flipped sideways at column 0, row 2.
const BYTES: &str =
    "0, 0, 255, 255, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 1, 0, 0, 0, 0, 16";

#[test]
fn the_layouts_of_godot_4_give_the_same_level() {
    let read = |class, data: &str| level(TILE_SET, &layer("Map", class, data));
    let decimal = read("TileMapLayer", &format!("tile_map_data = PackedByteArray({BYTES})"));
    let base64 = read(
        "TileMapLayer",
        "tile_map_data = PackedByteArray(\"AAD//wIAAAAAAAAAAAAAAAIAAAABAAAAABA=\")",
    );
    let old = read(
        "TileMap",
        "format = 2\nlayer_3/tile_data = PackedInt32Array(196607, 0, 0, 131072, 65536, 268435456)",
    );
    let shapes: Vec<Shape> = blocks(&decimal).iter().map(|block| block.shape).collect();
    let falling = Shape::ramp(Vec2::new(0.0, 32.0), Vec2::new(16.0, 48.0));
    assert_eq!(shapes, [Rect::new(-16.0, 32.0, 16.0, 16.0).into(), falling, FLOOR.into()]);
    assert_eq!([contents(&base64), contents(&old)], [contents(&decimal), contents(&decimal)]);
}

#[test]
fn a_layer_that_is_moved_and_scaled_sets_the_levels_grid() {
    let data = format!(
        "position = Vector2(0.3, 5)\nscale = Vector2(2, 2)\ntile_map_data = PackedByteArray({BYTES})"
    );
    let reading = level(TILE_SET, &layer("Map", "TileMapLayer", &data));
    let world = &reading.level.world;
    assert_eq!(
        (world.tile_size(), world.bounds().left, world.bounds().top),
        (Vec2::new(32.0, 32.0), -31.7, 69.0)
    );
    assert_eq!(cells(&reading, [Role::Solid, Role::Slope]), [2, 1]);
}

#[test]
fn a_tile_without_a_polygon_is_art_unless_its_custom_data_says_more() {
    let data = "format = 2\nlayer_0/tile_data = PackedInt32Array(0, 131072, 0, 1, 196608, 0)";
    let reading = level(TILE_SET, &layer("Ground", "TileMap", data));
    assert_eq!(cells(&reading, [Role::Solid, Role::Ladder]), [0, 1]);
}

#[test]
fn a_solid_layer_that_is_named_as_traps_hurts() {
    let data = format!("tile_map_data = PackedByteArray({BYTES})");
    assert_eq!(
        cells(&level(TILE_SET, &layer("Traps", "TileMapLayer", &data)), [Role::Hazard]),
        [2]
    );
}

#[test]
fn godot_3_has_its_own_cells_shapes_and_sizes() {
    let text = r#"[gd_scene load_steps=4 format=2]
[sub_resource type="ConvexPolygonShape2D" id=1]
points = PoolVector2Array( 0, 0, 4, 0, 4, 10, 0, 10 )
[sub_resource type="TileSet" id=2]
5/tile_mode = 1
5/autotile/tile_size = Vector2( 10, 10 )
5/shapes = [ {
"autotile_coord": Vector2( 1, 0 ),
"one_way": true,
"shape": SubResource( 1 ),
"shape_transform": Transform2D( 1, 0, 0, 1, 1, 0 )
} ]
[sub_resource type="CapsuleShape2D" id=3]
radius = 4.0
height = 6.0
[node name="Level" type="Node2D"]
[node name="TileMap" type="TileMap" parent="."]
tile_set = SubResource( 2 )
cell_size = Vector2( 10, 10 )
format = 1
tile_data = PoolIntArray( -65536, 5, 1, 1, 536870917, 1, 2, 5, 0 )
[node name="Hero" type="KinematicBody2D" parent="." groups=[
"saved",
]]
[node name="Shape" type="CollisionShape2D" parent="Hero"]
shape = SubResource( 3 )
"#;
    let reading = open(&[("old.tscn", text)]);
    let expected = [Rect::new(1.0, -10.0, 4.0, 10.0), Rect::new(15.0, 0.0, 4.0, 10.0)];
    assert_eq!(of_material(&reading, Material::OneWay), expected);
    assert_eq!(reading.explanation.body, Some(Vec2::new(8.0, 14.0)));
}

#[test]
fn tiles_that_are_not_square_are_a_named_doubt() {
    let set = format!("{TILE_SET}\ntile_shape = 1");
    let reading = level(
        &set,
        &layer("Iso", "TileMapLayer", &format!("tile_map_data = PackedByteArray({BYTES})")),
    );
    assert_warns(&reading, "layer \"Iso\" has tiles that are isometric");
    assert_eq!(reading.level.unknown_shapes.len(), 1);
}

#[test]
fn a_layer_that_a_script_paints_or_moves_is_in_doubt() {
    let with = |source, data| {
        let head = format!("{TILE_SET}\n{}", script(source));
        level(&head, &layer("Map", "TileMapLayer", &format!("{SCRIPTED}\n{data}")))
    };
    let painted = with("set_cell(at, 0)", String::new());
    assert_eq!(areas_of(&painted, Influence::Roams), [painted.level.world.bounds()]);
    let data = format!("tile_map_data = PackedByteArray({BYTES})");
    assert_eq!(areas_of(&with("position.x += 1", data.clone()), Influence::Switched).len(), 2);
    assert!(with("print(get_used_rect())", data).level.unknowns.is_empty());
}
