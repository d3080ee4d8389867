//! `hangtime.toml`: reading it and writing it.
//!
//! Everything here is driven by the core's table of [`Key`]s, so a new setting needs no code.
//!
//! ```
//! use hangtime::Vec2;
//! use hangtime_formats::profile::ProfileFile;
//!
//! let text = r#"
//!     body = { width = 12, height = 14 }
//!     jump = { height = "3 tiles", airtime = "40 ticks" }
//!     run.speed = "8 tiles/s"
//! "#;
//! let file = ProfileFile::read("hangtime.toml", text.as_bytes())?;
//! let profile = file.compile(Vec2::new(32.0, 32.0))?;
//! assert_eq!(profile.jump_height(), 96.0);
//! # Ok::<(), hangtime_formats::SourceError>(())
//! ```

mod edit;
mod keys;
mod level;
mod per_frame;
mod proposal;
mod read;
mod schema;
mod unlock;
mod write;

use hangtime::{Key, Preset, Profile, ProfileError, Settings, Value, Vec2};
use hangtime_messages::{Message, msg};

pub use write::to_toml;
#[doc(hidden)]
pub use {
    crate::document::quoted,
    keys::{PIXELS_PER_UNIT, description, dimension, find_key},
    level::{CheckSettings, level_tables},
    proposal::proposal,
    schema::schema,
    write::template,
};

use crate::level::LevelSettings;
use crate::quantity::{Quantity, Scale};
use crate::source::{Source, SourceError, Span};

/// The name that a profile has unless it is given another.
pub const FILE_NAME: &str = "hangtime.toml";

/// A profile as it was written, with its units. Lengths in tiles become pixels only when a level's
/// tile size is known.
#[derive(Clone, Debug)]
pub struct ProfileFile {
    source: Source,
    title: Message,
    entries: Vec<Entry>,
    pixels_per_unit: Option<f64>,
    /// Where each table's heading is.
    headings: Vec<(String, Span)>,
    level: LevelSettings,
    /// Whether its body is still a preset's, which stands in only where a level has none.
    has_preset_body: bool,
    check: CheckSettings,
    unlocks: Vec<unlock::Unlock>,
}

#[derive(Clone, Debug)]
struct Entry {
    key: &'static Key,
    value: Stated,
    span: Option<Span>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Stated {
    Quantity(Quantity),
    Choice(&'static str),
}

impl ProfileFile {
    /// Reads a profile, or the profile inside a replay. `name` is what errors call the file.
    ///
    /// # Errors
    ///
    /// The text is not TOML, is of a newer format, or has an unknown key or unit. Ranges are
    /// checked by [`settings`](Self::settings), since they may depend on the tile size.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, SourceError> {
        Self::from_source(crate::document::decode(name, bytes)?)
    }

    /// A preset, stated in tiles.
    pub fn preset(preset: Preset) -> Self {
        let (in_tiles, defaults) = (preset.settings(Vec2::new(1.0, 1.0)), Settings::new());
        let changed = Key::all().filter(|key| key.get(&in_tiles) != key.get(&defaults));
        let entries = changed.filter_map(|key| {
            let value = Stated::new(key.get(&in_tiles)?, |n| Quantity::in_tiles(n, dimension(key)));
            Some(Entry { key, value, span: None })
        });
        let title = msg!("profile-preset", name = preset.name());
        let source = Source::new(&title.to_string(), "");
        Self { title, entries: entries.collect(), has_preset_body: true, ..Self::empty(source) }
    }

    fn empty(source: Source) -> Self {
        let (title, level) = (Message::verbatim(&source.name), LevelSettings::default());
        Self {
            source,
            title,
            entries: Vec::new(),
            pixels_per_unit: None,
            headings: Vec::new(),
            level,
            has_preset_body: false,
            check: CheckSettings::default(),
            unlocks: Vec::new(),
        }
    }

    /// [`name`](Self::name), for any language.
    #[doc(hidden)]
    pub fn title(&self) -> Message {
        self.title.clone()
    }

    /// What to warn of in `profile`, which was compiled from this.
    #[doc(hidden)]
    pub fn warnings(&self, profile: &Profile) -> Vec<Message> {
        let slips = self.entries.iter().filter_map(|entry| match entry.value {
            Stated::Quantity(value) => per_frame::warning(entry.key, value, profile.body_size().y),
            Stated::Choice(_) => None,
        });
        profile.typed_warnings().iter().map(Message::from).chain(slips).collect()
    }

    /// How many pixels make a metre, which is one of the engine's units, if the profile says.
    pub fn pixels_per_unit(&self) -> Option<f64> {
        self.pixels_per_unit
    }

    /// What a tick, a tile and a metre are worth to `key`, which counts either tile widths or tile
    /// heights.
    #[doc(hidden)]
    pub fn scale(&self, key: &Key, tick_rate: f64, tile_size: Vec2) -> Scale {
        let tile = if key.is_horizontal() { tile_size.x } else { tile_size.y };
        Scale {
            pixels_per_unit: self.pixels_per_unit.unwrap_or(1.0),
            ..Scale::new(tick_rate, tile)
        }
    }

    /// The file's name, or a preset's description.
    pub fn name(&self) -> &str {
        &self.source.name
    }

    /// The `[level]` table, with each `[levels."NAME"]` in its `levels`.
    pub fn level(&self) -> &LevelSettings {
        &self.level
    }

    /// The settings in pixels and seconds, for tiles of this width and height in pixels.
    ///
    /// # Errors
    ///
    /// A value is outside its key's range.
    pub fn settings(&self, tile_size: Vec2) -> Result<Settings, SourceError> {
        let mut settings = Settings::new();
        // Keys come in the table's order, so the tick rate is set before any time in ticks.
        for entry in Key::all().filter_map(|key| self.entry(key.name())) {
            let value =
                self.resolve(entry, self.scale(entry.key, settings.tick_rate, tile_size))?;
            entry.key.set(&mut settings, value).map_err(|error| self.locate(&error))?;
        }
        Ok(settings)
    }

    /// The checked and solved profile, for tiles of this width and height in pixels.
    ///
    /// # Errors
    ///
    /// As [`settings`](Self::settings), or values are missing or contradict each other.
    pub fn compile(&self, tile_size: Vec2) -> Result<Profile, SourceError> {
        self.settings(tile_size)?.compile().map_err(|error| self.locate(&error))
    }

    fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.key.name() == name)
    }

    fn resolve(&self, entry: &Entry, scale: Scale) -> Result<Value<'static>, SourceError> {
        let (name, quantity) = match entry.value {
            Stated::Choice(word) => return Ok(Value::Choice(word)),
            Stated::Quantity(quantity) => (entry.key.name(), quantity),
        };
        let number = quantity.resolve(dimension(entry.key), scale).map_err(|error| {
            self.source.error(entry.span.clone(), read::in_key(name, error.message())).about(name)
        })?;
        // With y up, gravity is written with a minus sign. It pulls down either way.
        Ok(Value::Number(if name == "jump.gravity" { number.abs() } else { number }))
    }

    /// Points at the key's value, or else at its table.
    fn locate(&self, error: &ProfileError) -> SourceError {
        let table = error.key().split('.').next().unwrap_or_default();
        let span = match self.entry(error.key()) {
            Some(entry) => entry.span.clone(),
            None => self.headings.iter().find(|(name, _)| name == table).map(|it| it.1.clone()),
        };
        let located = match error.key().split_once('.') {
            Some((table, name)) if self.entry(error.key()).is_none() => self
                .source
                .error(span, msg!("profile-add-key", problem = Message::from(error), name, table)),
            _ => self.source.error(span, Message::from(error)),
        };
        located.about(error.key())
    }
}

impl Default for ProfileFile {
    /// The built-in profile: the default preset.
    fn default() -> Self {
        Self::preset(Preset::default())
    }
}

impl Stated {
    fn new(value: Value<'static>, quantity: impl FnOnce(f64) -> Quantity) -> Self {
        match value {
            Value::Choice(word) => Self::Choice(word),
            Value::Number(number) => Self::Quantity(quantity(number)),
            _ => unreachable!("the core is released with this crate, and has no other values"),
        }
    }
}
