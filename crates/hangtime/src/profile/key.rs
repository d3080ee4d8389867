//! The settings by name, for files, sliders and sweeps.

use core::ops::RangeInclusive;

use super::{ProfileError, ProfileProblem, Settings};

/// What a key measures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Unit {
    /// Pixels.
    Length,
    /// Pixels a second.
    Speed,
    /// Pixels a second squared.
    Acceleration,
    /// Seconds.
    Time,
    /// Degrees.
    Angle,
    /// Ticks or frames a second.
    Rate,
    /// A plain factor.
    Ratio,
    /// A whole number.
    Count,
    /// One of the key's [`choices`](Key::choices).
    Choice,
}

/// The value of a key.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value<'a> {
    /// A number in the key's [`Unit`].
    Number(f64),
    /// One of the key's [`choices`](Key::choices).
    Choice(&'a str),
}

/// One setting, by the dotted name that it has in `hangtime.toml`.
///
/// ```
/// use hangtime::{Key, Settings, Value};
///
/// let mut settings = Settings::new();
/// Key::named("jump.height").unwrap().set(&mut settings, Value::Number(48.0))?;
/// assert_eq!(settings.jump.height, Some(48.0));
/// # Ok::<(), hangtime::ProfileError>(())
/// ```
#[derive(Debug)]
pub struct Key {
    pub(super) name: &'static str,
    pub(super) description: &'static str,
    pub(super) unit: Unit,
    pub(super) is_horizontal: bool,
    pub(super) range: RangeInclusive<f64>,
    pub(super) choices: &'static [&'static str],
    pub(super) get: fn(&Settings) -> Option<Value<'static>>,
    /// Returns `None` for a value of the wrong type.
    pub(super) set: fn(&mut Settings, Value) -> Option<()>,
    pub(super) reset: fn(&mut Settings),
}

impl Key {
    /// Every key, table by table, in the order in which one tunes.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        super::settings::KEYS.iter().copied().flatten()
    }

    /// The key with this dotted name.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|key| key.name == name)
    }

    /// The dotted name, such as `jump.height` or `tick_rate`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it means and how it feels, on one line.
    pub fn description(&self) -> &'static str {
        self.description.trim_start()
    }

    /// What it measures.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// Whether a value in tiles counts tile widths, and not tile heights.
    pub fn is_horizontal(&self) -> bool {
        self.is_horizontal
    }

    /// The numbers that it accepts.
    pub fn range(&self) -> RangeInclusive<f64> {
        self.range.clone()
    }

    /// The words that it accepts; empty for a number.
    pub fn choices(&self) -> &'static [&'static str] {
        self.choices
    }

    /// Its value in these settings, or `None` if it is optional and not set.
    /// The value in [`Settings::new`] is its default.
    pub fn get(&self, settings: &Settings) -> Option<Value<'static>> {
        (self.get)(settings)
    }

    /// Changes it, or says which values it takes.
    pub fn set(&self, settings: &mut Settings, value: Value) -> Result<(), ProfileError> {
        self.check(value)?;
        (self.set)(settings, value).ok_or_else(|| self.refuse(value))
    }

    /// Puts it back to its default, or unsets it if it has none.
    pub fn reset(&self, settings: &mut Settings) {
        (self.reset)(settings);
    }

    pub(super) fn check(&self, value: Value) -> Result<(), ProfileError> {
        match value {
            Value::Number(number) if !self.range.contains(&number) => Err(self.refuse(value)),
            _ => Ok(()),
        }
    }

    fn refuse(&self, value: Value) -> ProfileError {
        let (low, high) = (*self.range.start(), *self.range.end());
        let given = match value {
            Value::Number(number) if number.abs() >= 1e15 => alloc::format!("{number:e}"),
            Value::Number(number) => alloc::format!("{number}"),
            Value::Choice(word) => alloc::format!("\"{word}\""),
        };
        let problem = match self.unit {
            Unit::Choice => ProfileProblem::NotAChoice { choices: self.choices, given },
            Unit::Count => ProfileProblem::NotACount { low, high, given },
            Unit::Time => ProfileProblem::NotATime { low, high, given },
            _ => ProfileProblem::NotANumber { low, high, given },
        };
        ProfileError::new(self.name, problem)
    }
}

/// A type that a setting can have.
pub(super) trait Field: Sized {
    const CHOICES: &'static [&'static str] = &[];
    fn to_value(self) -> Option<Value<'static>>;
    fn from_value(value: Value) -> Option<Self>;
}

impl Field for f64 {
    fn to_value(self) -> Option<Value<'static>> {
        Some(Value::Number(self))
    }

    fn from_value(value: Value) -> Option<Self> {
        if let Value::Number(number) = value { Some(number) } else { None }
    }
}

impl Field for Option<f64> {
    fn to_value(self) -> Option<Value<'static>> {
        self.map(Value::Number)
    }

    fn from_value(value: Value) -> Option<Self> {
        f64::from_value(value).map(Some)
    }
}

impl Field for u8 {
    fn to_value(self) -> Option<Value<'static>> {
        f64::from(self).to_value()
    }

    fn from_value(value: Value) -> Option<Self> {
        let number = f64::from_value(value)?;
        Some(number as Self).filter(|&whole| f64::from(whole) == number)
    }
}
