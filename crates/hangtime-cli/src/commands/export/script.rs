//! `hangtime export godot|unity|phaser|js`

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hangtime_app::export::script::{Scripts, Style, Target};
use hangtime_app::ops::Answer;
use hangtime_app::ops::scripts::{ScriptsRequest, assumed_tile_size};
use hangtime_app::{Error, Result};
use hangtime_formats::level::TileSize;
use hangtime_formats::quantity::Quantity;
use hangtime_messages::{Message, Voice, msg};
use serde::Serialize;
use serde_json::json;

use crate::console::Console;
use crate::disk::Disk;
use crate::flags::ProfileFlags;
use crate::outputs::Outputs;
use crate::replacing::Kind;
use crate::status::Status;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    #[arg(long, default_value = "full", value_parser = style(), help_heading = "Output")]
    style: Style,

    #[arg(long, value_name = "DIR", default_value = ".", help_heading = "Output")]
    out: PathBuf,

    #[arg(long, help_heading = "Output")]
    force: bool,

    #[command(flatten)]
    profile: ProfileFlags,

    #[arg(long, value_name = "PIXELS", help_heading = "Profile")]
    tile_size: Option<TileSize>,
}

#[derive(clap::Args)]
pub struct UnityArgs {
    #[arg(long, value_name = "PIXELS")]
    pixels_per_unit: Option<Quantity>,

    #[command(flatten)]
    script: Args,
}

fn style() -> impl TypedValueParser<Value = Style> {
    let named = |name: String| Style::ALL.into_iter().find(|style| style.name() == name);
    PossibleValuesParser::new(Style::ALL.map(Style::name))
        .map(move |name| named(name).unwrap_or_default())
}

/// The paths of the scripts that were saved, and the warnings about them.
struct Saved {
    files: Vec<String>,
    warnings: Vec<Message>,
}

impl Answer for Saved {
    fn document(&self, voice: Voice) -> impl Serialize {
        json!({ "files": self.files, "warnings": voice.say_all(&self.warnings) })
    }
}

impl UnityArgs {
    pub fn run(self, console: &Console) -> Result<Status> {
        self.script.run(Target::Unity, self.pixels_per_unit, console)
    }
}

impl Args {
    pub fn run(self, target: Target, unit: Option<Quantity>, console: &Console) -> Result<Status> {
        let disk = Disk::default();
        let tuning = self.profile.choice().find(&disk, None)?;
        let request = ScriptsRequest { target, style: self.style, pixels_per_unit: unit };
        let report = request.answer(&tuning, tuning.tile_size(self.tile_size), console.voice)?;
        console.remarks(&report.remarks);
        console.remarks(assumed_tile_size(&tuning, self.tile_size).as_slice());

        let paths = self.save(&report.scripts, Outputs::new(console, &disk, self.force))?;
        let files = paths.iter().map(|path| path.display().to_string()).collect();
        let saved = Saved { files, warnings: report.scripts.warnings };
        saved.warnings.iter().for_each(|warning| console.warn(warning));
        let next_step = match (target, self.style) {
            (Target::Js, Style::Plain) => msg!("scripts-open-game", file = &saved.files[0]),
            _ => msg!("scripts-next-step", file = &saved.files[0]),
        };
        console.result(&saved, || console.say(&next_step))?;
        Ok(Status::Fine)
    }

    /// Writes every file or, if one of them would be refused, none.
    fn save(&self, scripts: &Scripts, mut outputs: Outputs) -> Result<Vec<PathBuf>> {
        std::fs::create_dir_all(&self.out).map_err(|error| {
            let problem = msg!("scripts-no-folder", why = error.kind().to_string());
            Error::in_file(&self.out, problem).help(msg!("scripts-no-folder-help"))
        })?;
        let paths: Vec<PathBuf> =
            scripts.files.iter().map(|file| self.out.join(file.name)).collect();
        paths.iter().try_for_each(|path| outputs.check(path, Kind::Kept))?;
        for (path, file) in paths.iter().zip(&scripts.files) {
            outputs.write(path, file.text.as_bytes(), Kind::Kept)?;
        }
        Ok(paths)
    }
}
