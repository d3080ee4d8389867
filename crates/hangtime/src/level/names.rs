//! The names of a level's keys and unlocks, and the level as it is for those who hold them.

use super::{Exit, Level, Place};
use crate::{Character, Group, Groups};

impl Level {
    /// The group that stands for a key or an unlock.
    pub fn group(&self, name: &str) -> Option<Group> {
        self.names.iter().position(|known| known == name).and_then(Group::new)
    }

    /// As [`group`](Self::group), but adds a name that is new. `None` if there is no room for it.
    pub fn add_name(&mut self, name: &str) -> Option<Group> {
        self.group(name).or_else(|| {
            let group = Group::new(self.names.len())?;
            self.names.push(name.into());
            Some(group)
        })
    }

    /// The names that these groups stand for.
    pub fn names_of(&self, groups: Groups) -> impl Iterator<Item = &str> {
        groups.iter().filter_map(|group| Some(self.names.get(group.index())?.as_str()))
    }

    /// The level as it is while these names are held: their doors are gone, and it has only the
    /// goals and exits that count. Its pickups are the same.
    #[must_use]
    pub fn holding(&self, held: Groups) -> Self {
        let open = |place: &Place| {
            held.contains_all(place.needs).then(|| place.clone().needs(Groups::NONE))
        };
        let exits =
            self.exits.iter().filter_map(|exit| Some(Exit::new(open(&exit.place)?, exit.to)));
        Self {
            name: self.name.clone(),
            world: self.world.without(held),
            start: self.start,
            goals: self.goals.iter().filter_map(open).collect(),
            pickups: self.pickups.clone(),
            forbidden: self.forbidden.clone(),
            unknown_shapes: self.unknown_shapes.clone(),
            unknowns: self.unknowns.clone(),
            names: self.names.clone(),
            exits: exits.collect(),
            rooms: self.rooms.clone(),
            pits: self.pits.clone(),
        }
    }

    /// The names that are held once this character has picked up all that it overlaps.
    pub(super) fn pick_up(&self, character: &Character, held: Groups) -> Groups {
        let is_new = |pickup: &&Place| {
            !held.contains_all(pickup.gives)
                && held.contains_all(pickup.needs)
                && character.overlaps(pickup.area)
        };
        self.pickups.iter().filter(is_new).fold(held, |held, pickup| held | pickup.gives)
    }
}
