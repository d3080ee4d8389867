//! Checking a level that has keys, doors, unlocks, exits or rooms.
//!
//! A [`progression`] finds routes, and a [`prover`] rules out the rest. Both treat the world as a
//! plain level for as long as nothing more is picked up. Every verdict is the answer to a
//! [`question`]: can this be reached without those names?

mod advice;
mod catches;
mod checker;
mod game;
mod heights;
mod layout;
mod progression;
mod prover;
mod question;
mod report;
mod route;
#[cfg(test)]
mod soak;
mod traps;
mod windows;

pub(super) use checker::check_from;
pub use checker::{check_world, is_world};
pub use route::route_from;
