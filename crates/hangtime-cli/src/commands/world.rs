//! `hangtime world`

use std::path::PathBuf;

use hangtime_app::Result;
use hangtime_app::open::Tuning;
use hangtime_app::ops::check::CheckRequest;

use super::check::{LastStage, text};
use crate::console::Console;
use crate::disk::Disk;
use crate::flags::{CheckFlags, OpenFlags};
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

    #[command(flatten)]
    open: OpenFlags,

    #[arg(long, short, help_heading = "Output")]
    verbose: bool,

    #[arg(long, value_name = "FILE", help_heading = "Output")]
    plot: Option<PicturePath>,

    #[arg(long, help_heading = "Output")]
    force: bool,

    #[arg(long, help_heading = "Output")]
    map: bool,
}

const EXAMPLES: &str = "\
hangtime world game.ldtk --plot map.png
hangtime world maps/*.tmx
hangtime world castle.world --baseline old.toml";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let disk = Disk::default();
        let request = CheckRequest {
            baseline: self.baseline.map(|path| Tuning::read(&disk, &path)).transpose()?,
            only: self.only.map(Into::into),
            has_map: self.map,
            is_strict: self.strict,
            ..self.checking.request()
        };
        let setup = self.open.opener(&disk).world(&self.files)?.main_setup()?;
        console.remarks(&setup.remarks);

        // A check can take long, so an output that would be refused is refused first.
        let mut outputs = Outputs::new(console, &disk, self.force);
        if let Some(path) = &self.plot {
            outputs.check(path.as_ref(), Kind::Picture)?;
        }

        let workers = self.checking.workers(console)?;
        let report = request.answer_with(&setup, &workers, &|it| workers.show(&it))?;
        drop(workers);
        console.remarks(&report.remarks());
        outputs.picture(&self.plot, |voice| report.to_svg(voice))?;
        outputs.result(&report, || text::describe_world(&report, self.verbose, console))?;
        Ok(report.status().into())
    }
}
