//! Numbers with units, as people type them in flags and profiles.
//!
//! A [`Quantity`] is parsed once. It becomes a plain number only when the tick rate and the tile
//! size are known, since those may come from another flag or from a level.
//!
//! ```
//! use hangtime_formats::quantity::{Dimension, Quantity, Scale};
//!
//! let gravity: Quantity = "0.5 px/frame^2".parse()?;
//! let scale = Scale::new(60.0, 16.0);
//! assert_eq!(gravity.resolve(Dimension::Acceleration, scale)?, 1800.0);
//! # Ok::<(), hangtime_formats::quantity::QuantityError>(())
//! ```

mod error;
mod number;
mod unit;
mod vector;

use std::fmt;
use std::str::FromStr;

use arrayvec::ArrayString;
use hangtime_messages::{Message, msg};

pub use error::QuantityError;
pub(crate) use number::{ascii_form, to_ascii};
use unit::{Length, Time, Unit};
pub use vector::{Gravity, Pair, Vector};

/// What a quantity measures. Each variant names the unit of a plain number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dimension {
    /// A count, a share or a multiplier. It may be written as `85%` or `1.5x`.
    Number,
    /// Pixels, or any one unit of length.
    Length,
    /// Seconds.
    Time,
    /// Pixels a second.
    Speed,
    /// Pixels a second squared.
    Acceleration,
    /// Degrees.
    Angle,
    /// Ticks a second.
    Rate,
}

impl Dimension {
    /// What it is called: `a length`.
    pub fn words(self) -> Message {
        msg!("dimension", name = self.name())
    }

    /// Ways to write a value of this dimension, for messages and help.
    pub fn examples(self) -> Message {
        msg!("dimension-examples", name = self.name())
    }

    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// What a tick, a tile and a metre are worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scale {
    /// Ticks a second.
    pub tick_rate: f64,
    /// Pixels a tile.
    pub tile_size: f64,
    /// Pixels in a metre, which is the engine's own unit.
    pub pixels_per_unit: f64,
}

impl Scale {
    /// A scale of `tick_rate` ticks a second and `tile_size` pixels a tile, on which a metre is a
    /// plain 1.
    pub const fn new(tick_rate: f64, tile_size: f64) -> Self {
        Self { tick_rate, tile_size, pixels_per_unit: 1.0 }
    }
}

impl Default for Scale {
    /// 60 ticks a second and tiles of 16 px.
    fn default() -> Self {
        Self::new(60.0, 16.0)
    }
}

/// A number and, optionally, its unit: `48`, `3 tiles`, `2/3 s`, `9.81f`, `0.5 px/フレーム²`.
///
/// Case, spaces and plurals do not matter, and full-width digits read as ordinary ones.
#[derive(Clone, Copy, Debug)]
pub struct Quantity {
    number: f64,
    unit: Option<Unit>,
    /// What it was parsed from, for messages to quote. Empty if that was long, or was not text.
    typed: ArrayString<44>,
}

impl Quantity {
    fn new(number: f64, unit: Option<Unit>) -> Self {
        Self { number, unit, typed: ArrayString::new() }
    }

    /// So many tiles, tiles a second or tiles a second squared; a plain number for the rest.
    pub(crate) fn in_tiles(number: f64, dimension: Dimension) -> Self {
        let (tile, second) = (Length::Tile, Time::Second);
        let unit = match dimension {
            Dimension::Length => Some(Unit::Length(tile)),
            Dimension::Speed => Some(Unit::Speed(tile, second)),
            Dimension::Acceleration => Some(Unit::Acceleration(tile, second, second)),
            _ => None,
        };
        Self::new(number, unit)
    }

    /// The number as it was written, before any conversion.
    pub fn number(self) -> f64 {
        self.number
    }

    /// The text as the user typed it.
    pub fn typed(self) -> String {
        if self.typed.is_empty() { self.to_string() } else { self.typed.to_string() }
    }

    /// Another number in the same unit.
    #[must_use]
    pub fn with_number(self, number: f64) -> Self {
        Self::new(number, self.unit)
    }

    /// What the unit measures, or `None` for a plain number, which fits any dimension.
    pub fn dimension(self) -> Option<Dimension> {
        self.unit?.dimension()
    }

    /// Whether it is a number alone, or with the `f` of a C# literal.
    pub fn is_plain(self) -> bool {
        self.dimension().is_none()
    }

    /// Whether it is a number with nothing after it.
    pub fn is_bare(self) -> bool {
        self.unit.is_none()
    }

    /// Whether the value depends on the tile size.
    pub fn uses_tiles(self) -> bool {
        self.unit.and_then(Unit::length) == Some(Length::Tile)
    }

    /// Whether the value depends on the pixels in a metre.
    pub fn uses_metres(self) -> bool {
        self.unit.and_then(Unit::length) == Some(Length::Metre)
    }

    /// Whether the value depends on the tick rate.
    pub fn uses_ticks(self) -> bool {
        self.unit.is_some_and(Unit::uses_ticks)
    }

    /// The quantity as a value of this dimension, which decides what a bare `f` means.
    #[must_use]
    pub fn as_a(self, dimension: Dimension) -> Self {
        let frames = (dimension == Dimension::Time).then_some(Unit::Time(Time::Tick));
        if self.unit == Some(Unit::Float) { Self { unit: frames, ..self } } else { self }
    }

    /// The finite value in pixels, seconds and degrees.
    ///
    /// # Errors
    ///
    /// The unit measures something other than `expected`, or the value is not finite.
    pub fn resolve(self, expected: Dimension, scale: Scale) -> Result<f64, QuantityError> {
        if let Some(found) = self.dimension().filter(|&found| found != expected) {
            return Err(QuantityError::WrongDimension { text: self.typed(), found, expected });
        }
        let unit = self.as_a(expected).unit;
        let value = unit.map_or(self.number, |unit| unit.to_plain(self.number, scale));
        if value.is_finite() { Ok(value) } else { Err(QuantityError::NotFinite(self.typed())) }
    }

    /// The value of `plain` pixels, seconds or degrees, written in the unit of `self`.
    pub fn restate(self, plain: f64, scale: Scale) -> Self {
        self.with_number(plain / self.unit.map_or(1.0, |unit| unit.to_plain(1.0, scale)))
    }

    /// For a plain number that may have been meant per frame, a warning with the spelling to use.
    pub fn per_frame_warning(self, dimension: Dimension) -> Option<Message> {
        let (read_as, unit) = match dimension {
            _ if !self.as_a(dimension).is_bare() => return None,
            Dimension::Time => ("s", "frames"),
            Dimension::Speed => ("px/s", "px/frame"),
            Dimension::Acceleration => ("px/s²", "px/frame^2"),
            _ => return None,
        };
        let [read_as, spelling] = [read_as, unit].map(|unit| format!("{} {unit}", self.number));
        let is_time = dimension == Dimension::Time;
        Some(msg!("quantity-per-frame", typed = self.typed(), is_time, read_as, spelling))
    }

    /// For a time such as `0.5f`, which is half a frame here and half a second in C#, a warning.
    pub fn literal_warning(self, dimension: Dimension) -> Option<Message> {
        let is_doubtful = self.unit == Some(Unit::Float) && self.number.fract() != 0.0;
        let warning =
            msg!("quantity-literal", typed = self.typed(), number = self.number.to_string());
        (is_doubtful && dimension == Dimension::Time).then_some(warning)
    }
}

impl PartialEq for Quantity {
    fn eq(&self, other: &Self) -> bool {
        (self.number, self.unit) == (other.number, other.unit)
    }
}

impl From<f64> for Quantity {
    /// A plain number.
    fn from(number: f64) -> Self {
        Self::new(number, None)
    }
}

impl FromStr for Quantity {
    type Err = QuantityError;

    fn from_str(typed: &str) -> Result<Self, QuantityError> {
        let typed = typed.trim();
        let text = to_ascii(typed).to_lowercase();
        // A value that is pasted from code may bring its semicolon.
        let text = text.trim().trim_end_matches(';');
        // Japanese may put "a second" first: 秒速5m is 5 m/s.
        let rate = ["秒速", "毎秒"].iter().find_map(|word| text.strip_prefix(word));
        let text = rate.map_or(text.to_owned(), |length| format!("{}/s", length.trim_start()));
        let (number, rest) = number::split(&text, typed)?;
        let unit = if rest.is_empty() { None } else { Some(Unit::parse(rest)?) };
        Ok(Self { number, unit, typed: ArrayString::from(typed).unwrap_or_default() })
    }
}

impl fmt::Display for Quantity {
    /// Writes text that parses back to the same quantity.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.number.abs();
        if size == 0.0 || (1e-6..1e15).contains(&size) {
            write!(f, "{}", self.number)?;
        } else {
            write!(f, "{:e}", self.number)?;
        }
        self.unit.map_or(Ok(()), |unit| unit.write(f, size == 1.0))
    }
}

impl serde::Serialize for Quantity {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> serde::Deserialize<'de> for Quantity {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberOrText)
    }
}

struct NumberOrText;

impl serde::de::Visitor<'_> for NumberOrText {
    type Value = Quantity;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number, or a number and a unit in quotes")
    }

    fn visit_i64<E>(self, number: i64) -> Result<Quantity, E> {
        Ok(Quantity::from(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Quantity, E> {
        Ok(Quantity::from(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Quantity, E> {
        Ok(Quantity::from(number))
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<Quantity, E> {
        text.parse().map_err(E::custom)
    }
}
