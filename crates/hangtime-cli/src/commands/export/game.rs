//! `hangtime export game`

use std::path::{Path, PathBuf};

use hangtime_app::export::page::{Mode, Project, zip};
use serde_json::json;

use crate::console::Console;
use crate::error::{Error, Result, Status};
use crate::files::{Existing, Outputs};
use crate::levels::{LevelFile, LevelFlags};
use crate::page;
use crate::profile::{self, ProfileFlags};

/// A level and a profile as a playable game: one HTML file, or a ZIP for game-hosting sites
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A Tiled map, an LDtk project, a CSV grid or a text grid
    file: PathBuf,

    /// The game to write; a ZIP holds it as index.html
    #[arg(long, value_name = "GAME.html|GAME.zip", help_heading = "Output")]
    out: PathBuf,

    /// Replace the file if it exists
    #[arg(long, help_heading = "Output")]
    force: bool,

    #[command(flatten)]
    profile: ProfileFlags,

    #[command(flatten)]
    level: LevelFlags,
}

const EXAMPLES: &str = "\
The game holds the level's file and those that it refers to, but no images.

Examples:
  hangtime export game cave.tmx --out cave.html
  hangtime export game world.ldtk --level Level_2 --out upload.zip";

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let is_zip = wants_zip(&self.out)?;
        let tuning = self.profile.load()?;
        let mut settings = self.level.over(tuning.level());
        let file = LevelFile::open(&self.file, &settings)?;
        let reading = file.main_level(console);
        let profile = profile::compile(&tuning, reading.level.world.tile_size(), console)?;
        file.spawn(reading, &profile, console)?;
        if reading.level.goals.is_empty() {
            console.warn("no goal is marked, so the game has no end; give one with --goal");
        }
        if file.levels.len() > 1 {
            settings.name = Some(reading.level.name.clone());
        }

        let (profile, level) = (Some(tuning.to_toml()), Some(file.bundle(settings)?));
        let html = page::with(&Project { mode: Mode::Game, profile, level })?;
        let bytes = if is_zip { zip(&html).map_err(Error::new)? } else { html.into_bytes() };
        let mut outputs =
            Outputs::new(console).protecting(file.paths()).protecting(self.profile.path());
        outputs.write(&self.out, &bytes, Existing::keep_unless(self.force))?;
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
        _ => Err(Error::in_flag("--out", "a game is written as .html or .zip")
            .help("end the name with one of those, as in --out game.html")),
    }
}
