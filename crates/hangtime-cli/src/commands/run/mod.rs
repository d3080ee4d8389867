//! `hangtime run`

mod text;

use std::path::{Path, PathBuf};

use clap::ArgGroup;
use hangtime::Inputs;
use hangtime_app::open::Storage;
use hangtime_app::ops::run::RunReport;
use hangtime_app::{Error, Result};
use hangtime_formats::quantity::Quantity;
use hangtime_formats::replay::Replay;
use hangtime_formats::{inputs, text::decode};
use hangtime_messages::msg;

use crate::console::Console;
use crate::disk::{self, Disk};
use crate::flags::OpenFlags;
use crate::outputs::Outputs;
use crate::picture::PicturePath;
use crate::replacing::Kind;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("played").args(["inputs", "inputs_file", "replay"]).required(true))]
pub struct Args {
    #[arg(required_unless_present_any = ["replay", "world"], value_name = "FILE")]
    file: Vec<PathBuf>,

    #[arg(long)]
    world: bool,

    #[arg(long, value_name = "STEPS")]
    inputs: Option<String>,

    #[arg(long, value_name = "FILE")]
    inputs_file: Option<PathBuf>,

    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,

    #[arg(long, value_name = "N", conflicts_with = "replay")]
    start_tick: Option<Quantity>,

    #[command(flatten)]
    open: OpenFlags,

    #[arg(long, value_name = "FILE", help_heading = "Output")]
    plot: Option<PicturePath>,

    #[arg(long, value_name = "FILE", help_heading = "Output")]
    csv: Option<PathBuf>,

    #[arg(long, value_name = "FILE", help_heading = "Output")]
    save_replay: Option<PathBuf>,

    #[arg(long, help_heading = "Output")]
    force: bool,
}

const EXAMPLES: &str = "\
hangtime run level.tmx --inputs '30 right; 20 right jump; 60' --plot run.png
hangtime run level.tmx --inputs '30 right; 20 right jump; 60' --save-replay win.toml
hangtime run game.ldtk --world --inputs '300 right'
hangtime run --replay win.toml";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let disk = Disk::default();
        let (mut opener, level) =
            (self.open.opener(&disk), self.file.first().map(PathBuf::as_path));
        opener.settings.world = self.world;
        if let Some(path) = &self.replay {
            if self.file.len() > 1 {
                return Err(Error::new(msg!("run-replay-names-rooms")));
            }
            let recorded = Replay::read(&path.display().to_string(), &disk.read(path)?)?;
            let setup = opener.replayed(&recorded, path, level)?.main_setup()?;
            self.show(&RunReport::replay(&setup, &recorded)?, &disk, console)
        } else {
            let inputs = self.inputs(&disk)?;
            let setup = opener.one_or_world(&self.file, self.world)?.main_setup()?;
            self.show(&RunReport::play(&setup, &inputs, self.start_tick)?, &disk, console)
        }
    }

    fn inputs(&self, disk: &Disk) -> Result<Inputs> {
        let Some(path) = &self.inputs_file else {
            return Ok(inputs::read("--inputs", self.inputs.as_deref().unwrap_or_default())?);
        };
        let bytes = disk.read(path)?;
        let text = decode(&bytes).map_err(|error| Error::in_file(path, error.message()))?;
        Ok(inputs::read(&path.display().to_string(), &text)?)
    }

    fn show(&self, report: &RunReport, disk: &Disk, console: &Console) -> Result<Status> {
        console.remarks(&report.remarks);
        let mut outputs = Outputs::new(console, disk, self.force);
        // The replay goes first, since it is the output that is most often refused.
        if let Some(path) = &self.save_replay {
            let level_file = disk::reference(path, Path::new(report.setup.source.path()));
            outputs.write(
                path,
                report.to_replay(&level_file, console.voice).as_bytes(),
                Kind::Kept,
            )?;
        }
        outputs.picture(&self.plot, |voice| report.to_svg(voice))?;
        if let Some(path) = &self.csv {
            outputs.stream(path, Kind::Table, |out| report.write_csv(out))?;
        }
        outputs.result(report, || text::describe(report, console))?;
        Ok(Status::Fine)
    }
}
