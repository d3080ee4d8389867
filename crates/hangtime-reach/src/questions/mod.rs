//! What a user can ask. Each question draws on the search for routes and on the bound for proofs.
//!
//! [`schedule`] is where the two meet: it orders their work, so that nothing is spent on searching
//! for what a proof rules out. [`replay`] plays every route again before it is reported.

mod check;
mod deadly;
mod explain;
mod gaps;
mod landings;
mod replay;
mod schedule;
mod soft_lock;
mod tuning;

pub use check::check;
pub use gaps::{WidestGap, widest_gaps};
pub use landings::{Landing, landings};
pub use tuning::{Change, Effect, Run, Subject, compare, replaced_keys, retune, runs};
