//! Solving a jump: from the height and time that a designer wants to the speed and gravity that an
//! engine needs.
//!
//! ```
//! use hangtime::engine::Engine;
//! use hangtime::jump::JumpTarget;
//!
//! let target = JumpTarget::new().height(100.0).airtime(40.0 / 60.0);
//!
//! let textbook = target.solve(&Engine::default())?;
//! assert_eq!((textbook.speed(), textbook.gravity()), (600.0, 1800.0));
//!
//! // Phaser would reach 95 px with those, so it needs a faster launch.
//! let phaser = target.solve(&Engine::named("phaser").unwrap())?;
//! assert_eq!((phaser.speed(), phaser.gravity()), (615.0, 1800.0));
//! assert_eq!(phaser.stepped().ticks, 40);
//! # Ok::<(), hangtime::jump::JumpError>(())
//! ```
//!
//! Everything is a magnitude, in seconds and any one unit of length. Up is positive.

mod error;
mod flight;
mod parabola;
mod root;
mod search;
mod target;

use alloc::vec::Vec;

use crate::engine::Engine;
pub use error::{JumpError, JumpWarning};
pub use flight::Stepped;
use flight::{Flier, Launch};
pub use parabola::Parabola;
pub use target::JumpTarget;

/// A solved jump: its launch speed and gravity, and what an engine does with them.
#[derive(Clone, Debug, PartialEq)]
pub struct Jump {
    flier: Flier,
    launch: Launch,
    stepped: Stepped,
    run_speed: Option<f64>,
    warnings: Vec<JumpWarning>,
}

impl Jump {
    /// The upward speed at launch, in units a second.
    pub fn speed(&self) -> f64 {
        self.launch.speed
    }

    /// The gravity while rising, in units a second squared.
    pub fn gravity(&self) -> f64 {
        self.launch.gravity
    }

    /// How many times stronger gravity is while falling.
    pub fn fall_multiplier(&self) -> f64 {
        self.flier.fall_multiplier
    }

    /// The sideways speed in units a second: as given, or as a given distance requires.
    pub fn run_speed(&self) -> Option<f64> {
        self.run_speed
    }

    /// The engine that the jump was solved for.
    pub fn engine(&self) -> &Engine {
        &self.flier.engine
    }

    /// The continuous curve of this speed and gravity, with no ticks, damping or cap.
    pub fn ideal(&self) -> Parabola {
        self.flier.parabola(self.launch)
    }

    /// What the engine does with this speed and gravity.
    pub fn stepped(&self) -> Stepped {
        self.stepped
    }

    /// The height at each tick, from the launch up to and including the landing tick.
    pub fn heights(&self) -> impl Iterator<Item = f64> + use<> {
        let flight = self.flier.fly(self.launch).map(|tick| tick.height);
        core::iter::once(0.0).chain(flight.take(self.stepped.ticks as usize))
    }

    /// What the caller should know before using the numbers.
    pub fn warnings(&self) -> &[JumpWarning] {
        &self.warnings
    }
}
