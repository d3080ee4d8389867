//! Flags that several commands share, and turning their values into plain numbers.

use std::any::TypeId;
use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use hangtime::engine::Engine;
use hangtime_app::options::{self, OptionError, Options};
use hangtime_formats::quantity::{Dimension, Quantity, Scale};
use serde::Serialize;
use serde_json::Value;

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
    range: RangeInclusive<f64>,
) -> Result<Option<f64>> {
    let resolved = value.map(|value| options::resolve(value, dimension, scale, range));
    resolved.transpose().map_err(|problem| Error::in_flag(flag, problem))
}

/// A calculator's flags, as the same options that JavaScript passes.
pub fn options(flags: &impl Serialize) -> Options {
    let Ok(Value::Object(values)) = serde_json::to_value(flags) else {
        unreachable!("flags are a struct of strings")
    };
    Options::new(values, flag_of)
}

impl From<OptionError> for Error {
    fn from(error: OptionError) -> Self {
        Self::new(error.message)
    }
}

/// What ticks and tiles are worth, for a calculator that has no engine.
#[derive(clap::Args, Serialize)]
pub struct ScaleFlags {
    /// Ticks a second, for values such as '6 ticks' or '2 px/frame' [default: 60]
    #[arg(long, visible_alias = "fps", value_name = "RATE")]
    tick_rate: Option<Quantity>,

    /// Pixels in a tile, for values such as '3 tiles' [default: 16]
    #[arg(long, value_name = "PIXELS")]
    tile_size: Option<Quantity>,
}

/// The flag of a library's setting: `time_to_apex` is `--time-to-apex`.
pub fn flag_of(setting: &str) -> String {
    match setting {
        "quantity" => "QUANTITY".to_owned(),
        _ => format!("--{}", setting.replace('_', "-")),
    }
}

/// The engine that a calculator solves for, and what its ticks and tiles are worth.
#[derive(clap::Args, Serialize)]
#[command(next_help_heading = "Engine")]
pub struct EngineFlags {
    /// Solve for this engine's update order, damping and speed cap [default: exact]
    #[arg(long, value_name = "NAME", value_parser = EngineParser)]
    engine: Option<&'static str>,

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
    pub tile_size: Option<Quantity>,
}

/// Reads an engine's name, and lists the names for help and completions.
#[derive(Clone)]
struct EngineParser;

impl TypedValueParser for EngineParser {
    type Value = &'static str;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> std::result::Result<&'static str, clap::Error> {
        let find = |name: String| Engine::named(name.trim()).ok_or_else(|| unknown_engine(&name));
        StringValueParser::new()
            .try_map(find)
            .map(|engine| engine.name())
            .parse_ref(command, arg, value)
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
