//! What stands in the way of a proof.

use std::fmt;

use hangtime::{Influence, Rect};

/// Why a proof is weaker than usual, or there is none.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Doubt {
    /// A moving platform is within reach, and proofs are loose around it.
    MovingPlatform,
    /// A moving platform leads to a wall or a slope that the body can slide on.
    PlatformBesideWall,
    /// Wall jumps may climb out of the top of the level.
    WallJump,
    /// Jumps inherit speed from slopes.
    SlopeInheritance,
    /// The close proof used up its budget.
    Budget,
    /// The body may meet this thing, which is not simulated, so nothing is proved.
    UnknownShape(String),
    /// The level has too many shapes, so nothing is proved.
    TooLarge,
    /// The verdict depends on one of the level's [`Unknown`](hangtime::Unknown)s.
    Unknown {
        /// Its name.
        name: String,
        /// What it may do.
        influence: Influence,
        /// Its box that is nearest to the place, of those that the body may meet.
        area: Rect,
    },
    /// The place is missed by less than [`Options::margin`](crate::Options::margin).
    Margin,
    /// Every release of the button slows a jump, which makes too many arcs to try.
    RepeatedRelease,
    /// An unlock changes the motion in a way that the close proof cannot follow in mid-air.
    Unlock,
    /// There are too many orders in which unlocks can be picked up, so nothing is proved.
    Orders,
    /// Something needs this name, which no pickup gives. The game may give it in some other way.
    NotGiven(String),
    /// The body may take an exit that leads nowhere known, so nothing is proved.
    Exit {
        /// Its name.
        name: String,
        /// Its box.
        area: Rect,
    },
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = match self {
            Self::MovingPlatform => {
                return write!(
                    f,
                    "a moving platform is within reach, and proofs are loose near it"
                );
            }
            Self::PlatformBesideWall => "a moving platform leads to a wall or a slope to slide on",
            Self::WallJump => "wall jumps may climb out of the top of the level",
            Self::SlopeInheritance => "jumps inherit speed from slopes",
            Self::RepeatedRelease => "every release of the button slows a jump",
            Self::Unlock => "an unlock may change the motion in mid-air",
            Self::Budget => "there are too many ways to move",
            Self::UnknownShape(name) => {
                return write!(f, "nothing is proved near what is not simulated: {name}");
            }
            Self::Unknown { name, .. } => {
                return write!(f, "it depends on what is not known: {name}");
            }
            Self::Orders => return write!(f, "there are too many orders of unlocks for a proof"),
            Self::NotGiven(name) => return write!(f, "no pickup gives what is needed: {name}"),
            Self::Exit { name, .. } => return write!(f, "an exit leads nowhere known: {name}"),
            Self::Margin => return write!(f, "it is missed by less than the margin"),
            Self::TooLarge => return write!(f, "the level has too many shapes for a proof"),
        };
        write!(f, "{cause}, so only places that are too high or sealed off are proved")
    }
}
