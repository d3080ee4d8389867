//! The kinds of collision that a world cannot hold.

use hangtime::Surface;
use hangtime_messages::{Message, msg};

use crate::level::geometry::Curve;
use crate::level::rules::{Meaning, Ruling};

#[derive(Clone, Copy)]
pub enum Unsimulated {
    Point,
    Curve(Curve),
    TooManyCorners,
    CrossingPolygon,
    SlopeWithoutShape,
    SpringWithoutHeight,
    MovedByPhysics,
    PlatformWithoutMotion,
}

impl Unsimulated {
    /// What a thing is, if it moves the player in a way that its properties do not state.
    pub fn of(ruling: &Ruling, surface: Surface) -> Option<Self> {
        match ruling.meaning? {
            Meaning::Spring if surface.spring == 0.0 => Some(Self::SpringWithoutHeight),
            Meaning::Loose => Some(Self::MovedByPhysics),
            _ => None,
        }
    }

    pub fn message(self) -> Message {
        match self {
            Self::Point => msg!("read-what-point"),
            Self::Curve(Curve::Ellipse) => msg!("read-what-ellipse"),
            Self::Curve(Curve::Capsule) => msg!("read-what-capsule"),
            Self::TooManyCorners => msg!("read-what-too-many-corners"),
            Self::CrossingPolygon => msg!("read-what-crossing-polygon"),
            Self::SlopeWithoutShape => msg!("read-what-slope"),
            Self::SpringWithoutHeight => msg!("read-what-spring"),
            Self::MovedByPhysics => msg!("read-what-physics"),
            Self::PlatformWithoutMotion => msg!("read-what-platform"),
        }
    }
}
