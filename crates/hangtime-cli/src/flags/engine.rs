//! The flags that the calculators share.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use hangtime::engine::Engine;
use hangtime_app::ops::engine::EngineOptions;
use hangtime_app::values::ScaleOptions;
use hangtime_formats::quantity::Quantity;

/// What ticks and tiles are worth, for a calculator that has no engine.
#[derive(clap::Args)]
pub struct ScaleFlags {
    #[arg(long, visible_alias = "fps", value_name = "RATE")]
    tick_rate: Option<Quantity>,

    #[arg(long, value_name = "PIXELS")]
    tile_size: Option<Quantity>,
}

impl ScaleFlags {
    pub fn options(&self) -> ScaleOptions {
        ScaleOptions { tick_rate: self.tick_rate, tile_size: self.tile_size }
    }
}

/// The engine that a calculator solves for, and what its ticks and tiles are worth.
#[derive(clap::Args)]
#[command(next_help_heading = "Engine")]
pub struct EngineFlags {
    #[arg(long, value_name = "NAME", value_parser = EngineNames)]
    engine: Option<String>,

    #[arg(long, visible_alias = "fps", value_name = "RATE")]
    tick_rate: Option<Quantity>,

    #[arg(long, value_name = "NUMBER")]
    damping: Option<Quantity>,

    #[arg(long, value_name = "COUNT")]
    substeps: Option<Quantity>,

    #[arg(long, value_name = "PIXELS")]
    pixels_per_unit: Option<Quantity>,

    #[arg(long, value_name = "NUMBER")]
    gravity_scale: Option<Quantity>,

    #[arg(long, value_name = "PIXELS")]
    pub tile_size: Option<Quantity>,
}

impl EngineFlags {
    pub fn options(&self) -> EngineOptions {
        EngineOptions {
            engine: self.engine.clone(),
            scale: ScaleOptions { tick_rate: self.tick_rate, tile_size: self.tile_size },
            damping: self.damping,
            substeps: self.substeps,
            pixels_per_unit: self.pixels_per_unit,
            gravity_scale: self.gravity_scale,
        }
    }
}

/// Lists the engines for help and completions. It takes any name, which the request then judges.
#[derive(Clone)]
struct EngineNames;

impl TypedValueParser for EngineNames {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Engine::all().map(|engine| PossibleValue::new(engine.name()))))
    }
}
