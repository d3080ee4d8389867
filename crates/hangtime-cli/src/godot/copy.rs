//! A private copy of a project, which is all that Godot gets to see and to write to.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use walkdir::{DirEntry, WalkDir};

/// The script that Godot runs, as Godot names it.
pub const DRIVER: &str = "res://.hangtime/driver.gd";

const SCRIPTS: [(&str, &str); 2] =
    [("driver.gd", include_str!("driver.gd")), ("stage.gd", include_str!("stage.gd"))];

/// The replies must get out whatever the project's settings are, and its rules of style must not
/// turn our scripts away.
const OVERRIDES: &str = "
[application]
run/disable_stdout=false
run/disable_stderr=false
run/flush_stdout_on_print=true
run/max_fps=0
run/low_processor_mode=false

[debug]
gdscript/warnings/enable=false
";

/// Where Godot puts `user://`, its settings and its caches, on each system.
const HOME_VARIABLES: [&str; 6] =
    ["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "APPDATA", "LOCALAPPDATA"];

/// It is removed when dropped.
pub struct ProjectCopy(TempDir);

impl ProjectCopy {
    /// Copies a project with its import cache, which spares importing everything again.
    pub fn of(project: &Path) -> io::Result<Self> {
        let copy = Self(tempfile::Builder::new().prefix("hangtime-").tempdir()?);
        // Links are followed, or the game could write through one into the original.
        let entries = WalkDir::new(project).follow_links(true).into_iter();
        for entry in entries.filter_entry(|entry| copy.wants(entry)) {
            // A broken link or a loop of links is nothing that Godot could load either.
            let entry = match entry {
                Err(error) if error.path().is_some_and(Path::is_symlink) => continue,
                entry => entry?,
            };
            let target =
                copy.project().join(entry.path().strip_prefix(project).map_err(io::Error::other)?);
            if entry.file_type().is_dir() {
                fs::create_dir_all(target)?;
            } else if entry.file_type().is_file() {
                // Not `fs::copy`, which would keep a file read-only. The time tells Godot's cache that it is current.
                let mut file = fs::File::create(target)?;
                io::copy(&mut fs::File::open(entry.path())?, &mut file)?;
                file.set_modified(entry.metadata()?.modified()?)?;
            }
        }
        copy.add_driver()?;
        Ok(copy)
    }

    /// Godot's command line for this copy, without a window.
    pub fn command(&self, godot: &Path) -> Command {
        let mut command = Command::new(godot);
        command.arg("--headless").arg("--path").arg(self.project()).current_dir(self.project());
        command.envs(HOME_VARIABLES.map(|name| (name, self.home())));
        command
    }

    /// Where the driver reads each request from.
    pub fn request_file(&self) -> PathBuf {
        self.project().join(".hangtime/request.json")
    }

    /// Empties the private data folder, so that a game finds nothing that it saved before.
    pub fn forget_saves(&self) -> io::Result<()> {
        if self.home().exists() {
            fs::remove_dir_all(self.home())?;
        }
        fs::create_dir(self.home())
    }

    fn project(&self) -> PathBuf {
        self.0.path().join("project")
    }

    fn home(&self) -> PathBuf {
        self.0.path().join("home")
    }

    /// Godot itself passes over hidden folders, such as `.git`, but for its own.
    fn wants(&self, entry: &DirEntry) -> bool {
        let name = entry.file_name();
        let is_hidden = entry.file_type().is_dir()
            && name.as_encoded_bytes().starts_with(b".")
            && name != ".godot";
        entry.depth() == 0 || !(is_hidden || Some(name) == self.0.path().file_name())
    }

    fn add_driver(&self) -> io::Result<()> {
        let folder = self.project().join(".hangtime");
        fs::create_dir(&folder)?;
        SCRIPTS.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
        let overrides = self.project().join("override.cfg");
        fs::File::options()
            .create(true)
            .append(true)
            .open(overrides)?
            .write_all(OVERRIDES.as_bytes())
    }
}
