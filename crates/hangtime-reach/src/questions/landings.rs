//! Everywhere that one jump from a standing point can land.

use std::collections::VecDeque;

use hangtime::{Attempt, Character, Input, Inputs, Level, Profile, Side, SpawnError, Vec2};
use rustc_hash::FxHashSet;

use super::replay::Replayer;
use crate::model::geometry::point;
use crate::model::tolerances::{LANDING_STATES, RUN_TIMEOUT_SECONDS};
use crate::model::{Fate, Options, Simulator, Target};
use crate::search::{Actions, Resolution, can_stop, joined, opposite, simplify, toward};

const RESOLUTIONS: [Resolution; 2] =
    [Resolution { tiles: 0.5, seconds: 0.067 }, Resolution { tiles: 0.2, seconds: 0.033 }];

/// A spot that one jump lands on.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Landing {
    /// The left and right ends of the spot's floor.
    pub floor: [Vec2; 2],
    /// Where the inputs leave the feet.
    pub feet: Vec2,
    /// Inputs that get there from the level's start.
    pub inputs: Inputs,
    /// Whether they back up first, to pass the start at speed.
    pub has_run_up: bool,
}

/// The spots that were found to be one jump from the level's start, from left to right.
///
/// The jump takes off at the start, from rest or else after a run-up, and may use every move in
/// the air. Set [`Level::start`] to ask about another point. Each landing has been replayed.
///
/// # Errors
///
/// The body does not fit at the start, or there is no start and no floor.
pub fn landings(level: &Level, profile: &Profile) -> Result<Vec<Landing>, SpawnError> {
    let attempt = Attempt::new(level, profile)?;
    let sim = Simulator::new(level, profile, &Options::new());
    let mut search = LandingSearch { sim: &sim, landings: vec![None; sim.course.map.spots.len()] };
    let mut rest = Played::from(*attempt.character());
    let is_alive = sim.course.fate(&rest.body) == Fate::Alive;
    if is_alive && rest.hold(&sim, Input::NONE, Character::is_grounded) {
        search.jump_from(&rest, false);
        for run in [Side::Left, Side::Right].into_iter().filter_map(|it| run_up(&sim, &rest, it)) {
            search.jump_from(&run, true);
        }
    }
    let mut replayer = Replayer::new(attempt, &level.world);
    let lands = |landing: &Landing| {
        let end = replayer.play(&landing.inputs).map(|replay| replay.attempt);
        end.is_some_and(|end| {
            end.character().is_grounded() && end.character().position() == landing.feet
        })
    };
    Ok(search.landings.into_iter().flatten().filter(lands).collect())
}

/// Inputs, and the body after them.
#[derive(Clone, PartialEq)]
struct Played {
    inputs: Inputs,
    body: Character,
}

impl Played {
    fn from(body: Character) -> Self {
        Self { inputs: Inputs::new(), body }
    }

    /// Holds an input until `is_done`. Returns false if that never comes.
    fn hold(
        &mut self,
        sim: &Simulator,
        input: Input,
        is_done: impl Fn(&Character) -> bool,
    ) -> bool {
        for _ in 0..sim.course.ticks(RUN_TIMEOUT_SECONDS) {
            if is_done(&self.body) {
                return true;
            }
            self.inputs.push(1, input);
            if sim.step(&mut self.body, input).1 != Fate::Alive {
                break;
            }
        }
        false
    }
}

/// Backs up as far as helps and is safe, then runs toward `side` until about to pass the point.
fn run_up(sim: &Simulator, rest: &Played, side: Side) -> Option<Played> {
    let along = |body: &Character| (body.position().x - rest.body.position().x) * side.sign();
    let after = |body: &Character, side| {
        let mut next = *body;
        (sim.step(&mut next, toward(side)).1 == Fate::Alive && next.is_grounded()).then_some(next)
    };
    let is_far_enough = |body: &Character| {
        let next = after(body, opposite(side)).filter(|next| can_stop(sim, next));
        along(body) <= -sim.course.envelope.run_up
            || next.is_none_or(|next| next.position() == body.position())
    };
    let is_there = |body: &Character| after(body, side).is_none_or(|next| along(&next) > 0.0);
    let mut run = rest.clone();
    let has_run = run.hold(sim, toward(opposite(side)), is_far_enough)
        && run.hold(sim, toward(side), is_there);
    Some(run).filter(|run| has_run && run != rest)
}

struct LandingSearch<'a> {
    sim: &'a Simulator<'a>,
    /// One for each spot.
    landings: Vec<Option<Landing>>,
}

impl LandingSearch<'_> {
    fn jump_from(&mut self, take_off: &Played, has_run_up: bool) {
        // The longest jumps come first, since the search below may round them away.
        for side in [Input::LEFT, Input::NONE, Input::RIGHT] {
            let mut flight = Played::from(take_off.body);
            let has_landed =
                |body: &Character| body.is_grounded() && body.tick() > take_off.body.tick();
            if flight.hold(self.sim, side | Input::JUMP, has_landed) {
                self.land(take_off, flight, has_run_up);
            }
        }
        for resolution in RESOLUTIONS {
            self.search(take_off, resolution, has_run_up);
        }
    }

    /// A breadth-first search over the states of the flight.
    fn search(&mut self, take_off: &Played, resolution: Resolution, has_run_up: bool) {
        let (sim, actions) = (self.sim, Actions::new(&self.sim.course, resolution));
        let first = actions.first_state(&sim.course, take_off.body);
        let (mut seen, mut queue) =
            (FxHashSet::default(), VecDeque::from([(Inputs::new(), first)]));
        while let Some((inputs, state)) = queue.pop_front().filter(|_| seen.len() < LANDING_STATES)
        {
            let has_jumped = inputs.ticks() > 0;
            for &input in actions.inputs().iter().filter(|it| has_jumped || it.holds(Input::JUMP)) {
                let played = actions.play(sim, &state, input, |body, _| body.is_grounded());
                let Some(played) = played.filter(|it| it.fate == Fate::Alive) else { continue };
                let inputs = || joined(inputs.steps().chain([(played.ticks, input)]));
                if played.was_stopped {
                    let flight = Played { inputs: inputs(), body: played.state.body };
                    self.land(take_off, flight, has_run_up);
                } else if seen.insert(played.state.key) {
                    queue.push_back((inputs(), played.state));
                }
            }
        }
    }

    fn land(&mut self, take_off: &Played, flight: Played, has_run_up: bool) {
        let (sim, map) = (self.sim, &self.sim.course.map);
        let Some(spot) = map.spot_holding(&flight.body) else { return };
        // A landing with the middle of the feet on the spot replaces one by the body's edge alone.
        let is_on = |feet: Vec2| map.spots_in(point(feet)).any(|other| other == spot);
        let is_better = |old: &Landing| !is_on(old.feet) && is_on(flight.body.position());
        if !self.landings[spot].as_ref().is_none_or(is_better) {
            return;
        }
        let is_one_jump = |inputs: &Inputs| {
            let mut body = take_off.body;
            let grounded = inputs.iter().filter(|&input| {
                sim.step(&mut body, input);
                body.is_grounded()
            });
            inputs.ticks() > 1 && grounded.count() == 1
        };
        let simpler =
            simplify(sim, &take_off.body, &flight.inputs, Target::Spot(spot), is_one_jump);
        let (inputs, end) = simpler.unwrap_or((flight.inputs, flight.body));
        self.landings[spot] = Some(Landing {
            floor: map.spots[spot].floor,
            feet: end.position(),
            inputs: joined(take_off.inputs.steps().chain(inputs.steps())),
            has_run_up,
        });
    }
}
