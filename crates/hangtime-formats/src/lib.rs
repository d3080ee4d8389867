//! Text to values: quantities, profiles, replays and levels.
