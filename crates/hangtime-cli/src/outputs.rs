//! Writing files. A write is whole or absent, and never lands on one of the inputs.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use hangtime_app::ops::Answer;
use hangtime_app::{Error, Result};
use hangtime_messages::{Voice, msg};

use crate::console::{Console, Fill, buffered};
use crate::disk::{Disk, folder_of, resolve};
use crate::picture::PicturePath;
use crate::replacing::Kind;

/// The files that one command writes.
pub struct Outputs<'a> {
    console: &'a Console,
    disk: &'a Disk,
    force: bool,
    written: Vec<PathBuf>,
    took_stdout: bool,
}

impl<'a> Outputs<'a> {
    /// With `force`, any file but one that was read from `disk` may be replaced.
    pub fn new(console: &'a Console, disk: &'a Disk, force: bool) -> Self {
        Self { console, disk, force, written: Vec::new(), took_stdout: false }
    }

    /// Whether a file named `-` went to standard output, which then has no room for a summary.
    pub fn took_stdout(&self) -> bool {
        self.took_stdout
    }

    /// Prints the command's result, unless a file has taken its place.
    pub fn result(&self, report: &impl Answer, text: impl FnOnce() -> String) -> Result<()> {
        if self.took_stdout { Ok(()) } else { self.console.result(report, text) }
    }

    /// Writes a picture as SVG or PNG, if one was asked for.
    pub fn picture(
        &mut self,
        path: &Option<PicturePath>,
        svg: impl FnOnce(Voice) -> String,
    ) -> Result<()> {
        let Some(path) = path else { return Ok(()) };
        let bytes = path.encode(&svg(self.console.voice), self.console)?;
        self.write(path.as_ref(), &bytes, Kind::Picture)
    }

    /// Writes a CSV table, if one was asked for.
    pub fn table(&mut self, path: &Option<PathBuf>, csv: impl FnOnce() -> String) -> Result<()> {
        path.as_ref().map_or(Ok(()), |path| self.write(path, csv().as_bytes(), Kind::Table))
    }

    /// Writes a file, or standard output if `path` is `-`.
    pub fn write(&mut self, path: &Path, bytes: &[u8], kind: Kind) -> Result<()> {
        self.stream(path, kind, |out| out.write_all(bytes))
    }

    /// [`Outputs::write`], for contents too large to hold in memory.
    pub fn stream(&mut self, path: &Path, kind: Kind, fill: impl Fill) -> Result<()> {
        if is_stdout(path) {
            return self.write_stdout(fill);
        }
        self.check(path, kind)?;
        write_whole(&resolve(path), fill).map_err(|error| {
            Error::in_file(path, msg!("file-unwritable", why = error.kind().to_string()))
        })?;
        self.written.push(resolve(path));
        self.console.note(&msg!("file-written", path = path.display().to_string()));
        Ok(())
    }

    /// Finds out early whether [`Outputs::write`] would refuse.
    pub fn check(&self, path: &Path, kind: Kind) -> Result<()> {
        let target = resolve(path);
        let (problem, help) = match fs::metadata(&target) {
            _ if is_stdout(path) => return Ok(()),
            _ if self.disk.has_read(path) => (msg!("file-is-input"), msg!("file-other-name-help")),
            _ if self.written.contains(&target) => (msg!("file-twice"), msg!("file-twice-help")),
            Ok(found) if found.is_dir() => (msg!("file-is-folder"), msg!("file-is-folder-help")),
            Ok(found) if found.is_file() && !self.force && !kind.may_replace(&target) => {
                let problem =
                    if kind == Kind::Kept { msg!("file-exists") } else { msg!("file-not-ours") };
                (problem, msg!("file-force-help"))
            }
            Ok(found) if found.permissions().readonly() => {
                (msg!("file-read-only"), msg!("file-other-name-help"))
            }
            Err(_) if !folder_of(&target).is_dir() => {
                (msg!("file-no-folder"), msg!("file-no-folder-help"))
            }
            _ => return Ok(()),
        };
        Err(Error::in_file(path, problem).help(help))
    }

    fn write_stdout(&mut self, fill: impl Fill) -> Result<()> {
        if self.console.is_json() || self.took_stdout {
            return Err(Error::new(msg!("stdout-twice")).help(msg!("stdout-twice-help")));
        }
        self.took_stdout = true;
        self.console.stream(fill)
    }
}

fn is_stdout(path: &Path) -> bool {
    path == Path::new("-") || path == Path::new("/dev/stdout")
}

/// Writes a draft and renames it, so that a failure leaves the old file as it was. On Linux the
/// draft has no name until it is whole, so a command that is killed leaves nothing either.
fn write_whole(path: &Path, fill: impl Fill) -> io::Result<()> {
    if fs::metadata(path).is_ok_and(|old| !old.is_file()) {
        // A pipe or a device is written to, not replaced.
        return buffered(File::create(path)?, fill);
    }
    let mut draft = AtomicWriteFile::open(path)?;
    buffered(&mut draft, fill)?;
    draft.commit()
}
