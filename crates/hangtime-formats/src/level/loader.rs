//! The files that a level refers to.

use std::borrow::Cow;

use hangtime_messages::{Message, msg};

use super::error::{LevelError, Result};
use super::{Notice, limits};
use crate::text::{self, Decoded, printable};

/// Why a referenced file cannot be supplied.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
#[non_exhaustive]
pub enum FileError {
    /// There is no such file.
    Missing,
    /// It is there and cannot be used, for this reason.
    Unreadable(String),
    /// As `Unreadable`, with a reason that can be translated.
    #[doc(hidden)]
    Refused(Message),
}

impl FileError {
    /// The error, to be worded.
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        match self {
            Self::Missing => msg!("read-no-such-file"),
            Self::Unreadable(reason) => Message::verbatim(reason),
            Self::Refused(reason) => reason.clone(),
        }
    }
}

impl From<std::io::Error> for FileError {
    fn from(error: std::io::Error) -> Self {
        match error.kind() {
            std::io::ErrorKind::NotFound => Self::Missing,
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

/// Supplies the bytes at a path.
pub type Fetch<'a> = dyn FnMut(&str) -> Result<Vec<u8>, FileError> + 'a;

/// Follows references from file to file.
pub struct Loader<'a> {
    fetch: &'a mut Fetch<'a>,
    /// The files being read, each referred to by the one before.
    open: Vec<String>,
    warnings: Vec<Notice>,
}

impl<'a> Loader<'a> {
    pub fn new(path: &str, fetch: &'a mut Fetch<'a>) -> Self {
        Self { fetch, open: vec![tidy(path)], warnings: Vec::new() }
    }

    /// What there is to say about all the files that were read.
    pub fn into_warnings(self) -> Vec<Notice> {
        self.warnings
    }

    /// A file's text. A wrong guess at its encoding garbles the names that roles are read from,
    /// so every guess gets a warning.
    pub fn decode<'b>(&mut self, path: &str, bytes: &'b [u8]) -> Result<Cow<'b, str>> {
        let Decoded { text, guessed_encoding } =
            text::decode_and_tell(bytes).map_err(|error| LevelError::new(error.message()))?;
        let path = printable(file_name(path));
        let encoding = guessed_encoding.unwrap_or("Unicode");
        match declared_encoding(&text) {
            Some((declared, known)) if known != Some(encoding) && !text.is_ascii() => {
                let declared = printable(declared);
                self.warnings.push(Notice::EncodingNotFollowed { path, declared, encoding });
            }
            _ if guessed_encoding.is_some() => {
                self.warnings.push(Notice::EncodingGuessed { path, encoding });
            }
            _ => {}
        }
        Ok(text)
    }

    /// The bytes at a path, for a reader that follows references in its own way.
    pub fn bytes(&mut self, path: &str) -> Result<Vec<u8>, FileError> {
        (self.fetch)(path)
    }

    /// The path of the nearest file with this ending, in the level's folder or one above it.
    pub fn nearest_above(&mut self, ending: &str) -> Option<String> {
        let level = self.open.first()?;
        let mut folder = level[..level.len() - file_name(level).len()].to_owned();
        for _ in 0..limits::FOLDERS_ABOVE {
            let listing = (self.fetch)(if folder.is_empty() { "./" } else { &folder });
            let listing = String::from_utf8(listing.unwrap_or_default()).unwrap_or_default();
            if let Some(name) = listing.lines().filter(|name| name.ends_with(ending)).min() {
                return Some(folder + name);
            }
            if folder == "/" || folder.ends_with(":/") {
                break;
            }
            folder = tidy(&format!("{folder}../file")).strip_suffix("file")?.to_owned();
        }
        None
    }

    /// The names in the current file's folder.
    pub fn neighbours(&mut self) -> Vec<String> {
        let file = self.current();
        let folder = file[..file.len() - file_name(file).len()].to_owned();
        let listing = (self.fetch)(if folder.is_empty() { "./" } else { &folder });
        String::from_utf8_lossy(&listing.unwrap_or_default()).lines().map(String::from).collect()
    }

    fn current(&self) -> &str {
        self.open.last().map_or("", String::as_str)
    }

    /// The path that a reference in the current file stands for.
    pub fn resolve(&self, reference: &str) -> String {
        let reference = reference.replace('\\', "/");
        let is_absolute = reference.starts_with('/') || reference.get(1..3) == Some(":/");
        match self.current().rsplit_once('/') {
            Some((folder, _)) if !is_absolute => tidy(&format!("{folder}/{reference}")),
            _ => tidy(&reference),
        }
    }

    /// The text at `path`, which is the current file until [`leave`](Self::leave).
    pub fn enter(&mut self, what: Message, path: &str) -> Result<String> {
        let shown = printable(path);
        if self.open.iter().any(|open| open == path) || self.open.len() > limits::REFERENCE_DEPTH {
            let chain = printable(&self.open.join(" -> "));
            return Err(LevelError::new(msg!("read-reference-cycle", chain, path = shown)));
        }
        let bytes = self.required(what, path)?;
        let text = self.decode(path, &bytes).map_err(|error| error.in_file(&shown))?;
        self.open.push(path.into());
        Ok(text.into_owned())
    }

    /// The bytes of a file that the level cannot do without.
    pub fn required(&mut self, what: Message, path: &str) -> Result<Vec<u8>> {
        let shown = printable(path);
        (self.fetch)(path).map_err(|error| match error {
            FileError::Missing => {
                LevelError::new(msg!("read-reference-missing", what, path = &shown))
                    .for_want_of(vec![path.into()])
            }
            other => {
                let why = other.message();
                LevelError::new(msg!("read-reference-unreadable", what, path = &shown, why))
            }
        })
    }

    /// Returns to the referring file, and blames the current one for any error in `result`.
    pub fn leave<T>(&mut self, result: Result<T>) -> Result<T> {
        let path = self.open.pop().unwrap_or_default();
        result.map_err(|error| error.in_file(&printable(&path)))
    }
}

/// The encoding that an XML declaration names, unless that is Unicode: as it is written, and by
/// its standard name if it has one.
fn declared_encoding(text: &str) -> Option<(&str, Option<&'static str>)> {
    let (declaration, _) = text.trim_start().strip_prefix("<?xml")?.split_once("?>")?;
    let written = declaration.split_once("encoding")?.1.split(['"', '\'']).nth(1)?;
    let known = encoding_rs::Encoding::for_label(written.as_bytes()).map(|it| it.name());
    (!known.is_some_and(|name| name.starts_with("UTF"))).then_some((written, known))
}

pub fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

/// What follows the last dot in a file's name. Empty if it has none.
pub fn extension(path: &str) -> &str {
    file_name(path).rsplit_once('.').map_or("", |(_, extension)| extension)
}

/// The name of a file without its folder and extension.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
}

/// Writes a path with `/` alone, and without `.` or any `..` that can be cancelled.
pub fn tidy(path: &str) -> String {
    let mut parts: Vec<&str> = Vec::new();
    for (index, part) in path.split(['/', '\\']).enumerate() {
        match part {
            "." => {}
            // Leading separators mark a root or a network share.
            "" if index > 1 || parts.iter().any(|part| !part.is_empty()) => {}
            ".." if parts.last().is_some_and(|last| !matches!(*last, "" | "..")) => _ = parts.pop(),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn references_are_relative_to_the_file_that_holds_them() {
        for (file, reference, path) in [
            ("a.tmx", "t.tsx", "t.tsx"),
            ("maps/a.tmx", "..\\art\\.\\t.tsx", "art/t.tsx"),
            ("../a.tmx", "../t.tsx", "../../t.tsx"),
            ("/game/a.tmx", "sets//t.tsx", "/game/sets/t.tsx"),
            ("maps/a.tmx", "C:\\art\\t.tsx", "C:/art/t.tsx"),
        ] {
            let mut fetch = |_: &str| Err(FileError::Missing);
            assert_eq!(Loader::new(file, &mut fetch).resolve(reference), path);
        }
    }
}
