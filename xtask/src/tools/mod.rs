//! Finds the programs that chores need, and fetches into `.tools/` those that can live there.
//! Nothing here changes the system.

mod conda;
mod godot;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::{env, fmt};

use anyhow::{Result, bail};
use xshell::{Shell, cmd};

pub use conda::{dotnet, rustc_for};
pub use godot::godot;

use crate::project;

const SEMVER_CHECKS_VERSION: &str = "0.51.0";
const GDTOOLKIT_VERSION: &str = "4.5.0";

/// A program that the user must install. A suite that fails with this is skipped, except in CI.
#[derive(Debug)]
pub struct Missing {
    program: String,
    fix: String,
    pub required_in_ci: bool,
}

impl Missing {
    pub fn new(program: &str, fix: &str) -> Self {
        Self { program: program.into(), fix: fix.into(), required_in_ci: true }
    }

    /// Lets CI do without the program too.
    pub fn optional(self) -> Self {
        Self { required_in_ci: false, ..self }
    }
}

impl fmt::Display for Missing {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} is missing: {}", self.program, self.fix)
    }
}

impl std::error::Error for Missing {}

/// The tool that `cargo xtask tool NAME` asks for.
pub fn by_name(sh: &Shell, name: &str) -> Result<PathBuf> {
    match (name, name.strip_prefix("rustc-")) {
        ("dotnet", _) => dotnet(sh),
        ("gdlint", _) => gdlint(sh),
        ("godot", _) => godot(sh),
        ("semver-checks", _) => semver_checks(sh),
        (_, Some(target)) => rustc_for(sh, target),
        _ => bail!(
            "there is no tool `{name}`; choose from dotnet, gdlint, godot, semver-checks, \
             rustc-TARGET"
        ),
    }
}

/// The path of a system program, or a [`Missing`] that tells the user the `fix`.
pub fn require(program: &str, fix: &str) -> Result<PathBuf> {
    Ok(on_path(program).ok_or_else(|| Missing::new(program, fix))?)
}

/// The path of Node.js.
pub fn node() -> Result<PathBuf> {
    require("node", "install Node.js 20 or later")
}

/// The browser that `CHROMIUM` names, or else the one on the `PATH`.
pub fn chromium() -> Result<PathBuf> {
    match env::var_os("CHROMIUM") {
        Some(path) => Ok(path.into()),
        None => require("chromium", "install it, or set CHROMIUM to a browser's path"),
    }
}

/// The browser that `FIREFOX` names, or else the one on the `PATH`.
pub fn firefox() -> Result<PathBuf> {
    let help = "install it, or set FIREFOX to its path";
    match env::var_os("FIREFOX") {
        Some(path) => Ok(path.into()),
        None => require("firefox-esr", help).or_else(|_| require("firefox", help)),
    }
}

/// The path of npm, once the packages of the shell's folder match its lock file.
pub fn npm(sh: &Shell) -> Result<PathBuf> {
    const INSTALLED: &str = "node_modules/.installed-lock.json";

    node()?;
    let npm = require(if cfg!(windows) { "npm.cmd" } else { "npm" }, "install npm")?;
    let lock = sh.read_file("package-lock.json")?;
    if !sh.read_file(INSTALLED).is_ok_and(|installed| installed == lock) {
        cmd!(sh, "{npm} ci --no-audit --no-fund").run()?;
        sh.write_file(INSTALLED, lock)?;
    }
    Ok(npm)
}

/// The path of `cargo-semver-checks`.
pub fn semver_checks(sh: &Shell) -> Result<PathBuf> {
    let version = SEMVER_CHECKS_VERSION;
    let root = folder(&format!("cargo-semver-checks-{version}"));
    let program = root.join("bin").join(project::executable("cargo-semver-checks"));
    let _lock = lock(sh, &root)?;
    if !program.is_file() {
        // Unoptimised, it builds minutes sooner and still checks a crate in seconds.
        cmd!(sh, "cargo install cargo-semver-checks --version {version} --locked --debug")
            .args(["--config", r#"profile.dev.package."*".opt-level=0"#])
            .args(["--config", "profile.dev.debug=false"])
            .arg("--root")
            .arg(root)
            .run()?;
    }
    Ok(program)
}

/// The path of `gdlint`, in a Python environment of its own.
pub fn gdlint(sh: &Shell) -> Result<PathBuf> {
    let version = GDTOOLKIT_VERSION;
    let root = folder(&format!("gdtoolkit-{version}"));
    let programs = root.join(if cfg!(windows) { "Scripts" } else { "bin" });
    let program = programs.join(project::executable("gdlint"));
    if !program.is_file() {
        let python = require("python3", "install Python 3, with its venv module")?;
        cmd!(sh, "{python} -m venv {root}").run()?;
        cmd!(sh, "{programs}/python -m pip install --quiet gdtoolkit=={version}").run()?;
    }
    Ok(program)
}

/// Keeps others out of a tool's folder. CI fetches some tools in the background, so a suite may
/// have to wait for one.
fn lock(sh: &Shell, folder: &Path) -> Result<File> {
    sh.create_dir(folder.parent().unwrap_or(folder))?;
    let lock = File::create(folder.with_added_extension("lock"))?;
    lock.lock()?;
    Ok(lock)
}

/// Where the tool of this name is kept.
fn folder(name: &str) -> PathBuf {
    let tools = env::var_os("HANGTIME_TOOLS").unwrap_or_else(|| ".tools".into());
    project::root().join(tools).join(name)
}

fn on_path(program: &str) -> Option<PathBuf> {
    env::split_paths(&env::var_os("PATH")?)
        .flat_map(|dir| [dir.join(project::executable(program)), dir.join(program)])
        .find(|path| path.is_file())
}
