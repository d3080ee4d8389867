//! State searches: trying every input from every state, with no knowledge of jumps.
//!
//! They find what aimed hops cannot: ladders, wall jumps, springs, rides, and speed that is carried
//! across several landings. States stay exact, but two with the same *key* count as one, and a
//! [`Resolution`] says how much a key rounds away. [`Actions`] are the edges between states. The
//! [`Portfolio`] runs a [`best_first`] and a [`novelty`] search at several resolutions.

mod actions;
mod ancestry;
mod best_first;
mod heuristic;
mod novelty;
mod portfolio;
mod state_search;

pub(crate) use actions::{Actions, Resolution};
pub(super) use ancestry::Discovery;
pub(super) use portfolio::Portfolio;
pub(crate) use portfolio::Search;
pub(super) use state_search::Expansion;
