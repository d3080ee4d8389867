//! What the motor remembers of the ground between ticks.

use super::{Ground, JumpRules};

/// Single precision keeps the state small, and is as deterministic as double.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Footing {
    /// The sideways speed that the motor adds: a conveyor's, or in the air what was inherited.
    pub(super) drift: f32,
    /// The speeds of a moving platform, by which the host carries the body.
    pub(super) side_speed: f32,
    pub(super) up_speed: f32,
    pub(super) gradient: f32,
    pub(super) traction: f32,
    /// The share kept each frame, or negative where the surface has no friction of its own.
    pub(super) friction: f32,
}

impl Footing {
    pub(super) const NONE: Self = Self {
        drift: 0.0,
        side_speed: 0.0,
        up_speed: 0.0,
        gradient: 0.0,
        traction: 1.0,
        friction: -1.0,
    };

    #[inline]
    pub(super) fn on(ground: &Ground) -> Self {
        Self {
            drift: ground.surface.conveyor as f32,
            side_speed: ground.side_speed as f32,
            up_speed: ground.up_speed as f32,
            gradient: ground.gradient as f32,
            traction: ground.surface.traction as f32,
            friction: ground.surface.friction.map_or(Self::NONE.friction, |kept| kept as f32),
        }
    }

    /// What remains after leaving this ground: the inherited share of its speed.
    pub(super) fn left(&self, rules: &JumpRules) -> Self {
        Self {
            drift: (self.drift + self.side_speed) * rules.platform_inheritance as f32,
            ..Self::NONE
        }
    }

    /// Whether the body steers and stops as its profile says.
    #[inline]
    pub(super) fn is_plain(&self) -> bool {
        self.traction == 1.0 && self.friction < 0.0
    }

    #[inline]
    pub(super) fn friction(&self) -> Option<f64> {
        (self.friction >= 0.0).then(|| self.friction.into())
    }
}
