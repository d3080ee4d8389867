//! Standard output for results, standard error for everything else.
//!
//! Text may hold colour codes. They are removed unless a terminal is watching and `NO_COLOR` is
//! unset.

use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};

use anstyle::{AnsiColor, Style};
use hangtime_app::open::Remark;
use hangtime_app::ops::Answer;
use hangtime_app::{Error, Result};
use hangtime_messages::{Message, Voice, msg};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::diagnostic;
use crate::language::Voices;

pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const ACCENT: Style = AnsiColor::Cyan.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const DOUBT: Style = AnsiColor::Yellow.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

/// Where a command's words go.
pub struct Console {
    /// How text is worded.
    pub voice: Voice,
    /// How JSON is worded.
    pub json_voice: Voice,
    is_json: bool,
}

impl Console {
    pub fn new(voices: Voices, is_json: bool) -> Self {
        Self { voice: voices.text, json_voice: voices.json, is_json }
    }

    /// Whether `--json` was given.
    pub fn is_json(&self) -> bool {
        self.is_json
    }

    /// A message as text that is safe to print.
    pub fn say(&self, message: &Message) -> String {
        printable(&self.voice.say(message))
    }

    /// Prints a command's result: its document under `--json`, and otherwise the text.
    pub fn result(&self, report: &impl Answer, text: impl FnOnce() -> String) -> Result<()> {
        if self.is_json { self.json(&report.document(self.json_voice)) } else { self.text(&text()) }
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

    pub fn warn(&self, warning: &Message) {
        aside(format_args!(
            "{} {}",
            paint(DOUBT, self.say(&msg!("label-warning"))),
            self.say(warning)
        ));
    }

    /// Tells of something beside the result, such as a file that was written.
    pub fn note(&self, note: &Message) {
        aside(paint(DIM, self.say(note)));
    }

    /// Prints each remark once, however many levels share it.
    pub fn remarks(&self, remarks: &[Remark]) {
        let mut seen = HashSet::new();
        for remark in remarks.iter().filter(|&remark| seen.insert(remark)) {
            match remark {
                Remark::Note(note) => self.note(note),
                Remark::Warning { subject: None, what } => self.warn(what),
                Remark::Warning { subject: Some(subject), what } => {
                    self.warn(&msg!("about", subject, what));
                }
            }
        }
    }

    pub fn error(&self, error: &Error) {
        aside(diagnostic::render(error, self.voice).trim_end());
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
            Err(Error::new(msg!("stdout-unwritable", why = error.to_string())))
        }
        _ => Ok(()),
    }
}

pub fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Text from a file or an argument, without the characters that a terminal would obey: controls,
/// and the marks that reorder a line for right-to-left scripts.
pub fn printable(text: &str) -> String {
    let harmful = |c: char| match c {
        '\n' | '\t' => false,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{2028}' | '\u{2029}' => true,
        _ => c.is_control(),
    };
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
