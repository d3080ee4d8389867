//! `hangtime export godot|unity|phaser|js`

use std::path::PathBuf;

use hangtime_app::export::script::{ExportError, Options, Scripts, Target, export};
use hangtime_app::options::ANY;
use hangtime_formats::level::TileSize;
use hangtime_formats::quantity::{Dimension, Quantity, Scale};
use serde_json::json;

use crate::console::Console;
use crate::error::{Error, Result, Status};
use crate::files::{Existing, Outputs};
use crate::flags;
use crate::profile::{self, ProfileFlags};

const PIXELS_PER_UNIT: &str = "--pixels-per-unit";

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
        let tuning = self.profile.load()?;
        let tile_size = self.tile_size.or(tuning.level().tile_size).unwrap_or_default().in_pixels();
        let profile = profile::compile(&tuning, tile_size, console)?;
        let mut options = Options::default();
        let scale = Scale::new(profile.tick_rate(), tile_size.y);
        options.pixels_per_unit =
            flags::resolve(PIXELS_PER_UNIT, unit, Dimension::Length, scale, ANY)?;
        let scripts = export(target, &profile, &options).map_err(|error| match error {
            ExportError::PixelsPerUnit => Error::in_flag(PIXELS_PER_UNIT, error),
            _ => Error::new(format_args!("{}: {error}", tuning.name())),
        })?;

        let paths = self.save(&scripts, console)?;
        scripts.warnings.iter().for_each(|warning| console.warn(warning));
        let files: Vec<String> = paths.iter().map(|path| path.display().to_string()).collect();
        let document = json!({ "files": files, "warnings": scripts.warnings });
        console.result(&document, || {
            format!("The steps to wire it up are at the top of {}.", files[0])
        })?;
        Ok(Status::Fine)
    }

    /// Writes every file or, if one of them would be refused, none.
    fn save(&self, scripts: &Scripts, console: &Console) -> Result<Vec<PathBuf>> {
        std::fs::create_dir_all(&self.out).map_err(|error| {
            Error::in_file(&self.out, format_args!("cannot make this folder: {}", error.kind()))
                .help("--out takes a folder, and the scripts get their own names in it")
        })?;
        let paths: Vec<PathBuf> =
            scripts.files.iter().map(|file| self.out.join(file.name)).collect();
        let existing = Existing::keep_unless(self.force);
        let mut outputs = Outputs::new(console).protecting(self.profile.path());
        paths.iter().try_for_each(|path| outputs.check(path, existing).map(drop))?;
        for (path, file) in paths.iter().zip(&scripts.files) {
            outputs.write(path, file.text.as_bytes(), existing)?;
        }
        Ok(paths)
    }
}
