//! The baseline: the plain way to map a level. It visits every state that differs by 4 px or by
//! 1 px a tick, and walks back from the goal to find those that cannot finish. It proves nothing.

use std::collections::VecDeque;

use hangtime::{Character, Event, Input, Level, Outcome, Profile, analysis};
use rustc_hash::FxHashMap;

/// The ticks between changes of input, and the most that one is held while the key stays the same.
const PACE: u32 = 4;
const PATIENCE: u32 = 16;

/// Stands for every state at a goal.
const GOAL: u32 = 0;

type Key = ([i32; 4], u64);

/// When the jump button is tried.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presses {
    Always,
    /// Only where it lifts the body at once, which leaves out buffered jumps.
    Useful,
}

pub struct Flooded {
    pub states: usize,
    /// The states from which a goal was reached.
    pub winning: usize,
}

pub fn flood(level: &Level, profile: &Profile, presses: Presses) -> Flooded {
    let start = level.spawn(profile).expect("the start is free");
    let mut ids = FxHashMap::from_iter([(key(&start, profile), 1)]);
    let (mut open, mut edges) = (VecDeque::from([(1, start, false)]), Vec::new());
    while let Some((from, state, is_held)) = open.pop_front() {
        // The first state into a cell shuts out the rest, so speeding up goes first.
        let mut sides = [Input::RIGHT, Input::NONE, Input::LEFT];
        if state.velocity().x < 0.0 {
            sides.reverse();
        }
        for input in sides.into_iter().flat_map(|side| [side, side | Input::JUMP]) {
            let may_idle = presses == Presses::Always || (is_held && state.velocity().y < 0.0);
            let Some(body) = hold(level, profile, state, may_idle, input) else { continue };
            let next = ids.len() as u32 + 1;
            let to = match level.outcome(&body) {
                None => *ids.entry(key(&body, profile)).or_insert(next),
                Some(Outcome::Goal) => GOAL,
                Some(_) => continue,
            };
            open.extend((to == next).then_some((to, body, input.holds(Input::JUMP))));
            edges.push((to, from));
        }
    }
    Flooded { states: ids.len(), winning: count_winning(ids.len(), &edges) }
}

fn key(body: &Character, profile: &Profile) -> Key {
    let (feet, speed) = (body.position() / 4.0, body.velocity() / profile.tick_rate());
    ([feet.x, feet.y, speed.x, speed.y].map(|value| (value + 1e6) as i32), analysis::mode(body))
}

/// The body once its key has changed, or `None` if the input does nothing new. A jump button that
/// starts no jump does nothing, unless it `may_idle`.
fn hold(
    level: &Level,
    profile: &Profile,
    state: Character,
    may_idle: bool,
    input: Input,
) -> Option<Character> {
    let (mut body, before) = (state, key(&state, profile));
    for tick in 1..=PATIENCE {
        let events = body.step(profile, &level.world, input);
        if tick == 1 && input.holds(Input::JUMP) && !(may_idle || events.contains(Event::Jump)) {
            return None;
        }
        let may_change = tick % PACE == 0 || (body.is_grounded() && !state.is_grounded());
        if level.outcome(&body).is_some() || (may_change && key(&body, profile) != before) {
            return Some(body);
        }
    }
    None
}

/// Each edge is a state, and one that leads to it.
fn count_winning(states: usize, edges: &[(u32, u32)]) -> usize {
    // For each state, a chain through the edges that lead to it.
    let mut latest = vec![None; states + 1];
    let link = |(index, edge): (usize, &(u32, u32))| latest[edge.0 as usize].replace(index as u32);
    let earlier: Vec<Option<u32>> = edges.iter().enumerate().map(link).collect();
    let (mut wins, mut open) = (vec![false; states + 1], vec![GOAL]);
    while let Some(state) = open.pop() {
        for edge in std::iter::successors(latest[state as usize], |&edge| earlier[edge as usize]) {
            let from = edges[edge as usize].1;
            open.extend((!std::mem::replace(&mut wins[from as usize], true)).then_some(from));
        }
    }
    wins.into_iter().filter(|&wins| wins).count()
}
