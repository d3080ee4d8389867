//! Builds and tests the npm package and the playground.

mod pack;
mod stamp;

use std::env;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::{project, tools};
pub use stamp::check as fresh;

const TARGET: &str = "wasm32-unknown-unknown";
const BINDINGS: &str = "web/hangtime/wasm";
const BUILT_PAGE: &str = "web/dist/index.html";
/// Inside the crate, so that `cargo install` needs neither Node nor a WebAssembly target.
const SHIPPED_PAGE: &str = "crates/hangtime-cli/playground.html";
const MAX_PAGE_BYTES: usize = 2_000_000;

/// `cargo xtask web`
pub fn build(sh: &Shell, options: &[&str]) -> Result<()> {
    match options {
        [] => ship(sh),
        ["--quick"] => bindings(sh, "wasm-quick").and_then(|()| pack::write(sh)),
        ["--package"] => bindings(sh, "wasm").and_then(|()| npm_run(sh, "build:package")),
        _ => bail!("the options of `web` are --quick and --package"),
    }
}

fn ship(sh: &Shell) -> Result<()> {
    bindings(sh, "wasm")?;
    pack::write(sh)?;
    npm_run(sh, "build")?;
    let page = stamp::add(sh, &sh.read_file(BUILT_PAGE)?)?;
    let size = page.len();
    ensure!(size < MAX_PAGE_BYTES, "the page has {size} bytes, and must stay under 2 MB");
    sh.write_file(SHIPPED_PAGE, page)?;
    println!("wrote {SHIPPED_PAGE}, {size} bytes");
    Ok(())
}

/// Compiles the WebAssembly, and returns its path.
pub fn compile(sh: &Shell, profile: &str) -> Result<PathBuf> {
    let built = project::target_dir().join("web");
    cmd!(sh, "cargo build --locked --package hangtime-wasm --profile {profile} --target {TARGET}")
        .env("RUSTC", tools::rustc_for(sh, TARGET)?)
        .env("CARGO_TARGET_DIR", &built)
        .env("CARGO_ENCODED_RUSTFLAGS", hide_cargo_home())
        .run()?;
    Ok(built.join(TARGET).join(profile).join("hangtime_wasm.wasm"))
}

/// Writes the WebAssembly with its JavaScript into the package.
fn bindings(sh: &Shell, profile: &str) -> Result<()> {
    Bindgen::new()
        .input_path(compile(sh, profile)?)
        .out_name("hangtime")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(project::root().join(BINDINGS))
}

/// Panic messages name source files, which would otherwise show where the page was built.
fn hide_cargo_home() -> String {
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.unwrap_or_else(|| env::home_dir().unwrap_or_default().join(".cargo"));
    let registries = home.join("registry/src").read_dir().into_iter().flatten().flatten();
    let flag = |folder: PathBuf| format!("--remap-path-prefix={}=/crates", folder.display());
    registries.map(|registry| flag(registry.path())).collect::<Vec<_>>().join("\x1f")
}

/// The package's own suite: lint, types, its tests in Node, and its tarball.
pub fn package(sh: &Shell) -> Result<()> {
    tools::node()?;
    bindings(sh, "wasm")?;
    sh.set_var("HANGTIME_BIN", project::build_cli(sh)?);
    ["lint", "typecheck", "build:package", "test:package"]
        .into_iter()
        .try_for_each(|script| npm_run(sh, script))
}

/// The tests in Chromium.
pub fn browser(sh: &Shell) -> Result<()> {
    sh.set_var("CHROMIUM", tools::chromium()?);
    tools::node()?;
    bindings(sh, "wasm")?;
    npm_run(sh, "build:package")?;
    test_shipped_page(sh, "test:browser")
}

/// The main tests again, in Firefox.
pub fn firefox(sh: &Shell) -> Result<()> {
    sh.set_var("FIREFOX", tools::firefox()?);
    test_shipped_page(sh, "test:firefox")
}

fn test_shipped_page(sh: &Shell, script: &str) -> Result<()> {
    sh.set_var("HANGTIME_BIN", project::build_cli(sh)?);
    sh.set_var("HANGTIME_PAGE", project::root().join(SHIPPED_PAGE));
    npm_run(sh, script)
}

fn npm_run(sh: &Shell, script: &str) -> Result<()> {
    let _dir = sh.push_dir("web");
    let npm = tools::npm(sh)?;
    Ok(cmd!(sh, "{npm} run {script}").run()?)
}
