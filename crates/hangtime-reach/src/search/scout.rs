//! The far-ranging state search: it goes on from wherever it has been least.
//!
//! A flood loses a little of every flight to the states that came before it, and sees only what
//! is near. A scout follows each flight to its end and needs nothing to head for, so it climbs long
//! shafts, waits for platforms and rides them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hangtime::{Activity, Character, Input, analysis};
use rustc_hash::{FxHashMap, FxHashSet};

use super::guide::Guide;
use super::moves::{Grain, Moves, mix};
use super::progress::Progress;
use super::trails::{Discovery, Open, Seed, StateSearch, Trail, Trails};
use crate::course::{Course, Fate, Perch};

/// The states that it steps through without news, for each one that a situation may keep.
const STAMINA: u64 = 400_000;

/// The same where there are only plain jumps, and so no long way round that hops do not know.
const PLAIN_STAMINA: u64 = 25_000;

/// Within this many cells of something unreached, a situation keeps this many times the states.
const NEAR: usize = 6;
const NEAR_SHARES: u32 = 8;

/// The longest that one input is held, and that a wait goes on without news, in seconds.
const PATIENCE: f64 = 4.0;

/// How long each platform is ridden, in seconds. Two of them may pass only once in many trips.
const RIDE: f64 = 180.0;

/// Into how many parts a platform's period is cut, to tell situations apart.
const PHASES: f64 = 16.0;

/// Which goes first, of states that are equally new.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Order {
    /// The one that took the fewest presses, which makes plain routes.
    Plainest,
    /// The one that was found last, which gets far soonest.
    Latest,
}

/// A state, with the visit that it comes from and the presses since.
#[derive(Clone, Copy)]
struct Lead {
    state: Open,
    visit: usize,
    presses: u32,
}

pub(super) struct Scout<'a> {
    course: &'a Course<'a>,
    moves: Moves<'a>,
    guide: Guide<'a>,
    order: Order,
    allowance: u32,
    seen: FxHashSet<u64>,
    /// How many states each situation has kept.
    counts: FxHashMap<u64, u32>,
    trails: Trails,
    /// The states that are still to expand: the first of each situation, then the second.
    open: BTreeMap<(u32, Reverse<usize>, u32, u32), Lead>,
    is_ridden: Vec<bool>,
    stamina: u64,
    has_died: bool,
}

impl<'a> Scout<'a> {
    /// It expands `allowance` states in each situation, at an effort of 1.
    pub fn new(
        course: &'a Course<'a>,
        grain: Grain,
        allowance: u32,
        order: Order,
        progress: &Progress,
    ) -> Self {
        Self {
            course,
            moves: Moves::new(course, grain),
            guide: Guide::new(course, progress, u32::MAX),
            order,
            allowance: allowance * course.effort,
            seen: FxHashSet::default(),
            counts: FxHashMap::default(),
            trails: Trails::default(),
            open: BTreeMap::new(),
            is_ridden: vec![false; course.level.world.platforms().len()],
            stamina: 0,
            has_died: false,
        }
    }

    fn rest(&mut self) {
        let envelope = &self.course.envelope;
        let is_plain = !(envelope.has_other_ways_up || envelope.has_boosts);
        let stamina = if is_plain { PLAIN_STAMINA } else { STAMINA };
        self.stamina = stamina * u64::from(self.allowance * self.course.beat());
    }

    fn expand(&mut self, lead: Lead, progress: &Progress) -> Option<Discovery> {
        // Waiting goes first, or routes would pass the time by hopping on the spot.
        let wait = self.wait_at(&lead.state.body);
        wait.and_then(|_| self.hold(lead, Input::NONE, wait, progress)).or_else(|| {
            (0..self.moves.inputs().len())
                .find_map(|index| self.hold(lead, self.moves.inputs()[index], None, progress))
        })
    }

    /// The seconds that are worth waiting for a platform.
    fn wait_at(&mut self, body: &Character) -> Option<f64> {
        self.moves.phases_at(body).next()?;
        Some(match self.course.perch(body)? {
            Perch::Platform(index) if !std::mem::replace(&mut self.is_ridden[index], true) => RIDE,
            _ => PATIENCE,
        })
    }

    /// Keeps to an input through a wait, until a flight ends, or on the ground until there is a
    /// state to keep.
    fn hold(
        &mut self,
        Lead { mut state, visit, presses }: Lead,
        mut input: Input,
        wait: Option<f64>,
        progress: &Progress,
    ) -> Option<Discovery> {
        let course = self.course;
        let is_pressed = |&button: &Input| input.holds(button) && !state.last.holds(button);
        let presses = presses + [Input::JUMP, Input::DASH].iter().any(is_pressed) as u32;
        let after = |body: &Character, seconds| body.tick() + u64::from(course.ticks(seconds));
        let mut end = after(&state.body, wait.unwrap_or(PATIENCE));
        // The ticks since the state that `state.trail` leads to.
        let mut ticks = 0;
        while state.body.tick() < end {
            let mut target = None;
            let watch = |body: &Character, fate| {
                target = progress.news_at(course, body, fate);
                target.is_some()
            };
            let played = self.moves.play((state.body, state.last, state.key), input, watch)?;
            ticks += played.ticks;
            self.has_died |= played.fate == Fate::Dead;
            if let Some(target) = target {
                return Some(self.trails.discovery(state.trail, (ticks, input), target));
            } else if played.fate != Fate::Alive {
                break;
            }
            state = Open { body: played.body, last: input, key: played.key, ..state };
            let (rank, next) =
                (self.admit(&state, progress), self.moves.kept_up(&state.body, input));
            if rank.is_some() || next != input {
                let ticks = std::mem::take(&mut ticks);
                state.trail = self.trails.add(Trail::Step { before: state.trail, ticks, input });
            }
            if let Some(rank) = rank {
                self.file(Lead { state, visit, presses }, rank);
            }
            let has_ended = if is_held_up(&state.body) {
                rank.is_some() || played.is_turning_point
            } else {
                rank.is_some() && played.is_turning_point
            };
            if wait.is_some() && rank == Some(0) {
                end = end.max(after(&state.body, PATIENCE));
            } else if wait.is_none() && has_ended {
                break;
            }
            input = next;
        }
        None
    }

    /// How many states like this one were kept before, if it is to be kept too.
    fn admit(&mut self, state: &Open, progress: &Progress) -> Option<u32> {
        let count = self.counts.entry(situation(self.course, &self.moves, state)).or_default();
        let (rank, most) = (*count, self.allowance);
        let mut is_near =
            || self.guide.nearest(&state.body, progress).is_some_and(|(cells, _)| cells <= NEAR);
        let has_room = rank < most || (rank < most * NEAR_SHARES && is_near());
        let is_kept = has_room && self.seen.insert(state.key);
        *count += u32::from(is_kept);
        is_kept.then_some(rank.min(most - 1))
    }

    fn file(&mut self, lead: Lead, rank: u32) {
        let (presses, serial) = match self.order {
            Order::Plainest => (lead.presses, lead.state.trail),
            Order::Latest => (0, u32::MAX - lead.state.trail),
        };
        // The latest visit is where the hops stopped.
        self.open.insert((rank, Reverse(lead.visit), presses, serial), lead);
    }
}

impl StateSearch for Scout<'_> {
    fn seed(&mut self, seed: Seed, body: Character, progress: &Progress) {
        let (trail, key) = (self.trails.add(Trail::Seed(seed)), self.moves.key(&body));
        let state = Open { trail, body, last: Input::NONE, key };
        self.admit(&state, progress);
        self.file(Lead { state, visit: seed.visit, presses: 0 }, 0);
        self.rest();
    }

    fn next(&mut self, progress: &Progress) -> Option<Discovery> {
        while self.stamina > 0 && !self.course.is_spent() {
            if self.trails.is_full(self.course) {
                // Starting afresh from the visits to come frees the memory.
                (self.seen, self.counts, self.trails, self.open) = Default::default();
            }
            let (((rank, ..), lead), before) = (self.open.pop_first()?, self.course.spent());
            if let Some(discovery) = self.expand(lead, progress) {
                // Its other moves are still to try.
                self.file(lead, rank);
                self.rest();
                return Some(discovery);
            }
            self.stamina = self.stamina.saturating_sub(self.course.spent() - before);
        }
        None
    }

    fn has_died(&self) -> bool {
        self.has_died
    }
}

fn is_held_up(body: &Character) -> bool {
    body.is_grounded() || body.motor().activity() == Activity::Climbing
}

/// Roughly where a body is, and what it can do next.
fn situation(course: &Course, moves: &Moves, state: &Open) -> u64 {
    let (body, unit) = (&state.body, course.envelope.unit);
    let (feet, motor) = (body.position(), body.motor());
    let air_dashes_used = analysis::allowances(body).air_dashes_used;
    let parts = [
        (feet.x / unit.x).floor() as i64 as u64,
        (feet.y / unit.y).floor() as i64 as u64,
        motor.activity() as u64,
        motor.air_jumps_used().into(),
        air_dashes_used.into(),
        motor.wall().is_some().into(),
        (body.velocity().y < 0.0).into(),
        state.last.holds(Input::JUMP).into(),
    ];
    // In flight the time is settled by the take-off.
    let phases = moves.phases_at(body).filter(|_| is_held_up(body));
    parts.into_iter().chain(phases.map(|(phase, _)| (phase * PHASES) as u64)).fold(1, mix)
}
