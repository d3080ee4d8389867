//! The benchmark and the examples, each a workspace of its own.

use anyhow::Result;
use xshell::{Shell, cmd};

/// Runs the benchmark. Only its results go to standard output.
pub fn bench(sh: &Shell, options: &[&str]) -> Result<()> {
    let _dir = sh.push_dir("bench");
    Ok(cmd!(sh, "cargo run --locked --release -- {options...}").run()?)
}

/// Runs the level checker's benchmark.
pub fn bench_checker(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo bench --locked --package hangtime-reach --bench levels").run()?)
}

/// Builds every example, and runs the one that needs no window.
pub fn examples(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo build --locked --manifest-path examples/Cargo.toml").run()?;
    example(sh, "bevy-fixed-update")
}

/// Runs the example in this folder of `examples/`.
pub fn example(sh: &Shell, name: &str) -> Result<()> {
    Ok(cmd!(sh, "cargo run --locked --manifest-path examples/Cargo.toml --bin {name}").run()?)
}
