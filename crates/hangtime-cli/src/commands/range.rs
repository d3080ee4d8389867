//! `hangtime range`

use std::path::PathBuf;

use hangtime_app::Result;
use hangtime_app::ops::range::{Limit, RangeReport, RangeRequest};
use hangtime_formats::quantity::Quantity;
use hangtime_messages::{Message, msg};
use hangtime_reach::Run;

use super::check::text::style;
use crate::console::{BOLD, Console, columns, paint};
use crate::disk::Disk;
use crate::flags::{CheckFlags, OpenFlags};
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(required_unless_present = "world")]
    files: Vec<PathBuf>,

    #[arg(long, value_name = "KEY")]
    vary: String,

    #[arg(long, value_name = "VALUE")]
    from: Quantity,

    #[arg(long, value_name = "VALUE")]
    to: Quantity,

    #[arg(long, value_name = "VALUE")]
    step: Quantity,

    #[arg(long)]
    world: bool,

    #[command(flatten)]
    checking: CheckFlags,

    #[command(flatten)]
    open: OpenFlags,
}

const EXAMPLES: &str = "\
hangtime range levels/*.tmx --vary jump.height --from 32 --to 80 --step 2
hangtime range game.ldtk --world --vary jump.height --from 32 --to 80 --step 4
hangtime range levels/*.tmx --vary run.speed --from '6 tiles/s' --to '12 tiles/s' --step '0.5 tiles/s'";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let Self { vary, from, to, step, .. } = self;
        let request = RangeRequest { vary, from, to, step, check: self.checking.request() };
        let disk = Disk::default();
        let opener = self.open.opener(&disk);
        let batch = match self.world {
            true => opener.world(&self.files)?.main_setup()?.into(),
            false => opener.batch(&self.files)?,
        };
        console.remarks(&batch.remarks);
        let report = request.answer(&batch.setups, &self.checking.workers(console)?)?;
        console.result(&report, || describe(&report, batch.setups.len(), console))?;
        Ok(report.status().into())
    }
}

fn describe(report: &RangeReport, levels: usize, console: &Console) -> String {
    let limit = |Limit { value, trial }: Limit| {
        let why = trial.reason.clone().unwrap_or_else(|| Message::verbatim(""));
        console.say(&msg!("range-limit", value = report.show(value), level = &trial.level, why))
    };
    let (runs, mut rows) = (report.runs(), Vec::new());
    for (index, run) in runs.iter().enumerate() {
        // Only an end that borders on another run says anything about a limit.
        let [first, last] = report.limits(run);
        let first = first.filter(|_| index > 0 && run.indices.len() > 1);
        let last = last.filter(|_| index + 1 < runs.len() || first.is_none());
        let mut limits = first.into_iter().chain(last).map(limit);
        let status = console.say(&msg!("range-status", status = run.status.name()));
        let span = console.say(&span(report, run));
        rows.push([span, paint(style(run.status), status), limits.next().unwrap_or_default()]);
        rows.extend(limits.map(|limit| [String::new(), String::new(), limit]));
    }
    let (key, unit) = (paint(BOLD, report.key.name()), &report.unit);
    let key =
        if unit.is_empty() { Message::verbatim(key) } else { msg!("range-key-in", key, unit) };
    format!("{}\n{}", console.voice.say(&msg!("range-title", key, count = levels)), columns(&rows))
}

fn span(report: &RangeReport, run: &Run) -> Message {
    let (low, high) = (report.show(run.low), report.show(run.high));
    if low == high { Message::verbatim(low) } else { msg!("range-span", low, high) }
}
