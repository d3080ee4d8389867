//! What every fuzz target does with its input.

use hangtime_formats::level::{self, FileError, LevelSettings, Role};

macro_rules! sample {
    ($name:literal) => {
        include_bytes!(concat!("../../crates/hangtime-formats/tests/levels/", $name))
    };
}

/// Reads `bytes` as a level. Whatever follows a form feed is served as every file that the level
/// refers to; without one, the samples are served.
pub fn read(bytes: &[u8]) {
    let mut files = bytes.splitn(2, |&byte| byte == b'\x0C');
    let (own, other) = (files.next().unwrap_or_default(), files.next());
    let fetch = |path: &str| match (other, path) {
        (Some(other), _) => Ok(other.to_vec()),
        (None, "cave.tsx") => Ok(sample!("cave.tsx").to_vec()),
        (None, "coin.tx") => Ok(sample!("coin.tx").to_vec()),
        (None, "world/Attic.ldtkl") => Ok(sample!("world/Attic.ldtkl").to_vec()),
        _ => Err(FileError::Missing),
    };
    let mut settings = LevelSettings::default();
    settings.allow_missing = true;
    settings.roles.set(Role::Slope, "9");
    for reading in level::read("level", own, &settings, fetch).unwrap_or_default() {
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
