//! Errors that point into the text of a profile, a replay or a string of inputs.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use hangtime_messages::Message;

/// A byte range in a [`Source`].
pub(crate) type Span = Range<usize>;

/// What is wrong with a file, and where. It prints as `hangtime.toml:7:10: jump.height must ...`.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
pub struct SourceError {
    origin: Source,
    span: Option<Span>,
    problem: Box<Message>,
    /// `problem` in English.
    message: String,
    key: Option<&'static str>,
}

impl SourceError {
    /// The name that the file was read under.
    pub fn file(&self) -> &str {
        &self.origin.name
    }

    /// What is wrong and how to fix it, without the place.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// [`message`](Self::message), for any language.
    #[doc(hidden)]
    pub fn problem(&self) -> &Message {
        &self.problem
    }

    /// The dotted name of the profile key or table whose value is refused, if that is the fault.
    pub fn key(&self) -> Option<&'static str> {
        self.key
    }

    pub(crate) fn about(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    /// The decoded text and the bytes of it that are at fault, if the fault has one place.
    pub fn quote(&self) -> Option<(&str, Range<usize>)> {
        Some((&self.origin.text, self.span.clone()?))
    }

    /// The line and the column in characters, both from 1, if the fault has one place.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        let (text, span) = self.quote()?;
        let before = &text[..text.floor_char_boundary(span.start)];
        let in_line = before.rsplit('\n').next().unwrap_or_default();
        Some((before.matches('\n').count() + 1, in_line.chars().count() + 1))
    }
}

impl fmt::Display for SourceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line_and_column() {
            Some((line, column)) => write!(f, "{}:{line}:{column}: {}", self.file(), self.message),
            None => write!(f, "{}: {}", self.file(), self.message),
        }
    }
}

impl fmt::Debug for SourceError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("SourceError").field(&self.to_string()).finish()
    }
}

/// Decoded text and its name, cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    pub name: Arc<str>,
    pub text: Arc<str>,
}

impl Source {
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.into() }
    }

    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, SourceError> {
        let text = crate::text::decode(bytes);
        Ok(Self::new(
            name,
            &text.map_err(|error| Self::new(name, "").error(None, error.message()))?,
        ))
    }

    pub fn error(&self, span: Option<Span>, problem: Message) -> SourceError {
        let message = problem.to_string();
        SourceError { origin: self.clone(), span, problem: problem.into(), message, key: None }
    }

    /// The range of the line that holds the byte `at`, without its line end.
    pub fn line_around(&self, at: usize) -> Span {
        let at = self.text.floor_char_boundary(at);
        let start = self.text[..at].rfind('\n').map_or(0, |end| end + 1);
        start..self.text[at..].find('\n').map_or(self.text.len(), |length| at + length)
    }
}
