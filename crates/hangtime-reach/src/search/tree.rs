//! Every route found so far, as a tree of exact states that grows from the start.

use hangtime::{Character, Input, Inputs};

pub(crate) type NodeId = usize;

struct Node {
    parent: NodeId,
    /// What was played since the parent.
    inputs: Inputs,
    body: Character,
}

pub(crate) struct Tree(Vec<Node>);

impl Tree {
    pub const ROOT: NodeId = 0;

    pub fn new(start: Character) -> Self {
        Self(vec![Node { parent: Self::ROOT, inputs: Inputs::new(), body: start }])
    }

    pub fn add(&mut self, parent: NodeId, inputs: Inputs, body: Character) -> NodeId {
        if inputs.ticks() == 0 {
            return parent;
        }
        self.graft(parent, inputs, body)
    }

    /// Adds a node whose body an exit has moved, which may have taken no tick.
    pub fn graft(&mut self, parent: NodeId, inputs: Inputs, body: Character) -> NodeId {
        self.0.push(Node { parent, inputs, body });
        self.0.len() - 1
    }

    pub fn body(&self, node: NodeId) -> &Character {
        &self.0[node].body
    }

    /// A node, its parent, and so on up to the root.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        let up = |&node: &NodeId| (node != Self::ROOT).then(|| self.0[node].parent);
        std::iter::successors(Some(node), up)
    }

    /// The inputs that lead from the root to a node.
    pub fn route(&self, node: NodeId) -> Inputs {
        let nodes: Vec<NodeId> = self.ancestors(node).collect();
        joined(nodes.into_iter().rev().flat_map(|node| self.0[node].inputs.steps()))
    }
}

/// Steps in a row, with equal neighbours merged.
pub(crate) fn joined(steps: impl IntoIterator<Item = (u32, Input)>) -> Inputs {
    let mut inputs = Inputs::new();
    steps.into_iter().for_each(|(ticks, input)| inputs.push(ticks, input));
    inputs
}
