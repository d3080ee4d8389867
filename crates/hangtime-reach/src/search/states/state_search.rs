//! How a state search is driven.

use hangtime::Character;

use super::ancestry::{Discovery, Seed};
use crate::model::{Simulator, Target};
use crate::search::marks::Marks;

/// A search that tries inputs from states, and goes on from where it left off.
pub(in crate::search) trait StateSearch {
    /// Adds a state that a route reaches.
    fn seed(&mut self, sim: &Simulator, marks: &Marks, seed: Seed, body: Character);

    /// Searches on until it gets somewhere new, or has nothing left to try.
    fn next_discovery(&mut self, sim: &Simulator, marks: &Marks) -> Option<Discovery>;

    /// Whether any state has died.
    fn has_died(&self) -> bool;

    /// Lets it try again for a ledge or a place that it gave up on, since a new visit is near that.
    fn renew_allowance(&mut self, _target: Target) {}
}
