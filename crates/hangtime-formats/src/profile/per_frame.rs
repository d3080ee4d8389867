//! Plain numbers that were probably meant per frame. They keep their meaning, and get a warning.
//! Writing the unit, as in `"6 s"`, says that the value is meant.

use hangtime::Key;
use hangtime_messages::{Message, Value, msg};

use super::dimension;
use crate::quantity::{Dimension, Quantity};

/// A warning for a key's value, if it looks like a slip. `body_height` is in px.
pub(super) fn warning(key: &'static Key, value: Quantity, body_height: f64) -> Option<Message> {
    let (dimension, number) = (dimension(key), value.number().abs());
    let is_odd = match dimension {
        Dimension::Time => number >= longest_usual_time(key),
        _ => number > 0.0 && number < least_usual_rate(key) * body_height,
    };
    let what = value.per_frame_warning(dimension).filter(|_| is_odd);
    let what = what.or_else(|| value.literal_warning(dimension))?;
    Some(msg!("about", subject = Value::Key(key.name()), what))
}

/// In seconds.
fn longest_usual_time(key: &Key) -> f64 {
    match key.name() {
        "jump.coyote_time" | "jump.buffer_time" => 1.0,
        "dash.cooldown" => 10.0,
        name if name.ends_with("airtime") || name.contains("time_to_") => 5.0,
        _ => 2.0,
    }
}

/// In body heights a second, or a second squared, so that it holds in pixels and in metres.
fn least_usual_rate(key: &Key) -> f64 {
    match key.name() {
        "run.stop_speed" | "jump.hang_speed" | "jump.release_speed" => 0.0,
        "wall.slide_speed" | "crouch.speed" | "climb.speed" => 0.2,
        "jump.speed" | "jump.max_fall_speed" | "dash.speed" => 1.0,
        _ => 0.5,
    }
}
