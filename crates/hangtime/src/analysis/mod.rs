//! The inside of the controller, as far as `hangtime-reach` needs it.
//!
//! A [`Moveset`] describes what a profile can do, and [`Air`] steps its vertical motion with the
//! controller's own code. The functions here read the parts of a world and of a character that the
//! public API hides. None of this is public API, and it may change in any release.

mod flight;
pub mod floors;
pub mod moveset;
mod push;
mod rivals;
mod steering;

pub use flight::{Air, AirStep, Airtime, Ascent, highest_ascent, longest_airtime};
pub use moveset::Moveset;
pub use push::least_speeds_off_wall;
pub use rivals::replaced_keys;
pub use steering::{Steering, hardest_steering};

use crate::character::scene_at;
pub use crate::world::lattice::{
    Bounds, FAR, PER_PIXEL, Units, longest_stride, to_pixels, to_units,
};
pub use crate::world::piece::{Kinds, Piece};
use crate::{Character, Profile, Surface, World};

/// The moves that a character has left or under way.
#[derive(Clone, Copy, Debug)]
pub struct Allowances {
    /// The ticks for which a jump still counts as one from the ground.
    pub coyote_ticks: u16,
    /// The ticks for which it can still jump off a wall that it has left.
    pub wall_coyote_ticks: u16,
    /// The dashes that it has started in the air since it last stood or climbed.
    pub air_dashes_used: u8,
    /// Whether it is in a dash.
    pub is_dashing: bool,
    /// The sideways speed in px/s that it has in the air from a platform or a conveyor.
    pub drift: f64,
}

/// The moves that this character has left or under way.
pub fn allowances(character: &Character) -> Allowances {
    character.motor().allowances()
}

/// Whether jump has been pressed, and the jump has yet to wait out its delay and start.
pub fn awaits_jump(character: &Character, profile: &Profile) -> bool {
    character.motor().awaits_jump(&profile.jump)
}

/// The discrete part of a character's state: its stance, its jump's phase, the moves that it
/// has used, the buttons that it holds and which timers are running.
pub fn mode(character: &Character) -> u64 {
    character.motor().mode()
}

/// The box of the character on the lattice.
pub fn body(character: &Character) -> Bounds {
    character.bounds()
}

/// Calls `visit` with each fixed piece whose bounds overlap `area`, and its surface. The side
/// walls are among them, and the tops of ladders if the profile climbs.
pub fn pieces(
    profile: &Profile,
    world: &World,
    area: Bounds,
    mut visit: impl FnMut(&Piece, &Surface),
) {
    let kinds = scene_at(profile, world, 0).floors.with(Kinds::HAZARD);
    let kinds = if profile.climb_speed.is_some() { kinds.with(Kinds::LADDER) } else { kinds };
    world.visit(area, kinds, &mut |piece| visit(piece, world.surface(piece.surface)));
}
