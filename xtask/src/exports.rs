//! The suites that run exported scripts in real engines. The tests are in `tests/exports`.

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::{project, tools};

pub fn js(sh: &Shell) -> Result<()> {
    sh.change_dir("tests/exports");
    let npm = tools::npm(sh)?;
    cmd!(sh, "{npm} run lint").run()?;
    run(sh, "js.test.js")
}

pub fn dotnet(sh: &Shell) -> Result<()> {
    sh.set_var("DOTNET", tools::dotnet(sh)?);
    run(sh, "dotnet.test.js")
}

pub fn godot(sh: &Shell) -> Result<()> {
    sh.set_var("GODOT4", tools::godot(sh)?);
    run(sh, "godot.test.js")
}

fn run(sh: &Shell, file: &str) -> Result<()> {
    let (node, hangtime) = (tools::node()?, project::build_cli(sh)?);
    let _dir = sh.push_dir(project::root().join("tests/exports"));
    Ok(cmd!(sh, "{node} --test {file}").env("HANGTIME_BIN", hangtime).run()?)
}
