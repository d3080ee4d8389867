//! A tick of flight as a hand-written game loop makes it.

use super::{Flight, FlightRules, Lift, Phase, RISEN_BEFORE_CUT, Release, TOLERANCE};
use crate::Integrator;
use crate::math::{max, min};

impl Flight {
    /// One pass of the loop. The integrators differ only in where gravity comes.
    pub(super) fn step_once(&mut self, rules: &FlightRules, lets_go: bool) -> Lift {
        if lets_go {
            self.let_go(rules);
        }
        // A jump overwrites the gravity that was added before it.
        if rules.integrator == Integrator::GodotTemplate && !self.is_taking_off() {
            self.add_gravity(rules);
        }
        if lets_go {
            self.slow_on_release(rules);
        }
        self.cut_if_high_enough(rules, lets_go);

        let mut speed = self.speed;
        if rules.integrator != Integrator::GodotTemplate {
            self.add_gravity(rules);
        }
        if rules.integrator == Integrator::VelocityFirst {
            speed = self.speed;
        }
        let mut lift = Lift::default();
        self.travel(speed * rules.tick_seconds, &mut lift);
        lift
    }

    /// Lets a waiting release take effect, once the height of a tap is assured.
    fn cut_if_high_enough(&mut self, rules: &FlightRules, lets_go: bool) {
        let next_height = self.risen + self.speed * rules.tick_seconds;
        if let (Phase::Waiting, Release::MinHeight(min_height)) = (self.phase, rules.release)
            && next_height >= min_height * (RISEN_BEFORE_CUT - TOLERANCE)
            && self.risen + rules.coasting_height(self.speed) >= min_height * (1.0 - TOLERANCE)
        {
            let least = if lets_go { min_height * (1.0 - RISEN_BEFORE_CUT) } else { 0.0 };
            self.cut(rules, max(min_height - self.risen, least));
        }
    }

    /// The present speed picks the whole tick's gravity.
    fn add_gravity(&mut self, rules: &FlightRules) {
        let (before, seconds) = (self.speed, rules.tick_seconds);
        // The nearest whole number of ticks. Just under a half, so that rounding decides no tie.
        let is_holding = self.is_holding(rules, seconds * 0.499);
        let change = if is_holding { 0.0 } else { self.pull(rules).0 * seconds };
        self.speed = max(before - change, min(before, -rules.max_fall_speed));
        if self.speed.abs() <= change * TOLERANCE {
            self.speed = 0.0;
        }
    }
}
