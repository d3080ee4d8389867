//! Setting one key of a tuning. A profile may state the same thing in several ways, so setting one
//! key can take others out. The checker's advice, `range` and the page's fields all go by the
//! checker's rule for that, [`replaced_keys`].

mod played;
mod start;

use hangtime::{Key, Settings, Value, Vec2};
use hangtime_formats::profile::{PIXELS_PER_UNIT, ProfileFile, dimension, find_key};
use hangtime_formats::quantity::{Quantity, Scale};
use hangtime_messages::{Message, msg};
use hangtime_reach::replaced_keys;
use serde::Serialize;
use serde_json::{Map, Value as Json};

pub use played::Played;
pub use start::Start;

use crate::{Error, Result};

/// `file` with `key` set to what a person typed, and without the keys that this replaces.
pub fn set(
    file: &ProfileFile,
    key: &'static Key,
    typed: &str,
    tile_size: Vec2,
) -> Result<ProfileFile> {
    let changed = file.with_text(key, typed)?;
    let replaced = replaced_keys(&changed.settings(tile_size)?, key);
    Ok(replaced.into_iter().fold(changed, |file, key| file.without(key)))
}

/// As [`set`], but a third value of the jump pairs with `newest`, the one that was set last, if the
/// two can fix a jump.
pub fn set_beside(
    file: &ProfileFile,
    key: &'static Key,
    typed: &str,
    newest: Option<&Key>,
    tile_size: Vec2,
) -> Result<ProfileFile> {
    let is_partner = |other: &&Key| match (JumpValue::of(key), JumpValue::of(other)) {
        (Some(one), Some(another)) => one != another && file.states(other),
        _ => false,
    };
    let Some(partner) = newest.filter(is_partner) else {
        return set(file, key, typed, tile_size);
    };
    let others = Key::all().filter(|it| JumpValue::of(it).is_some() && it.name() != partner.name());
    Ok(others.fold(file.clone(), |file, other| file.without(other)).with_text(key, typed)?)
}

/// What a key says about the jump. Any two that differ fix it.
#[derive(Clone, Copy, PartialEq)]
enum JumpValue {
    Height,
    Duration,
    Speed,
    Gravity,
}

impl JumpValue {
    fn of(key: &Key) -> Option<Self> {
        match key.name() {
            "jump.height" => Some(Self::Height),
            "jump.airtime" | "jump.time_to_apex" | "jump.distance" => Some(Self::Duration),
            "jump.speed" => Some(Self::Speed),
            "jump.gravity" => Some(Self::Gravity),
            _ => None,
        }
    }
}

/// `file` with exactly these changes: a value for each key, or null to take it out.
pub fn apply(file: ProfileFile, changes: Map<String, Json>) -> Result<ProfileFile> {
    changes.into_iter().try_fold(file, |file, (name, value)| {
        let typed = match value {
            Json::Null => None,
            Json::String(text) => Some(text),
            other => Some(other.to_string()),
        };
        Ok(match typed {
            _ if name == PIXELS_PER_UNIT => file.with_pixels_per_unit(typed.as_deref())?,
            Some(typed) => file.with_text(key_named(&name)?, &typed)?,
            None => file.without(key_named(&name)?),
        })
    })
}

/// A number that a person typed for a key.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Typed {
    /// In pixels, seconds and degrees, if it had a unit.
    pub number: f64,
    /// Whether it had one. If not, a field supplies its own.
    pub has_unit: bool,
}

impl Typed {
    /// Nothing for text that [`set`] would refuse whatever its size.
    pub fn read(text: &str, key: &Key, scale: Scale) -> Option<Self> {
        let quantity = text.parse::<Quantity>().ok()?.as_a(dimension(key));
        let number = quantity.resolve(dimension(key), scale).ok()?;
        let number = if key.name() == "jump.gravity" { number.abs() } else { number };
        Some(Self { number, has_unit: !quantity.is_bare() })
    }
}

/// The key with this dotted name.
pub fn key_named(name: &str) -> Result<&'static Key> {
    find_key(name).map_err(|problem| Error::new(problem).key(name))
}

/// A change of tuning that the checker has found to work.
#[derive(Clone, Debug)]
pub struct Advice {
    /// The key to set.
    pub key: &'static Key,
    /// Its new value, as a plain number.
    pub value: f64,
    /// The keys to take out.
    pub replaced: Vec<&'static Key>,
}

impl Advice {
    /// Raising the jump of `settings` to this height in px.
    pub fn jump_height(settings: &Settings, height: f64) -> Self {
        let key = Key::named("jump.height").expect("every jump has a height");
        let mut raised = *settings;
        key.set(&mut raised, Value::Number(height)).expect("the checker has tried this height");
        Self { key, value: height, replaced: replaced_keys(&raised, key) }
    }

    /// The change in words. The value has every digit, since one that is rounded may fall short.
    pub fn message(&self) -> Message {
        let setting = format!("{} = {}", self.key.name(), self.value);
        let replaced: Vec<_> = self.replaced.iter().map(|key| key.name()).collect();
        if replaced.is_empty() {
            Message::verbatim(setting)
        } else {
            msg!("tune-in-place-of", setting, replaced)
        }
    }

    /// The change as [`apply`] takes it.
    pub fn changes(&self) -> Map<String, Json> {
        let removals = self.replaced.iter().map(|key| (key.name().to_owned(), Json::Null));
        [(self.key.name().to_owned(), self.value.into())].into_iter().chain(removals).collect()
    }
}
