//! Where the project's parts are.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

/// The library crates that are published. The last three have no public API, but the others and the
/// command need them.
pub const LIBRARIES: [&str; 6] = [
    "hangtime",
    "hangtime-formats",
    "hangtime-reach",
    "hangtime-fit",
    "hangtime-messages",
    "hangtime-app",
];

/// The libraries that have a public API.
pub const PUBLIC_LIBRARIES: [&str; 3] = ["hangtime", "hangtime-formats", "hangtime-reach"];

/// The top of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the checkout")
}

/// Cargo's output folder, wherever the user's settings put it.
pub fn target_dir() -> PathBuf {
    let xtask = env::current_exe().expect("the running program has a path");
    xtask.ancestors().nth(2).expect("xtask runs from TARGET/PROFILE/").to_owned()
}

/// The file name of a program on this system.
pub fn executable(name: &str) -> String {
    format!("{name}{}", env::consts::EXE_SUFFIX)
}

/// Builds the `hangtime` command and returns its path.
pub fn build_cli(sh: &Shell) -> Result<PathBuf> {
    // Naming an example makes cargo choose the features that the tests do, and reuse their build.
    cmd!(sh, "cargo build --locked --workspace --all-features --bin hangtime --example soak")
        .run()?;
    Ok(target_dir().join("debug").join(executable("hangtime")))
}

/// The folders that hold a Cargo workspace of their own, to keep their heavy dependencies out of
/// the main one.
pub fn side_workspaces() -> impl Iterator<Item = &'static str> {
    ["bench", "examples", "fuzz"].into_iter().filter(|dir| root().join(dir).is_dir())
}
