//! `hangtime throw LEVEL`

use std::path::{Path, PathBuf};

use hangtime_app::open::{Opener, ProfileChoice};
use hangtime_app::{Error, Result};
use hangtime_formats::level::{LevelSettings, Position, Roles, TileSize};
use hangtime_formats::quantity::Pair;

use super::{Args, text};
use crate::console::Console;
use crate::disk::Disk;
use crate::outputs::Outputs;

/// The level flags that bear on a throw. `--tile-size` is among the engine's.
#[derive(clap::Args)]
#[command(next_help_heading = "Through a level")]
pub struct ThroughLevel {
    #[arg(value_name = "LEVEL", conflicts_with = "target")]
    pub file: Option<PathBuf>,

    #[arg(long, value_name = "X,Y", requires = "file")]
    start: Option<Position>,

    #[arg(long, value_name = "WIDTH,HEIGHT", requires = "file")]
    size: Option<Pair>,

    #[arg(long = "role", value_name = "ROLE=NAMES", requires = "file")]
    roles: Vec<Roles>,

    #[arg(long, value_name = "NAME", requires = "file")]
    level: Option<String>,
}

impl Args {
    pub(super) fn throw_through(
        &self,
        path: &Path,
        disk: &Disk,
        mut outputs: Outputs,
        console: &Console,
    ) -> Result<()> {
        let settings = self.level_settings()?;
        let file =
            Opener { storage: disk, profile: ProfileChoice::default(), settings }.file(path)?;
        let (level, note) = file.main_level();
        console.remarks(&[Vec::from_iter(note), level.remarks()].concat());

        let report = self.launch().answer_in(level, self.level.size)?;
        outputs.picture(&self.plot, |voice| report.to_svg(voice))?;
        outputs.table(&self.csv, || report.to_csv())?;
        outputs.result(&report, || text::hit(&report, console))?;
        console.remarks(&report.remarks);
        Ok(())
    }

    fn level_settings(&self) -> Result<LevelSettings> {
        let mut settings = LevelSettings::default();
        self.level.roles.iter().for_each(|roles| settings.roles.extend(roles));
        settings.start = self.level.start;
        settings.name = self.level.level.clone();
        let tile_size = self.engine.tile_size.map(|size| size.to_string().parse::<TileSize>());
        let refusal = |error: hangtime_formats::level::SettingError| {
            Error::in_option("tile_size", error.message())
        };
        settings.tile_size = tile_size.transpose().map_err(refusal)?;
        Ok(settings)
    }
}
