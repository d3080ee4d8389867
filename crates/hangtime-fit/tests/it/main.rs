//! Recordings of our own controller are fitted, and the result is played beside the original.

mod flat;
mod play;
mod support;
