//! Finding where a body can start.

use alloc::vec;
use alloc::vec::Vec;

use super::Level;
use crate::character::{body_at_origin, scene_at};
use crate::world::check_point;
use crate::world::lattice::{Bounds, Units, to_units};
use crate::world::piece::{Kinds, Piece};
use crate::world::scene::Scene;
use crate::{Character, Profile, Vec2, WorldView};

/// How many tiles a start may be moved along each axis.
const MAX_NUDGE: f64 = 2.0;

/// Bounds the search among very many small shapes.
const MAX_CANDIDATES: usize = 256;

/// Why a body cannot start in a level.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum SpawnError {
    /// The body is inside a solid at this start, and everywhere within two tiles of it.
    #[error("the body does not fit at the start ({}, {}) or within two tiles of it", .0.x, .0.y)]
    NoRoom(Vec2),
    /// The level has no start, and no floor that the body fits on.
    #[error("no start is marked, and there is no floor with room for the body")]
    NoFloor,
}

impl Level {
    /// A character at the start.
    ///
    /// If the body does not fit there, it is moved to the nearest free place within two tiles.
    /// With no start, it stands on the leftmost safe floor, the lowest if there are several; in
    /// a level with rooms, on that of the first room.
    /// Compare its position with [`start`](Self::start) to tell.
    pub fn spawn(&self, profile: &Profile) -> Result<Character, SpawnError> {
        self.spawn_at_tick(profile, 0)
    }

    /// As [`spawn`](Self::spawn), on this tick of the moving platforms' cycles.
    pub fn spawn_at_tick(&self, profile: &Profile, tick: u64) -> Result<Character, SpawnError> {
        if let Some(start) = self.start {
            return near(profile, self.world.view(), start, tick).ok_or(SpawnError::NoRoom(start));
        }
        let scene = scene_at(profile, &self.world, tick);
        let mut areas = self.rooms.iter().map(|room| room.area.into()).chain([self.world.extent()]);
        let body = areas.find_map(|area| leftmost_floor(&scene, area, body_at_origin(profile)));
        let feet = body.ok_or(SpawnError::NoFloor)?.feet();
        Ok(Character::new_at_tick(profile, &self.world, feet, tick))
    }
}

/// A body at rest in the free place that is nearest to `feet`.
pub(super) fn near(profile: &Profile, view: WorldView, feet: Vec2, tick: u64) -> Option<Character> {
    check_point(feet).ok()?;
    let body = body_at_origin(profile).moved(to_units(feet.x), to_units(feet.y));
    let body = nearest_free(&scene_at(profile, view, tick), body)?;
    Some(Character::new_in(profile, view, body.feet(), tick))
}

fn nearest_free(scene: &Scene, body: Bounds) -> Option<Bounds> {
    if !scene.overlaps(body, Kinds::SOLID) {
        return Some(body);
    }
    let reach = scene.world.tile_size() * MAX_NUDGE;
    let (reach_x, reach_y) = (to_units(reach.x), to_units(reach.y));
    let mut near = Vec::new();
    scene.visit(body.grown(reach_x, reach_y), Kinds::SOLID, |piece| near.push(*piece));

    // The nearest free place is one where the body touches something.
    let sideways =
        shifts(&near, reach_x, |piece| [piece.left - body.right, piece.right - body.left]);
    let places = sideways.into_iter().filter_map(|x| {
        let body = body.moved(x, 0);
        let clear_of = |piece: &Piece| {
            [piece.top_under(body) - body.bottom, piece.bottom_over(body) - body.top]
        };
        let mut upright = shifts(&near, reach_y, clear_of).into_iter();
        upright.find(|&y| !scene.overlaps(body.moved(0, y), Kinds::SOLID)).map(|y| (x, y))
    });
    let nearest = places.min_by_key(|&(x, y)| (i128::from(x).pow(2) + i128::from(y).pow(2), y));
    nearest.map(|(x, y)| body.moved(x, y))
}

/// No shift, and those that clear each piece: the shortest first, and up or left on a tie.
fn shifts(pieces: &[Piece], reach: Units, clear_of: impl Fn(&Piece) -> [Units; 2]) -> Vec<Units> {
    let mut shifts = vec![0];
    shifts.extend(pieces.iter().flat_map(clear_of).filter(|shift| shift.abs() <= reach));
    shifts.sort_unstable_by_key(|&shift| (shift.abs(), shift));
    shifts.dedup();
    shifts.truncate(MAX_CANDIDATES);
    shifts
}

fn leftmost_floor(scene: &Scene, extent: Bounds, body: Bounds) -> Option<Bounds> {
    let cell = to_units(scene.world.tile_size().x);
    let order = |place: Bounds| (place.left, -place.bottom);
    // Inside the grid, so that the roof of a walled-in level is not taken for its floor.
    let is_safe = |place: Bounds| {
        place.top >= extent.top
            && place.bottom <= extent.bottom
            && !scene.overlaps(place, Kinds::SOLID.with(Kinds::HAZARD))
            && scene.footing(place).is_some()
    };
    let mut best = None::<Bounds>;
    scene.world.visit(extent.grown(0, 1), Kinds::SOLID.with(Kinds::ONE_WAY), &mut |floor| {
        let first = floor.left.max(extent.left) + body.right.max(cell / 2);
        let along = (0..MAX_CANDIDATES as Units).map(|index| body.moved(first + index * cell, 0));
        let places = along.take_while(|place| place.left < floor.right);
        let places = places.map(|place| place.moved(0, floor.top_under(place)));
        let mut better =
            places.take_while(|&place| best.is_none_or(|best| order(place) < order(best)));
        best = better.find(|&place| is_safe(place)).or(best);
    });
    best
}
