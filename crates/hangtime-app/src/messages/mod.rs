//! What the checker returns as typed values, as messages of the catalogue.

pub mod check;
pub mod place;
pub mod unknown;

use hangtime_messages::{Message, msg};

/// Clauses one after another, if there are any.
pub fn clauses(parts: impl IntoIterator<Item = Option<Message>>) -> Option<Message> {
    parts.into_iter().flatten().reduce(|first, second| msg!("and-then", first, second))
}
