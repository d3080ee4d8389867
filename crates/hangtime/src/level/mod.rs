//! A world with a start and places to reach, and attempts at it.

mod attempt;
mod inputs;
mod spawn;
mod unknown;

use alloc::string::String;
use alloc::vec::Vec;

pub use attempt::{Attempt, RULES_VERSION};
pub use inputs::Inputs;
pub use spawn::SpawnError;
pub use unknown::{Influence, Unknown};

use crate::{Character, Rect, Vec2, World};

/// A named box in a level.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Place {
    /// What to call it in a report.
    pub name: String,
    /// The body is there while it overlaps this.
    pub area: Rect,
}

impl Place {
    /// A place with this name and area.
    pub fn new(name: impl Into<String>, area: Rect) -> Self {
        Self { name: name.into(), area }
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
    /// The whole body left the bottom of the level.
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
        }
    }

    /// How the attempt has ended for this character, if it has. Death beats the goal.
    #[inline]
    pub fn outcome(&self, character: &Character) -> Option<Outcome> {
        if character.is_hurt() || character.is_crushed() {
            Some(Outcome::Died)
        } else if self.goals.iter().any(|goal| character.overlaps(goal.area)) {
            Some(Outcome::Goal)
        } else {
            (character.bounds().top >= self.world.extent().bottom).then_some(Outcome::Fell)
        }
    }
}
