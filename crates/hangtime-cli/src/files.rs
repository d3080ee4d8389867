//! Reading and writing files. A write is whole or absent, and never lands on one of the inputs.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use hangtime_formats::text::{MAX_FILE_BYTES, TextError};

use crate::console::{Console, Fill, buffered};
use crate::error::{Error, Result};
use crate::picture::PicturePath;

/// Reads a file, up to the limit on size.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    read_bytes(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => Error::in_file(path, "there is no such file").help("check the path"),
        ErrorKind::IsADirectory => Error::in_file(path, "this is a folder").help("name a file"),
        _ => Error::in_file(path, format_args!("cannot read it: {error}")),
    })
}

/// [`read`], for callers that word the error themselves.
pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || io::Error::new(ErrorKind::FileTooLarge, TextError::TooLarge);
    let (file, limit) = (File::open(path)?, MAX_FILE_BYTES as u64);
    if file.metadata()?.len() > limit {
        return Err(too_large());
    }
    // A pipe has no length to check beforehand.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES { Err(too_large()) } else { Ok(bytes) }
}

/// What to do about a file that is already there.
#[derive(Clone, Copy, PartialEq)]
pub enum Existing {
    /// For what can be made again at will, such as `--plot` and `--csv`.
    Replace,
    /// For what people edit or keep. The error suggests `--force`.
    Keep,
}

impl Existing {
    /// The rule for a file that people edit or keep, given `--force`.
    pub fn keep_unless(force: bool) -> Self {
        if force { Self::Replace } else { Self::Keep }
    }
}

/// The files that one command writes.
pub struct Outputs<'a> {
    console: &'a Console,
    inputs: Vec<PathBuf>,
    written: Vec<PathBuf>,
    took_stdout: bool,
}

impl<'a> Outputs<'a> {
    pub fn new(console: &'a Console) -> Self {
        Self { console, inputs: Vec::new(), written: Vec::new(), took_stdout: false }
    }

    /// Names files that the command read, so that they are never replaced.
    pub fn protecting(mut self, inputs: impl IntoIterator<Item = impl AsRef<Path>>) -> Self {
        self.inputs.extend(inputs.into_iter().map(|path| resolve(path.as_ref())));
        self
    }

    /// Whether a file named `-` went to standard output, which then has no room for a summary.
    pub fn took_stdout(&self) -> bool {
        self.took_stdout
    }

    /// Writes an SVG picture, or its rendering as a PNG.
    pub fn picture(&mut self, path: &PicturePath, svg: &str) -> Result<()> {
        let bytes = path.encode(svg, self.console)?;
        self.write(path.as_ref(), &bytes, Existing::Replace)
    }

    /// Writes a file, or standard output if `path` is `-`.
    pub fn write(&mut self, path: &Path, bytes: &[u8], existing: Existing) -> Result<()> {
        self.stream(path, existing, |out| out.write_all(bytes))
    }

    /// [`Outputs::write`], for contents too large to hold in memory.
    pub fn stream(&mut self, path: &Path, existing: Existing, fill: impl Fill) -> Result<()> {
        if path == Path::new("-") || path == Path::new("/dev/stdout") {
            return self.write_stdout(fill);
        }
        let target = self.check(path, existing)?;
        write_whole(&target, fill, existing).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => already_exists(path),
            kind => Error::in_file(path, format_args!("cannot write it: {kind}")),
        })?;
        self.written.push(resolve(path));
        self.console.note(format_args!("wrote {}", path.display()));
        Ok(())
    }

    /// Finds out early whether [`Outputs::write`] would refuse, and gives the real file.
    pub fn check(&self, path: &Path, existing: Existing) -> Result<PathBuf> {
        let target = resolve(path);
        let refuse = |message, help| Err(Error::in_file(path, message).help(help));
        match fs::metadata(&target) {
            _ if self.inputs.contains(&target) => {
                refuse("this file is one of the command's inputs", "write to another name")
            }
            _ if self.written.contains(&target) => {
                refuse("two outputs have this name", "give each its own")
            }
            Ok(found) if found.is_dir() => refuse("this is a folder", "name a file"),
            Ok(found) if found.is_file() && existing == Existing::Keep => Err(already_exists(path)),
            Ok(found) if found.permissions().readonly() => {
                refuse("this file is read-only", "write to another name")
            }
            Err(_) if !folder_of(&target).is_dir() => {
                refuse("its folder does not exist", "create the folder, or check the path")
            }
            _ => Ok(target),
        }
    }

    fn write_stdout(&mut self, fill: impl Fill) -> Result<()> {
        if self.console.is_json() || self.took_stdout {
            let error = Error::new("two outputs both go to standard output");
            return Err(error.help("name a file in place of `-`, or leave out --json"));
        }
        self.took_stdout = true;
        self.console.stream(fill)
    }
}

fn already_exists(path: &Path) -> Error {
    Error::in_file(path, "this file already exists").help("add --force to replace it")
}

/// The file that `path` leads to, through links and `..`.
fn resolve(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes beside `path` and renames, so that a failure leaves the old file as it was.
fn write_whole(path: &Path, fill: impl Fill, existing: Existing) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device is written to, not replaced.
        return buffered(File::create(path)?, fill);
    }
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut draft = tempfile::Builder::new().make_in(folder_of(path), |at| File::create_new(at))?;
    buffered(&mut draft, fill)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    match existing {
        Existing::Replace => draft.persist(path)?,
        Existing::Keep => draft.persist_noclobber(path)?,
    };
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_input_is_never_replaced_under_any_spelling() {
        let folder = tempfile::tempdir().unwrap();
        let level = folder.path().join("level.csv");
        fs::write(&level, "mine").unwrap();
        fs::create_dir(folder.path().join("sub")).unwrap();
        let console = Console::new(false);
        let mut outputs = Outputs::new(&console).protecting([&level]);
        let detour = folder.path().join("sub/../level.csv");
        let error = outputs.write(&detour, b"new", Existing::Replace).unwrap_err();
        assert!(error.to_string().contains("inputs"));
        assert_eq!(fs::read(&level).unwrap(), b"mine");
    }

    #[test]
    fn a_kept_file_is_replaced_only_by_force() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("hangtime.toml");
        fs::write(&path, "mine").unwrap();
        let console = Console::new(false);
        let write =
            |force| Outputs::new(&console).write(&path, b"new", Existing::keep_unless(force));
        assert!(write(false).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"mine");
        write(true).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "no draft is left");
    }
}
