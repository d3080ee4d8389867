//! Opening several levels as one world.

use std::path::{Path, PathBuf};

use hangtime_formats::bundle::Bundle;
use hangtime_formats::demo;
use hangtime_formats::level::PROJECT_FILES;
use hangtime_messages::msg;

use super::{LevelFile, OpenLevel, Opener};
use crate::{Error, Result};

/// The endings of a folder's rooms. The first row that any file has counts.
const ROOM_FILES: [&[&str]; 3] = [&["world", "ldtk"], &["tmx", "tmj"], &["tscn"]];

impl Opener<'_> {
    /// All the levels of these files and folders, joined into one. With none, it is the demo world.
    pub fn world(&self, paths: &[PathBuf]) -> Result<LevelFile> {
        let paths: Vec<_> = paths.iter().flat_map(|path| self.files_in(path)).collect();
        let Some((first, others)) = paths.split_first() else { return self.demo_world() };
        let mut settings = self.settings.clone();
        settings.world = true;
        settings.rooms = others.iter().map(|other| self.storage.reference(first, other)).collect();
        Opener { settings, profile: self.profile.clone(), storage: self.storage }.file(first)
    }

    /// The [world](Self::world) of these paths if `is_world`, and else the one file or the demo.
    pub fn one_or_world(&self, paths: &[PathBuf], is_world: bool) -> Result<LevelFile> {
        match paths {
            _ if is_world => self.world(paths),
            [] | [_] => self.file_or_demo(paths.first().map(PathBuf::as_path)),
            _ => Err(Error::new(msg!("open-several-files"))),
        }
    }

    /// The demo world is built for the built-in profile, so it gets another only by name.
    fn demo_world(&self) -> Result<LevelFile> {
        let Bundle { path, files, settings, .. } = demo::world_bundle();
        let tuning = self.profile.named(self.storage)?.unwrap_or_default();
        let own = tuning.file.level().levels.get(demo::WORLD_TABLE).cloned().unwrap_or_default();
        let settings = settings.overridden_by(own).overridden_by(self.settings.clone());
        let levels = OpenLevel::pick(&path, settings, &files)?;
        Ok(LevelFile { levels, tuning, path: None })
    }

    /// The file of a project or the maps of a folder. Any other path stands for itself.
    fn files_in(&self, path: &Path) -> Vec<PathBuf> {
        let mut projects = PROJECT_FILES.iter().map(|name| path.join(name));
        if let Some(project) = projects.find(|project| self.storage.exists(project)) {
            return vec![project];
        }
        let listing = self.storage.fetch(Path::new(&format!("{}/", path.display())), path);
        let listing = String::from_utf8(listing.unwrap_or_default()).unwrap_or_default();
        let with = |endings: &&[&str]| {
            let has_one = |name: &&str| {
                endings.iter().any(|it| name.to_lowercase().ends_with(&format!(".{it}")))
            };
            let files: Vec<_> = listing.lines().filter(has_one).map(|it| path.join(it)).collect();
            Some(files).filter(|files| !files.is_empty())
        };
        ROOM_FILES.iter().find_map(with).unwrap_or_else(|| vec![path.into()])
    }
}
