//! The test suites. A new one is a function and a row in [`ALL`].

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::runner::Suite;
use crate::{exports, godot_scenes, project, replay, semver, tools, web};

/// Every suite, in the order in which they run: quick feedback first.
pub const ALL: &[Suite] = &[
    Suite::new("fmt", "all Rust code is formatted", fmt),
    Suite::new("clippy", "the workspace has no lint warning", clippy),
    Suite::new("gdlint", "our GDScript, exported too, has no lint warning", exports::gdlint),
    Suite::new("rust", "unit, integration and documentation tests", rust),
    Suite::new("doc", "the API documentation builds with no warning", doc),
    Suite::new("no-std", "the core, with and without mint, never links std", no_std),
    Suite::new("hash", "the long replay's pinned hash, unoptimised and in release", replay::native),
    Suite::new("hash-aarch64", "the same hash on aarch64, under qemu", replay::aarch64),
    Suite::new("hash-wasm", "the same hash as WebAssembly, in Node", replay::wasm),
    Suite::new("engines", "solved jumps fly true in real engines", engines),
    Suite::new("export-js", "exported scripts move as we do, in Node and Phaser", exports::js),
    Suite::new("export-game", "the plain JavaScript game does, in Chromium", exports::browser),
    Suite::new("export-dotnet", "the exported C# does, on .NET and Planck", exports::dotnet),
    Suite::new("export-godot", "the exported GDScript does, in Godot 4", exports::godot),
    Suite::new("godot-scenes", "scenes read as in Godot; the plug-in works", godot_scenes::suite),
    Suite::new("godot-play", "measure and --confirm run a real game", godot_scenes::play_suite),
    Suite::new("web-fresh", "the built playground is not older than its sources", web::fresh),
    Suite::new("web", "the npm package: lint, types, tests in Node and the tarball", web::package),
    Suite::new("web-browser", "the playground and an exported game, in Chromium", web::browser),
    Suite::new("web-firefox", "its main tests in Firefox; only if named", web::firefox)
        .on_request(),
    Suite::new("clippy-side", "benchmarks, examples and fuzzers have no lint warning", clippy_side),
    Suite::new("semver-npm", "TypeScript for the release still compiles", semver::npm_suite),
    Suite::new("semver", "Rust for the release still compiles", semver::crates_suite),
];

/// Builds what the late suites need. Many suites leave a core idle, so CI runs this beside them.
pub fn prebuild(sh: &Shell) -> Result<()> {
    tools::semver_checks(sh)?;
    web::compile(sh, "wasm")?;
    clippy_side(sh)
}

fn fmt(sh: &Shell) -> Result<()> {
    for dir in std::iter::once(".").chain(project::side_workspaces()) {
        cmd!(sh, "cargo fmt --all --check --manifest-path {dir}/Cargo.toml").run()?;
    }
    Ok(())
}

fn clippy(sh: &Shell) -> Result<()> {
    lint(sh, ".")
}

fn clippy_side(sh: &Shell) -> Result<()> {
    // One folder, because they share their heaviest dependencies.
    let _target = sh.push_env("CARGO_TARGET_DIR", project::target_dir().join("side"));
    project::side_workspaces().try_for_each(|dir| lint(sh, dir))
}

fn lint(sh: &Shell, dir: &str) -> Result<()> {
    let _dir = sh.push_dir(dir);
    cmd!(sh, "cargo clippy --locked --workspace --all-targets --all-features -- -D warnings")
        .run()?;
    Ok(())
}

fn rust(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo test --locked --workspace --all-features --no-fail-fast").run()?)
}

fn doc(sh: &Shell) -> Result<()> {
    let _flags = sh.push_env("RUSTDOCFLAGS", "-D warnings");
    Ok(cmd!(sh, "cargo doc --locked --workspace --all-features --no-deps").run()?)
}

/// A crate may define the panic handler only if nothing that it uses brings in `std`. That proves
/// the point with no bare-metal target installed.
fn no_std(sh: &Shell) -> Result<()> {
    const USER: &str = "#![no_std]
        extern crate hangtime;
        #[panic_handler]
        fn panic(_: &core::panic::PanicInfo) -> ! { loop {} }";

    let built = project::target_dir().join("debug");
    let scratch = sh.create_temp_dir()?;
    let scratch = scratch.path();
    for features in ["", "mint"] {
        cmd!(sh, "cargo build --locked --package hangtime --features={features}").run()?;
        cmd!(sh, "rustc - --crate-type lib --emit metadata --out-dir {scratch}")
            .arg(format!("--extern=hangtime={}", built.join("libhangtime.rlib").display()))
            .arg(format!("-Ldependency={}", built.join("deps").display()))
            .stdin(USER)
            .run()?;
    }
    Ok(())
}

fn engines(sh: &Shell) -> Result<()> {
    let _dir = sh.push_dir("tests/engines");
    let npm = tools::npm(sh)?;
    let hangtime = project::build_cli(sh)?;
    cmd!(sh, "{npm} run lint").run()?;
    Ok(cmd!(sh, "{npm} test").env("HANGTIME_BIN", hangtime).run()?)
}
