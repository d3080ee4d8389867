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

use std::fmt;
use std::str::FromStr;

pub use error::QuantityError;
pub(crate) use number::to_ascii;
use unit::Unit;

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
    /// Ways to write a value of this dimension, for messages and help.
    pub fn examples(self) -> &'static str {
        match self {
            Self::Number => "`1.5` or `85%`",
            Self::Length => "`48` (pixels) or `3 tiles`",
            Self::Time => "`0.1` (seconds), `100 ms` or `6 ticks`",
            Self::Speed => "`120` (px/s), `8 tiles/s` or `2 px/frame`",
            Self::Acceleration => "`1800` (px/s^2), `100 tiles/s^2` or `0.5 px/frame^2`",
            Self::Angle => "`45` (degrees) or `0.8 rad`",
            Self::Rate => "`60` (ticks a second) or `60 Hz`",
        }
    }
}

impl fmt::Display for Dimension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Number => "a plain number",
            Self::Length => "a length",
            Self::Time => "a time",
            Self::Speed => "a speed",
            Self::Acceleration => "an acceleration",
            Self::Angle => "an angle",
            Self::Rate => "a rate",
        })
    }
}

/// What a tick and a tile are worth.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scale {
    /// Ticks a second.
    pub tick_rate: f64,
    /// Pixels a tile.
    pub tile_size: f64,
}

impl Scale {
    /// A scale of `tick_rate` ticks a second and `tile_size` pixels a tile.
    pub const fn new(tick_rate: f64, tile_size: f64) -> Self {
        Self { tick_rate, tile_size }
    }
}

impl Default for Scale {
    /// 60 ticks a second and tiles of 16 px.
    fn default() -> Self {
        Self::new(60.0, 16.0)
    }
}

/// A number and, optionally, its unit: `48`, `3 tiles`, `100ms`, `2/3 s`, `0.5 px/frame²`.
///
/// Case, spaces and plurals do not matter, and full-width digits read as ordinary ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quantity {
    number: f64,
    unit: Option<Unit>,
}

impl Quantity {
    /// So many tiles, tiles a second or tiles a second squared; a plain number for the rest.
    pub(crate) fn in_tiles(number: f64, dimension: Dimension) -> Self {
        use unit::{Length::Tile, Time::Second};
        let unit = match dimension {
            Dimension::Length => Some(Unit::Length(Tile)),
            Dimension::Speed => Some(Unit::Speed(Tile, Second)),
            Dimension::Acceleration => Some(Unit::Acceleration(Tile, Second, Second)),
            _ => None,
        };
        Self { number, unit }
    }

    /// The number as it was written, before any conversion.
    pub fn number(self) -> f64 {
        self.number
    }

    /// Another number in the same unit.
    #[must_use]
    pub fn with_number(self, number: f64) -> Self {
        Self { number, ..self }
    }

    /// What the unit measures, or `None` for a plain number, which fits any dimension.
    pub fn dimension(self) -> Option<Dimension> {
        self.unit.map(Unit::dimension)
    }

    /// Whether the value depends on the tile size.
    pub fn uses_tiles(self) -> bool {
        self.unit.is_some_and(Unit::uses_tiles)
    }

    /// Whether the value depends on the tick rate.
    pub fn uses_ticks(self) -> bool {
        self.unit.is_some_and(Unit::uses_ticks)
    }

    /// The finite value in pixels, seconds and degrees.
    ///
    /// # Errors
    ///
    /// The unit measures something other than `expected`, or the value is not finite.
    pub fn resolve(self, expected: Dimension, scale: Scale) -> Result<f64, QuantityError> {
        if let Some(found) = self.dimension().filter(|&found| found != expected) {
            return Err(QuantityError::WrongDimension { text: self.to_string(), found, expected });
        }
        let value = self.unit.map_or(self.number, |unit| unit.to_plain(self.number, scale));
        if value.is_finite() {
            Ok(value)
        } else {
            Err(QuantityError::NotFinite { text: self.to_string() })
        }
    }

    /// The value of `plain` pixels, seconds or degrees, written in the unit of `self`.
    pub fn restate(self, plain: f64, scale: Scale) -> Self {
        let one = self.unit.map_or(1.0, |unit| unit.to_plain(1.0, scale));
        Self { number: plain / one, ..self }
    }
}

impl From<f64> for Quantity {
    /// A plain number.
    fn from(number: f64) -> Self {
        Self { number, unit: None }
    }
}

impl FromStr for Quantity {
    type Err = QuantityError;

    fn from_str(text: &str) -> Result<Self, QuantityError> {
        let text = to_ascii(text).trim().to_lowercase();
        let (number, rest) = number::split(&text)?;
        let unit = if rest.is_empty() { None } else { Some(Unit::parse(rest)?) };
        Ok(Self { number, unit })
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

/// Two quantities with a comma between them: `300,-40` or `3 tiles, 2 tiles`.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
pub struct Pair(pub Quantity, pub Quantity);

impl FromStr for Pair {
    type Err = QuantityError;

    fn from_str(text: &str) -> Result<Self, QuantityError> {
        let ascii = to_ascii(text);
        let inner = ascii.trim().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
        let text = text.trim().to_owned();
        let [x, y] = inner.split(',').collect::<Vec<_>>()[..] else {
            return Err(QuantityError::NotAPair { text });
        };
        if x.trim().is_empty() || y.trim().is_empty() {
            return Err(QuantityError::NotAPair { text });
        }
        let (x, y): (Quantity, Quantity) = (x.parse()?, y.parse()?);
        // In `3,4 tiles` the 3 is as likely to mean tiles as pixels.
        if x.unit.is_none() && x.number != 0.0 && (y.uses_tiles() || y.uses_ticks()) {
            return Err(QuantityError::HalfAUnit { text });
        }
        Ok(Self(x, y))
    }
}
