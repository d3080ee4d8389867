//! `hangtime play`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use hangtime_app::export::page::{Mode, Project, mode_of};
use hangtime_formats::bundle::Bundle;
use hangtime_formats::demo;
use hangtime_formats::level::LevelSettings;
use hangtime_formats::profile::ProfileFile;
use serde_json::json;

use crate::console::Console;
use crate::error::{Error, Result, Status};
use crate::files::{self, Existing, Outputs};
use crate::levels::{LevelFile, LevelFlags};
use crate::page;
use crate::profile::{self, ProfileFlags};

/// Play and tune a level in your browser, from one HTML file that works offline
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A Tiled map, an LDtk project, a CSV grid or a text grid [default: the demo level]
    file: Option<PathBuf>,

    /// Where to write the page [default: a temporary file]
    #[arg(long, value_name = "PAGE.html", help_heading = "Output")]
    out: Option<PathBuf>,

    /// Only write the page
    #[arg(long, help_heading = "Output")]
    no_open: bool,

    /// Replace the file even if it is not an earlier playground page
    #[arg(long, requires = "out", help_heading = "Output")]
    force: bool,

    #[command(flatten)]
    profile: ProfileFlags,

    #[command(flatten)]
    level: LevelFlags,
}

const EXAMPLES: &str = "\
Examples:
  hangtime play
  hangtime play cave.tmx --preset precise
  hangtime play world.ldtk --out playground.html --no-open";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let tuning = self.profile.load()?;
        let outputs = Outputs::new(console).protecting(self.profile.path());
        let (level, mut outputs) = match &self.file {
            Some(path) => {
                let settings = self.level.over(tuning.level());
                let file = LevelFile::open(path, &settings)?;
                check_playable(&file, &tuning, console)?;
                (Some(file.bundle(settings)?), outputs.protecting(file.paths()))
            }
            None => (self.demo(&tuning, console)?, outputs),
        };
        let is_own = self.profile.is_given() || self.profile.path().is_some();
        let profile = is_own.then(|| tuning.to_toml());
        let html = page::with(&Project { mode: Mode::Playground, profile, level })?;

        let path = match &self.out {
            Some(path) => {
                let existing = Existing::keep_unless(self.force || is_playground(path));
                outputs.write(path, html.as_bytes(), existing).map(|()| path.clone())?
            }
            None => write_temporary(&html).map_err(|error| {
                Error::new(format_args!("cannot write a temporary file: {error}"))
                    .help("name a place for the page with --out")
            })?,
        };
        if !outputs.took_stdout() {
            self.show(&path, console)?;
        }
        Ok(Status::Fine)
    }

    /// The demo, if flags change it. A profile's `[level]` table is for the user's own levels.
    fn demo(&self, tuning: &ProfileFile, console: &Console) -> Result<Option<Bundle>> {
        let (plain, settings) = (demo::bundle(), self.level.over(&LevelSettings::default()));
        let (bundle, levels) =
            Bundle::pick(&plain.path, &plain.files[&plain.path], settings, &plain.files)?;
        profile::compile(tuning, levels[0].level.world.tile_size(), console)?;
        Ok(Some(bundle).filter(|bundle| *bundle != plain))
    }

    fn show(&self, path: &Path, console: &Console) -> Result<()> {
        let page = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if console.is_json() || self.out.is_none() {
            let shown = page.display().to_string();
            console.result(&json!({ "page": shown }), || format!("{shown}\n"))?;
        }
        if !self.no_open && open::that_detached(&page).is_err() {
            console.warn(format_args!("no browser could be started; open {}", page.display()));
        }
        Ok(())
    }
}

/// Finds what would stop the page from starting. Among several levels, the user can pick another.
fn check_playable(file: &LevelFile, tuning: &ProfileFile, console: &Console) -> Result<()> {
    let first = &file.levels[0];
    let profile = profile::compile(tuning, first.level.world.tile_size(), console)?;
    if file.levels.len() == 1 {
        file.spawn(first, &profile, console)?;
    }
    Ok(())
}

/// A playground page can be made again at will. An exported game is someone's release.
fn is_playground(path: &Path) -> bool {
    let is_ours = |bytes: Vec<u8>| str::from_utf8(&bytes).ok().and_then(mode_of);
    path.is_file() && files::read_bytes(path).ok().and_then(is_ours) == Some(Mode::Playground)
}

fn write_temporary(html: &str) -> io::Result<PathBuf> {
    let mut file = tempfile::Builder::new().prefix("hangtime-").suffix(".html").tempfile()?;
    file.write_all(html.as_bytes())?;
    Ok(file.keep()?.1)
}
