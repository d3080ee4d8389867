//! What every fuzz target does with its input.

use hangtime_formats::level::{self, FileError, LevelSettings, Role};

macro_rules! sample {
    ($name:literal) => {
        include_bytes!(concat!("../../crates/hangtime-formats/tests/levels/", $name))
    };
}

/// Reads `bytes` as levels and as a world. Whatever follows a form feed is served as every file that
/// they refer to; without one, the samples are served.
pub fn read(bytes: &[u8]) {
    let mut files = bytes.splitn(2, |&byte| byte == b'\x0C');
    let (own, other) = (files.next().unwrap_or_default(), files.next());
    let fetch = |path: &str| match (other, path) {
        (Some(other), _) => Ok(other.to_vec()),
        (None, "cave.tsx") => Ok(sample!("cave.tsx").to_vec()),
        (None, "cave.tmx" | "r_1_0.tmx") => Ok(sample!("cave.tmx").to_vec()),
        (None, "./") => Ok(b"cave.tmx\nr_1_0.tmx\n".to_vec()),
        (None, "coin.tx") => Ok(sample!("coin.tx").to_vec()),
        (None, "world/Attic.ldtkl") => Ok(sample!("world/Attic.ldtkl").to_vec()),
        _ => Err(FileError::Missing),
    };
    let mut settings = LevelSettings::default();
    settings.allow_missing = true;
    settings.roles.set(Role::Slope, "9");
    for is_world in [false, true] {
        settings.world = is_world;
        for reading in level::read("level", own, &settings, fetch).unwrap_or_default() {
            assert!(reading.level.start.is_none_or(|start| start.is_finite()));
        }
    }
}

macro_rules! godot_project {
    ($($path:literal)+) => {
        [$(($path, &include_bytes!(concat!("../../tests/godot/project/", $path))[..])),+]
    };
}

/// Reads `bytes` as a scene of the tests' Godot project. Whatever follows a form feed is served as
/// its tile set and as every script.
pub fn read_in_godot_project(bytes: &[u8]) {
    let project = godot_project!(
        "project.godot" "levels/one.tscn" "player/player.tscn" "things/block.tscn"
        "things/coin.tscn" "things/goal.tscn" "things/platform.tscn" "things/spikes.tscn"
        "tiles/tiles.tres"
    );
    let mut files = bytes.splitn(2, |&byte| byte == b'\x0C');
    let (own, other) = (files.next().unwrap_or_default(), files.next());
    let fetch = |path: &str| {
        let other = other.filter(|_| path.ends_with(".tres") || path.ends_with(".gd"));
        let sample = project.iter().find(|(name, _)| *name == path).map(|(_, bytes)| *bytes);
        other.or(sample).map(Vec::from).ok_or(FileError::Missing)
    };
    let mut settings = LevelSettings::default();
    settings.allow_missing = true;
    for reading in level::read("level.tscn", own, &settings, fetch).unwrap_or_default() {
        assert!(reading.level.start.is_none_or(|start| start.is_finite()));
    }
}

/// The first byte that is not white space, which steers an input to its reader.
pub fn opening(bytes: &[u8]) -> Option<u8> {
    bytes.trim_ascii_start().first().copied()
}

/// Whether the input has this JSON key.
pub fn has_key(bytes: &[u8], key: &str) -> bool {
    String::from_utf8_lossy(bytes).contains(&format!("\"{key}\""))
}
