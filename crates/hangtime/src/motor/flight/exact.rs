//! A tick of flight along the true curve.

use super::{Flight, FlightRules, Lift, Phase, RISEN_BEFORE_CUT, Release, TOLERANCE};
use crate::math::{max, min};

impl Flight {
    /// Follows the true curve, split wherever gravity changes.
    #[inline(always)]
    pub(super) fn follow_curve(&mut self, rules: &FlightRules) -> Lift {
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
}
