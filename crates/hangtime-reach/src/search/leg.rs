//! A piece of route that has been found, and how forgiving it is.

use hangtime::{Character, Inputs};

use super::steering::can_stop;
use super::tree::{NodeId, Tree};
use super::window::measure_windows;
use crate::model::{Simulator, Target, is_on_sliver};

/// A way from a node of the tree to a target, which has not been added to the tree yet.
pub(super) struct Leg {
    pub node: NodeId,
    pub inputs: Inputs,
    pub target: Target,
    /// The tightest window of its jumps in ticks, counted no further than makes it easy. It is 0 if
    /// the body cannot stop where it lands, and at most 1 if it lands on a sliver.
    pub window: u32,
    /// Whether the window is wide enough not to look for another way.
    pub is_easy: bool,
}

impl Leg {
    /// Measures a leg that leaves the body at `end`. It is easy from `easy_window` ticks up.
    pub fn new(
        sim: &Simulator,
        tree: &Tree,
        node: NodeId,
        inputs: Inputs,
        end: &Character,
        target: Target,
        easy_window: u32,
    ) -> Self {
        let stays = !matches!(target, Target::Place(_));
        let window = if stays && !can_stop(sim, end) {
            0
        } else if easy_window > 1 {
            let jumps = measure_windows(sim, tree.body(node), &inputs, target, easy_window);
            jumps.iter().map(|jump| jump.window).fold(easy_window, u32::min)
        } else {
            easy_window
        };
        if stays && is_on_sliver(&sim.course, end) {
            return Self { node, inputs, target, window: window.min(1), is_easy: false };
        }
        Self { node, inputs, target, window, is_easy: window >= easy_window }
    }
}
