//! Settings as TOML: a tidy file, or a commented one to start from.

use std::fmt;

use hangtime::{Key, Preset, Settings};
use hangtime_messages::{Message, Voice, msg};

use super::keys::{CHECK_KEYS, LEVEL_KEYS, PIXELS_PER_UNIT, description, dimension, split, tables};
use super::level::{check_table, level_tables};
use super::{ProfileFile, Stated};
use crate::document::{FORMAT, quoted};
use crate::level::LevelSettings;
use crate::quantity::{Dimension, Quantity};

const COMMENT_WIDTH: usize = 96;

/// A `hangtime.toml` that reads back to exactly these settings. Keys at their default are left out.
///
/// ```
/// use hangtime::{Preset, Vec2};
/// use hangtime_formats::level::LevelSettings;
/// use hangtime_formats::profile::to_toml;
///
/// let settings = Preset::Balanced.settings(Vec2::new(16.0, 16.0));
/// assert!(to_toml(&settings, &LevelSettings::default()).contains("[body]\nwidth = 12\n"));
/// ```
pub fn to_toml(settings: &Settings, level: &LevelSettings) -> String {
    let defaults = Settings::new();
    tidy_file(None, level, |key| {
        // The tick rate and the integrator are stated even at their default.
        let is_shown = split(key).0.is_empty() || key.get(settings) != key.get(&defaults);
        key.get(settings).filter(|_| is_shown).map(|value| Stated::new(value, Quantity::from))
    })
}

impl ProfileFile {
    /// A `hangtime.toml` of the stated keys, each in the unit that it was stated in.
    pub fn to_toml(&self) -> String {
        tidy_file(self.pixels_per_unit, &self.level, |key| Some(self.entry(key.name())?.value))
            + &check_table(&self.check)
            + &self.unlock_tables()
    }
}

fn tidy_file(
    pixels_per_unit: Option<f64>,
    level: &LevelSettings,
    value_of: impl Fn(&Key) -> Option<Stated>,
) -> String {
    let mut text = format!("format = {FORMAT}\n");
    text.extend(pixels_per_unit.map(|pixels| format!("{PIXELS_PER_UNIT} = {pixels}\n")));
    for table in tables() {
        let lines: String =
            keys_of(table).filter_map(|key| Some(line(key, value_of(key)?))).collect();
        push_table(&mut text, table, &lines);
    }
    text + &level_tables(level)
}

/// A `hangtime.toml` that moves exactly as `preset` does, with every key explained.
pub fn template(preset: Preset, voice: Voice) -> String {
    let file = ProfileFile::preset(preset);
    let introduction = comment(&msg!("init-introduction"), voice);
    let scale = comment(&msg!("key-pixels-per-unit"), voice);
    let mut text =
        format!("{introduction}\nformat = {FORMAT}\n\n{scale}# {PIXELS_PER_UNIT} = 16\n");
    let unlock = comment(&msg!("unlock-table"), voice);
    text += &format!("\n{unlock}# unlock.wings.jump.air_jumps = 1\n");
    for table in tables() {
        let lines: String = keys_of(table).map(|key| explained(key, &file, voice)).collect();
        push_table(&mut text, table, if table.is_empty() { &lines } else { lines.trim_start() });
    }
    for (table, keys) in [("check", CHECK_KEYS), ("level", LEVEL_KEYS)] {
        let lines = keys.iter().map(|key| {
            format!("\n{}# {} = {}\n", comment(&(key.description)(), voice), key.name, key.example)
        });
        push_table(&mut text, table, lines.collect::<String>().trim_start());
    }
    text
}

fn explained(key: &Key, file: &ProfileFile, voice: Voice) -> String {
    let default = key.get(&Settings::new()).map(|value| Stated::new(value, Quantity::from));
    let choices: Vec<_> = key.choices().iter().map(|word| quoted(word)).collect();
    let what = description(key);
    let what = if choices.is_empty() { what } else { msg!("init-choices", what, choices) };
    let comment = comment(&what, voice);
    match (file.entry(key.name()), default) {
        (Some(entry), _) => format!("\n{comment}{}", line(key, entry.value)),
        (None, Some(default)) if split(key).0.is_empty() => {
            format!("\n{comment}{}", line(key, default))
        }
        (None, default) => format!("\n{comment}# {}", line(key, default.unwrap_or(example(key)))),
    }
}

/// A usable value for a key that has no default, to show its unit.
fn example(key: &Key) -> Stated {
    let (dimension, range) = (dimension(key), key.range());
    let number = match dimension {
        Dimension::Length if split(key).0 == "jump" || split(key).0 == "wall" => 3.0,
        Dimension::Length | Dimension::Time => 0.5,
        Dimension::Speed if key.name().ends_with("stop_speed") => 0.05,
        Dimension::Speed => 10.0,
        Dimension::Acceleration => 60.0,
        _ if *range.end() <= 1.0 => 0.85,
        _ => 2.0,
    };
    Stated::Quantity(Quantity::in_tiles(number, dimension))
}

pub(super) fn keys_of(table: &str) -> impl Iterator<Item = &'static Key> {
    Key::all().filter(move |key| split(key).0 == table)
}

pub(super) fn push_table(text: &mut String, table: &str, lines: &str) {
    if !table.is_empty() && !lines.is_empty() {
        *text += &format!("\n[{table}]\n");
    }
    *text += lines;
}

pub(super) fn line(key: &Key, value: Stated) -> String {
    format!("{} = {value}\n", split(key).1)
}

pub(super) fn comment(message: &Message, voice: Voice) -> String {
    let options =
        textwrap::Options::new(COMMENT_WIDTH).initial_indent("# ").subsequent_indent("# ");
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&voice.say(message), options)
        .iter()
        .map(|line| format!("{}\n", line.trim_end()))
        .collect()
}

impl fmt::Display for Stated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Quantity(bare) if bare.is_bare() => bare.fmt(f),
            Self::Quantity(quantity) => write!(f, "\"{quantity}\""),
            Self::Choice(word) => write!(f, "\"{word}\""),
        }
    }
}
