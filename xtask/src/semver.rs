//! Compares the public API with that of an earlier commit.

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::{project, tools};

/// Fails if code written for `commit` could stop compiling, whatever the version numbers say.
pub fn check(sh: &Shell, commit: &str) -> Result<()> {
    let revision = format!("{commit}^{{commit}}");
    let commit = cmd!(sh, "git rev-parse --verify --quiet --end-of-options {revision}")
        .read()
        .ok()
        .with_context(|| format!("`{commit}` is not a commit of this repository"))?;
    let checker = tools::semver_checks(sh)?;
    // A minor release may add to the API but take nothing from it.
    cmd!(sh, "{checker} semver-checks --baseline-rev {commit} --release-type minor")
        .args(project::LIBRARIES.map(|name| format!("--package={name}")))
        .run()?;
    Ok(())
}
