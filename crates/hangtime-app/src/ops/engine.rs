//! The engine that a calculator solves for, and what that makes of the values that it is given.

use hangtime::engine::{Engine, EngineError};
use hangtime_formats::quantity::{Dimension, Quantity};
use hangtime_messages::{Message, Value, msg};

use crate::open::Remark;
use crate::values::{ANY, NOT_NEGATIVE, POSITIVE, ScaleOptions, Units, length_unit};
use crate::{Error, Result};

/// A flight of this many seconds is no game's, so its plain numbers were likely meant per frame.
const LONGEST_USUAL_FLIGHT: f64 = 10.0;

/// The engine that a calculator solves for. What is left out is the engine's own.
#[derive(Clone, Debug, Default)]
pub struct EngineOptions {
    /// The engine's name. With none, the answer is for the exact curve.
    pub engine: Option<String>,
    /// What its ticks and the game's tiles are worth.
    pub scale: ScaleOptions,
    /// The engine's own damping number.
    pub damping: Option<Quantity>,
    /// Sub-steps in a tick.
    pub substeps: Option<Quantity>,
    /// Pixels in one of the engine's units of length.
    pub pixels_per_unit: Option<Quantity>,
    /// Gravity as a multiple of the engine's default.
    pub gravity_scale: Option<Quantity>,
}

/// One of a request's values, as it was given.
#[derive(Clone, Copy)]
pub(super) struct Given {
    pub name: &'static str,
    pub value: Quantity,
    pub dimension: Dimension,
}

impl Given {
    /// The option, if it was given.
    pub fn of(name: &'static str, value: Option<Quantity>, dimension: Dimension) -> Option<Self> {
        value.map(|value| Self { name, value, dimension })
    }

    /// A warning that this may have been meant per frame, unless it has a unit.
    pub fn per_frame_remark(self) -> Option<Remark> {
        self.value.per_frame_warning(self.dimension).map(|warning| self.remark(warning))
    }

    fn remark(self, what: Message) -> Remark {
        Remark::warning(msg!("about", subject = Value::Option(self.name), what))
    }
}

/// An engine, and the units in which a request's values are read and answered.
#[derive(Clone)]
pub(super) struct Calculation {
    pub engine: Engine,
    pub units: Units,
    /// What a plain length is called: `px`, or the engine's own unit if nothing converts to it.
    pub length_unit: &'static str,
    /// The gravity that the gravity scale gives, in plain units.
    pub scaled_gravity: Option<f64>,
    pub remarks: Vec<Remark>,
}

impl EngineOptions {
    /// The calculation for a request that has these other values.
    pub(super) fn resolve(&self, given: &[Given]) -> Result<Calculation> {
        let (engine, units) = self.engine()?;
        let has_scale = self.pixels_per_unit.is_some_and(|_| engine.pixels_per_unit() != 1.0);
        let length_unit = match own_unit(&engine) {
            _ if has_scale => "px",
            "px" => length_unit(given.iter().map(|it| it.value)),
            unit => unit,
        };
        let mut remarks = Vec::new();
        for it in given {
            remarks.extend(self.review(it, &engine)?.map(|warning| it.remark(warning)));
        }
        let scale =
            units.optional("gravity_scale", self.gravity_scale, Dimension::Number, NOT_NEGATIVE)?;
        let scaled_gravity = scale.map(|scale| {
            let refusal = msg!("value-no-default-gravity", engine = Message::from(&engine));
            let help = msg!("value-no-default-gravity-help", engine = Value::Option("engine"));
            let usual = default_gravity(&engine);
            usual
                .map(|it| it * scale)
                .ok_or_else(|| Error::in_option("gravity_scale", refusal).help(help))
        });
        Ok(Calculation {
            engine,
            units,
            length_unit,
            scaled_gravity: scaled_gravity.transpose()?,
            remarks,
        })
    }

    fn engine(&self) -> Result<(Engine, Units)> {
        let engine = self.engine.as_deref().map_or(Ok(Engine::default()), engine_named)?;
        let mut usual = Units::default();
        let pixels =
            usual.optional("pixels_per_unit", self.pixels_per_unit, Dimension::Length, POSITIVE)?;
        usual.0.pixels_per_unit = pixels.unwrap_or(1.0);
        usual.0.tick_rate = engine.tick_rate();
        let units = self.scale.over(usual)?;
        let damping = units.optional("damping", self.damping, Dimension::Number, ANY)?;
        let substeps = units.count("substeps", self.substeps, POSITIVE)?;
        let engine = engine
            .with_tick_rate(units.0.tick_rate)
            .with_damping(damping.unwrap_or(engine.damping()))
            .with_substeps(substeps.unwrap_or(engine.substeps()))
            .with_pixels_per_unit(units.0.pixels_per_unit);
        engine.validate().map(|()| (engine, units)).map_err(|error| {
            let problem = match error {
                EngineError::HasNoDamping { .. } | EngineError::HasNoSubsteps { .. } => {
                    let option = Value::Option("engine");
                    msg!("value-not-of-engine", problem = Message::from(error), option)
                }
                _ => error.into(),
            };
            Error::in_option(error.setting(), problem)
        })
    }

    /// Refuses a value that would be misread in this engine, and warns of one that may be.
    fn review(&self, given: &Given, engine: &Engine) -> Result<Option<Message>> {
        let (value, unit) = (given.value, own_unit(engine));
        let has_no_scale = self.pixels_per_unit.is_none();
        // Tiles are 16 px unless told, which would be taken for 16 m.
        if value.uses_tiles() && unit != "px" && has_no_scale && self.scale.tile_size.is_none() {
            let problem = msg!(
                "value-tiles-need-scale",
                typed = value.typed(),
                engine = Message::from(engine),
                unit
            );
            let [scale, tile] = ["pixels_per_unit", "tile_size"].map(Value::Option);
            return Err(Error::in_option(given.name, problem).help(msg!(
                "value-tiles-need-scale-help",
                scale,
                tile
            )));
        }
        let centimetres = (value.uses_metres() && unit == "cm")
            .then(|| msg!("value-metre-is-unit", engine = Message::from(engine)));
        Ok(centimetres.or_else(|| value.literal_warning(given.dimension)))
    }
}

impl Calculation {
    /// Warns of each of these plain values if the flight that they make lasts absurdly long.
    pub fn doubt_if_long(&mut self, airtime: f64, given: impl IntoIterator<Item = Given>) {
        if airtime >= LONGEST_USUAL_FLIGHT {
            self.remarks.extend(given.into_iter().filter_map(Given::per_frame_remark));
        }
    }
}

/// The unit of length that an engine works in.
pub(super) fn own_unit(engine: &Engine) -> &'static str {
    match engine.name() {
        "unreal" => "cm",
        "box2d2" | "box2d3" | "planck" | "physx" | "rapier" | "godot-jolt" => "m",
        name if name.starts_with("unity") || name.ends_with("-3d") => "m",
        _ => "px",
    }
}

/// The gravity of a new project, in plain units, for an engine that has one.
pub(super) fn default_gravity(engine: &Engine) -> Option<f64> {
    let own = match engine.name() {
        "unity-2d" | "unity-3d" | "unity-character" | "avian" => 9.81,
        "godot-character-3d" | "godot-rigid-3d" | "godot-jolt" => 9.8,
        "godot-character" | "godot-rigid" | "unreal" => 980.0,
        "box2d3" => 10.0,
        "matter" => 1000.0,
        _ => return None,
    };
    Some(own * engine.pixels_per_unit())
}

fn engine_named(typed: &str) -> Result<Engine> {
    Engine::named(typed.trim()).ok_or_else(|| {
        let names: Vec<_> = Engine::all().map(|engine| engine.name()).collect();
        let is_near = |name: &&str| strsim::jaro_winkler(&typed.to_lowercase(), name) > 0.85;
        let near = names.iter().copied().filter(is_near).map(Message::verbatim);
        let problem = match near.reduce(|first, second| msg!("either", first, second)) {
            Some(near) => msg!("value-engine-near", typed, near),
            None => msg!("value-engine-unknown", typed, names),
        };
        Error::in_option("engine", problem)
    })
}
