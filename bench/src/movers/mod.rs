//! The movers that are compared, behind one small interface.

pub mod macroquad;
pub mod ours;
pub mod rapier;
mod rules;

use crate::scene::Buttons;

/// A level and a way of moving characters through it.
pub trait Mover {
    type Character;

    /// The scene's character number `index`, with the middle of its feet at `feet`.
    fn spawn(&mut self, index: usize, feet: [f32; 2]) -> Self::Character;

    /// Runs one tick, and returns whether the character ends it on the ground.
    fn step(&mut self, character: &mut Self::Character, buttons: Buttons) -> bool;
}
