//! `hangtime reach`

use std::path::PathBuf;

use hangtime_app::number::short;
use hangtime_app::open::{Opener, Setup, Tuning};
use hangtime_app::ops::reach::{self, GapsReport, LandingsReport};
use hangtime_app::{Axes, Result};
use hangtime_formats::quantity::Quantity;
use hangtime_messages::msg;
use hangtime_reach::{Landing, WidestGap};

use crate::console::{BOLD, Console, DIM, columns, paint, printable};
use crate::disk::Disk;
use crate::flags::{OpenFlags, tmx_path};
use crate::outputs::Outputs;
use crate::picture::PicturePath;
use crate::replacing::Kind;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    file: Option<PathBuf>,

    #[arg(long = "rise", value_name = "LENGTH", conflicts_with = "file")]
    rises: Vec<Quantity>,

    #[command(flatten)]
    open: OpenFlags,

    #[arg(long, value_name = "FILE", conflicts_with = "file", help_heading = "Output")]
    csv: Option<PathBuf>,

    #[arg(long, value_name = "FILE", requires = "file", help_heading = "Output")]
    plot: Option<PicturePath>,

    #[arg(long, value_name = "FILE.tmx", requires = "file", value_parser = tmx_path, help_heading = "Output")]
    tiled: Option<PathBuf>,

    #[arg(long, help_heading = "Output")]
    force: bool,
}

const EXAMPLES: &str = "\
hangtime reach --tile-size 32
hangtime reach --rise 20 --rise '-2 tiles'
hangtime reach level.tmx --start 200,144 --tiled landings.tmx";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let disk = Disk::default();
        let (opener, outputs) = (self.open.opener(&disk), Outputs::new(console, &disk, self.force));
        match &self.file {
            Some(path) => self.landings(&opener.file(path)?.main_setup()?, outputs, console)?,
            None => self.gaps(&opener, outputs, console)?,
        }
        Ok(Status::Fine)
    }

    fn gaps(&self, opener: &Opener, mut outputs: Outputs, console: &Console) -> Result<()> {
        let tuning = opener.tuning()?;
        let tile_size = tuning.tile_size(opener.settings.tile_size);
        let profile = tuning.compile(tile_size)?;
        console.remarks(&tuning.remarks(&profile));
        let report = GapsReport::new(&profile, tile_size, &self.rises)?;
        outputs.table(&self.csv, || report.to_csv())?;
        outputs.result(&report, || gaps_text(&report, &tuning, console))
    }

    fn landings(&self, setup: &Setup, mut outputs: Outputs, console: &Console) -> Result<()> {
        console.remarks(&setup.remarks);
        let report = LandingsReport::new(setup)?;
        if let Some(path) = &self.tiled {
            outputs.write(path, report.to_tmx(console.voice).as_bytes(), Kind::Kept)?;
        }
        outputs.picture(&self.plot, |voice| report.to_svg(voice))?;
        outputs.result(&report, || landings_text(&report, &setup.level().name, console))
    }
}

fn gaps_text(report: &GapsReport, tuning: &Tuning, console: &Console) -> String {
    let coyote = msg!("reach-with-coyote");
    let header =
        [&msg!("reach-rise"), &msg!("reach-standing"), &coyote, &msg!("reach-running"), &coyote];
    let header = header.map(|label| paint(DIM, console.say(label))).to_vec();
    let length = |value| Axes::default().number(value);
    let both = |pixels: f64, tiles: f64| {
        format!("{} {}", length(pixels), paint(DIM, format!("({})", length(tiles))))
    };
    let cell = |width: Option<f64>| match width {
        Some(width) => both(width, report.tiles(width)),
        None => console.say(&msg!("reach-too-high")),
    };
    let row = |gap: &WidestGap| {
        let rise = both(gap.rise, gap.rise / report.tile_size.y);
        [rise].into_iter().chain(reach::columns(gap).map(cell)).collect()
    };
    let rows: Vec<Vec<String>> = [header].into_iter().chain(report.gaps.iter().map(row)).collect();
    let title = msg!("reach-title", tuning = tuning.title(), tile = short(report.tile_size.x));
    format!("{}\n{}", paint(BOLD, console.say(&title)), columns(&rows))
}

fn landings_text(report: &LandingsReport, name: &str, console: &Console) -> String {
    let row = |landing: &Landing| {
        let kind = console.say(&msg!("reach-take-off", has_run_up = landing.has_run_up));
        [report.setup.axes().position(landing.feet), kind, format!("'{}'", landing.inputs)]
    };
    let rows: Vec<_> = report.landings.iter().map(row).collect();
    let (name, headline) = (paint(BOLD, printable(name)), console.say(&report.headline()));
    format!("{name}: {headline}\n{}", columns(&rows))
}
