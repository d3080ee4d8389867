//! How game engines move a body through the air.
//!
//! The textbook formula promises 100 px for a speed of 600 and a gravity of 1800. Phaser gives 95,
//! Godot's character template 105 and Matter.js 83, because each updates speed and position in its
//! own order and with its own damping. An [`Engine`] holds those facts, so that a jump or a throw
//! can be solved for the engine that will run it.

mod catalog;
mod step;

use catalog::{CATALOG, Model};
use step::{Damping, Order};

use crate::{Integrator, TICK_RATES};
pub(crate) use step::Stepper;

/// The most sub-steps that a tick may have.
const MAX_SUBSTEPS: u32 = 1000;

/// A game engine's way of stepping a body, with its tick rate, damping and sub-steps.
///
/// The setters accept anything; [`Engine::validate`] and the solvers report what is wrong.
///
/// ```
/// use hangtime::engine::Engine;
///
/// let rapier = Engine::named("rapier").unwrap().with_pixels_per_unit(32.0);
/// assert_eq!(rapier.substeps(), 4);
/// assert_eq!(rapier.speed_cap(), Some(400.0 * 32.0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Engine {
    model: &'static Model,
    tick_rate: f64,
    damping: f64,
    substeps: u32,
    pixels_per_unit: f64,
}

impl Engine {
    /// The engine of this name, such as `phaser` or `godot-rigid`, with its own defaults.
    /// Case does not matter, and `_` reads as `-`.
    pub fn named(name: &str) -> Option<Self> {
        let fold = |byte: u8| if byte == b'_' { b'-' } else { byte.to_ascii_lowercase() };
        Self::all().find(|engine| engine.name().bytes().eq(name.bytes().map(fold)))
    }

    /// Every known engine, with its own defaults.
    pub fn all() -> impl Iterator<Item = Self> {
        CATALOG.iter().map(Self::with_defaults)
    }

    fn with_defaults(model: &'static Model) -> Self {
        Self {
            model,
            tick_rate: model.tick_rate,
            damping: model.default_damping,
            substeps: model.substeps.unwrap_or(1),
            pixels_per_unit: 1.0,
        }
    }

    /// Sets the number of physics ticks a second, from 1 to 1,000.
    #[must_use]
    pub fn with_tick_rate(self, tick_rate: f64) -> Self {
        Self { tick_rate, ..self }
    }

    /// Sets the damping, as the engine's own number: Matter's `frictionAir`, Phaser's `drag`,
    /// Box2D's `linearDamping`, Chipmunk's `damping` and so on.
    #[must_use]
    pub fn with_damping(self, damping: f64) -> Self {
        Self { damping, ..self }
    }

    /// Sets the number of sub-steps in a tick, for an engine that has them.
    #[must_use]
    pub fn with_substeps(self, substeps: u32) -> Self {
        Self { substeps, ..self }
    }

    /// Sets how many of your units of length make one of the engine's. The default is 1.
    /// Speed caps apply in the engine's unit.
    #[must_use]
    pub fn with_pixels_per_unit(self, pixels_per_unit: f64) -> Self {
        Self { pixels_per_unit, ..self }
    }

    /// The name that [`Engine::named`] takes.
    pub fn name(&self) -> &'static str {
        self.model.name
    }

    /// A name for people, such as "Phaser Arcade".
    pub fn title(&self) -> &'static str {
        self.model.title
    }

    /// Physics ticks a second.
    pub fn tick_rate(&self) -> f64 {
        self.tick_rate
    }

    /// The damping, as the engine's own number.
    pub fn damping(&self) -> f64 {
        self.damping
    }

    /// Sub-steps in a tick; 1 for an engine that has none.
    pub fn substeps(&self) -> u32 {
        self.substeps
    }

    /// How many of your units of length make one of the engine's.
    pub fn pixels_per_unit(&self) -> f64 {
        self.pixels_per_unit
    }

    /// The greatest speed that the engine allows, in your units of length a second.
    pub fn speed_cap(&self) -> Option<f64> {
        self.model.cap.map(|cap| cap.per_second(self.tick_rate) * self.pixels_per_unit)
    }

    /// False where the model comes from the engine's manual or source, and was never compared with
    /// the running engine.
    pub fn is_verified(&self) -> bool {
        self.model.verified
    }

    /// Whether the engine follows the true curve, so that the tick rate changes nothing.
    pub fn is_exact(&self) -> bool {
        self.model.order == Order::Exact
    }

    /// Whether the engine computes in 32-bit floats.
    pub(crate) fn is_single_precision(&self) -> bool {
        self.model.single_precision
    }

    /// Checks the tick rate, damping, sub-steps and scale.
    pub fn validate(&self) -> Result<(), EngineError> {
        self.stepper().map(|_| ())
    }

    /// The per-tick recurrence, in the caller's unit of length.
    pub(crate) fn stepper(&self) -> Result<Stepper, EngineError> {
        let engine = self.name();
        if !TICK_RATES.contains(&self.tick_rate) {
            return Err(EngineError::TickRate);
        }
        if !(1e-6..=1e6).contains(&self.pixels_per_unit) {
            return Err(EngineError::PixelsPerUnit);
        }
        if !(1..=MAX_SUBSTEPS).contains(&self.substeps) {
            return Err(EngineError::Substeps);
        }
        if self.substeps > 1 && self.model.substeps.is_none() {
            return Err(EngineError::HasNoSubsteps { engine });
        }
        if self.damping != 0.0 && self.model.damping == Damping::None {
            return Err(EngineError::HasNoDamping { engine });
        }
        let meaning = self.model.damping.meaning();
        Stepper::new(self).ok_or(EngineError::Damping { engine, meaning })
    }
}

impl Default for Engine {
    /// The `exact` engine at 60 ticks a second.
    fn default() -> Self {
        Integrator::Exact.into()
    }
}

impl From<Integrator> for Engine {
    fn from(integrator: Integrator) -> Self {
        Self::with_defaults(match integrator {
            Integrator::Exact => &catalog::EXACT,
            Integrator::VelocityFirst => &catalog::VELOCITY_FIRST,
            // Leaving out the first tick's gravity gives the same jump as adding it last.
            Integrator::PositionFirst | Integrator::GodotTemplate => &catalog::POSITION_FIRST,
        })
    }
}

/// A setting that an [`Engine`] cannot run with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// The tick rate is outside [`TICK_RATES`].
    #[error("the tick rate must be from 1 to 1,000 a second")]
    TickRate,
    /// The scale is not a positive number of a usable size.
    #[error("pixels per unit must be from 0.000001 to 1,000,000")]
    PixelsPerUnit,
    /// There are no sub-steps, or too many.
    #[error("a tick must have from 1 to 1,000 sub-steps")]
    Substeps,
    /// Sub-steps were set for an engine that takes each tick whole.
    #[error("`{engine}` has no sub-steps")]
    #[non_exhaustive]
    HasNoSubsteps {
        /// The engine's name.
        engine: &'static str,
    },
    /// Damping was set for an engine that has none.
    #[error("`{engine}` has no damping")]
    #[non_exhaustive]
    HasNoDamping {
        /// The engine's name.
        engine: &'static str,
    },
    /// The damping would speed a body up, or stop it dead.
    #[error("the damping of `{engine}` must be {meaning}")]
    #[non_exhaustive]
    Damping {
        /// The engine's name.
        engine: &'static str,
        /// What the engine's number means, and its range.
        meaning: &'static str,
    },
}

impl EngineError {
    /// The setting at fault: `tick_rate`, `pixels_per_unit`, `substeps` or `damping`.
    pub fn setting(&self) -> &'static str {
        match self {
            Self::TickRate => "tick_rate",
            Self::PixelsPerUnit => "pixels_per_unit",
            Self::Substeps | Self::HasNoSubsteps { .. } => "substeps",
            Self::HasNoDamping { .. } | Self::Damping { .. } => "damping",
        }
    }
}
