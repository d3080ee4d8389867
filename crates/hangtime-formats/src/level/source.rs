//! The files that a level refers to.

use super::error::{LevelError, Result};
use super::limits;
use super::sketch::printable;
use crate::text;

/// Why a referenced file cannot be supplied.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// There is no such file.
    #[error("there is no such file")]
    Missing,
    /// It is there and cannot be used, for this reason.
    #[error("{0}")]
    Unreadable(String),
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
pub struct Source<'a> {
    fetch: &'a mut Fetch<'a>,
    /// The files being read, each referred to by the one before.
    open: Vec<String>,
}

impl<'a> Source<'a> {
    pub fn new(path: &str, fetch: &'a mut Fetch<'a>) -> Self {
        Self { fetch, open: vec![tidy(path)] }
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
    pub fn enter(&mut self, what: &str, path: &str) -> Result<String> {
        let shown = printable(path);
        if self.open.iter().any(|open| open == path) || self.open.len() > limits::REFERENCE_DEPTH {
            let chain = printable(&self.open.join(" -> "));
            return Err(LevelError::new(format!("a reference cycle: {chain} -> {shown}")));
        }
        let bytes = (self.fetch)(path).map_err(|error| match error {
            FileError::Missing => LevelError {
                missing: vec![path.into()],
                ..LevelError::new(format!("the {what} {shown} is missing"))
            },
            FileError::Unreadable(why) => {
                LevelError::new(format!("the {what} {shown} cannot be read: {why}"))
            }
        })?;
        let text = text::decode(&bytes).map_err(|error| LevelError::new(error).in_file(&shown))?;
        self.open.push(path.into());
        Ok(text.into_owned())
    }

    /// Returns to the referring file, and blames the current one for any error in `result`.
    pub fn leave<T>(&mut self, result: Result<T>) -> Result<T> {
        let path = self.open.pop().unwrap_or_default();
        result.map_err(|error| error.in_file(&printable(&path)))
    }
}

/// The name of a file without its folder and extension.
pub fn stem(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
}

/// Writes a path with `/` alone, and without `.` or any `..` that can be cancelled.
fn tidy(path: &str) -> String {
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
            assert_eq!(Source::new(file, &mut fetch).resolve(reference), path);
        }
    }
}
