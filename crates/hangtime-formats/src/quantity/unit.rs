//! Units, their spellings and their worth.

use std::fmt;

use super::{Dimension, QuantityError, Scale};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Length {
    Pixel,
    Tile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Time {
    Second,
    Millisecond,
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Unit {
    Times,
    Percent,
    Degree,
    Radian,
    Hertz,
    Length(Length),
    Time(Time),
    Speed(Length, Time),
    Acceleration(Length, Time, Time),
}

/// Singular spellings. A plural `s` is allowed on any but the single letters.
const WORDS: &[(Unit, &[&str])] = &[
    (Unit::Length(Length::Pixel), &["px", "pixel", "unit", "u"]),
    (Unit::Length(Length::Tile), &["tile", "cell", "block"]),
    (Unit::Time(Time::Second), &["s", "sec", "second"]),
    (Unit::Time(Time::Millisecond), &["ms", "msec", "millisecond"]),
    (Unit::Time(Time::Tick), &["tick", "frame", "step", "f"]),
    (Unit::Degree, &["deg", "degree", "°", "º"]),
    (Unit::Radian, &["rad", "radian"]),
    (Unit::Hertz, &["hz", "hertz", "fps", "tps"]),
    (Unit::Percent, &["%", "percent"]),
    (Unit::Times, &["x", "times"]),
];

const METRIC: &[&str] = &["m", "cm", "km", "metre", "metres", "meter", "meters"];

impl Unit {
    /// Reads a lower-case unit such as `tiles`, `px/frame^2` or `tiles per second`.
    pub(super) fn parse(text: &str) -> Result<Self, QuantityError> {
        let spelled = text.replace(" per ", "/");
        let squared =
            ["^2", "**2", "²", "2", "squared"].iter().find_map(|s| spelled.strip_suffix(s));
        let parts = squared.unwrap_or(&spelled).split('/');
        let mut words = parts.map(|part| word(part.trim(), text)).collect::<Result<Vec<_>, _>>()?;
        if squared.is_some() {
            words.extend(words.last().copied());
        }
        match words[..] {
            [unit] => Ok(unit),
            [Self::Length(length), Self::Time(time)] => Ok(Self::Speed(length, time)),
            [Self::Length(length), Self::Time(first), Self::Time(second)] => {
                Ok(Self::Acceleration(length, first, second))
            }
            [Self::Time(Time::Tick), Self::Time(Time::Second)] => Ok(Self::Hertz),
            _ => Err(unknown(text, text)),
        }
    }

    pub(super) fn dimension(self) -> Dimension {
        match self {
            Self::Times | Self::Percent => Dimension::Number,
            Self::Degree | Self::Radian => Dimension::Angle,
            Self::Hertz => Dimension::Rate,
            Self::Length(_) => Dimension::Length,
            Self::Time(_) => Dimension::Time,
            Self::Speed(..) => Dimension::Speed,
            Self::Acceleration(..) => Dimension::Acceleration,
        }
    }

    pub(super) fn uses_tiles(self) -> bool {
        use Length::Tile;
        matches!(self, Self::Length(Tile) | Self::Speed(Tile, _) | Self::Acceleration(Tile, ..))
    }

    pub(super) fn uses_ticks(self) -> bool {
        match self {
            Self::Time(time) | Self::Speed(_, time) => time == Time::Tick,
            Self::Acceleration(_, first, second) => first == Time::Tick || second == Time::Tick,
            _ => false,
        }
    }

    /// `number` of this unit in pixels, seconds and degrees.
    pub(super) fn to_plain(self, number: f64, scale: Scale) -> f64 {
        let pixels = |length| match length {
            Length::Pixel => number,
            Length::Tile => number * scale.tile_size,
        };
        let in_a_second = |time| match time {
            Time::Second => 1.0,
            Time::Millisecond => 1000.0,
            Time::Tick => scale.tick_rate,
        };
        match self {
            Self::Times | Self::Degree | Self::Hertz => number,
            Self::Percent => number / 100.0,
            Self::Radian => number.to_degrees(),
            Self::Length(length) => pixels(length),
            Self::Time(time) => number / in_a_second(time),
            Self::Speed(length, time) => pixels(length) * in_a_second(time),
            Self::Acceleration(length, a, b) => pixels(length) * (in_a_second(a) * in_a_second(b)),
        }
    }

    /// Writes the unit as it follows a number.
    pub(super) fn write(self, f: &mut fmt::Formatter<'_>, singular: bool) -> fmt::Result {
        let length = |length| match length {
            Length::Pixel => "px",
            Length::Tile if singular => "tile",
            Length::Tile => "tiles",
        };
        let time = |time| match time {
            Time::Second => "s",
            Time::Millisecond => "ms",
            Time::Tick => "tick",
        };
        match self {
            Self::Times => f.write_str("x"),
            Self::Percent => f.write_str("%"),
            Self::Degree => f.write_str(" deg"),
            Self::Radian => f.write_str(" rad"),
            Self::Hertz => f.write_str(" Hz"),
            Self::Length(l) => write!(f, " {}", length(l)),
            Self::Time(Time::Tick) if !singular => f.write_str(" ticks"),
            Self::Time(t) => write!(f, " {}", time(t)),
            Self::Speed(l, t) => write!(f, " {}/{}", length(l), time(t)),
            Self::Acceleration(l, a, b) if a == b => write!(f, " {}/{}^2", length(l), time(a)),
            Self::Acceleration(l, a, b) => write!(f, " {}/{}/{}", length(l), time(a), time(b)),
        }
    }
}

fn word(word: &str, whole: &str) -> Result<Unit, QuantityError> {
    let singular = word.strip_suffix('s').filter(|stem| stem.len() > 1).unwrap_or(word);
    WORDS
        .iter()
        .find(|(_, names)| names.contains(&word) || names.contains(&singular))
        .map(|&(unit, _)| unit)
        .ok_or_else(|| unknown(word, whole))
}

fn unknown(word: &str, whole: &str) -> QuantityError {
    let names = WORDS.iter().flat_map(|(_, names)| names.iter().copied());
    let nearest = names
        .filter(|name| name.len() > 2)
        .map(|name| (strsim::osa_distance(word.trim_end_matches('s'), name), name))
        .min()
        .filter(|&(distance, name)| distance <= name.len() / 3);
    let fix = match nearest {
        _ if METRIC.contains(&word) => {
            "leave it out, since plain numbers may be in any one unit of length".to_owned()
        }
        Some((_, name)) => format!("did you mean `{}`?", whole.replacen(word, name, 1)),
        None => "use px, tiles, s, ms, ticks, frames or deg, or a speed or an acceleration made \
                 of them, such as `tiles/s` or `px/frame^2`"
            .to_owned(),
    };
    QuantityError::UnknownUnit { unit: whole.to_owned(), fix }
}
