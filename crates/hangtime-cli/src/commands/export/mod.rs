//! `hangtime export`

mod game;

use crate::console::Console;
use crate::error::{Result, Status};

/// Take the tuning elsewhere: as a script for your engine, or as a playable game
#[derive(clap::Args)]
#[command(arg_required_else_help = true)]
pub struct Args {
    #[command(subcommand)]
    target: Target,
}

#[derive(clap::Subcommand)]
enum Target {
    Game(game::Args),
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        match self.target {
            Target::Game(args) => args.run(console),
        }
    }
}
