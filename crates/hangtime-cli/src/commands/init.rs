//! `hangtime init`

use std::path::{Path, PathBuf};

use hangtime::Preset;
use hangtime_app::Result;
use hangtime_app::open::{Opener, ProfileChoice};
use hangtime_app::ops::init;
use hangtime_formats::profile::{FILE_NAME, schema};
use hangtime_messages::{Message, msg};
use serde_json::json;

use crate::console::Console;
use crate::disk::Disk;
use crate::flags::{LevelFlags, preset_parser};
use crate::outputs::Outputs;
use crate::replacing::Kind;
use crate::status::Status;

const SCHEMA_NAME: &str = "hangtime.schema.json";

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "LEVEL")]
    files: Vec<PathBuf>,

    #[arg(long, value_name = "NAME", value_parser = preset_parser(), ignore_case = true)]
    preset: Option<Preset>,

    #[arg(long, value_name = "FILE", default_value = FILE_NAME)]
    out: PathBuf,

    #[arg(long)]
    schema: bool,

    #[arg(long)]
    force: bool,

    #[command(flatten)]
    level: LevelFlags,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let preset = self.preset.unwrap_or_default();
        let schema_path = self.schema.then(|| self.out.with_file_name(SCHEMA_NAME));
        let pointer =
            if self.schema { format!("#:schema ./{SCHEMA_NAME}\n\n") } else { String::new() };

        let disk = Disk::default();
        // A profile that is there already has no say in how a new one reads the levels.
        let profile = ProfileChoice { file: None, preset: Some(preset) };
        let opener = Opener { storage: &disk, profile, settings: self.level.settings() };
        let files = self.files.iter().map(|path| opener.file(path)).collect::<Result<Vec<_>>>()?;
        let text = init::profile(self.preset, &files, &opener.settings, console.voice);
        let mut outputs = Outputs::new(console, &disk, self.force);
        schema_path.iter().try_for_each(|path| outputs.check(path, Kind::Schema))?;
        outputs.write(&self.out, (pointer + &text).as_bytes(), Kind::Kept)?;
        if let Some(path) = &schema_path {
            outputs.write(path, schema(console.json_voice).as_bytes(), Kind::Schema)?;
        }
        let name = |path: &Path| path.display().to_string();
        let schema = schema_path.as_deref().map(name);
        let document =
            json!({ "preset": preset.name(), "profile": name(&self.out), "schema": schema });
        outputs.result(&document, || console.say(&self.next_step(preset)))?;
        Ok(Status::Fine)
    }

    fn next_step(&self, preset: Preset) -> Message {
        let is_found = self.out == Path::new(FILE_NAME);
        let flag =
            if is_found { String::new() } else { format!(" --profile {}", self.out.display()) };
        if let Some(file) = self.files.first() {
            return msg!("init-levels-next-step", file = file.display().to_string(), flag);
        }
        msg!("init-next-step", preset = preset.name(), flag)
    }
}
