//! An options object, read one name at a time so that each error names its option.

use std::ops::RangeInclusive;

use hangtime::engine::Engine;
use hangtime::{TICK_RATES, Vec2};
use hangtime_formats::quantity::{Dimension, Quantity, Scale};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::error::{Error, Result, from_json};

pub const ANY: RangeInclusive<f64> = -1e12..=1e12;
pub const NOT_NEGATIVE: RangeInclusive<f64> = 0.0..=1e12;
pub const POSITIVE: RangeInclusive<f64> = 1e-9..=1e12;

pub struct Options {
    unread: Map<String, Value>,
    known: Vec<&'static str>,
    pub scale: Scale,
}

impl Options {
    pub fn new(json: &str) -> Result<Self> {
        let unread = from_json("options", json)?;
        Ok(Self { unread, known: Vec::new(), scale: Scale::default() })
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.known.push(name);
        let value = self.unread.remove(name).unwrap_or_default();
        serde_json::from_value(value).map_err(|error| Error::in_key(name, error))
    }

    /// A quantity in pixels, seconds and degrees.
    pub fn number(
        &mut self,
        name: &'static str,
        dimension: Dimension,
        range: RangeInclusive<f64>,
    ) -> Result<Option<f64>> {
        self.take(name)?.map(|value| self.resolve(name, value, dimension, range)).transpose()
    }

    /// [`number`](Self::number), for an option that must be given.
    pub fn required(
        &mut self,
        name: &'static str,
        dimension: Dimension,
        range: RangeInclusive<f64>,
    ) -> Result<f64> {
        self.number(name, dimension, range)?.ok_or_else(|| missing(name))
    }

    pub fn pair(&mut self, name: &'static str, dimension: Dimension) -> Result<Option<Vec2>> {
        let Some([x, y]) = self.take::<[Quantity; 2]>(name)? else { return Ok(None) };
        let part = |value| self.resolve(name, value, dimension, ANY);
        Ok(Some(Vec2::new(part(x)?, part(y)?)))
    }

    pub fn resolve(
        &self,
        name: &str,
        value: Quantity,
        dimension: Dimension,
        range: RangeInclusive<f64>,
    ) -> Result<f64> {
        let number = value.resolve(dimension, self.scale).map_err(|it| Error::in_key(name, it))?;
        let problem = match number {
            _ if range.contains(&number) => return Ok(number),
            _ if number > *range.end() => format!("must be {} at the most", range.end()),
            _ if range == POSITIVE => "must be above zero".to_owned(),
            _ => format!("must be {} at the least", range.start()),
        };
        Err(Error::in_key(name, problem))
    }

    /// Reads `tick_rate` and `tile_size`, on which the units of the other options depend.
    pub fn read_scale(&mut self) -> Result<()> {
        let tick_rate = self.number("tick_rate", Dimension::Rate, TICK_RATES)?;
        let tile_size = self.number("tile_size", Dimension::Length, POSITIVE)?;
        self.scale.tick_rate = tick_rate.unwrap_or(self.scale.tick_rate);
        self.scale.tile_size = tile_size.unwrap_or(self.scale.tile_size);
        Ok(())
    }

    /// Reads the engine and its settings, and the scale at the engine's own tick rate.
    pub fn read_engine(&mut self) -> Result<Engine> {
        let name: Option<String> = self.take("engine")?;
        let engine = name.map_or(Some(Engine::default()), |name| Engine::named(&name));
        let engine = engine.ok_or_else(|| one_of("engine", Engine::all().map(|it| it.name())))?;
        self.scale.tick_rate = engine.tick_rate();
        self.read_scale()?;
        let damping = self.number("damping", Dimension::Number, ANY)?;
        let pixels = self.number("pixels_per_unit", Dimension::Length, POSITIVE)?;
        let substeps = self.number("substeps", Dimension::Number, POSITIVE)?;
        if substeps.is_some_and(|count| count.fract() != 0.0) {
            return Err(Error::in_key("substeps", "must be a whole number"));
        }
        let engine = engine
            .with_tick_rate(self.scale.tick_rate)
            .with_damping(damping.unwrap_or(engine.damping()))
            .with_substeps(substeps.map_or(engine.substeps(), |count| count as u32))
            .with_pixels_per_unit(pixels.unwrap_or(engine.pixels_per_unit()));
        engine.validate().map_err(|error| Error::new(error).with("key", error.setting()))?;
        Ok(engine)
    }

    /// Refuses any option that was not read, since it is most likely a slip.
    pub fn finish(self) -> Result<()> {
        self.unread.keys().next().map_or(Ok(()), |name| {
            let known = self.known.join(", ");
            Err(Error::in_key(name, format_args!("is not an option here; the options are {known}")))
        })
    }
}

pub fn missing(name: &str) -> Error {
    Error::in_key(name, "needs a value")
}

pub fn one_of<'a>(name: &str, choices: impl IntoIterator<Item = &'a str>) -> Error {
    let choices: Vec<_> = choices.into_iter().collect();
    Error::in_key(name, format_args!("must be one of {}", choices.join(", ")))
}

/// Refuses options that exclude each other. Each comes with whether it was given.
pub fn at_most_one(options: &[(&str, bool)]) -> Result<()> {
    let mut given = options.iter().filter(|(_, is_given)| *is_given).map(|(name, _)| name);
    given.next().zip(given.next()).map_or(Ok(()), |(first, second)| {
        Err(Error::in_key(second, format_args!("cannot be given with {first}; leave one out")))
    })
}
