//! Trying another jump height on places that are out of reach.

use hangtime::{Key, Profile};

use super::retune;
use crate::course::{Course, PlaceId};
use crate::proof::Proofs;
use crate::search::{Explorer, Means, Quest};

/// The states that one trial may cost, at an effort of 1.
const TRIAL_BUDGET: u64 = 300_000;

/// What bounding a level is charged, in states for each spot.
const PROOF_COST: u64 = 500;

/// Every trial is charged to the budget of the course that is being checked.
pub(super) struct Trials<'a> {
    course: &'a Course<'a>,
    /// Each height that hops were tried at, and what they reached. On tiles, many places need the
    /// same height.
    hopped: Vec<(f64, Vec<PlaceId>)>,
}

impl<'a> Trials<'a> {
    pub fn new(course: &'a Course<'a>) -> Self {
        Self { course, hopped: Vec::new() }
    }

    /// Whether a route to the first place is found at this height. The others will be asked
    /// about next.
    pub fn reaches(&mut self, places: &[PlaceId], means: Means, height: f64) -> bool {
        if means == Means::Any {
            return !self.reached(&places[..1], means, height).is_empty();
        } else if self.hopped.iter().all(|tried| tried.0 != height) {
            self.hopped.push((height, self.reached(places, means, height)));
        }
        self.heights_for(places[0]).any(|known| known == height)
    }

    /// The heights at which hops have reached a place.
    pub fn heights_for(&self, place: PlaceId) -> impl Iterator<Item = f64> {
        self.hopped.iter().filter(move |tried| tried.1.contains(&place)).map(|tried| tried.0)
    }

    fn reached(&self, places: &[PlaceId], means: Means, height: f64) -> Vec<PlaceId> {
        let level = self.course.level;
        let Some(profile) = self.with_height(height).filter(|_| !self.course.is_spent()) else {
            return Vec::new();
        };
        let Ok(start) = level.spawn(&profile) else { return Vec::new() };
        let proof = PROOF_COST * self.course.map.spots.len() as u64;
        let (course, proofs) = (Course::new(level, &profile, 1), Proofs::new(level, &profile));
        course.allow((TRIAL_BUDGET + proof) * u64::from(self.course.effort * course.beat()));
        let mut explorer = Explorer::new(&course, &proofs, start, Quest::Places(places, means), 1);
        explorer.explore();
        let preparation = (level.world.columns() * level.world.rows()) as u64;
        self.course.spend(preparation + course.spent() + proof * explorer.reaches.len() as u64);
        places.iter().copied().filter(|&id| explorer.progress.places[id].node().is_some()).collect()
    }

    fn with_height(&self, height: f64) -> Option<Profile> {
        let mut settings = *self.course.profile.settings();
        settings.jump.height = Some(height);
        retune(settings, Key::named("jump.height")?).ok()
    }
}
