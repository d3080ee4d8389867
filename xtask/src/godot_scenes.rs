//! The suites that hold what reads, edits and plays Godot's scenes to real Godot.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::tools;

/// The reader and the plug-in.
pub fn suite(sh: &Shell) -> Result<()> {
    run_ignored(sh, &["godot::against_godot", "godot::the_plug_in"])
}

/// `measure` and `check --confirm`, which run the test project.
pub fn play_suite(sh: &Shell) -> Result<()> {
    run_ignored(sh, &["running_godot::"])
}

/// The tests that need Godot are ignored elsewhere. The build is that of the `rust` suite.
fn run_ignored(sh: &Shell, tests: &[&str]) -> Result<()> {
    sh.set_var("GODOT4", tools::godot(sh)?);
    let test = cmd!(sh, "cargo test --locked --workspace --all-features --test it");
    Ok(test.args(["--", "--ignored"]).args(tests).run()?)
}
