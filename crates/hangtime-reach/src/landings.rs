//! Everywhere that one jump from a standing point can land.

use std::collections::VecDeque;

use hangtime::{Attempt, Character, Input, Inputs, Level, Profile, Side, SpawnError, Vec2};
use rustc_hash::FxHashSet;

use crate::course::{Course, Fate, Target};
use crate::map::point;
use crate::replay::Replayer;
use crate::search::{Grain, Moves, can_stop, joined, opposite, tidy, toward};

const GRAINS: [Grain; 2] = [Grain { share: 0.5, pace: 0.067 }, Grain { share: 0.2, pace: 0.033 }];

/// The most states that the search from one take-off keeps.
const MAX_STATES: usize = 60_000;

/// The longest that a run-up or a flight is followed, in seconds.
const PATIENCE: f64 = 10.0;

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
    let course = Course::new(level, profile, 1);
    let mut search = Search { course: &course, landings: vec![None; course.map.spots.len()] };
    let mut rest = (Inputs::new(), *attempt.character());
    if course.fate(&rest.1) == Fate::Alive
        && hold(&course, &mut rest, Input::NONE, Character::is_grounded)
    {
        search.jump_from(&rest, false);
        for run in
            [Side::Left, Side::Right].into_iter().filter_map(|side| run_up(&course, &rest, side))
        {
            search.jump_from(&run, true);
        }
    }
    let mut replayer = Replayer::new(attempt);
    let lands = |landing: &Landing| {
        let end = replayer.play(&landing.inputs);
        end.is_some_and(|end| {
            end.character().is_grounded() && end.character().position() == landing.feet
        })
    };
    Ok(search.landings.into_iter().flatten().filter(lands).collect())
}

/// Inputs from the start, and the body after them.
type Played = (Inputs, Character);

/// Holds an input until `is_done`. Returns false if that never comes.
fn hold(
    course: &Course,
    (inputs, body): &mut Played,
    input: Input,
    is_done: impl Fn(&Character) -> bool,
) -> bool {
    for _ in 0..course.ticks(PATIENCE) {
        if is_done(body) {
            return true;
        }
        inputs.push(1, input);
        if course.step(body, input).1 != Fate::Alive {
            break;
        }
    }
    false
}

/// Backs up as far as helps and is safe, then runs toward `side` until about to pass the point.
fn run_up(course: &Course, rest: &Played, side: Side) -> Option<Played> {
    let along = |body: &Character| (body.position().x - rest.1.position().x) * side.sign();
    let after = |body: &Character, side| {
        let mut next = *body;
        (course.step(&mut next, toward(side)).1 == Fate::Alive && next.is_grounded())
            .then_some(next)
    };
    let is_far_enough = |body: &Character| {
        let next = after(body, opposite(side)).filter(|next| can_stop(course, next));
        along(body) <= -course.envelope.run_up
            || next.is_none_or(|next| next.position() == body.position())
    };
    let is_there = |body: &Character| after(body, side).is_none_or(|next| along(&next) > 0.0);
    let mut run = rest.clone();
    let has_run = hold(course, &mut run, toward(opposite(side)), is_far_enough)
        && hold(course, &mut run, toward(side), is_there);
    Some(run).filter(|run| has_run && run != rest)
}

struct Search<'a> {
    course: &'a Course<'a>,
    landings: Vec<Option<Landing>>,
}

impl Search<'_> {
    fn jump_from(&mut self, take_off: &Played, has_run_up: bool) {
        // The longest jumps come first, so that no coarser state can shut them out.
        for side in [Input::LEFT, Input::NONE, Input::RIGHT] {
            let mut flight = (Inputs::new(), take_off.1);
            let has_landed =
                |body: &Character| body.is_grounded() && body.tick() > take_off.1.tick();
            if hold(self.course, &mut flight, side | Input::JUMP, has_landed) {
                self.land(take_off, &flight, has_run_up);
            }
        }
        for grain in GRAINS {
            let moves = Moves::new(self.course, grain);
            let mut seen = FxHashSet::default();
            let mut open =
                VecDeque::from([((Inputs::new(), take_off.1), None, moves.key(&take_off.1))]);
            while let Some(((inputs, body), last, key)) =
                open.pop_front().filter(|_| seen.len() < MAX_STATES)
            {
                for &input in
                    moves.inputs().iter().filter(|input| last.is_some() || input.holds(Input::JUMP))
                {
                    let state = (body, last.unwrap_or(Input::NONE), key);
                    let played = moves.play(state, input, |body, _| body.is_grounded());
                    let Some(played) = played.filter(|played| played.fate == Fate::Alive) else {
                        continue;
                    };
                    let flight =
                        || (joined(inputs.steps().chain([(played.ticks, input)])), played.body);
                    if played.is_caught {
                        self.land(take_off, &flight(), has_run_up);
                    } else if seen.insert(played.key) {
                        open.push_back((flight(), Some(input), played.key));
                    }
                }
            }
        }
    }

    fn land(&mut self, take_off: &Played, flight: &Played, has_run_up: bool) {
        let course = self.course;
        let Some(spot) = course.map.spot_holding(&flight.1) else { return };
        // A landing by the body's edge alone stands until one with its middle is found.
        let is_on = |feet: Vec2| course.map.spots_in(point(feet)).any(|other| other == spot);
        let is_better = |old: &Landing| !is_on(old.feet) && is_on(flight.1.position());
        if !self.landings[spot].as_ref().is_none_or(is_better) {
            return;
        }
        let is_one_jump = |(inputs, _): &Played| {
            let mut body = take_off.1;
            let grounded = inputs.iter().filter(|&input| {
                course.step(&mut body, input);
                body.is_grounded()
            });
            inputs.ticks() > 1 && grounded.count() == 1
        };
        let tidied = tidy(course, &take_off.1, &flight.0, Target::Spot(spot), is_one_jump);
        let (inputs, end) = tidied.as_ref().unwrap_or(flight);
        let (floor, inputs) =
            (course.map.spots[spot].floor, joined(take_off.0.steps().chain(inputs.steps())));
        self.landings[spot] = Some(Landing { floor, feet: end.position(), inputs, has_run_up });
    }
}
