//! Finding inputs that take the real player to a target: a best-first search over legs.
//!
//! A *stop* is a place where the real player stood still, with the inputs that brought it there.
//! From a stop the model plans a route, and each variation of that route's first leg is played in
//! the game. Wherever the player then comes to rest is a new stop. The stop with the shortest route
//! left is taken first, so a leg that works is followed up and one that strays is varied.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hangtime::{Input, Inputs, Rect, Vec2};

use super::legs::variations;
use super::planner::Planner;
use crate::Result;
use crate::game::{End, Played, Player, Until};

/// What each further variation of a leg costs, in sixtieths of a second of route.
const VARIATION_COST: usize = 4;

/// What a plan costs for each one that was made from about the same place, in the same unit.
const REPEAT_COST: usize = 20;

/// How many of the stops that were found for other targets a search also starts from.
const HEAD_STARTS: usize = 2;

/// Inputs go on this long after the overlap, which is when the game's own signal comes.
const TICKS_AFTER_ARRIVAL: usize = 2;

/// Godot moves a platform this many ticks after its animation says so.
const PLATFORM_LAG: u64 = 2;

/// What has been learnt about playing one level.
pub struct Pursuit<'a, 'g> {
    pub player: Player<'g>,
    planners: Vec<Planner<'a>>,
    targets: &'a [Rect],
    /// The first is where the level starts.
    stops: Vec<Stop>,
    /// The stop at which the game now stands, if it is at one.
    standing_at: Option<usize>,
    /// For each target, the shortest inputs that were seen to arrive.
    sightings: Vec<Option<Vec<Input>>>,
}

struct Stop {
    inputs: Vec<Input>,
    feet: Vec2,
}

enum Task {
    Plan { stop: usize, planner: usize },
    Play { stop: usize, leg: Inputs },
}

/// Tasks by their cost, and in the order in which they came where that is equal.
#[derive(Default)]
struct Agenda {
    order: BinaryHeap<Reverse<(usize, usize)>>,
    tasks: Vec<Option<Task>>,
}

impl Agenda {
    fn push(&mut self, cost: usize, task: Task) {
        self.order.push(Reverse((cost, self.tasks.len())));
        self.tasks.push(Some(task));
    }

    fn pop(&mut self) -> Option<Task> {
        let Reverse((_, index)) = self.order.pop()?;
        self.tasks[index].take()
    }
}

impl<'a, 'g> Pursuit<'a, 'g> {
    /// Starts the level, and waits for the player to stand still.
    pub fn new(
        mut player: Player<'g>,
        planners: Vec<Planner<'a>>,
        targets: &'a [Rect],
    ) -> Result<Self> {
        player.game().restart();
        let waited = player.enter(None, targets)?;
        let start = Stop { inputs: vec![Input::NONE; waited.path.len()], feet: waited.feet() };
        let sightings = vec![None; targets.len()];
        let mut pursuit =
            Self { player, planners, targets, stops: Vec::new(), standing_at: Some(0), sightings };
        pursuit.note_arrivals(&[], &start.inputs, &waited);
        pursuit.stops.push(start);
        Ok(pursuit)
    }

    /// Inputs that arrived at a target, from playing at most this many legs.
    pub fn find(&mut self, target: usize, most_legs: usize) -> Result<Option<Vec<Input>>> {
        let (mut agenda, mut planned_from) = (Agenda::default(), Vec::new());
        agenda.push(0, Task::Plan { stop: 0, planner: 0 });
        for stop in self.nearest_stops(target) {
            agenda.push(1, Task::Plan { stop, planner: 0 });
        }
        let mut legs = 0;
        while self.sightings[target].is_none() && legs < most_legs && self.player.game().has_time()
        {
            match agenda.pop() {
                Some(Task::Plan { stop, planner }) => {
                    self.plan(stop, planner, target, &mut agenda, &mut planned_from)
                }
                Some(Task::Play { stop, leg }) => {
                    legs += 1;
                    if let Some(stop) = self.play(stop, &leg)? {
                        agenda.push(1, Task::Plan { stop, planner: 0 });
                    }
                }
                None => break,
            }
        }
        Ok(self.sightings[target].take())
    }

    /// Plays inputs in a new process. Returns each target that they reach, with the part of them
    /// that does it.
    pub fn replay_afresh(&mut self, inputs: &[Input]) -> Result<Vec<(usize, Inputs)>> {
        self.standing_at = None;
        self.player.game().restart();
        self.player.load(None, self.targets)?;
        let played = self.player.play(&inputs.iter().copied().collect(), Until::Done)?;
        let reaching =
            |ticks: usize| inputs.iter().copied().take(ticks + TICKS_AFTER_ARRIVAL).collect();
        Ok(played
            .arrivals
            .iter()
            .map(|arrival| (arrival.target, reaching(arrival.ticks)))
            .collect())
    }

    /// Forgets every stop but the start, once one has proved not to repeat.
    pub fn forget(&mut self) {
        self.stops.truncate(1);
        self.sightings.fill(None);
    }

    fn nearest_stops(&self, target: usize) -> Vec<usize> {
        let distance =
            |&stop: &usize| (self.stops[stop].feet - self.targets[target].centre()).length();
        let mut stops: Vec<usize> = (1..self.stops.len()).collect();
        stops.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        stops.dedup_by(|a, b| self.is_near(self.stops[*a].feet, self.stops[*b].feet));
        stops.truncate(HEAD_STARTS);
        stops
    }

    fn is_near(&self, a: Vec2, b: Vec2) -> bool {
        (a - b).length() < self.player.facts.body().x
    }

    fn plan(
        &mut self,
        stop: usize,
        planner: usize,
        target: usize,
        agenda: &mut Agenda,
        planned_from: &mut Vec<Vec2>,
    ) {
        let Stop { inputs, feet } = &self.stops[stop];
        let plan = self.planners[planner].plan(
            *feet,
            (inputs.len() as u64).saturating_sub(PLATFORM_LAG),
            self.targets[target],
        );
        let unit = self.player.ticks(1.0 / 60.0);
        let repeats = planned_from.iter().filter(|&&earlier| self.is_near(earlier, *feet)).count();
        let cost =
            plan.as_ref().map_or(0, |plan| plan.inputs.len() / unit + repeats * REPEAT_COST) + 1;
        if planner + 1 < self.planners.len() {
            let delay = if plan.is_some() { 2 * REPEAT_COST } else { 0 };
            agenda.push(cost + delay, Task::Plan { stop, planner: planner + 1 });
        }
        let Some(plan) = plan else { return };
        let is_first = planned_from.is_empty();
        planned_from.push(*feet);
        for (index, leg) in variations(&plan, unit).into_iter().enumerate() {
            // The plain route from the start goes before all else: it is the shortest evidence.
            let cost = if is_first && index == 0 { 0 } else { cost + index * VARIATION_COST };
            agenda.push(cost, Task::Play { stop, leg });
        }
    }

    /// Plays a leg from a stop, and returns the new stop that it leads to, if it leads to one.
    fn play(&mut self, stop: usize, leg: &Inputs) -> Result<Option<usize>> {
        if !self.go_to(stop)? {
            return Ok(None);
        }
        let mut inputs: Vec<Input> = leg.iter().collect();
        let mut played = self.player.play(leg, Until::Done)?;
        if played.end.goes_on() {
            // The game may land a little later than the model. A held jump could jump again.
            let steering = inputs.last().copied().unwrap_or_default().with(Input::JUMP, false);
            played.append(self.player.hold(steering, 1.0 / 6.0, Until::Floor)?);
            inputs.resize(played.path.len(), steering);
        }
        if played.end.goes_on() {
            played.append(self.player.settle()?);
            inputs.resize(played.path.len(), Input::NONE);
        }
        let before = self.stops[stop].inputs.clone();
        self.note_arrivals(&before, &inputs, &played);
        if played.end != End::Met {
            return Ok(None);
        }
        self.stops.push(Stop { inputs: [before, inputs].concat(), feet: played.feet() });
        self.standing_at = Some(self.stops.len() - 1);
        Ok(self.standing_at)
    }

    /// Brings the game to a stop, unless its inputs now lead elsewhere.
    fn go_to(&mut self, stop: usize) -> Result<bool> {
        if self.standing_at.take() == Some(stop) {
            return Ok(true);
        }
        let Stop { inputs, feet } = &self.stops[stop];
        for is_last_try in [false, true] {
            self.player.load(None, self.targets)?;
            let played = self.player.play(&inputs.iter().copied().collect(), Until::Done)?;
            if played.end.goes_on() && (played.feet() - *feet).length() < 0.5 {
                return Ok(true);
            } else if !is_last_try {
                self.player.game().restart();
            }
        }
        Ok(false)
    }

    fn note_arrivals(&mut self, before: &[Input], inputs: &[Input], played: &Played) {
        for arrival in &played.arrivals {
            let mut whole = [before, &inputs[..arrival.ticks.min(inputs.len())]].concat();
            whole.extend([whole.last().copied().unwrap_or_default(); TICKS_AFTER_ARRIVAL]);
            let shortest = &mut self.sightings[arrival.target];
            if shortest.as_ref().is_none_or(|it| whole.len() < it.len()) {
                *shortest = Some(whole);
            }
        }
    }
}
