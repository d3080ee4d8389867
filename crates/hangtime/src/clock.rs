//! From display frames of any length to ticks of one length.

use crate::Input;

/// A longer frame is cut to this, so that a stall does not start a spiral of catching up.
const MAX_FRAME_SECONDS: f64 = 0.25;

/// Turns display frames into ticks, so that the frame rate changes nothing.
///
/// Each press reaches exactly one tick: one that is let go before the next tick is not lost, and
/// one in a frame that runs three ticks is not repeated. A frame counts for 0.25 s at the most.
///
/// ```
/// # use hangtime::{Clock, Input};
/// let mut clock = Clock::new(60.0);
/// clock.frame(1.0 / 24.0, Input::JUMP);
/// while let Some(input) = clock.tick() {
///     // previous = player.position(); player.step(&profile, &world, input);
/// }
/// // Draw at previous + (player.position() - previous) * clock.blend().
/// assert!((clock.blend() - 0.5).abs() < 1e-6);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clock {
    tick_rate: f64,
    ticks_due: f64,
    held: Input,
    /// Presses that no tick has seen yet.
    pressed: Input,
    delivered: Input,
}

impl Clock {
    /// A clock for this many ticks a second, kept within [`TICK_RATES`](crate::TICK_RATES).
    pub fn new(tick_rate: f64) -> Self {
        let (slowest, fastest) = crate::TICK_RATES.into_inner();
        let tick_rate = crate::math::min(crate::math::max(tick_rate, slowest), fastest);
        Self {
            tick_rate,
            ticks_due: 0.0,
            held: Input::NONE,
            pressed: Input::NONE,
            delivered: Input::NONE,
        }
    }

    /// Adds a frame's seconds, and what is held now. To report an input event between frames,
    /// pass 0 seconds.
    pub fn frame(&mut self, seconds: f64, input: Input) {
        if seconds > 0.0 {
            self.ticks_due += crate::math::min(seconds, MAX_FRAME_SECONDS) * self.tick_rate;
        }
        for &(_, button) in Input::BUTTONS {
            self.pressed |=
                Input::NONE.with(button, input.holds(button) && !self.held.holds(button));
        }
        self.held = input;
    }

    /// The input for the next tick, while one is due.
    pub fn tick(&mut self) -> Option<Input> {
        // Sixty frames of 1/60 s must make sixty ticks, however they round.
        if self.ticks_due < 1.0 - 1e-9 {
            return None;
        }
        self.ticks_due -= 1.0;
        let mut input = self.held;
        for &(_, button) in Input::BUTTONS {
            if self.pressed.holds(button) {
                // If the last tick saw it held, the release comes first and the press waits.
                let must_wait = self.delivered.holds(button);
                input = input.with(button, !must_wait);
                self.pressed = self.pressed.with(button, must_wait);
            }
        }
        self.delivered = input;
        Some(input)
    }

    /// How far the display is from the last tick to the next, from 0 to 1.
    pub fn blend(&self) -> f64 {
        self.ticks_due.clamp(0.0, 1.0)
    }
}
