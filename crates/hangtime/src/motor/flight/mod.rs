//! Vertical motion in the air. The level checker's proofs step this same code.

mod coast;
mod exact;
mod stepped;

use crate::Integrator;
use crate::math::{max, min};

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
        let lets_go = (self.phase == Phase::Held) & !is_held;
        if rules.integrator != Integrator::Exact {
            return self.step_once(rules, lets_go);
        }
        if lets_go {
            self.let_go(rules);
            self.slow_on_release(rules);
        }
        self.follow_curve(rules)
    }

    /// As [`step`](Self::step), with gravity scaled and a second cap on the speed of the fall.
    #[inline(never)]
    pub(super) fn step_altered(
        &mut self,
        rules: &FlightRules,
        is_held: bool,
        gravity_scale: f64,
        fall_cap: f64,
    ) -> Lift {
        let altered = FlightRules {
            // Never quite zero, because the height of a tap is divided by it.
            gravity: rules.gravity * max(gravity_scale, 1e-30),
            max_fall_speed: min(rules.max_fall_speed, fall_cap),
            ..*rules
        };
        self.step(&altered, is_held)
    }

    /// Makes the next tick without the button count as letting go, if a jump has been let go.
    pub(super) fn allow_another_release(&mut self) {
        if self.phase == Phase::Released {
            self.phase = Phase::Held;
        }
    }

    /// Whether the body has been launched upward and has not moved yet.
    pub(crate) fn is_taking_off(&self) -> bool {
        self.speed > 0.0 && self.risen == 0.0
    }

    fn let_go(&mut self, rules: &FlightRules) {
        self.phase = match rules.release {
            Release::MinHeight(_) if self.speed > 0.0 => Phase::Waiting,
            Release::MinHeight(_) => Phase::Free,
            _ => Phase::Released,
        };
    }

    fn slow_on_release(&mut self, rules: &FlightRules) {
        match rules.release {
            Release::Cap(speed) => self.speed = min(self.speed, speed),
            Release::Scale(share) if self.speed > 0.0 => self.speed *= share,
            _ => {}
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

    #[inline]
    fn travel(&mut self, distance: f64, lift: &mut Lift) {
        let rise = max(distance, 0.0);
        lift.rise += rise;
        lift.fall += rise - distance;
        self.risen += rise;
    }
}
