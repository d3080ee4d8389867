//! Standard output for results, standard error for everything else.
//!
//! Text may hold colour codes. They are removed unless a terminal is watching and `NO_COLOR` is
//! unset.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use anstyle::{AnsiColor, Style};
use miette::{GraphicalReportHandler, GraphicalTheme};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::error::{Error, Result};

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const ACCENT: Style = AnsiColor::Cyan.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const DOUBT: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Where a command's words go.
pub struct Console {
    json: bool,
}

impl Console {
    pub fn new(json: bool) -> Self {
        Self { json }
    }

    /// Whether `--json` was given.
    pub fn is_json(&self) -> bool {
        self.json
    }

    /// Prints a command's result: `document` under `--json`, and otherwise the text.
    pub fn result(&self, document: &impl Serialize, text: impl FnOnce() -> String) -> Result<()> {
        if self.json { self.json(document) } else { self.text(&text()) }
    }

    /// Prints one JSON document.
    pub fn json(&self, document: &impl Serialize) -> Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        let written = serde_json::to_writer_pretty(&mut out, document).map_err(io::Error::from);
        settle(written.and_then(|()| writeln!(out)).and_then(|()| out.flush()))
    }

    /// Prints text, ending it with one newline.
    pub fn text(&self, text: &str) -> Result<()> {
        settle(writeln!(anstream::stdout(), "{}", text.trim_end_matches('\n')))
    }

    /// Prints data just as it is.
    pub fn bytes(&self, bytes: &[u8]) -> Result<()> {
        self.stream(|out| out.write_all(bytes))
    }

    /// [`Console::bytes`], for data too large to hold in memory.
    pub fn stream(&self, fill: impl Fill) -> Result<()> {
        settle(buffered(io::stdout().lock(), fill))
    }

    pub fn warn(&self, message: impl Display) {
        aside(format_args!("{} {}", paint(DOUBT, "warning:"), printable(&message.to_string())));
    }

    /// Tells of something beside the result, such as a file that was written.
    pub fn note(&self, message: impl Display) {
        aside(paint(DIM, printable(&message.to_string())));
    }

    pub fn error(&self, error: &Error) {
        // Unwrapped, so that paths and flags can be copied and searched for.
        let handler = GraphicalReportHandler::new_themed(GraphicalTheme::unicode());
        let handler = handler.with_wrap_lines(false).with_context_lines(0);
        let mut text = String::new();
        match handler.render_report(&mut text, error) {
            Ok(()) => aside(text.trim_end()),
            Err(_) => aside(error),
        }
    }
}

/// A function that writes a file's contents.
pub trait Fill: FnOnce(&mut dyn Write) -> io::Result<()> {}

impl<F: FnOnce(&mut dyn Write) -> io::Result<()>> Fill for F {}

/// Fills `out` through a buffer, and flushes it.
pub fn buffered(out: impl Write, fill: impl Fill) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    fill(&mut out).and_then(|()| out.flush())
}

fn aside(text: impl Display) {
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// A reader that has seen enough, such as `head`, is no fault and leaves the exit status alone.
fn settle(written: io::Result<()>) -> Result<()> {
    match written {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Error::new(format_args!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Text from a file or an argument, without the control characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    let harmful = |c: char| c.is_control() && c != '\n' && c != '\t';
    text.replace(harmful, "\u{fffd}")
}

/// Rows as indented lines with their columns aligned. Cells may be painted.
pub fn columns<R: AsRef<[String]>>(rows: &[R]) -> String {
    let width = |cell: &String| anstream::adapter::strip_str(cell).to_string().width();
    let mut widths = Vec::new();
    for row in rows.iter().map(R::as_ref) {
        widths.resize(widths.len().max(row.len()), 0);
        widths.iter_mut().zip(row).for_each(|(most, cell)| *most = width(cell).max(*most));
    }
    let line = |row: &R| {
        let cells = row.as_ref().iter().zip(&widths);
        let padded = cells.map(|(cell, most)| format!("  {cell} {:1$}", "", most - width(cell)));
        padded.collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}
