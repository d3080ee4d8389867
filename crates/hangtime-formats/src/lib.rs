//! Text to values: quantities, profiles, replays and levels.

pub mod quantity;
