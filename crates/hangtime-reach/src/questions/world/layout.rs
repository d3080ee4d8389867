//! The world as it is while one set of names is held, and searching it.
//!
//! Until something more is picked up, that is a plain level under one profile. Pickups that give
//! more and exits are its *passages*, at which routes end. So no route picks anything up by
//! accident. A search goes on from the far side of each exit that it comes to.

use std::sync::Arc;

use hangtime::{Character, Groups, Input, Inputs, Level, Place, Rect, Vec2};

use super::game::{Game, SiteId};
use crate::model::geometry::point;
use crate::model::tolerances::{RUN_TIMEOUT_SECONDS, WALK_TIMEOUT_SECONDS};
use crate::model::{Course, Fate, LedgeId, PlaceId, Simulator, Target};
use crate::proof::Proofs;
use crate::questions::exploration::Exploration;
use crate::questions::schedule::Schedule;
use crate::search::{Destination, Escapes, Explorer, NodeId, Objective, Routes, Tree};

pub(super) struct Layout {
    pub held: Groups,
    level: Level,
    /// The same for the bounds that spare the search work. A pickup that gives more ends it.
    bounded: Level,
    /// The site of each of the level's places. The givers and then the exits come last.
    pub sites: Vec<SiteId>,
    first_giver: PlaceId,
    first_exit: PlaceId,
}

/// What spares a search of the whole world. A key changes nothing but its own doors, so after one
/// it is enough to call at those, and then to go only where no route has been.
#[derive(Default)]
pub(super) struct Errand {
    /// The doorways and the sites to call at.
    pub doors: Vec<Rect>,
    pub sites: Vec<SiteId>,
    /// Whether the first of those sites ends the search.
    pub ends_at_a_site: bool,
    /// The feet on each spot that was reached before the key.
    pub known: Vec<Vec2>,
    /// The feet on each spot that was in range before the key, and was not reached.
    pub missed: Vec<Vec2>,
}

/// A layout, ready for any number of searches.
pub(super) struct Searcher<'a> {
    game: &'a Game<'a>,
    layout: &'a Layout,
    pub sim: Simulator<'a>,
    pub bounds: Proofs<'a>,
}

impl Layout {
    /// Of the sites that are neither goals nor passages, it has only those that are wanted.
    /// After them come the `doors` that have just opened.
    pub fn new(
        game: &Game,
        held: Groups,
        doors: &[Rect],
        is_wanted: impl Fn(SiteId) -> bool,
    ) -> Self {
        let counts = |&site: &SiteId| game.counts(site, held);
        let goals: Vec<SiteId> = game.goals.clone().filter(counts).collect();
        let givers: Vec<SiteId> = game.givers_beyond(held).collect();
        let leads_on = |&exit: &SiteId| game.arrival(exit, held, 0).is_some();
        let exits: Vec<SiteId> = game.exits.clone().filter(counts).filter(leads_on).collect();
        let is_passage =
            |site: &SiteId| givers.binary_search(site).or(exits.binary_search(site)).is_ok();
        let others = (game.goals.end..game.sites.len()).filter(counts);
        let others: Vec<SiteId> = others.filter(|&it| is_wanted(it) && !is_passage(&it)).collect();

        let places = |sites: &[SiteId]| -> Vec<Place> {
            sites.iter().map(|&site| Place::new("", game.sites[site].area)).collect()
        };
        let sites = [&goals[..], &others, &givers, &exits].concat();
        let mut level = game.level.holding(held);
        (level.goals, level.pickups) = (places(&goals), places(&sites[goals.len()..]));
        level.forbidden = doors.iter().map(|&it| Place::new("", it)).collect();
        let mut bounded = level.clone();
        bounded.goals.extend(places(&givers));
        let first_giver = goals.len() + others.len();
        Self { held, level, bounded, sites, first_giver, first_exit: first_giver + givers.len() }
    }

    pub fn searcher<'a>(&'a self, game: &'a Game) -> Searcher<'a> {
        let profile = game.profile(self.held);
        let mut sim = Simulator::new(&self.level, profile, &game.options);
        sim.course.set_passages(self.first_giver..self.sites.len());
        let teleports = Arc::from(game.teleports(self.held, Groups::NONE));
        let bounds = Proofs::with_teleports(&self.bounded, profile, teleports);
        Searcher { game, layout: self, sim, bounds }
    }

    /// Each site that routes get to, with the node at which they do.
    pub fn reached(&self, routes: &Routes) -> impl Iterator<Item = (SiteId, NodeId)> {
        let node = |(place, &site)| Some((site, routes.marks.of_place(place).node()?));
        self.sites.iter().enumerate().filter_map(node)
    }

    /// How many passages a body is in.
    pub fn passages_at(&self, body: &Character) -> usize {
        let passages = &self.level.pickups[self.first_giver - self.level.goals.len()..];
        passages.iter().filter(|passage| body.overlaps(passage.area)).count()
    }

    /// The same as [`reached`](Self::reached), for the pickups that give more.
    pub fn reached_givers(&self, routes: &Routes) -> impl Iterator<Item = (SiteId, NodeId)> {
        let givers = &self.sites[self.first_giver..self.first_exit];
        self.reached(routes).filter(|(site, _)| givers.contains(site))
    }
}

impl Searcher<'_> {
    /// Searches from a state, through every exit. `escapes` are those that are known already.
    pub fn explore(
        &self,
        start: Character,
        objective: Objective,
        schedule: Schedule,
        escapes: Option<&Escapes>,
        errand: &Errand,
    ) -> Explorer {
        let (sim, course) = (&self.sim, &self.sim.course);
        let window = if objective == Objective::Escape { 1 } else { sim.easy_window() };
        let mut exploration = Exploration::new(sim, start, objective, window);
        let explorer = &mut exploration.explorer;
        explorer.routes.marks.exclude(course, |feet| !is_in_a_passage(course, feet), |_| true);
        escapes.into_iter().for_each(|known| explorer.routes.escapes.include(known));
        if course.fate(&start) == Fate::Passage {
            self.set_out(explorer, Tree::ROOT, start);
        }

        let mut untaken: Vec<PlaceId> = (self.layout.first_exit..self.layout.sites.len()).collect();
        let mut calls =
            if explorer.objective == Objective::Escape { Vec::new() } else { self.calls(errand) };
        let ends = if errand.ends_at_a_site { calls.clone() } else { Vec::new() };
        // Hops still try for these, but state searches do not.
        for spot in errand.missed.iter().flat_map(|&it| course.map.spots_in(point(it))) {
            explorer.routes.marks.offer(course, Target::Spot(spot));
        }
        if explorer.objective == Objective::Everything && !self.game.is_small() {
            explorer.head_for(course, &calls);
        }
        let skip_the_known = |explorer: &mut Explorer| {
            let known = errand.known.iter().flat_map(|&it| course.map.spots_in(point(it)));
            explorer.routes.marks.ignore(course, known.map(Target::Spot));
        };
        if calls.is_empty() {
            skip_the_known(explorer);
        }
        loop {
            let is_done = |routes: &Routes, &call: &PlaceId| {
                !routes.marks.is_open(course, Target::Place(call))
            };
            // Looking at every exit after every hop would cost more than the hops.
            let mut wanted = usize::MAX;
            let has_news = |routes: &Routes| {
                let count = routes.marks.wanted_count();
                std::mem::replace(&mut wanted, count) != count
                    && (first_reached(&untaken, routes).is_some()
                        || first_reached(&ends, routes).is_some()
                        || calls.iter().any(|call| is_done(routes, call)))
            };
            exploration.run_until(sim, &self.bounds, schedule, has_news);
            let explorer = &mut exploration.explorer;
            if first_reached(&ends, &explorer.routes).is_some() {
                explorer.forget_states();
                return exploration.explorer;
            } else if let Some((index, node)) = first_reached(&untaken, &explorer.routes) {
                self.take_exit(explorer, untaken.remove(index), node);
                exploration.reopen();
            } else if calls.extract_if(.., |call| is_done(&explorer.routes, call)).count() == 0 {
                return exploration.explorer;
            } else {
                explorer.head_for(course, &calls);
                if calls.is_empty() {
                    skip_the_known(explorer);
                }
            }
        }
    }

    /// The places that an errand calls at.
    fn calls(&self, errand: &Errand) -> Vec<PlaceId> {
        let sites = self.layout.sites.iter().enumerate();
        let sites = sites.filter(|(_, site)| errand.sites.contains(site)).map(|(place, _)| place);
        sites.chain(self.layout.sites.len()..self.sim.course.places.len()).collect()
    }

    fn take_exit(&self, explorer: &mut Explorer, exit: PlaceId, node: NodeId) {
        let tick = explorer.routes.tree.body(node).tick();
        if let Some(arrival) = self.game.arrival(self.layout.sites[exit], self.layout.held, tick) {
            self.set_out(explorer, node, arrival);
        }
    }

    /// Goes on from a body that has been put somewhere, which may be inside the exit that leads back.
    fn set_out(&self, explorer: &mut Explorer, parent: NodeId, body: Character) {
        let course = &self.sim.course;
        let from = ledge_before(course, &explorer.routes.tree, parent);
        let is_in_an_exit = course.passages_at(&body).any(|it| it >= self.layout.first_exit);
        let sides = [Input::LEFT, Input::RIGHT];
        let ways = [sides, sides.map(|it| it | Input::JUMP), [Input::NONE, Input::JUMP]];
        let clear: Vec<(Inputs, Character)> = match is_in_an_exit {
            true => ways.as_flattened().iter().filter_map(|&it| self.step_out(body, it)).collect(),
            false => vec![(Inputs::new(), body)],
        };
        for (inputs, body) in clear {
            let (landing, destination) = self.let_fall(body);
            explorer.routes.escapes.record(from, destination);
            let is_new = |spot| explorer.routes.marks.of_spot(spot).node().is_none();
            if !is_in_an_exit || course.map.spot_holding(&landing).is_none_or(is_new) {
                explorer.graft(&self.sim, parent, inputs, body);
            }
        }
    }

    /// Holds an input until the body is out of the exits that it starts in, which it has not entered.
    fn step_out(&self, mut body: Character, input: Input) -> Option<(Inputs, Character)> {
        let (course, mut inputs) = (&self.sim.course, Inputs::new());
        let mut inside: Vec<PlaceId> = course.passages_at(&body).collect();
        inside.retain(|&passage| passage >= self.layout.first_exit);
        for _ in 0..course.ticks(RUN_TIMEOUT_SECONDS) {
            let fate = self.sim.step(&mut body, input).1;
            inputs.push(1, input);
            inside.retain(|&exit| body.overlaps(course.places[exit]));
            if inside.is_empty() && fate != Fate::Void {
                return Some((inputs, body));
            } else if fate != Fate::Passage || course.passages_at(&body).count() > inside.len() {
                break;
            }
        }
        None
    }

    fn let_fall(&self, mut body: Character) -> (Character, Destination) {
        let course = &self.sim.course;
        let mut fate = course.fate(&body);
        for _ in 0..course.ticks(WALK_TIMEOUT_SECONDS) {
            if fate != Fate::Alive || body.is_grounded() {
                break;
            }
            fate = self.sim.step(&mut body, Input::NONE).1;
        }
        (body, Destination::of(course, &body, fate))
    }

    /// The place of a site, if the layout has it.
    pub fn target(&self, site: SiteId) -> Option<Target> {
        self.layout.sites.iter().position(|&it| it == site).map(Target::Place)
    }
}

/// The last ledge on the way to a node.
pub(super) fn ledge_before(course: &Course, tree: &Tree, node: NodeId) -> Option<LedgeId> {
    tree.ancestors(node).find_map(|node| course.map.ledge_under(tree.body(node)))
}

/// The position in `places` of the first that has been reached, and its node.
fn first_reached(places: &[PlaceId], routes: &Routes) -> Option<(usize, NodeId)> {
    let node = |(index, &place)| Some((index, routes.marks.of_place(place).node()?));
    places.iter().enumerate().find_map(node)
}

/// Whether a body with its feet anywhere in this box is in one passage.
fn is_in_a_passage(course: &Course, feet: Rect) -> bool {
    let size = course.profile.body_size();
    let body_at = |x: f64| Rect::new(x - size.x / 2.0, feet.bottom - size.y, size.x, size.y);
    course.places_in(body_at(feet.left)).any(|place| {
        course.passages.contains(&place) && course.places[place].overlaps(body_at(feet.right))
    })
}
