//! Running, stopping and friction.

use core::hint::select_unpredictable;

use super::{Side, Tick};
use crate::Integrator;
use crate::math::{max, min};
use crate::settings::SlopeSpeed;

/// The frame rate that a surface's friction is stated at.
const SURFACE_FRICTION_RATE: f64 = 60.0;

/// A speed within this share of a tick's change has arrived, so that a stop of 6 ticks takes 6.
const TOLERANCE: f64 = 1e-9;

/// How a body slows when no direction is held.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Brake {
    /// A constant deceleration in px/s², which may be infinite.
    Steady(f64),
    /// The speed decays at `rate` a second, which leaves the share `kept` after a tick.
    Friction { rate: f64, kept: f64 },
}

impl Brake {
    pub(crate) fn friction(kept_per_frame: f64, frame_rate: f64, tick_rate: f64) -> Self {
        if kept_per_frame == 0.0 {
            return Self::Steady(f64::INFINITY);
        } else if kept_per_frame > 1.0 - 1e-7 {
            // The closed forms divide by the rate, and lose their digits this near to zero.
            return Self::Steady(0.0);
        }
        Self::Friction {
            rate: -frame_rate * libm::log(kept_per_frame),
            kept: libm::pow(kept_per_frame, frame_rate / tick_rate),
        }
    }

    pub(crate) fn deceleration(self) -> Option<f64> {
        match self {
            Self::Steady(deceleration) => Some(deceleration),
            Self::Friction { .. } => None,
        }
    }
}

/// How a body steers, on the ground or in the air.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grip {
    /// The top speed.
    pub(crate) speed: f64,
    /// In px/s². May be infinite.
    pub(crate) acceleration: f64,
    /// Takes the place of `acceleration` while steering against the motion.
    pub(crate) turn_acceleration: Option<f64>,
    pub(crate) brake: Brake,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RunRules {
    pub(crate) crouch_speed: f64,
    pub(crate) ground: Grip,
    pub(crate) air: Grip,
    pub(crate) friction_is_always: bool,
    pub(crate) stop_speed: f64,
    pub(crate) slope_speed: SlopeSpeed,
}

/// A tick's final speed, and its distance along the true curve.
type Stride = (f64, f64);

impl<'p> Tick<'p> {
    #[inline(always)]
    pub(super) fn run(&mut self) {
        let (grip, motor, seconds) = (self.grip(), &*self.motor, self.profile.tick_seconds);
        let before = motor.side_speed;
        let is_plain = motor.lock_ticks == 0 && !motor.keeps_dash_speed && motor.footing.is_plain();
        let (after, distance) = match (grip.brake, grip.turn_acceleration) {
            // Most ticks steer by steady rates alone, and take this short way.
            (Brake::Steady(deceleration), None) if is_plain => {
                let axis = self.input.axis();
                match self.steer(axis, grip) {
                    target if target == before => (target, target * seconds),
                    target if axis == 0.0 => approach(before, target, deceleration, seconds),
                    target => approach(before, target, grip.acceleration, seconds),
                }
            }
            // A tick of its own, so that this one is not borrowed: see `out_of_line`.
            _ => Tick::new(self.motor, self.profile, self.input).stride(grip),
        };
        self.motor.side_speed = after;
        self.side = match self.profile.flight.integrator {
            Integrator::Exact => distance,
            order => seconds * if order == Integrator::PositionFirst { before } else { after },
        };
    }

    #[inline(always)]
    fn grip(&self) -> &'p Grip {
        // Godot's `is_on_floor` stays true until the body has moved.
        let is_late = self.took_off && self.profile.flight.integrator == Integrator::GodotTemplate;
        if self.motor.is_grounded() || is_late {
            &self.profile.run.ground
        } else {
            &self.profile.run.air
        }
    }

    /// Faces the way that is held, and returns the speed that is asked for.
    #[inline(always)]
    fn steer(&mut self, axis: f64, grip: &Grip) -> f64 {
        // Free of branches, because no processor can guess which way a player steers.
        let motor = &mut *self.motor;
        motor.facing = select_unpredictable(axis < 0.0, Side::Left, motor.facing);
        motor.facing = select_unpredictable(axis > 0.0, Side::Right, motor.facing);
        axis * if motor.is_crouching { self.profile.run.crouch_speed } else { grip.speed }
    }

    /// A stride by every rule: locked steering, surfaces, the speed of a dash, friction and turning.
    #[inline(never)]
    fn stride(mut self, grip: &Grip) -> Stride {
        let (speed, seconds) = (self.motor.side_speed, self.profile.tick_seconds);
        if self.motor.lock_ticks > 0 {
            return (speed, speed * seconds);
        }
        let (axis, grip) = (self.input.axis(), &self.on_surface(*grip));
        let target = self.steer(axis, grip);
        self.motor.keeps_dash_speed &= speed * axis > 0.0 && speed.abs() > target.abs();
        match (grip.brake, grip.turn_acceleration) {
            _ if self.motor.keeps_dash_speed => (speed, speed * seconds),
            (Brake::Steady(rate), _) if axis == 0.0 => approach(speed, 0.0, rate, seconds),
            (Brake::Friction { rate, kept }, _) if axis == 0.0 => {
                coast(speed, rate, kept, self.profile.run.stop_speed)
            }
            (_, Some(rate)) if speed * axis < 0.0 => self.turn(speed, target, rate, grip),
            _ => self.accelerate(speed, target, grip, seconds),
        }
    }

    #[inline]
    fn accelerate(&self, speed: f64, target: f64, grip: &Grip, seconds: f64) -> Stride {
        let acceleration = grip.acceleration;
        match grip.brake {
            Brake::Friction { rate, kept }
                if self.profile.run.friction_is_always && acceleration.is_finite() =>
            {
                if self.profile.flight.integrator == Integrator::Exact {
                    approach_against(speed, target, acceleration, rate, seconds)
                } else {
                    approach(speed * kept, target, acceleration, seconds)
                }
            }
            _ => approach(speed, target, acceleration, seconds),
        }
    }

    /// Slows at `rate`, and speeds up as usual once the body has turned.
    fn turn(&self, speed: f64, target: f64, rate: f64, grip: &Grip) -> Stride {
        let (seconds, time_to_stop) = (self.profile.tick_seconds, speed.abs() / rate);
        // A hand-written loop picks one rate for the whole tick.
        if time_to_stop >= seconds || self.profile.flight.integrator != Integrator::Exact {
            return approach(speed, target, rate, seconds);
        }
        let (after, distance) = self.accelerate(0.0, target, grip, seconds - time_to_stop);
        (after, speed * time_to_stop / 2.0 + distance)
    }

    /// A grip as the surface under the feet changes it.
    fn on_surface(&self, mut grip: Grip) -> Grip {
        let footing = &self.motor.footing;
        if footing.traction != 1.0 {
            let traction = f64::from(footing.traction);
            grip.acceleration = if traction > 0.0 { grip.acceleration * traction } else { 0.0 };
            grip.turn_acceleration = grip.turn_acceleration.map(|rate| rate * traction);
        }
        if let Some(kept) = footing.friction() {
            grip.brake = Brake::friction(kept, SURFACE_FRICTION_RATE, self.profile.tick_rate());
        }
        grip
    }
}

/// Changes speed at a constant rate until it meets `target`.
#[inline(always)]
fn approach(speed: f64, target: f64, acceleration: f64, seconds: f64) -> Stride {
    let (gap, step) = (target - speed, acceleration * seconds);
    if gap == 0.0 {
        (target, target * seconds)
    } else if gap.abs() <= step * (1.0 + TOLERANCE) {
        (target, target * seconds - gap * (gap.abs() / acceleration) / 2.0)
    } else {
        let after = speed + step.copysign(gap);
        (after, (speed + after) / 2.0 * seconds)
    }
}

/// Slides under friction alone, and stops on slowing to `stop_speed`.
fn coast(speed: f64, rate: f64, kept: f64, stop_speed: f64) -> Stride {
    let after = speed * kept;
    if after.abs() > stop_speed {
        (after, (speed - after) / rate)
    } else {
        (0.0, max(speed.abs() - stop_speed, 0.0).copysign(speed) / rate)
    }
}

/// Accelerates toward `target` while friction pulls toward zero.
fn approach_against(speed: f64, target: f64, acceleration: f64, rate: f64, seconds: f64) -> Stride {
    // Under both, speed relaxes toward the one at which they balance.
    let balance = acceleration / rate;
    let relax = |from: f64, toward: f64, seconds: f64| {
        let change = (from - toward) * libm::expm1(-rate * seconds);
        (from + change, toward * seconds - change / rate)
    };
    let toward = balance.copysign(target - speed);
    let share_left = (target - toward) / (speed - toward);
    let arrival = if speed == target {
        0.0
    } else if share_left > 0.0 && share_left <= 1.0 {
        min(-libm::log(share_left) / rate, seconds)
    } else {
        seconds
    };
    let (after, distance) = relax(speed, toward, arrival);
    if arrival == seconds {
        return (after, distance);
    }
    let (after, further) =
        relax(target, min(balance, target.abs()).copysign(target), seconds - arrival);
    (after, distance + further)
}
