//! Traces: a body's position and input on every tick, as a table from any engine.
//!
//! ```
//! let csv = "time,x,y,input\n0,0,0,\n0.02,2,-6,right jump\n";
//! let trace = hangtime_formats::trace::read("trace.csv", csv.as_bytes())?;
//! assert_eq!((trace.tick_rate, trace.runs[0].rows[1].position.y), (Some(50.0), -6.0));
//! # Ok::<(), hangtime_formats::SourceError>(())
//! ```

mod clock;
mod table;

use hangtime::{Input, Vec2};
use hangtime_messages::msg;

use crate::inputs::button;
use crate::quantity::to_ascii;
use crate::source::{Source, SourceError};
use crate::text::{MAX_FILE_BYTES, TextError};
use clock::Clock;
use table::{Column, Record, Table};

/// The most rows that a trace may have: over four hours at 60 ticks a second.
pub const MAX_ROWS: usize = 1_000_000;

/// No place lies farther than this from the origin.
const FARTHEST: f64 = 1e8;

/// One file of recorded play.
#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    /// At least one, in the file's order.
    pub runs: Vec<Run>,
    /// Ticks a second, if there is a column `time`.
    pub tick_rate: Option<f64>,
    /// The body's size, if the first row has a `width` and a `height`.
    pub body: Option<Vec2>,
}

/// Rows that follow one another, a tick apart.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    /// Its value in the column `run`. A run that has one starts from rest on a flat floor.
    pub name: Option<String>,
    /// The state before any input, and then after each tick.
    pub rows: Vec<Row>,
}

/// The body at the end of a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row {
    /// `x` and `y`, as they are written.
    pub position: Vec2,
    /// What was held on the tick that led here.
    pub input: Input,
}

/// Reads a table with the columns `x`, `y` and `input`. `name` is what errors call the file.
///
/// # Errors
///
/// A column is missing, a value is not a number or a button, the rows are not evenly spaced in
/// time, or there are more than [`MAX_ROWS`] of them.
pub fn read(name: &str, bytes: &[u8]) -> Result<Trace, SourceError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Source::new(name, "").error(None, TextError::TooLarge.message()));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let source = Source::new(name, &text);
    let mut table = Table::open(&source)?;
    let (mut runs, mut body, mut clock) = (Vec::<Run>::new(), None, Clock::default());
    let mut count = 0;
    while let Some(record) = table.next_record()? {
        count += 1;
        if count > MAX_ROWS {
            return Err(source.error(None, msg!("trace-too-long", limit = MAX_ROWS)));
        }
        if count == 1 {
            body = body_of(&record)?;
        }
        let row = row_of(&record)?;
        // A spreadsheet often names a run on its first row alone.
        let run_name = record.text(Column::Run).filter(|name| !name.is_empty());
        match runs.last_mut() {
            Some(run) if run_name.is_none() || run.name.as_deref() == run_name => {
                run.rows.push(row)
            }
            _ => {
                clock.start_run();
                runs.push(Run { name: run_name.map(str::to_owned), rows: vec![row] });
            }
        }
        if record.text(Column::Time).is_some() {
            clock.tick(record.number(Column::Time)?, record.start());
        }
    }
    if runs.iter().all(|run| run.rows.len() < 2) {
        return Err(source.error(None, msg!("trace-empty")));
    }
    Ok(Trace { runs, tick_rate: clock.rate(&source)?, body })
}

/// Whether a file begins as a trace does, and so is no grid of tiles.
#[doc(hidden)]
pub fn is_trace(bytes: &[u8]) -> bool {
    /// Enough for any title and header.
    const HEAD: usize = 1 << 16;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes[..bytes.len().min(HEAD)]);
    Table::open(&Source::new("", &text)).is_ok()
}

fn row_of(record: &Record) -> Result<Row, SourceError> {
    let position = Vec2::new(record.number(Column::X)?, record.number(Column::Y)?);
    if position.x.abs().max(position.y.abs()) > FARTHEST {
        return Err(record.error(msg!("trace-too-far")));
    }
    let held = to_ascii(record.text(Column::Input).unwrap_or_default());
    let held = with_decimal_points(&held);
    let mut words = held.split([' ', '+', ',', ';']).filter(|word| !word.is_empty());
    let input =
        words.try_fold(Input::NONE, |input, word| button(word).map(|button| input | button));
    Ok(Row { position, input: input.map_err(|problem| record.error(problem))? })
}

/// A comma parts two buttons, but before a digit it is a spreadsheet's decimal comma: `stick=0,5`.
fn with_decimal_points(held: &str) -> String {
    let is_decimal = |at: usize| held[at + 1..].starts_with(|next: char| next.is_ascii_digit());
    held.char_indices().map(|(at, it)| if it == ',' && is_decimal(at) { '.' } else { it }).collect()
}

fn body_of(record: &Record) -> Result<Option<Vec2>, SourceError> {
    let is_given = |column| record.text(column).is_some_and(|text| !text.is_empty());
    if !is_given(Column::Width) || !is_given(Column::Height) {
        return Ok(None);
    }
    Ok(Some(Vec2::new(record.number(Column::Width)?, record.number(Column::Height)?)))
}
