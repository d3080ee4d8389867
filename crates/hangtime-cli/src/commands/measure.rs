//! `hangtime measure`

use std::path::PathBuf;

use hangtime_app::Result;
use hangtime_app::open::Storage;
use hangtime_app::ops::measure::MeasureRequest;

use super::fit::ProfileOutput;
use crate::console::Console;
use crate::disk::Disk;
use crate::flags::{GodotFlags, OpenFlags};
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(value_name = "LEVEL")]
    file: PathBuf,

    #[command(flatten)]
    godot: GodotFlags,

    #[command(flatten)]
    open: OpenFlags,

    #[command(flatten)]
    output: ProfileOutput,
}

const EXAMPLES: &str = "\
hangtime measure levels/one.tscn --out hangtime.toml
hangtime measure levels/one.tscn --action jump=leap";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let file = self.open.opener(&Disk::default()).file(&self.file)?;
        let (level, note) = file.main_level();
        console.remarks(note.as_slice());
        let request = MeasureRequest {
            actions: self.godot.actions.clone(),
            level_settings: file.tuning.file.level().clone(),
        };

        // The present profile was read too, but replacing it is what this command is for.
        let kept = Disk::default();
        kept.read(level.own_file().as_ref())?;
        self.output
            .write(console, &kept, || request.answer(level, &mut self.godot.open(level, console)?))
    }
}
