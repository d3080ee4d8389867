//! `hangtime check`

mod confirm;
pub mod text;

use std::path::PathBuf;

use hangtime_app::open::Tuning;
use hangtime_app::ops::check::{CheckRequest, Only};
use hangtime_app::{Error, Result};
use hangtime_messages::msg;

use crate::console::Console;
use crate::disk::Disk;
use crate::flags::{CheckFlags, GodotFlags, OpenFlags, tmx_path};
use crate::outputs::Outputs;
use crate::picture::PicturePath;
use crate::replacing::Kind;
use crate::status::Status;

/// Find out what levels allow: the goal, pickups, forbidden places, soft-locks and tight jumps
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Tiled maps, LDtk projects, CSV grids or text grids [default: a built-in demo level]
    files: Vec<PathBuf>,

    #[command(flatten)]
    checking: CheckFlags,

    /// Stop at the goal's route, or at every verdict, without windows, gaps or suggested heights
    #[arg(long, value_name = "STAGE", help_heading = "Checking")]
    only: Option<LastStage>,

    /// An earlier profile: list only what the change of tuning broke or opened
    #[arg(long, value_name = "FILE", help_heading = "Checking")]
    baseline: Option<PathBuf>,

    /// Exit with 3, not 0, for a level with no goal, a guessed start, or no profile of your own
    #[arg(long, help_heading = "Checking")]
    strict: bool,

    /// Run a Godot project, and play each route with its own player
    #[arg(long, conflicts_with = "baseline", help_heading = "Running the game")]
    confirm: bool,

    #[command(flatten)]
    godot: GodotFlags,

    #[command(flatten)]
    open: OpenFlags,

    /// List every place and every jump, with the inputs of each route
    #[arg(long, short, help_heading = "Output")]
    verbose: bool,

    /// Draw the spots by verdict, the route, its jumps and each failure, as .svg or .png
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    plot: Option<PicturePath>,

    /// Write the same marks for one level as a new Tiled map
    #[arg(long, value_name = "FILE.tmx", value_parser = tmx_path, help_heading = "Output")]
    tiled: Option<PathBuf>,

    /// Replace files that exist, whatever they hold
    #[arg(long, help_heading = "Output")]
    force: bool,

    /// Add every spot and the route's path to the JSON
    #[arg(long, help_heading = "Output")]
    map: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LastStage {
    Goal,
    Verdicts,
}

const EXAMPLES: &str = "\
A place is reachable only with inputs that `hangtime run` plays to it, and unreachable only with a
proof. Anything else is undecided. Exit status: 0 fine, 1 a finding, 2 bad input, 3 undecided.

Examples:
  hangtime check level.tmx --plot level.png
  hangtime check levels/*.tmx --min-window 4
  hangtime check levels/*.tmx --baseline old.toml";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let disk = Disk::default();
        let baseline = self.baseline.map(|path| Tuning::read(&disk, &path)).transpose()?;
        let only = self.only.map(|stage| match stage {
            LastStage::Goal => Only::Goal,
            LastStage::Verdicts => Only::Verdicts,
        });
        let request = CheckRequest {
            baseline,
            only,
            has_map: self.map,
            is_strict: self.strict,
            ..self.checking.request()
        };
        let batch = self.open.opener(&disk).batch(&self.files)?;
        console.remarks(&batch.remarks);

        // A check can take long, so an output that would be refused is refused first.
        let mut outputs = Outputs::new(console, &disk, self.force);
        if let Some(path) = &self.tiled {
            if batch.setups.len() > 1 {
                let problem = msg!("check-tiled-one-level", count = batch.setups.len());
                return Err(Error::in_option("tiled", problem).help(msg!("check-tiled-help")));
            }
            outputs.check(path, Kind::Kept)?;
        }
        if let Some(path) = &self.plot {
            outputs.check(path.as_ref(), Kind::Picture)?;
        }

        if self.confirm {
            confirm::prepare(&batch.setups, &self.godot, console)?;
        }

        let workers = self.checking.workers(console)?;
        let mut report = request.answer_all(&batch.setups, &workers, |it| workers.show(&it))?;
        report.levels.iter().for_each(|level| console.remarks(&level.remarks()));
        if self.confirm {
            confirm::add(&mut report.levels, &self.godot, console)?;
        }
        outputs.picture(&self.plot, |voice| report.to_svg(voice))?;
        if let Some(path) = &self.tiled {
            outputs.write(path, report.levels[0].to_tmx(console.voice).as_bytes(), Kind::Kept)?;
        }
        outputs.result(&report, || text::describe(&report, self.verbose, console))?;
        Ok(report.status().into())
    }
}
