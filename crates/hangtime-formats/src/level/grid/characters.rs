//! A text grid: one character to a cell.

use std::collections::BTreeSet;

use super::{Rows, SAMPLE, legend};
use crate::level::LevelSettings;
use crate::level::error::Result;
use crate::level::limits;

/// In bytes. A longer line is a row, whatever it holds.
const LONGEST_CAPTION: usize = 4096;

/// How many lines of words may stand above a grid before the file is taken for prose.
const MOST_CAPTIONS: usize = 1000;

pub fn rows(text: &str, settings: &LevelSettings) -> Result<Rows> {
    let mut rows = Rows::default();
    let body = without_captions(text, settings, &mut rows);
    check_size(body)?;
    let filled = || body.lines().map(content).filter(|line| !line.is_empty());
    // Where empty cells are drawn, white space is only layout. Elsewhere it is the empty cells.
    let spaces_are_layout = !filled().any(|line| line.trim_start().contains([' ', '\u{3000}']))
        && (body.contains('.') || filled().all(|line| indent(line).is_empty()) && is_boxy(body));
    let margin = filled().map(indent).min_by_key(|indent| indent.len()).unwrap_or("");
    let margin =
        if spaces_are_layout { margin } else { margin.trim_end_matches([' ', '\u{3000}']) };

    for line in body.lines().map(content).filter(|line| !(line.is_empty() && spaces_are_layout)) {
        let line = line.strip_prefix(margin).unwrap_or(line);
        if line.contains('\t') {
            rows.first_with_a_tab.get_or_insert(rows.ends.len() + 1);
        }
        // An emoji may be followed by a mark that only says how to draw it.
        rows.push(line.split_inclusive(|_| true).filter(|&it| it != "\u{FE0F}"))?;
    }
    Ok(rows)
}

/// Refuses a grid that is past the limit before any of its cells is stored.
fn check_size(body: &str) -> Result<()> {
    let (mut columns, mut rows) = (0, 0);
    for line in body.lines().map(|line| content(line).trim_start()).filter(|it| !it.is_empty()) {
        (columns, rows) = (columns.max(line.chars().count() as u64), rows + 1);
        limits::cells(columns, rows)?;
    }
    Ok(())
}

/// A line without what editors and spreadsheets leave at its end.
fn content(line: &str) -> &str {
    let line = line.trim_end();
    let bare = line.trim_end_matches([',', ';']);
    let bare = if bare.contains([',', ';']) { line } else { bare };
    bare.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(bare)
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

/// Whether the rows are of one width and use some character of their own for empty cells.
fn is_boxy(body: &str) -> bool {
    let mut widths = body.lines().map(|line| content(line).chars().count()).filter(|&it| it > 0);
    let first = widths.next();
    widths.all(|width| Some(width) == first) && body.contains(['-', '0', '_'])
}

/// The text from the first row of the grid to the last, without any title or key around it.
fn without_captions<'a>(text: &'a str, settings: &LevelSettings, rows: &mut Rows) -> &'a str {
    let is_tile = |c: char| {
        legend::role_of(c).is_some() || settings.roles.iter().any(|(_, name)| name.chars().eq([c]))
    };
    let lines = || text.lines().map(content).filter(|line| !line.is_empty());
    let sample: Vec<_> = lines().take(SAMPLE).collect();
    let is_caption = |line: &str| {
        line.len() <= LONGEST_CAPTION
            && (is_key(line)
                || has_words(line, &is_tile) && !looks_like_others(line, &sample)
                || is_short_title(line, &sample, &is_tile))
    };

    // Spaces as wide as the grid were typed as a row, where a shorter blank line is only a gap.
    let width =
        sample.iter().filter(|line| !is_caption(line)).map(|line| line.chars().count()).max();
    let is_row = |line: &str| !content(line).is_empty() || Some(line.matches(' ').count()) == width;

    let mut body = text;
    let (mut title_width, mut captions) = (0, 0);
    while let Some(line) = body.split_inclusive('\n').next() {
        let bare = content(line);
        let is_underline = !bare.is_empty()
            && bare.chars().count() == title_width
            && bare.chars().all(|c| matches!(c, '=' | '-'))
            && sample.last().is_some_and(|last| last.len() != bare.len());
        if captions > MOST_CAPTIONS {
            return "";
        } else if is_caption(bare) {
            rows.skip(bare);
            captions += 1;
            title_width = bare.chars().count();
        } else if !is_underline && is_row(line) {
            break;
        }
        body = &body[line.len()..];
    }
    while let Some(line) = body.split_inclusive('\n').next_back() {
        if is_caption(content(line)) {
            rows.skip(line);
        } else if is_row(line) {
            break;
        }
        body = &body[..body.len() - line.len()];
    }
    body
}

/// Whether a line is a key whose words are too short to pass for a title, as in `I = 氷`.
fn is_key(line: &str) -> bool {
    !line.is_ascii() && !legend::key_in(line).is_empty()
}

/// Whether some run of letters has two different ones that are no tiles.
fn has_words(line: &str, is_tile: &impl Fn(char) -> bool) -> bool {
    line.split(|c: char| !c.is_alphabetic()).any(|word| {
        let mut foreign = word.chars().filter(|&c| !is_tile(c));
        let first = foreign.next();
        let letters: Vec<_> = word.chars().collect();
        // No word has a letter three times in a row, and a platform drawn as `LMMMR` does.
        let is_tiles = letters.chunk_by(char::eq).any(|run| run.len() >= 3);
        word.len() >= 3 && !is_tiles && foreign.any(|c| Some(c) != first)
    })
}

/// Whether a line such as "1-1" shares neither width nor any character with a grid of even rows.
fn is_short_title(line: &str, sample: &[&str], is_tile: &impl Fn(char) -> bool) -> bool {
    if !line.starts_with(|c: char| !c.is_whitespace()) || line.contains(|c| c != ' ' && is_tile(c))
    {
        return false;
    }
    let width = |line: &str| line.chars().take(LONGEST_CAPTION).count();
    let Some(usual) = sample.get(sample.len() / 2).map(|middle| width(middle)) else {
        return false;
    };
    let rows: Vec<_> = sample.iter().filter(|row| width(row) == usual).collect();
    let is_shared = |c: char| c != ' ' && line.contains(c);
    width(line) != usual
        && 2 * rows.len() > sample.len()
        && !rows.iter().any(|row| row.chars().take(256).any(is_shared))
}

/// Whether a line has the width of most others, and is mostly made of their characters.
fn looks_like_others(line: &str, sample: &[&str]) -> bool {
    let width = line.chars().count();
    let peers = sample.iter().filter(|other| other.as_ptr() != line.as_ptr());
    let peers: Vec<_> =
        peers.filter(|other| other.chars().take(width + 1).count() == width).collect();
    let used: BTreeSet<char> = peers.iter().flat_map(|peer| peer.chars().take(256)).collect();
    let familiar = line.chars().filter(|c| used.contains(c)).count();
    2 * (peers.len() + 1) > sample.len() && 4 * familiar >= 3 * width
}
