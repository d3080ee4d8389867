//! The inside of the controller, as far as `hangtime-reach` needs it.
//!
//! This is not part of the public API, and may change in any release.

pub mod floors;
mod moves;

pub use moves::{Air, AirTick, Limits, allowances, body, most_rise, most_ticks, pieces};

use crate::Character;
pub use crate::world::lattice::{
    Bounds, FAR, PER_PIXEL, Units, longest_stride, to_pixels, to_units,
};
pub use crate::world::piece::{Kinds, Piece};

/// The discrete part of a character's state: its stance, its jump's phase, the moves that it
/// has used, the buttons that it holds and which timers are running.
pub fn mode(character: &Character) -> u64 {
    character.motor().mode()
}
