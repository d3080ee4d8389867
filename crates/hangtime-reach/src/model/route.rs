//! One route, as a router answers.

use hangtime::{Character, Inputs, Vec2};

use super::verdict::{Reason, Verdict};

/// The answer to one question of a [`Router`](crate::Router).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Route {
    /// Whether the body can get there.
    pub verdict: Verdict,
    /// If it can, inputs that get there and end on arrival. They have been replayed.
    pub inputs: Option<Inputs>,
    /// The body after those inputs.
    pub end: Option<Character>,
    /// Where they first jump off an invisible side of the level, if they do.
    pub side_jump: Option<Vec2>,
    /// If it is undecided, why.
    pub reason: Option<Reason>,
    /// How many states the searches stepped through.
    pub states: u64,
}
