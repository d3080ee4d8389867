//! `hangtime throw LEVEL`

use std::path::{Path, PathBuf};

use hangtime_app::options::Options;
use hangtime_app::question::ThrowQuestion;
use hangtime_formats::level::{LevelSettings, Position, Roles};
use hangtime_formats::quantity::Dimension::Length;
use hangtime_formats::quantity::Pair;

use super::{Args, explain, text};
use crate::console::Console;
use crate::error::{Error, Result, Status};
use crate::files::Outputs;
use crate::levels::LevelFile;
use crate::profile::ProfileFlags;

/// The level flags that bear on a throw. `--tile-size` is among the engine's.
#[derive(clap::Args, serde::Serialize)]
#[command(next_help_heading = "Through a level")]
pub struct ThroughLevel {
    /// Find the first hit against this level, throwing from its start
    #[arg(value_name = "LEVEL", conflicts_with = "target")]
    #[serde(skip)]
    pub file: Option<PathBuf>,

    /// Throw from here, in the editor's pixels
    #[arg(long, value_name = "X,Y", requires = "file")]
    #[serde(skip)]
    start: Option<Position>,

    /// The size of the thrown box [default: 0,0]
    #[arg(long, value_name = "WIDTH,HEIGHT", requires = "file")]
    size: Option<Pair>,

    /// Give a role to layers, classes, properties, values or characters, as in solid=Walls,Ground
    #[arg(long = "role", value_name = "ROLE=NAMES", requires = "file")]
    #[serde(skip)]
    roles: Vec<Roles>,

    /// One level of an LDtk project
    #[arg(long, value_name = "NAME", requires = "file")]
    #[serde(skip)]
    level: Option<String>,
}

impl Args {
    pub(super) fn throw_through(
        &self,
        path: &Path,
        mut options: Options,
        console: &Console,
    ) -> Result<Status> {
        let file = LevelFile::open(path, &self.level_settings()?)?;
        let reading = file.main_level(console);
        let level = &reading.level;
        reading.explanation.warnings.iter().for_each(|it| file.warn(&level.name, it, console));
        let feet = level.start.ok_or_else(|| {
            Error::in_file(path, "no start is marked")
                .help("say where to throw from with --start X,Y")
        })?;

        options.set("tile_size", level.world.tile_size().y);
        let ThrowQuestion { thrower, speed, angle } = ThrowQuestion::read(&mut options)?;
        let size = options.pair("size", Length)?.unwrap_or_default();
        let report = thrower.throw_in(level, feet, size, speed, angle);
        let report = report.map_err(|error| explain(error, &thrower))?;

        let outputs = Outputs::new(console).protecting(file.paths());
        if self.write(outputs, || report.to_svg(), || report.to_csv())? {
            console.result(&report, || text::hit(report.impact()))?;
        }
        report.warnings().iter().for_each(|warning| console.warn(warning));
        Ok(Status::Fine)
    }

    /// The flags, laid over the `[level]` table of `./hangtime.toml`.
    fn level_settings(&self) -> Result<LevelSettings> {
        let mut flags = LevelSettings::default();
        self.level.roles.iter().for_each(|roles| flags.roles.extend(roles));
        flags.start = self.level.start;
        flags.name = self.level.level.clone();
        let tile_size = self.engine.tile_size.map(|size| size.to_string().parse()).transpose();
        flags.tile_size = tile_size.map_err(|error| Error::in_flag("--tile-size", error))?;
        Ok(ProfileFlags::default().load()?.level().clone().overridden_by(flags))
    }
}
