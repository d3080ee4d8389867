//! Units, their spellings and their worth.

use std::fmt;

use super::{Dimension, QuantityError, Scale};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Length {
    Pixel,
    Tile,
    /// The engine's own unit.
    Metre,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Time {
    Second,
    Millisecond,
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Unit {
    /// A bare `f`. On a time it is frames, and on anything else the suffix of a C# literal.
    Float,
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
    (Unit::Length(Length::Pixel), &["px", "pixel", "unit", "u", "ピクセル", "ﾋﾟｸｾﾙ", "ドット"]),
    (Unit::Length(Length::Tile), &["tile", "cell", "block", "タイル", "ﾀｲﾙ", "マス", "ブロック"]),
    (Unit::Length(Length::Metre), &["m", "metre", "meter", "メートル", "ﾒｰﾄﾙ", "㍍", "ユニット"]),
    (Unit::Time(Time::Second), &["s", "sec", "second", "秒", "秒間"]),
    (Unit::Time(Time::Millisecond), &["ms", "msec", "millisecond", "ミリ秒", "㎳"]),
    (
        Unit::Time(Time::Tick),
        &["tick", "frame", "step", "f", "フレーム", "ﾌﾚｰﾑ", "フレ", "ティック"],
    ),
    (Unit::Degree, &["deg", "degree", "°", "º", "度"]),
    (Unit::Radian, &["rad", "radian", "ラジアン"]),
    (Unit::Hertz, &["hz", "hertz", "fps", "tps", "ヘルツ", "㎐"]),
    (Unit::Percent, &["%", "percent", "パーセント"]),
    (Unit::Times, &["x", "times", "倍"]),
];

/// Other ways to write a unit that is made of several, each with its plain spelling.
const COMPOUNDS: [(&str, &str); 4] = [(" per ", "/"), ("毎", "/"), ("㎧", "m/s"), ("㎨", "m/s²")];

const SQUARED: [&str; 8] = ["^2", "**2", "²", "2", "squared", "の2乗", "の二乗", "2乗"];

impl Unit {
    /// Reads a lower-case unit such as `tiles`, `px/frame^2` or `tiles per second`.
    pub(super) fn parse(text: &str) -> Result<Self, QuantityError> {
        if text == "f" {
            return Ok(Self::Float);
        }
        // A C# literal may still be given a unit: `9.81f m/s²`.
        let text = text.strip_prefix("f ").filter(|it| !it.starts_with('/')).unwrap_or(text);
        let spelled = COMPOUNDS.iter().fold(text.to_owned(), |it, (from, to)| it.replace(from, to));
        let squared = SQUARED.iter().find_map(|mark| spelled.strip_suffix(mark));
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

    pub(super) fn dimension(self) -> Option<Dimension> {
        Some(match self {
            Self::Float => return None,
            Self::Times | Self::Percent => Dimension::Number,
            Self::Degree | Self::Radian => Dimension::Angle,
            Self::Hertz => Dimension::Rate,
            Self::Length(_) => Dimension::Length,
            Self::Time(_) => Dimension::Time,
            Self::Speed(..) => Dimension::Speed,
            Self::Acceleration(..) => Dimension::Acceleration,
        })
    }

    /// The unit of length that it is made of, if any.
    pub(super) fn length(self) -> Option<Length> {
        match self {
            Self::Length(length) | Self::Speed(length, _) | Self::Acceleration(length, ..) => {
                Some(length)
            }
            _ => None,
        }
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
            Length::Metre => number * scale.pixels_per_unit,
        };
        let in_a_second = |time| match time {
            Time::Second => 1.0,
            Time::Millisecond => 1000.0,
            Time::Tick => scale.tick_rate,
        };
        match self {
            Self::Float | Self::Times | Self::Degree | Self::Hertz => number,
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
            Length::Metre => "m",
        };
        let time = |time| match time {
            Time::Second => "s",
            Time::Millisecond => "ms",
            Time::Tick => "tick",
        };
        match self {
            Self::Float => f.write_str("f"),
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
        .filter(|name| name.chars().count() > 2)
        .map(|name| (strsim::osa_distance(word.trim_end_matches('s'), name), name))
        .min()
        .filter(|&(distance, name)| distance <= name.chars().count() / 3);
    let near = nearest.map(|(_, name)| whole.replacen(word, name, 1));
    QuantityError::UnknownUnit { unit: whole.to_owned(), near }
}
