//! What a game did, tick by tick.

use hangtime::{Input, Vec2};

/// One unbroken run of play.
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    /// What to call it in a report.
    pub name: String,
    /// The state before any input, and then one sample a tick.
    pub samples: Vec<Sample>,
    /// What is known of where it was played.
    pub terrain: Terrain,
}

/// The body at the end of a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// Any one point of the body, with y down.
    pub position: Vec2,
    /// What was held on the tick that led here.
    pub input: Input,
}

/// What is known of where a recording was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Terrain {
    /// From rest on a flat floor. Every tick counts.
    Flat,
    /// Among still floors and walls, and nothing else. Every tick counts.
    Plain,
    /// Anywhere. Ticks on which something else moved the body are left out.
    Unknown,
}

impl Recording {
    /// How far the body moved on each tick.
    pub(crate) fn steps(&self) -> Vec<Vec2> {
        self.samples.windows(2).map(|pair| pair[1].position - pair[0].position).collect()
    }
}
