//! Godot 4: the user's own, or Debian unstable's, unpacked with its libraries into a folder.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use super::{Missing, folder, on_path};

/// A Godot 4 program: the one that `GODOT4` names, one on the `PATH`, or a fetched one.
///
/// Debian unstable moves on without notice, so even CI may do without it.
pub fn godot(sh: &Shell) -> Result<PathBuf> {
    if let Some(named) = env::var_os("GODOT4").map(PathBuf::from) {
        ensure!(is_godot_4(sh, &named), "GODOT4 is {}, which is not Godot 4", named.display());
        return Ok(named);
    }
    let dir = folder("godot");
    let launcher = dir.join("godot");
    let mut known = ["godot4", "godot"].into_iter().filter_map(on_path).chain([launcher.clone()]);
    if let Some(godot) = known.find(|godot| is_godot_4(sh, godot)) {
        return Ok(godot);
    }
    fetch(sh, &dir, &launcher).map_err(|error| {
        eprintln!("Could not fetch Godot: {error:#}");
        Missing::new("Godot 4", "put it on the PATH, or name it in GODOT4").optional()
    })?;
    Ok(launcher)
}

fn is_godot_4(sh: &Shell, godot: &Path) -> bool {
    cmd!(sh, "{godot} --headless --version")
        .ignore_stderr()
        .read()
        .is_ok_and(|version| version.starts_with("4."))
}

fn fetch(sh: &Shell, dir: &Path, launcher: &Path) -> Result<()> {
    sh.remove_path(dir)?;
    let (apt, root) = (dir.join("apt"), dir.join("root"));
    for package in download(sh, &apt)? {
        cmd!(sh, "dpkg-deb --extract {package} {root}").quiet().run()?;
    }
    sh.remove_path(apt)?;

    // It needs a newer C library than the system's, so it runs under the loader that came with it.
    let script = r#"#!/bin/sh
root=$(dirname "$0")/root
lib=$root/usr/lib/$(uname -m)-linux-gnu
exec "$lib"/ld-linux-*.so.* --library-path "$lib:$lib/pulseaudio" "$root/usr/bin/godot" "$@"
"#;
    sh.write_file(launcher, script)?;
    cmd!(sh, "chmod +x {launcher}").quiet().run()?;
    ensure!(is_godot_4(sh, launcher), "the unpacked program does not run as Godot 4");
    Ok(())
}

/// Downloads Godot and all that it depends on, with an apt state of its own in `apt`.
fn download(sh: &Shell, apt: &Path) -> Result<Vec<PathBuf>> {
    let mirrors =
        cmd!(sh, "apt-get indextargets --format $(REPO_URI) 'Origin: Debian' 'Label: Debian'")
            .read()?;
    let mirror = mirrors.lines().next().context("apt knows no Debian mirror")?;
    sh.write_file(apt.join("sources.list"), format!("deb {mirror} sid main\n"))?;
    sh.write_file(apt.join("status"), "")?;
    for dir in ["lists/partial", "cache/archives/partial", "empty"] {
        sh.create_dir(apt.join(dir))?;
    }
    let options = &[
        ("Etc::sourcelist", "sources.list"),
        ("Etc::sourceparts", "empty"),
        ("State::lists", "lists"),
        ("State::status", "status"),
        ("State::extended_states", "extended_states"),
        ("Cache", "cache"),
    ]
    .map(|(key, path)| format!("-oDir::{key}={}", apt.join(path).display()));

    eprintln!("Fetching Godot from Debian unstable");
    cmd!(sh, "apt-get -qq {options...} update").quiet().run()?;
    cmd!(sh, "apt-get -qq {options...} install --download-only --no-install-recommends godot")
        .quiet()
        .run()?;
    let mut files = sh.read_dir(apt.join("cache/archives"))?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "deb"));
    Ok(files)
}
