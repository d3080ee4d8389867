//! A request's quantities as plain numbers. Each error names its option.

use std::ops::RangeInclusive;

use hangtime::{TICK_RATES, Vec2};
use hangtime_formats::quantity::{Dimension, Pair, Quantity, Scale};
use hangtime_messages::{Message, Value, msg};

use crate::{Error, Result};

/// A value of either sign that is small enough to compute with.
pub const ANY: RangeInclusive<f64> = -1e12..=1e12;
/// A size that may be zero.
pub const NOT_NEGATIVE: RangeInclusive<f64> = 0.0..=1e12;
/// A size that may not.
pub const POSITIVE: RangeInclusive<f64> = 1e-9..=1e12;

/// Turns options into pixels, seconds and degrees, at one scale.
#[derive(Clone, Copy, Default)]
pub struct Units(pub Scale);

impl Units {
    /// The value of an option that may be left out.
    pub fn optional(
        self,
        name: &'static str,
        value: Option<Quantity>,
        dimension: Dimension,
        range: RangeInclusive<f64>,
    ) -> Result<Option<f64>> {
        value.map(|_| self.required(name, value, dimension, range)).transpose()
    }

    /// The value of an option that must be given.
    pub fn required(
        self,
        name: &'static str,
        value: Option<Quantity>,
        dimension: Dimension,
        range: RangeInclusive<f64>,
    ) -> Result<f64> {
        let refuse = |problem| Error::in_option(name, problem);
        let value = value.ok_or_else(|| refuse(msg!("value-missing")))?;
        let number = value.resolve(dimension, self.0);
        within(number.map_err(|error| refuse(error.message()))?, range).map_err(refuse)
    }

    /// A whole number.
    pub fn count(
        self,
        name: &'static str,
        value: Option<Quantity>,
        range: RangeInclusive<f64>,
    ) -> Result<Option<u32>> {
        match self.optional(name, value, Dimension::Number, range)? {
            Some(count) if count.fract() != 0.0 => {
                Err(Error::in_option(name, msg!("value-not-whole")))
            }
            count => Ok(count.map(|count| count as u32)),
        }
    }

    /// Two quantities.
    pub fn pair(
        self,
        name: &'static str,
        value: Option<Pair>,
        dimension: Dimension,
    ) -> Result<Option<Vec2>> {
        let part = |value| self.required(name, Some(value), dimension, ANY);
        value.map(|Pair(x, y)| Ok(Vec2::new(part(x)?, part(y)?))).transpose()
    }
}

fn within(number: f64, range: RangeInclusive<f64>) -> std::result::Result<f64, Message> {
    Err(match number {
        _ if range == NOT_NEGATIVE && number > 0.0 && number < 1e-12 => msg!("value-too-small"),
        _ if range.contains(&number) => return Ok(number),
        _ if number.abs() > 1e12 => msg!("value-too-large"),
        _ if range == NOT_NEGATIVE => msg!("value-negative"),
        _ if range == POSITIVE => msg!("value-not-positive"),
        _ => {
            msg!("value-outside", least = range.start().to_string(), most = range.end().to_string())
        }
    })
}

/// What a plain length is called, where nothing converts between pixels and metres.
pub(crate) fn length_unit(given: impl IntoIterator<Item = Quantity>) -> &'static str {
    if given.into_iter().any(Quantity::uses_metres) { "m" } else { "px" }
}

/// Refuses options that exclude each other. Each comes with whether it was given.
pub(crate) fn at_most_one(options: &[(&'static str, bool)]) -> Result<()> {
    let mut given = options.iter().filter(|(_, is_given)| *is_given).map(|&(name, _)| name);
    given.next().zip(given.next()).map_or(Ok(()), |(first, second)| {
        Err(Error::in_option(second, msg!("value-excluded", other = Value::Option(first))))
    })
}

/// The refusal of a word that is not among `choices`.
pub fn one_of<'a>(name: &'static str, choices: impl IntoIterator<Item = &'a str>) -> Error {
    Error::in_option(name, msg!("value-one-of", choices = Vec::from_iter(choices)))
}

/// What ticks and tiles are worth.
#[derive(Clone, Copy, Debug, Default)]
pub struct ScaleOptions {
    /// Ticks a second.
    pub tick_rate: Option<Quantity>,
    /// Pixels in a tile.
    pub tile_size: Option<Quantity>,
}

impl ScaleOptions {
    /// The units that these options make of the `usual` ones.
    pub(crate) fn over(self, usual: Units) -> Result<Units> {
        let tick_rate = usual.optional("tick_rate", self.tick_rate, Dimension::Rate, TICK_RATES)?;
        let tile_size = usual.optional("tile_size", self.tile_size, Dimension::Length, POSITIVE)?;
        let mut scale = usual.0;
        scale.tick_rate = tick_rate.unwrap_or(scale.tick_rate);
        scale.tile_size = tile_size.unwrap_or(scale.tile_size);
        Ok(Units(scale))
    }
}
