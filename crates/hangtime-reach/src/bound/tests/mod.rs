//! Levels written out by hand. `soak` has the random ones.

mod meetings;
mod momentum;
mod tightness;
