//! The least jump height that reaches a place which is out of reach.

use hangtime::{Key, Profile};

use super::retune;
use crate::Gap;
use crate::course::{Course, PlaceId};
use crate::proof::Proofs;
use crate::search::{Explorer, Quest};

/// The heights that are tried when the obvious one fails, as multiples of the present height.
const FACTORS: [f64; 3] = [1.25, 2.0, 4.0];

/// The states that all the heights of a level may cost, and that one trial may, at an effort of 1.
const BUDGET: u64 = 6_000_000;
const TRIAL_BUDGET: u64 = 300_000;

/// What preparing and bounding a level is charged, in states for each spot.
const PROOF_COST: u64 = 500;

pub(crate) struct HeightFinder<'a> {
    course: &'a Course<'a>,
    /// A sixteenth of a tile: a pixel, in most games.
    step: f64,
    /// Each height that was found, with the jump that it mends.
    found: Vec<(Gap, f64)>,
}

impl<'a> HeightFinder<'a> {
    pub fn new(course: &'a Course<'a>) -> Self {
        course.allow(BUDGET * u64::from(course.effort));
        Self { course, step: course.level.world.tile_size().y / 16.0, found: Vec::new() }
    }

    /// The least height that was found to work, given the jump that falls short now.
    pub fn least(&mut self, place: PlaceId, gap: Gap) -> Option<f64> {
        // Places that lie behind one jump mostly need the same height.
        let known = self.found.iter().filter(|(other, _)| *other == gap).map(|&(_, height)| height);
        known.into_iter().find(|&height| self.reaches(place, height)).or_else(|| {
            let height = self.search(place, gap.from.y - gap.to.y)?;
            self.found.push((gap, height));
            Some(height)
        })
    }

    fn search(&self, place: PlaceId, short: f64) -> Option<f64> {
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
        let preparation = PROOF_COST * self.course.map.spots.len() as u64;
        self.course.spend(preparation);
        let (course, proofs) = (Course::new(level, &profile, 1), Proofs::new(level, &profile));
        course.allow((TRIAL_BUDGET + preparation) * u64::from(self.course.effort * course.beat()));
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
