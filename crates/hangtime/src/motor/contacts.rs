//! What the owner of collision tells the motor after a move.

use crate::Surface;

/// Left or right, for a body that stands upright in its own gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Toward negative side speeds.
    Left,
    /// Toward positive side speeds.
    Right,
}

impl Side {
    /// -1 for left and 1 for right.
    #[inline]
    pub fn sign(self) -> f64 {
        if self == Self::Left { -1.0 } else { 1.0 }
    }

    #[inline]
    pub(crate) fn of(speed: f64) -> Option<Self> {
        (speed != 0.0).then_some(if speed < 0.0 { Self::Left } else { Self::Right })
    }

    pub(crate) fn opposite(self) -> Self {
        if self == Self::Left { Self::Right } else { Self::Left }
    }
}

/// The walkable ground that the feet touch. The default is level, still and plain.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Ground {
    /// How far it rises for each pixel to the right.
    pub gradient: f64,
    /// How fast it moves to the right, in px/s. The host carries the body; the motor only needs
    /// this for the speed that is inherited.
    pub side_speed: f64,
    /// How fast it rises, in px/s.
    pub up_speed: f64,
    /// Whether the body could drop through it.
    pub is_one_way: bool,
    /// What it is like to stand on.
    pub surface: Surface,
}

/// What the body touches after a move. The default is nothing.
///
/// Only the ground, the ceiling and the wall are needed to run and jump.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Contacts {
    /// What the feet are on.
    pub ground: Option<Ground>,
    /// Whether a ceiling stopped the rise.
    pub ceiling: bool,
    /// The side on which a wall stopped the body, or on which it still touches one.
    pub wall: Option<Side>,
    /// Whether that wall is too smooth to slide down or jump from.
    pub smooth_wall: bool,
    /// Whether the body overlaps a ladder.
    pub ladder: bool,
    /// Whether a ladder goes on under the feet. With `climb.through_floor`, the motor takes this
    /// to mean that even solid ground can be climbed down through.
    pub ladder_below: bool,
    /// Whether there is no room to stand up from a crouch.
    pub cramped: bool,
}

impl Contacts {
    /// The three contacts that running and jumping need, with plain level ground.
    pub fn new(grounded: bool, ceiling: bool, wall: Option<Side>) -> Self {
        Self { ground: grounded.then(Ground::default), ceiling, wall, ..Self::default() }
    }
}
