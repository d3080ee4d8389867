//! The suites that run exported scripts in real engines. The tests are in `tests/exports`.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{project, tools};

pub fn js(sh: &Shell) -> Result<()> {
    sh.change_dir("tests/exports");
    let npm = tools::npm(sh)?;
    cmd!(sh, "{npm} run lint").run()?;
    run(sh, &["js.test.js", "phaser.test.js"])
}

pub fn browser(sh: &Shell) -> Result<()> {
    sh.set_var("CHROMIUM", tools::chromium()?);
    run(sh, &["game.test.js"])
}

pub fn dotnet(sh: &Shell) -> Result<()> {
    sh.set_var("DOTNET", tools::dotnet(sh)?);
    run(sh, &["dotnet.test.js"])
}

pub fn godot(sh: &Shell) -> Result<()> {
    sh.set_var("GODOT4", tools::godot(sh)?);
    run(sh, &["godot.test.js"])
}

pub fn gdlint(sh: &Shell) -> Result<()> {
    let gdlint = tools::gdlint(sh)?;
    let listed = cmd!(sh, "git ls-files -z --cached --others --exclude-standard -- *.gd").read()?;
    // Git still lists a file whose deletion is not staged.
    let scripts = listed.split_terminator('\0').filter(|path| sh.path_exists(path));
    cmd!(sh, "{gdlint} {scripts...}").run()?;
    sh.set_var("GDLINT", gdlint);
    run(sh, &["gdlint.test.js"])
}

fn run(sh: &Shell, files: &[&str]) -> Result<()> {
    let (node, hangtime) = (tools::node()?, project::build_cli(sh)?);
    let _dir = sh.push_dir(project::root().join("tests/exports"));
    tools::npm(sh)?;
    Ok(cmd!(sh, "{node} --test {files...}").env("HANGTIME_BIN", hangtime).run()?)
}
