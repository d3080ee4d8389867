//! `hangtime export`

mod game;
mod godot_addon;
mod script;

use hangtime_app::Result;
use hangtime_app::export::script::Target as Engine;

use crate::console::Console;
use crate::status::Status;

#[derive(clap::Args)]
#[command(arg_required_else_help = true, after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    target: Target,
}

const EXAMPLES: &str = "\
hangtime export godot --out player
hangtime export unity --pixels-per-unit 16 --out Assets/Player
hangtime export js --style plain
hangtime export game cave.tmx --out cave.zip";

#[derive(clap::Subcommand)]
#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
enum Target {
    Godot(script::Args),
    Unity(script::UnityArgs),
    Phaser(script::Args),
    Js(script::Args),
    Game(game::Args),
    GodotAddon(godot_addon::Args),
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        match self.target {
            Target::Godot(args) => args.run(Engine::Godot, None, console),
            Target::Unity(args) => args.run(console),
            Target::Phaser(args) => args.run(Engine::Phaser, None, console),
            Target::Js(args) => args.run(Engine::Js, None, console),
            Target::Game(args) => args.run(console),
            Target::GodotAddon(args) => args.run(console),
        }
    }
}
