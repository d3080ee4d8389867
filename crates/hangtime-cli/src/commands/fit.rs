//! `hangtime fit`

use std::path::PathBuf;

use hangtime_app::Result;
use hangtime_app::open::Storage;
use hangtime_app::ops::fit::{FitReport, FitRequest, TraceFile};
use hangtime_formats::quantity::Quantity;

use crate::console::{BOLD, Console, columns, paint, printable};
use crate::disk::Disk;
use crate::outputs::Outputs;
use crate::replacing::Kind;
use crate::status::Status;

/// More runs than this are left to `--json`.
const MAX_LISTED_RUNS: usize = 40;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(required = true, value_name = "TRACE")]
    traces: Vec<PathBuf>,

    #[arg(long, value_name = "WxH")]
    body: Option<String>,

    #[arg(long, value_name = "RATE")]
    tick_rate: Option<Quantity>,

    #[arg(long)]
    y_up: bool,

    #[command(flatten)]
    output: ProfileOutput,
}

const EXAMPLES: &str = "\
hangtime fit trace.csv --body 12x14 --out hangtime.toml
hangtime fit unity.csv --y-up --body 0.6x0.9";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let disk = Disk::default();
        let read = |path: &PathBuf| {
            Ok(TraceFile { name: path.display().to_string(), bytes: disk.read(path)? })
        };
        let files = self.traces.iter().map(read).collect::<Result<Vec<_>>>()?;
        let request = FitRequest { body: self.body, tick_rate: self.tick_rate, is_y_up: self.y_up };
        self.output.write(console, &disk, || request.answer(&files))
    }
}

/// Where `fit` and `measure` put their profile.
#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct ProfileOutput {
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,

    #[arg(long)]
    force: bool,
}

impl ProfileOutput {
    /// Fits a profile, unless its file would be refused, and then writes it and tells of it.
    pub fn write(
        &self,
        console: &Console,
        disk: &Disk,
        fit: impl FnOnce() -> Result<FitReport>,
    ) -> Result<Status> {
        let mut outputs = Outputs::new(console, disk, self.force);
        self.out.iter().try_for_each(|path| outputs.check(path, Kind::Kept))?;
        let report = fit()?;
        console.remarks(&report.remarks);
        let profile = report.to_toml(console.voice);
        match &self.out {
            Some(path) => {
                outputs.write(path, profile.as_bytes(), Kind::Kept)?;
                outputs.result(&report, || describe(&report, console))?;
            }
            None => outputs.result(&report, || profile)?,
        }
        Ok(Status::Fine)
    }
}

fn describe(report: &FitReport, console: &Console) -> String {
    let runs = report.run_errors().map(|(name, error)| [printable(name), console.say(&error)]);
    let rows: Vec<_> = runs.collect();
    let is_listed = (2..=MAX_LISTED_RUNS).contains(&rows.len());
    let headline = paint(BOLD, console.say(&report.headline()));
    if is_listed { format!("{headline}\n{}", columns(&rows)) } else { headline }
}
