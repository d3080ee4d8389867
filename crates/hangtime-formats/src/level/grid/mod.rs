//! Grids that people type, or keep in a spreadsheet.

mod characters;
mod legend;
mod likeness;
mod pasted;
mod table;

use std::collections::HashMap;

use hangtime::Vec2;
use hangtime_messages::msg;

use super::error::{LevelError, Result};
use super::formats::{Each, Input};
use super::geometry::times;
use super::limits::{self, Budget};
use super::lookalike::{Lookalike, not_a_level};
use super::sketch::{Cells, Content, Layer, Nature, Patch, Sketch};
use super::syntax::{Document, Syntax};
use super::{Format, LevelSettings, Notice};
use crate::text::printable;

pub fn recognises(document: &Document) -> bool {
    matches!(document.syntax, Syntax::Plain) && Lookalike::by_signature(document.text).is_none()
}

pub fn read(input: Input, each: &mut Each) -> Result<()> {
    let text = input.document.text;
    if ["tilewidth", "layerInstances"].iter().any(|key| text.contains(key)) {
        let error = LevelError::new(msg!("read-map-inside-text"));
        return Err(error.help(msg!("read-map-inside-text-help")));
    }
    // What is wrong with a script as a grid is of no interest to whoever opened it by mistake.
    let lookalike = Lookalike::by_appearance(input.path, text);
    let (format, rows) = find_grid(text, input.settings, lookalike)
        .map_err(|error| lookalike.map_or(error, Lookalike::refusal))?;
    each(sketch(input.name, format, rows, input.settings)?)
}

fn find_grid(
    whole: &str,
    settings: &LevelSettings,
    lookalike: Option<Lookalike>,
) -> Result<(Format, Rows)> {
    let text = &pasted::unwrapped(whole);
    let (format, rows) = match table::delimiter(text) {
        Some(delimiter) => (Format::Csv, table::rows(text, delimiter)?),
        None => (Format::Text, characters::rows(text, settings)?),
    };
    if whole.trim().is_empty() {
        return Err(not_a_level(msg!("read-no-grid")));
    }
    if !likeness::is_level(&rows, format, whole, settings, lookalike) {
        let is_table = format == Format::Csv && !rows.symbols.is_empty();
        return Err(not_a_level(if is_table {
            msg!("read-only-data")
        } else {
            msg!("read-only-text")
        }));
    }
    if let Some(row) = rows.first_with_a_tab {
        return Err(LevelError::new(msg!("read-grid-tab", row)).help(msg!("read-grid-tab-help")));
    }
    Ok((format, rows))
}

fn sketch(name: &str, format: Format, rows: Rows, settings: &LevelSettings) -> Result<Sketch> {
    let cell_size = settings.tile_size.unwrap_or_default().in_pixels();
    let size = times(Vec2::new(rows.columns as f64, rows.ends.len() as f64), cell_size);
    let mut sketch = Sketch::new(name, format, size, cell_size);
    let patches = vec![rows.patch()];
    let counts = Cells::tally(&patches, &mut { Budget::KINDS })?;
    let kinds = legend::kinds(&rows, &counts, format, settings, &mut sketch.warnings);
    sketch.notes = rows.notes;
    sketch.layers.push(Layer {
        path: "".into(),
        labels: Vec::new(),
        nature: Nature::Values,
        content: Content::Cells(Cells { origin: Vec2::ZERO, cell_size, patches, kinds }),
    });
    Ok(sketch)
}

/// Rows of any length, each cell the number of its symbol counted from 1, or 0 for a blank.
#[derive(Default)]
struct Rows {
    symbols: Vec<String>,
    ids: HashMap<String, u32>,
    /// The ids of symbols of one ASCII character, which nearly all cells are.
    ascii_ids: Vec<u32>,
    cells: Vec<u32>,
    /// Where each row ends in `cells`.
    ends: Vec<usize>,
    columns: usize,
    /// The number of the first row that has a tab, counted from 1.
    first_with_a_tab: Option<usize>,
    notes: Vec<Notice>,
    /// What the lines around the grid say that symbols stand for, as in `X = wall`.
    key: HashMap<String, legend::Keyed>,
}

impl Rows {
    fn push<'a>(&mut self, symbols: impl Iterator<Item = &'a str>) -> Result<()> {
        let (start, rows) = (self.cells.len(), self.ends.len() as u64 + 1);
        for symbol in symbols {
            let id = self.id(symbol)?;
            self.cells.push(id);
            if self.cells.len() - start > self.columns {
                self.columns += 1;
                limits::cells(self.columns as u64, rows)?;
            }
        }
        limits::cells(self.columns.max(1) as u64, rows)?;
        self.ends.push(self.cells.len());
        Ok(())
    }

    fn id(&mut self, symbol: &str) -> Result<u32> {
        let &[byte] = symbol.as_bytes() else {
            return self.look_up(symbol);
        };
        self.ascii_ids.resize(128, 0);
        if self.ascii_ids[usize::from(byte)] == 0 {
            self.ascii_ids[usize::from(byte)] = self.look_up(symbol)?;
        }
        Ok(self.ascii_ids[usize::from(byte)])
    }

    fn look_up(&mut self, symbol: &str) -> Result<u32> {
        if symbol.trim().is_empty() {
            return Ok(0);
        } else if let Some(&id) = self.ids.get(symbol) {
            return Ok(id);
        }
        { Budget::KINDS }.spend(self.symbols.len() + 1)?;
        self.symbols.push(symbol.into());
        self.ids.insert(symbol.into(), self.symbols.len() as u32);
        Ok(self.symbols.len() as u32)
    }

    fn skip(&mut self, line: &str) {
        self.key.extend(legend::key_in(&printable(line)));
        if self.notes.len() < 5 {
            self.notes.push(Notice::LineSkipped { line: printable(line.trim()) });
        }
    }

    fn row(&self, index: usize) -> &[u32] {
        let start = index.checked_sub(1).map_or(0, |above| self.ends[above]);
        &self.cells[start..self.ends[index]]
    }

    /// The rows, with the short ones filled out with empty cells.
    fn patch(&self) -> Patch {
        let mut values = Vec::with_capacity(self.columns * self.ends.len());
        let mut start = 0;
        for (&end, row) in self.ends.iter().zip(1..) {
            values.extend(&self.cells[start..end]);
            values.resize(row * self.columns, 0);
            start = end;
        }
        Patch::whole(self.columns, values)
    }
}

/// How many lines at either end of a file are examined to learn its layout.
const SAMPLE: usize = 64;
