//! Tests of the readers, through their public API.

mod profile;
mod quantity;
