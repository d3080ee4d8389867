//! A CSV grid: one field to a cell.

use hangtime::World;
use hangtime_messages::{Message, msg};

use super::{Rows, SAMPLE};
use crate::level::error::{LevelError, Result};
use crate::level::limits;

/// What separates the fields, if this is a table at all.
pub fn delimiter(text: &str) -> Option<u8> {
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE).collect();
    let has_spaced_dots = lines.iter().any(|line| line.contains(". . ."));
    let splits = |line: &str, delimiter: u8| {
        let line = line.trim_matches(' ');
        let fields = line.split(char::from(delimiter)).take(4 * SAMPLE).map(unquoted);
        let mut filled = fields.clone().filter(|field| !field.is_empty());
        // Spaces are a text grid's empty cells unless they separate numbers, or dots.
        match delimiter {
            b' ' => {
                let is_spaced = has_spaced_dots && filled.clone().all(is_character);
                filled.clone().count() > 2 && (is_spaced || filled.all(is_number))
            }
            _ => {
                fields.count() > 2 - usize::from(filled.clone().count() > 1) && filled.all(is_value)
            }
        }
    };
    let score = |&delimiter: &u8| lines.iter().filter(|line| splits(line, delimiter)).count();
    // The last of equals wins.
    [b' ', b'|', b'\t', b';', b','].into_iter().max_by_key(score).filter(|best| {
        let needed = if matches!(best, b' ' | b'|') {
            4 * lines.len() / 5
        } else {
            (lines.len().max(1) - 1) / 2
        };
        score(best) > needed
    })
}

fn unquoted(field: &str) -> &str {
    let field = field.trim();
    field.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(field).trim()
}

fn is_character(field: &str) -> bool {
    field.chars().take(2).count() == 1
}

fn is_number(field: &str) -> bool {
    field.parse::<f64>().is_ok_and(f64::is_finite)
}

/// A character, a number or a word, as opposed to a row of a text grid.
fn is_value(field: &str) -> bool {
    let is_word = field.chars().all(|c| c.is_alphanumeric() || matches!(c, '_' | '-' | ' '));
    is_character(field) || is_number(field) || is_word
}

pub fn rows(text: &str, delimiter: u8) -> Result<Rows> {
    check_size(text, delimiter)?;
    let layout = Layout::of(text, delimiter);
    let mut rows = Rows::default();
    let (mut record, mut blank_rows) = (csv::StringRecord::new(), 0);
    let mut reader = reader(text, delimiter);
    while reader
        .read_record(&mut record)
        .map_err(|error| LevelError::new(Message::verbatim(error)))?
    {
        let mut fields = fields(&record, delimiter);
        if layout.has_row_numbers && !fields.is_empty() {
            fields.remove(0);
        }
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        if fields.is_empty() {
            blank_rows += usize::from(layout.blanks_are_cells && record.len() > 1);
        } else if layout.is_caption(&fields, rows.ends.is_empty()) {
            rows.skip(&fields.join(" "));
            blank_rows = 0;
        } else if fields.iter().any(|field| field.contains('\n')) {
            let line = record.position().map_or(0, csv::Position::line);
            return Err(LevelError::new(msg!("read-grid-open-quote", line))
                .help(msg!("read-grid-open-quote-help")));
        } else {
            for _ in 0..std::mem::take(&mut blank_rows) {
                rows.push(std::iter::empty())?;
            }
            rows.push(fields.into_iter())?;
        }
    }
    Ok(rows)
}

/// Refuses a table that is well past the limit before any of its cells is stored.
fn check_size(text: &str, delimiter: u8) -> Result<()> {
    let bytes = text.as_bytes();
    let ends_a_field = |&(&before, &byte): &(&u8, &u8)| (byte == delimiter) & (before != delimiter);
    let fields = bytes.iter().zip(bytes.iter().skip(1)).filter(ends_a_field).count();
    // Titles and column headings are not cells.
    if fields > World::MAX_CELLS + World::MAX_CELLS / 64 {
        return Err(limits::too_many_cells(msg!("read-the-grid")));
    }
    Ok(())
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

fn fields(record: &csv::StringRecord, delimiter: u8) -> Vec<&str> {
    let fields = record.iter().map(unquoted).filter(|field| delimiter != b' ' || !field.is_empty());
    fields.take(World::MAX_CELLS + 1).collect()
}

/// What the first rows show about the whole table.
struct Layout {
    /// Whether most cells hold numbers or single characters, so that words stand out.
    is_terse: bool,
    /// Whether empty cells are left blank, so that a row of blanks is a row of the level.
    blanks_are_cells: bool,
    /// Whether the first column only counts the rows, under a blank heading.
    has_row_numbers: bool,
    /// How many fields the longest row has.
    columns: usize,
}

impl Layout {
    fn of(text: &str, delimiter: u8) -> Self {
        let (mut filled, mut terse, mut gaps) = (0, 0, 0);
        let (mut has_row_numbers, mut columns) = (false, 0);
        let records = reader(text, delimiter).into_records().take(SAMPLE).flatten();
        for (row, record) in records.enumerate() {
            let mut fields = fields(&record, delimiter);
            if let (0, ["", headings @ ..]) = (row, &fields[..]) {
                has_row_numbers = headings.len() > 2 && are_headings(headings);
            }
            fields.drain(..fields.len().min(has_row_numbers.into()));
            let last =
                fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1);
            columns = columns.max(last);
            // The blanks before a title say nothing about the grid.
            let is_title =
                fields[..last].last().is_some_and(|it| it.chars().count() > 1 && !is_number(it))
                    && filled == 0;
            for field in fields[..last].iter().take(4 * SAMPLE) {
                gaps += usize::from(field.is_empty() && !is_title);
                filled += usize::from(!field.is_empty());
                terse += usize::from(is_number(field) || is_character(field));
            }
        }
        Self { is_terse: 2 * terse > filled, blanks_are_cells: gaps > 0, has_row_numbers, columns }
    }

    /// A title, a note, or a spreadsheet's column headings.
    fn is_caption(&self, fields: &[&str], is_first: bool) -> bool {
        let is_words = |field: &&str| field.chars().count() > 1 && !is_number(field);
        let filled = || fields.iter().copied().filter(|field| !field.is_empty());
        let is_prose = if self.is_terse {
            let (words, all) = (filled().filter(is_words).count(), filled().count());
            if is_first { 2 * words >= all } else { words == all && is_words(&fields[0]) }
        } else {
            is_first && fields.len() == 1
        };
        // A short row that counts up may be tiles, unless a blank corner stood before it.
        let is_heading = are_headings(fields)
            && (fields.len() > 4 || self.has_row_numbers || self.is_terse && !is_number(fields[0]));
        let states_the_size =
            fields.len() == 2 && self.columns > 2 && fields.contains(&&*self.columns.to_string());
        is_prose || is_first && (is_heading || states_the_size)
    }
}

/// Whether the fields run 0, 1, 2, or 1, 2, 3, or A, B, C.
fn are_headings(fields: &[&str]) -> bool {
    let count_from = |first: usize| fields.iter().zip(first..).all(|(it, n)| it.parse() == Ok(n));
    let spell = || fields.iter().zip('A'..='Z').all(|(field, letter)| field.chars().eq([letter]));
    fields.len() > 2 && (count_from(0) || count_from(1) || spell())
}
