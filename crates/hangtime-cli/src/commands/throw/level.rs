//! `hangtime throw LEVEL`

use std::path::{Path, PathBuf};

use hangtime::Vec2;
use hangtime_formats::level::{LevelSettings, Position, Roles};
use hangtime_formats::quantity::Dimension::Length;
use hangtime_formats::quantity::{Pair, Scale};

use super::{Args, explain, text};
use crate::console::Console;
use crate::error::{Error, Result, Status};
use crate::files::Outputs;
use crate::flags::resolve_pair;
use crate::levels::LevelFile;

/// The level flags that bear on a throw. `--tile-size` is among the engine's.
#[derive(clap::Args)]
#[command(next_help_heading = "Through a level")]
pub struct ThroughLevel {
    /// Find the first hit against this level, throwing from its start
    #[arg(value_name = "LEVEL", conflicts_with = "target")]
    pub file: Option<PathBuf>,

    /// Throw from here, in the editor's pixels
    #[arg(long, value_name = "X,Y", requires = "file")]
    start: Option<Position>,

    /// The size of the thrown box [default: 0,0]
    #[arg(long, value_name = "WIDTH,HEIGHT", requires = "file")]
    size: Option<Pair>,

    /// Give a role to layers, classes, properties, values or characters, as in solid=Walls,Ground
    #[arg(long = "role", value_name = "ROLE=NAMES", requires = "file")]
    roles: Vec<Roles>,

    /// One level of an LDtk project
    #[arg(long, value_name = "NAME", requires = "file")]
    level: Option<String>,
}

impl Args {
    pub(super) fn throw_through(&self, path: &Path, console: &Console) -> Result<Status> {
        let (engine, scale) = self.engine.resolve()?;
        let file = LevelFile::open(path, &self.level.settings(scale))?;
        let reading = file.main_level(console);
        let level = &reading.level;
        reading.explanation.warnings.iter().for_each(|it| file.warn(&level.name, it, console));
        let feet = level.start.ok_or_else(|| {
            Error::in_file(path, "no start is marked")
                .help("say where to throw from with --start X,Y")
        })?;

        let scale = Scale::new(scale.tick_rate, level.world.tile_size().y);
        let size = self.level.size.map(|size| resolve_pair("--size", size, Length, scale));
        let size = size.transpose()?.unwrap_or(Vec2::ZERO);
        let (thrower, (speed, angle)) = (self.thrower(engine, scale)?, self.launch(scale)?);
        let report = thrower.throw_in(level, feet, size, speed, angle);
        let report = report.map_err(|error| explain(error, &thrower))?;

        let outputs = Outputs::new(console).protecting(file.paths());
        if self.write(outputs, || report.to_svg(), || report.to_csv())? {
            console.result(&report, || text::hit(report.impact()))?;
        }
        report.warnings().iter().for_each(|warning| console.warn(warning));
        Ok(Status::Fine)
    }
}

impl ThroughLevel {
    fn settings(&self, scale: Scale) -> LevelSettings {
        let mut settings = LevelSettings::default();
        self.roles.iter().for_each(|roles| settings.roles.extend(roles));
        settings.start = self.start;
        settings.name = self.level.clone();
        if scale.tile_size != Scale::default().tile_size {
            settings.tile_size = scale.tile_size.to_string().parse().ok();
        }
        settings
    }
}
