//! Installs the last commit in the two ways that users do, and runs it away from the checkout.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::project::{self, LIBRARIES};

const CLI: &str = "hangtime-cli";
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// Commands that between them use everything that is built into the program.
const COMMANDS: [&str; 7] = [
    "jump --height 120 --airtime 0.5 --plot jump.png",
    "check",
    "init",
    "run level.txt --inputs 60",
    "check level.txt",
    "play level.txt --out page.html --no-open",
    "export godot --out godot",
];

/// Checks `cargo install --git`, and then the crates that `cargo package` makes.
pub fn check(sh: &Shell) -> Result<()> {
    let scratch = sh.create_temp_dir()?;
    let scratch = scratch.path();
    let (checkout, clone) = (project::root(), scratch.join("clone"));
    cmd!(sh, "git clone --quiet {checkout} {clone}").run()?;

    // One output folder, so that third-party crates are compiled once for both installs.
    let target = project::target_dir().join("installs");
    sh.set_var("CARGO_TARGET_DIR", &target);
    sh.change_dir(scratch);
    let archives = pack(sh, &clone, &target)?;

    let url = format!("file://{}", clone.display());
    cmd!(sh, "cargo install --locked --debug --git {url} --root from-git {CLI}").run()?;
    sh.remove_path(clone)?;
    try_out(sh, &scratch.join("from-git"))?;

    install_crates(sh, &archives)?;
    try_out(sh, &scratch.join("from-crates"))?;
    println!("Both installs of the last commit work away from the checkout.");
    Ok(())
}

fn published() -> impl Iterator<Item = &'static str> {
    LIBRARIES.into_iter().chain([CLI])
}

/// Packs the published crates, and returns the folder of their archives.
fn pack(sh: &Shell, clone: &Path, target: &Path) -> Result<PathBuf> {
    let _dir = sh.push_dir(clone);
    // Installing them is the verification.
    cmd!(sh, "cargo package --locked --no-verify")
        .args(published().map(|name| format!("--package={name}")))
        .run()?;
    Ok(target.join("package"))
}

/// Installs the command from its archive, with the libraries' archives in place of a registry.
fn install_crates(sh: &Shell, archives: &Path) -> Result<()> {
    for name in published() {
        cmd!(sh, "tar -xzmf {archives}/{name}-{VERSION}.crate").run()?;
        for file in ["README.md", "LICENSE-APACHE", "LICENSE-MIT"] {
            ensure!(sh.path_exists(format!("{name}-{VERSION}/{file}")), "{name} lacks {file}");
        }
    }
    let patches =
        LIBRARIES.map(|name| format!("--config=patch.crates-io.{name}.path='{name}-{VERSION}'"));
    cmd!(sh, "cargo install --debug --path {CLI}-{VERSION} --root from-crates {patches...}")
        .run()?;
    Ok(())
}

fn try_out(sh: &Shell, install: &Path) -> Result<()> {
    let hangtime = install.join("bin").join(project::executable("hangtime"));
    let empty = sh.create_temp_dir()?;
    let _dir = sh.push_dir(empty.path());
    sh.write_file("level.txt", "........\n........\n.S....G.\n########\n")?;
    for command in COMMANDS {
        cmd!(sh, "{hangtime}").args(command.split(' ')).ignore_stdout().run()?;
    }
    for written in ["jump.png", "hangtime.toml", "page.html", "godot"] {
        ensure!(sh.path_exists(written), "the installed command did not write {written}");
    }
    Ok(())
}
