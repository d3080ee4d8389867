//! The thorough state search: every input from every state, nearest to something unreached first.
//!
//! It knows nothing of jumps, so it finds what aimed hops cannot: ladders, wall jumps, springs,
//! and speed carried across several landings.

use std::collections::VecDeque;

use hangtime::{Character, Input};
use rustc_hash::FxHashSet;

use super::guide::{FAR, Guide};
use super::moves::{Grain, Moves};
use super::progress::Progress;
use super::trails::{Discovery, Open, Seed, StateSearch, Trail, Trails};
use crate::course::{Course, Fate, Target};

pub(super) struct Flood<'a> {
    course: &'a Course<'a>,
    moves: Moves<'a>,
    guide: Guide<'a>,
    seen: FxHashSet<u64>,
    trails: Trails,
    /// The states that are still to expand, by their distance from something unreached.
    open: [VecDeque<Open>; FAR],
    nearest: usize,
    has_died: bool,
}

impl<'a> Flood<'a> {
    /// It expands `allowance` states for the sake of one ledge or place, at an effort of 1.
    pub fn new(course: &'a Course<'a>, grain: Grain, allowance: u32, progress: &Progress) -> Self {
        Self {
            course,
            moves: Moves::new(course, grain),
            guide: Guide::new(course, progress, allowance.saturating_mul(course.effort)),
            seen: FxHashSet::default(),
            trails: Trails::default(),
            open: Default::default(),
            nearest: FAR,
            has_died: false,
        }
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
                return Some(self.trails.discovery(state.trail, (played.ticks, input), target));
            } else if played.fate == Fate::Alive && self.seen.insert(played.key) {
                let trail = Trail::Step { before: state.trail, ticks: played.ticks, input };
                self.push((played.body, input, played.key), trail, progress);
            }
        }
        None
    }

    fn push(&mut self, state: (Character, Input, u64), trail: Trail, progress: &Progress) {
        let (body, last, key) = state;
        if let Some((distance, _)) = self.guide.nearest(&body, progress) {
            let trail = self.trails.add(trail);
            self.file(Open { trail, body, last, key }, distance);
        }
    }

    fn file(&mut self, state: Open, distance: usize) {
        self.nearest = self.nearest.min(distance);
        self.open[distance].push_back(state);
    }

    fn pop(&mut self, progress: &Progress) -> Option<Open> {
        loop {
            self.nearest = (self.nearest..FAR).find(|&distance| !self.open[distance].is_empty())?;
            let state = self.open[self.nearest].pop_front()?;
            match self.guide.nearest(&state.body, progress) {
                // What it was heading for has since been reached, or given up.
                Some((distance, _)) if distance > self.nearest => self.file(state, distance),
                Some((_, target)) => {
                    self.guide.charge(target);
                    return Some(state);
                }
                None => {}
            }
        }
    }
}

impl StateSearch for Flood<'_> {
    fn seed(&mut self, seed: Seed, body: Character, progress: &Progress) {
        let key = self.moves.key(&body);
        self.seen.insert(key);
        self.push((body, Input::NONE, key), Trail::Seed(seed), progress);
    }

    fn next(&mut self, progress: &Progress) -> Option<Discovery> {
        while !self.course.is_spent() && !self.trails.is_full(self.course) {
            let state = self.pop(progress)?;
            if let Some(discovery) = self.expand(&state, progress) {
                // Its other moves are still to try.
                self.file(state, self.nearest);
                return Some(discovery);
            }
        }
        // Starting afresh from the visits to come frees the memory.
        (self.seen, self.trails, self.open) = Default::default();
        None
    }

    fn has_died(&self) -> bool {
        self.has_died
    }

    fn revive(&mut self, target: Target) {
        self.guide.revive(target);
    }
}
