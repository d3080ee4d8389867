//! Asking for a jump, and saying how to mend one that cannot be solved.

use hangtime::engine::Engine;
use hangtime::jump::{JumpError, JumpTarget};
use hangtime_formats::quantity::Dimension::{Acceleration, Length, Number, Speed, Time};
use hangtime_formats::quantity::Quantity;
use hangtime_messages::{Value, msg};

use super::JumpReport;
use crate::number::short;
use crate::values::{ANY, EngineOptions, POSITIVE};
use crate::{Error, Result};

/// A jump to solve. Any two of the first five values fix it.
#[derive(Clone, Debug, Default)]
pub struct JumpRequest {
    /// The height of the apex.
    pub height: Option<Quantity>,
    /// The time from take-off to landing on the same level.
    pub airtime: Option<Quantity>,
    /// The time from take-off to the apex.
    pub time_to_apex: Option<Quantity>,
    /// The upward speed at take-off.
    pub speed: Option<Quantity>,
    /// The gravity while rising.
    pub gravity: Option<Quantity>,
    /// The sideways speed.
    pub run_speed: Option<Quantity>,
    /// The jump's length.
    pub distance: Option<Quantity>,
    /// How many times stronger gravity is while falling.
    pub fall_multiplier: Option<Quantity>,
    /// The mass of the rigid body.
    pub mass: Option<Quantity>,
    /// What to solve it for.
    pub engine: EngineOptions,
}

impl JumpRequest {
    /// Solves it.
    pub fn answer(&self) -> Result<JumpReport> {
        type Setter = fn(JumpTarget, f64) -> JumpTarget;
        let values: [(_, _, _, Setter); 8] = [
            ("height", self.height, Length, JumpTarget::height),
            ("airtime", self.airtime, Time, JumpTarget::airtime),
            ("time_to_apex", self.time_to_apex, Time, JumpTarget::time_to_apex),
            ("speed", self.speed, Speed, JumpTarget::speed),
            ("gravity", self.gravity, Acceleration, JumpTarget::gravity),
            ("run_speed", self.run_speed, Speed, JumpTarget::run_speed),
            ("distance", self.distance, Length, JumpTarget::distance),
            ("fall_multiplier", self.fall_multiplier, Number, JumpTarget::fall_multiplier),
        ];
        let (engine, units) = self.engine.resolve()?;
        let mut target = JumpTarget::new();
        for (name, value, dimension, set) in values {
            target = units.optional(name, value, dimension, ANY)?.into_iter().fold(target, set);
        }
        let mass = units.optional("mass", self.mass, Number, POSITIVE)?;
        let jump = target.solve(&engine).map_err(|fault| explain(&fault, &engine))?;
        Ok(JumpReport::new(jump, mass))
    }
}

/// Adds the option at fault and the fix.
fn explain(fault: &JumpError, engine: &Engine) -> Error {
    let error = match fault.setting() {
        // The airtime may have come from the distance, so the words do not name an option.
        Some(name) if matches!(fault, JumpError::TooShort { .. }) => {
            Error::new(fault.into()).key(name)
        }
        Some(name) => Error::in_option(name, fault.into()),
        None => Error::new(fault.into()),
    };
    let [height, speed, gravity, damping, rate] =
        ["height", "speed", "gravity", "damping", "tick_rate"].map(Value::Option);
    match fault {
        JumpError::NotPositive { setting: "speed" | "gravity", .. } => {
            error.help(msg!("jump-help-no-sign"))
        }
        JumpError::TooFewValues => error.help(msg!("jump-help-too-few")),
        JumpError::OnlyTimes => error.help(msg!("jump-help-only-times", height, speed, gravity)),
        JumpError::Contradiction { .. } => error.help(msg!("jump-help-contradiction")),
        JumpError::TooShort { .. } => error.help(msg!("jump-help-too-short", rate)),
        JumpError::TooLong { .. } | JumpError::SearchTooLong => error.help(msg!("help-units")),
        JumpError::SpeedCap { needed, cap, .. } => {
            let least = short((engine.pixels_per_unit() * needed / cap).ceil());
            let option = Value::Option("pixels_per_unit");
            error.finding().help(msg!("jump-help-cap", option, least))
        }
        JumpError::NeverLands => {
            error.finding().help(msg!("jump-help-never-lands", damping, gravity))
        }
        JumpError::OutOfReach => {
            error.finding().help(msg!("jump-help-out-of-reach", damping, rate))
        }
        _ => error,
    }
}
