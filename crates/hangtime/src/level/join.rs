//! Joining levels into one, as its rooms.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Exit, Level, Place, Room, Unknown, borders};
use crate::world::lattice::{Bounds, Units, to_pixels, to_units};
use crate::{Group, Groups, Side, Vec2, WorldBuilder, WorldError};

/// Why levels cannot be joined.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum JoinError {
    /// There is nothing to join.
    #[error("there are no rooms to join")]
    NoRooms,
    /// They have more than [`Groups::CAPACITY`] names between them.
    #[error("a world may have 64 names of keys and unlocks at the most")]
    TooManyNames,
    /// Their collision is too much for one world, or they lie too far apart.
    #[error(transparent)]
    World(#[from] WorldError),
}

impl Level {
    /// One level that has each of these as a room, moved by its shift.
    ///
    /// Rooms that touch are simply adjacent, so a body crosses at full speed. A side that touches
    /// no room is what it was: a wall, open sky, or a fall. Equal names become one, and the start
    /// is that of the first room which has one.
    pub fn join(name: impl Into<String>, rooms: &[(Self, Vec2)]) -> Result<Self, JoinError> {
        let areas: Vec<Bounds> = rooms.iter().map(placed_extent).collect();
        let mut builder = grid_over(&rooms.first().ok_or(JoinError::NoRooms)?.0, &areas)?;
        // The names and places are gathered beside a stand-in for the world.
        let stand_in = WorldBuilder::new(1, 1, Vec2::new(1.0, 1.0))?.build()?;
        let mut joined = Self::new(name, stand_in);
        for (room, shift) in rooms {
            let groups = room.names.iter().map(|name| joined.add_name(name));
            let groups = groups.collect::<Option<Vec<_>>>().ok_or(JoinError::TooManyNames)?;
            let regroup = |group: Group| groups.get(group.index()).copied();
            builder.insert_regrouped(&room.world, *shift, regroup);
            joined.adopt_places(room, *shift, |set| set.iter().filter_map(regroup).collect());
        }
        joined.pits = borders::close(&mut builder, rooms, &areas);
        joined.world = builder.build()?;
        Ok(joined)
    }

    fn adopt_places(&mut self, room: &Self, shift: Vec2, regroup: impl Fn(Groups) -> Groups) {
        let adopt = |place: &Place| {
            Place::new(place.name.clone(), place.area.moved(shift))
                .gives(regroup(place.gives))
                .needs(regroup(place.needs))
                .after(regroup(place.after))
        };
        self.rooms.push(Room::new(room.name.clone(), room.world.bounds().moved(shift)));
        self.start = self.start.or(room.start.map(|start| start + shift));
        self.goals.extend(room.goals.iter().map(adopt));
        self.pickups.extend(room.pickups.iter().map(adopt));
        self.forbidden.extend(room.forbidden.iter().map(adopt));
        self.unknown_shapes.extend(room.unknown_shapes.iter().map(adopt));
        let exit = |exit: &Exit| Exit::new(adopt(&exit.place), exit.to.map(|to| to + shift));
        self.exits.extend(room.exits.iter().map(exit));
        for Unknown { name, influence, areas } in &room.unknowns {
            let areas = areas.iter().map(|area| area.moved(shift));
            let is_same = |it: &&mut Unknown| it.name == *name && it.influence == *influence;
            match self.unknowns.iter_mut().find(is_same) {
                Some(known) => known.areas.extend(areas),
                None => self.unknowns.push(Unknown::new(name.clone(), *influence, areas.collect())),
            }
        }
    }
}

fn placed_extent((room, shift): &(Level, Vec2)) -> Bounds {
    room.world.extent().moved(to_units(shift.x), to_units(shift.y))
}

/// The first room's grid and edges, grown by whole cells until it covers all the areas.
fn grid_over(first: &Level, areas: &[Bounds]) -> Result<WorldBuilder, WorldError> {
    let (tile, all) =
        (first.world.tile_size(), areas.iter().copied().fold(areas[0], Bounds::union));
    let span = |anchor: Units, low: Units, high: Units, step: f64| {
        let step = to_units(step);
        let start = low - (low - anchor).rem_euclid(step);
        (to_pixels(start), usize::try_from((high - start + step - 1) / step).unwrap_or(usize::MAX))
    };
    let (left, columns) = span(areas[0].left, all.left, all.right, tile.x);
    let (top, rows) = span(areas[0].top, all.top, all.bottom, tile.y);
    let mut builder = WorldBuilder::new(columns, rows, tile)?;
    builder.origin(Vec2::new(left, top));
    for side in [Side::Left, Side::Right] {
        builder.edge(side, first.world.edge(side));
    }
    Ok(builder)
}
