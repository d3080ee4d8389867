//! Something that a level's reader guessed or left out, in words.

use hangtime::{Influence, Rect};
use hangtime_messages::{Message, msg};

use crate::Axes;

/// What a thing may do that keeps a place undecided, and the line of settings that says it does not.
pub fn what_and_how_to_settle(name: &str, influence: Influence, area: Rect, axes: Axes) -> Message {
    let thing = msg!("unknown-thing", name, at = axes.position(area.centre()));
    // A JSON string is a TOML string too.
    let quoted = serde_json::Value::from(name).to_string();
    let role = |role: &str| format!("roles.{role} = [{quoted}]");
    let (what, line) = match influence {
        Influence::Absent => (msg!("unknown-absent", thing), role("solid")),
        Influence::Switched => (msg!("unknown-switched", thing), role("solid")),
        Influence::Door => (msg!("unknown-door", thing), role("empty")),
        Influence::Portal => (msg!("unknown-portal", thing), role("empty")),
        Influence::Foothold => (msg!("unknown-foothold", thing), role("empty")),
        Influence::Roams => (msg!("unknown-roams", thing), role("empty")),
        _ => (msg!("unknown-throws", thing), format!("properties.{quoted}.spring_height = N")),
    };
    let how = match influence {
        Influence::Absent | Influence::Switched => msg!("unknown-settle-solid", line),
        Influence::Throws => msg!("unknown-settle-spring", line),
        Influence::Foothold => msg!("unknown-settle-foothold", line),
        _ => msg!("unknown-settle-empty", line),
    };
    msg!("unknown-and-setting", what, how)
}
