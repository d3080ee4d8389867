//! `hangtime schema`

use hangtime_app::Result;

use crate::console::Console;
use crate::status::Status;

#[derive(clap::Args)]
pub struct Args;

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        console.text(&hangtime_formats::profile::schema(console.json_voice))?;
        Ok(Status::Fine)
    }
}
