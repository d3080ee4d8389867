//! Tells a level from other text. Any text splits into rows of symbols, but a level is a picture:
//! its cells repeat along floors and walls, and do not spell words.

use std::collections::BTreeSet;

use super::{Rows, legend};
use crate::level::lookalike::Lookalike;
use crate::level::rules::words::{Phrase, narrowed};
use crate::level::{Format, LevelSettings};

/// How many rows are examined, spread over the grid, and how many cells of each.
const SAMPLED_ROWS: usize = 256;
const SAMPLED_COLUMNS: usize = 1024;

/// How many lines of title, key or code may stand around a grid of any size.
const LINES_AROUND: usize = 12;

/// Whether the rows found in the text `whole` are a level.
pub fn is_level(
    rows: &Rows,
    format: Format,
    whole: &str,
    settings: &LevelSettings,
    lookalike: Option<Lookalike>,
) -> bool {
    if rows.symbols.is_empty() {
        return false;
    }
    let texture = Texture::of(rows, format, settings);
    let lines = whole.lines().filter(|line| !line.trim().is_empty()).count();
    let is_in_other_text = lines > LINES_AROUND + 2 * rows.ends.len();
    let is_a_fragment = rows.ends.len() < 2 && (lines > 1 || lookalike.is_some());
    if is_a_fragment || !texture.is_a_picture(format) {
        return false;
    }
    match lookalike {
        // A manual may show a level, and a build's output may draw a box.
        Some(Lookalike::Documentation | Lookalike::Licence | Lookalike::Log) => !is_in_other_text,
        // Programs are full of short lists of numbers and strings.
        _ if is_in_other_text => rows.ends.len() >= 4 && rows.columns >= 8 && texture.has_floors(),
        Some(_) if lines > rows.ends.len() + 2 => texture.share(texture.in_runs) >= 0.25,
        _ => true,
    }
}

/// Counts of the cells that are not blank.
#[derive(Default)]
struct Texture {
    cells: usize,
    /// Those that equal the cell to their left.
    in_runs: usize,
    /// Those that equal the cell to their left or above, or whose symbol has a role.
    explained: usize,
    /// In a text grid, those that are letters of a word. In a table, those that hold a fraction or
    /// a word with no role.
    foreign: usize,
}

impl Texture {
    fn of(rows: &Rows, format: Format, settings: &LevelSettings) -> Self {
        let mut texture = Self::default();
        let symbol = |id: u32| &*rows.symbols[id as usize - 1];
        let step = rows.ends.len().div_ceil(SAMPLED_ROWS);
        for index in (0..rows.ends.len()).rev().step_by(step) {
            let row = rows.row(index);
            let row = &row[..row.len().min(SAMPLED_COLUMNS)];
            let above = index.checked_sub(1).map_or(&[][..], |above| rows.row(above));
            for (column, &id) in row.iter().enumerate().filter(|(_, id)| **id != 0) {
                let is_in_a_run = column > 0 && row[column - 1] == id;
                let repeats = is_in_a_run || above.get(column) == Some(&id);
                let has_role = || has_role(symbol(id), rows, settings);
                texture.cells += 1;
                texture.in_runs += usize::from(is_in_a_run);
                texture.explained += usize::from(repeats || has_role());
                if format == Format::Csv && !is_in_a_run {
                    texture.foreign += usize::from(is_data(symbol(id)) && !has_role());
                }
            }
            if format == Format::Text {
                let is_letter = |&id: &u32| id != 0 && symbol(id).starts_with(char::is_alphabetic);
                let words = row.split(|id| !is_letter(id)).filter(|letters| is_word(letters));
                texture.foreign += words.map(<[u32]>::len).sum::<usize>();
            }
        }
        texture
    }

    fn share(&self, count: usize) -> f64 {
        count as f64 / self.cells.max(1) as f64
    }

    fn is_a_picture(&self, format: Format) -> bool {
        // The columns of a table of data hold different quantities, so neighbours seldom agree.
        let is_data = format == Format::Csv
            && self.cells >= 40
            && self.share(self.in_runs) < 0.1
            && self.share(self.explained) < 0.9;
        !is_data && self.share(self.foreign) < 0.25 && self.share(self.explained) >= 0.4
    }

    fn has_floors(&self) -> bool {
        self.share(self.in_runs) >= 0.4 && self.share(self.foreign) < 0.1
    }
}

/// Whether the legend, the file's key, the user or the vocabulary gives a symbol a role.
fn has_role(symbol: &str, rows: &Rows, settings: &LevelSettings) -> bool {
    let mut characters = symbol.chars().map(narrowed);
    let is_known = match (characters.next(), characters.next()) {
        (Some(character), None) => {
            legend::role_of(character).is_some() || matches!(character, '0' | '1')
        }
        _ => symbol == "-1" || Phrase::of(symbol).meaning().is_some(),
    };
    is_known || rows.key.contains_key(symbol) || settings.roles.iter().any(|it| it.1 == symbol)
}

/// Whether a field is a measurement or a piece of text, where a level has tile numbers.
fn is_data(field: &str) -> bool {
    match field.parse::<f64>() {
        Ok(number) => number.fract() != 0.0,
        Err(_) => field.chars().nth(1).is_some(),
    }
}

/// Whether a run of letters is as varied as a word. Tiles give runs such as `LMMMMR` and `SQSQS`.
fn is_word(letters: &[u32]) -> bool {
    let different = letters.iter().collect::<BTreeSet<_>>().len();
    let doubled = letters.windows(2).filter(|pair| pair[0] == pair[1]).count();
    different >= 3 && 4 * doubled <= letters.len() && 2 * different > letters.len().min(12)
}
