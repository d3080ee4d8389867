//! Routes through a world, as a tree of phases.
//!
//! A [`Phase`] is everything that was found from one exact state without picking up anything more.
//! Each pickup that it comes to is an [`Entry`] to another phase. There are too many orders to try
//! them all, so the entries wait, and are taken as the questions call for them.

use std::cmp::Reverse;

use hangtime::{Attempt, Groups, Input, Inputs, Outcome, Rect, Vec2};

use super::catches::other_catches;
use super::game::{Game, SiteId};
use super::layout::{Errand, Layout};
use crate::model::geometry::{point, touches};
use crate::model::tolerances::{
    PHASES, PHASES_PER_NAME, RUN_TIMEOUT_SECONDS, WORLD_STATES, WORLD_STATES_PER_SPOT,
};
use crate::questions::schedule::Schedule;
use crate::search::{Explorer, NodeId, Objective, Routes, joined};

/// A state just after a pickup, or the start.
#[derive(Clone)]
pub(super) struct Entry<'a> {
    pub attempt: Attempt<'a>,
    pub held: Groups,
    /// From the world's start.
    pub inputs: Inputs,
    /// The pickup.
    pub site: Option<SiteId>,
    /// The phase in which it was picked up.
    parent: Option<usize>,
}

pub(super) struct Phase<'a> {
    pub entry: Entry<'a>,
    pub layout: Layout,
    pub explorer: Explorer,
    schedule: Schedule,
    /// Whether a later phase has searched harder from the same entry.
    pub is_superseded: bool,
    /// The pickups for which other catches have been looked for.
    recaught: Vec<SiteId>,
    /// The feet on each spot that it tried for in vain.
    missed: Vec<Vec2>,
    /// Whether it may have ended before it had covered all that is open to it.
    is_cut_short: bool,
}

/// Where a route gets to a site.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    pub phase: usize,
    pub node: NodeId,
}

pub(super) struct Progression<'a> {
    game: &'a Game<'a>,
    pub phases: Vec<Phase<'a>>,
    waiting: Vec<Entry<'a>>,
    /// By site, in the order in which they were found.
    pub arrivals: Vec<Vec<Arrival>>,
    pub states: u64,
}

impl Phase<'_> {
    pub fn routes(&self) -> &Routes {
        &self.explorer.routes
    }

    /// The inputs from the world's start to a node.
    pub fn route(&self, node: NodeId) -> Inputs {
        joined(self.entry.inputs.steps().chain(self.routes().tree.route(node).steps()))
    }

    /// The feet on each spot that it has a route to.
    pub fn footsteps(&self) -> impl Iterator<Item = Vec2> {
        let Routes { marks, tree, .. } = self.routes();
        marks.spot_nodes().map(|node| tree.body(node).position())
    }

    /// Whether the body came to stand anywhere.
    pub fn has_landed(&self) -> bool {
        self.routes().visits.iter().any(|visit| visit.ledge.is_some())
    }
}

impl<'a> Progression<'a> {
    /// Searches from the start.
    pub fn new(game: &'a Game<'a>) -> Self {
        let arrivals = vec![Vec::new(); game.sites.len()];
        let mut progression =
            Self { game, phases: Vec::new(), waiting: Vec::new(), arrivals, states: 0 };
        let (attempt, held) = (game.start, game.held_by(&game.start));
        let entry = Entry { attempt, held, inputs: Inputs::new(), site: None, parent: None };
        progression.explore(entry, progression.first_schedule(), Groups::NONE);
        progression
    }

    fn first_schedule(&self) -> Schedule {
        if self.game.is_small() { Schedule::Thorough } else { Schedule::Brief }
    }

    /// Whether so much has been searched that no more phases are begun.
    pub fn is_exhausted(&self) -> bool {
        let Game { options, names, map, .. } = self.game;
        let phases = (PHASES + PHASES_PER_NAME * names.len()) * options.effort as usize;
        let per_phase = WORLD_STATES + WORLD_STATES_PER_SPOT * map.spots.len() as u64;
        let per_phase = options.max_states.unwrap_or(per_phase * u64::from(options.effort));
        self.phases.len() >= phases
            || self.states > per_phase.saturating_mul(4 + names.len() as u64)
    }

    /// The routes to a site that hold none of `without`.
    pub fn arrivals_without(&self, site: SiteId, without: Groups) -> impl Iterator<Item = Arrival> {
        let lacks = move |it: &Arrival| (self.phases[it.phase].entry.held & without).is_empty();
        self.arrivals[site].iter().copied().filter(lacks)
    }

    pub fn has_reached(&self, site: SiteId, without: Groups) -> bool {
        self.arrivals_without(site, without).next().is_some()
    }

    /// What the pickups give that routes get to while they hold none of `without`.
    pub fn names_found(&self, without: Groups) -> Groups {
        let found = self.game.pickups.clone().filter(|&site| self.has_reached(site, without));
        found.fold(Groups::NONE, |all, site| all | self.game.sites[site].gives)
    }

    /// Picks up one thing more than any phase holds that lacks `without`. Returns false if there
    /// is no such thing.
    pub fn advance(&mut self, without: Groups) -> bool {
        let is_new = |entry: &Entry| {
            !self.phases.iter().any(|phase| {
                let held = phase.entry.held;
                (held & without).is_empty() && held.contains_all(entry.held) && phase.has_landed()
            })
        };
        let next = self.best_waiting(without, is_new);
        self.take(next, self.first_schedule(), without)
    }

    /// Picks things up in an order that has not been tried.
    pub fn vary(&mut self, without: Groups) -> bool {
        self.take(self.best_waiting(without, |_| true), Schedule::Brief, Groups::NONE)
    }

    /// Searches one phase harder, or else looks for other ways of catching one pickup.
    pub fn deepen(&mut self, without: Groups) -> bool {
        if self.is_exhausted() {
            return false;
        }
        let mut phases: Vec<usize> = (0..self.phases.len()).collect();
        phases.retain(|&index| {
            let Phase { entry, is_superseded, .. } = &self.phases[index];
            (entry.held & without).is_empty() && !is_superseded
        });
        phases.sort_by_key(|&index| Reverse(self.phases[index].entry.held.len()));
        if let Some(&index) = phases.iter().find(|&&it| self.phases[it].schedule == Schedule::Brief)
        {
            self.phases[index].is_superseded = true;
            let schedule =
                if self.game.is_small() { Schedule::Thorough } else { Schedule::Persistent };
            self.explore(self.phases[index].entry.clone(), schedule, Groups::NONE);
            return true;
        }
        phases.into_iter().any(|index| {
            let Phase { layout, explorer, .. } = &self.phases[index];
            let givers: Vec<_> = layout.reached_givers(&explorer.routes).collect();
            givers.into_iter().any(|giver| self.catch_again(index, giver))
        })
    }

    /// Of the entries that hold the most, the one whose pickup was found first. That takes all that
    /// is open at one stage before anything that it opens.
    fn best_waiting(&self, without: Groups, is_wanted: impl Fn(&Entry) -> bool) -> Option<usize> {
        let entries = self.waiting.iter().enumerate();
        let entries = entries.filter(|(_, it)| (it.held & without).is_empty() && is_wanted(it));
        let found_in = |entry: &Entry| entry.site.map(|site| self.arrivals[site][0].phase);
        entries.min_by_key(|(_, it)| (Reverse(it.held.len()), found_in(it))).map(|(index, _)| index)
    }

    fn take(&mut self, waiting: Option<usize>, schedule: Schedule, without: Groups) -> bool {
        let Some(index) = waiting.filter(|_| !self.is_exhausted()) else { return false };
        let entry = self.waiting.remove(index);
        self.explore(entry, schedule, without);
        true
    }

    fn explore(&mut self, entry: Entry<'a>, schedule: Schedule, without: Groups) {
        let (game, phase) = (self.game, self.phases.len());
        let errand = match schedule == Schedule::Brief && !game.is_small() {
            true if without.is_empty() => self.errand(&entry),
            true => self.fetch(&entry, without),
            false => Errand::default(),
        };
        // A route that holds less answers every question that one from here could.
        let layout = Layout::new(game, entry.held, &errand.doors, |site| {
            let is_asked = !game.exits.contains(&site) || !game.sites[site].after.is_empty();
            is_asked && !self.has_reached(site, game.names - entry.held)
        });
        let searcher = layout.searcher(game);
        let start = *entry.attempt.character();
        let explorer = searcher.explore(start, Objective::Everything, schedule, None, &errand);
        self.states += searcher.sim.budget.spent();
        let course = &searcher.sim.course;
        let missed = explorer.missed(course).iter().map(|&it| course.map.spots[it].feet).collect();
        drop(searcher);

        for (site, node) in layout.reached(&explorer.routes) {
            self.arrivals[site].push(Arrival { phase, node });
        }
        let givers: Vec<_> = layout.reached_givers(&explorer.routes).collect();
        let recaught = Vec::new();
        self.phases.push(Phase {
            entry,
            layout,
            explorer,
            schedule,
            is_superseded: false,
            recaught,
            missed,
            is_cut_short: errand.ends_at_a_site,
        });
        for (site, node) in givers {
            let Some(next) =
                self.entry_after(phase, site, &self.phases[phase].routes().tree.route(node))
            else {
                continue;
            };
            let is_doomed = is_doomed(next.attempt);
            let mut known = self.phases.iter().map(|it| &it.entry).chain(&self.waiting);
            if !known.any(|it| (it.held, it.site) == (next.held, next.site)) {
                if is_doomed {
                    self.catch_again(phase, (site, node));
                }
                self.waiting.push(next);
            }
        }
    }

    /// What is left to do after a key. After an unlock, that is everything.
    fn errand(&self, entry: &Entry) -> Errand {
        let Some(parent) = entry.parent else { return Errand::default() };
        let (game, parent) = (self.game, &self.phases[parent]);
        let gained = entry.held - parent.entry.held;
        let moves_alike =
            |phase: &&Phase| ((entry.held - phase.entry.held) & game.unlocks.groups()).is_empty();
        let line = std::iter::successors(Some(parent), |it| Some(&self.phases[it.entry.parent?]));
        let line: Vec<&Phase> = line.take_while(moves_alike).collect();
        if line.is_empty() || parent.is_cut_short {
            return Errand::default();
        }
        let known: Vec<Vec2> = line.iter().flat_map(|phase| phase.footsteps()).collect();
        // Making for a door that no route has come near would only cover the whole world again.
        let is_entered = |area: Rect| known.iter().any(|&feet| touches(area, point(feet)));
        let is_near = |&door: &Rect| {
            let mut rooms = game.level.rooms.iter().map(|room| room.area);
            game.level.rooms.is_empty() || rooms.any(|it| touches(it, door) && is_entered(it))
        };
        let left_behind = line.iter().flat_map(|it| it.layout.reached_givers(it.routes()));
        let opened =
            (0..game.sites.len()).filter(|&it| !(game.sites[it].needs & gained).is_empty());
        Errand {
            doors: game.doorways(gained).into_iter().filter(is_near).collect(),
            sites: left_behind.map(|(site, _)| site).chain(opened).collect(),
            missed: line.iter().flat_map(|phase| &phase.missed).copied().collect(),
            known,
            ends_at_a_site: false,
        }
    }

    /// On the way round the names in `without`, all that counts is where the last pickup leads. So
    /// a phase there makes for the pickups that other routes have found, and ends at the first.
    fn fetch(&self, entry: &Entry, without: Groups) -> Errand {
        let is_known = |&site: &SiteId| {
            (self.game.sites[site].gives & without).is_empty()
                && self.has_reached(site, Groups::NONE)
        };
        let sites = self.game.givers_beyond(entry.held).filter(is_known).collect();
        Errand { sites, ends_at_a_site: true, ..Errand::default() }
    }

    /// Adds other entries by a pickup that was caught in the air, or together with something else.
    /// Returns whether it looked for any.
    fn catch_again(&mut self, phase: usize, (site, node): (SiteId, NodeId)) -> bool {
        let Phase { entry, layout, explorer, recaught, .. } = &self.phases[phase];
        let body = explorer.routes.tree.body(node);
        if recaught.contains(&site) || (body.is_grounded() && layout.passages_at(body) == 1) {
            return false;
        }
        let searcher = layout.searcher(self.game);
        let catches =
            other_catches(self.game, &searcher, entry.held, &explorer.routes, (site, node));
        let entries: Vec<_> =
            catches.iter().filter_map(|inputs| self.entry_after(phase, site, inputs)).collect();
        self.states += searcher.sim.budget.spent();
        drop(searcher);
        self.waiting.extend(entries);
        self.phases[phase].recaught.push(site);
        true
    }

    /// Plays on from a phase's entry under the true rules, if that picks something up and lives.
    fn entry_after(&self, phase: usize, site: SiteId, inputs: &Inputs) -> Option<Entry<'a>> {
        let from = &self.phases[phase].entry;
        let mut attempt = from.attempt;
        let lives = matches!(attempt.play(inputs), None | Some(Outcome::Goal));
        let (held, inputs) =
            (self.game.held_by(&attempt), joined(from.inputs.steps().chain(inputs.steps())));
        (lives && held != from.held).then_some(Entry {
            attempt,
            held,
            inputs,
            site: Some(site),
            parent: Some(phase),
        })
    }

    /// What is newly held at each stage. The first has what the start holds, and each later one
    /// has all that can be picked up with what the stages before it have.
    pub fn stages(&self) -> Vec<Groups> {
        let (mut stages, mut held) = (vec![self.phases[0].entry.held], self.phases[0].entry.held);
        loop {
            let gained = self.names_found(self.game.names - held);
            if held.contains_all(gained) {
                return stages;
            }
            stages.push(gained - held);
            held |= gained;
        }
    }
}

/// Whether a body dies before it lands, whichever way it steers.
fn is_doomed(attempt: Attempt) -> bool {
    let ticks = (RUN_TIMEOUT_SECONDS * attempt.profile().tick_rate()) as u32;
    [Input::LEFT, Input::NONE, Input::RIGHT].into_iter().all(|input| {
        let mut attempt = attempt;
        let mut flight = (0..ticks).map_while(|_| {
            attempt
                .step(input)
                .map(|_| attempt.character().is_grounded() && attempt.outcome().is_none())
        });
        !flight.any(|has_landed| has_landed)
    })
}
