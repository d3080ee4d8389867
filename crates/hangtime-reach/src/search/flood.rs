//! The state search: every input from every state, nearest to something unreached first.
//!
//! It knows nothing of jumps, so it finds what aimed hops cannot: ladders, wall jumps, springs,
//! waits for a platform, and speed carried across several landings.

use std::collections::VecDeque;

use hangtime::{Character, Input, Inputs};
use rustc_hash::FxHashSet;

use super::guide::{FAR, Guide};
use super::moves::{Grain, Moves};
use super::progress::Progress;
use super::tree::{NodeId, joined};
use crate::course::{Course, Fate, Target};

/// The most states that one flood keeps at an effort of 1, which bounds its memory.
const MAX_STATES: usize = 250_000;

/// One rung of the ladder of searches.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rung {
    pub grain: Grain,
    /// How many states may be expanded for the sake of one ledge or place, at an effort of 1.
    pub allowance: u32,
    /// Whether it goes on where nothing unreached is near, since a long ride may start there.
    pub roams: bool,
}

/// How a state was first come to.
enum Trail {
    Seed { visit: usize, node: NodeId },
    Step { before: u32, ticks: u32, input: Input },
}

struct Open {
    trail: u32,
    body: Character,
    last: Input,
    key: u64,
}

/// Inputs that get from a node of a visit to somewhere new.
pub(super) struct Discovery {
    pub visit: usize,
    pub node: NodeId,
    pub inputs: Inputs,
    pub target: Target,
}

pub(super) struct Flood<'a> {
    course: &'a Course<'a>,
    rung: Rung,
    moves: Moves<'a>,
    pub guide: Guide<'a>,
    seen: FxHashSet<u64>,
    trails: Vec<Trail>,
    /// The states that are still to expand, by their distance from something unreached.
    open: Vec<VecDeque<Open>>,
    nearest: usize,
    /// How many of the explorer's visits it has been given.
    pub visits_seeded: usize,
    /// Whether any state has died.
    pub has_died: bool,
}

impl<'a> Flood<'a> {
    pub fn new(course: &'a Course<'a>, rung: Rung, progress: &Progress) -> Self {
        Self {
            course,
            rung,
            moves: Moves::new(course, rung.grain),
            guide: Guide::new(course, progress, rung.allowance.saturating_mul(course.effort)),
            seen: FxHashSet::default(),
            trails: Vec::new(),
            open: (0..=FAR).map(|_| VecDeque::new()).collect(),
            nearest: FAR,
            visits_seeded: 0,
            has_died: false,
        }
    }

    pub fn seed(&mut self, visit: usize, node: NodeId, body: Character, progress: &Progress) {
        let state = Open { trail: 0, body, last: Input::NONE, key: self.moves.key(&body) };
        self.seen.insert(state.key);
        self.push(state, Trail::Seed { visit, node }, progress);
    }

    /// Searches on until it gets somewhere new, or has nothing left to try.
    pub fn next(&mut self, progress: &Progress) -> Option<Discovery> {
        let most = MAX_STATES * self.course.effort as usize;
        while !self.course.is_spent() && self.trails.len() < most {
            let state = self.pop(progress)?;
            if let Some(discovery) = self.expand(&state, progress) {
                // Its other moves are still to try.
                self.file(state, progress);
                return Some(discovery);
            }
        }
        // Starting afresh from the visits to come frees the memory.
        (self.seen, self.trails) = Default::default();
        self.open.iter_mut().for_each(|states| *states = VecDeque::new());
        None
    }

    fn expand(&mut self, state: &Open, progress: &Progress) -> Option<Discovery> {
        for index in 0..self.moves.inputs().len() {
            let (input, mut target) = (self.moves.inputs()[index], None);
            let watch = |body: &Character, fate| {
                target = progress.news_at(self.course, body, fate);
                target.is_some()
            };
            let Some(played) = self.moves.play((state.body, state.last, state.key), input, watch)
            else {
                continue;
            };
            self.has_died |= played.fate == Fate::Dead;
            if let Some(target) = target {
                return Some(self.discovery(state.trail, (played.ticks, input), target));
            } else if played.fate == Fate::Alive && self.seen.insert(played.key) {
                let trail = Trail::Step { before: state.trail, ticks: played.ticks, input };
                self.push(
                    Open { trail: 0, body: played.body, last: input, key: played.key },
                    trail,
                    progress,
                );
            }
        }
        None
    }

    fn discovery(&self, mut trail: u32, last: (u32, Input), target: Target) -> Discovery {
        let mut steps = vec![last];
        loop {
            match self.trails[trail as usize] {
                Trail::Step { before, ticks, input } => {
                    steps.push((ticks, input));
                    trail = before;
                }
                Trail::Seed { visit, node } => {
                    return Discovery {
                        visit,
                        node,
                        inputs: joined(steps.into_iter().rev()),
                        target,
                    };
                }
            }
        }
    }

    fn push(&mut self, state: Open, trail: Trail, progress: &Progress) {
        if self.file(Open { trail: self.trails.len() as u32, ..state }, progress) {
            self.trails.push(trail);
        }
    }

    /// Queues a state by its distance. Returns false if it is too far away to keep.
    fn file(&mut self, state: Open, progress: &Progress) -> bool {
        let distance = self.guide.nearest(&state.body, progress).0;
        let is_kept = distance < FAR || self.rung.roams;
        if is_kept {
            self.nearest = self.nearest.min(distance);
            self.open[distance].push_back(state);
        }
        is_kept
    }

    fn pop(&mut self, progress: &Progress) -> Option<Open> {
        loop {
            self.nearest =
                (self.nearest..=FAR).find(|&distance| !self.open[distance].is_empty())?;
            let state = self.open[self.nearest].pop_front()?;
            let (distance, target) = self.guide.nearest(&state.body, progress);
            if distance > self.nearest {
                // What it was heading for has since been reached, or given up.
                self.file(state, progress);
            } else if self.guide.charge(target) {
                return Some(state);
            }
        }
    }
}
