//! Replays on disk. Each names its level by a path from its own folder, so the two can move together.

use std::fs;
use std::path::{Component, Path, PathBuf};

use hangtime_formats::replay::Replay;

use crate::error::{Error, Result};
use crate::files;

pub fn read(path: &Path) -> Result<Replay> {
    Ok(Replay::read(&path.display().to_string(), &files::read(path)?)?)
}

/// The level that the replay at `path` was recorded in.
pub fn find_level(path: &Path, replay: &Replay) -> Result<PathBuf> {
    let level = path.parent().unwrap_or(Path::new("")).join(&replay.level_file);
    if level.is_file() {
        return Ok(level);
    }
    let error = Error::in_file(path, format_args!("its level {} is not there", level.display()));
    Err(error
        .help(format_args!("name the level: `hangtime run LEVEL --replay {}`", path.display())))
}

/// How a replay that is saved at `replay` refers to `level`.
pub fn level_reference(replay: &Path, level: &Path) -> String {
    let real_folder = |file: &Path| fs::canonicalize(Path::new(".").join(file.parent()?)).ok();
    let relative =
        || Some(route(&real_folder(replay)?, &real_folder(level)?)?.join(level.file_name()?));
    let path = relative().unwrap_or_else(|| level.to_owned());
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// The way from one absolute folder to another. There is none between two drives.
fn route(from: &Path, to: &Path) -> Option<PathBuf> {
    let shared = from.components().zip(to.components()).take_while(|(a, b)| a == b).count();
    let up = from.components().skip(shared).map(|_| Component::ParentDir);
    (shared > 0).then(|| up.chain(to.components().skip(shared)).collect())
}
