//! Places and sizes in settings, written as `[40, 96]` or as `"40,96"`.

use std::str::FromStr;

use hangtime::Vec2;
use hangtime_messages::msg;
use serde::{Deserialize, Serialize};

use super::SettingError;
use crate::quantity::{Dimension, Quantity, Scale, to_ascii};

/// A place in a level. Parses from `40,96` in pixels, or from `2.5 tiles,6 tiles`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Position([Quantity; 2]);

impl Position {
    /// The place in pixels, in a level with tiles of this size.
    pub fn in_pixels(self, tile_size: Vec2) -> Vec2 {
        let [x, y] = self.0;
        Vec2::new(pixels(x, tile_size.x), pixels(y, tile_size.y))
    }

    /// The place with any metres in it turned into pixels. Without this a metre is a plain 1.
    #[doc(hidden)]
    #[must_use]
    pub fn with_pixels_per_unit(self, pixels: f64) -> Self {
        Self(self.0.map(|it| if it.uses_metres() { (it.number() * pixels).into() } else { it }))
    }
}

impl From<Vec2> for Position {
    fn from(pixels: Vec2) -> Self {
        Self([pixels.x.into(), pixels.y.into()])
    }
}

impl FromStr for Position {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let ascii = to_ascii(text);
        let lengths = ascii.split_once(',').and_then(|(x, y)| Some([length(x)?, length(y)?]));
        lengths.map(Self).ok_or_else(|| SettingError(msg!("read-not-a-place", text)))
    }
}

/// A goal given by hand. Parses from `right` or from a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
#[non_exhaustive]
pub enum GoalSetting {
    /// The level's last column.
    RightEdge,
    /// A place that the body must touch.
    At(Position),
}

impl FromStr for GoalSetting {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        if text.trim().eq_ignore_ascii_case("right") {
            return Ok(Self::RightEdge);
        }
        text.parse().map(Self::At).map_err(|_| SettingError(msg!("read-not-a-goal", text)))
    }
}

/// The size of a grid's cells in pixels. Parses from `16`, `40x32` or `40,32`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct TileSize(Vec2);

impl TileSize {
    /// The width and the height, both above zero.
    pub fn in_pixels(self) -> Vec2 {
        self.0
    }
}

impl Default for TileSize {
    fn default() -> Self {
        Self(Vec2::new(16.0, 16.0))
    }
}

impl FromStr for TileSize {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        // The x of `px` would be taken for the one between the sides.
        let bare = to_ascii(text).to_lowercase().replace("pixels", "").replace("px", "");
        let (width, height) = bare.split_once([',', 'x', '×']).unwrap_or((&bare, &bare));
        let side = |text| {
            let length = length(text).filter(|length| !length.uses_tiles())?;
            Some(pixels(length, 1.0)).filter(|&side| side > 0.0)
        };
        let size = side(width).zip(side(height)).map(|(x, y)| Self(Vec2::new(x, y)));
        size.ok_or_else(|| SettingError(msg!("read-not-a-tile-size", text)))
    }
}

fn length(text: &str) -> Option<Quantity> {
    let quantity: Quantity = text.parse().ok()?;
    quantity.resolve(Dimension::Length, Scale::default()).is_ok().then_some(quantity)
}

/// A length that overflows is infinite, which the level's builder refuses.
fn pixels(length: Quantity, tile_size: f64) -> f64 {
    let scale = Scale::new(Scale::default().tick_rate, tile_size);
    length.resolve(Dimension::Length, scale).unwrap_or(f64::INFINITY)
}

/// How any of these settings stands in TOML or JSON.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "expected [x, y] or a string such as \"40,96\"")]
pub(super) enum Written {
    Number(f64),
    Text(String),
    Pair(Box<[Written; 2]>),
}

impl Written {
    pub(super) fn pair(x: Self, y: Self) -> Self {
        Self::Pair(Box::new([x, y]))
    }

    pub(super) fn as_flag(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::Pair(pair) => format!("{},{}", pair[0].as_flag(), pair[1].as_flag()),
        }
    }
}

macro_rules! read_as_flag {
    ($($setting:ty),+) => {$(
        impl TryFrom<Written> for $setting {
            type Error = SettingError;

            fn try_from(written: Written) -> Result<Self, SettingError> {
                written.as_flag().parse()
            }
        }
    )+};
}

read_as_flag!(Position, GoalSetting, TileSize);

impl From<Position> for Written {
    fn from(position: Position) -> Self {
        let [x, y] = position.0.map(|length| {
            if length.uses_tiles() || length.uses_metres() {
                Self::Text(length.to_string())
            } else {
                Self::Number(pixels(length, 1.0))
            }
        });
        Self::pair(x, y)
    }
}

impl From<GoalSetting> for Written {
    fn from(goal: GoalSetting) -> Self {
        match goal {
            GoalSetting::RightEdge => Self::Text("right".into()),
            GoalSetting::At(position) => position.into(),
        }
    }
}

impl From<TileSize> for Written {
    fn from(TileSize(size): TileSize) -> Self {
        Self::pair(Self::Number(size.x), Self::Number(size.y))
    }
}
