//! Why a level cannot be read.

use std::collections::BTreeSet;
use std::fmt;

use hangtime::WorldError;
use hangtime_messages::{Message, msg};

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
    /// Boxed to keep every reader's `Result` small.
    wording: Box<Wording>,
}

/// What `problem` and `help` are the English of.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Wording {
    problem: Message,
    help: Option<Message>,
}

impl LevelError {
    /// `problem`, to be worded.
    #[doc(hidden)]
    pub fn problem_message(&self) -> &Message {
        &self.wording.problem
    }

    /// `help`, to be worded.
    #[doc(hidden)]
    pub fn help_message(&self) -> Option<&Message> {
        self.wording.help.as_ref()
    }

    /// An error whose file is filled in on the way out, by [`in_file`](Self::in_file).
    pub(super) fn new(problem: Message) -> Self {
        Self {
            file: String::new(),
            problem: problem.to_string(),
            help: None,
            missing: Vec::new(),
            wording: Box::new(Wording { problem, help: None }),
        }
    }

    pub(super) fn help(mut self, help: Message) -> Self {
        self.help = Some(help.to_string());
        self.wording.help = Some(help);
        self
    }

    pub(super) fn for_want_of(self, missing: Vec<String>) -> Self {
        Self { missing, ..self }
    }

    /// Says where the problem is, unless it has been traced to another file already.
    pub(super) fn at(mut self, place: Message) -> Self {
        if self.file.is_empty() {
            self.wording.problem = msg!("read-problem-at", place, problem = &self.wording.problem);
            self.problem = self.wording.problem.to_string();
        }
        self
    }

    pub(super) fn in_layer(self, path: &str) -> Self {
        self.at(msg!("read-label-layer", name = path))
    }

    /// Names the file, unless one that it refers to has been named already.
    pub(super) fn in_file(mut self, path: &str) -> Self {
        if self.file.is_empty() {
            self.file = path.into();
        }
        self
    }
}

/// The errors that more files would mend. Reading goes on past them, so that all are named at once.
#[derive(Default)]
pub(super) struct Shortfall(Option<LevelError>);

impl Shortfall {
    /// Keeps an error that names missing files, and passes on any other.
    pub fn note(&mut self, error: LevelError) -> Result<()> {
        match &mut self.0 {
            None if error.missing.is_empty() => return Err(error),
            None => self.0 = Some(error),
            Some(first) => first.missing.extend(error.missing),
        }
        Ok(())
    }

    /// The first error, with the files of them all.
    pub fn check(self) -> Result<()> {
        let Some(mut error) = self.0 else { return Ok(()) };
        let mut seen = BTreeSet::new();
        error.missing.retain(|path| seen.insert(path.clone()));
        Err(error)
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.file, self.problem)
    }
}

impl std::error::Error for LevelError {}

impl From<WorldError> for LevelError {
    fn from(error: WorldError) -> Self {
        Self::new(match error {
            WorldError::TileSize => msg!("read-world-tile-size"),
            WorldError::Coordinate => msg!("read-world-coordinate"),
            WorldError::TooManyShapes => msg!("read-world-shapes"),
            WorldError::TooManyTiles => msg!("read-world-tiles"),
            // The readers' own checks leave no way to reach the others.
            other => Message::verbatim(other),
        })
    }
}

pub(super) type Result<T, E = LevelError> = std::result::Result<T, E>;
