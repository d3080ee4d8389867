//! Levels from Tiled maps, LDtk projects, Godot and Unity scenes, CSV grids and text grids.
//!
//! A file is read in three steps, and only the first knows its format.
//!
//! 1. A reader from the table in `formats` makes a *sketch*: layers of cells and objects, each
//!    with its *labels*, which are the names, classes and properties written on it.
//! 2. `rules` gives each kind of cell and each object a *ruling*: a [`Role`] and the reason for it.
//!    The user's [`LevelSettings`] come first, then what the format states, then the labels.
//! 3. `build` turns the sketch and its rulings into a [`Level`] and its [`Explanation`].
//!
//! Between the last two, `rooms` marks the exits and `keys` ties each key to its locks. With
//! [`LevelSettings::world`], `rooms` also joins all the levels into one.

#[doc(hidden)]
pub mod art;
mod assembly;
mod build;
mod error;
mod explanation;
pub(crate) mod formats;
mod geometry;
mod given_properties;
mod godot;
mod grid;
mod keys;
mod ldtk;
mod limits;
mod loader;
mod lookalike;
mod notice;
mod position;
mod role;
mod roles;
mod rooms;
mod rules;
mod scene;
mod settings;
mod sides;
mod sketch;
mod syntax;
mod tiled;
mod unity;

use hangtime::{Character, Level, Profile, SpawnError};

pub use error::LevelError;
pub use explanation::{Basis, Decision, Explanation, Format, YAxis};
pub use loader::FileError;
#[doc(hidden)]
pub use notice::Notice;
pub use position::{GoalSetting, Position, TileSize};
pub use role::Role;
pub use roles::Roles;
#[doc(hidden)]
pub use scene::{PlayerFacts, Proposed, SceneFacts};
#[doc(hidden)]
pub use settings::setting_error;
pub use settings::{LevelSettings, PropertyValue, SettingError};
pub use sides::Sides;
#[doc(hidden)]
pub use {rooms::are_rooms, rules::same as same_name};

use assembly::Assembly;
use error::Result;

/// The files that mark the folder of an engine's project. Reading one gives the project's levels.
#[doc(hidden)]
pub const PROJECT_FILES: &[&str] = &[godot::MARKER, unity::MARKER];

/// A level, and how it was read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The level.
    pub level: Level,
    /// What was taken for what, and why.
    pub explanation: Explanation,
}

impl Reading {
    /// A level that a program has built. It needs no explaining, but keeps its player's body and its
    /// axes if it was made from another.
    #[doc(hidden)]
    pub fn built(level: Level, from: Option<&Self>) -> Self {
        let mut explanation =
            Explanation::new(from.map_or(Format::Text, |it| it.explanation.format));
        explanation.body = from.and_then(|it| it.explanation.body);
        Self { level, explanation }
    }

    /// A character at the start, and a warning if that is not where the level says.
    ///
    /// It fails as [`Level::spawn`] does.
    pub fn spawn(&self, profile: &Profile) -> Result<(Character, Option<String>), SpawnError> {
        let (character, notice) = self.place(profile)?;
        Ok((character, notice.map(|notice| notice.message().to_string())))
    }

    /// [`spawn`](Self::spawn), with the warning still to be worded.
    #[doc(hidden)]
    pub fn place(&self, profile: &Profile) -> Result<(Character, Option<Notice>), SpawnError> {
        let character = self.level.spawn(profile)?;
        let in_editor = |at| self.explanation.format.y_axis().convert(at);
        let taken = in_editor(character.position());
        // Unity's physics lets a body rest a little inside its floor, and so do its users.
        let slack = if self.explanation.format == Format::Unity { 0.02 } else { 1e-3 };
        let notice = match self.level.start.map(in_editor) {
            None => Some(Notice::NoStart { taken }),
            Some(marked) if (marked - taken).length() > slack => {
                Some(Notice::StartMoved { marked, taken })
            }
            Some(_) => None,
        };
        Ok((character, notice))
    }
}

/// Reads every level in a file, or the one that the settings name. There is at least one.
///
/// With [`LevelSettings::world`] there is exactly one, which has them all as its rooms.
///
/// The format is told by content. `path` names the file in messages, and references in it are
/// relative to that. `fetch` supplies each referenced file, by a path with `/` for separators.
///
/// A Godot scene is read within its project, and `project.godot` gives all the project's levels.
/// For those, `fetch` is also asked for paths that end with `/`. It should answer with the names in
/// that folder, one a line, those of folders ending with `/`. If it fails instead, only what a
/// scene names by its path is found.
///
/// ```
/// use hangtime_formats::level::{self, FileError, LevelSettings, Role};
///
/// let grid = b"S...G\n##.##\n";
/// let settings = LevelSettings::default();
/// let levels = level::read("gap.txt", grid, &settings, |_| Err(FileError::Missing))?;
/// assert_eq!(levels[0].explanation.cells[&Role::Solid], 4);
/// assert_eq!(levels[0].level.start, Some([8.0, 16.0].into()));
/// # Ok::<(), level::LevelError>(())
/// ```
pub fn read(
    path: &str,
    bytes: &[u8],
    settings: &LevelSettings,
    mut fetch: impl FnMut(&str) -> Result<Vec<u8>, FileError>,
) -> Result<Vec<Reading>, LevelError> {
    read_all(path, bytes, settings, &mut fetch).map_err(|error| error.in_file(path))
}

fn read_all(
    path: &str,
    bytes: &[u8],
    settings: &LevelSettings,
    fetch: &mut loader::Fetch,
) -> Result<Vec<Reading>> {
    if let Some(settings) = settings.for_world(path) {
        return Ok(vec![rooms::read(path, bytes, &settings, fetch)?]);
    }
    let (of_file, mut assembly) = (settings.for_level(path, None), Assembly::default());
    let warnings = formats::sketch_file(path, bytes, &of_file, fetch, &mut |sketch| {
        let settings = settings.for_sketch(path, &sketch);
        rooms::build_alone(assembly.draft(sketch, settings), &mut assembly)
    })?;
    Ok(assembly.finish(&warnings))
}
