//! `hangtime export game`

use std::path::{Path, PathBuf};

use hangtime_app::export::page::zip;
use hangtime_app::ops::page::game;
use hangtime_app::{Error, Result};
use hangtime_messages::{Message, msg};
use serde_json::json;

use crate::console::Console;
use crate::disk::Disk;
use crate::flags::OpenFlags;
use crate::outputs::Outputs;
use crate::page;
use crate::replacing::Kind;
use crate::status::Status;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    file: Option<PathBuf>,

    #[arg(long, value_name = "GAME.html|GAME.zip", help_heading = "Output")]
    out: PathBuf,

    #[arg(long, help_heading = "Output")]
    force: bool,

    #[command(flatten)]
    open: OpenFlags,
}

const EXAMPLES: &str = "\
hangtime export game cave.tmx --out cave.html
hangtime export game world.ldtk --level Level_2 --out upload.zip";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let is_zip = wants_zip(&self.out)?;
        let disk = Disk::default();
        let opener = self.open.opener(&disk);
        let file = opener.file_or_demo(self.file.as_deref())?;
        let setup = file.main_setup()?;
        let report = game(&setup, opener.portable(&file, setup.source.settings())?);
        console.remarks(&report.remarks);

        let html = page::with(&report.project)?;
        let bytes = if is_zip { zip(&html) } else { Ok(html.into_bytes()) };
        let bytes = bytes.map_err(|error| Error::new(Message::verbatim(error)))?;
        Outputs::new(console, &disk, self.force).write(&self.out, &bytes, Kind::Kept)?;
        if console.is_json() {
            console.json(&json!({ "files": [self.out.display().to_string()] }))?;
        }
        Ok(Status::Fine)
    }
}

fn wants_zip(path: &Path) -> Result<bool> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("zip") => Ok(true),
        Some("html" | "htm") => Ok(false),
        _ => Err(Error::in_option("out", msg!("game-extension")).help(msg!("game-extension-help"))),
    }
}
