//! Finding the launch that meets a pair of values in an engine.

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
    pub fn search(self, flier: &Flier) -> Option<Launch> {
        let guess = self.textbook(flier.fall_multiplier);
        let limit = flier.tick_limit();
        match self {
            Self::Launch(launch) => Some(launch),
            Self::HeightAndSpeed(height, _) => {
                vary_gravity(guess, |launch| flier.apex(launch, limit) - height)
            }
            Self::HeightAndGravity(height, _) => {
                vary_speed(guess, |launch| flier.apex(launch, limit) - height)
            }
            Self::Timed(size, Time::Apex(time)) => {
                peak_on(flier, size, whole_ticks(time, flier), guess)
            }
            Self::Timed(size, Time::Airtime(time)) => {
                land_on(flier, size, whole_ticks(time, flier), guess)
            }
        }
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

/// Many launches peak on one tick. The one whose neighbouring ticks are level is furthest from a tie.
fn peak_on(flier: &Flier, size: Size, tick: u32, guess: Launch) -> Option<Launch> {
    let even = Flier { fall_multiplier: 1.0, ..*flier };
    meet(&even, size, tick + 1, guess, |launch| {
        let (before, after) = even.heights_at(launch, 2, tick + 1);
        after - before
    })
}

fn land_on(flier: &Flier, size: Size, tick: u32, guess: Launch) -> Option<Launch> {
    let least = if flier.engine.is_single_precision() { SINGLE_PRECISION_EARLY } else { 0.0 };
    let mut fragile = None;
    for early in EARLY.map(|early| crate::math::max(early, least)) {
        let launch = meet(flier, size, tick, guess, |launch| {
            let (before, at) = flier.heights_at(launch, 1, tick);
            at + (before - at) * early
        });
        let Some(launch) = launch else { continue };
        if flier.land(launch).is_ok_and(|stepped| stepped.ticks == tick) {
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

/// The launch of the given size for which `late` is zero. `late` is positive for a jump that takes
/// too long, and looks no further than `ticks`.
fn meet(
    flier: &Flier,
    size: Size,
    ticks: u32,
    guess: Launch,
    late: impl Fn(Launch) -> f64,
) -> Option<Launch> {
    match size {
        Size::Speed(_) => vary_gravity(guess, late),
        Size::Gravity(_) => vary_speed(guess, late),
        Size::Height(height) if flier.stepper.is_linear() => {
            // The timing depends on speed / gravity alone, so find that and scale both.
            let Launch { speed, gravity } = vary_speed(guess, late)?;
            let scale = height / flier.apex(Launch { speed, gravity }, ticks);
            let launch = Launch { speed: tidy(speed * scale), gravity: tidy(gravity * scale) };
            scale.is_finite().then_some(launch)
        }
        Size::Height(height) => {
            let reaching = |launch| vary_speed(launch, |launch| flier.apex(launch, ticks) - height);
            // Where the cap keeps the height out of reach, gravity is too strong.
            let late = |launch| reaching(launch).map_or(f64::NEG_INFINITY, &late);
            reaching(vary_gravity(guess, late)?)
        }
    }
}

/// Changes the speed until `excess`, which grows with it, is zero.
fn vary_speed(guess: Launch, excess: impl Fn(Launch) -> f64) -> Option<Launch> {
    let speed = rising_root(guess.speed, |speed| excess(Launch { speed, ..guess }))?;
    Some(Launch { speed: tidy(speed), ..guess })
}

/// Changes the gravity until `excess`, which shrinks as it grows, is zero.
fn vary_gravity(guess: Launch, excess: impl Fn(Launch) -> f64) -> Option<Launch> {
    let gravity = rising_root(guess.gravity, |gravity| -excess(Launch { gravity, ..guess }))?;
    Some(Launch { gravity: tidy(gravity), ..guess })
}
