//! What a fit found, measured by replaying its result through all of the recordings.

use hangtime::{Key, Profile, Settings};

use crate::evidence::{Evidence, Run, Status, Stretch};
use crate::guess::Guess;
use crate::replay::stretch_errors;
use crate::{Mismatch, Terrain, keys, rules};

/// Why there is nothing to fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FitError {
    /// The body never rises from the ground.
    NoJump,
    /// The body never moves the way that it is steered.
    NoRunning,
    /// Its speeds are beyond what a profile can state.
    OutOfRange,
}

/// Settings, and how well they explain the recordings.
#[derive(Clone, Debug)]
pub struct Fit {
    /// The simplest settings that do as well as the best that were found.
    pub settings: Settings,
    /// Each recording that has a tick.
    pub runs: Vec<RunFit>,
    /// The keys that were left off because no tick shows whether the game has them.
    pub untried: Vec<&'static Key>,
    /// One pixel, or for recordings in a larger unit, about what a pixel would be in it.
    pub pixel: f64,
}

/// How well one recording is explained.
#[derive(Clone, Debug)]
pub struct RunFit {
    /// The recording's name.
    pub name: String,
    /// The farthest that the replay strays from it, on the ticks that were not left out.
    pub error: f64,
    /// How many ticks it has.
    pub ticks: usize,
    /// Whether it was replayed whole on a flat floor, and not from landing to landing.
    pub is_flat: bool,
    /// Where the two part, if they do by more than a pixel.
    pub mismatch: Option<Mismatch>,
    /// The stretches that do not count.
    pub left_out: Vec<LeftOut>,
}

/// Ticks that do not count toward the error.
#[derive(Clone, Copy, Debug)]
pub struct LeftOut {
    /// The first of them, counted from 1.
    pub tick: usize,
    /// How many there are.
    pub ticks: usize,
    /// How far the replay strays in them.
    pub error: f64,
    /// Whether a slope, a lift, a ladder or a spring was seen to move the body. If not, they were
    /// left out only for straying far more than the rest.
    pub is_carried: bool,
}

impl Fit {
    pub(crate) fn new(evidence: &Evidence, guess: &Guess, profile: &Profile) -> Self {
        let runs: Vec<_> =
            evidence.runs.iter().map(|run| RunFit::new(run, evidence, profile)).collect();
        Self {
            settings: *profile.settings(),
            runs,
            untried: untried(evidence, guess, profile),
            pixel: evidence.precision.pixel,
        }
    }

    /// The farthest that any replay strays.
    pub fn error(&self) -> f64 {
        self.runs.iter().map(|run| run.error).fold(0.0, f64::max)
    }
}

impl RunFit {
    fn new(run: &Run, evidence: &Evidence, profile: &Profile) -> Self {
        let (used, left_out): (Vec<(&Stretch, f64)>, Vec<_>) = (run.stretches.iter())
            .zip(stretch_errors(run, profile))
            .partition(|(stretch, _)| stretch.status == Status::Used);
        let worst = used.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
        let large = worst.filter(|&(_, error)| error > evidence.precision.pixel);
        let left_out = left_out.into_iter().map(|(stretch, error)| LeftOut {
            tick: stretch.ticks.start + 1,
            ticks: stretch.ticks.len(),
            error,
            is_carried: stretch.status == Status::Carried,
        });
        Self {
            name: run.name.clone(),
            error: worst.map_or(0.0, |(_, error)| error),
            ticks: run.ticks.len(),
            is_flat: run.terrain == Terrain::Flat,
            mismatch: large.and_then(|(stretch, _)| {
                Mismatch::find(run, stretch.ticks.clone(), profile, evidence.precision)
            }),
            left_out: left_out.collect(),
        }
    }
}

/// The keys that are off, and that would change no replay at a usual value.
fn untried(evidence: &Evidence, guess: &Guess, profile: &Profile) -> Vec<&'static Key> {
    let settings = profile.settings();
    let is_stated = |name: &&str| keys::stated(settings).any(|key| key.name() == *name);
    let usual = [
        ("jump.release_scale", 0.5),
        ("jump.air_jumps", 1.0),
        ("jump.coyote_time", 0.1),
        ("jump.buffer_time", 0.1),
        ("wall.jump_height", guess.height),
    ];
    let errors = |profile: &Profile| -> Vec<_> {
        evidence.runs.iter().map(|run| stretch_errors(run, profile)).collect()
    };
    let present = errors(profile);
    let changes_nothing = |&(name, number): &(&str, f64)| {
        let is_covered = is_stated(&name)
            || (rules::RELEASES.contains(&name) && rules::RELEASES.iter().any(is_stated));
        let probe =
            keys::with_number(settings, keys::named(name), number).and_then(|it| it.compile().ok());
        !is_covered && probe.is_some_and(|probe| errors(&probe) == present)
    };
    usual.into_iter().filter(changes_nothing).map(|(name, _)| keys::named(name)).collect()
}
