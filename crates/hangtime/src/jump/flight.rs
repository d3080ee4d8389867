//! Flying a launch tick by tick.

use super::{JumpError, Parabola};
use crate::MAX_TICKS;
use crate::engine::{Engine, EngineError, Stepper};
use crate::math::{max, min};

/// A body this share of the apex above the launch height has landed: the rest is rounding.
const LANDING_TOLERANCE: f64 = 1e-5;

/// An upward speed below this share of one tick's gravity is rounding, and counts as none.
const SPEED_TOLERANCE: f64 = 1e-9;

/// The two numbers that a game needs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Launch {
    pub speed: f64,
    pub gravity: f64,
}

/// A jump as an engine shows it: only at whole ticks.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Stepped {
    /// The height at the highest tick.
    pub height: f64,
    /// The highest tick; the first, if two tie.
    pub apex_tick: u32,
    /// The first tick back at or below the launch height.
    pub ticks: u32,
    /// Whether the engine's speed cap held the body back.
    pub capped: bool,
}

/// The body at the end of a tick.
#[derive(Clone, Copy)]
pub(super) struct Tick {
    pub height: f64,
    pub speed: f64,
    /// Whether the tick ran under the rising gravity.
    pub rising: bool,
    pub capped: bool,
}

/// Everything that decides a flight but the launch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Flier {
    pub engine: Engine,
    pub stepper: Stepper,
    pub fall_multiplier: f64,
}

impl Flier {
    pub fn new(engine: &Engine, fall_multiplier: f64) -> Result<Self, EngineError> {
        Ok(Self { engine: *engine, stepper: engine.stepper()?, fall_multiplier })
    }

    pub fn uncapped(self) -> Self {
        Self { stepper: self.stepper.uncapped(), ..self }
    }

    pub fn parabola(&self, launch: Launch) -> Parabola {
        Parabola { launch, fall_multiplier: self.fall_multiplier }
    }

    /// The longest flight. Sub-steps count toward it, since they cost as much as ticks.
    pub fn tick_limit(&self) -> u32 {
        MAX_TICKS / self.engine.substeps()
    }

    /// Ticks 1, 2, 3 and so on, with no floor to end them.
    pub fn fly(&self, launch: Launch) -> impl Iterator<Item = Tick> + use<> {
        let Self { engine, stepper, fall_multiplier } = *self;
        let curve = engine.is_exact().then(|| self.parabola(launch));
        let at_rest = SPEED_TOLERANCE * launch.gravity / engine.tick_rate();
        let (mut position, mut velocity) = ([0.0], [launch.speed]);
        (1..u32::MAX).map(move |tick| {
            let rising = velocity[0] > at_rest;
            let gravity = if rising { launch.gravity } else { launch.gravity * fall_multiplier };
            let capped = stepper.tick(&mut position, &mut velocity, [-gravity]);
            // Only the exact curve changes gravity in the middle of a tick.
            let height = curve
                .map_or(position[0], |curve| curve.height_at(f64::from(tick) / engine.tick_rate()));
            Tick { height, speed: velocity[0], rising, capped }
        })
    }

    /// Flies to the landing.
    pub fn land(&self, launch: Launch) -> Result<Stepped, JumpError> {
        let mut stepped = Stepped { height: 0.0, apex_tick: 0, ticks: 0, capped: false };
        let mut previous = 0.0;
        for tick in self.fly(launch).take(self.tick_limit() as usize) {
            stepped.ticks += 1;
            stepped.capped |= tick.capped;
            let drop = previous - tick.height;
            if -drop > SPEED_TOLERANCE * launch.gravity / self.ticks_squared() {
                stepped.apex_tick = stepped.ticks;
            }
            stepped.height = max(stepped.height, tick.height);
            // In a very long jump the tolerance alone would span several ticks.
            if tick.height <= max(0.0, min(LANDING_TOLERANCE * stepped.height, drop / 2.0)) {
                return Ok(stepped);
            }
            if !tick.rising && drop == 0.0 && tick.speed == 0.0 {
                return Err(JumpError::NeverLands);
            }
            previous = tick.height;
        }
        Err(JumpError::TooLong { limit: self.tick_limit() })
    }

    fn ticks_squared(&self) -> f64 {
        self.engine.tick_rate() * self.engine.tick_rate()
    }

    /// The greatest height in the first `ticks` ticks.
    pub fn apex(&self, launch: Launch, ticks: u32) -> f64 {
        let rise = self.fly(launch).take(ticks as usize).take_while(|tick| tick.rising);
        rise.fold(0.0, |apex, tick| max(apex, tick.height))
    }

    /// The heights at ticks `last - gap` and `last`.
    pub fn heights_at(&self, launch: Launch, gap: u32, last: u32) -> (f64, f64) {
        let mut heights = core::iter::once(0.0).chain(self.fly(launch).map(|tick| tick.height));
        let earlier = heights.nth((last - gap) as usize).unwrap_or(0.0);
        (earlier, heights.nth(gap as usize - 1).unwrap_or(0.0))
    }

    /// Whether rounding in a real engine could move the switch to falling gravity by a tick.
    pub fn switch_is_fragile(&self, launch: Launch) -> bool {
        let nudge = 1e-3 * launch.gravity / self.engine.tick_rate();
        let rising_ticks = |speed| {
            let flight = self.fly(Launch { speed, ..launch }).take(self.tick_limit() as usize);
            flight.take_while(|tick| tick.rising).count()
        };
        self.fall_multiplier != 1.0
            && rising_ticks(launch.speed - nudge) != rising_ticks(launch.speed + nudge)
    }
}
