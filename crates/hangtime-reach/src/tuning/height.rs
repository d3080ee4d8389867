//! The least jump height that reaches a place which is out of reach.

use hangtime::{Key, Profile};

use super::retune;
use crate::course::{Course, PlaceId};
use crate::proof::Proofs;
use crate::search::{Explorer, Quest};

/// The heights that are tried when the obvious one fails, as multiples of the present height.
const FACTORS: [f64; 3] = [1.25, 2.0, 4.0];

/// What preparing and bounding a level is charged, in states for each spot.
const PROOF_COST: u64 = 500;

pub(crate) struct HeightFinder<'a> {
    course: &'a Course<'a>,
    /// A sixteenth of a tile: a pixel, in most games.
    step: f64,
}

impl<'a> HeightFinder<'a> {
    pub fn new(course: &'a Course<'a>) -> Self {
        course.renew_budget();
        Self { course, step: course.level.world.tile_size().y / 16.0 }
    }

    /// The least height that was found to work, given how far the present jump falls `short`.
    pub fn least(&self, place: PlaceId, short: f64) -> Option<f64> {
        let present = self.course.profile.jump_height();
        let hair = 10_f64.powi(self.step.log10().round() as i32 - 2);
        let round_up = |height: f64, step: f64| (height / step - 0.01).ceil() / (1.0 / step);
        // A ledge is mounted from exactly its height, and a pickup is touched from just above.
        let enough = round_up(present + short, hair);
        let obvious = [enough, round_up(enough + hair, hair)].into_iter().filter(|_| short > 0.0);
        let further = FACTORS.map(|factor| round_up(present * factor, self.step));
        let mut low = present;
        let mut high = obvious
            .chain(further.into_iter().filter(|&height| height > enough + hair))
            .find(|&height| {
                let works = self.reaches(place, height);
                low = if works { low } else { height };
                works
            })?;
        // Air jumps and ceilings can make less do, so look just below before halving.
        let mut trial = round_up(high - self.step, self.step).min(high - self.step / 2.0);
        while trial > low && trial < high {
            if self.reaches(place, trial) {
                high = trial
            } else {
                low = trial
            }
            trial = round_up((low + high - self.step) / 2.0, self.step)
                .max(round_up(low + self.step / 2.0, self.step));
        }
        Some(high)
    }

    fn reaches(&self, place: PlaceId, height: f64) -> bool {
        let level = self.course.level;
        let Some(profile) = self.with_height(height).filter(|_| !self.course.is_spent()) else {
            return false;
        };
        let Ok(start) = level.spawn(&profile) else { return false };
        self.course.spend(PROOF_COST * self.course.map.spots.len() as u64);
        let (course, proofs) = (Course::new(level, &profile, 1), Proofs::new(level, &profile));
        let mut explorer = Explorer::new(&course, &proofs, start, Quest::Place(place), 1);
        explorer.explore();
        self.course.spend(course.spent());
        explorer.progress.places[place].node().is_some()
    }

    fn with_height(&self, height: f64) -> Option<Profile> {
        let mut settings = *self.course.profile.settings();
        settings.jump.height = Some(height);
        retune(settings, Key::named("jump.height")?).ok()
    }
}
