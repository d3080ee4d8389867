//! Something that a level's reader guessed or left out, in words.

use hangtime::{Influence, Rect};
use hangtime_messages::{Message, msg};

use crate::Axes;

/// What a thing may do that keeps a place undecided, and the line of settings that says it does not.
pub fn what_and_how_to_settle(name: &str, influence: Influence, area: Rect, axes: Axes) -> Message {
    let thing = msg!("unknown-thing", name, at = axes.position(area.centre()));
    // A JSON string is a TOML string too.
    let quoted = serde_json::Value::from(name).to_string();
    let line = match settling_role(influence) {
        Some(role) => format!("roles.{role} = [{quoted}]"),
        None => format!("properties.{quoted}.spring_height = N"),
    };
    let what = match influence {
        Influence::Absent => msg!("unknown-absent", thing),
        Influence::Switched => msg!("unknown-switched", thing),
        Influence::Door => msg!("unknown-door", thing),
        Influence::Portal => msg!("unknown-portal", thing),
        Influence::Foothold => msg!("unknown-foothold", thing),
        Influence::Roams => msg!("unknown-roams", thing),
        _ => msg!("unknown-throws", thing),
    };
    let how = match influence {
        Influence::Absent | Influence::Switched => msg!("unknown-settle-solid", line),
        Influence::Throws => msg!("unknown-settle-spring", line),
        Influence::Foothold => msg!("unknown-settle-foothold", line),
        _ => msg!("unknown-settle-empty", line),
    };
    msg!("unknown-and-setting", what, how)
}

/// The role that says that a thing has no such influence. A spring needs its height instead.
pub fn settling_role(influence: Influence) -> Option<&'static str> {
    match influence {
        Influence::Absent | Influence::Switched => Some("solid"),
        Influence::Door | Influence::Portal | Influence::Foothold | Influence::Roams => {
            Some("empty")
        }
        _ => None,
    }
}
