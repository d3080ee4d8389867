//! What a user takes away: scripts for an engine, and the page.

pub mod godot_addon;
pub mod page;
pub mod script;
