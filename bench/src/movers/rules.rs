//! The tuning, and the few lines of running and jumping that the peers need around their movers.

use crate::scene::{Buttons, TICK_RATE};

// In pixels and seconds.
pub const RUN_SPEED: f32 = 150.0;
pub const TIME_TO_SPEED: f32 = 0.15;
pub const JUMP_SPEED: f32 = 400.0;
pub const GRAVITY: f32 = 1200.0;
pub const MAX_FALL_SPEED: f32 = 480.0;
/// The upward speed that is left when the button is let go early.
pub const RELEASE_SPEED: f32 = 100.0;

/// A hand-written controller's memory. Velocity is in pixels a second, y down.
#[derive(Default)]
pub struct Runner {
    pub vx: f32,
    pub vy: f32,
    pub grounded: bool,
    jump_held: bool,
}

impl Runner {
    /// The move that this tick asks for, in pixels.
    pub fn wish(&mut self, buttons: Buttons) -> [f32; 2] {
        const DT: f32 = 1.0 / TICK_RATE;
        const GAIN: f32 = RUN_SPEED / TIME_TO_SPEED * DT;

        self.vx += (f32::from(buttons.direction) * RUN_SPEED - self.vx).clamp(-GAIN, GAIN);
        self.vy = (self.vy + GRAVITY * DT).min(MAX_FALL_SPEED);
        if buttons.jump && !self.jump_held && self.grounded {
            self.vy = -JUMP_SPEED;
        } else if !buttons.jump {
            self.vy = self.vy.max(-RELEASE_SPEED);
        }
        self.jump_held = buttons.jump;
        [self.vx * DT, self.vy * DT]
    }
}
