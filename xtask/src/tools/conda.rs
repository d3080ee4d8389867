//! Compilers that come from conda-forge when the system has none that fits.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::{folder, on_path, require};

/// The oldest Rust that the crates support, and one whose wasm32 and aarch64 libraries
/// conda-forge has.
const RUST_VERSION: &str = "1.94.0";

/// Later SDKs no longer bundle netstandard2.1, and would have to download it.
const DOTNET_VERSION: &str = "8.0.408";

/// A rustc that can build for `target`. Hand it to cargo as `RUSTC`, with a target folder of
/// its own.
pub fn rustc_for(sh: &Shell, target: &str) -> Result<PathBuf> {
    let prefix = folder(&format!("rust-{RUST_VERSION}"));
    let (fetched, _lock) = (prefix.join("bin/rustc"), super::lock(sh, &prefix)?);
    let mut candidates = on_path("rustc").into_iter().chain([fetched.clone()]);
    if let Some(rustc) = candidates.find(|rustc| has_target(sh, rustc, target)) {
        return Ok(rustc);
    }
    let packages = [format!("rust={RUST_VERSION}"), format!("rust-std-{target}={RUST_VERSION}")];
    install(sh, &prefix, &packages, &format!("run `rustup target add {target}`"))?;
    ensure!(has_target(sh, &fetched, target), "{} cannot build for {target}", fetched.display());
    Ok(fetched)
}

fn has_target(sh: &Shell, rustc: &Path, target: &str) -> bool {
    let libraries = cmd!(sh, "{rustc} --print target-libdir --target {target}").ignore_stderr();
    libraries.read().and_then(|dir| sh.read_dir(dir)).is_ok_and(|files| !files.is_empty())
}

/// The `dotnet` of an SDK 8. Also sets the variables in `sh` that keep it quiet, offline and out
/// of the user's home folder.
pub fn dotnet(sh: &Shell) -> Result<PathBuf> {
    sh.set_var("DOTNET_CLI_HOME", folder("dotnet-home"));
    sh.set_var("DOTNET_CLI_TELEMETRY_OPTOUT", "1");
    sh.set_var("DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE", "1");
    sh.set_var("DOTNET_NOLOGO", "1");
    sh.set_var("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false");
    sh.set_var("DOTNET_ADD_GLOBAL_TOOLS_TO_PATH", "false");

    let is_sdk_8 = |dotnet: &PathBuf| {
        cmd!(sh, "{dotnet} --version").ignore_stderr().read().is_ok_and(|v| v.starts_with("8."))
    };
    let prefix = folder(&format!("dotnet-{DOTNET_VERSION}"));
    let fetched = prefix.join("lib/dotnet/dotnet");
    if let Some(dotnet) = on_path("dotnet").into_iter().chain([fetched.clone()]).find(is_sdk_8) {
        return Ok(dotnet);
    }
    install(sh, &prefix, &[format!("dotnet-sdk={DOTNET_VERSION}")], "install the .NET SDK 8")?;
    ensure!(is_sdk_8(&fetched), "{} does not run", fetched.display());
    Ok(fetched)
}

/// `otherwise` says how to do without micromamba.
fn install(sh: &Shell, prefix: &Path, packages: &[String], otherwise: &str) -> Result<()> {
    let micromamba = require("micromamba", &format!("install it, or {otherwise}"))?;
    let verb = if prefix.join("conda-meta").is_dir() { "install" } else { "create" };
    cmd!(sh, "{micromamba} {verb} --yes --quiet --prefix {prefix} -c conda-forge {packages...}")
        .ignore_stdout()
        .run()
        .with_context(|| format!("could not fetch {}; {otherwise} instead", packages.join(" ")))
}
