//! What a grid's symbols stand for unless the user says otherwise.

use std::{collections::BTreeMap, rc::Rc};

use hangtime::Influence;
use hangtime_messages::msg;

use super::Rows;
use crate::level::geometry::ID_BITS;
use crate::level::keys::implied::{names_key, names_locked_door};
use crate::level::rules::words::{Phrase, is_unspaced, narrowed, words};
use crate::level::rules::{Given, Meaning, labels::Guess};
use crate::level::scene::Doubt;
use crate::level::sketch::{Kind, Label, LabelKind, Stated, Tile};
use crate::level::{Format, LevelSettings, Notice, Role};

pub fn role_of(character: char) -> Option<Role> {
    Some(match character {
        '.' | ' ' => Role::Empty,
        '#' => Role::Solid,
        '=' => Role::OneWay,
        '/' | '\\' => Role::Slope,
        'H' => Role::Ladder,
        '^' => Role::Hazard,
        'S' => Role::Start,
        'G' => Role::Goal,
        'o' => Role::Pickup,
        '!' => Role::Forbidden,
        _ => return None,
    })
}

/// What a grid's own key says of a symbol.
#[derive(Clone)]
pub struct Keyed {
    role: Role,
    /// The share of speed that its surface keeps each 1/60 s.
    friction: Option<f64>,
    /// Its name, if that is of a key or a locked door.
    name: Option<Label>,
}

/// The surfaces that a key may name, each with its words and its friction.
const SURFACES: [(&str, f64); 2] = [
    ("ice icy slippery glace hielo gelo eis лед лёд 氷 こおり アイス 冰", 0.98),
    ("sand sandy sable arena areia песок 砂 すな 沙", 0.7),
];

impl Keyed {
    fn of(name: &str) -> Option<Self> {
        if names_locked_door(name) || names_key(name) {
            let role = if names_locked_door(name) { Role::Solid } else { Role::Pickup };
            let name = Label::new(LabelKind::Name, name.trim_end_matches([',', ';', '.']));
            return Some(Self { role, friction: None, name });
        }
        let words = words(name);
        let is_named = |term: &str| {
            let is_unspaced = term.starts_with(is_unspaced);
            words.iter().any(|word| word == term || is_unspaced && word.contains(term))
        };
        let surface = SURFACES.iter().find(|(terms, _)| terms.split(' ').any(is_named));
        let role = Phrase::of(name).meaning().map(Meaning::role).or(surface.map(|_| Role::Solid))?;
        Some(Self { role, friction: surface.map(|&(_, friction)| friction), name: None })
    }

    fn stated(&self) -> Stated {
        // This is settled if the grid has its key.
        let is_door = self.name.is_some() && self.role == Role::Solid;
        let doubts = is_door.then_some(Doubt::InPlace(Influence::Door)).into_iter().collect();
        Stated { doubts, ..Stated::role(self.role, msg!("read-why-own-key")) }
    }
}

/// What a line such as `X = wall, P: player, I=ice` says of each symbol.
pub fn key_in(line: &str) -> Vec<(String, Keyed)> {
    let line: String = line.chars().map(|it| if it == '、' { ' ' } else { narrowed(it) }).collect();
    let words: Vec<_> = line.split_whitespace().flat_map(split_after_symbol).collect();
    let symbol_at = |at: usize| {
        let (symbol, length) = match words.get(at + 1) {
            Some(&("=" | ":" | "-" | "is")) => (words[at], 2),
            _ => (words[at].strip_suffix([':', '='])?, 1),
        };
        let symbol = if symbol.len() > 2 { symbol.trim_matches(['\'', '"']) } else { symbol };
        (symbol.chars().count() == 1 || symbol.parse::<u16>().is_ok()).then_some((symbol, length))
    };
    let entry = |at: usize| {
        let (symbol, length) = symbol_at(at)?;
        let end = (at + length..words.len()).find(|&it| symbol_at(it).is_some());
        let name = words[at + length..end.unwrap_or(words.len())].join(" ");
        Some((symbol.to_owned(), Keyed::of(&name)?))
    };
    (0..words.len()).filter_map(entry).collect()
}

/// `I=ice` as `I=` and `ice`.
fn split_after_symbol(word: &str) -> Vec<&str> {
    match word.char_indices().nth(1) {
        Some((at, '=' | ':')) if word[at + 1..].starts_with(char::is_alphabetic) => {
            vec![&word[..=at], &word[at + 1..]]
        }
        _ => vec![word],
    }
}

pub fn kinds(
    rows: &Rows,
    counts: &BTreeMap<u32, usize>,
    format: Format,
    settings: &LevelSettings,
    warnings: &mut Vec<Notice>,
) -> Vec<Kind> {
    let mut entries: Vec<_> = counts
        .iter()
        .map(|(&id, &count)| (id, count, entry(&rows.symbols[id as usize - 1], rows, format)))
        .collect();

    let given = Given::new(settings);
    let role = |tile: &Tile| {
        given.role(&tile.labels, "").map(|it| it.0).or_else(|| tile.stated.as_ref()?.role)
    };
    let has_solids = entries.iter().any(|(_, _, tile)| role(tile) == Some(Role::Solid));
    let mut has_start = entries.iter().any(|(_, _, tile)| role(tile) == Some(Role::Start));
    let commonest = entries.iter().max_by_key(|(_, count, _)| *count).map(|it| it.0);
    let blanks = rows.columns * rows.ends.len() - counts.values().sum::<usize>();
    let air = commonest.filter(|id| counts[id] > blanks);
    let floor = commonest_in(rows.row(rows.ends.len() - 1)).filter(|_| !has_solids);

    let has_numbers =
        entries.iter().flat_map(|it| &it.2.labels).any(|it| it.kind == LabelKind::Number);
    let mut unknown = Vec::new();
    for (id, count, tile) in &mut entries {
        // In a table of words, the rules decide. Among numbers, an unknown word is a slip.
        let is_open = |label: &&Label| {
            label.kind == LabelKind::Character
                || has_numbers && Guess::of(&tile.labels).clue.is_none()
        };
        let Some(label) = tile.labels.first().filter(is_open).filter(|_| role(tile).is_none())
        else {
            continue;
        };
        tile.stated = Some(if let Some(properties) = settings.properties.get(&*label.text) {
            let is_place =
                ["gives", "after", "leads_to"].iter().any(|&it| properties.contains_key(it));
            Stated::role(if is_place { Role::Empty } else { Role::Solid }, msg!("read-why-setting"))
        } else if Some(*id) == floor {
            warnings.push(Notice::GroundSymbolGuessed { symbol: label.message() });
            Stated::role(Role::Solid, msg!("read-why-bottom-row"))
        } else if !has_start && *count == 1 && matches!(&*label.text, "P" | "p" | "@") {
            warnings.push(Notice::StartSymbolGuessed { symbol: label.message() });
            has_start = true;
            Stated::role(Role::Start, msg!("read-why-player-symbol"))
        } else if Some(*id) == air {
            Stated::role(Role::Empty, msg!("read-why-commonest"))
        } else {
            unknown.push(label.text.to_string());
            Stated { is_a_guess: true, ..Stated::role(Role::Empty, msg!("read-why-not-in-legend")) }
        });
    }
    if !unknown.is_empty() {
        warnings.push(Notice::UnknownSymbols { symbols: unknown });
    }
    entries
        .into_iter()
        .map(|(id, count, tile)| Kind { id, count, value: None, tile: Rc::new(tile) })
        .collect()
}

fn entry(symbol: &str, rows: &Rows, format: Format) -> Tile {
    let symbol: &str = &symbol.chars().map(narrowed).collect::<String>();
    let mut characters = symbol.chars();
    let number =
        symbol.parse::<f64>().ok().filter(|number| format == Format::Csv && number.is_finite());
    let (label, legend) = match (number, characters.next(), characters.next()) {
        (Some(number), ..) => number_entry(number, rows),
        (None, Some(character), None) => {
            // The other case stands in for a letter of the legend that the grid does not use.
            let cases = [character.to_ascii_uppercase(), character.to_ascii_lowercase()];
            let unused =
                cases.into_iter().filter(|other| !rows.ids.contains_key(&other.to_string()));
            let role = [character].into_iter().chain(unused).find_map(role_of);
            let label = Label::new(LabelKind::Character, &character.to_string());
            (label, role.map(|role| Stated::role(role, msg!("read-why-legend"))))
        }
        _ => (Label::new(LabelKind::Value, symbol), None),
    };
    let keyed = rows.key.get(symbol);
    let legend = keyed.map(Keyed::stated).or(legend);
    let friction =
        keyed.and_then(|it| Label::property("surface_friction", &it.friction?.to_string()));
    let title = label.as_ref().map_or_else(|| msg!("read-a-cell"), Label::message);
    // A control character has no label, and is nothing.
    let legend = legend
        .or(label.is_none().then(|| Stated::role(Role::Empty, msg!("read-why-not-in-legend"))));
    Tile {
        title,
        labels: label
            .into_iter()
            .chain(friction)
            .chain(keyed.and_then(|it| it.name.clone()))
            .collect(),
        stated: legend,
        ..Tile::default()
    }
}

/// Tiled's CSV export counts tiles from 0, writes -1 for none, and keeps the flip flags.
fn number_entry(mut number: f64, rows: &Rows) -> (Option<Label>, Option<Stated>) {
    if number.abs() > f64::from(ID_BITS) {
        number = f64::from(number as i64 as u32 & ID_BITS);
    }
    let legend = if number < 0.0 {
        Stated::role(Role::Empty, msg!("read-why-negative"))
    } else if number > 0.0 {
        Stated::role(Role::Solid, msg!("read-why-positive"))
    } else if rows.ids.contains_key("-1") {
        Stated::role(Role::Solid, msg!("read-why-minus-one"))
    } else {
        Stated::role(Role::Empty, msg!("read-why-zero"))
    };
    (Label::new(LabelKind::Number, &number.to_string()), Some(legend))
}

fn commonest_in(row: &[u32]) -> Option<u32> {
    let mut counts = BTreeMap::new();
    row.iter().filter(|&&id| id != 0).for_each(|&id| *counts.entry(id).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(id, _)| id)
}
