//! The least jump height that reaches a place which is out of reach.

use hangtime::{Key, Profile};

use super::retune;
use crate::Gap;
use crate::course::{Course, PlaceId};
use crate::map::{grown, nearest_in};
use crate::proof::Proofs;
use crate::search::{Explorer, Means, Quest};

/// The heights that are tried when the obvious one fails, as multiples of the present height.
const FACTORS: [f64; 3] = [1.25, 2.0, 4.0];

/// The states that all the heights of a level may cost, and that one trial may, at an effort of 1.
const BUDGET: u64 = 6_000_000;
const TRIAL_BUDGET: u64 = 300_000;

/// What bounding a level is charged, in states for each spot.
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
        let by_hops = (!self.course.envelope.has_other_ways_up).then_some(Means::Hops);
        let height = by_hops.into_iter().chain([Means::Any]).find_map(|means| {
            let reaches = |height| self.reaches(place, means, height);
            // Places that lie behind one jump mostly need the same height.
            let mut known = self.found.iter().filter(|it| it.0 == gap).map(|it| it.1);
            known.find(|&height| reaches(height)).or_else(|| self.search(place, gap, reaches))
        })?;
        self.found.extend(Some((gap, height)).filter(|new| !self.found.contains(new)));
        Some(height)
    }

    fn search(&self, place: PlaceId, gap: Gap, reaches: impl Fn(f64) -> bool) -> Option<f64> {
        let (present, step) = (self.course.profile.jump_height(), self.step);
        let obvious = self.obvious_height(place, gap);
        let further = FACTORS.map(|factor| round_up(present * factor, step));
        let further = further.into_iter().filter(|&height| Some(height) > obvious);
        let mut low = present;
        let mut high = obvious.into_iter().chain(further).find(|&height| {
            let works = reaches(height);
            low = if works { low } else { height };
            works
        })?;
        // Air jumps and other routes can make less do, so look just below before halving.
        let mut trial = round_up(high - step, step).min(high - step / 2.0);
        while trial > low && trial < high {
            *(if reaches(trial) { &mut high } else { &mut low }) = trial;
            trial = round_up((low + high - step) / 2.0, step).max(round_up(low + step / 2.0, step));
        }
        Some(high)
    }

    /// The present height plus the rise that is missing, if any is.
    fn obvious_height(&self, place: PlaceId, gap: Gap) -> Option<f64> {
        let (profile, short) = (self.course.profile, gap.from.y - gap.to.y);
        let hair = 10_f64.powi(self.step.log10().round() as i32 - 2);
        let mut feet = grown(self.course.places[place], profile.body_size().x / 2.0 + hair, hair);
        feet.bottom += profile.body_size().y;
        // A ledge is mounted from exactly its height, and a place is touched from just above.
        let margin = if nearest_in(feet, gap.to) == gap.to { hair } else { 0.0 };
        (short > 0.0).then(|| round_up(profile.jump_height() + short + margin, hair))
    }

    fn reaches(&self, place: PlaceId, means: Means, height: f64) -> bool {
        let level = self.course.level;
        let Some(profile) = self.with_height(height).filter(|_| !self.course.is_spent()) else {
            return false;
        };
        let Ok(start) = level.spawn(&profile) else { return false };
        let proof = PROOF_COST * self.course.map.spots.len() as u64;
        let (course, proofs) = (Course::new(level, &profile, 1), Proofs::new(level, &profile));
        course.allow((TRIAL_BUDGET + proof) * u64::from(self.course.effort * course.beat()));
        let mut explorer = Explorer::new(&course, &proofs, start, Quest::Place(place, means), 1);
        explorer.explore();
        let preparation = (level.world.columns() * level.world.rows()) as u64;
        self.course.spend(preparation + course.spent() + proof * explorer.reaches.len() as u64);
        explorer.progress.places[place].node().is_some()
    }

    fn with_height(&self, height: f64) -> Option<Profile> {
        let mut settings = *self.course.profile.settings();
        settings.jump.height = Some(height);
        retune(settings, Key::named("jump.height")?).ok()
    }
}

/// To a multiple of `step`, forgiving a hundredth of one.
fn round_up(height: f64, step: f64) -> f64 {
    (height / step - 0.01).ceil() / (1.0 / step)
}
