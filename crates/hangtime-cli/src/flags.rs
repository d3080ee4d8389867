//! Flags that several commands share, and turning their values into plain numbers.

use std::any::TypeId;
use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use hangtime::engine::{Engine, EngineError};
use hangtime::{TICK_RATES, Vec2};
use hangtime_formats::quantity::{Dimension, Pair, Quantity, Scale};

use crate::error::{Error, Result};

/// Lets `--from -3,4` and `--height '-2 tiles'` reach the code that can judge them. A flag that
/// takes a path or a name is left alone, or `--csv --json` would write a file called `--json`.
pub fn allow_negative_values(command: clap::Command) -> clap::Command {
    let allow = |arg: clap::Arg| {
        let kind = arg.get_value_parser().type_id();
        let takes_any_text = kind == TypeId::of::<PathBuf>() || kind == TypeId::of::<String>();
        match arg.get_action().takes_values() {
            false => arg,
            true if kind == TypeId::of::<Quantity>() && arg.is_positional() => {
                arg.allow_hyphen_values(true)
            }
            true if arg.is_positional() || takes_any_text => arg.allow_negative_numbers(true),
            true => arg.allow_hyphen_values(true),
        }
    };
    command.mut_args(allow).mut_subcommands(allow_negative_values)
}

/// The value of an optional flag in pixels, seconds and degrees. `flag` has its dashes.
pub fn resolve(
    flag: &str,
    value: Option<Quantity>,
    dimension: Dimension,
    scale: Scale,
) -> Result<Option<f64>> {
    let resolved = value.map(|value| value.resolve(dimension, scale)).transpose();
    resolved.map_err(|error| Error::in_flag(flag, error))
}

/// [`resolve`], for a value that must be above zero.
pub fn resolve_positive(
    flag: &str,
    value: Option<Quantity>,
    dimension: Dimension,
    scale: Scale,
) -> Result<Option<f64>> {
    match resolve(flag, value, dimension, scale)? {
        Some(value) if !(1e-9..=1e12).contains(&value) => {
            Err(Error::in_flag(flag, "the value must be above zero, from 1e-9 to 1e12"))
        }
        value => Ok(value),
    }
}

/// [`resolve`], for a value of either sign that is small enough to compute with.
pub fn resolve_bounded(
    flag: &str,
    value: Option<Quantity>,
    dimension: Dimension,
    scale: Scale,
) -> Result<Option<f64>> {
    match resolve(flag, value, dimension, scale)? {
        Some(value) if value.abs() > 1e12 => {
            Err(Error::in_flag(flag, "the value is too large; the limit is 1e12"))
        }
        value => Ok(value),
    }
}

/// [`resolve`], for a size that may be zero.
pub fn resolve_not_negative(
    flag: &str,
    value: Option<Quantity>,
    dimension: Dimension,
    scale: Scale,
) -> Result<Option<f64>> {
    match resolve_bounded(flag, value, dimension, scale)? {
        Some(value) if value > 0.0 && value < 1e-12 => {
            Err(Error::in_flag(flag, "the value is too small; give 0, or 1e-12 at the least"))
        }
        Some(value) if value < 0.0 => Err(Error::in_flag(flag, "the value must not be negative")
            .help("give its size, with no sign")),
        value => Ok(value),
    }
}

/// [`resolve_bounded`], for both parts of `X,Y`.
pub fn resolve_pair(flag: &str, pair: Pair, dimension: Dimension, scale: Scale) -> Result<Vec2> {
    let part = |value| resolve_bounded(flag, Some(value), dimension, scale);
    Ok(Vec2::new(part(pair.0)?.unwrap_or_default(), part(pair.1)?.unwrap_or_default()))
}

/// The value of an optional flag in ticks a second.
pub fn resolve_tick_rate(flag: &str, value: Option<Quantity>) -> Result<Option<f64>> {
    match resolve(flag, value, Dimension::Rate, Scale::default())? {
        Some(rate) if !TICK_RATES.contains(&rate) => {
            Err(Error::in_flag(flag, EngineError::TickRate))
        }
        rate => Ok(rate),
    }
}

/// What ticks and tiles are worth, for a calculator that has no engine.
#[derive(clap::Args)]
pub struct ScaleFlags {
    /// Ticks a second, for values such as '6 ticks' or '2 px/frame' [default: 60]
    #[arg(long, visible_alias = "fps", value_name = "RATE")]
    tick_rate: Option<Quantity>,

    /// Pixels in a tile, for values such as '3 tiles' [default: 16]
    #[arg(long, value_name = "PIXELS")]
    tile_size: Option<Quantity>,
}

impl ScaleFlags {
    pub fn resolve(&self) -> Result<Scale> {
        let plain = Scale::default();
        let tick_rate = resolve_tick_rate("--tick-rate", self.tick_rate)?;
        let tile_size = resolve_positive("--tile-size", self.tile_size, Dimension::Length, plain)?;
        Ok(Scale::new(tick_rate.unwrap_or(plain.tick_rate), tile_size.unwrap_or(plain.tile_size)))
    }
}

/// The flag of a library's setting: `time_to_apex` is `--time-to-apex`.
pub fn flag_of(setting: &str) -> String {
    format!("--{}", setting.replace('_', "-"))
}

/// The engine that a calculator solves for, and what its ticks and tiles are worth.
#[derive(clap::Args)]
#[command(next_help_heading = "Engine")]
pub struct EngineFlags {
    /// Solve for this engine's update order, damping and speed cap [default: exact]
    #[arg(long, value_name = "NAME", value_parser = EngineParser)]
    pub engine: Option<Engine>,

    /// Physics ticks a second [default: the engine's own, mostly 60]
    #[arg(long, visible_alias = "fps", value_name = "RATE")]
    tick_rate: Option<Quantity>,

    /// The engine's own damping number, such as Matter's frictionAir [default: the engine's own]
    #[arg(long, value_name = "NUMBER")]
    damping: Option<Quantity>,

    /// Sub-steps in a tick, for an engine that has them [default: the engine's own]
    #[arg(long, value_name = "COUNT")]
    substeps: Option<Quantity>,

    /// How many of your pixels make one of the engine's units, such as a metre [default: 1]
    #[arg(long, value_name = "PIXELS")]
    pixels_per_unit: Option<Quantity>,

    /// Pixels in a tile, for values such as '3 tiles' [default: 16]
    #[arg(long, value_name = "PIXELS")]
    tile_size: Option<Quantity>,
}

impl EngineFlags {
    /// The checked engine, and the scale for the command's other flags.
    pub fn resolve(&self) -> Result<(Engine, Scale)> {
        use Dimension::{Length, Number, Rate};
        let engine = self.engine.unwrap_or_default();
        let plain = Scale::default();
        let tick_rate = resolve("--tick-rate", self.tick_rate, Rate, plain)?;
        let tile_size = resolve_positive("--tile-size", self.tile_size, Length, plain)?;
        let scale = Scale::new(
            tick_rate.unwrap_or(engine.tick_rate()),
            tile_size.unwrap_or(plain.tile_size),
        );
        let damping = resolve("--damping", self.damping, Number, scale)?;
        let pixels = resolve("--pixels-per-unit", self.pixels_per_unit, Length, scale)?;
        let substeps = resolve("--substeps", self.substeps, Number, scale)?;
        if substeps.is_some_and(|count| count.fract() != 0.0) {
            return Err(Error::in_flag("--substeps", "the count must be a whole number"));
        }
        let engine = engine
            .with_tick_rate(scale.tick_rate)
            .with_damping(damping.unwrap_or(engine.damping()))
            .with_substeps(substeps.map_or(engine.substeps(), |count| count as u32))
            .with_pixels_per_unit(pixels.unwrap_or(engine.pixels_per_unit()));
        engine.validate().map_err(engine_error)?;
        Ok((engine, scale))
    }
}

fn engine_error(error: EngineError) -> Error {
    let flag = flag_of(error.setting());
    match error {
        EngineError::HasNoDamping { .. } | EngineError::HasNoSubsteps { .. } => {
            Error::in_flag(&flag, error)
                .help("leave the flag out, or name your engine with --engine")
        }
        _ => Error::in_flag(&flag, error),
    }
}

/// Reads an engine's name, and lists the names for help and completions.
#[derive(Clone)]
struct EngineParser;

impl TypedValueParser for EngineParser {
    type Value = Engine;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> std::result::Result<Engine, clap::Error> {
        let find = |name: String| Engine::named(name.trim()).ok_or_else(|| unknown_engine(&name));
        StringValueParser::new().try_map(find).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Engine::all().map(|engine| PossibleValue::new(engine.name()))))
    }
}

fn unknown_engine(typed: &str) -> String {
    let typed = typed.to_lowercase();
    let names: Vec<_> = Engine::all().map(|engine| engine.name()).collect();
    let is_near = |name: &&str| strsim::jaro_winkler(&typed, name) > 0.85;
    let near: Vec<_> = names.iter().copied().filter(is_near).collect();
    match near[..] {
        [] => format!("unknown engine; the engines are {}", names.join(", ")),
        _ => format!("unknown engine; did you mean {}?", near.join(" or ")),
    }
}
