//! Looking keys up by name, and what the core's table does not say about them.

use hangtime::{Key, Unit};
use hangtime_messages::{Message, msg};

use crate::quantity::Dimension;

/// A key of the `[level]` or the `[check]` table.
pub(super) struct TableKey {
    pub name: &'static str,
    pub example: &'static str,
    pub description: fn() -> Message,
}

pub(super) const LEVEL_KEYS: &[TableKey] = &[
    TableKey {
        name: "roles",
        example: r#"{ solid = ["Walls", "Ground"], hazard = "Spikes" }"#,
        description: || msg!("level-key-roles"),
    },
    TableKey { name: "only_named", example: "true", description: || msg!("level-key-only-named") },
    TableKey { name: "start", example: "[40, 96]", description: || msg!("level-key-start") },
    TableKey { name: "goal", example: r#""right""#, description: || msg!("level-key-goal") },
    TableKey { name: "name", example: r#""Level_1""#, description: || msg!("level-key-name") },
    TableKey { name: "tile_size", example: "16", description: || msg!("level-key-tile-size") },
    TableKey {
        name: "allow_missing",
        example: "true",
        description: || msg!("level-key-allow-missing"),
    },
    TableKey {
        name: "player",
        example: r#""player.tscn""#,
        description: || msg!("level-key-player"),
    },
    TableKey { name: "sides", example: r#""smooth""#, description: || msg!("level-key-sides") },
    TableKey { name: "world", example: "true", description: || msg!("level-key-world") },
    TableKey {
        name: "rooms",
        example: r#"["cave.tmx", "tower.tmx"]"#,
        description: || msg!("level-key-rooms"),
    },
    TableKey {
        name: "properties",
        example: "{ Mushroom = { spring_height = 120 } }",
        description: || msg!("level-key-properties"),
    },
];

pub(super) const CHECK_KEYS: &[TableKey] = &[
    TableKey { name: "margin", example: "2", description: || msg!("check-key-margin") },
    TableKey {
        name: "buttons_only",
        example: "true",
        description: || msg!("check-key-buttons-only"),
    },
    TableKey { name: "strict", example: "true", description: || msg!("check-key-strict") },
];

/// The top-level key that says how many pixels make a metre. It is about units and not about
/// movement, so the core does not know it.
pub const PIXELS_PER_UNIT: &str = "pixels_per_unit";

/// What `key` means and how it feels. The English is the core's own.
pub fn description(key: &Key) -> Message {
    msg!("key-description", key = key.name().replace('.', "-"), english = key.description())
}

/// What the value of `key` measures.
pub fn dimension(key: &Key) -> Dimension {
    match key.unit() {
        Unit::Length => Dimension::Length,
        Unit::Speed => Dimension::Speed,
        Unit::Acceleration => Dimension::Acceleration,
        Unit::Time => Dimension::Time,
        Unit::Angle => Dimension::Angle,
        Unit::Rate => Dimension::Rate,
        _ => Dimension::Number,
    }
}

/// A key's table, which is empty at the top of the file, and its name there.
pub(super) fn split(key: &Key) -> (&'static str, &'static str) {
    key.name().split_once('.').unwrap_or(("", key.name()))
}

/// The name of each table of settings in order, the nameless top one first.
pub(super) fn tables() -> Vec<&'static str> {
    let mut tables: Vec<_> = Key::all().map(|key| split(key).0).collect();
    tables.dedup();
    tables
}

/// The key with this dotted name.
///
/// # Errors
///
/// A sentence that suggests the nearest key.
pub fn find_key(name: &str) -> Result<&'static Key, Message> {
    Key::named(name).ok_or_else(|| unknown_key(name))
}

pub(super) fn unknown_key(name: &str) -> Message {
    let settings = Key::all().map(|key| key.name().to_owned());
    let level = LEVEL_KEYS.iter().map(|key| format!("level.{}", key.name));
    let check = CHECK_KEYS.iter().map(|key| format!("check.{}", key.name));
    let known =
        settings.chain(level).chain(check).chain(["format", PIXELS_PER_UNIT].map(str::to_owned));
    let typed = name.to_lowercase().replace(['-', ' '], "_");
    let nearest = best(known, |known| likeness(&typed, known));
    msg!("profile-unknown-key", name, nearest)
}

pub(super) fn unknown_table(name: &str) -> Message {
    let known = tables()
        .into_iter()
        .skip(1)
        .chain(super::level::TABLES)
        .chain([super::unlock::TABLE])
        .map(str::to_owned);
    let nearest = best(known, |known| similarity(&name.to_lowercase(), known));
    msg!("profile-unknown-table", name, nearest)
}

/// The first of the names with the highest score.
fn best(names: impl Iterator<Item = String>, score: impl Fn(&str) -> f64) -> String {
    let scored = names.map(|name| (score(&name), name));
    scored.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, name)| name).unwrap_or_default()
}

/// A slip in the name, a name in the wrong table and `jump_height` for `jump.height` all score well.
fn likeness(typed: &str, known: &str) -> f64 {
    let [(typed_table, typed_name), (table, name)] =
        [typed, known].map(|dotted| dotted.rsplit_once('.').unwrap_or(("", dotted)));
    let in_place = similarity(typed_name, name) + if typed_table == table { 0.08 } else { 0.0 };
    in_place.max(similarity(typed_name, &known.replace('.', "_")))
}

/// From 0 to 1. One measure forgives a missing ending, and the other swapped letters.
fn similarity(typed: &str, known: &str) -> f64 {
    // Scoring is quadratic, and no real name is long.
    let typed = &typed[..typed.floor_char_boundary(64)];
    (strsim::jaro_winkler(typed, known) + strsim::normalized_damerau_levenshtein(typed, known))
        / 2.0
}
