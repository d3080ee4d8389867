//! Tests of the readers, through their public API.

mod inputs;
mod level;
mod profile;
mod quantity;
mod trace;
mod unlocks;
