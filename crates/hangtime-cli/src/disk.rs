//! Reading files, and remembering which, so that no output replaces one.

use std::cell::RefCell;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};

use hangtime_app::open::Storage;
use hangtime_app::{Error, Result};
use hangtime_formats::level::FileError;
use hangtime_formats::text::{MAX_FILE_BYTES, TextError};
use hangtime_messages::msg;

/// The files that one command reads.
#[derive(Default)]
pub struct Disk {
    inputs: RefCell<Vec<PathBuf>>,
}

impl Disk {
    /// Whether the command has read this file, under any spelling.
    pub fn has_read(&self, path: &Path) -> bool {
        self.inputs.borrow().contains(&resolve(path))
    }

    fn read_input(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.inputs.borrow_mut().push(resolve(path));
        read_bytes(path)
    }
}

impl Storage for Disk {
    fn read(&self, path: &Path) -> Result<Vec<u8>> {
        let fault = |problem| Error::in_file(path, problem);
        self.read_input(path).map_err(|error| match error.kind() {
            ErrorKind::NotFound => fault(msg!("file-absent")).help(msg!("file-absent-help")),
            ErrorKind::IsADirectory => {
                fault(msg!("file-is-folder")).help(msg!("file-is-folder-help"))
            }
            ErrorKind::FileTooLarge => fault(TextError::TooLarge.message()),
            _ => fault(msg!("file-unreadable", why = error.to_string())),
        })
    }

    fn fetch(&self, path: &Path, level: &Path) -> std::result::Result<Vec<u8>, FileError> {
        if path.to_string_lossy().ends_with('/') {
            return Ok(list(path)?.into_bytes());
        }
        let found = locate(path, level).ok_or(FileError::Missing)?;
        // Look before opening: a pipe would block, and a device may never end.
        if !fs::metadata(&found)?.is_file() {
            return Err(FileError::Refused(msg!("file-not-regular")));
        }
        Ok(self.read_input(&found)?)
    }

    fn exists(&self, path: &Path) -> bool {
        path.symlink_metadata().is_ok()
    }

    fn reference(&self, from: &Path, to: &Path) -> String {
        reference(from, to)
    }

    /// The folders are spelled from the current one if `file` is, since messages show them.
    fn folders_above(&self, file: &Path) -> Vec<PathBuf> {
        let own = if file.is_dir() { file } else { folder_of(file) };
        let Ok(own) = fs::canonicalize(own) else { return Vec::new() };
        let here = fs::canonicalize(".").ok().filter(|_| file.is_relative());
        let spell = |folder: &Path| {
            let relative = here.as_ref().and_then(|here| pathdiff::diff_paths(folder, here));
            relative.unwrap_or_else(|| folder.to_owned())
        };
        own.ancestors().map(spell).collect()
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        resolve(path)
    }
}

/// The names in a folder, one a line, with `/` after each folder's. A link to a folder counts as a
/// file, so that a ring of links is not walked.
fn list(folder: &Path) -> io::Result<String> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let slash = if entry.file_type()?.is_dir() { "/" } else { "" };
        names.push(format!("{}{slash}", entry.file_name().to_string_lossy()));
    }
    names.sort();
    Ok(names.join("\n"))
}

/// Reads a file, up to the limit on size.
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

/// The file that `path` leads to, through links and `..`.
pub fn resolve(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// How a file that is saved at `from` refers to `to`, so that the two can move together.
pub fn reference(from: &Path, to: &Path) -> String {
    let real_folder = |file| fs::canonicalize(folder_of(file)).ok();
    let relative =
        || Some(pathdiff::diff_paths(real_folder(to)?, real_folder(from)?)?.join(to.file_name()?));
    let path = relative().unwrap_or_else(|| to.to_owned());
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Finds a referenced file. Maps made on Windows get letter case wrong, and maps that were moved
/// keep paths from another machine, so the file may also lie beside the level.
pub fn locate(path: &Path, level: &Path) -> Option<PathBuf> {
    let beside = || in_any_case(&level.with_file_name(path.file_name()?));
    in_any_case(path).or_else(|| beside().filter(|found| found != level))
}

fn in_any_case(path: &Path) -> Option<PathBuf> {
    let folded = |name: &OsStr| name.to_string_lossy().to_lowercase();
    path.components().try_fold(PathBuf::new(), |folder, part| {
        let exact = folder.join(part);
        if !matches!(part, Component::Normal(_)) || exact.symlink_metadata().is_ok() {
            return Some(exact);
        }
        let entries = fs::read_dir(Path::new(".").join(&folder)).ok()?;
        let names = entries.flatten().map(|entry| entry.file_name());
        names
            .filter(|name| folded(name) == folded(part.as_os_str()))
            .min()
            .map(|name| folder.join(name))
    })
}
