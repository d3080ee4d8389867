//! Platformer movement: exact jumps, ballistics and a deterministic character controller.

#![no_std]

extern crate alloc;

pub mod ballistics;
pub mod engine;
mod integrator;
pub mod jump;
mod math;
mod vector;

pub use integrator::Integrator;
pub use vector::{Vec2, Vec3};

/// The most ticks that a jump, a throw or a replay may last.
pub const MAX_TICKS: u32 = 10_000_000;

/// The tick rates that are accepted, in ticks a second.
pub const TICK_RATES: core::ops::RangeInclusive<f64> = 1.0..=1000.0;
