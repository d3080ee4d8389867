//! Turning routes and proofs into a check, with every route replayed from the world's start.

use hangtime::{Character, Commands, Groups, Input, Inputs, Outcome, Place, Vec2};

use super::game::{Game, SiteId};
use super::progression::{Arrival, Progression};
use super::question::Question;
use super::traps::Trap;
use crate::model::geometry::{point, touches, union};
use crate::model::{Check, PlaceCheck, SoftLock, Spot, Verdict};
use crate::questions::replay::Replayer;
use crate::search::joined;

pub(super) struct Reporter<'a> {
    game: &'a Game<'a>,
    progression: &'a Progression<'a>,
    replayer: Replayer<'a>,
    stages: Vec<Groups>,
}

impl<'a> Reporter<'a> {
    pub fn new(game: &'a Game<'a>, progression: &'a Progression<'a>) -> Self {
        let replayer = Replayer::new(game.start, &game.level.world);
        Self { game, progression, replayer, stages: progression.stages() }
    }

    pub fn order(&self) -> Vec<Vec<String>> {
        self.stages.iter().map(|&gained| self.game.names_of(gained)).collect()
    }

    /// The first stage by which all that a phase holds has been gained.
    fn stage_of(&self, phase: usize) -> usize {
        let held = self.progression.phases[phase].entry.held;
        self.stages.iter().rposition(|&gained| !(gained & held).is_empty()).unwrap_or(0)
    }

    /// The answer to a question for each of these sites, in their order.
    pub fn places(&mut self, question: &Question, sites: &[SiteId]) -> Vec<PlaceCheck> {
        let earliest = |&site: &SiteId| {
            let arrivals = self.progression.arrivals_without(site, question.without());
            arrivals.min_by_key(|arrival| self.stage_of(arrival.phase))
        };
        let mut arrivals: Vec<_> = sites.iter().map(earliest).enumerate().collect();
        // The replayer skips what a route shares with the one before, so go depth first.
        arrivals.sort_by_cached_key(|&(_, arrival)| {
            arrival.map(|Arrival { phase, node }| {
                let mut way =
                    Vec::from_iter(self.progression.phases[phase].routes().tree.ancestors(node));
                way.reverse();
                (phase, way)
            })
        });
        let judge = |(index, arrival)| (index, self.place(question, sites[index], arrival));
        let mut places: Vec<(usize, PlaceCheck)> = arrivals.into_iter().map(judge).collect();
        places.sort_by_key(|&(index, _)| index);
        places.into_iter().map(|(_, place)| place).collect()
    }

    fn place(&mut self, question: &Question, site: SiteId, arrival: Option<Arrival>) -> PlaceCheck {
        let (game, progression) = (self.game, self.progression);
        let route = arrival.map(|it| progression.phases[it.phase].route(it.node));
        let replay = route.as_ref().and_then(|inputs| {
            let (replay, Place { area, gives, .. }) =
                (self.replayer.play(inputs)?, &game.sites[site]);
            let attempt = &replay.attempt;
            let body = match attempt.exit_taken() {
                Some(_) => self.before_the_exit(inputs)?,
                None => *attempt.character(),
            };
            // The route ends before a pickup has been of any use.
            let too_many = (attempt.held() - *gives) & question.without();
            let has_won = attempt.outcome() == Some(Outcome::Goal);
            let is_there = body.overlaps(*area) || attempt.character().overlaps(*area);
            (is_there && too_many.is_empty() && (has_won || !game.goals.contains(&site)))
                .then_some(replay)
        });
        let verdict = match question.verdict(progression, site) {
            Verdict::Reachable if replay.is_none() => Verdict::Undecided,
            verdict => verdict,
        };
        let reason = (verdict == Verdict::Undecided).then(|| question.reason(progression, site));
        let room = game.rooms.contains(&site).then(|| &game.level.rooms[site - game.rooms.start]);
        PlaceCheck {
            name: game.sites[site].name.clone(),
            area: room.map_or(game.sites[site].area, |room| room.area),
            verdict,
            inputs: route.filter(|_| replay.is_some()),
            side_jump: replay.and_then(|replay| replay.side_jump),
            gap: None,
            is_sealed: false,
            jump_height: None,
            doubt: reason.as_ref().and_then(|reason| reason.doubt()),
            reason,
            needs: Vec::new(),
            locked_by: Vec::new(),
            opens_at: arrival.filter(|_| replay.is_some()).map(|it| self.stage_of(it.phase)),
        }
    }

    /// Where the last tick of a route moves the body, before an exit takes it away.
    fn before_the_exit(&mut self, inputs: &Inputs) -> Option<Character> {
        let mut ticks: Vec<Input> = inputs.iter().collect();
        let last = ticks.pop()?;
        let attempt = self.replayer.play(&joined(ticks.into_iter().map(|it| (1, it))))?.attempt;
        let (mut body, view) = (*attempt.character(), self.game.level.world.view());
        body.step_in(attempt.profile(), view.without(attempt.held()), last, &Commands::NONE);
        Some(body)
    }

    pub fn spots(&self, question: &Question) -> Vec<Spot> {
        let map = &self.game.map;
        let mut stages = vec![None::<usize>; map.spots.len()];
        for (index, phase) in self.progression.phases.iter().enumerate() {
            let stage = self.stage_of(index);
            for feet in phase.footsteps() {
                for spot in map.spots_in(point(feet)) {
                    stages[spot] = Some(stages[spot].map_or(stage, |known| known.min(stage)));
                }
            }
        }
        let spots = map.spots.iter().zip(stages).zip(&question.allowed.spots);
        let spots = spots.map(|((spot, opens_at), &is_allowed)| {
            let verdict = match opens_at {
                Some(_) => Verdict::Reachable,
                None if is_allowed => Verdict::Undecided,
                None => Verdict::Unreachable,
            };
            Spot { area: spot.area, feet: spot.feet, floor: spot.floor, verdict, opens_at }
        });
        spots.collect()
    }

    /// Adds each trap once, however many phases lead into it.
    pub fn add_traps(&mut self, mut traps: Vec<Trap>, check: &mut Check) {
        traps.sort_by_key(|trap| !trap.is_proved);
        for Trap { lock, is_proved } in traps {
            let is_same = |known: &SoftLock| touches(known.area, point(lock.position));
            let contains_it = |known: &SoftLock| union(known.area, lock.area) == known.area;
            let is_known = check.soft_locks.iter().any(is_same)
                || check.possible_soft_locks.iter().any(contains_it);
            let is_there = |end: Vec2| end == lock.position;
            if !is_known && self.end_of(&lock.inputs).is_some_and(is_there) {
                if is_proved { &mut check.soft_locks } else { &mut check.possible_soft_locks }
                    .push(lock);
            }
        }
    }

    fn end_of(&mut self, inputs: &Inputs) -> Option<Vec2> {
        self.replayer.play(inputs).map(|replay| replay.attempt.character().position())
    }

    pub fn path(&self, inputs: &Inputs) -> Vec<Vec2> {
        self.replayer.path(inputs)
    }
}
