//! Levels from other people's games, against counts made by other code.

use std::path::Path;

use serde_json::Value;

use crate::support::{Run, Sandbox, assert_near, shared};

/// Each level's path, and what is known of it.
fn corpus() -> Vec<(std::path::PathBuf, Value)> {
    let Some(folder) = shared("levels") else { return Vec::new() };
    let known = std::fs::read(folder.join("expected.json")).unwrap();
    let known: Vec<Value> = serde_json::from_slice(&known).unwrap();
    known.into_iter().map(|it| (folder.join(it["path"].as_str().unwrap()), it)).collect()
}

fn levels(path: &Path, flags: &str) -> Vec<Value> {
    let sandbox = Sandbox::new();
    let run = Run::of(sandbox.command(&format!("level --json {flags}")).arg(path)).exits(0);
    run.json()["levels"].as_array().unwrap().clone()
}

fn numbers(list: &Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|number| number.as_f64().unwrap()).collect()
}

/// The middle of the bottom edge of the marked start.
fn expected_start(known: &Value) -> Option<[f64; 2]> {
    let (spawn, tile) = (&known["spawn"], numbers(&known["tile_size"]));
    if let Some(object) = spawn["objects"].get(0) {
        let area = numbers(&object["box_px"]);
        return Some([area[0] + area[2] / 2.0, area[1] + area[3]]);
    }
    let cell = numbers(spawn["cells"].get(0)?);
    Some([(cell[0] + 0.5) * tile[0], (cell[1] + 1.0) * tile[1]])
}

#[test]
fn real_levels_give_their_solids_starts_goals_and_pickups() {
    for (path, known) in corpus().into_iter().filter(|(_, it)| it["side_view"] == true) {
        println!("{}", path.display());
        let flags = match known["format"].as_str() {
            Some("text") => {
                "--tile-size 40x32 --role one_way=- --role start=1 --role goal=X --role pickup=G"
            }
            _ => "",
        };
        let levels = levels(&path, flags);
        let level = &levels[0];
        match &known["solid_cells"]["count"] {
            Value::Null => {
                let counts = known["other_counts"].as_array().unwrap().iter();
                let solids = counts.filter(|it| it["role"].as_str().unwrap().starts_with("solid"));
                assert_eq!(
                    level["objects"]["solid"],
                    solids.map(|it| it["count"].as_u64().unwrap()).sum::<u64>()
                );
            }
            count => assert_eq!(&level["cells"]["solid"], count),
        }
        match expected_start(&known) {
            Some(start) => {
                (0..2).for_each(|axis| assert_near(&level["marked_start"][axis], start[axis], 0.01))
            }
            None => assert_eq!(level["marked_start"], Value::Null),
        }
        for (ours, theirs) in [("goals", "goal"), ("pickups", "pickups")] {
            let count =
                known[theirs]["count"].as_u64().filter(|_| known[theirs]["in_file"] == true);
            assert_eq!(level[ours].as_array().unwrap().len() as u64, count.unwrap_or(0), "{ours}");
        }
        for (index, known) in known["levels"].as_array().into_iter().flatten().enumerate() {
            assert_eq!(levels[index]["cells"]["solid"], known["solid_cells"]);
        }
    }
}

#[test]
fn a_real_map_gives_one_level_in_xml_and_in_json() {
    let Some(folder) = shared("levels/tiny-platformer") else { return };
    assert_eq!(levels(&folder.join("level.tmx"), ""), levels(&folder.join("level.json"), ""));
}

#[test]
fn real_gzip_and_zstd_layers_give_the_same_cells() {
    let Some(folder) = shared("levels/rs-tiled-encodings") else { return };
    for name in ["tiled_base64_gzip.tmx", "tiled_base64_zstandard.tmx"] {
        assert_eq!(levels(&folder.join(name), "")[0]["cells"]["solid"], 161);
    }
}
