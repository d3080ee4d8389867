//! Finding the launch that meets a pair of values in an engine.

use core::cell::Cell;

use super::JumpError;
use super::flight::{Flier, Launch, Stepped};
use super::parabola::rise_time;
use super::root::{rising_root, tidy};

/// How far before its tick a landing is aimed, in ticks, in order of preference.
///
/// A heavier fall starts on a whole tick, so the airtime leaps as the speed grows and some
/// airtimes do not exist. Any landing within the last tick will do.
const EARLY: [f64; 8] = [0.0, 0.05, 0.25, 0.5, 0.75, 0.9, 0.98, 0.998];

/// The least such margin in an engine with 32-bit floats, whose rounding could add a tick.
const SINGLE_PRECISION_EARLY: f64 = 0.01;

/// The steps that one search may fly: a few seconds' work, and thirty of the longest jumps.
const STEP_BUDGET: u32 = 30 * crate::MAX_TICKS;

/// A time that a jump must meet, in seconds.
#[derive(Clone, Copy, Debug)]
pub(super) enum Time {
    Airtime(f64),
    Apex(f64),
}

/// A value that gives a jump its size.
#[derive(Clone, Copy, Debug)]
pub(super) enum Size {
    Height(f64),
    Speed(f64),
    Gravity(f64),
}

/// Two values that fix a jump.
#[derive(Clone, Copy, Debug)]
pub(super) enum Pair {
    Launch(Launch),
    HeightAndSpeed(f64, f64),
    HeightAndGravity(f64, f64),
    Timed(Size, Time),
}

impl Pair {
    /// The launch whose continuous curve meets the pair.
    pub fn textbook(self, fall_multiplier: f64) -> Launch {
        let (speed, gravity) = match self {
            Self::Launch(launch) => return launch,
            Self::HeightAndSpeed(height, speed) => (speed, tidy(speed * speed / (2.0 * height))),
            Self::HeightAndGravity(height, gravity) => {
                (tidy(libm::sqrt(2.0 * gravity * height)), gravity)
            }
            Self::Timed(size, time) => {
                let rise = match time {
                    Time::Airtime(airtime) => rise_time(airtime, fall_multiplier),
                    Time::Apex(rise) => rise,
                };
                match size {
                    Size::Height(height) => {
                        (tidy(2.0 * height / rise), tidy(2.0 * height / (rise * rise)))
                    }
                    Size::Speed(speed) => (speed, tidy(speed / rise)),
                    Size::Gravity(gravity) => (tidy(gravity * rise), gravity),
                }
            }
        };
        Launch { speed, gravity }
    }

    /// The launch whose stepped flight comes nearest to the pair. The caller checks that it meets it.
    pub fn search(self, flier: &Flier) -> Result<Launch, JumpError> {
        let guess = self.textbook(flier.fall_multiplier);
        let above = |height| move |launch| Some(flier.apex(launch, flier.tick_limit()) - height);
        let (size, time) = match self {
            Self::Launch(launch) => return Ok(launch),
            Self::HeightAndSpeed(height, _) => {
                return vary_gravity(guess, above(height)).ok_or(JumpError::OutOfReach);
            }
            Self::HeightAndGravity(height, _) => {
                return vary_speed(guess, above(height)).ok_or(JumpError::OutOfReach);
            }
            Self::Timed(size, time) => (size, time),
        };
        let (Time::Apex(seconds) | Time::Airtime(seconds)) = time;
        let tick = whole_ticks(seconds, flier);
        let flights_left = Cell::new(STEP_BUDGET / (tick * flier.engine.substeps()));
        let search = TimedSearch { size, tick, guess, flights_left };
        let found = match time {
            Time::Apex(_) => search.peak(flier),
            Time::Airtime(_) => search.land(flier),
        };
        let gave_up = search.flights_left.get() == 0;
        found.ok_or(if gave_up { JumpError::SearchTooLong } else { JumpError::OutOfReach })
    }

    pub fn is_met_by(self, stepped: &Stepped, flier: &Flier) -> bool {
        let reaches = |height: f64| (stepped.height - height).abs() <= 1e-8 * height;
        match self {
            Self::Launch(_) => true,
            Self::HeightAndSpeed(height, _) | Self::HeightAndGravity(height, _) => reaches(height),
            Self::Timed(Size::Height(height), _) if !reaches(height) => false,
            Self::Timed(_, Time::Apex(time)) => stepped.apex_tick == whole_ticks(time, flier),
            Self::Timed(_, Time::Airtime(time)) => stepped.ticks == whole_ticks(time, flier),
        }
    }
}

pub(super) fn whole_ticks(seconds: f64, flier: &Flier) -> u32 {
    libm::round(seconds * flier.engine.tick_rate()) as u32
}

/// The search for a launch of a given size that peaks, or lands, on a given tick.
struct TimedSearch {
    size: Size,
    tick: u32,
    guess: Launch,
    flights_left: Cell<u32>,
}

impl TimedSearch {
    /// Many launches peak on one tick. The one whose neighbouring ticks are level is furthest
    /// from a tie.
    fn peak(&self, flier: &Flier) -> Option<Launch> {
        let level = |flier: &Flier| {
            self.meet(flier, |launch| {
                let (before, after) = flier.heights_at(launch, 2, self.tick + 1);
                after - before
            })
        };
        // The fall has no bearing on the apex, unless it alone can overcome a constant drag.
        let even = level(&Flier { fall_multiplier: 1.0, ..*flier });
        let misses = |launch| flier.land(launch).is_ok_and(|it| it.apex_tick != self.tick);
        even.filter(|&launch| !misses(launch)).or_else(|| level(flier))
    }

    fn land(&self, flier: &Flier) -> Option<Launch> {
        let least = if flier.engine.is_single_precision() { SINGLE_PRECISION_EARLY } else { 0.0 };
        let mut fragile = None;
        for early in EARLY.map(|early| crate::math::max(early, least)) {
            let launch = self.meet(flier, |launch| {
                let (before, at) = flier.heights_at(launch, 1, self.tick);
                at + (before - at) * early
            });
            let Some(launch) = launch else { continue };
            if flier.land(launch).is_ok_and(|stepped| stepped.ticks == self.tick) {
                if !flier.switch_is_fragile(launch) {
                    return Some(launch);
                }
                fragile = fragile.or(Some(launch));
            } else if flier.fall_multiplier == 1.0 {
                break;
            }
        }
        fragile
    }

    /// The launch for which `late`, which is positive for a jump that takes too long, is zero.
    fn meet(&self, flier: &Flier, late: impl Fn(Launch) -> f64) -> Option<Launch> {
        let late = |launch| self.spend_flight().map(|()| late(launch));
        let apex = |launch| flier.apex(launch, self.tick + 1);
        match self.size {
            Size::Speed(_) => vary_gravity(self.guess, late),
            Size::Gravity(_) => vary_speed(self.guess, late),
            Size::Height(height) if flier.stepper.is_linear() => {
                // The timing depends on speed / gravity alone, so find that and scale both.
                let shape = vary_speed(self.guess, late)?;
                let scale = height / apex(shape);
                let (speed, gravity) = (tidy(shape.speed * scale), tidy(shape.gravity * scale));
                scale.is_finite().then_some(Launch { speed, gravity })
            }
            Size::Height(height) => {
                let above = |launch| self.spend_flight().map(|()| apex(launch) - height);
                let launch = vary_gravity(self.guess, |launch| match vary_speed(launch, above) {
                    Some(reaching) => late(reaching),
                    // The cap keeps the height out of reach, so gravity is too strong.
                    None => self.spend_flight().map(|()| f64::NEG_INFINITY),
                })?;
                vary_speed(launch, above)
            }
        }
    }

    fn spend_flight(&self) -> Option<()> {
        self.flights_left.get().checked_sub(1).map(|left| self.flights_left.set(left))
    }
}

/// Changes the speed until `excess`, which grows with it, is zero.
fn vary_speed(guess: Launch, excess: impl Fn(Launch) -> Option<f64>) -> Option<Launch> {
    let speed = rising_root(guess.speed, |speed| excess(Launch { speed, ..guess }))?;
    Some(Launch { speed: tidy(speed), ..guess })
}

/// Changes the gravity until `excess`, which shrinks as it grows, is zero.
fn vary_gravity(guess: Launch, excess: impl Fn(Launch) -> Option<f64>) -> Option<Launch> {
    let shortfall = |gravity| Some(-excess(Launch { gravity, ..guess })?);
    Some(Launch { gravity: tidy(rising_root(guess.gravity, shortfall)?), ..guess })
}
