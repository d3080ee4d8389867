//! A shape together with what it does to a body.

use super::{Group, Shape, Surface};

/// What a block does to a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Material {
    /// Stops it from every side.
    Solid,
    /// Stops only feet that come from above. Down and jump drops through.
    OneWay,
    /// Can be climbed, and stood on at its top, if the profile has climbing.
    Ladder,
    /// Stops nothing, and hurts on overlap.
    Hazard,
}

/// One piece of a level's collision.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Block {
    /// Where it is.
    pub shape: Shape,
    /// What it does.
    pub material: Material,
    /// What it is like to stand on.
    pub surface: Surface,
    /// The group that it is switched off with, if any.
    pub group: Option<Group>,
}

impl Block {
    /// A block with a plain surface.
    pub fn new(shape: impl Into<Shape>, material: Material) -> Self {
        Self { shape: shape.into(), material, surface: Surface::new(), group: None }
    }

    /// Sets what it is like to stand on.
    #[must_use]
    pub fn surface(self, surface: Surface) -> Self {
        Self { surface, ..self }
    }

    /// Puts it in a group, which a [`WorldView`](super::WorldView) can switch off.
    #[must_use]
    pub fn group(self, group: Group) -> Self {
        Self { group: Some(group), ..self }
    }
}
