//! Parent pointers, from which a state search recovers the inputs that led to a state.

use hangtime::{Input, Inputs};

use crate::model::tolerances::{MAX_REMEMBERED_STATES, REMEMBERED_STATES};
use crate::model::{Budget, Target};
use crate::search::tree::{NodeId, joined};
use crate::search::visit::VisitId;

/// A node of the tree from which a state search starts, and the visit that it belongs to.
#[derive(Clone, Copy)]
pub(in crate::search) struct Seed {
    pub visit: VisitId,
    pub node: NodeId,
}

/// Inputs that get from a seed to somewhere new.
pub(in crate::search) struct Discovery {
    pub seed: Seed,
    pub inputs: Inputs,
    pub target: Target,
}

/// An index into an [`Ancestry`].
pub(super) type OriginId = u32;

/// How a state was first come to.
pub(super) enum Origin {
    Seed(Seed),
    Action { parent: OriginId, ticks: u32, input: Input },
}

#[derive(Default)]
pub(super) struct Ancestry(Vec<Origin>);

impl Ancestry {
    pub fn add(&mut self, origin: Origin) -> OriginId {
        self.0.push(origin);
        self.0.len() as OriginId - 1
    }

    pub fn is_full(&self, budget: &Budget) -> bool {
        self.0.len() >= MAX_REMEMBERED_STATES.min(REMEMBERED_STATES * budget.effort as usize)
    }

    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<Origin>()
    }

    /// The inputs that lead to a state, followed by a last step that gets to `target`.
    pub fn discovery(&self, mut id: OriginId, last: (u32, Input), target: Target) -> Discovery {
        let mut steps = vec![last];
        loop {
            match self.0[id as usize] {
                Origin::Action { parent, ticks, input } => {
                    steps.push((ticks, input));
                    id = parent;
                }
                Origin::Seed(seed) => {
                    return Discovery { seed, inputs: joined(steps.into_iter().rev()), target };
                }
            }
        }
    }
}
