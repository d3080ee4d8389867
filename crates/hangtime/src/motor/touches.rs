//! What the motor remembers of its last contacts, besides the ground and the side of a wall.

use super::Contacts;

/// A fact about the last move.
#[derive(Clone, Copy, Debug)]
pub(super) enum Touch {
    /// There is no room to stand up.
    Cramped,
    Ceiling,
    /// The ground that was last stood on can be dropped through.
    OneWay,
    Ladder,
    LadderBelow,
    SmoothWall,
}

/// A set of [`Touch`]es in one byte, which keeps a character within 128.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Touches(u8);

impl Touches {
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub(super) fn has(self, touch: Touch) -> bool {
        self.0 & 1 << touch as u8 != 0
    }

    #[inline]
    pub(super) fn set(&mut self, touch: Touch, holds: bool) {
        self.0 = self.0 & !(1 << touch as u8) | u8::from(holds) << touch as u8;
    }

    /// Takes in all but [`Touch::OneWay`], which changes only when the body stands.
    #[inline]
    pub(super) fn update(&mut self, contacts: &Contacts) {
        self.set(Touch::Cramped, contacts.cramped);
        self.set(Touch::Ceiling, contacts.ceiling);
        self.set(Touch::Ladder, contacts.ladder);
        self.set(Touch::LadderBelow, contacts.ladder_below);
        self.set(Touch::SmoothWall, contacts.smooth_wall);
    }
}
