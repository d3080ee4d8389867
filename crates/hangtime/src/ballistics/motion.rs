//! The one function that moves a free body, [`Model::advance`].

use super::Drag;
use super::stepped::Stepper;
use crate::Vec3;
use crate::math::{bisect, max, min};

/// A Runge-Kutta step lasts this share of the time in which drag changes the motion.
const STEP_SHARE: f64 = 1.0 / 32.0;

/// Below this share of gravity, the acceleration that is left no longer shows in the velocity.
const SETTLED: f64 = 1e-13;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct State {
    pub position: Vec3,
    pub velocity: Vec3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Model {
    pub gravity: Vec3,
    pub drag: Drag,
    pub max_fall_speed: f64,
    pub stepper: Option<Stepper>,
}

impl Model {
    /// The state `time` seconds later.
    pub fn advance(&self, state: State, time: f64) -> State {
        match (self.stepper, self.drag) {
            (Some(stepper), _) => stepper.advance(self, state, time),
            (None, Drag::None) => self.closed_form(self.capped(state), 0.0, time),
            (None, Drag::Linear(rate)) => self.closed_form(self.capped(state), rate, time),
            (None, Drag::Quadratic(drag)) => self.integrated(self.capped(state), drag, time),
        }
    }

    /// Whether every flight is a plain parabola.
    pub fn is_parabolic(&self) -> bool {
        self.drag == Drag::None && self.stepper.is_none() && self.max_fall_speed.is_infinite()
    }

    /// The direction of gravity, or zero if there is none.
    pub fn down(&self) -> Vec3 {
        let strength = self.gravity.length();
        if strength > 0.0 { self.gravity / strength } else { Vec3::ZERO }
    }

    pub fn capped(&self, state: State) -> State {
        if self.max_fall_speed.is_infinite() {
            return state;
        }
        let down = self.down();
        let excess = max(state.velocity.dot(down) - self.max_fall_speed, 0.0);
        State { velocity: state.velocity - down * excess, ..state }
    }

    /// No drag or linear drag, split at the moment when the fall cap takes hold.
    fn closed_form(&self, state: State, rate: f64, time: f64) -> State {
        let free = min(self.time_to_cap(state, rate), time);
        let state = damped(state, self.gravity, rate, free);
        if free == time {
            return state;
        }
        // At the cap, gravity does no more than cancel the drag on the fall.
        damped(state, self.down() * (rate * self.max_fall_speed), rate, time - free)
    }

    fn time_to_cap(&self, state: State, rate: f64) -> f64 {
        if self.max_fall_speed.is_infinite() {
            return f64::INFINITY;
        }
        let pull_at_cap = self.gravity.length() - rate * self.max_fall_speed;
        if pull_at_cap <= 0.0 {
            return f64::INFINITY;
        }
        let to_gain = max(self.max_fall_speed - state.velocity.dot(self.down()), 0.0);
        let undamped = to_gain / pull_at_cap;
        if rate > 0.0 { libm::log1p(rate * undamped) / rate } else { undamped }
    }

    /// Quadratic drag has no closed form. Its steps are sized by the motion, not by `time`, so a
    /// long flight costs no more than reaching terminal velocity does.
    fn integrated(&self, mut state: State, drag: f64, mut time: f64) -> State {
        let down = self.down();
        let free = |velocity: Vec3| self.gravity - velocity * (drag * velocity.length());
        let at_cap = |state: State| state.velocity.dot(down) >= self.max_fall_speed;
        // Once gravity holds a body at the cap it always will, since drag only slackens.
        let mut held = false;
        while time > 0.0 {
            held |= at_cap(state) && free(state.velocity).dot(down) >= 0.0;
            let acceleration = |velocity| {
                let free = free(velocity);
                if held { free - down * free.dot(down) } else { free }
            };
            let pull = acceleration(state.velocity).length();
            if pull <= SETTLED * self.gravity.length() || !pull.is_finite() {
                return damped(state, Vec3::ZERO, 0.0, time);
            }
            // The second term shortens steps over the apex, where the drag turns sharply.
            let pace = max(drag * state.velocity.length(), 4.0 * libm::sqrt(drag * pull));
            let mut step = min(STEP_SHARE / pace, time);
            let mut next = runge_kutta(state, step, acceleration);
            if !held && at_cap(next) {
                step = bisect(0.0, step, |step| at_cap(runge_kutta(state, step, acceleration)));
                next = runge_kutta(state, step, acceleration);
                held = true;
            }
            (state, time) = (next, time - step);
        }
        state
    }
}

/// Solves `dv/dt = gravity - rate * v` exactly.
fn damped(State { position, velocity }: State, gravity: Vec3, rate: f64, time: f64) -> State {
    let x = rate * time;
    // `sag` is (e^-x - 1 + x) / x², whose terms cancel when x is small.
    let (coast, sag) = if x < 1e-2 {
        let series = 1.0 - x / 3.0 * (1.0 - x / 4.0 * (1.0 - x / 5.0 * (1.0 - x / 6.0)));
        (1.0 - x * series / 2.0, series / 2.0)
    } else {
        let coast = -libm::expm1(-x) / x;
        (coast, (1.0 - coast) / x)
    };
    State {
        position: position + (velocity * coast + gravity * (sag * time)) * time,
        velocity: velocity * (1.0 - x * coast) + gravity * (coast * time),
    }
}

fn runge_kutta(state: State, step: f64, acceleration: impl Fn(Vec3) -> Vec3) -> State {
    let State { position, velocity } = state;
    let a = acceleration(velocity);
    let b = acceleration(velocity + a * (step / 2.0));
    let c = acceleration(velocity + b * (step / 2.0));
    let d = acceleration(velocity + c * step);
    State {
        position: position + (velocity + (a + b + c) * (step / 6.0)) * step,
        velocity: velocity + (a + (b + c) * 2.0 + d) * (step / 6.0),
    }
}
