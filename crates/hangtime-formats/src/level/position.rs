//! Places and sizes in settings, written as `[40, 96]` or as `"40,96"`.

use std::str::FromStr;

use hangtime::Vec2;
use serde::{Deserialize, Serialize};

use super::SettingError;

/// A place in a level. Parses from `40,96` in pixels, or from `2.5 tiles,6 tiles`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Position([Length; 2]);

impl Position {
    /// The place in pixels, in a level with tiles of this size.
    pub fn in_pixels(self, tile_size: Vec2) -> Vec2 {
        let [x, y] = self.0;
        Vec2::new(x.in_pixels(tile_size.x), y.in_pixels(tile_size.y))
    }
}

impl From<Vec2> for Position {
    fn from(pixels: Vec2) -> Self {
        Self([Length::Pixels(pixels.x), Length::Pixels(pixels.y)])
    }
}

impl FromStr for Position {
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, SettingError> {
        let lengths = text.split_once(',').and_then(|(x, y)| Some([length(x)?, length(y)?]));
        lengths.map(Self).ok_or_else(|| {
            SettingError(format!(
                "`{text}` is not a place; write X,Y, such as 40,96 or \"2.5 tiles,6 tiles\""
            ))
        })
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
        text.parse().map(Self::At).map_err(|_| {
            SettingError(format!("`{text}` is not a goal; write X,Y, such as 400,96, or `right`"))
        })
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
        let bare = text.to_lowercase().replace("pixels", "").replace("px", "");
        let (width, height) = bare.split_once([',', 'x', '×']).unwrap_or((&bare, &bare));
        match (length(width), length(height)) {
            (Some(Length::Pixels(x)), Some(Length::Pixels(y))) if x > 0.0 && y > 0.0 => {
                Ok(Self(Vec2::new(x, y)))
            }
            _ => Err(SettingError(format!(
                "`{text}` is not a tile size; write pixels above zero, such as 16 or 40x32"
            ))),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Length {
    Pixels(f64),
    Tiles(f64),
}

impl Length {
    fn in_pixels(self, tile: f64) -> f64 {
        match self {
            Self::Pixels(pixels) => pixels,
            Self::Tiles(tiles) => tiles * tile,
        }
    }
}

fn length(text: &str) -> Option<Length> {
    let text = text.trim().to_lowercase();
    let digits = text.trim_end_matches(char::is_alphabetic);
    let number = digits.trim().parse().ok().filter(|number: &f64| number.is_finite())?;
    match &text[digits.len()..] {
        "" | "px" | "pixel" | "pixels" => Some(Length::Pixels(number)),
        "tile" | "tiles" => Some(Length::Tiles(number)),
        _ => None,
    }
}

/// How any of these settings stands in TOML or JSON.
#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "expected [x, y] or a string such as \"40,96\"")]
enum Written {
    Number(f64),
    Text(String),
    Pair(Box<[Written; 2]>),
}

impl Written {
    fn pair(x: Self, y: Self) -> Self {
        Self::Pair(Box::new([x, y]))
    }

    fn as_flag(&self) -> String {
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
        let [x, y] = position.0.map(|length| match length {
            Length::Pixels(pixels) => Self::Number(pixels),
            Length::Tiles(tiles) => Self::Text(format!("{tiles} tiles")),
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
