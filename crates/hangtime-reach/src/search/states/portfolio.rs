//! The state searches, and keeping their memory within a limit.

use std::collections::BTreeMap;

use super::actions::{Actions, Resolution};
use super::ancestry::Seed;
use super::best_first::BestFirst;
use super::novelty::{Novelty, TieBreak};
use super::state_search::StateSearch;
use crate::model::tolerances::IDLE_SEARCH_BYTES;
use crate::model::{Simulator, Target};
use crate::search::marks::Marks;
use crate::search::routes::Routes;

/// The state searches, from the cheapest to the most thorough.
///
/// A finer resolution is not always better, since the first state with a key shuts out the rest,
/// and it may be the wrong one. So several resolutions take turns. The first three searches do nothing
/// awkward, so a route does that only where they found no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Search {
    /// As `Rough`, but it gives each target up sooner.
    Glance,
    /// Best-first, by whole tiles.
    Rough,
    /// By novelty, with as few presses as will do.
    Plain,
    /// By novelty, getting far as soon as it can.
    Ranging,
    /// Best-first, by half tiles.
    Medium,
    /// Best-first, by quarter tiles.
    Fine,
    /// Best-first, by eighths of a tile.
    Finer,
    /// By novelty, with many states for each situation.
    Dense,
    /// Best-first, by sixteenths of a tile, with a choice on every frame.
    Finest,
}

impl Search {
    fn start(self, sim: &Simulator, marks: &Marks) -> Box<dyn StateSearch> {
        let actions = |tiles, seconds| Actions::new(&sim.course, Resolution { tiles, seconds });
        let best_first = |actions, states| Box::new(BestFirst::new(sim, marks, actions, states));
        let novelty =
            |actions, states, order| Box::new(Novelty::new(sim, marks, actions, states, order));
        match self {
            Self::Glance => best_first(actions(1.0, 0.1).never_awkward(), 400),
            Self::Rough => best_first(actions(1.0, 0.1).never_awkward(), 1_500),
            Self::Plain => novelty(actions(0.5, 0.067).never_awkward(), 2, TieBreak::FewestPresses),
            Self::Ranging => novelty(actions(0.5, 0.083), 2, TieBreak::Newest),
            Self::Medium => best_first(actions(0.5, 0.067), 4_000),
            Self::Fine => best_first(actions(0.25, 0.067), 25_000),
            Self::Dense => novelty(actions(0.25, 0.05), 8, TieBreak::Newest),
            Self::Finer => best_first(actions(0.125, 0.033), 10_000),
            Self::Finest => best_first(actions(0.0625, 0.017), 100_000),
        }
    }
}

struct Started {
    search: Box<dyn StateSearch>,
    /// How many of the visits it has been seeded with.
    visits: usize,
}

/// Each search is started when it is first needed.
#[derive(Default)]
pub(in crate::search) struct Portfolio(BTreeMap<Search, Started>);

impl Portfolio {
    /// A search, seeded with every visit so far.
    pub fn search(
        &mut self,
        sim: &Simulator,
        which: Search,
        routes: &Routes,
    ) -> &mut dyn StateSearch {
        let start = || Started { search: which.start(sim, &routes.marks), visits: 0 };
        let started = self.0.entry(which).or_insert_with(start);
        for visit in started.visits..routes.visits.len() {
            for node in routes.visits[visit].nodes() {
                let body = *routes.tree.body(node);
                started.search.seed(sim, &routes.marks, Seed { visit, node }, body);
            }
        }
        started.visits = routes.visits.len();
        started.search.as_mut()
    }

    /// Makes the largest of the other searches forget, until together they are within their limit.
    pub fn make_room_for(&mut self, running: Search) {
        let others = self.0.iter_mut().filter(|(which, _)| **which != running);
        let mut others: Vec<_> = others.map(|(_, started)| &mut started.search).collect();
        others.sort_by_key(|search| search.bytes());
        let mut total = 0;
        for search in others {
            total += search.bytes();
            if total > IDLE_SEARCH_BYTES {
                search.forget();
            }
        }
    }

    pub fn renew_allowance(&mut self, target: Target) {
        self.0.values_mut().for_each(|started| started.search.renew_allowance(target));
    }
}
