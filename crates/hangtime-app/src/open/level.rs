//! Levels that have been read, and choosing one of a file's several.

use std::path::PathBuf;
use std::sync::Arc;

use hangtime::{Level, SpawnError, Vec2};
use hangtime_formats::bundle::{Bundle, Files};
use hangtime_formats::demo;
use hangtime_formats::level::art::Art;
use hangtime_formats::level::{Format, LevelSettings, Notice, PROJECT_FILES, Reading};
use hangtime_messages::{Message, msg};

use super::{Remark, Setup, Tuning};
use crate::{Axes, Error, Result};

/// One level, with the files that it was read from. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct OpenLevel {
    reading: Arc<Reading>,
    /// Shared by the levels of one file.
    bundle: Arc<Bundle>,
    has_siblings: bool,
}

impl OpenLevel {
    /// The built-in level.
    pub fn demo() -> Self {
        Self { reading: demo::reading().into(), bundle: demo::bundle().into(), has_siblings: false }
    }

    /// The built-in world.
    pub fn demo_world() -> Result<Self> {
        let Bundle { path, files, settings, .. } = demo::world_bundle();
        Ok(Self::pick(&path, settings, &files)?.remove(0))
    }

    /// A level that a program has built, perhaps `from` another. It has no files.
    pub fn built(level: Level, from: Option<&Self>) -> Self {
        let bundle = Bundle::new(&level.name, Files::new(), LevelSettings::default()).into();
        let reading = Reading::built(level, from.map(Self::reading)).into();
        Self { reading, bundle, has_siblings: false }
    }

    /// All that this level is read again from. One that was built has nothing.
    pub fn to_bundle(&self) -> Result<Bundle> {
        if self.files().is_empty() {
            return Err(Error::new(msg!("building-has-no-source")));
        }
        Ok(Bundle::new(self.path(), self.files().clone(), self.settings()))
    }

    /// Reads every level of the file at `path`, from files in memory. There is at least one.
    pub fn pick(path: &str, settings: LevelSettings, files: &Files) -> Result<Vec<Self>> {
        let absent = || Error::in_file(path, msg!("open-not-given")).missing(vec![path.into()]);
        let bytes = files.get(path).ok_or_else(absent)?;
        let (bundle, readings) = Bundle::pick(path, bytes, settings, files)?;
        Ok(Self::each(bundle, readings))
    }

    pub(super) fn each(bundle: Bundle, readings: Vec<Reading>) -> Vec<Self> {
        let (bundle, has_siblings) = (Arc::new(bundle), readings.len() > 1);
        let open =
            |reading| Self { reading: Arc::new(reading), bundle: bundle.clone(), has_siblings };
        readings.into_iter().map(open).collect()
    }

    /// Which of a file's levels is taken when none is named: the first with a start, else the first.
    pub fn main_index(levels: &[Self]) -> usize {
        levels.iter().position(|it| it.level().start.is_some()).unwrap_or(0)
    }

    /// Whether its file holds other levels too.
    pub fn has_siblings(&self) -> bool {
        self.has_siblings
    }

    /// The level itself.
    pub fn level(&self) -> &Level {
        &self.reading.level
    }

    /// The level, and how it was read.
    pub fn reading(&self) -> &Reading {
        &self.reading
    }

    /// The width and height of its tiles, in px.
    pub fn tile_size(&self) -> Vec2 {
        self.level().world.tile_size()
    }

    /// How its places and lengths are shown.
    pub fn axes(&self) -> Axes {
        Axes::of(self.reading.explanation.format)
    }

    /// The path of its file.
    pub fn path(&self) -> &str {
        &self.bundle.path
    }

    /// The file that holds it. For a level of an engine's project, that is its scene.
    pub fn own_file(&self) -> &str {
        let scene = self.reading.explanation.scene.as_ref().filter(|_| self.is_of_project());
        scene.map_or(self.path(), |scene| &scene.file)
    }

    fn is_of_project(&self) -> bool {
        PROJECT_FILES.iter().any(|name| self.path().ends_with(name))
    }

    /// The file that holds it if it is a scene, alone or in its project.
    pub fn scene_file(&self) -> Option<&str> {
        self.reading.explanation.scene.as_ref().map(|scene| scene.file.as_str())
    }

    /// The name of a `[levels."NAME"]` that applies to this level and to no other of its file.
    pub fn table_name(&self) -> String {
        match self.reading.explanation.format {
            _ if !self.level().rooms.is_empty() => self.path().into(),
            Format::Ldtk => format!("{}/{}", self.path(), self.level().name),
            Format::Tiled if self.path().ends_with(".world") => {
                self.bundle.map_called(&self.level().name).unwrap_or(self.path()).into()
            }
            _ => self.own_file().into(),
        }
    }

    /// How it looks in its editor.
    pub fn art(&self) -> Result<Art> {
        Ok(self.bundle.art(self.level())?)
    }

    /// Its file, and each one that reading it asked for.
    pub fn files(&self) -> &Files {
        &self.bundle.files
    }

    /// The settings that read this level and no other of its file, even if they are reordered.
    pub fn settings(&self) -> LevelSettings {
        let mut settings = self.bundle.settings.clone();
        if self.has_siblings {
            settings.name = Some(self.level().name.clone());
        }
        settings
    }

    /// The file's name, with the level's if the file holds several.
    pub fn title(&self) -> Message {
        if self.has_siblings && !self.is_of_project() {
            msg!("open-level-title", file = self.path(), level = &self.level().name)
        } else {
            Message::verbatim(self.own_file())
        }
    }

    /// A warning about this level.
    pub fn warning(&self, warning: Message) -> Remark {
        Remark::about(self.title(), warning)
    }

    /// What may make the level differ from the game's.
    pub fn remarks(&self) -> Vec<Remark> {
        let notices = self.reading.explanation.warning_notices().iter();
        notices.map(Notice::message).map(|warning| self.warning(warning)).collect()
    }

    /// The error for a body that cannot start here.
    pub fn no_start(&self, error: SpawnError) -> Error {
        Error::new(msg!("about", subject = self.title(), what = self.axes().spawn_error(error)))
            .help(msg!("open-no-start-help"))
    }
}

/// Whether some of these levels touch or lead to one another, and so could be joined.
pub fn are_rooms<'a>(levels: impl IntoIterator<Item = &'a OpenLevel>) -> bool {
    hangtime_formats::level::are_rooms(levels.into_iter().map(OpenLevel::reading))
}

/// A file's levels, and the tuning that was found for them.
#[derive(Clone, Debug)]
pub struct LevelFile {
    /// At least one.
    pub levels: Vec<OpenLevel>,
    /// What the levels are played under.
    pub tuning: Tuning,
    /// Where the file is. The demo is nowhere.
    pub path: Option<PathBuf>,
}

impl LevelFile {
    /// All that the levels were read from.
    pub fn bundle(&self) -> &Bundle {
        &self.levels[0].bundle
    }

    /// The level for an operation that takes one, with a note if that was a choice.
    pub fn main_level(&self) -> (&OpenLevel, Option<Remark>) {
        let chosen = &self.levels[OpenLevel::main_index(&self.levels)];
        let note =
            msg!("open-level-taken", level = &chosen.level().name, count = self.levels.len());
        (chosen, chosen.has_siblings.then_some(Remark::Note(note)))
    }

    /// The [main level](Self::main_level) under the file's tuning.
    pub fn main_setup(&self) -> Result<Setup> {
        let (level, note) = self.main_level();
        let mut setup = Setup::new(level.clone(), self.tuning.clone())?;
        setup.remarks.splice(..0, note);
        Ok(setup)
    }
}
