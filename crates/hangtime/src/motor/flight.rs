//! Vertical motion in the air. The level checker's proofs step this same code.

use crate::Integrator;
use crate::math::{bisect, max, min};

/// A speed within this share of one tick's change counts as having reached a threshold, so that
/// rounding cannot move the apex to another tick.
const TOLERANCE: f64 = 1e-9;

/// A release with `min_height` waits until this share of it has been risen, and coasts the rest.
const RISEN_BEFORE_CUT: f64 = 0.75;

/// What letting go of the button does to a jump.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Release {
    Nothing,
    MinHeight(f64),
    Cap(f64),
    Scale(f64),
    Gravity(f64),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct FlightRules {
    pub(crate) integrator: Integrator,
    pub(crate) tick_seconds: f64,
    pub(crate) gravity: f64,
    pub(crate) fall_multiplier: f64,
    pub(crate) max_fall_speed: f64,
    pub(crate) hold_time: f64,
    pub(crate) hang_speed: f64,
    pub(crate) hang_gravity: f64,
    pub(crate) release: Release,
}

/// How the button bears on the flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    /// Not at all: a fall, a spring or a jump that has been cut to its height.
    Free,
    Held,
    /// Let go before a tap's height was assured.
    Waiting,
    Released,
}

/// The vertical state of a body in the air. Up is positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Flight {
    pub(crate) speed: f64,
    /// The height gained since take-off.
    pub(crate) risen: f64,
    pub(crate) phase: Phase,
}

/// One tick's vertical move. Both are set on the tick of the apex.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Lift {
    pub(crate) rise: f64,
    pub(crate) fall: f64,
}

impl Flight {
    pub(crate) const REST: Self = Self::free(0.0);

    pub(crate) const fn free(speed: f64) -> Self {
        Self { speed, risen: 0.0, phase: Phase::Free }
    }

    pub(crate) const fn jump(speed: f64) -> Self {
        Self { phase: Phase::Held, ..Self::free(speed) }
    }

    /// Flies for one tick, with the jump button held or not.
    #[inline(always)]
    pub(crate) fn step(&mut self, rules: &FlightRules, is_held: bool) -> Lift {
        let lets_go = self.phase == Phase::Held && !is_held;
        if lets_go {
            self.release(rules);
        }
        match rules.integrator {
            Integrator::Exact => self.follow_curve(rules),
            Integrator::VelocityFirst | Integrator::PositionFirst => self.step_once(rules, lets_go),
        }
    }

    fn release(&mut self, rules: &FlightRules) {
        self.phase = Phase::Released;
        match rules.release {
            Release::MinHeight(_) if self.speed > 0.0 => self.phase = Phase::Waiting,
            Release::MinHeight(_) => self.phase = Phase::Free,
            Release::Cap(speed) => self.speed = min(self.speed, speed),
            Release::Scale(share) if self.speed > 0.0 => self.speed *= share,
            Release::Scale(_) | Release::Gravity(_) | Release::Nothing => {}
        }
    }

    /// Caps the speed at what coasts `height` more. The hang ends too, or it would add to that.
    fn cut(&mut self, rules: &FlightRules, height: f64) {
        self.speed = min(self.speed, rules.coasting_speed(max(height, 0.0)));
        self.phase = Phase::Free;
    }

    /// Whether the take-off speed is still being kept, with `margin` seconds to spare.
    #[inline]
    fn is_holding(&self, rules: &FlightRules, margin: f64) -> bool {
        rules.hold_time > 0.0
            && matches!(self.phase, Phase::Held | Phase::Waiting)
            && self.speed > 0.0
            && self.risen < self.speed * (rules.hold_time - margin)
    }

    /// The gravity that acts now, and the lower speed at which it next changes.
    #[inline]
    fn pull(&self, rules: &FlightRules) -> (f64, f64) {
        let hang = if self.phase == Phase::Free { 0.0 } else { rules.hang_speed };
        if self.speed > 0.0 {
            let gravity = match (self.phase, rules.release) {
                (Phase::Released, Release::Gravity(factor)) => rules.gravity * factor,
                _ => rules.gravity,
            };
            return if self.speed > hang {
                (gravity, hang)
            } else {
                (gravity * rules.hang_gravity, 0.0)
            };
        }
        let (gravity, cap) = (rules.gravity * rules.fall_multiplier, -rules.max_fall_speed);
        if self.speed <= cap {
            (0.0, f64::NEG_INFINITY)
        } else if self.speed > -hang {
            (gravity * rules.hang_gravity, max(-hang, cap))
        } else {
            (gravity, cap)
        }
    }

    /// Follows the true curve, split wherever gravity changes.
    #[inline(always)]
    fn follow_curve(&mut self, rules: &FlightRules) -> Lift {
        let mut lift = Lift::default();
        let left = self.follow_parabola(rules, rules.tick_seconds, &mut lift);
        // Most ticks lie on one parabola, and are quicker for staying out of the loop.
        if left < rules.tick_seconds * TOLERANCE {
            lift
        } else {
            self.finish_tick(rules, left, lift)
        }
    }

    #[cold]
    fn finish_tick(&mut self, rules: &FlightRules, mut seconds: f64, mut lift: Lift) -> Lift {
        while seconds >= rules.tick_seconds * TOLERANCE {
            seconds = self.follow_parabola(rules, seconds, &mut lift);
        }
        lift
    }

    /// Flies for `seconds` or until gravity changes, and returns the seconds that are left.
    #[inline(always)]
    fn follow_parabola(&mut self, rules: &FlightRules, seconds: f64, lift: &mut Lift) -> f64 {
        let is_holding = self.is_holding(rules, rules.tick_seconds * TOLERANCE);
        let (gravity, threshold) = if is_holding { (0.0, 0.0) } else { self.pull(rules) };
        let (mut time, mut end_speed) = (seconds, self.speed - gravity * seconds);
        if is_holding {
            time = min(seconds, rules.hold_time - self.risen / self.speed);
        } else if end_speed <= threshold + gravity * rules.tick_seconds * TOLERANCE && gravity > 0.0
        {
            (time, end_speed) = (min(seconds, (self.speed - threshold) / gravity), threshold);
        }
        let cut = self.time_to_cut(rules, gravity).filter(|&(wait, _)| wait < time);
        if let Some((wait, _)) = cut {
            (time, end_speed) = (wait, self.speed - gravity * wait);
        }

        self.travel((self.speed + end_speed) / 2.0 * time, lift);
        self.speed = end_speed;
        if let Some((_, min_height)) = cut {
            self.cut(rules, min_height * (1.0 - RISEN_BEFORE_CUT));
        }
        seconds - time
    }

    /// When a waiting release takes effect under this gravity, and the height of a tap.
    #[inline]
    fn time_to_cut(&self, rules: &FlightRules, gravity: f64) -> Option<(f64, f64)> {
        let (Phase::Waiting, Release::MinHeight(min_height)) = (self.phase, rules.release) else {
            return None;
        };
        let mut distance = max(min_height * RISEN_BEFORE_CUT - self.risen, 0.0);
        // Hold and hang are slow, so coasting from there may not yet reach a tap's height.
        let shortfall = min_height - self.risen - rules.coasting_height(self.speed);
        if shortfall > min_height * TOLERANCE {
            if gravity >= rules.gravity {
                return None;
            }
            distance = max(distance, shortfall / (1.0 - gravity / rules.gravity));
        }
        let speed_squared = self.speed * self.speed - 2.0 * gravity * distance;
        (self.speed > 0.0 && speed_squared >= 0.0)
            .then(|| (2.0 * distance / (self.speed + libm::sqrt(speed_squared)), min_height))
    }

    /// One pass of a hand-written loop: the speed at the start picks the whole tick's gravity.
    fn step_once(&mut self, rules: &FlightRules, lets_go: bool) -> Lift {
        let seconds = rules.tick_seconds;
        if let (Phase::Waiting, Release::MinHeight(min_height)) = (self.phase, rules.release)
            && self.risen + self.speed * seconds >= min_height * (RISEN_BEFORE_CUT - TOLERANCE)
            && self.risen + rules.coasting_height(self.speed) >= min_height * (1.0 - TOLERANCE)
        {
            let least = if lets_go { min_height * (1.0 - RISEN_BEFORE_CUT) } else { 0.0 };
            self.cut(rules, max(min_height - self.risen, least));
        }
        let before = self.speed;
        // The nearest whole number of ticks. Just under a half, so that rounding decides no tie.
        let change = if self.is_holding(rules, seconds * 0.499) {
            0.0
        } else {
            self.pull(rules).0 * seconds
        };
        self.speed = max(before - change, min(before, -rules.max_fall_speed));
        if self.speed.abs() <= change * TOLERANCE {
            self.speed = 0.0;
        }
        let speed = if rules.integrator == Integrator::PositionFirst { before } else { self.speed };
        let mut lift = Lift::default();
        self.travel(speed * seconds, &mut lift);
        lift
    }

    #[inline]
    fn travel(&mut self, distance: f64, lift: &mut Lift) {
        if distance > 0.0 {
            lift.rise += distance;
            self.risen += distance;
        } else {
            lift.fall -= distance;
        }
    }
}

impl FlightRules {
    /// Whether a full jump is one parabola on its way up.
    pub(crate) fn is_plain(&self) -> bool {
        self.hold_time == 0.0 && self.hang_speed == 0.0
    }

    /// How far a body rises from this speed under plain gravity.
    pub(crate) fn coasting_height(&self, speed: f64) -> f64 {
        let per_tick = self.gravity * self.tick_seconds;
        let speed = match self.integrator {
            Integrator::Exact => return speed * speed / (2.0 * self.gravity),
            Integrator::VelocityFirst => speed,
            Integrator::PositionFirst => speed + per_tick,
        };
        let ticks = max(libm::floor(speed / per_tick), 0.0);
        ticks * (speed - per_tick * (ticks + 1.0) / 2.0) * self.tick_seconds
    }

    /// The inverse of [`coasting_height`](Self::coasting_height).
    pub(crate) fn coasting_speed(&self, height: f64) -> f64 {
        if self.integrator == Integrator::Exact || height == 0.0 {
            return libm::sqrt(2.0 * self.gravity * height);
        }
        let per_tick = self.gravity * self.tick_seconds;
        let steps = height / (per_tick * self.tick_seconds);
        let ticks = libm::floor((1.0 + libm::sqrt(1.0 + 8.0 * steps)) / 2.0);
        let speed = height / (ticks * self.tick_seconds) + per_tick * (ticks + 1.0) / 2.0;
        if self.integrator == Integrator::PositionFirst { speed - per_tick } else { speed }
    }

    /// How far a jump rises from this speed if the button is never let go.
    pub(crate) fn full_height(&self, speed: f64) -> f64 {
        let mut flight = Flight::jump(speed);
        while flight.speed > 0.0 {
            flight.step(self, true);
        }
        flight.risen
    }

    /// The take-off speed of a jump of this height, hang and hold included.
    pub(crate) fn launch_speed(&self, height: f64) -> f64 {
        let plain = self.coasting_speed(height);
        if self.is_plain() {
            return plain;
        }
        bisect(0.0, plain, |speed| self.full_height(speed) >= height)
    }
}
