//! What a designer asks for: checking it, and choosing the two values to solve from.

use alloc::vec::Vec;

use super::flight::{Flier, Launch, Stepped};
use super::search::{Pair, Size, Time, whole_ticks};
use super::{Jump, JumpError, JumpWarning};
use crate::engine::Engine;

/// Values within this range keep every product and square well inside an `f64`.
const VALUES: core::ops::RangeInclusive<f64> = 1e-9..=1e12;

/// A third value may be off by this share, as one copied with four digits is.
const AGREEMENT: f64 = 1e-3;

/// A time this close to a whole number of ticks was meant as one: 0.6667 s is 40 ticks at 60 Hz.
const WHOLE_TICK: f64 = 0.01;

/// The jump that you want. Any two of height, airtime, time to apex, speed and gravity fix it,
/// except the two times. Further values must agree with them.
///
/// ```
/// use hangtime::jump::JumpTarget;
/// use hangtime::{Integrator, engine::Engine};
///
/// // 48 px high and 80 px long, with a heavier fall, in a hand-written game loop.
/// let target = JumpTarget::new().height(48.0).distance(80.0).run_speed(120.0);
/// let jump = target.fall_multiplier(1.5).solve(&Engine::from(Integrator::VelocityFirst))?;
/// assert_eq!(jump.stepped().ticks, 40);
/// assert!((jump.stepped().height - 48.0).abs() < 1e-9);
/// # Ok::<(), hangtime::jump::JumpError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct JumpTarget {
    height: Option<f64>,
    airtime: Option<f64>,
    time_to_apex: Option<f64>,
    speed: Option<f64>,
    gravity: Option<f64>,
    distance: Option<f64>,
    run_speed: Option<f64>,
    fall_multiplier: Option<f64>,
}

impl JumpTarget {
    /// A target with no values yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The height of the apex above the launch.
    pub fn height(self, height: f64) -> Self {
        Self { height: Some(height), ..self }
    }

    /// Seconds from the launch back to the launch height.
    pub fn airtime(self, seconds: f64) -> Self {
        Self { airtime: Some(seconds), ..self }
    }

    /// Seconds from the launch to the apex.
    pub fn time_to_apex(self, seconds: f64) -> Self {
        Self { time_to_apex: Some(seconds), ..self }
    }

    /// The upward speed at launch, in units a second.
    pub fn speed(self, speed: f64) -> Self {
        Self { speed: Some(speed), ..self }
    }

    /// The gravity while rising, in units a second squared.
    pub fn gravity(self, gravity: f64) -> Self {
        Self { gravity: Some(gravity), ..self }
    }

    /// The length of the jump on flat ground. With a run speed it stands for the airtime; without
    /// one, it gives the run speed.
    pub fn distance(self, distance: f64) -> Self {
        Self { distance: Some(distance), ..self }
    }

    /// The sideways speed, held all through the jump, in units a second.
    pub fn run_speed(self, speed: f64) -> Self {
        Self { run_speed: Some(speed), ..self }
    }

    /// How many times stronger gravity is while falling. The default is 1.
    ///
    /// In a stepped engine it acts on the ticks that start with no upward speed.
    pub fn fall_multiplier(self, multiplier: f64) -> Self {
        Self { fall_multiplier: Some(multiplier), ..self }
    }

    /// Finds the speed and gravity with which `engine` makes this jump.
    ///
    /// For the exact engine it is [`Jump::ideal`] that meets the target. For any other it is
    /// [`Jump::stepped`], with times rounded to whole ticks.
    pub fn solve(&self, engine: &Engine) -> Result<Jump, JumpError> {
        self.check_values()?;
        let flier = Flier::new(engine, self.fall_multiplier.unwrap_or(1.0))?;
        let pair = self.pair()?;
        let mut warnings = Vec::new();
        check_duration(pair, &flier, &mut warnings)?;
        let (launch, stepped) = solve_pair(pair, &flier)?;
        let mut jump = Jump { flier, launch, stepped, run_speed: self.run_speed, warnings };
        let reached = Reached::by(&jump);
        jump.run_speed = self.run_speed.or(self.distance.map(|length| length / reached.airtime));
        self.check_agreement(&jump, &reached)?;
        jump.warnings.extend(flight_warnings(&jump));
        Ok(jump)
    }

    fn check_values(&self) -> Result<(), JumpError> {
        let values = [
            ("height", self.height),
            ("airtime", self.airtime),
            ("time_to_apex", self.time_to_apex),
            ("speed", self.speed),
            ("gravity", self.gravity),
            ("distance", self.distance),
            // Standing still is a run speed too, unless there is a distance to cover.
            ("run_speed", self.run_speed.filter(|&speed| speed != 0.0 || self.distance.is_some())),
            ("fall_multiplier", self.fall_multiplier),
        ];
        for (setting, value) in values {
            match value {
                Some(value) if !(value > 0.0 && value.is_finite()) => {
                    return Err(JumpError::NotPositive { setting });
                }
                Some(value) if !VALUES.contains(&value) => {
                    return Err(JumpError::OutOfRange { setting });
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn pair(&self) -> Result<Pair, JumpError> {
        let crossing = self.distance.zip(self.run_speed).map(|(distance, speed)| distance / speed);
        let airtime = self.airtime.or(crossing).map(Time::Airtime);
        let time = airtime.or(self.time_to_apex.map(Time::Apex));
        Ok(match (self.height, self.speed, self.gravity, time) {
            (_, Some(speed), Some(gravity), _) => Pair::Launch(Launch { speed, gravity }),
            (Some(height), Some(speed), None, _) => Pair::HeightAndSpeed(height, speed),
            (Some(height), None, Some(gravity), _) => Pair::HeightAndGravity(height, gravity),
            (Some(height), None, None, Some(time)) => Pair::Timed(Size::Height(height), time),
            (None, Some(speed), None, Some(time)) => Pair::Timed(Size::Speed(speed), time),
            (None, None, Some(gravity), Some(time)) => Pair::Timed(Size::Gravity(gravity), time),
            (None, None, None, Some(_)) => return Err(JumpError::OnlyTimes),
            _ => return Err(JumpError::TooFewValues),
        })
    }

    fn check_agreement(&self, jump: &Jump, reached: &Reached) -> Result<(), JumpError> {
        let engine = jump.engine();
        let rounding = if engine.is_exact() { 0.0 } else { 0.5 / engine.tick_rate() };
        let run_speed = jump.run_speed.unwrap_or(0.0);
        let values = [
            ("height", self.height, reached.height, 0.0),
            ("airtime", self.airtime, reached.airtime, rounding),
            ("time_to_apex", self.time_to_apex, reached.time_to_apex, rounding),
            ("distance", self.distance, reached.airtime * run_speed, rounding * run_speed),
        ];
        for (setting, asked, implied, slack) in values {
            let Some(asked) = asked else { continue };
            if (asked - implied).abs() > slack + AGREEMENT * asked {
                return Err(JumpError::Contradiction { setting, asked, implied });
            }
        }
        Ok(())
    }
}

/// The figures that a target is judged by.
struct Reached {
    height: f64,
    airtime: f64,
    time_to_apex: f64,
}

impl Reached {
    fn by(jump: &Jump) -> Self {
        let (ideal, stepped) = (jump.ideal(), jump.stepped());
        let seconds = |ticks| f64::from(ticks) / jump.engine().tick_rate();
        let (height, airtime, time_to_apex) = if jump.engine().is_exact() {
            (ideal.height(), ideal.airtime(), ideal.time_to_apex())
        } else {
            (stepped.height, seconds(stepped.ticks), seconds(stepped.apex_tick))
        };
        Self { height, airtime, time_to_apex }
    }
}

/// Refuses a jump that is too long or too short for the ticks, before any is flown.
fn check_duration(
    pair: Pair,
    flier: &Flier,
    warnings: &mut Vec<JumpWarning>,
) -> Result<(), JumpError> {
    let (tick_rate, limit) = (flier.engine.tick_rate(), flier.tick_limit());
    let airtime = flier.parabola(pair.textbook(flier.fall_multiplier)).airtime();
    if airtime * tick_rate > f64::from(limit) + 0.5 {
        return Err(JumpError::TooLong { limit });
    }
    let (setting, seconds, least) = match pair {
        _ if flier.engine.is_exact() => return Ok(()),
        Pair::Timed(_, Time::Airtime(seconds)) => ("airtime", seconds, 2),
        Pair::Timed(_, Time::Apex(seconds)) => ("time_to_apex", seconds, 1),
        _ => return Ok(()),
    };
    let (asked, ticks) = (seconds * tick_rate, whole_ticks(seconds, flier));
    if ticks < least {
        return Err(JumpError::TooShort { setting, least });
    }
    if (asked - f64::from(ticks)).abs() > WHOLE_TICK {
        warnings.push(JumpWarning::Rounded { setting, asked, ticks });
    }
    Ok(())
}

fn solve_pair(pair: Pair, flier: &Flier) -> Result<(Launch, Stepped), JumpError> {
    if flier.engine.is_exact() {
        let launch = pair.textbook(flier.fall_multiplier);
        return Ok((launch, flier.land(launch)?));
    }
    let flown = |launch: Launch| {
        let stepped = flier.land(launch)?;
        pair.is_met_by(&stepped, flier).then_some((launch, stepped)).ok_or(JumpError::OutOfReach)
    };
    // Most jumps never meet the cap, and the search is quicker and better behaved without it.
    let free = pair.search(&flier.uncapped())?;
    let result = flown(free);
    let (Err(_), Some(cap)) = (&result, flier.engine.speed_cap()) else { return result };
    let flight = flier.uncapped().land(free)?;
    let ticks = flier.uncapped().fly(free).take(flight.ticks as usize);
    let needed = ticks.map(|tick| tick.speed.abs()).fold(free.speed, crate::math::max);
    if needed <= cap {
        return result;
    }
    pair.search(flier).and_then(flown).map_err(|_| JumpError::SpeedCap { needed, cap })
}

fn flight_warnings(jump: &Jump) -> Vec<JumpWarning> {
    let Jump { flier, launch, stepped, run_speed, .. } = jump;
    let mut warnings = Vec::new();
    if let Some(cap) = flier.engine.speed_cap() {
        let run_speed = run_speed.filter(|&speed| speed > 0.0);
        let counted = |speed: f64| if flier.stepper.caps_whole_velocity() { speed } else { 0.0 };
        let ticks = flier.fly(*launch).take(stepped.ticks as usize);
        let mut speeds = ticks.map(|tick| counted(tick.speed));
        if stepped.capped {
            warnings.push(JumpWarning::SpeedCap { cap });
        } else if run_speed.is_some_and(|run| speeds.any(|up| libm::hypot(run, up) > cap)) {
            warnings.push(JumpWarning::SpeedCapWhenRunning { cap });
        }
    }
    if stepped.apex_tick == 0 {
        warnings.push(JumpWarning::NeverLeavesGround);
    }
    if !flier.engine.is_verified() {
        warnings.push(JumpWarning::Unverified { engine: flier.engine.title() });
    }
    warnings
}
