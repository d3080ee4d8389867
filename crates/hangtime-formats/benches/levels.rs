//! Shows how the time and memory of reading a level grow with its size.
//!
//! `cargo bench -p hangtime-formats --bench levels`

use std::{hint::black_box, io::Cursor, path::Path};

use cpu_time::ThreadTime;
use hangtime_formats::level::{self, FileError, LevelSettings};

/// From 65,536 cells to over 4 million.
const SIDES: [usize; 4] = [256, 512, 1024, 2048];
const ROUNDS: usize = 5;

/// Rows of cells, a quarter of them solid at random: the worst case for runs of equal cells.
fn rows(side: usize, [empty, solid]: [&str; 2], between_cells: &str, between_rows: &str) -> String {
    let mut state = 1_u64;
    let mut cell = |_| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        if state >> 62 == 0 { solid } else { empty }
    };
    let row = |_| (0..side).map(&mut cell).collect::<Vec<_>>().join(between_cells);
    (0..side).map(row).collect::<Vec<_>>().join(between_rows)
}

/// A scene with a layer of tiles, and an instanced coin for every 256 cells.
fn godot_scene(side: usize) -> String {
    let mut cells = vec![0, 0];
    for (index, _) in rows(side, [".", "#"], "", "").match_indices('#') {
        cells.extend(
            [index % side, index / side, 0, 0, 0, 0].map(|it| (it as u16).to_le_bytes()).concat(),
        );
    }
    let data = base64::Engine::encode(&base64::engine::general_purpose::STANDARD, cells);
    let coin = |index: usize| {
        let (x, y) = (index * 256 % side * 16, index * 256 / side * 16);
        format!(
            "[node name=\"C{index}\" parent=\".\" instance=ExtResource(\"1\")]\nposition = Vector2({}, {})\n",
            x + 8,
            y + 8
        )
    };
    let coins: String = (0..side * side / 256).map(coin).collect();
    format!(
        r#"[gd_scene format=4]
        [ext_resource type="PackedScene" path="res://coin.tscn" id="1"]
        [sub_resource type="TileSetAtlasSource" id="atlas"]
        0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
        [sub_resource type="TileSet" id="set"]
        physics_layer_0/collision_layer = 1
        sources/0 = SubResource("atlas")
        [node name="Level" type="Node2D"]
        [node name="Ground" type="TileMapLayer" parent="."]
        tile_map_data = PackedByteArray("{data}")
        tile_set = SubResource("set")
        {coins}"#
    )
}

fn fetch(path: &str) -> Result<Vec<u8>, FileError> {
    let coin = include_bytes!("../../../tests/godot/project/things/coin.tscn");
    (path == "coin.tscn").then(|| coin.to_vec()).ok_or(FileError::Missing)
}

fn files(side: usize) -> [(&'static str, String); 6] {
    let (list, pixels) = (rows(side, ["0", "1"], ",", ",\n"), side * 16);
    let xml = format!(
        r#"<map version="1.10" orientation="orthogonal" width="{side}" height="{side}"
          tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1"/>
        <layer name="Ground" width="{side}" height="{side}"><data encoding="csv">{list}</data>
        </layer></map>"#
    );
    let json = format!(
        r#"{{"width": {side}, "height": {side}, "tilewidth": 16, "tileheight": 16,
        "layers": [{{"name": "Ground", "data": [{list}]}}]}}"#
    );
    let ldtk = format!(
        r#"{{"levels": [{{"pxWid": {pixels}, "pxHei": {pixels}, "layerInstances": [{{
        "__type": "IntGrid", "__cWid": {side}, "__cHei": {side}, "__gridSize": 16,
        "intGridCsv": [{list}]}}]}}]}}"#
    );
    let (csv, text) = (rows(side, ["0", "1"], ",", "\n"), rows(side, [".", "#"], "", "\n"));
    [
        ("Tiled XML", xml),
        ("Tiled JSON", json),
        ("LDtk", ldtk),
        ("CSV", csv),
        ("text", text),
        ("Godot", godot_scene(side)),
    ]
}

/// Prints the least CPU time of a few rounds and the peak of the heap, each per cell.
fn measure(name: &str, cells: usize, mut read: impl FnMut()) {
    let round = |_| {
        let clock = ThreadTime::now();
        let heap = allocation_counter::measure(&mut read);
        (clock.elapsed(), heap.bytes_max)
    };
    let (time, heap) = (0..ROUNDS).map(round).min().expect("there is a round");
    let per_cell = |amount: f64| amount / cells as f64;
    let (time, heap) = (per_cell(time.as_nanos() as f64), per_cell(heap as f64));
    println!("{name:12} {cells:9} {time:9.1} {heap:11.1}");
}

fn main() {
    println!("{:12} {:>9} {:>9} {:>11}", "reader", "cells", "ns/cell", "bytes/cell");
    for side in SIDES {
        let (files, settings) = (files(side), LevelSettings::default());
        for (name, text) in &files {
            measure(name, side * side, || {
                let levels = level::read(name, text.as_bytes(), &settings, fetch);
                assert_eq!(black_box(levels).unwrap()[0].level.world.rows(), side);
            });
        }
        let xml: std::sync::Arc<[u8]> = files[0].1.as_bytes().into();
        measure("tiled crate", side * side, || {
            let xml = xml.clone();
            let open = move |_: &Path| std::io::Result::Ok(Cursor::new(xml.clone()));
            black_box(tiled::Loader::with_reader(open).load_tmx_map("a.tmx").unwrap());
        });
    }
}
