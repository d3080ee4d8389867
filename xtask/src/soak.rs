//! Random play for longer than CI has time for.

use anyhow::Result;
use xshell::{Shell, cmd};

pub fn run(sh: &Shell, arguments: &[&str]) -> Result<()> {
    let _checks = sh.push_env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true");
    Ok(cmd!(sh, "cargo run --locked --release --package hangtime --example soak -- {arguments...}")
        .run()?)
}
