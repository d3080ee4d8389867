//! `hangtime reach`

use std::path::{Path, PathBuf};

use hangtime::Vec2;
use hangtime_app::check::words::{length, position};
use hangtime_app::number::short;
use hangtime_app::options::ANY;
use hangtime_app::reach::{self, GapsReport, LandingsReport};
use hangtime_formats::profile::ProfileFile;
use hangtime_formats::quantity::{Dimension, Quantity, Scale};
use hangtime_reach::{Landing, WidestGap};

use super::check::tmx_path;
use crate::console::{BOLD, Console, DIM, columns, paint, printable};
use crate::error::{Result, Status};
use crate::files::{Existing, Outputs};
use crate::flags;
use crate::levels::{LevelFile, LevelFlags};
use crate::picture::PicturePath;
use crate::profile::{self, ProfileFlags};

/// Print the widest gap for each rise or drop, or with a level, where one jump from a point lands
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A level in which to show the landings from its start, or from --start X,Y
    file: Option<PathBuf>,

    /// A rise to list, negative for a drop. Repeat it for several [default: each whole tile]
    #[arg(long = "rise", value_name = "LENGTH", conflicts_with = "file")]
    rises: Vec<Quantity>,

    #[command(flatten)]
    profile: ProfileFlags,

    #[command(flatten)]
    level: LevelFlags,

    /// Write the table of gaps as CSV; `-` is standard output
    #[arg(long, value_name = "FILE", conflicts_with = "file", help_heading = "Output")]
    csv: Option<PathBuf>,

    /// Draw the landings over the level, as .svg or .png
    #[arg(long, value_name = "FILE", requires = "file", help_heading = "Output")]
    plot: Option<PicturePath>,

    /// Write the landings as a new Tiled map, each with its inputs
    #[arg(long, value_name = "FILE.tmx", requires = "file", value_parser = tmx_path, help_heading = "Output")]
    tiled: Option<PathBuf>,

    /// Replace the Tiled map if it exists
    #[arg(long, help_heading = "Output")]
    force: bool,
}

const EXAMPLES: &str = "\
Examples:
  hangtime reach --tile-size 32
  hangtime reach --rise 20 --rise '-2 tiles'
  hangtime reach level.tmx --start 200,144 --tiled landings.tmx";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let tuning = self.profile.load()?;
        match &self.file {
            Some(path) => self.landings(path, &tuning, console)?,
            None => self.gaps(&tuning, console)?,
        }
        Ok(Status::Fine)
    }

    fn gaps(&self, tuning: &ProfileFile, console: &Console) -> Result<()> {
        let tile_size = self.level.over(tuning.level()).tile_size.unwrap_or_default().in_pixels();
        let profile = profile::compile(tuning, tile_size, console)?;
        let scale = Scale::new(profile.tick_rate(), tile_size.y);
        let rise =
            |&rise| flags::resolve("--rise", Some(rise), Dimension::Length, scale, ANY).transpose();
        let rises: Vec<f64> = self.rises.iter().filter_map(rise).collect::<Result<_>>()?;
        let report = GapsReport::new(&profile, tile_size, &rises);

        let mut outputs = Outputs::new(console).protecting(self.profile.path());
        if let Some(path) = &self.csv {
            outputs.write(path, report.to_csv().as_bytes(), Existing::Replace)?;
        }
        if outputs.took_stdout() {
            return Ok(());
        }
        console.result(&report, || gaps_text(&report, tuning.name(), tile_size))
    }

    fn landings(&self, path: &Path, tuning: &ProfileFile, console: &Console) -> Result<()> {
        let file = LevelFile::open(path, &self.level.over(tuning.level()))?;
        let reading = file.main_level(console);
        let level = &reading.level;
        let profile = profile::compile(tuning, level.world.tile_size(), console)?;
        file.spawn(reading, &profile, console)?;
        let report =
            LandingsReport::new(level, &profile).map_err(|it| file.no_start(&level.name, it))?;

        let mut outputs = Outputs::new(console).protecting(file.paths().chain(self.profile.path()));
        if let Some(path) = &self.tiled {
            outputs.write(path, report.to_tmx().as_bytes(), Existing::keep_unless(self.force))?;
        }
        if let Some(path) = &self.plot {
            outputs.picture(path, &report.to_svg())?;
        }
        if outputs.took_stdout() {
            return Ok(());
        }
        console.result(&report, || landings_text(&report, &level.name))
    }
}

fn gaps_text(report: &GapsReport, profile: &str, tile_size: Vec2) -> String {
    let header =
        ["rise", "standing", "with coyote", "running", "with coyote"].map(|it| paint(DIM, it));
    let both = |pixels: f64, tiles: f64| {
        format!("{} {}", length(pixels), paint(DIM, format!("({})", length(tiles))))
    };
    let row = |gap: &WidestGap| {
        let cell = |width: Option<f64>| {
            width.map_or("too high".into(), |width| both(width, report.tiles(width)))
        };
        [both(gap.rise, gap.rise / tile_size.y)]
            .into_iter()
            .chain(reach::columns(gap).map(cell))
            .collect()
    };
    let rows: Vec<Vec<String>> =
        [header.to_vec()].into_iter().chain(report.gaps().iter().map(row)).collect();
    format!(
        "{} under {}, in px (and tiles of {} px)\n{}",
        paint(BOLD, "The widest gaps"),
        printable(profile),
        short(tile_size.x),
        columns(&rows)
    )
}

fn landings_text(report: &LandingsReport, name: &str) -> String {
    let row = |landing: &Landing| {
        let kind = if landing.has_run_up { "with a run-up" } else { "from rest" };
        [position(landing.feet), kind.into(), format!("'{}'", landing.inputs)]
    };
    let rows: Vec<_> = report.landings().iter().map(row).collect();
    format!("{}: {}\n{}", paint(BOLD, printable(name)), report.headline(), columns(&rows))
}
