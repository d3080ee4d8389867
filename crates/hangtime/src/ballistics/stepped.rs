//! Flight in an engine's own ticks.

use super::motion::{Model, State};
use crate::engine::{self, Engine, EngineError};

/// A time this close to a whole number of ticks, as a share of that number, is that number.
const TICK_ROUNDING: f64 = 1e-12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stepper {
    engine: engine::Stepper,
    tick_rate: f64,
}

impl Stepper {
    /// `None` for the exact engine, whose flight is smooth.
    pub fn new(engine: Engine) -> Result<Option<Self>, EngineError> {
        let stepper = Self { engine: engine.stepper()?, tick_rate: engine.tick_rate() };
        Ok((!engine.is_exact()).then_some(stepper))
    }

    pub fn uncapped(self) -> Self {
        Self { engine: self.engine.uncapped(), ..self }
    }

    pub fn tick_time(self) -> f64 {
        1.0 / self.tick_rate
    }

    /// The time of the last tick up to `time`.
    pub fn floor(self, time: f64) -> f64 {
        f64::from(self.split(time).0) / self.tick_rate
    }

    /// The time of the tick nearest to `time`.
    pub fn round(self, time: f64) -> f64 {
        libm::round(time * self.tick_rate) / self.tick_rate
    }

    /// Whole ticks, and the share of one more.
    fn split(self, time: f64) -> (u32, f64) {
        let ticks = time * self.tick_rate;
        let nearest = libm::round(ticks);
        if (ticks - nearest).abs() <= TICK_ROUNDING * nearest {
            return (nearest as u32, 0.0);
        }
        (ticks as u32, ticks - libm::floor(ticks))
    }

    pub fn advance(self, model: &Model, state: State, time: f64) -> State {
        let (ticks, share) = self.split(time);
        let last = (0..ticks).fold(state, |state, _| self.tick(model, state));
        if share == 0.0 {
            return last;
        }
        let next = self.tick(model, last);
        State {
            position: last.position + (next.position - last.position) * share,
            velocity: last.velocity + (next.velocity - last.velocity) * share,
        }
    }

    /// The fall cap is applied between ticks, as a game's script would apply it.
    fn tick(self, model: &Model, state: State) -> State {
        let state = model.capped(state);
        let (mut position, mut velocity) = (state.position.into(), state.velocity.into());
        self.engine.tick::<3>(&mut position, &mut velocity, model.gravity.into());
        model.capped(State { position: position.into(), velocity: velocity.into() })
    }
}
