//! Greedy best-first search: every action from every state, nearest to something unreached first.
//!
//! It is thorough near its targets, and does not stray far from them.

use std::collections::VecDeque;

use hangtime::Character;
use rustc_hash::FxHashSet;

use super::actions::{Actions, State};
use super::ancestry::{Ancestry, Discovery, Origin, OriginId, Seed};
use super::heuristic::Heuristic;
use super::state_search::{Expansion, StateSearch};
use crate::model::tolerances::{FRONTIER_STATES, HORIZON_CELLS};
use crate::model::{Fate, Simulator, Target};
use crate::search::marks::Marks;

/// A state that is still to expand.
#[derive(Clone, Copy)]
struct Queued {
    state: State,
    origin: OriginId,
}

pub(super) struct BestFirst {
    actions: Actions,
    heuristic: Heuristic,
    seen: FxHashSet<u64>,
    ancestry: Ancestry,
    /// A bucket for each distance from something unreached.
    frontier: [VecDeque<Queued>; HORIZON_CELLS],
    /// No bucket before this one holds a state.
    first_bucket: usize,
    /// How many states the buckets hold.
    queued: usize,
    has_died: bool,
}

impl BestFirst {
    /// It expands `allowance` states for the sake of one ledge or place, at an effort of 1.
    pub fn new(sim: &Simulator, marks: &Marks, actions: Actions, allowance: u32) -> Self {
        let allowance = allowance.saturating_mul(sim.budget.effort);
        Self {
            actions,
            heuristic: Heuristic::new(&sim.course, marks, allowance),
            seen: FxHashSet::default(),
            ancestry: Ancestry::default(),
            frontier: Default::default(),
            first_bucket: HORIZON_CELLS,
            queued: 0,
            has_died: false,
        }
    }

    fn expand(&mut self, sim: &Simulator, marks: &Marks, from: &Queued) -> Option<Discovery> {
        for index in 0..self.actions.inputs().len() {
            let (input, mut found) = (self.actions.inputs()[index], None);
            let stops = |body: &Character, fate| {
                found = marks.wanted_at(&sim.course, body, fate);
                found.is_some()
            };
            let Some(played) = self.actions.play(sim, &from.state, input, stops) else { continue };
            self.has_died |= played.fate == Fate::Dead;
            if let Some(target) = found {
                return Some(self.ancestry.discovery(from.origin, (played.ticks, input), target));
            } else if played.fate == Fate::Alive && self.seen.insert(played.state.key) {
                let origin = Origin::Action { parent: from.origin, ticks: played.ticks, input };
                self.add(sim, marks, played.state, origin);
            }
        }
        None
    }

    fn add(&mut self, sim: &Simulator, marks: &Marks, state: State, origin: Origin) {
        if let Some(nearest) = self.heuristic.nearest(sim, marks, &state.body) {
            let origin = self.ancestry.add(origin);
            self.push(Queued { state, origin }, nearest.distance);
        }
    }

    fn push(&mut self, queued: Queued, distance: usize) {
        self.first_bucket = self.first_bucket.min(distance);
        self.frontier[distance].push_back(queued);
        if self.queued < FRONTIER_STATES {
            self.queued += 1;
        } else {
            self.frontier.iter_mut().rev().find_map(VecDeque::pop_back);
        }
    }

    fn frontier_capacity(&self) -> usize {
        self.frontier.iter().map(VecDeque::capacity).sum()
    }

    fn pop(&mut self, sim: &Simulator, marks: &Marks) -> Option<Queued> {
        loop {
            let mut buckets = self.first_bucket..HORIZON_CELLS;
            self.first_bucket = buckets.find(|&bucket| !self.frontier[bucket].is_empty())?;
            let queued = self.frontier[self.first_bucket].pop_front()?;
            self.queued -= 1;
            let Some(nearest) = self.heuristic.nearest(sim, marks, &queued.state.body) else {
                continue;
            };
            if nearest.distance > self.first_bucket {
                // What it was heading for has since been reached, or given up.
                self.push(queued, nearest.distance);
            } else {
                self.heuristic.charge(&sim.course, nearest.target);
                return Some(queued);
            }
        }
    }
}

impl StateSearch for BestFirst {
    fn seed(&mut self, sim: &Simulator, marks: &Marks, seed: Seed, body: Character) {
        let state = self.actions.first_state(&sim.course, body);
        self.seen.insert(state.key);
        self.add(sim, marks, state, Origin::Seed(seed));
    }

    fn expand_next(&mut self, sim: &Simulator, marks: &Marks) -> Expansion {
        if self.ancestry.is_full(&sim.budget) {
            self.forget();
        } else if self.frontier_capacity() > 5 * FRONTIER_STATES / 2 {
            self.frontier.iter_mut().for_each(VecDeque::shrink_to_fit);
        }
        let Some(queued) = self.pop(sim, marks) else {
            self.frontier = Default::default();
            return Expansion::Exhausted;
        };
        let Some(discovery) = self.expand(sim, marks, &queued) else {
            return Expansion::NothingNew;
        };
        // Its other actions are still to try.
        self.push(queued, self.first_bucket);
        Expansion::Found(discovery)
    }

    fn bytes(&self) -> usize {
        self.frontier_capacity() * size_of::<Queued>()
            + self.seen.capacity() * size_of::<u64>()
            + self.ancestry.bytes()
    }

    fn forget(&mut self) {
        (self.seen, self.ancestry, self.frontier, self.queued) = Default::default();
    }

    fn has_died(&self) -> bool {
        self.has_died
    }

    fn renew_allowance(&mut self, target: Target) {
        self.heuristic.renew_allowance(target);
    }
}
