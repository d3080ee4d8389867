//! Recordings made ready to replay: each tick with its contacts, cut into stretches.

use std::ops::Range;

use hangtime::{Input, Profile, Vec2};

use crate::contacts::{Touch, Track};
use crate::precision::Precision;
use crate::replay::{stretch_errors, stretch_offsets};
use crate::statistics::median;
use crate::{Recording, Terrain};

/// The search replays about this many ticks. More would take longer and tell it little.
const EXCERPT_TICKS: usize = 12_000;

/// No run is cut shorter than this for the search.
const LEAST_EXCERPT_TICKS: usize = 600;

/// The search replays this much of the standing still that ends a run.
const TICKS_AT_REST: usize = 8;

/// A stretch is unexplained if it strays this many times as far as the usual one.
const OUTLIER: f64 = 5.0;

/// If more than this share of the ticks is unexplained, the fault is the profile's and not the
/// level's, and they all count.
const MOST_UNEXPLAINED: f64 = 0.25;

/// All that a profile is fitted to.
#[derive(Clone)]
pub struct Evidence {
    pub runs: Vec<Run>,
    pub precision: Precision,
    pub tick_rate: f64,
}

/// One recording.
#[derive(Clone)]
pub struct Run {
    pub name: String,
    pub terrain: Terrain,
    pub starts_on_ground: bool,
    pub ticks: Vec<Tick>,
    /// They cover the ticks, in order.
    pub stretches: Vec<Stretch>,
}

/// What was held on a tick, how far the body moved, and what it then touched.
#[derive(Clone, Copy)]
pub struct Tick {
    pub input: Input,
    pub step: Vec2,
    pub touch: Touch,
}

/// Ticks over which a replay's error adds up: a whole run on a flat floor, and in a level, the
/// time from one landing to the next.
#[derive(Clone)]
pub struct Stretch {
    pub ticks: Range<usize>,
    pub status: Status,
}

/// Whether a stretch counts, or why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Used,
    /// A slope, a lift, a ladder or a spring moved the body.
    Carried,
    /// It strays far from a profile that explains the rest, as after a hit or a grazed corner.
    Unexplained,
}

impl Evidence {
    pub fn new(recordings: &[Recording], tick_rate: f64) -> Self {
        let precision = Precision::of(recordings);
        let played = recordings.iter().filter(|recording| recording.samples.len() > 1);
        let runs = played.map(|recording| Run::new(recording, precision, tick_rate));
        Self { runs: runs.collect(), precision, tick_rate }
    }

    /// The start of each run, or of evenly chosen runs if there are very many.
    pub fn excerpt(&self) -> Self {
        let total: usize = self.runs.iter().map(|run| run.ticks.len()).sum();
        let share = (EXCERPT_TICKS / self.runs.len().max(1)).max(LEAST_EXCERPT_TICKS);
        let longest = if total <= EXCERPT_TICKS { total } else { share };
        let kept: usize = self.runs.iter().map(|run| run.ticks.len().min(longest)).sum();
        let chosen = self.runs.iter().step_by((kept / EXCERPT_TICKS).max(1));
        Self {
            runs: chosen.map(|run| run.first_ticks(longest.min(run.busy_ticks()))).collect(),
            ..*self
        }
    }

    /// The farthest that a profile strays in each stretch that counts.
    pub fn errors(&self, profile: &Profile) -> Vec<f64> {
        self.of_used(|run| stretch_errors(run, profile))
    }

    /// As [`errors`](Self::errors), along each axis by itself.
    pub fn offsets(&self, profile: &Profile) -> Vec<Vec2> {
        self.of_used(|run| stretch_offsets(run, profile))
    }

    fn of_used<T>(&self, of_stretches: impl Fn(&Run) -> Vec<T>) -> Vec<T> {
        let all = self.runs.iter().flat_map(|run| run.stretches.iter().zip(of_stretches(run)));
        all.filter(|(stretch, _)| stretch.status == Status::Used).map(|(_, it)| it).collect()
    }

    /// Marks the few stretches in unknown terrain that this profile does not explain.
    pub fn leave_out_unexplained(&mut self, profile: &Profile) {
        let mut judged: Vec<(&mut Stretch, f64)> = Vec::new();
        for run in self.runs.iter_mut().filter(|run| run.terrain == Terrain::Unknown) {
            let errors = stretch_errors(run, profile);
            let stretches = run.stretches.iter_mut().zip(errors);
            judged.extend(stretches.filter(|(stretch, _)| stretch.status != Status::Carried));
        }
        let usual = median(judged.iter().map(|&(_, error)| error)).unwrap_or(0.0);
        let limit = (OUTLIER * usual).max(self.precision.jitter());
        let ticks_over = |limit: f64| -> usize {
            let over = judged.iter().filter(|&&(_, error)| error > limit);
            over.map(|(stretch, _)| stretch.ticks.len()).sum()
        };
        let are_few = ticks_over(limit) as f64 <= MOST_UNEXPLAINED * ticks_over(-1.0) as f64;
        for (stretch, error) in judged {
            stretch.status =
                if are_few && error > limit { Status::Unexplained } else { Status::Used };
        }
    }
}

impl Run {
    fn new(recording: &Recording, precision: Precision, tick_rate: f64) -> Self {
        let track = Track::new(recording, precision, tick_rate);
        let terrain = match recording.terrain {
            Terrain::Flat if track.goes_below_start() => Terrain::Plain,
            Terrain::Unknown if track.looks_flat() => Terrain::Flat,
            stated => stated,
        };
        let touches =
            if terrain == Terrain::Flat { track.on_flat_floor() } else { track.in_level() };

        let (mut stretches, mut start) = (Vec::new(), 0);
        let last = touches.len() - 1;
        for end in 1..=last {
            let lands = touches[end].ground && !touches[end - 1].ground;
            if end == last || (lands && terrain != Terrain::Flat) {
                let is_carried =
                    terrain == Terrain::Unknown && track.is_carried(start + 1..end + 1, &touches);
                let status = if is_carried { Status::Carried } else { Status::Used };
                stretches.push(Stretch { ticks: start..end, status });
                start = end;
            }
        }

        let ticks = recording.steps().into_iter().zip(&recording.samples[1..]).zip(&touches[1..]);
        Self {
            name: recording.name.clone(),
            terrain,
            starts_on_ground: touches[0].ground,
            ticks: ticks
                .map(|((step, sample), &touch)| Tick { input: sample.input, step, touch })
                .collect(),
            stretches,
        }
    }

    /// Whether the body was on the ground as this tick began.
    pub fn is_grounded_before(&self, tick: usize) -> bool {
        tick.checked_sub(1).map_or(self.starts_on_ground, |before| self.ticks[before].touch.ground)
    }

    /// The stretches that count.
    pub fn used(&self) -> impl Iterator<Item = &Stretch> {
        self.stretches.iter().filter(|stretch| stretch.status == Status::Used)
    }

    /// How many ticks there are until the body has come to rest for good.
    fn busy_ticks(&self) -> usize {
        let is_busy = |tick: &Tick| tick.step != Vec2::ZERO || tick.input != Input::NONE;
        self.ticks.iter().rposition(is_busy).unwrap_or(0) + TICKS_AT_REST
    }

    fn first_ticks(&self, count: usize) -> Self {
        let mut run = self.clone();
        run.ticks.truncate(count);
        run.stretches.retain_mut(|stretch| {
            stretch.ticks.end = stretch.ticks.end.min(count);
            !stretch.ticks.is_empty()
        });
        run
    }
}
