//! Why a request has no answer: the problem, where it is, and the fix.

use std::ops::Range;
use std::path::Path;

use hangtime_formats::SourceError;
use hangtime_formats::level::LevelError;
use hangtime_messages::{Message, Value, msg};

/// An answer, or why there is none.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a request has no answer.
#[derive(Clone, Debug)]
pub struct Error {
    /// What is wrong, without its location.
    pub problem: Message,
    /// What to do about it.
    pub help: Option<Message>,
    /// The option or the profile's key that is at fault.
    pub key: Option<String>,
    /// The file that is at fault.
    pub location: Option<Box<Location>>,
    /// Whether the request was sound and the answer is no, as for a target out of range.
    pub is_finding: bool,
}

/// The file that an [`Error`] is in.
#[derive(Clone, Debug)]
pub struct Location {
    /// Its name.
    pub file: String,
    /// The part of it at fault, if the fault has one place.
    pub quote: Option<Quote>,
    /// The files that it refers to and that were not found.
    pub missing: Vec<String>,
}

/// One line of a file, and the part of it at fault.
#[derive(Clone, Debug)]
pub struct Quote {
    /// The line, without its end.
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub span: Range<usize>,
    /// The line's number, from 1.
    pub line: usize,
    /// The first character at fault, from 1.
    pub column: usize,
}

impl Error {
    /// Bad input.
    pub fn new(problem: Message) -> Self {
        Self { problem, help: None, key: None, location: None, is_finding: false }
    }

    /// A bad value for an option, which is named as in a request: `time_to_apex`.
    pub fn in_option(name: &'static str, problem: Message) -> Self {
        Self::new(msg!("about", subject = Value::Option(name), what = problem)).key(name)
    }

    /// A fault in a file as a whole.
    pub fn in_file(path: impl AsRef<Path>, problem: Message) -> Self {
        let file = path.as_ref().display().to_string();
        let location = Location { file, quote: None, missing: Vec::new() };
        Self { location: Some(location.into()), ..Self::new(problem) }
    }

    /// Adds the fix.
    #[must_use]
    pub fn help(self, help: Message) -> Self {
        Self { help: Some(help), ..self }
    }

    /// Names the option or key at fault, where the problem's own words do so already.
    #[must_use]
    pub fn key(self, key: &str) -> Self {
        Self { key: Some(key.to_owned()), ..self }
    }

    /// Names the files that are needed and were not found.
    #[must_use]
    pub fn missing(mut self, paths: Vec<String>) -> Self {
        if let Some(location) = &mut self.location {
            location.missing = paths;
        }
        self
    }

    /// Marks the request as sound, and the answer as no.
    #[must_use]
    pub fn finding(self) -> Self {
        Self { is_finding: true, ..self }
    }

    /// Drops the location, for values that came from code and not from a file.
    #[must_use]
    pub fn unplaced(self) -> Self {
        Self { location: None, ..self }
    }

    /// The problem after its location: `hangtime.toml:7:10: jump.height must be...`.
    pub fn message(&self) -> Message {
        let subject = match self.location.as_deref() {
            None => return self.problem.clone(),
            Some(Location { file, quote: None, .. }) => file.clone(),
            Some(Location { file, quote: Some(at), .. }) => {
                format!("{file}:{}:{}", at.line, at.column)
            }
        };
        msg!("about", subject, what = &self.problem)
    }
}

impl Quote {
    /// The line of `text` in which the bytes `span` begin.
    fn new(text: &str, span: Range<usize>) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
        let end = text.floor_char_boundary(span.end.clamp(start, line_end));
        Self {
            text: text[line_start..line_end].to_owned(),
            span: start - line_start..end - line_start,
            line: text[..start].matches('\n').count() + 1,
            column: text[line_start..start].chars().count() + 1,
        }
    }
}

impl From<SourceError> for Error {
    fn from(error: SourceError) -> Self {
        let quote = error.quote().map(|(text, span)| Quote::new(text, span));
        let location = Location { file: error.file().to_owned(), quote, missing: Vec::new() };
        Self {
            key: error.key().map(str::to_owned),
            location: Some(location.into()),
            ..Self::new(error.problem().clone())
        }
    }
}

impl From<LevelError> for Error {
    fn from(error: LevelError) -> Self {
        let placed = Self::in_file(&error.file, error.problem_message().clone());
        Self { help: error.help_message().cloned(), ..placed }.missing(error.missing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_counts_lines_and_characters_whatever_the_span() {
        let at = |span| {
            let Quote { line, column, .. } = Quote::new("x\n地面 = 1", span);
            (line, column)
        };
        assert_eq!([at(9..10), at(3..4), at(99..100)], [(2, 4), (2, 1), (2, 7)]);
    }
}
