//! Flags that several commands share, and how each set becomes part of a request.

mod checking;
mod engine;
mod godot;
mod level;
mod profile;

use std::any::TypeId;
use std::path::PathBuf;

use hangtime_formats::quantity::Quantity;

pub use checking::{CheckFlags, tmx_path};
pub use engine::{EngineFlags, ScaleFlags};
pub use godot::GodotFlags;
pub use level::{LevelFlags, OpenFlags};
pub use profile::{ProfileFlags, preset_parser};

/// Lets `--from -3,4` and `--height '-2 tiles'` reach the code that can judge them. A flag that
/// takes a path or a name is left alone, or `--csv --json` would write a file called `--json`.
pub fn allow_negative_values(command: clap::Command) -> clap::Command {
    let allow = |arg: clap::Arg| {
        let kind = arg.get_value_parser().type_id();
        let takes_any_text = kind == TypeId::of::<PathBuf>() || kind == TypeId::of::<String>();
        match arg.get_action().takes_values() {
            false => arg,
            true if kind == TypeId::of::<Quantity>() && arg.is_positional() => {
                arg.allow_hyphen_values(true)
            }
            true if arg.is_positional() || takes_any_text => arg.allow_negative_numbers(true),
            true => arg.allow_hyphen_values(true),
        }
    };
    command.mut_args(allow).mut_subcommands(allow_negative_values)
}
