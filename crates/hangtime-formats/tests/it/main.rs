//! Tests of the readers, through their public API.

mod inputs;
mod profile;
mod quantity;
