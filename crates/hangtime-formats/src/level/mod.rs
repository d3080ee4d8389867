//! Levels from Tiled maps, LDtk projects, CSV grids and text grids.
//!
//! Each format's reader makes the same neutral sketch of layers, cells and objects. One set of
//! rules gives those their roles, and one builder makes the [`Level`] and its [`Explanation`].

mod build;
mod detect;
mod error;
mod explanation;
mod geometry;
mod grid;
mod ldtk;
mod limits;
mod position;
mod role;
mod rules;
mod settings;
mod sketch;
mod source;
mod syntax;
mod tiled;

use hangtime::{Character, Level, Profile, SpawnError, Vec2};

pub use error::LevelError;
pub use explanation::{Basis, Decision, Explanation, Format};
pub use position::{GoalSetting, Position, TileSize};
pub use role::Role;
pub use settings::{LevelSettings, Roles, SettingError};
pub use source::FileError;

use error::Result;
use rules::Given;
use sketch::{Sketch, printable};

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
    /// A character at the start, and a warning if that is not where the level says.
    ///
    /// It fails as [`Level::spawn`] does.
    pub fn spawn(&self, profile: &Profile) -> Result<(Character, Option<String>), SpawnError> {
        let character = self.level.spawn(profile)?;
        let place = character.position();
        let show = |at: Vec2| {
            format!("{},{}", (at.x * 100.0).round() / 100.0, (at.y * 100.0).round() / 100.0)
        };
        let warning = match self.level.start {
            None => Some(format!(
                "no start is marked, so the leftmost floor was taken, at {}; choose with --start X,Y",
                show(place)
            )),
            Some(marked) => ((marked - place).length() > 1e-3).then(|| {
                format!(
                    "the body does not fit at the start {}, so it was moved to {}",
                    show(marked),
                    show(place)
                )
            }),
        };
        Ok((character, warning))
    }
}

/// Reads every level in a file, or the one that the settings name. There is at least one.
///
/// The format is told by content. `path` names the file in messages, and references in it are
/// relative to that. `fetch` supplies each referenced file, by a path with `/` for separators.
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

fn read_all<'a>(
    path: &str,
    bytes: &[u8],
    settings: &LevelSettings,
    fetch: &'a mut source::Fetch<'a>,
) -> Result<Vec<Reading>> {
    let text = crate::text::decode(bytes).map_err(LevelError::new)?;
    let (given, source) = (Given::new(settings), source::Source::new(path, fetch));
    let mut readings = Vec::new();
    detect::sketch_levels(path, &text, settings, source, &mut |mut sketch| {
        sketch.warnings.extend(idle_settings(&sketch, settings));
        readings.push(build::build(&sketch, settings, &given)?);
        Ok(())
    })?;
    for (role, name) in given.unused() {
        let warning =
            format!("nothing is called \"{name}\", so --role {role}={name} has no effect");
        readings.iter_mut().for_each(|it| it.explanation.warnings.push(printable(&warning)));
    }
    Ok(readings)
}

/// Warnings about settings that this kind of file has no use for.
fn idle_settings(
    sketch: &Sketch,
    settings: &LevelSettings,
) -> impl Iterator<Item = String> + use<> {
    let is_grid = matches!(sketch.format, Format::Csv | Format::Text);
    let size = settings.tile_size.filter(|size| !is_grid && size.in_pixels() != sketch.tile_size);
    let name = settings
        .name
        .as_ref()
        .filter(|name| sketch.format != Format::Ldtk && !rules::same(name, &sketch.name));
    let size =
        size.map(|_| "the file states its own tile size, so --tile-size has no effect".into());
    let name =
        name.map(|name| format!("the file holds one level, so --level {name} has no effect"));
    let only = (settings.only_named && settings.roles.is_empty())
        .then(|| "no --role is given, so --only-named has no effect".into());
    size.into_iter().chain(name).chain(only)
}
