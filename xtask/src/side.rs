//! The benchmark and the examples, each a workspace of its own.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::project;
use crate::semver::RELEASE;

const CHECKER: &str = "crates/hangtime-reach";

/// Runs the benchmark. Only its results go to standard output.
pub fn bench(sh: &Shell, options: &[&str]) -> Result<()> {
    let _dir = sh.push_dir("bench");
    Ok(cmd!(sh, "cargo run --locked --release -- {options...}").run()?)
}

/// Runs the level checker's benchmark, on the groups of levels whose names have any of these words.
pub fn bench_checker(sh: &Shell, groups: &[&str]) -> Result<()> {
    let baseline = build_released_checker(sh)?;
    let bench =
        cmd!(sh, "cargo bench --locked --package hangtime-reach --bench levels -- {groups...}");
    Ok(bench.env("HANGTIME_BASELINE", baseline).run()?)
}

/// Runs the benchmark of worlds with keys and unlocks.
pub fn bench_worlds(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo bench --locked --package hangtime-reach --bench worlds").run()?)
}

/// Builds today's `baseline.rs` and its levels in a copy of the last release. Returns the program.
fn build_released_checker(sh: &Shell) -> Result<PathBuf> {
    let copy = sh.create_dir(project::target_dir().join("released"))?;
    cmd!(sh, "git archive --output {copy}/source.tar {RELEASE}").run()?;
    let _dir = sh.push_dir(&copy);
    cmd!(sh, "tar -xf source.tar").run()?;

    let (ours, theirs) = (project::root().join(CHECKER), copy.join(CHECKER));
    let generators = sh.create_dir(theirs.join("tests/it/generate"))?;
    for file in sh.read_dir(ours.join("tests/it/generate"))? {
        sh.copy_file(file, &generators)?;
    }
    // An example has a fixed path, which a benchmark has not, and the same depth of folders.
    let example = sh.create_dir(theirs.join("examples/baseline"))?;
    sh.copy_file(ours.join("benches/levels/corpus.rs"), &example)?;
    sh.copy_file(ours.join("benches/levels/baseline.rs"), example.join("main.rs"))?;
    cmd!(sh, "cargo build --locked --release --package hangtime-reach --example baseline")
        .args(["--target-dir", "target"])
        .run()?;
    Ok(copy.join("target/release/examples").join(project::executable("baseline")))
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
