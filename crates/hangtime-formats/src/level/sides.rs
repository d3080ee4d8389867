//! The setting for what a body meets at a level's left and right sides.

use std::str::FromStr;

use hangtime::Edge;
use hangtime_messages::msg;
use serde::{Deserialize, Serialize};

use super::SettingError;
use super::position::Written;
use crate::quantity::to_ascii;

const NAMES: [(&str, Edge); 3] =
    [("wall", Edge::Wall), ("smooth", Edge::Smooth), ("open", Edge::Open)];

/// A level's two sides. Parses from `smooth` for both, or from `wall,open` for left and right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Sides {
    /// What the body meets at the left.
    pub left: Edge,
    /// What the body meets at the right.
    pub right: Edge,
}

impl FromStr for Sides {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let edge = |word: &str| {
            let named = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
            named.map(|&(_, edge)| edge).ok_or_else(|| SettingError(msg!("read-not-sides", text)))
        };
        let ascii = to_ascii(text);
        let (left, right) = ascii.split_once(',').unwrap_or((&ascii, &ascii));
        Ok(Self { left: edge(left)?, right: edge(right)? })
    }
}

impl TryFrom<Written> for Sides {
    type Error = SettingError;

    fn try_from(written: Written) -> Result<Self, SettingError> {
        written.as_flag().parse()
    }
}

impl From<Sides> for Written {
    fn from(Sides { left, right }: Sides) -> Self {
        let name = |edge| NAMES.iter().find(|it| it.1 == edge).map_or("wall", |it| it.0);
        Self::pair(Self::Text(name(left).into()), Self::Text(name(right).into()))
    }
}
