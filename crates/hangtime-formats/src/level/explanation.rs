//! How a level was read: what was taken for what, and why.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Role;

/// The kind of file that a level came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// A Tiled map, in XML or JSON.
    Tiled,
    /// An LDtk project.
    Ldtk,
    /// A grid of values with separators.
    Csv,
    /// A grid of characters.
    Text,
}

/// How much a [`Decision`] can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Basis {
    /// The user said so.
    Setting,
    /// A name, a class, a property, a shape or the legend says so.
    Label,
    /// Nothing says so, and the level would have no ground otherwise.
    Fallback,
}

/// The role that some cells or objects were given. [`Role::Empty`] means that they were ignored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Decision {
    /// What they were taken for.
    pub role: Role,
    /// The layer that holds them, after its groups. Empty in a grid.
    pub layer: String,
    /// What they have in common, such as `class "Spike"` or `layer "Ground"`.
    pub subject: String,
    /// The name to give another role to, with [`Roles::set`](super::Roles::set), to change this.
    pub name: String,
    /// Why, in a few words.
    pub reason: String,
    /// What the reason rests on.
    pub basis: Basis,
    /// How many cells this covers.
    pub cells: usize,
    /// How many objects this covers.
    pub objects: usize,
}

/// How a level was read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The kind of file.
    pub format: Format,
    /// A decision for everything in the file, by role, with what was ignored last.
    pub decisions: Vec<Decision>,
    /// How many of the level's cells have each role. A cell may have several: layers overlap,
    /// and a solid tile with a slanted shape is a slope too.
    pub cells: BTreeMap<Role, usize>,
    /// How many objects have each role.
    pub objects: BTreeMap<Role, usize>,
    /// Harmless things that were passed over, such as a title above a grid.
    pub notes: Vec<String>,
    /// What may make the level differ from the game's, each with its fix.
    pub warnings: Vec<String>,
}
