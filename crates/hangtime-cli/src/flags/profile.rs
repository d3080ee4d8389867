//! The flags that name a movement profile.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use hangtime::Preset;
use hangtime_app::open::ProfileChoice;

/// The flags of every command that moves a character.
#[derive(clap::Args)]
pub struct ProfileFlags {
    #[arg(long, value_name = "FILE", help_heading = "Profile")]
    profile: Option<PathBuf>,

    #[arg(long, value_name = "NAME", value_parser = preset_parser(), ignore_case = true)]
    #[arg(conflicts_with = "profile", help_heading = "Profile")]
    preset: Option<Preset>,
}

impl ProfileFlags {
    pub fn choice(&self) -> ProfileChoice {
        ProfileChoice { file: self.profile.clone(), preset: self.preset }
    }
}

/// Reads a preset's name, and lists the names for help and completions.
pub fn preset_parser() -> impl TypedValueParser<Value = Preset> {
    PossibleValuesParser::new(Preset::ALL.iter().map(|preset| preset.name()))
        .try_map(|name| Preset::named(&name.to_lowercase()).ok_or("unknown preset"))
}
