//! What a part of a level means to the player.

use std::{fmt, str::FromStr};

use hangtime_messages::msg;
use serde::{Deserialize, Serialize};

use super::SettingError;

/// What a cell or an object means to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", try_from = "String")]
#[non_exhaustive]
pub enum Role {
    /// Nothing: art, enemies, notes.
    Empty,
    /// Blocks the body from every side.
    Solid,
    /// Carries the body from above and lets it through from below.
    OneWay,
    /// Solid, with a slanted top.
    Slope,
    /// Can be climbed.
    Ladder,
    /// Ends the attempt when touched.
    Hazard,
    /// Where the player begins.
    Start,
    /// Finishes the level when touched.
    Goal,
    /// Should be reachable.
    Pickup,
    /// Must not be reachable.
    Forbidden,
    /// Collision that the game turns on and off, or breaks. No route relies on it, and a proof
    /// holds either way.
    Switched,
}

impl Role {
    /// Whether things with it become blocks of the world.
    pub(super) fn is_collision(self) -> bool {
        use Role::*;
        matches!(self, Solid | OneWay | Slope | Ladder | Hazard | Switched)
    }

    /// Every role, in the order in which reports list them.
    pub const ALL: &[Self] = &[
        Self::Empty,
        Self::Solid,
        Self::OneWay,
        Self::Slope,
        Self::Ladder,
        Self::Hazard,
        Self::Start,
        Self::Goal,
        Self::Pickup,
        Self::Forbidden,
        Self::Switched,
    ];

    /// The role's name in settings and reports, such as `one_way`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::Solid => "solid",
            Self::OneWay => "one_way",
            Self::Slope => "slope",
            Self::Ladder => "ladder",
            Self::Hazard => "hazard",
            Self::Start => "start",
            Self::Goal => "goal",
            Self::Pickup => "pickup",
            Self::Forbidden => "forbidden",
            Self::Switched => "switched",
        }
    }
}

impl fmt::Display for Role {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Role {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let squeeze = |name: &str| name.to_lowercase().replace(['_', '-', ' '], "");
        let wanted = squeeze(text);
        Self::ALL.iter().copied().find(|role| squeeze(role.name()) == wanted).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|role| role.name()).collect();
            SettingError(msg!("read-not-a-role", text, names))
        })
    }
}

impl TryFrom<String> for Role {
    type Error = SettingError;

    fn try_from(text: String) -> Result<Self, SettingError> {
        text.parse()
    }
}
