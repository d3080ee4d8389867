//! `hangtime init`

use std::path::{Path, PathBuf};

use hangtime::Preset;
use hangtime_formats::profile::{FILE_NAME, schema, template};
use serde_json::json;

use crate::console::Console;
use crate::error::{Result, Status};
use crate::files::{Existing, Outputs};
use crate::profile::preset_parser;

const SCHEMA_NAME: &str = "hangtime.schema.json";

/// Write a commented hangtime.toml to start tuning from
#[derive(clap::Args)]
pub struct Args {
    /// The tuning to start from [default: balanced]
    #[arg(long, value_name = "NAME", value_parser = preset_parser(), ignore_case = true)]
    preset: Option<Preset>,

    /// Where to write it; `-` is standard output
    #[arg(long, value_name = "FILE", default_value = FILE_NAME)]
    out: PathBuf,

    /// Also write hangtime.schema.json beside it, so that editors complete and check keys
    #[arg(long)]
    schema: bool,

    /// Replace the profile if it exists
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let preset = self.preset.unwrap_or_default();
        let schema_path = self.schema.then(|| self.out.with_file_name(SCHEMA_NAME));
        let pointer =
            if self.schema { format!("#:schema ./{SCHEMA_NAME}\n\n") } else { String::new() };

        let mut outputs = Outputs::new(console);
        let text = pointer + &template(preset);
        outputs.write(&self.out, text.as_bytes(), Existing::keep_unless(self.force))?;
        if let Some(path) = &schema_path {
            outputs.write(path, schema().as_bytes(), Existing::Replace)?;
        }
        if !outputs.took_stdout() {
            let name = |path: &Path| path.display().to_string();
            let schema = schema_path.as_deref().map(name);
            let document =
                json!({ "preset": preset.name(), "profile": name(&self.out), "schema": schema });
            console.result(&document, || self.next_step(preset))?;
        }
        Ok(Status::Fine)
    }

    fn next_step(&self, preset: Preset) -> String {
        let is_found = self.out == Path::new(FILE_NAME);
        let flag =
            if is_found { String::new() } else { format!(" --profile {}", self.out.display()) };
        format!(
            "This is the {} preset. Edit it, and feel it with `hangtime play{flag}`.",
            preset.name()
        )
    }
}
