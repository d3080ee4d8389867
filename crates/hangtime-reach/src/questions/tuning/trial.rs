//! Trying another jump height on places that are out of reach.

use hangtime::{Key, Profile};

use super::retune::retune;
use crate::model::tolerances::{HEIGHT_PROOF_STATES_PER_SPOT, ONE_HEIGHT_STATES};
use crate::model::{PlaceId, Simulator};
use crate::proof::Proofs;
use crate::questions::schedule::{Exploration, Schedule};
use crate::search::Objective;

/// Every trial is charged to the budget of the check that asks for it.
pub(super) struct Trials<'a> {
    sim: &'a Simulator<'a>,
    /// Each height that hops were tried at, and what they reached. On tiles, many places need the
    /// same height.
    hopped: Vec<(f64, Vec<PlaceId>)>,
}

impl<'a> Trials<'a> {
    pub fn new(sim: &'a Simulator<'a>) -> Self {
        Self { sim, hopped: Vec::new() }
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

    fn reached(&self, places: &[PlaceId], schedule: Schedule, height: f64) -> Vec<PlaceId> {
        let (level, budget) = (self.sim.course.level, &self.sim.budget);
        let Some(profile) = self.with_height(height).filter(|_| !budget.is_exhausted()) else {
            return Vec::new();
        };
        let Ok(start) = level.spawn(&profile) else { return Vec::new() };
        let proof_cost = HEIGHT_PROOF_STATES_PER_SPOT * self.sim.course.map.spots.len() as u64;
        let (sim, bounds) = (Simulator::new(level, &profile, 1), Proofs::new(level, &profile));
        sim.budget.allow(self.sim.scaled(ONE_HEIGHT_STATES + proof_cost));
        let mut trial = Exploration::new(&sim, start, Objective::Places(places.to_vec()), 1);
        trial.run(&sim, &bounds, schedule);
        let preparation = (level.world.columns() * level.world.rows()) as u64;
        budget.spend(preparation + sim.budget.spent() + proof_cost * trial.proofs.len() as u64);
        let is_reached = |&place: &PlaceId| trial.routes().marks.places[place].node().is_some();
        places.iter().copied().filter(is_reached).collect()
    }

    fn with_height(&self, height: f64) -> Option<Profile> {
        let mut settings = *self.sim.course.profile.settings();
        settings.jump.height = Some(height);
        retune(settings, Key::named("jump.height")?).ok()
    }
}
