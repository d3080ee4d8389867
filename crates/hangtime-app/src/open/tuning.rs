//! Choosing the movement profile.

use std::path::{Path, PathBuf};

use hangtime::{Preset, Profile, Unlocks, Vec2};
use hangtime_formats::level::{Format, TileSize};
use hangtime_formats::profile::{FILE_NAME, ProfileFile};
use hangtime_messages::Message;

use super::{OpenLevel, Remark, Storage};
use crate::Result;

/// The profile that the user named. With neither field, one is looked for.
#[derive(Clone, Debug, Default)]
pub struct ProfileChoice {
    /// A profile's file.
    pub file: Option<PathBuf>,
    /// A built-in profile.
    pub preset: Option<Preset>,
}

impl ProfileChoice {
    /// The profile that is named, else the nearest `hangtime.toml`, else the built-in one. That file
    /// is looked for in the current folder, then in the level's folder and those above it.
    pub fn find(&self, storage: &dyn Storage, level: Option<&Path>) -> Result<Tuning> {
        if let Some(named) = self.named(storage)? {
            return Ok(named);
        }
        let above = level.into_iter().flat_map(|level| storage.folders_above(level));
        let mut paths = [PathBuf::new()].into_iter().chain(above).map(|it| it.join(FILE_NAME));
        let found = paths.find(|path| storage.exists(path));
        found.map_or_else(|| Ok(Tuning::default()), |path| Tuning::read(storage, &path))
    }

    pub(super) fn named(&self, storage: &dyn Storage) -> Result<Option<Tuning>> {
        match &self.file {
            Some(path) => Tuning::read(storage, path).map(Some),
            None => Ok(self.preset.map(|preset| Tuning::own(ProfileFile::preset(preset)))),
        }
    }
}

/// A profile as it was written, with its lengths in tiles still waiting for a level.
#[derive(Clone, Debug, Default)]
pub struct Tuning {
    /// What it states.
    pub file: ProfileFile,
    /// False for the built-in profile, when it is taken only for want of another.
    pub is_own: bool,
}

impl Tuning {
    /// A profile that the user wrote or chose.
    pub fn own(file: ProfileFile) -> Self {
        Self { file, is_own: true }
    }

    /// Reads a profile's file.
    pub fn read(storage: &dyn Storage, path: &Path) -> Result<Self> {
        Ok(Self::own(ProfileFile::read(&path.display().to_string(), &storage.read(path)?)?))
    }

    /// The file's name, or which preset it is.
    pub fn title(&self) -> Message {
        self.file.title()
    }

    /// The size of a tile in px, for a question that has no level: the one that is `given`, else
    /// that of the `[level]` table, else the usual one.
    pub fn tile_size(&self, given: Option<TileSize>) -> Vec2 {
        given.or(self.file.level().tile_size).unwrap_or_default().in_pixels()
    }

    /// This tuning as it applies to a level. A scene's player gives the body, unless the profile
    /// states one.
    #[must_use]
    pub fn for_level(&self, level: &OpenLevel) -> Self {
        let body = level.reading().explanation.body;
        let file = body.map_or_else(|| self.file.clone(), |size| self.file.for_body(size));
        let is_unity = level.reading().explanation.format == Format::Unity;
        Self { file: if is_unity { file.for_unity() } else { file }, ..self.clone() }
    }

    /// The profile for a level's tiles and its player.
    pub fn compile_for(&self, level: &OpenLevel) -> Result<Profile> {
        self.for_level(level).compile(level.tile_size())
    }

    /// The profile for each set of the unlocks that a level has.
    pub fn unlocks_for(&self, level: &OpenLevel) -> Result<Unlocks> {
        Ok(self.for_level(level).file.unlocks(level.level())?)
    }

    /// The profile for tiles of this size in px.
    pub fn compile(&self, tile_size: Vec2) -> Result<Profile> {
        Ok(self.file.compile(tile_size)?)
    }

    /// What there is to warn of in `profile`, which was compiled from this.
    pub fn remarks(&self, profile: &Profile) -> Vec<Remark> {
        let remark = |warning| Remark::about(self.title(), warning);
        self.file.warnings(profile).into_iter().map(remark).collect()
    }
}
