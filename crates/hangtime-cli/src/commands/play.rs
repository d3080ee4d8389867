//! `hangtime play`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use hangtime_app::ops::page::playground;
use hangtime_app::{Error, Result};
use hangtime_messages::msg;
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

    #[arg(long, value_name = "PAGE.html", help_heading = "Output")]
    out: Option<PathBuf>,

    #[arg(long, help_heading = "Output")]
    no_open: bool,

    #[arg(long, requires = "out", help_heading = "Output")]
    force: bool,

    #[command(flatten)]
    open: OpenFlags,
}

const EXAMPLES: &str = "\
hangtime play
hangtime play cave.tmx --preset precise
hangtime play world.ldtk --out playground.html --no-open";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let disk = Disk::default();
        let opener = self.open.opener(&disk);
        let report = playground(&opener, &opener.file_or_demo(self.file.as_deref())?)?;
        console.remarks(&report.remarks);
        let html = page::with(&report.project)?;

        let mut outputs = Outputs::new(console, &disk, self.force);
        let path = match &self.out {
            Some(path) => {
                outputs.write(path, html.as_bytes(), Kind::Playground).map(|()| path.clone())?
            }
            None => write_temporary(&html).map_err(|error| {
                let problem = msg!("play-no-temporary", why = error.to_string());
                Error::new(problem).help(msg!("play-no-temporary-help"))
            })?,
        };
        if !outputs.took_stdout() {
            self.show(&path, console)?;
        }
        Ok(Status::Fine)
    }

    fn show(&self, path: &Path, console: &Console) -> Result<()> {
        let page = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        let shown = page.display().to_string();
        if console.is_json() || self.out.is_none() {
            console.result(&json!({ "page": shown }), || shown.clone())?;
        }
        if !self.no_open && open::that_detached(&page).is_err() {
            console.warn(&msg!("play-no-browser", page = shown));
        }
        Ok(())
    }
}

fn write_temporary(html: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("hangtime-").suffix(".html").tempfile()?;
    file.write_all(html.as_bytes())?;
    Ok(file.keep()?.1)
}
