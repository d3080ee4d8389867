//! A command's flags or a JavaScript options object, read one name at a time so that each error
//! names its option.

use std::fmt::Display;
use std::ops::RangeInclusive;

use hangtime::engine::{Engine, EngineError};
use hangtime::{TICK_RATES, Vec2};
use hangtime_formats::quantity::{Dimension, Quantity, Scale};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// A value of either sign that is small enough to compute with.
pub const ANY: RangeInclusive<f64> = -1e12..=1e12;
/// A size that may be zero.
pub const NOT_NEGATIVE: RangeInclusive<f64> = 0.0..=1e12;
/// A size that may not.
pub const POSITIVE: RangeInclusive<f64> = 1e-9..=1e12;

pub(crate) type Result<T> = std::result::Result<T, OptionError>;

/// An option that cannot be used.
#[derive(Debug)]
pub struct OptionError {
    /// The option, as in `time_to_apex`.
    pub name: String,
    /// What is wrong, starting with the option as the user spells it.
    pub message: String,
}

/// Named values. Those that are null count as not given.
pub struct Options {
    unread: Map<String, Value>,
    known: Vec<&'static str>,
    spell: fn(&str) -> String,
    /// What ticks and tiles are worth in the values that are read next.
    pub scale: Scale,
}

impl Options {
    /// `spell` turns a name into what the user types, such as `--time-to-apex`.
    pub fn new(mut values: Map<String, Value>, spell: fn(&str) -> String) -> Self {
        values.retain(|_, value| !value.is_null());
        Self { unread: values, known: Vec::new(), spell, scale: Scale::default() }
    }

    /// Gives an option this value, whatever the user gave.
    pub fn set(&mut self, name: &str, value: f64) {
        self.unread.insert(name.to_owned(), value.into());
    }

    /// Any value that can be deserialised.
    pub fn take<T: DeserializeOwned>(&mut self, name: &'static str) -> Result<Option<T>> {
        self.known.push(name);
        let value = self.unread.remove(name).unwrap_or_default();
        serde_json::from_value(value).map_err(|error| self.refuse(name, error))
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
    pub(crate) fn required(
        &mut self,
        name: &'static str,
        dimension: Dimension,
        range: RangeInclusive<f64>,
    ) -> Result<f64> {
        self.number(name, dimension, range)?.ok_or_else(|| self.missing(name))
    }

    /// A whole number.
    pub fn count(&mut self, name: &'static str, range: RangeInclusive<f64>) -> Result<Option<u32>> {
        match self.number(name, Dimension::Number, range)? {
            Some(count) if count.fract() != 0.0 => Err(self.refuse(name, "must be a whole number")),
            count => Ok(count.map(|count| count as u32)),
        }
    }

    /// Two quantities.
    pub fn pair(&mut self, name: &'static str, dimension: Dimension) -> Result<Option<Vec2>> {
        let Some([x, y]) = self.take::<[Quantity; 2]>(name)? else { return Ok(None) };
        let part = |value| self.resolve(name, value, dimension, ANY);
        Ok(Some(Vec2::new(part(x)?, part(y)?)))
    }

    pub(crate) fn resolve(
        &self,
        name: &str,
        value: Quantity,
        dimension: Dimension,
        range: RangeInclusive<f64>,
    ) -> Result<f64> {
        resolve(value, dimension, self.scale, range).map_err(|problem| self.refuse(name, problem))
    }

    /// Reads `tick_rate` and `tile_size`, on which the units of the other options depend.
    pub(crate) fn read_scale(&mut self) -> Result<()> {
        let tick_rate = self.number("tick_rate", Dimension::Rate, TICK_RATES)?;
        let tile_size = self.number("tile_size", Dimension::Length, POSITIVE)?;
        self.scale.tick_rate = tick_rate.unwrap_or(self.scale.tick_rate);
        self.scale.tile_size = tile_size.unwrap_or(self.scale.tile_size);
        Ok(())
    }

    /// Reads the engine and its settings, and the scale at the engine's own tick rate.
    pub(crate) fn read_engine(&mut self) -> Result<Engine> {
        let name: Option<String> = self.take("engine")?;
        let engine = name.map_or(Some(Engine::default()), |name| Engine::named(&name));
        let engine = engine
            .ok_or_else(|| self.refuse("engine", one_of(Engine::all().map(|it| it.name()))))?;
        self.scale.tick_rate = engine.tick_rate();
        self.read_scale()?;
        let damping = self.number("damping", Dimension::Number, ANY)?;
        let pixels = self.number("pixels_per_unit", Dimension::Length, POSITIVE)?;
        let substeps = self.count("substeps", POSITIVE)?;
        let engine = engine
            .with_tick_rate(self.scale.tick_rate)
            .with_damping(damping.unwrap_or(engine.damping()))
            .with_substeps(substeps.unwrap_or(engine.substeps()))
            .with_pixels_per_unit(pixels.unwrap_or(engine.pixels_per_unit()));
        engine.validate().map(|()| engine).map_err(|error| match error {
            EngineError::HasNoDamping { .. } | EngineError::HasNoSubsteps { .. } => {
                let fix = format!("leave it out, or name yours with {}", self.spelled("engine"));
                self.refuse(error.setting(), format_args!("{error}; {fix}"))
            }
            _ => self.refuse(error.setting(), error),
        })
    }

    /// Refuses options that exclude each other. Each comes with whether it was given.
    pub(crate) fn at_most_one(&self, options: &[(&str, bool)]) -> Result<()> {
        let mut given = options.iter().filter(|(_, is_given)| *is_given).map(|(name, _)| name);
        given.next().zip(given.next()).map_or(Ok(()), |(first, second)| {
            let first = self.spelled(first);
            Err(self.refuse(second, format_args!("cannot be given with {first}; leave one out")))
        })
    }

    /// Refuses any option that was not read, since it is most likely a slip.
    pub fn finish(&self) -> Result<()> {
        self.unread.keys().next().map_or(Ok(()), |name| {
            let known: Vec<_> = self.known.iter().map(|name| self.spelled(name)).collect();
            let known = known.join(", ");
            Err(self.refuse(name, format_args!("is not an option here; the options are {known}")))
        })
    }

    pub(crate) fn spelled(&self, name: &str) -> String {
        (self.spell)(name)
    }

    pub(crate) fn missing(&self, name: &str) -> OptionError {
        self.refuse(name, "needs a value")
    }

    pub(crate) fn refuse(&self, name: &str, problem: impl Display) -> OptionError {
        OptionError { name: name.to_owned(), message: format!("{}: {problem}", self.spelled(name)) }
    }
}

/// A quantity in pixels, seconds and degrees, or what is wrong with it.
pub fn resolve(
    value: Quantity,
    dimension: Dimension,
    scale: Scale,
    range: RangeInclusive<f64>,
) -> std::result::Result<f64, String> {
    let number = value.resolve(dimension, scale).map_err(|error| error.to_string())?;
    let (least, most) = range.clone().into_inner();
    Err(match number {
        _ if range == NOT_NEGATIVE && number > 0.0 && number < 1e-12 => {
            "is too small; give 0, or 1e-12 at the least".to_owned()
        }
        _ if range.contains(&number) => return Ok(number),
        _ if number.abs() > 1e12 => "is too large; the limit is 1e12".to_owned(),
        _ if range == NOT_NEGATIVE => {
            "must not be negative; give its size, with no sign".to_owned()
        }
        _ if range == POSITIVE => "must be above zero, and 1e-9 at the least".to_owned(),
        _ => format!("must be from {least} to {most}"),
    })
}

/// The refusal of a word that is not among `choices`.
pub fn one_of<'a>(choices: impl IntoIterator<Item = &'a str>) -> String {
    format!("must be one of {}", choices.into_iter().collect::<Vec<_>>().join(", "))
}
