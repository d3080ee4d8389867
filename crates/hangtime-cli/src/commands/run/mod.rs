//! `hangtime run`

mod replay;
mod text;

use std::path::PathBuf;

use clap::ArgGroup;
use hangtime::Inputs;
use hangtime_app::run::RunReport;
use hangtime_formats::level::LevelSettings;
use hangtime_formats::profile::ProfileFile;
use hangtime_formats::replay::{Conditions, Replay};
use hangtime_formats::{inputs, text::decode};

use crate::console::Console;
use crate::error::{Error, Result, Status};
use crate::files::{self, Existing, Outputs};
use crate::levels::{LevelFile, LevelFlags};
use crate::picture::PicturePath;
use crate::profile::{self, ProfileFlags};

/// Play a string of inputs, or a replay, through a level
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("played").args(["inputs", "inputs_file", "replay"]).required(true))]
pub struct Args {
    /// A Tiled map, an LDtk project, a CSV grid or a text grid
    #[arg(required_unless_present = "replay")]
    file: Option<PathBuf>,

    /// Steps, each a count of ticks and the buttons held: '30 right; 20 right jump; 10'
    #[arg(long, value_name = "STEPS")]
    inputs: Option<String>,

    /// The steps from a file, where a line also ends a step and # starts a comment
    #[arg(long, value_name = "FILE")]
    inputs_file: Option<PathBuf>,

    /// Play a saved replay, with its own level and profile unless others are given
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,

    #[command(flatten)]
    profile: ProfileFlags,

    #[command(flatten)]
    level: LevelFlags,

    /// Draw the path over the level, as .svg or .png
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    plot: Option<PicturePath>,

    /// Write the state at each tick as CSV; `-` is standard output
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    csv: Option<PathBuf>,

    /// Save the run with its settings and its hash, for --replay
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    save_replay: Option<PathBuf>,

    /// Replace the replay if it exists
    #[arg(long, help_heading = "Output")]
    force: bool,
}

const EXAMPLES: &str = "\
The buttons are left, right, up, down, jump and dash, and a count alone waits. A run stops early at
a goal, a hazard or a fall out of the level. Any outcome exits with status 0.

Examples:
  hangtime run level.tmx --inputs '30 right; 20 right jump; 60' --plot run.png
  hangtime run level.tmx --inputs '30 right; 20 right jump; 60' --save-replay win.toml
  hangtime run --replay win.toml";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let recorded = self.replay.as_deref().map(replay::read).transpose()?;
        let inputs = self.inputs(recorded.as_ref())?;
        let tuning = self.tuning(recorded.as_ref())?;
        let table = recorded.as_ref().map_or(&tuning, |replay| &replay.profile).level();
        let mut level_settings = self.level.over(table);
        let file = LevelFile::open(&self.level_path(recorded.as_ref())?, &level_settings)?;
        let reading = file.main_level(console);
        let level = &reading.level;
        pin_level(&mut level_settings, &file, &level.name);

        let profile = profile::compile(&tuning, level.world.tile_size(), console)?;
        let no_start = |error| file.no_start(&level.name, error);
        let (_, moved) = reading.spawn(&profile).map_err(no_start)?;
        let warnings = reading.explanation.warnings.iter().cloned().chain(moved);
        let warnings: Vec<_> = warnings.inspect(|it| file.warn(&level.name, it, console)).collect();
        let report = RunReport::play(level, &profile, &inputs).map_err(no_start)?;
        let mut report = report.with_warnings(warnings).with_warnings(profile.warnings().to_vec());

        let conditions =
            Conditions::new(profile.settings(), &level_settings, &file.sources[0].bytes);
        if let Some(recorded) = &recorded {
            let mismatch = recorded.mismatch(conditions, report.end());
            mismatch.iter().for_each(|mismatch| console.warn(mismatch));
            report = report.with_replay_check(mismatch);
        }
        if self.write(&report, &file, conditions, console)? {
            console.result(&report, || text::describe(&report, tuning.name()))?;
        }
        Ok(Status::Fine)
    }

    fn inputs(&self, recorded: Option<&Replay>) -> Result<Inputs> {
        if let Some(path) = &self.inputs_file {
            let bytes = files::read(path)?;
            let text = decode(&bytes).map_err(|error| Error::in_file(path, error))?;
            return Ok(inputs::read(&path.display().to_string(), &text)?);
        }
        match recorded {
            Some(replay) => Ok(replay.inputs.clone()),
            None => Ok(inputs::read("--inputs", self.inputs.as_deref().unwrap_or_default())?),
        }
    }

    /// A replay's own profile beats `./hangtime.toml`, and a flag beats both.
    fn tuning(&self, recorded: Option<&Replay>) -> Result<ProfileFile> {
        match recorded {
            Some(replay) if !self.profile.is_given() => Ok(replay.profile.clone()),
            _ => self.profile.load(),
        }
    }

    fn level_path(&self, recorded: Option<&Replay>) -> Result<PathBuf> {
        match (&self.file, self.replay.as_deref().zip(recorded)) {
            (Some(path), _) => Ok(path.clone()),
            (None, Some((path, replay))) => replay::find_level(path, replay),
            (None, None) => Err(Error::new("name a level file")),
        }
    }

    /// Writes the files that were asked for, and tells whether standard output is still free.
    fn write(
        &self,
        report: &RunReport,
        level: &LevelFile,
        conditions: Conditions,
        console: &Console,
    ) -> Result<bool> {
        let read = [self.profile.path(), self.inputs_file.as_deref(), self.replay.as_deref()];
        let read = level.paths().chain(read.into_iter().flatten());
        let mut outputs = Outputs::new(console).protecting(read);
        // The replay goes first, since it is the one output that may be refused.
        if let Some(path) = &self.save_replay {
            let level_file = replay::level_reference(path, &level.sources[0].path);
            let text = hangtime_formats::replay::write(
                &level_file,
                conditions,
                report.inputs(),
                report.end(),
            );
            outputs.write(path, text.as_bytes(), Existing::keep_unless(self.force))?;
        }
        if let Some(path) = &self.plot {
            outputs.picture(path, &report.to_svg())?;
        }
        if let Some(path) = &self.csv {
            outputs.stream(path, Existing::Replace, |out| report.write_csv(out))?;
        }
        Ok(!outputs.took_stdout())
    }
}

/// Names the level that was taken from several, so that a replay survives their being reordered.
fn pin_level(settings: &mut LevelSettings, file: &LevelFile, name: &str) {
    if file.levels.len() > 1 {
        settings.name = Some(name.to_owned());
    }
}
