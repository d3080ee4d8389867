//! From files and settings to a level under a tuning.
//!
//! An [`Opener`] holds what the user said. For each path it finds the [`Tuning`] and reads a
//! [`LevelFile`], which holds one or more [`OpenLevel`]s. A [`Setup`] is one of those under that
//! tuning, and is what operations take. JavaScript hands over a level and a profile that it has
//! read apart, and joins them with [`Setup::new`].

mod level;
mod setup;
mod start_tick;
mod tuning;
mod world;

use std::path::{Path, PathBuf};

use hangtime_formats::bundle::Bundle;
use hangtime_formats::level::{FileError, LevelSettings, PROJECT_FILES};
use hangtime_formats::replay::Replay;
use hangtime_messages::msg;

pub use level::{LevelFile, OpenLevel, are_rooms};
pub use setup::{Batch, Remark, Setup};
pub use tuning::{ProfileChoice, Tuning};

use crate::{Error, Result};

/// A front end's files.
pub trait Storage {
    /// A file that the user named.
    fn read(&self, path: &Path) -> Result<Vec<u8>>;

    /// A file that the level at `level` refers to. A path that ends with `/` asks for the names in
    /// that folder, as [`hangtime_formats::level::read`] describes.
    fn fetch(&self, path: &Path, level: &Path) -> std::result::Result<Vec<u8>, FileError>;

    /// Whether anything has this path. A broken link counts, so that reading reports it.
    fn exists(&self, path: &Path) -> bool;

    /// How the file at `from` would refer to the one at `to`, with `/` between folders.
    fn reference(&self, from: &Path, to: &Path) -> String;

    /// The folder that holds a file, and each one above that, nearest first.
    fn folders_above(&self, file: &Path) -> Vec<PathBuf>;

    /// The one spelling of a path: from the root, and through any links.
    fn real_path(&self, path: &Path) -> PathBuf;
}

/// Opens levels as the user asks.
pub struct Opener<'a> {
    /// Where the files are.
    pub storage: &'a dyn Storage,
    /// The profile that the user named, if any.
    pub profile: ProfileChoice,
    /// What the user says about the levels. It beats the profile's `[level]` table.
    pub settings: LevelSettings,
}

impl Opener<'_> {
    /// The tuning for a question that has no level.
    pub fn tuning(&self) -> Result<Tuning> {
        self.profile.find(self.storage, None)
    }

    /// A level file or an engine's project folder, under the tuning that is found for it.
    pub fn file(&self, path: &Path) -> Result<LevelFile> {
        self.file_under(path, self.profile.find(self.storage, Some(path))?)
    }

    /// A level file or, with none, the demo under the user's tuning.
    pub fn file_or_demo(&self, path: Option<&Path>) -> Result<LevelFile> {
        path.map_or_else(|| self.demo(self.tuning()?), |path| self.file(path))
    }

    /// Every level of these files. All are read before any is checked, so that bad input shows at
    /// once. With no file, it is the demo.
    pub fn batch(&self, paths: &[PathBuf]) -> Result<Batch> {
        let mut batch = Batch::default();
        if paths.is_empty() {
            // The demo is built for the built-in profile, so it gets another only by name.
            let tuning = self.profile.named(self.storage)?.unwrap_or_default();
            batch.remarks.push(Remark::Note(msg!("open-demo")));
            batch.add(&self.demo(tuning)?)?;
        }
        for path in paths {
            batch.add(&self.file(path)?)?;
        }
        Ok(batch)
    }

    /// The level of the replay that was read from `path`, unless another `level` is given. The
    /// replay's own profile beats one that would be found, but not one that the user names.
    pub fn replayed(
        &self,
        replay: &Replay,
        path: &Path,
        level: Option<&Path>,
    ) -> Result<LevelFile> {
        let tuning = self.profile.named(self.storage)?;
        let tuning = tuning.unwrap_or_else(|| Tuning::own(replay.profile.clone()));
        let recorded = path.parent().unwrap_or(Path::new("")).join(&replay.level_file);
        if level.is_none() && !self.storage.exists(&recorded) {
            let problem = msg!("replay-level-missing", level = recorded.display().to_string());
            let help = msg!("replay-level-missing-help", replay = path.display().to_string());
            return Err(Error::in_file(path, problem).help(help));
        }
        self.file_under(level.unwrap_or(&recorded), tuning)
    }

    /// A level's files for a page to carry. They are read again by paths from the level's own
    /// folder, so that a page which is passed on names no folder above it.
    pub fn portable(&self, file: &LevelFile, settings: LevelSettings) -> Result<Bundle> {
        self.portable_from(file, settings, 0)
    }

    /// [`portable`](Self::portable), by paths that begin this many folders above the level's file.
    pub(crate) fn portable_from(
        &self,
        file: &LevelFile,
        settings: LevelSettings,
        folders: usize,
    ) -> Result<Bundle> {
        let bundle = file.bundle();
        let Some(path) = &file.path else {
            return Ok(Bundle::new(&bundle.path, bundle.files.clone(), settings));
        };
        let real = self.storage.real_path(path);
        let path = if folders == 0 { path } else { &real };
        let root = path.ancestors().nth(folders + 1).unwrap_or(Path::new(""));
        let name = path.strip_prefix(root).unwrap_or(path).to_string_lossy();
        let name = name.replace(std::path::MAIN_SEPARATOR, "/");
        let fetch = |wanted: &str| self.storage.fetch(&root.join(wanted), path);
        Ok(Bundle::record(&name, bundle.files[&bundle.path].clone(), settings, fetch)?.0)
    }

    fn file_under(&self, path: &Path, tuning: Tuning) -> Result<LevelFile> {
        let mut projects = PROJECT_FILES.iter().map(|name| path.join(name));
        let project = projects.find(|project| self.storage.exists(project));
        let path = project.as_deref().unwrap_or(path);
        let mut settings = tuning.file.level().clone().overridden_by(self.settings.clone());
        settings.levels.retain(|key, _| !self.names_namesake(key, path, &tuning));
        if let Some(pixels) = tuning.file.pixels_per_unit() {
            settings = settings.with_pixels_per_unit(pixels);
        }
        let fetch = |wanted: &str| self.storage.fetch(Path::new(wanted), path);
        let bytes = self.storage.read(path)?;
        let (bundle, readings) = Bundle::record(&path.to_string_lossy(), bytes, settings, fetch)?;
        Ok(LevelFile { levels: OpenLevel::each(bundle, readings), tuning, path: Some(path.into()) })
    }

    /// Whether a `[levels."NAME"]` is for another file of this one's name. The readers match paths by
    /// their ends, and so would take `cave.tmx` to mean `old/cave.tmx` too.
    fn names_namesake(&self, key: &str, level: &Path, tuning: &Tuning) -> bool {
        let named = Path::new(key).ancestors().find(|it| it.file_name() == level.file_name());
        let from_profile = Path::new(tuning.file.name()).parent().unwrap_or(Path::new(""));
        let mut files = named.into_iter().flat_map(|file| [from_profile.join(file), file.into()]);
        let file = files.find(|file| self.storage.exists(file));
        file.is_some_and(|file| self.storage.real_path(&file) != self.storage.real_path(level))
    }

    /// A profile's `[level]` table is about the user's own levels, so the demo has one of its own.
    fn demo(&self, tuning: Tuning) -> Result<LevelFile> {
        let Bundle { path, files, .. } = hangtime_formats::demo::bundle();
        let own = tuning.file.level().levels.get(hangtime_formats::demo::TABLE);
        let settings = own.cloned().unwrap_or_default().overridden_by(self.settings.clone());
        let levels = OpenLevel::pick(&path, settings, &files)?;
        Ok(LevelFile { levels, tuning, path: None })
    }
}
