//! Plays `tests/long-replay` on each target, and compares its hash with the pinned one.

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use crate::{project, tools};

const PINNED: &str = "tests/long-replay/pinned-hash.txt";

/// This machine, with and without optimisation.
pub fn native(sh: &Shell) -> Result<()> {
    for profile in ["unoptimized", "release"] {
        check(sh, cmd!(sh, "cargo run --locked --package long-replay --profile {profile}"))?;
    }
    Ok(())
}

/// aarch64 Linux, emulated.
pub fn aarch64(sh: &Shell) -> Result<()> {
    let fix = "install qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross";
    tools::require("qemu-aarch64", fix)?;
    let linker = tools::require("aarch64-linux-gnu-gcc", fix)?;
    sh.set_var("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", linker);
    cross(sh, "aarch64-unknown-linux-gnu", "qemu-aarch64 -L /usr/aarch64-linux-gnu")
}

/// WebAssembly, in Node.
pub fn wasm(sh: &Shell) -> Result<()> {
    tools::node()?;
    cross(sh, "wasm32-unknown-unknown", "node tests/long-replay/run-wasm.mjs")
}

fn cross(sh: &Shell, target: &str, runner: &str) -> Result<()> {
    let run = cmd!(sh, "cargo run --locked --package long-replay --release --target {target}")
        .arg(format!("--config=target.{target}.runner='{runner}'"))
        .env("RUSTC", tools::rustc_for(sh, target)?)
        .env("CARGO_TARGET_DIR", project::target_dir().join("cross"));
    check(sh, run)
}

fn check(sh: &Shell, replay: Cmd) -> Result<()> {
    let (printed, pinned) = (replay.read()?, sh.read_file(PINNED)?);
    let (games, hashes) = (printed.lines().count(), pinned.lines().count());
    ensure!(games == hashes, "the long replay played {games} games, and {PINNED} has {hashes}");
    printed.lines().zip(pinned.lines()).try_for_each(|(game, hash)| check_game(game, hash))
}

fn check_game(printed: &str, pinned: &str) -> Result<()> {
    let (straight, restored) = printed.split_once(' ').unwrap_or((printed, ""));
    println!("straight {straight}, saved and restored {restored}, pinned {pinned}");
    ensure!(
        straight == restored,
        "saving and restoring changed the game: `Character::to_bytes` loses part of the state"
    );
    ensure!(
        straight == pinned,
        "the long replay gives {straight}, not {pinned}.
    Run `cargo xtask test hash hash-aarch64 hash-wasm`.
    - If the targets disagree, some arithmetic is not portable: look for std's float methods, a
      NaN, the sign of a zero, or a `usize` that overflows. Do not change the pinned hash.
    - If they agree, the movement, the saved state or the replay itself has changed. If you meant
      that, write the new hash to {PINNED}. If released movement changed,
      also raise `RULES_VERSION`, so that people's replays can say why they differ."
    );
    Ok(())
}
