//! How a state search is driven.

use hangtime::Character;

use super::ancestry::{Discovery, Seed};
use crate::model::{Simulator, Target};
use crate::search::marks::Marks;

/// What came of expanding one state.
pub(in crate::search) enum Expansion {
    Found(Discovery),
    NothingNew,
    /// There was no state left to expand.
    Exhausted,
}

/// A search that tries inputs from states, and goes on from where it left off.
pub(in crate::search) trait StateSearch: Send + Sync {
    /// Adds a state that a route reaches.
    fn seed(&mut self, sim: &Simulator, marks: &Marks, seed: Seed, body: Character);

    /// Tries every action from the most promising state.
    fn expand_next(&mut self, sim: &Simulator, marks: &Marks) -> Expansion;

    /// Whether any state has died.
    fn has_died(&self) -> bool;

    /// Roughly how much memory its states take.
    fn bytes(&self) -> usize;

    /// Frees that memory. The search goes on from the seeds that are still to come.
    fn forget(&mut self);

    /// Lets it try again for a ledge or a place that it gave up on, since a new visit is near that.
    fn renew_allowance(&mut self, _target: Target) {}
}
