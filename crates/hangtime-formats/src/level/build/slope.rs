//! The shape of a slope that has no polygon.

use hangtime::Vec2;

use crate::level::geometry::{Form, Outline};
use crate::level::rules::SLOPE_KEYS;
use crate::level::rules::labels::find;
use crate::level::rules::words::words;
use crate::level::sketch::{Label, LabelKind};

/// The heights of a slope's left and right edges, as shares of the whole.
pub type Heights = [f64; 2];

pub const RISING: Heights = [0.0, 1.0];
pub const FALLING: Heights = [1.0, 0.0];

/// The heights that the labels state, for a tile this many pixels high.
pub fn stated(labels: &[Label], height: f64) -> Option<Heights> {
    let by_keys = SLOPE_KEYS.iter().find_map(|(keys, from_top)| {
        let [left, right] =
            keys.map(|key| find(labels, key)?.parse().ok().filter(|it: &f64| it.is_finite()));
        let share = |edge: Option<f64>| (edge.unwrap_or(0.0) / height).clamp(0.0, 1.0);
        let shares =
            [left, right].map(|edge| if *from_top { 1.0 - share(edge) } else { share(edge) });
        left.or(right).map(|_| shares)
    });
    by_keys
        .or_else(|| fractions(find(labels, "slope")?))
        .or_else(|| labels.iter().find_map(direction))
}

/// `0_1` rises from nothing to the whole height, and `0_2` to a half of it.
fn fractions(value: &str) -> Option<Heights> {
    let share = |part: &str| match part.parse::<u8>().ok()? {
        0 => Some(0.0),
        parts @ 1..=4 => Some(1.0 / f64::from(parts)),
        _ => None,
    };
    let (left, right) = value.split_once('_')?;
    Some([share(left)?, share(right)?])
}

/// "Up" alone is read from left to right, and "up left" rises to the left. "Left" alone could be
/// the side of the hill or the way that it rises, so it is left to the neighbouring cells.
fn direction(label: &Label) -> Option<Heights> {
    match (label.kind, &*label.text) {
        (LabelKind::Character, "/") => return Some(RISING),
        (LabelKind::Character, "\\") => return Some(FALLING),
        (LabelKind::Tileset, _) => return None,
        _ => {}
    }
    let words = words(label.telling_value().unwrap_or(&label.text));
    let has = |word: &str| words.iter().any(|it| it == word);
    (has("up") != has("down")).then(|| if has("up") != has("left") { RISING } else { FALLING })
}

pub fn outline([left, right]: Heights, size: Vec2) -> Outline {
    let top = [Vec2::new(0.0, size.y * (1.0 - left)), Vec2::new(size.x, size.y * (1.0 - right))];
    Outline { form: Form::Polygon, points: vec![top[0], top[1], size, Vec2::new(0.0, size.y)] }
}
