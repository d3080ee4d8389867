//! Why a level cannot be read.

use std::fmt;

/// Why a level cannot be read: the file at fault, the problem and, where there is one, the fix.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelError {
    /// The file at fault, which may be one that the level refers to.
    pub file: String,
    /// What is wrong, and where in the file.
    pub problem: String,
    /// What to do about it.
    pub help: Option<String>,
    /// The paths that were asked for and not found. Supplying them is the fix.
    pub missing: Vec<String>,
}

impl LevelError {
    /// An error whose file is filled in on the way out, by [`in_file`](Self::in_file).
    pub(super) fn new(problem: impl fmt::Display) -> Self {
        Self { file: String::new(), problem: problem.to_string(), help: None, missing: Vec::new() }
    }

    pub(super) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// Says where the problem is, unless it has been traced to another file already.
    pub(super) fn at(mut self, place: impl fmt::Display) -> Self {
        if self.file.is_empty() {
            self.problem = format!("{place}: {}", self.problem);
        }
        self
    }

    /// Names the file, unless one that it refers to has been named already.
    pub(super) fn in_file(mut self, path: &str) -> Self {
        if self.file.is_empty() {
            self.file = path.into();
        }
        self
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.file, self.problem)
    }
}

impl std::error::Error for LevelError {}

impl From<hangtime::WorldError> for LevelError {
    fn from(error: hangtime::WorldError) -> Self {
        Self::new(error)
    }
}

pub(super) type Result<T, E = LevelError> = std::result::Result<T, E>;
