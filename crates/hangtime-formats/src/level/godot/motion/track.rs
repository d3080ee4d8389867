//! One property of one node over the time of an animation, as Godot interpolates it.

use hangtime::Vec2;

use crate::level::godot::text::{Lookup, Resource, Value};

#[derive(Clone, Copy, PartialEq)]
pub enum Channel {
    Position,
    X,
    Y,
    Rotation,
    RotationDegrees,
    Scale,
    /// A `PathFollow2D`'s distance along its path.
    Progress,
    /// The same, as a share of the path's length.
    ProgressRatio,
}

impl Channel {
    pub fn of(property: &str) -> Option<Self> {
        Some(match property {
            "position" => Self::Position,
            "position:x" => Self::X,
            "position:y" => Self::Y,
            "rotation" => Self::Rotation,
            "rotation_degrees" => Self::RotationDegrees,
            "scale" => Self::Scale,
            "progress" | "offset" => Self::Progress,
            "progress_ratio" | "unit_offset" => Self::ProgressRatio,
            _ => return None,
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Repeat {
    Once,
    Loop,
    PingPong,
}

#[derive(Clone, Copy, PartialEq)]
enum Interpolation {
    Step,
    Linear,
    Cubic,
}

#[derive(Clone, Copy)]
struct Key {
    time: f64,
    /// A lone number is in x.
    value: Vec2,
    /// The easing of the move that begins here.
    transition: f64,
}

pub struct Track {
    pub channel: Channel,
    pub repeat: Repeat,
    length: f64,
    interpolation: Interpolation,
    /// Whether the last key leads on to the first.
    wraps: bool,
    /// At least one, in order of time.
    keys: Vec<Key>,
}

impl Track {
    /// The value track whose properties begin with `prefix`, unless it has no keys.
    pub fn read(animation: &Resource, prefix: &str, channel: Channel) -> Option<Self> {
        let repeat = match (animation.number("loop_mode"), animation.flag("loop")) {
            (Some(2.0), _) => Repeat::PingPong,
            (Some(1.0), _) | (_, Some(true)) => Repeat::Loop,
            _ => Repeat::Once,
        };
        let length =
            animation.number("length").filter(|it| (1e-3..=1e6).contains(it)).unwrap_or(1.0);
        let table = animation.get(&format!("{prefix}keys"))?;
        let transitions = table.numbers("transitions");
        let mut keys = Vec::new();
        for (index, (&time, value)) in
            table.numbers("times").iter().zip(table.items("values")).enumerate()
        {
            let value = match value {
                Value::Number(number) => Vec2::new(*number, 0.0),
                other => other.as_vector()?,
            };
            keys.push(Key {
                time,
                value,
                transition: transitions.get(index).copied().unwrap_or(1.0),
            });
        }
        keys.retain(|key| key.time <= length + 1e-5);
        let interpolation = match animation.number(&format!("{prefix}interp")) {
            _ if table.number("update") == Some(1.0) => Interpolation::Step,
            Some(0.0) => Interpolation::Step,
            Some(2.0 | 4.0) => Interpolation::Cubic,
            _ => Interpolation::Linear,
        };
        let wraps =
            repeat == Repeat::Loop && animation.flag(&format!("{prefix}loop_wrap")) != Some(false);
        (!keys.is_empty()).then_some(Self { channel, repeat, length, interpolation, wraps, keys })
    }

    /// A track that runs once along the whole of a path.
    pub fn whole_path() -> Self {
        let key = |at| Key { time: at, value: Vec2::new(at, 0.0), transition: 1.0 };
        Self {
            channel: Channel::ProgressRatio,
            repeat: Repeat::Once,
            length: 1.0,
            interpolation: Interpolation::Linear,
            wraps: false,
            keys: vec![key(0.0), key(1.0)],
        }
    }

    pub fn key_count(&self) -> usize {
        self.keys.len()
    }

    /// The seconds of one cycle, at normal speed.
    pub fn period(&self) -> f64 {
        if self.repeat == Repeat::PingPong { 2.0 * self.length } else { self.length }
    }

    /// The value when this share of a cycle, from 0 to 1, has passed.
    pub fn at(&self, phase: f64) -> Vec2 {
        let time = phase * self.period();
        let time = if time > self.length { self.period() - time } else { time };
        let index = self.keys.partition_point(|key| key.time <= time) as isize - 1;
        let (from, to) = (self.key(index), self.key(index + 1));
        if to.time <= from.time || self.interpolation == Interpolation::Step {
            return from.value;
        }
        let share = ease((time - from.time) / (to.time - from.time), from.transition);
        let time = from.time + (to.time - from.time) * share;
        match self.interpolation {
            Interpolation::Cubic => {
                cubic([self.key(index - 1), from, to, self.key(index + 2)], time)
            }
            _ => blend(from, to, time).value,
        }
    }

    /// Past either end, a key of the cycle before or after, or else the end key itself.
    fn key(&self, index: isize) -> Key {
        let count = self.keys.len() as isize;
        if !self.wraps {
            return self.keys[index.clamp(0, count - 1) as usize];
        }
        let key = self.keys[index.rem_euclid(count) as usize];
        Key { time: key.time + index.div_euclid(count) as f64 * self.length, ..key }
    }
}

/// The line through two keys, at a time. Keys that share a time give the first one's value.
fn blend(from: Key, to: Key, time: f64) -> Key {
    let share = if to.time == from.time { 0.0 } else { (time - from.time) / (to.time - from.time) };
    Key { value: from.value + (to.value - from.value) * share, ..from }
}

/// A Catmull-Rom spline with knots at the keys' times, by the Barry-Goldman pyramid.
fn cubic([before, from, to, after]: [Key; 4], time: f64) -> Vec2 {
    let at_time_of = |knot: Key, key: Key| Key { time: knot.time, ..key };
    let middle = blend(from, to, time);
    let early = blend(blend(before, from, time), at_time_of(to, middle), time);
    let late = blend(middle, at_time_of(after, blend(to, after, time)), time);
    blend(at_time_of(from, early), at_time_of(to, late), time).value
}

/// Godot's `ease`: above 1 eases in, from 0 to 1 out, and below 0 both.
fn ease(share: f64, curve: f64) -> f64 {
    match curve {
        1.0.. => libm::pow(share, curve),
        0.0 => 0.0,
        0.0.. => 1.0 - libm::pow(1.0 - share, 1.0 / curve),
        _ if share < 0.5 => libm::pow(2.0 * share, -curve) / 2.0,
        _ => 1.0 - libm::pow(2.0 - 2.0 * share, -curve) / 2.0,
    }
}
