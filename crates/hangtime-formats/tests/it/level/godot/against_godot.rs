//! Holds the reader to Godot's own physics server. `cargo xtask test godot-scenes` runs these.

use std::{fs, path::Path, process::Command};

use hangtime::Vec2;
use serde::Deserialize;

use super::*;

/// How close, in pixels, every edge must be to Godot's.
const EDGE_TOLERANCE: f64 = 0.01;
const PLATFORM_TOLERANCE: f64 = 0.05;

#[derive(Deserialize)]
struct Oracle {
    polygons: Vec<Polygon>,
    /// For each tick, the top left corner of each platform.
    platforms: Vec<Vec<[f64; 2]>>,
}

#[derive(Deserialize)]
struct Polygon {
    points: Vec<[f64; 2]>,
}

fn godot(folder: &Path, arguments: &[&str]) {
    let mut command = Command::new(std::env::var("GODOT4").expect("GODOT4 names Godot"));
    command.arg("--headless").arg("--path").arg(folder).args(arguments);
    for variable in ["XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"] {
        command.env(variable, folder.join(".home"));
    }
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

fn sides(polygon: &[Vec2]) -> impl Iterator<Item = (Vec2, Vec2)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

fn covers(polygons: &[Vec<Vec2>], at: Vec2) -> bool {
    let crosses = |&(a, b): &(Vec2, Vec2)| {
        (a.y > at.y) != (b.y > at.y) && at.x < a.x + (b.x - a.x) * (at.y - a.y) / (b.y - a.y)
    };
    polygons.iter().any(|polygon| sides(polygon).filter(crosses).count() % 2 == 1)
}

/// Points just inside and just outside of every side.
fn probes(polygons: &[Vec<Vec2>]) -> Vec<Vec2> {
    let mut probes = Vec::new();
    for (a, b) in polygons.iter().flat_map(|it| sides(it)).filter(|(a, b)| (*b - *a).length() > 1.0)
    {
        let across = Vec2::new(a.y - b.y, b.x - a.x) * (EDGE_TOLERANCE / (b - a).length());
        for on_side in [0.113, 0.487, 0.891].map(|share| a + (b - a) * share) {
            probes.extend([on_side + across, on_side - across]);
        }
    }
    probes
}

#[test]
#[ignore = "needs Godot 4"]
fn collision_and_platforms_are_where_godot_has_them() {
    let (files, folder) = (own_project(), Path::new(env!("CARGO_TARGET_TMPDIR")).join("godot"));
    _ = fs::remove_dir_all(&folder);
    for (path, bytes) in &files {
        fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
        fs::write(folder.join(path), bytes).unwrap();
    }
    godot(&folder, &["--import"]);
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/godot/oracle.gd");
    for scene in ["levels/one.tscn", "levels/two.tscn", "gallery.tscn"] {
        let (source, answer) = (format!("res://{scene}"), folder.join("oracle.json"));
        let run = ["--fixed-fps", "60", "--quit-after", "1000", "-s", script, "--"];
        godot(&folder, &[&run[..], &[&source, answer.to_str().unwrap()]].concat());
        let oracle: Oracle = serde_json::from_slice(&fs::read(&answer).unwrap()).unwrap();
        fs::remove_file(answer).unwrap();
        let reading = open_among(scene, "", &files).unwrap().remove(0);

        let points = |it: &Polygon| it.points.iter().map(|&point| point.into()).collect();
        let theirs: Vec<Vec<Vec2>> = oracle.polygons.iter().map(points).collect();
        let solids = blocks(&reading).into_iter().filter(|it| it.material != Material::Hazard);
        let ours: Vec<Vec<Vec2>> = solids.map(|block| block.shape.corners().into()).collect();
        assert!(!theirs.is_empty());
        for at in probes(&theirs).into_iter().chain(probes(&ours)) {
            assert_eq!(covers(&ours, at), covers(&theirs, at), "{scene} at {at:?}");
        }

        // Godot's first two ticks go to starting the animation and to handing it to the physics.
        let platforms = reading.level.world.platforms();
        for (tick, corners) in oracle.platforms.iter().skip(1).enumerate() {
            assert_eq!(platforms.len(), corners.len());
            for (platform, &corner) in platforms.iter().zip(corners) {
                let rect = platform.rect_at(tick as f64 / 60.0);
                let error = (Vec2::new(rect.left, rect.top) - corner.into()).length();
                assert!(
                    error < PLATFORM_TOLERANCE,
                    "{scene}, tick {tick}: {rect:?}, not {corner:?}"
                );
            }
        }
    }
}
