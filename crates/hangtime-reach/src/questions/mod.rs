//! What a user can ask. Each question draws on the search for routes and on the bound for proofs.
//!
//! They meet in an [`exploration`], whose [`schedule`] orders their work, so that nothing is spent on searching
//! for what a proof rules out. [`replay`] plays every route again before it is reported.

mod checker;
mod deadly;
mod explain;
mod exploration;
mod gaps;
mod landings;
mod replay;
mod router;
mod schedule;
mod soft_lock;
mod tuning;
mod uncertainty;
mod verdicts;
mod way_back;
mod world;

pub use checker::{Checker, check};
pub use gaps::{WidestGap, widest_gaps};
pub use landings::{Landing, landings};
pub use router::Router;
pub use tuning::{Change, Effect, Run, Subject, compare, replaced_keys, retune, runs};
pub use world::{check_world, is_world, route_from};
