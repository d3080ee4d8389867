//! The suite that holds the reader of Godot's scenes, and the editor's plug-in, to real Godot.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::tools;

/// The tests that need Godot are ignored elsewhere. The build is that of the `rust` suite.
pub fn suite(sh: &Shell) -> Result<()> {
    sh.set_var("GODOT4", tools::godot(sh)?);
    let tests = ["--ignored", "godot::against_godot", "godot::the_plug_in"];
    Ok(cmd!(sh, "cargo test --locked --workspace --all-features --test it -- {tests...}").run()?)
}
