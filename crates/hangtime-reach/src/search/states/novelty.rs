//! Novelty search: it goes on from the kind of state that it has seen least.
//!
//! A *situation* is a rough class of states: a tile, and the moves that are left. Only the first
//! few states of each situation are kept, and the first of every situation is expanded before the
//! second of any. Each action is a *rollout*, which holds its input to the end of a flight. The
//! search needs no target to head for, so it climbs long shafts, waits for platforms and rides them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hangtime::{Activity, Character, Input, analysis};
use rustc_hash::{FxHashMap, FxHashSet};

use super::actions::{Actions, State, mix};
use super::ancestry::{Ancestry, Discovery, Origin, OriginId, Seed};
use super::heuristic::Heuristic;
use super::state_search::{Expansion, StateSearch};
use crate::model::tolerances::{
    FRONTIER_STATES, NEAR_CELLS, PLAIN_STALL_STATES, RIDE_SECONDS, ROLLOUT_TIMEOUT_SECONDS,
    STALL_STATES,
};
use crate::model::{Course, Fate, Simulator, Support};
use crate::search::marks::Marks;
use crate::search::visit::VisitId;

/// Near something unreached, a situation keeps this many times as many states.
const NEAR_FACTOR: u32 = 8;

/// Into how many parts a platform's period is cut, to tell situations apart.
const PHASES: f64 = 16.0;

/// Which goes first, of states that are equally novel.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TieBreak {
    /// This makes plain routes.
    FewestPresses,
    /// This gets far soonest.
    Newest,
}

/// A state that is still to expand.
#[derive(Clone, Copy)]
struct Candidate {
    state: State,
    origin: OriginId,
    /// The visit that it descends from, and the presses of jump and dash since then.
    visit: VisitId,
    presses: u32,
}

/// The lowest is expanded first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// How many states of the same situation were kept before it.
    repeats: u32,
    /// The latest visit goes first, since that is where the hops got stuck.
    visit: Reverse<VisitId>,
    presses: u32,
    serial: u32,
}

pub(super) struct Novelty {
    actions: Actions,
    heuristic: Heuristic,
    tie_break: TieBreak,
    /// How many states a situation keeps.
    allowance: u32,
    seen: FxHashSet<u64>,
    /// How many states each situation has kept.
    counts: FxHashMap<u64, u32>,
    ancestry: Ancestry,
    frontier: BTreeMap<Rank, Candidate>,
    is_ridden: Vec<bool>,
    /// The states that are left before the search gives up. Any progress refills it.
    states_left: u64,
    has_died: bool,
}

impl Novelty {
    /// It keeps `allowance` states for each situation, at an effort of 1.
    pub fn new(
        sim: &Simulator,
        marks: &Marks,
        actions: Actions,
        allowance: u32,
        tie_break: TieBreak,
    ) -> Self {
        Self {
            actions,
            heuristic: Heuristic::new(&sim.course, marks, u32::MAX),
            tie_break,
            allowance: allowance * sim.budget.effort,
            seen: FxHashSet::default(),
            counts: FxHashMap::default(),
            ancestry: Ancestry::default(),
            frontier: BTreeMap::new(),
            is_ridden: vec![false; sim.course.level.world.platforms().len()],
            states_left: 0,
            has_died: false,
        }
    }

    fn note_progress(&mut self, course: &Course) {
        let is_plain = !(course.envelope.has_other_ways_up || course.envelope.has_boosts);
        let states = if is_plain { PLAIN_STALL_STATES } else { STALL_STATES };
        self.states_left = states * u64::from(self.allowance * course.frame_ticks());
    }

    fn expand(&mut self, sim: &Simulator, marks: &Marks, from: Candidate) -> Option<Discovery> {
        // Waiting goes first, or routes would pass the time by hopping on the spot.
        let wait = self.wait_at(&sim.course, &from.state.body);
        wait.and_then(|_| self.roll_out(sim, marks, from, Input::NONE, wait)).or_else(|| {
            (0..self.actions.inputs().len()).find_map(|index| {
                self.roll_out(sim, marks, from, self.actions.inputs()[index], None)
            })
        })
    }

    /// The seconds that are worth waiting here for a platform.
    fn wait_at(&mut self, course: &Course, body: &Character) -> Option<f64> {
        self.actions.phases_at(course, body).next()?;
        let is_first_ride = match course.support(body)? {
            Support::Platform(index) => !std::mem::replace(&mut self.is_ridden[index], true),
            _ => false,
        };
        Some(if is_first_ride { RIDE_SECONDS } else { ROLLOUT_TIMEOUT_SECONDS })
    }

    /// Holds an input, and keeps the novel states on the way. It goes on for the whole of a `wait`.
    /// Otherwise it ends with the flight or, on the ground, at the first state that is kept.
    fn roll_out(
        &mut self,
        sim: &Simulator,
        marks: &Marks,
        mut at: Candidate,
        mut input: Input,
        wait: Option<f64>,
    ) -> Option<Discovery> {
        let course = &sim.course;
        let is_pressed = |&button: &Input| input.holds(button) && !at.state.last.holds(button);
        at.presses += u32::from([Input::JUMP, Input::DASH].iter().any(is_pressed));
        let after = |body: &Character, seconds| body.tick() + u64::from(course.ticks(seconds));
        let mut end = after(&at.state.body, wait.unwrap_or(ROLLOUT_TIMEOUT_SECONDS));
        // The ticks since the state that `at.origin` stands for.
        let mut ticks = 0;
        while at.state.body.tick() < end {
            let mut found = None;
            let stops = |body: &Character, fate| {
                found = marks.wanted_at(course, body, fate);
                found.is_some()
            };
            let played = self.actions.play(sim, &at.state, input, stops)?;
            ticks += played.ticks;
            self.has_died |= played.fate == Fate::Dead;
            if let Some(target) = found {
                return Some(self.ancestry.discovery(at.origin, (ticks, input), target));
            } else if played.fate != Fate::Alive {
                break;
            }

            at.state = played.state;
            let repeats = self.admit(sim, marks, &at.state);
            let next_input = self.actions.continued(course, &at.state.body, input);
            if repeats.is_some() || next_input != input {
                let ticks = std::mem::take(&mut ticks);
                at.origin = self.ancestry.add(Origin::Action { parent: at.origin, ticks, input });
            }
            if let Some(repeats) = repeats {
                self.push(at, repeats);
            }
            let has_ended = if is_supported(&at.state.body) {
                repeats.is_some() || played.is_decision_point
            } else {
                repeats.is_some() && played.is_decision_point
            };
            if wait.is_some() && repeats == Some(0) {
                end = end.max(after(&at.state.body, ROLLOUT_TIMEOUT_SECONDS));
            } else if wait.is_none() && has_ended {
                break;
            }
            input = next_input;
        }
        None
    }

    /// If the state is to be kept, how many of its situation were kept before it.
    fn admit(&mut self, sim: &Simulator, marks: &Marks, state: &State) -> Option<u32> {
        let count = self.counts.entry(situation(&sim.course, &self.actions, state)).or_default();
        let (repeats, most) = (*count, self.allowance);
        let mut is_near = || {
            let nearest = self.heuristic.nearest(sim, marks, &state.body);
            nearest.is_some_and(|nearest| nearest.distance <= NEAR_CELLS)
        };
        let has_room = repeats < most || (repeats < most * NEAR_FACTOR && is_near());
        let is_kept = has_room && self.seen.insert(state.key);
        *count += u32::from(is_kept);
        is_kept.then_some(repeats.min(most - 1))
    }

    fn push(&mut self, candidate: Candidate, repeats: u32) {
        let (presses, serial) = match self.tie_break {
            TieBreak::FewestPresses => (candidate.presses, candidate.origin),
            TieBreak::Newest => (0, OriginId::MAX - candidate.origin),
        };
        let rank = Rank { repeats, visit: Reverse(candidate.visit), presses, serial };
        self.frontier.insert(rank, candidate);
        if self.frontier.len() > FRONTIER_STATES {
            self.frontier.pop_last();
        }
    }
}

impl StateSearch for Novelty {
    fn seed(&mut self, sim: &Simulator, marks: &Marks, seed: Seed, body: Character) {
        let origin = self.ancestry.add(Origin::Seed(seed));
        let state = self.actions.first_state(&sim.course, body);
        self.admit(sim, marks, &state);
        self.push(Candidate { state, origin, visit: seed.visit, presses: 0 }, 0);
        self.note_progress(&sim.course);
    }

    fn expand_next(&mut self, sim: &Simulator, marks: &Marks) -> Expansion {
        if self.ancestry.is_full(&sim.budget) {
            self.forget();
        }
        if self.states_left == 0 {
            return Expansion::Exhausted;
        }
        let Some((rank, candidate)) = self.frontier.pop_first() else {
            return Expansion::Exhausted;
        };
        let before = sim.budget.spent();
        let Some(discovery) = self.expand(sim, marks, candidate) else {
            self.states_left = self.states_left.saturating_sub(sim.budget.spent() - before);
            return Expansion::NothingNew;
        };
        // Its other actions are still to try.
        self.push(candidate, rank.repeats);
        self.note_progress(&sim.course);
        Expansion::Found(discovery)
    }

    fn bytes(&self) -> usize {
        // A B-tree's nodes are about half full.
        2 * self.frontier.len() * size_of::<(Rank, Candidate)>()
            + self.seen.capacity() * size_of::<u64>()
            + self.counts.capacity() * size_of::<(u64, u32)>()
            + self.ancestry.bytes()
    }

    fn forget(&mut self) {
        (self.seen, self.counts, self.ancestry, self.frontier) = Default::default();
    }

    fn has_died(&self) -> bool {
        self.has_died
    }
}

fn is_supported(body: &Character) -> bool {
    body.is_grounded() || body.motor().activity() == Activity::Climbing
}

/// A hash of roughly where a body is, and what it can do next.
fn situation(course: &Course, actions: &Actions, state: &State) -> u64 {
    let (body, unit) = (&state.body, course.envelope.unit);
    let (feet, motor) = (body.position(), body.motor());
    let parts = [
        (feet.x / unit.x).floor() as i64 as u64,
        (feet.y / unit.y).floor() as i64 as u64,
        motor.activity() as u64,
        motor.air_jumps_used().into(),
        analysis::allowances(body).air_dashes_used.into(),
        motor.wall().is_some().into(),
        (body.velocity().y < 0.0).into(),
        state.last.holds(Input::JUMP).into(),
    ];
    // A body in flight cannot wait, so its take-off has already fixed the platforms' phases.
    let phases = actions.phases_at(course, body).filter(|_| is_supported(body));
    parts.into_iter().chain(phases.map(|phase| (phase.share * PHASES) as u64)).fold(1, mix)
}
