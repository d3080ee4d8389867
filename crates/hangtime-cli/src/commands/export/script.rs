//! `hangtime export godot|unity|phaser|js`

use std::path::PathBuf;

use hangtime_app::export::script::{ExportError, Options, Scripts, Target, export};
use hangtime_app::values::{ANY, Units};
use hangtime_app::{Error, Result};
use hangtime_formats::level::TileSize;
use hangtime_formats::quantity::{Dimension, Quantity, Scale};
use hangtime_messages::{Message, msg};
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
    /// The folder to write into; it is made if need be
    #[arg(long, value_name = "DIR", default_value = ".", help_heading = "Output")]
    out: PathBuf,

    /// Replace files that exist
    #[arg(long, help_heading = "Output")]
    force: bool,

    #[command(flatten)]
    profile: ProfileFlags,

    /// The size of your tiles, for a profile that is stated in tiles, such as 16 or 40x32
    /// [default: the profile's level.tile_size, else 16]
    #[arg(long, value_name = "PIXELS", help_heading = "Profile")]
    tile_size: Option<TileSize>,
}

#[derive(clap::Args)]
pub struct UnityArgs {
    /// How many pixels make one of Unity's units, as in your sprites' import settings [default: 1]
    #[arg(long, value_name = "PIXELS")]
    pixels_per_unit: Option<Quantity>,

    #[command(flatten)]
    script: Args,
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
        let tile_size = tuning.tile_size(self.tile_size);
        let profile = tuning.compile(tile_size)?;
        console.remarks(&tuning.remarks(&profile));
        let mut options = Options::default();
        let units = Units(Scale::new(profile.tick_rate(), tile_size.y));
        options.pixels_per_unit =
            units.optional("pixels_per_unit", unit, Dimension::Length, ANY)?;
        let scripts = export(target, &profile, &options).map_err(|error| match error {
            ExportError::PixelsPerUnit => {
                Error::in_option("pixels_per_unit", Message::verbatim(error))
            }
            _ => Error::new(msg!("about", subject = tuning.title(), what = error.to_string())),
        })?;

        let paths = self.save(&scripts, Outputs::new(console, &disk, self.force))?;
        scripts.warnings.iter().for_each(|warning| console.warn(&Message::verbatim(warning)));
        let files: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
        let document = json!({ "files": files, "warnings": scripts.warnings });
        console.result(&document, || console.say(&msg!("scripts-next-step", file = &files[0])))?;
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
