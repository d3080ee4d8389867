//! Starting when the moving platforms are already under way.

use hangtime::Character;
use hangtime_formats::quantity::{Quantity, Scale};

use super::Setup;
use crate::Result;
use crate::values::Units;

/// Over six months at 60 ticks a second.
const LATEST_TICK: f64 = 1e9;

impl Setup {
    /// The body at the start, on the tick that an option of this name gives.
    pub fn start_at_tick(&self, name: &'static str, tick: Option<Quantity>) -> Result<Character> {
        let units = Units(Scale::new(self.profile.tick_rate(), 1.0));
        let Some(tick) = units.count(name, tick, 0.0..=LATEST_TICK)? else { return Ok(self.start) };
        let start = self.level().spawn_at_tick(&self.profile, tick.into());
        start.map_err(|error| self.source.no_start(error))
    }
}
