//! Tests of the readers, through their public API.

mod quantity;
