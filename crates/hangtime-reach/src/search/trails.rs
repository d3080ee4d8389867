//! What the state searches share: how they are driven, and how they remember their way.

use hangtime::{Character, Input, Inputs};

use super::progress::Progress;
use super::tree::{NodeId, joined};
use crate::course::{Course, Target};

/// The most states that one search keeps at an effort of 1, which bounds its memory.
const MAX_STATES: usize = 250_000;

/// A search that tries inputs from states, and goes on from where it left off.
pub(super) trait StateSearch {
    /// Adds a state that a route reaches.
    fn seed(&mut self, seed: Seed, body: Character, progress: &Progress);

    /// Searches on until it gets somewhere new, or has nothing left to try.
    fn next(&mut self, progress: &Progress) -> Option<Discovery>;

    /// Whether any state has died.
    fn has_died(&self) -> bool;

    /// Hears that there is a new way to come at a ledge or a place.
    fn revive(&mut self, _target: Target) {}
}

/// A node of the tree, and the visit that it belongs to.
#[derive(Clone, Copy)]
pub(super) struct Seed {
    pub visit: usize,
    pub node: NodeId,
}

/// Inputs that get from a seed to somewhere new.
pub(super) struct Discovery {
    pub seed: Seed,
    pub inputs: Inputs,
    pub target: Target,
}

/// A state that is still to expand.
#[derive(Clone, Copy)]
pub(super) struct Open {
    pub trail: u32,
    pub body: Character,
    pub last: Input,
    pub key: u64,
}

/// How a state was first come to.
pub(super) enum Trail {
    Seed(Seed),
    Step { before: u32, ticks: u32, input: Input },
}

#[derive(Default)]
pub(super) struct Trails(Vec<Trail>);

impl Trails {
    pub fn add(&mut self, trail: Trail) -> u32 {
        self.0.push(trail);
        self.0.len() as u32 - 1
    }

    pub fn is_full(&self, course: &Course) -> bool {
        self.0.len() >= MAX_STATES * course.effort as usize
    }

    /// The way to the end of a trail, and one step more.
    pub fn discovery(&self, mut trail: u32, last: (u32, Input), target: Target) -> Discovery {
        let mut steps = vec![last];
        loop {
            match self.0[trail as usize] {
                Trail::Step { before, ticks, input } => {
                    steps.push((ticks, input));
                    trail = before;
                }
                Trail::Seed(seed) => {
                    return Discovery { seed, inputs: joined(steps.into_iter().rev()), target };
                }
            }
        }
    }
}
