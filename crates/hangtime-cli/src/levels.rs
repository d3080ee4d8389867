//! The flags of every command that opens a level, and finding the files that a level refers to.

use std::fs;
use std::path::{Component, Path, PathBuf};

use hangtime::{Character, Profile, SpawnError};
use hangtime_formats::bundle::Bundle;
use hangtime_formats::demo;
use hangtime_formats::level::{
    self, FileError, GoalSetting, LevelError, LevelSettings, Position, Reading, Roles, TileSize,
};
use hangtime_formats::profile::ProfileFile;

use crate::console::Console;
use crate::error::{Error, Result};
use crate::files;

#[derive(clap::Args)]
#[command(next_help_heading = "Level")]
pub struct LevelFlags {
    /// Give a role to layers, classes, properties, values or characters, as in solid=Walls,Ground
    ///
    /// The roles are empty, solid, one_way, slope, ladder, hazard, start, goal, pickup and
    /// forbidden. Repeat the flag for several.
    #[arg(long = "role", value_name = "ROLE=NAMES")]
    roles: Vec<Roles>,

    /// Give each role in --role to nothing else, as in --role solid=Walls --only-named
    #[arg(long)]
    only_named: bool,

    /// Where the middle of the feet starts, in the editor's pixels
    #[arg(long, value_name = "X,Y")]
    start: Option<Position>,

    /// A place to reach, or `right` for the right edge
    #[arg(long, value_name = "X,Y|right")]
    goal: Option<GoalSetting>,

    /// One level of an LDtk project
    #[arg(long = "level", value_name = "NAME")]
    level_name: Option<String>,

    /// The size of a cell in a text or CSV grid, such as 16 or 40x32 [default: 16]
    #[arg(long, value_name = "PIXELS")]
    tile_size: Option<TileSize>,

    /// Read a map even if a tileset or a template that it uses is missing
    #[arg(long)]
    allow_missing: bool,
}

impl LevelFlags {
    /// The flags laid over a profile's `[level]` table.
    pub fn over(&self, table: &LevelSettings) -> LevelSettings {
        let mut flags = LevelSettings::default();
        self.roles.iter().for_each(|roles| flags.roles.extend(roles));
        flags.only_named = self.only_named;
        flags.start = self.start;
        flags.goal = self.goal;
        flags.name = self.level_name.clone();
        flags.tile_size = self.tile_size;
        flags.allow_missing = self.allow_missing;
        table.clone().overridden_by(flags)
    }
}

/// A level file, read.
pub struct LevelFile {
    /// At least one.
    pub levels: Vec<Reading>,
    /// Every file that was read, the level's own first.
    pub sources: Vec<SourceFile>,
}

pub struct SourceFile {
    /// Where it is on disk.
    pub path: PathBuf,
    /// The path by which the reader asked for it.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl LevelFile {
    pub fn open(path: &Path, settings: &LevelSettings) -> Result<Self> {
        let own = SourceFile {
            path: path.into(),
            name: path.to_string_lossy().into(),
            bytes: files::read(path)?,
        };
        let mut sources = Vec::new();
        let levels = level::read(&own.name, &own.bytes, settings, |name| {
            let found = locate(Path::new(name), path).ok_or(FileError::Missing)?;
            let bytes = read_regular(&found)?;
            sources.push(SourceFile { path: found, name: name.into(), bytes: bytes.clone() });
            Ok(bytes)
        })?;
        sources.insert(0, own);
        Ok(Self { levels, sources })
    }

    /// The files for a page to read the level from. They are read again with paths from the
    /// level's own folder, so that a page which is passed on names no folder above it.
    pub fn bundle(&self, settings: LevelSettings) -> Result<Bundle> {
        let SourceFile { path, bytes, .. } = &self.sources[0];
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let (bundle, _) = Bundle::record(&name, bytes.clone(), settings, |name| {
            read_regular(&locate(&path.with_file_name(name), path).ok_or(FileError::Missing)?)
        })?;
        Ok(bundle)
    }

    /// The built-in level, as if it were a file.
    pub fn demo(settings: &LevelSettings) -> Result<Self> {
        let Bundle { path: name, mut files, .. } = demo::bundle();
        let bytes = files.remove(&name).unwrap_or_default();
        let levels = level::read(&name, &bytes, settings, |_| Err(FileError::Missing))?;
        Ok(Self { levels, sources: vec![SourceFile { path: PathBuf::new(), name, bytes }] })
    }

    /// The files that were read, which no output may replace.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.sources.iter().map(|source| source.path.as_path())
    }

    /// The level for a command that takes one: the first with a start, or else the first.
    pub fn main_level(&self, console: &Console) -> &Reading {
        let chosen =
            self.levels.iter().find(|it| it.level.start.is_some()).unwrap_or(&self.levels[0]);
        if self.levels.len() > 1 {
            let (name, count) = (&chosen.level.name, self.levels.len());
            console.note(format_args!("taking {name} of {count} levels; choose with --level NAME"));
        }
        chosen
    }

    /// Leaves out the rooms of a project that the body only falls through: those with no start, no
    /// floor and nothing to reach. They must not stop the others from being checked.
    pub fn skip_passages(&mut self, tuning: &ProfileFile, console: &Console) {
        let is_passage = |Reading { level, .. }: &Reading| {
            let profile = tuning.compile(level.world.tile_size());
            [&level.goals, &level.pickups, &level.forbidden].iter().all(|it| it.is_empty())
                && profile.is_ok_and(|it| matches!(level.spawn(&it), Err(SpawnError::NoFloor)))
        };
        if self.levels.iter().all(is_passage) {
            return;
        }
        for Reading { level, .. } in self.levels.iter().filter(|it| is_passage(it)) {
            self.warn(&level.name, "it has no start and no floor, so it is skipped", console);
        }
        self.levels.retain(|it| !is_passage(it));
    }

    /// Prints the warnings of one of its levels, and puts a character at the start.
    pub fn spawn(
        &self,
        reading: &Reading,
        profile: &Profile,
        console: &Console,
    ) -> Result<Character> {
        let name = &reading.level.name;
        reading.explanation.warnings.iter().for_each(|it| self.warn(name, it, console));
        let (character, warning) = reading.spawn(profile).map_err(|it| self.no_start(name, it))?;
        warning.inspect(|warning| self.warn(name, warning, console));
        Ok(character)
    }

    pub fn warn(&self, level: &str, warning: &str, console: &Console) {
        console.warn(format_args!("{}: {warning}", self.title(level)));
    }

    pub fn no_start(&self, level: &str, error: SpawnError) -> Error {
        Error::new(format_args!("{}: {error}", self.title(level)))
            .help("give another start with --start X,Y, or correct what is solid with --role")
    }

    /// The file's name, with the level's if it has several.
    pub fn title(&self, level: &str) -> String {
        let file = &self.sources[0].name;
        if self.levels.len() > 1 { format!("{file}, level {level}") } else { file.clone() }
    }
}

impl From<LevelError> for Error {
    fn from(error: LevelError) -> Self {
        error.help.iter().fold(Self::new(&error), Self::help)
    }
}

/// Finds a referenced file. Maps made on Windows get letter case wrong, and maps that were moved
/// keep paths from another machine, so the file may also lie beside the level.
fn locate(path: &Path, level: &Path) -> Option<PathBuf> {
    let beside = || in_any_case(&level.with_file_name(path.file_name()?));
    in_any_case(path).or_else(|| beside().filter(|found| found != level))
}

fn in_any_case(path: &Path) -> Option<PathBuf> {
    let folded = |name: &std::ffi::OsStr| name.to_string_lossy().to_lowercase();
    path.components().try_fold(PathBuf::new(), |folder, part| {
        let exact = folder.join(part);
        if !matches!(part, Component::Normal(_)) || exact.symlink_metadata().is_ok() {
            return Some(exact);
        }
        let entries = fs::read_dir(Path::new(".").join(&folder)).ok()?;
        let names = entries.flatten().map(|entry| entry.file_name());
        names
            .filter(|name| folded(name) == folded(part.as_os_str()))
            .min()
            .map(|name| folder.join(name))
    })
}

/// Looks before opening: a pipe would block, and a device may never end.
fn read_regular(path: &Path) -> std::result::Result<Vec<u8>, FileError> {
    if !fs::metadata(path)?.is_file() {
        return Err(FileError::Unreadable("it is not a regular file".into()));
    }
    Ok(files::read_bytes(path)?)
}
