//! `hangtime schema`

use hangtime_app::Result;

use crate::console::Console;
use crate::status::Status;

/// Print the JSON Schema of hangtime.toml, for editors
#[derive(clap::Args)]
#[command(after_help = USE)]
pub struct Args;

const USE: &str = "\
Save it beside the profile, and make the profile's first line `#:schema ./hangtime.schema.json`.
`hangtime init --schema` does both.";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        console.text(&hangtime_formats::profile::schema(console.json_voice))?;
        Ok(Status::Fine)
    }
}
