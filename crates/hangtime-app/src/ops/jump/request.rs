//! Asking for a jump, and saying how to mend one that cannot be solved.

use hangtime::engine::Engine;
use hangtime::jump::{Jump, JumpError, JumpTarget};
use hangtime_formats::quantity::Dimension::{self, Acceleration, Length, Number, Speed, Time};
use hangtime_formats::quantity::Quantity;
use hangtime_messages::{Value, msg};

use super::JumpReport;
use crate::number::short;
use crate::open::Remark;
use crate::ops::engine::{Calculation, EngineOptions, Given, default_gravity};
use crate::values::{ANY, POSITIVE, at_most_one};
use crate::{Error, Result};

/// A jump to solve. Any two of its height, times, speed and gravity fix it. With only one, an
/// engine's default gravity is the other.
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
    /// That speed as an impulse on the mass, in the engine's own units.
    pub impulse: Option<Quantity>,
    /// The gravity while rising, of either sign.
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

type Setter = fn(JumpTarget, f64) -> JumpTarget;

impl JumpRequest {
    /// Solves it.
    pub fn answer(&self) -> Result<JumpReport> {
        let options = self.options();
        let given = options.map(|(name, value, dimension, _)| Given::of(name, value, dimension));
        let given: Vec<Given> = given.into_iter().flatten().collect();
        let mut calculation = self.engine.resolve(&given)?;
        let (engine, units) = (calculation.engine, calculation.units);

        let mut target = JumpTarget::new();
        for (name, value, dimension, set) in options {
            target = units.optional(name, value, dimension, ANY)?.into_iter().fold(target, set);
        }
        let mass = units.optional("mass", self.mass, Number, POSITIVE)?;
        at_most_one(&[("speed", self.speed.is_some()), ("impulse", self.impulse.is_some())])?;
        if let Some(impulse) = units.optional("impulse", self.impulse, Number, ANY)? {
            target = target.speed(impulse.abs() / mass.unwrap_or(1.0) * engine.pixels_per_unit());
        }
        target =
            self.engines_gravity(&mut calculation)?.into_iter().fold(target, JumpTarget::gravity);

        let jump = target.solve(&engine).map_err(|fault| self.explain(&fault, &engine))?;
        doubt(&mut calculation, &jump, given);
        Ok(JumpReport::new(jump, mass, calculation))
    }

    fn options(&self) -> [(&'static str, Option<Quantity>, Dimension, Setter); 8] {
        [
            ("height", self.height, Length, JumpTarget::height),
            ("airtime", self.airtime, Time, JumpTarget::airtime),
            ("time_to_apex", self.time_to_apex, Time, JumpTarget::time_to_apex),
            ("speed", self.speed, Speed, JumpTarget::speed),
            // With y up, gravity is written with a minus sign. It pulls down either way.
            ("gravity", self.gravity, Acceleration, |target, it| target.gravity(it.abs())),
            ("run_speed", self.run_speed, Speed, JumpTarget::run_speed),
            ("distance", self.distance, Length, JumpTarget::distance),
            ("fall_multiplier", self.fall_multiplier, Number, JumpTarget::fall_multiplier),
        ]
    }

    /// The gravity that the gravity scale gives or, if only one value was given, the default one.
    fn engines_gravity(&self, calculation: &mut Calculation) -> Result<Option<f64>> {
        let scaled = calculation.scaled_gravity;
        at_most_one(&[("gravity", self.gravity.is_some()), ("gravity_scale", scaled.is_some())])?;
        let airtime = self.airtime.or(self.distance.and(self.run_speed));
        let others = [self.height, airtime, self.time_to_apex, self.speed, self.impulse];
        if scaled.is_some() || self.gravity.is_some() || others.iter().flatten().count() != 1 {
            return Ok(scaled);
        }
        let usual = default_gravity(&calculation.engine);
        calculation.remarks.extend(usual.map(|_| Remark::Note(msg!("jump-default-gravity"))));
        Ok(usual)
    }

    fn explain(&self, fault: &JumpError, engine: &Engine) -> Error {
        let error = explain(fault, engine);
        // `0.5f` is half a second in C#, and half a frame here, which no jump fits into.
        let literal =
            [self.airtime, self.time_to_apex].into_iter().find_map(|it| it?.literal_warning(Time));
        literal.into_iter().fold(error, Error::help)
    }
}

/// Warns of the plain values that make an absurd jump unless they are per frame.
fn doubt(calculation: &mut Calculation, jump: &Jump, given: Vec<Given>) {
    let (run, others): (Vec<_>, _) = given.into_iter().partition(|it| it.name == "run_speed");
    let (height, airtime) = (jump.ideal().height(), jump.ideal().airtime());
    let is_crawling =
        jump.run_speed().is_some_and(|speed| speed > 0.0 && speed * airtime < height / 10.0);
    calculation.doubt_if_long(airtime, others);
    if is_crawling {
        calculation.remarks.extend(run.into_iter().filter_map(Given::per_frame_remark));
    } else {
        calculation.doubt_if_long(airtime, run);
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
        JumpError::NotPositive { setting: "speed", .. } => error.help(msg!("jump-help-no-sign")),
        JumpError::TooFewValues => error.help(msg!("jump-help-too-few")),
        JumpError::OnlyTimes => error.help(msg!("jump-help-only-times", height, speed, gravity)),
        JumpError::Contradiction { .. } => error.help(msg!("jump-help-contradiction")),
        JumpError::TooShort { .. } => error.help(msg!("jump-help-too-short", rate)),
        JumpError::TooLong { .. } | JumpError::SearchTooLong => error.help(msg!("check-the-units")),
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
