//! What a level's reader guessed or left out, and how it could matter.

use alloc::string::String;
use alloc::vec::Vec;

use crate::Rect;

/// Something in a level that may act otherwise than its [`World`](crate::World) says.
///
/// It changes nothing in play. The checker calls a place undecided, and not unreachable, if one
/// of these could get the body there.
///
/// ```
/// # use hangtime::{Influence, Rect, Unknown};
/// let rope = Unknown::new("rope", Influence::Foothold, vec![Rect::new(96.0, 16.0, 4.0, 80.0)]);
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Unknown {
    /// Its name in the level's file: that of its layer, its class or itself.
    pub name: String,
    /// What it may do.
    pub influence: Influence,
    /// A box for each cell, shape or thing of this name. A block belongs to it if its bounds lie
    /// wholly within one box.
    pub areas: Vec<Rect>,
}

impl Unknown {
    /// Things of this name, in these boxes.
    pub fn new(name: impl Into<String>, influence: Influence, areas: Vec<Rect>) -> Self {
        Self { name: name.into(), influence, areas }
    }
}

/// What an [`Unknown`] may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Influence {
    /// Its blocks are in the world on a guess, and all of them may be mere art.
    Absent,
    /// The game turns its blocks on and off, or breaks them, each at any time. Routes keep clear.
    Switched,
    /// Its blocks may open, and it may lead to any other door.
    Door,
    /// It may lead to any other portal or, if there is none, anywhere.
    Portal,
    /// A body may hold on anywhere in it and jump off, as with a rope or water.
    Foothold,
    /// It may move about nearby, as an enemy or a crate does. Its blocks may be gone, and a body
    /// may stand on it or bounce off it.
    Roams,
    /// It may throw a body to any height, as a spring or a cannon does.
    Throws,
}
