//! Trying another jump height on places that are out of reach.

use hangtime::{Character, Key};

use super::retune::retune;
use crate::model::tolerances::{CONFIRMATION_FACTOR, ONE_HEIGHT_STATES, PROOF_STATES_PER_SPOT};
use crate::model::{PlaceId, Simulator, Target};
use crate::proof::Proofs;
use crate::questions::exploration::Exploration;
use crate::questions::schedule::Schedule;
use crate::search::{Objective, Routes};

/// Every trial is charged to the budget of the check that asks for it.
pub(super) struct Trials<'a> {
    sim: &'a Simulator<'a>,
    start: Character,
    /// Each height that hops were tried at, and what they reached. On tiles, many places need the
    /// same height.
    hopped: Vec<(f64, Vec<PlaceId>)>,
}

impl<'a> Trials<'a> {
    pub fn new(sim: &'a Simulator<'a>, start: Character) -> Self {
        Self { sim, start, hopped: Vec::new() }
    }

    /// Whether a route to the first place is found at this height. The others will be asked
    /// about next.
    pub fn reaches(&mut self, places: &[PlaceId], schedule: Schedule, height: f64) -> bool {
        if schedule == Schedule::Trial {
            return !self.reached(&places[..1], schedule, height).is_empty();
        } else if self.hopped.iter().all(|tried| tried.0 != height) {
            self.hopped.push((height, self.reached(places, schedule, height)));
        }
        self.heights_for(places[0]).any(|known| known == height)
    }

    /// The heights at which hops have reached a place.
    pub fn heights_for(&self, place: PlaceId) -> impl Iterator<Item = f64> {
        self.hopped.iter().filter(move |tried| tried.1.contains(&place)).map(|tried| tried.0)
    }

    /// Those of `places` that a check at this height, with the same options, finds reachable.
    ///
    /// It is that very check, stopped once it has decided them, so its user will see the same.
    pub fn confirmed(&self, places: &[PlaceId], height: f64) -> Vec<PlaceId> {
        self.reached(places, Schedule::Thorough, height)
    }

    fn reached(&self, places: &[PlaceId], schedule: Schedule, height: f64) -> Vec<PlaceId> {
        let (course, budget) = (&self.sim.course, &self.sim.budget);
        let mut settings = *course.profile.settings();
        settings.jump.height = Some(height);
        let profile = Key::named("jump.height").and_then(|key| retune(settings, key).ok());
        let Some(profile) = profile.filter(|_| !budget.is_exhausted()) else { return Vec::new() };

        let sim = Simulator::new(course.level, &profile, &self.sim.options);
        let proof_cost = PROOF_STATES_PER_SPOT * course.map.spots.len() as u64;
        let allowance = sim.scaled(ONE_HEIGHT_STATES + proof_cost);
        let mut trial = if schedule == Schedule::Thorough {
            sim.budget.allow(CONFIRMATION_FACTOR * allowance);
            Exploration::new(&sim, self.start, Objective::Everything, sim.easy_window())
        } else {
            sim.budget.allow(allowance);
            Exploration::new(&sim, self.start, Objective::Places(places.to_vec()), 1)
        };
        let is_over = |routes: &Routes| {
            let is_open = |&place| routes.marks.is_open(&sim.course, Target::Place(place));
            sim.budget.is_exhausted() || !places.iter().any(is_open)
        };
        trial.run_until(&sim, &Proofs::new(course.level, &profile), schedule, is_over);

        let preparation = (course.level.world.columns() * course.level.world.rows()) as u64;
        let proof = if trial.has_close_proof() { proof_cost } else { 0 };
        budget.spend(preparation + sim.budget.spent() + proof);
        let is_reached = |&place: &PlaceId| trial.routes().marks.of_place(place).node().is_some();
        places.iter().copied().filter(is_reached).collect()
    }
}
