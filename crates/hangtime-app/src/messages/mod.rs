//! What the checker returns as typed values, as messages of the catalogue.

pub mod check;
pub mod place;

use hangtime::Vec2;
use hangtime_messages::{Message, msg};

use crate::number::{decimals, significant};

/// A position as `--start` takes it.
pub fn position(at: Vec2) -> String {
    format!("{},{}", length(at.x), length(at.y))
}

/// A length to a hundredth, or to two digits if that would make it zero.
pub fn length(value: f64) -> String {
    if (1e-4..0.1).contains(&value.abs()) { significant(value, 2) } else { decimals(value, 2) }
}

/// Clauses one after another, if there are any.
pub fn clauses(parts: impl IntoIterator<Item = Option<Message>>) -> Option<Message> {
    parts.into_iter().flatten().reduce(|first, second| msg!("and-then", first, second))
}
