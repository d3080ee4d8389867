//! A tuning that was proposed from an engine's project, as a file for the user to correct.

use hangtime_messages::{Voice, msg};

use super::Stated;
use super::keys::tables;
use super::write::{comment, keys_of, line, push_table};
use crate::document::FORMAT;
use crate::level::Proposed;
use crate::quantity::Quantity;

/// A `hangtime.toml` that says that it is a proposal, and where each value came from.
pub fn proposal(values: &[Proposed], voice: Voice) -> String {
    let introduction = comment(&msg!("unity-proposal"), voice);
    let mut text = format!("{introduction}\nformat = {FORMAT}\n");
    for table in tables() {
        let lines = keys_of(table).filter_map(|key| {
            let Proposed { value, origin, .. } = values.iter().find(|it| it.key == key.name())?;
            Some(comment(origin, voice) + &line(key, Stated::new(*value, Quantity::from)))
        });
        push_table(&mut text, table, &lines.collect::<String>());
    }
    text
}
