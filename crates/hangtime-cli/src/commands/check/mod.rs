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

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    files: Vec<PathBuf>,

    #[command(flatten)]
    checking: CheckFlags,

    #[arg(long, value_name = "STAGE", help_heading = "Checking")]
    only: Option<LastStage>,

    #[arg(long, value_name = "FILE", help_heading = "Checking")]
    baseline: Option<PathBuf>,

    #[arg(long, help_heading = "Checking")]
    strict: bool,

    #[arg(long, conflicts_with = "baseline", help_heading = "Running the game")]
    confirm: bool,

    #[command(flatten)]
    godot: GodotFlags,

    #[command(flatten)]
    open: OpenFlags,

    #[arg(long, short, help_heading = "Output")]
    verbose: bool,

    #[arg(long, value_name = "FILE", help_heading = "Output")]
    plot: Option<PicturePath>,

    #[arg(long, value_name = "FILE.tmx", value_parser = tmx_path, help_heading = "Output")]
    tiled: Option<PathBuf>,

    #[arg(long, help_heading = "Output")]
    force: bool,

    #[arg(long, help_heading = "Output")]
    map: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum LastStage {
    Goal,
    Verdicts,
}

impl From<LastStage> for Only {
    fn from(stage: LastStage) -> Self {
        match stage {
            LastStage::Goal => Self::Goal,
            LastStage::Verdicts => Self::Verdicts,
        }
    }
}

const EXAMPLES: &str = "\
hangtime check level.tmx --plot level.png
hangtime check levels/*.tmx --min-window 4
hangtime check levels/*.tmx --baseline old.toml";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let disk = Disk::default();
        let baseline = self.baseline.map(|path| Tuning::read(&disk, &path)).transpose()?;
        let request = CheckRequest {
            baseline,
            only: self.only.map(Into::into),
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
        drop(workers);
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
