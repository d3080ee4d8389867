//! Compares the public API, of the crates and of the npm package, with that of an earlier commit.

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

use crate::{project, tools};

/// The last release. Code written for it must keep compiling.
pub const RELEASE: &str = "6f89893";

/// The suite for the crates.
pub fn crates_suite(sh: &Shell) -> Result<()> {
    crates(sh, &resolve(sh, RELEASE)?)
}

/// The suite for the npm package.
pub fn npm_suite(sh: &Shell) -> Result<()> {
    types(sh, &resolve(sh, RELEASE)?)
}

/// Fails if code written for `commit` could stop compiling, whatever the version numbers say.
pub fn check(sh: &Shell, commit: &str) -> Result<()> {
    let commit = resolve(sh, commit)?;
    crates(sh, &commit)?;
    types(sh, &commit)
}

fn crates(sh: &Shell, commit: &str) -> Result<()> {
    let checker = tools::semver_checks(sh)?;
    // A minor release may add to the API but take nothing from it.
    cmd!(sh, "{checker} semver-checks --baseline-rev {commit} --release-type minor")
        .args(project::PUBLIC_LIBRARIES.map(|name| format!("--package={name}")))
        .run()?;
    Ok(())
}

fn types(sh: &Shell, commit: &str) -> Result<()> {
    let _dir = sh.push_dir("tests/npm-types");
    let npm = tools::npm(sh)?;
    cmd!(sh, "{npm} run lint").run()?;
    Ok(cmd!(sh, "{npm} test").env("HANGTIME_BASELINE", commit).run()?)
}

/// The full hash of `commit`.
fn resolve(sh: &Shell, commit: &str) -> Result<String> {
    let revision = format!("{commit}^{{commit}}");
    let found = cmd!(sh, "git rev-parse --verify --quiet --end-of-options {revision}").read();
    if let Ok(hash) = found {
        return Ok(hash);
    }
    if cmd!(sh, "git rev-parse --is-shallow-repository").read()? == "true" {
        bail!("this shallow clone lacks the commit `{commit}`: run `git fetch --unshallow`");
    }
    bail!("`{commit}` is not a commit of this repository")
}
