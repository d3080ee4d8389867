//! A world with a start and places to reach, and attempts at it.

mod attempt;
mod borders;
mod inputs;
mod join;
mod names;
mod rooms;
mod spawn;
mod unknown;
mod unlocks;

use alloc::string::String;
use alloc::vec::Vec;

pub use attempt::{Attempt, RULES_VERSION};
pub use inputs::Inputs;
pub use join::JoinError;
pub use rooms::{Exit, Room};
pub use spawn::SpawnError;
pub use unknown::{Influence, Unknown};
pub use unlocks::Unlocks;

use crate::world::lattice::to_units;
use crate::{Character, Groups, Rect, Vec2, World};

/// A named box in a level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Place {
    /// What to call it in a report.
    pub name: String,
    /// The body is there while it overlaps this.
    pub area: Rect,
    /// The [names](Level::names) that a pickup gives, for good.
    pub gives: Groups,
    /// It counts only while all of these names are held.
    pub needs: Groups,
    /// It is meant to come after all of these. Reaching it sooner is a sequence break.
    pub after: Groups,
}

impl Place {
    /// A place with this name and area.
    pub fn new(name: impl Into<String>, area: Rect) -> Self {
        let none = Groups::NONE;
        Self { name: name.into(), area, gives: none, needs: none, after: none }
    }

    /// Sets [`gives`](Self#structfield.gives).
    #[must_use]
    pub fn gives(self, names: impl Into<Groups>) -> Self {
        Self { gives: names.into(), ..self }
    }

    /// Sets [`needs`](Self#structfield.needs).
    #[must_use]
    pub fn needs(self, names: impl Into<Groups>) -> Self {
        Self { needs: names.into(), ..self }
    }

    /// Sets [`after`](Self#structfield.after).
    #[must_use]
    pub fn after(self, names: impl Into<Groups>) -> Self {
        Self { after: names.into(), ..self }
    }
}

/// How an attempt at a level ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// The body overlapped a goal.
    Goal,
    /// The body met a hazard or was crushed.
    Died,
    /// The whole body left the bottom of the level, or of a room with none below it.
    Fell,
}

/// A world with a start and places to reach.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Level {
    /// What to call it in a report.
    pub name: String,
    /// Its collision.
    pub world: World,
    /// Where the middle of the feet starts. Without one, the leftmost floor is taken.
    pub start: Option<Vec2>,
    /// Reaching any of these finishes the level.
    pub goals: Vec<Place>,
    /// Each of these should be reachable.
    pub pickups: Vec<Place>,
    /// None of these should be reachable.
    pub forbidden: Vec<Place>,
    /// Collision that the level's file has and the world lacks, each with what it was. The
    /// checker proves nothing that these could change.
    pub unknown_shapes: Vec<Place>,
    /// What was guessed or left out, and could let a body go where the world does not.
    pub unknowns: Vec<Unknown>,
    /// Its keys and unlocks. Each stands for the [`Group`](crate::Group) of its index, and while
    /// it is held the blocks of that group are switched off.
    pub names: Vec<String>,
    /// The places that lead elsewhere.
    pub exits: Vec<Exit>,
    /// The levels that it was [joined](Self::join) from, if it was.
    pub rooms: Vec<Room>,
    /// The space under rooms that have none below. A body has fallen once its head is in one.
    pub(crate) pits: Vec<Rect>,
}

impl Level {
    /// A level with no start and no places yet.
    pub fn new(name: impl Into<String>, world: World) -> Self {
        Self {
            name: name.into(),
            world,
            start: None,
            goals: Vec::new(),
            pickups: Vec::new(),
            forbidden: Vec::new(),
            unknown_shapes: Vec::new(),
            unknowns: Vec::new(),
            names: Vec::new(),
            exits: Vec::new(),
            rooms: Vec::new(),
            pits: Vec::new(),
        }
    }

    /// How the attempt has ended for this character, if it has. Death beats the goal.
    #[inline]
    pub fn outcome(&self, character: &Character) -> Option<Outcome> {
        self.outcome_holding(character, Groups::NONE)
    }

    /// As [`outcome`](Self::outcome), for a character that holds these names.
    #[inline]
    pub fn outcome_holding(&self, character: &Character, held: Groups) -> Option<Outcome> {
        let wins = |goal: &Place| character.overlaps(goal.area) && held.contains_all(goal.needs);
        if character.is_hurt() || character.is_crushed() {
            // A fast fall meets the deadly floor of a pit on the tick on which it enters.
            Some(if self.is_in_pit(character) { Outcome::Fell } else { Outcome::Died })
        } else if self.goals.iter().any(wins) {
            Some(Outcome::Goal)
        } else {
            let is_below = character.bounds().top >= self.world.extent().bottom;
            (is_below || self.is_in_pit(character)).then_some(Outcome::Fell)
        }
    }

    #[inline]
    fn is_in_pit(&self, character: &Character) -> bool {
        let head = character.bounds().top;
        self.pits.iter().any(|&pit| character.overlaps(pit) && head >= to_units(pit.top))
    }
}
