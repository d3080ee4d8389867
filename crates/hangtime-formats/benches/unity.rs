//! Shows how the time and memory of reading a Unity scene grow with its size.
//!
//! `cargo bench -p hangtime-formats --bench unity`

use std::fmt::Write;
use std::hint::black_box;

use cpu_time::ThreadTime;
use hangtime_formats::bundle::{Bundle, Files};
use hangtime_formats::level::LevelSettings;

const MEGABYTES: [f64; 4] = [1.25, 2.5, 5.0, 10.0];
const ROUNDS: usize = 3;

const SCENE: &str = "Assets/Level.unity";
const HEADER: &str = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

/// The flags of a tile whose collider is its cell.
const GRID_COLLIDER: u32 = 2 << 30;

const GAME_OBJECT: &str = "--- !u!1 &1\nGameObject:\n  m_Name: Ground\n\
    --- !u!4 &2\nTransform:\n  m_GameObject: {fileID: 1}\n";
const TILEMAP: &str = "--- !u!19719996 &3\nTilemapCollider2D:\n  m_GameObject: {fileID: 1}\n\
    --- !u!1839735485 &4\nTilemap:\n  m_GameObject: {fileID: 1}\n  m_Tiles:\n";
const BOX: &str = "--- !u!61 &3\nBoxCollider2D:\n  m_GameObject: {fileID: 1}\n";

/// The cell of each tile. No two touch, so none can be merged.
fn cell(index: usize) -> [usize; 2] {
    [index % 256 * 2, index / 256 * 2]
}

fn tile(index: usize) -> String {
    let [x, y] = cell(index);
    let mut text = format!("  - first: {{x: {x}, y: {y}, z: 0}}\n    second:\n");
    for field in ["m_TileIndex", "m_TileSpriteIndex", "m_TileMatrixIndex", "m_TileColorIndex"] {
        writeln!(text, "      {field}: 0").unwrap();
    }
    text + &format!("      m_AllTileFlags: {GRID_COLLIDER}\n")
}

fn instance(id: usize, prefab: &str) -> String {
    format!(
        "--- !u!1001 &{id}\nPrefabInstance:\n  m_SourcePrefab: {{fileID: 100100000, guid: {prefab}}}\n  \
         m_Modification:\n    m_Modifications:\n"
    )
}

fn change(target: usize, path: &str, value: usize) -> String {
    format!(
        "    - target: {{fileID: {target}, guid: 5f3c0de5f3c0de5f3c0de5f3c0de5f3c, type: 3}}\n      \
         propertyPath: {path}\n      value: {value}\n      objectReference: {{fileID: 0}}\n"
    )
}

fn tile_as_overrides(index: usize) -> String {
    let ([x, y], slot) = (cell(index), format!("m_Tiles.Array.data[{index}].first"));
    change(4, &format!("{slot}.x"), x) + &change(4, &format!("{slot}.y"), y)
}

fn block(index: usize) -> String {
    let [x, y] = cell(index);
    instance((index + 1) << 8, "block")
        + &change(2, "m_LocalPosition.x", x)
        + &change(2, "m_LocalPosition.y", y)
}

/// As many parts as make a text of this size, and their number.
fn filled(bytes: usize, part: fn(usize) -> String) -> (String, usize) {
    let (mut text, mut count) = (String::new(), 0);
    while text.len() < bytes {
        text += &part(count);
        count += 1;
    }
    (text, count)
}

/// A scene in each of the three ways that one gets large, with the number of its solids.
fn scenes(bytes: usize) -> [(&'static str, String, usize); 3] {
    let (tiles, tile_count) = filled(bytes, tile);
    let (overrides, slot_count) = filled(bytes, tile_as_overrides);
    let (blocks, block_count) = filled(bytes, block);
    let size = change(4, "m_Tiles.Array.size", slot_count);
    [
        ("tiles", [HEADER, GAME_OBJECT, TILEMAP, &tiles].concat(), tile_count),
        ("overrides", [HEADER, &instance(256, "map"), &size, &overrides].concat(), slot_count),
        ("instances", [HEADER, &blocks].concat(), block_count),
    ]
}

fn project() -> Files {
    let files = [
        ("Assets/Map.prefab", [HEADER, GAME_OBJECT, TILEMAP, &tile(0)].concat()),
        ("Assets/Map.prefab.meta", "guid: map".into()),
        ("Assets/Block.prefab", [HEADER, GAME_OBJECT, BOX].concat()),
        ("Assets/Block.prefab.meta", "guid: block".into()),
    ];
    files.into_iter().map(|(path, text)| (path.into(), text.into())).collect()
}

fn main() {
    println!("{:10} {:>6} {:>7} {:>8} {:>11}", "scene of", "MB", "solids", "ns/byte", "bytes/byte");
    for megabytes in MEGABYTES {
        for (name, text, solids) in scenes((megabytes * 1e6) as usize) {
            let read = || {
                let read =
                    Bundle::pick(SCENE, text.as_bytes(), LevelSettings::default(), &project());
                let mut count = 0;
                black_box(read).unwrap().1[0].level.world.blocks(|_| count += 1);
                assert_eq!(count, solids);
            };
            let round = |_| {
                let clock = ThreadTime::now();
                let heap = allocation_counter::measure(read);
                (clock.elapsed(), heap.bytes_max)
            };
            let (time, heap) = (0..ROUNDS).map(round).min().expect("there is a round");
            let [time, heap] =
                [time.as_nanos() as f64, heap as f64].map(|it| it / text.len() as f64);
            println!("{name:10} {megabytes:6} {solids:7} {time:8.1} {heap:11.1}");
        }
    }
}
