//! An error as a terminal shows it: the problem, the line at fault, and the fix.

use hangtime_app::{Error, Quote};
use hangtime_messages::{Voice, msg};
use miette::{
    Diagnostic, GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteError,
    MietteSpanContents, SourceCode, SourceSpan, SpanContents,
};

use crate::console::{ACCENT, paint, printable};

/// A line longer than this is not quoted: it is a minified file, and would fill the screen.
const LONGEST_QUOTE: usize = 240;

pub fn render(error: &Error, voice: Voice) -> String {
    let is_showable =
        |Quote { text, .. }: &Quote| text.len() <= LONGEST_QUOTE && printable(text) == *text;
    let quote = error.location.as_ref().and_then(|location| location.quote.clone());
    let worded = Worded {
        message: printable(&voice.say(&error.message())),
        line: quote.filter(is_showable).map(Line),
    };
    // Unwrapped, so that paths and flags can be copied and searched for.
    let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode());
    let handler = handler.with_wrap_lines(false).with_context_lines(0);
    let mut text = String::new();
    let text = handler.render_report(&mut text, &worded).map_or(worded.message, |()| text);
    // miette would label the fix in English.
    let label = paint(ACCENT, voice.say(&msg!("label-help")));
    let help =
        error.help.as_ref().map(|help| format!("\n  {label} {}", printable(&voice.say(help))));
    format!("{}{}", text.trim_end(), help.unwrap_or_default())
}

#[derive(Debug, thiserror::Error)]
#[error("{message}")]
struct Worded {
    message: String,
    line: Option<Line>,
}

impl Diagnostic for Worded {
    fn source_code(&self) -> Option<&dyn SourceCode> {
        Some(self.line.as_ref()?)
    }

    fn labels(&self) -> Option<Box<dyn Iterator<Item = LabeledSpan> + '_>> {
        let span = self.line.as_ref()?.0.span.clone();
        Some(Box::new(std::iter::once(LabeledSpan::underline(span))))
    }
}

/// A plain string would give miette only the span, without the rest of its line.
#[derive(Debug)]
struct Line(Quote);

impl SourceCode for Line {
    fn read_span<'a>(
        &'a self,
        _: &SourceSpan,
        _: usize,
        _: usize,
    ) -> Result<Box<dyn SpanContents<'a> + 'a>, MietteError> {
        let Quote { text, line, .. } = &self.0;
        let whole = (0..text.len()).into();
        Ok(Box::new(MietteSpanContents::new(text.as_bytes(), whole, line - 1, 0, 1)))
    }
}
