//! A trace's rows and columns.

use csv::{Reader, ReaderBuilder, StringRecord, Trim};
use hangtime_messages::{Message, msg};

use crate::quantity::to_ascii;
use crate::source::{Source, SourceError};

/// The header is looked for in this many rows, since a title or a note may stand above it.
const HEADER_ROWS: usize = 20;

const DELIMITERS: [u8; 4] = *b",;\t|";

/// A column that is read. Any other is passed over.
#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    X,
    Y,
    Input,
    Time,
    Run,
    Width,
    Height,
}

impl Column {
    const REQUIRED: [Self; 3] = [Self::X, Self::Y, Self::Input];
    const ALL: [Self; 7] =
        [Self::X, Self::Y, Self::Input, Self::Time, Self::Run, Self::Width, Self::Height];

    fn name(self) -> &'static str {
        ["x", "y", "input", "time", "run", "width", "height"][self as usize]
    }

    fn is_headed(self, heading: &str) -> bool {
        to_ascii(heading).trim().eq_ignore_ascii_case(self.name())
    }
}

/// A table that has been read up to the end of its header.
pub struct Table<'a> {
    reader: Reader<&'a [u8]>,
    layout: Layout<'a>,
    fields: StringRecord,
}

struct Layout<'a> {
    source: &'a Source,
    delimiter: u8,
    header: StringRecord,
    /// Where each [`Column`] is.
    places: [Option<usize>; Column::ALL.len()],
}

/// One row.
pub struct Record<'a> {
    layout: &'a Layout<'a>,
    fields: &'a StringRecord,
}

impl<'a> Table<'a> {
    /// Finds the header, and with it the delimiter.
    pub fn open(source: &'a Source) -> Result<Self, SourceError> {
        let mut fewest_missing = Column::REQUIRED.to_vec();
        for delimiter in DELIMITERS {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
            let mut reader = builder.from_reader(source.text.as_bytes());
            for _ in 0..HEADER_ROWS {
                let Some(Ok(header)) = reader.records().next() else { break };
                let places =
                    Column::ALL.map(|column| header.iter().position(|it| column.is_headed(it)));
                let mut missing = Column::REQUIRED.to_vec();
                missing.retain(|&column| places[column as usize].is_none());
                if missing.is_empty() {
                    let layout = Layout { source, delimiter, header, places };
                    layout.refuse_repeated_column()?;
                    return Ok(Self { reader, layout, fields: StringRecord::new() });
                }
                fewest_missing = std::cmp::min_by_key(fewest_missing, missing, Vec::len);
            }
        }
        let missing: Vec<_> = fewest_missing.into_iter().map(Column::name).collect();
        Err(source.error(None, msg!("trace-no-column", missing)))
    }

    /// The next row that is not empty or a comment.
    pub fn next_record(&mut self) -> Result<Option<Record<'_>>, SourceError> {
        let source = self.layout.source;
        while self
            .reader
            .read_record(&mut self.fields)
            .map_err(|error| source.error(None, Message::verbatim(error)))?
        {
            let is_comment = self.fields.len() == 1 && self.fields[0].starts_with('#');
            if is_comment || self.fields.iter().all(str::is_empty) {
                continue;
            }
            let record = Record { layout: &self.layout, fields: &self.fields };
            if self.fields.iter().skip(self.layout.header.len()).any(|field| !field.is_empty()) {
                return Err(
                    record.error(msg!("trace-extra-values", columns = self.layout.header.len()))
                );
            }
            return Ok(Some(record));
        }
        Ok(None)
    }
}

impl Layout<'_> {
    fn refuse_repeated_column(&self) -> Result<(), SourceError> {
        let is_repeated =
            |column: &Column| self.header.iter().filter(|it| column.is_headed(it)).count() > 1;
        Column::ALL.into_iter().find(is_repeated).map_or(Ok(()), |column| {
            let header = Record { layout: self, fields: &self.header };
            Err(header.error(msg!("trace-column-twice", column = column.name())))
        })
    }
}

impl Record<'_> {
    /// The value in a column, if the table has that column.
    pub fn text(&self, column: Column) -> Option<&str> {
        self.layout.places[column as usize].map(|place| self.fields.get(place).unwrap_or_default())
    }

    /// The finite number in a column.
    pub fn number(&self, column: Column) -> Result<f64, SourceError> {
        let text = self.text(column).unwrap_or_default();
        let mut plain = to_ascii(text);
        // Spreadsheets that write a decimal comma separate values with something else.
        if self.layout.delimiter != b',' {
            plain = plain.replace(',', ".");
        }
        plain.parse().ok().filter(|number: &f64| number.is_finite()).ok_or_else(|| {
            let value = &text[..text.floor_char_boundary(40)];
            self.error(msg!("trace-not-a-number", column = column.name(), value))
        })
    }

    /// A byte of the text that lies in this row.
    pub fn start(&self) -> usize {
        let (text, at) =
            (&self.layout.source.text, self.fields.position().map_or(0, csv::Position::byte));
        // The reader counts the empty lines before a row as part of it.
        let rest = text.get(at as usize..).unwrap_or_default();
        text.len() - rest.trim_start_matches(['\r', '\n']).len()
    }

    /// A problem with this row.
    pub fn error(&self, problem: Message) -> SourceError {
        self.layout.source.error(Some(self.layout.source.line_around(self.start())), problem)
    }
}
