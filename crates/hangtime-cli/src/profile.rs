//! Finding the movement profile: `--profile FILE`, `--preset NAME`, `./hangtime.toml` or the
//! built-in one.

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hangtime::{Preset, Profile, Vec2};
use hangtime_formats::profile::{FILE_NAME, ProfileFile};

use crate::console::Console;
use crate::error::Result;
use crate::files;

/// The flags of every command that moves a character.
#[derive(clap::Args, Default)]
pub struct ProfileFlags {
    /// The movement profile [default: ./hangtime.toml if there is one, else the balanced preset]
    #[arg(long, value_name = "FILE", help_heading = "Profile")]
    profile: Option<PathBuf>,

    /// A built-in profile, in place of a file
    #[arg(long, value_name = "NAME", value_parser = preset_parser(), ignore_case = true)]
    #[arg(conflicts_with = "profile", help_heading = "Profile")]
    preset: Option<Preset>,
}

impl ProfileFlags {
    /// Whether either flag was given.
    pub fn is_given(&self) -> bool {
        self.profile.is_some() || self.preset.is_some()
    }

    /// The file that [`load`](Self::load) reads, if it reads one.
    pub fn path(&self) -> Option<&Path> {
        // A broken link is reported, where `exists` would pass it over for the built-in profile.
        let here = Some(Path::new(FILE_NAME)).filter(|path| path.symlink_metadata().is_ok());
        self.profile.as_deref().or(here.filter(|_| self.preset.is_none()))
    }

    /// The profile, with its lengths in tiles still waiting for a level.
    pub fn load(&self) -> Result<ProfileFile> {
        match self.path() {
            Some(path) => Ok(ProfileFile::read(&path.display().to_string(), &files::read(path)?)?),
            None => Ok(ProfileFile::preset(self.preset.unwrap_or_default())),
        }
    }
}

/// Compiles a profile for a level's tile size, and prints its warnings.
pub fn compile(file: &ProfileFile, tile_size: Vec2, console: &Console) -> Result<Profile> {
    let profile = file.compile(tile_size)?;
    for warning in profile.warnings() {
        console.warn(format_args!("{}: {warning}", file.name()));
    }
    Ok(profile)
}

/// Reads a preset's name, and lists the names for help and completions.
pub fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.iter().map(|preset| preset.name()))
        .try_map(|name| Preset::named(&name.to_lowercase()).ok_or("unknown preset"))
}
