//! The state searches, from the cheapest to the most thorough.

use super::actions::Resolution;
use super::ancestry::Seed;
use super::best_first::BestFirst;
use super::novelty::{Novelty, TieBreak};
use super::state_search::StateSearch;
use crate::model::{Simulator, Target};
use crate::search::routes::Routes;

#[derive(Clone, Copy)]
enum Strategy {
    /// Expands this many states for the sake of each ledge or place.
    BestFirst(u32),
    /// Keeps this many states for each situation.
    Novelty(u32, TieBreak),
}

/// A finer resolution is not always better, since the first state with a key shuts out the rest,
/// and it may be the wrong one. So several resolutions take turns.
const SEARCHES: [(Strategy, Resolution); PORTFOLIO_SIZE] = [
    (Strategy::BestFirst(1_500), Resolution { tiles: 1.0, seconds: 0.1 }),
    (Strategy::Novelty(2, TieBreak::FewestPresses), Resolution { tiles: 0.5, seconds: 0.067 }),
    (Strategy::Novelty(2, TieBreak::Newest), Resolution { tiles: 0.5, seconds: 0.083 }),
    (Strategy::BestFirst(4_000), Resolution { tiles: 0.5, seconds: 0.067 }),
    (Strategy::BestFirst(8_000), Resolution { tiles: 0.75, seconds: 0.083 }),
    (Strategy::BestFirst(25_000), Resolution { tiles: 0.25, seconds: 0.067 }),
    (Strategy::Novelty(8, TieBreak::Newest), Resolution { tiles: 0.25, seconds: 0.05 }),
    (Strategy::BestFirst(60_000), Resolution { tiles: 0.125, seconds: 0.033 }),
    (Strategy::BestFirst(60_000), Resolution { tiles: 0.2, seconds: 0.017 }),
    (Strategy::BestFirst(100_000), Resolution { tiles: 0.0625, seconds: 0.017 }),
];

pub(crate) const PORTFOLIO_SIZE: usize = 10;

struct Started {
    search: Box<dyn StateSearch>,
    /// How many of the visits it has been seeded with.
    visits: usize,
}

/// Each search is started when it is first needed.
#[derive(Default)]
pub(in crate::search) struct Portfolio([Option<Started>; PORTFOLIO_SIZE]);

impl Portfolio {
    /// The search of this index, seeded with every visit so far.
    pub fn search(
        &mut self,
        sim: &Simulator,
        index: usize,
        routes: &Routes,
    ) -> &mut dyn StateSearch {
        let started = self.0[index].get_or_insert_with(|| {
            let search: Box<dyn StateSearch> = match SEARCHES[index] {
                (Strategy::BestFirst(states), resolution) => {
                    Box::new(BestFirst::new(sim, &routes.marks, resolution, states))
                }
                (Strategy::Novelty(states, tie_break), resolution) => {
                    Box::new(Novelty::new(sim, &routes.marks, resolution, states, tie_break))
                }
            };
            Started { search, visits: 0 }
        });
        for visit in started.visits..routes.visits.len() {
            for node in routes.visits[visit].nodes() {
                let body = *routes.tree.body(node);
                started.search.seed(sim, &routes.marks, Seed { visit, node }, body);
            }
        }
        started.visits = routes.visits.len();
        started.search.as_mut()
    }

    pub fn renew_allowance(&mut self, target: Target) {
        self.0.iter_mut().flatten().for_each(|started| started.search.renew_allowance(target));
    }
}
