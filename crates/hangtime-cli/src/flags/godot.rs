//! The flags of the commands that run the user's game.

use std::path::PathBuf;
use std::time::Duration;

use hangtime_app::game::NamedAction;
use hangtime_app::open::OpenLevel;
use hangtime_app::{Error, Result};
use hangtime_messages::msg;

use crate::console::Console;
use crate::godot::Godot;

#[derive(clap::Args)]
#[command(next_help_heading = "Running the game")]
pub struct GodotFlags {
    #[arg(long, value_name = "PATH")]
    godot: Option<PathBuf>,

    #[arg(long = "action", value_name = "BUTTON=ACTION")]
    pub actions: Vec<NamedAction>,

    #[arg(long, value_name = "SECONDS", default_value_t = 300)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=86_400))]
    time_limit: u64,
}

impl GodotFlags {
    /// Makes a level's project ready to run, and says that it will be run.
    pub fn open(&self, level: &OpenLevel, console: &Console) -> Result<Godot> {
        let scene = level.godot_scene()?;
        Godot::open(self.program()?, scene, Duration::from_secs(self.time_limit), console)
    }

    /// The whole path of Godot, since it is started from another folder.
    pub fn program(&self) -> Result<PathBuf> {
        let from_variable =
            || std::env::var_os("GODOT4").filter(|it| !it.is_empty()).map(PathBuf::from);
        let found = match self.godot.clone().or_else(from_variable) {
            Some(named) => which::which(&named)
                .map_err(|_| Error::in_file(named, msg!("godot-run-not-a-program"))),
            None => which::which("godot4")
                .or_else(|_| which::which("godot"))
                .map_err(|_| Error::new(msg!("godot-run-absent"))),
        };
        found.map_err(|error| error.help(msg!("godot-run-absent-help")))
    }
}
