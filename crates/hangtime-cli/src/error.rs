//! How a command ends: its exit status, and the one error type.

use std::fmt::{self, Display};
use std::ops::Range;
use std::path::Path;

use hangtime_formats::SourceError;
use miette::{
    Diagnostic, LabeledSpan, MietteError, MietteSpanContents, SourceCode, SourceSpan, SpanContents,
};

use crate::console::printable;

pub type Result<T> = std::result::Result<T, Error>;

/// A line longer than this is not quoted: it is a minified file, and would fill the screen.
const LONGEST_QUOTE: usize = 240;

/// The exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Fine = 0,
    /// The answer is no: an unreachable goal, a target out of range.
    Finding = 1,
    BadInput = 2,
    Undecided = 3,
}

/// What went wrong, where, and how to fix it.
#[derive(Debug)]
pub struct Error {
    message: String,
    help: Option<String>,
    quote: Option<Box<Quote>>,
    status: Status,
}

/// One line of a file, and the part of it at fault.
#[derive(Debug)]
struct Quote {
    line: String,
    /// Counted from 0.
    line_index: usize,
    span: Range<usize>,
}

/// A plain string would give miette only the span, without the rest of its line.
impl SourceCode for Quote {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> std::result::Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let whole = (0..self.line.len()).into();
        Ok(Box::new(MietteSpanContents::new(self.line.as_bytes(), whole, self.line_index, 0, 1)))
    }
}

impl Error {
    /// Bad input.
    pub fn new(message: impl Display) -> Self {
        let message = printable(&message.to_string());
        Self { message, help: None, quote: None, status: Status::BadInput }
    }

    /// A bad value for `flag`, which is given with its dashes.
    pub fn in_flag(flag: &str, message: impl Display) -> Self {
        Self::new(format_args!("{flag}: {message}"))
    }

    /// A fault in a file as a whole.
    pub fn in_file(path: &Path, message: impl Display) -> Self {
        Self::new(format_args!("{}: {message}", path.display()))
    }

    /// A fault at the bytes `span` of `text`, the contents of `path`. The line is quoted.
    pub fn in_text(path: &Path, text: &str, span: Range<usize>, message: impl Display) -> Self {
        let start = text.floor_char_boundary(span.start);
        let line_start = text[..start].rfind('\n').map_or(0, |at| at + 1);
        let line_end = text[start..].find('\n').map_or(text.len(), |at| start + at);
        let line = text[..start].matches('\n').count() + 1;
        let column = text[line_start..start].chars().count() + 1;
        let name = printable(&path.display().to_string());
        let mut error = Self::new(format_args!("{name}:{line}:{column}: {message}"));
        let shown = &text[line_start..line_end];
        if shown.len() <= LONGEST_QUOTE && printable(shown) == shown {
            let end = text.floor_char_boundary(span.end.clamp(start, line_end));
            let span = start - line_start..end - line_start;
            error.quote = Some(Box::new(Quote { line: shown.into(), line_index: line - 1, span }));
        }
        error
    }

    /// Adds the fix.
    pub fn help(self, help: impl Display) -> Self {
        Self { help: Some(printable(&help.to_string())), ..self }
    }

    /// Marks the input as sound, and the answer as no.
    pub fn finding(self) -> Self {
        Self { status: Status::Finding, ..self }
    }

    pub fn status(&self) -> Status {
        self.status
    }
}

impl From<SourceError> for Error {
    fn from(error: SourceError) -> Self {
        match error.quote() {
            Some((text, span)) => Self::in_text(error.file().as_ref(), text, span, error.message()),
            None => Self::new(error),
        }
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl Diagnostic for Error {
    fn help(&self) -> Option<Box<dyn Display + '_>> {
        Some(Box::new(self.help.as_ref()?))
    }

    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.quote.as_deref()?)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let span = self.quote.as_ref()?.span.clone();
        Some(Box::new(std::iter::once(LabeledSpan::underline(span))))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_place_counts_lines_and_characters_whatever_the_span() {
        let at = |span| Error::in_text(Path::new("a"), "x\n地面 = 1", span, "no").to_string();
        assert_eq!(at(9..10), "a:2:4: no");
        assert_eq!(at(3..4), "a:2:1: no");
        assert_eq!(at(99..100), "a:2:7: no");
    }
}
