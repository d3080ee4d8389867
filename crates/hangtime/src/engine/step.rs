//! One tick of free flight, in any number of dimensions.

use super::Engine;
use crate::math::{max, min};

/// The order of a step. "Fall" adds gravity to the velocity.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Order {
    /// The true curve, wherever in a tick gravity changes.
    Exact,
    /// Moves by the mean of the velocities before and after the fall.
    Averaged,
    FallDampMove,
    DampFallMove,
    MoveDampFall,
    /// Damps once a tick, after all the sub-steps.
    FallMoveDamp,
}

/// What an engine's damping number `d` does in a step of `h` seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Damping {
    None,
    /// `v /= 1 + d * h`
    Divide,
    /// `v *= 1 - d * h`
    Subtract,
    /// `v *= 1 - 60 * d * h`
    LostPerSixtieth,
    /// `v *= d ^ h`
    KeptPerSecond,
    /// The same, except that 0 means off.
    KeptPerSecondOrOff,
    /// Each component moves toward zero by `d * h`.
    DragPerAxis,
    /// The speed moves toward zero by `d` units a tick.
    FrictionPerTick,
}

impl Damping {
    pub(super) fn meaning(self) -> &'static str {
        match self {
            Self::None => "0",
            Self::Divide => "a rate a second, from 0 to 1,000,000",
            Self::Subtract => "a rate a second, from 0 to below the tick rate",
            Self::LostPerSixtieth => {
                "the share of speed lost in 1/60 s, from 0 to below the tick rate / 60"
            }
            Self::KeptPerSecond => "the share of speed kept each second, above 0 and up to 1 (off)",
            Self::KeptPerSecondOrOff => "the share of speed kept each second, from 0 (off) to 1",
            Self::DragPerAxis | Self::FrictionPerTick => "a deceleration, from 0 to 1,000,000",
        }
    }
}

/// A limit on speed, in the engine's unit of length.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cap {
    /// On the velocity's length, after each update.
    Length(f64),
    /// The same, and also when a velocity is set.
    LengthAlways(f64),
    /// On the distance covered in a tick.
    PerTick(f64),
    /// On each component.
    PerAxis(f64),
    /// On the speed along gravity.
    Falling(f64),
}

impl Cap {
    pub(super) fn per_second(self, tick_rate: f64) -> f64 {
        match self {
            Self::PerTick(distance) => distance * tick_rate,
            Self::Length(speed)
            | Self::LengthAlways(speed)
            | Self::PerAxis(speed)
            | Self::Falling(speed) => speed,
        }
    }
}

/// An [`Engine`] whose settings were checked and whose constants are worked out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Stepper {
    order: Order,
    substeps: u32,
    /// Seconds in a sub-step.
    step: f64,
    /// The share of the velocity that each damping leaves.
    keep: f64,
    /// The speed that each damping takes away.
    drag: f64,
    drag_per_axis: bool,
    /// The kind of cap, and its size in the caller's units a second.
    cap: Option<(Cap, f64)>,
}

impl Stepper {
    /// `None` if the damping is out of range.
    pub(super) fn new(engine: &Engine) -> Option<Self> {
        let Engine { model, tick_rate, damping, substeps, pixels_per_unit } = *engine;
        let step = 1.0 / (tick_rate * f64::from(substeps));
        let span = if model.order == Order::FallMoveDamp { 1.0 / tick_rate } else { step };
        let (keep, drag) = match model.damping {
            Damping::None => (1.0, 0.0),
            Damping::Divide => (1.0 / (1.0 + damping * span), 0.0),
            Damping::Subtract => (1.0 - damping * span, 0.0),
            Damping::LostPerSixtieth => (1.0 - 60.0 * damping * span, 0.0),
            Damping::KeptPerSecondOrOff if damping == 0.0 => (1.0, 0.0),
            Damping::KeptPerSecond | Damping::KeptPerSecondOrOff => (libm::pow(damping, span), 0.0),
            Damping::DragPerAxis => (1.0, damping * span * pixels_per_unit),
            Damping::FrictionPerTick => (1.0, damping * tick_rate * pixels_per_unit),
        };
        let usable = (0.0..=1e6).contains(&damping) && keep > 0.0 && keep <= 1.0;
        usable.then_some(Self {
            order: model.order,
            substeps,
            step,
            keep,
            drag,
            drag_per_axis: model.damping == Damping::DragPerAxis,
            cap: model.cap.zip(engine.speed_cap()),
        })
    }

    /// The same engine with no limit on speed.
    pub(crate) fn uncapped(self) -> Self {
        Self { cap: None, ..self }
    }

    /// Whether sideways speed counts toward the cap.
    pub(crate) fn caps_whole_velocity(&self) -> bool {
        matches!(self.cap, Some((Cap::Length(_) | Cap::LengthAlways(_) | Cap::PerTick(_), _)))
    }

    /// Whether twice the velocity and twice the gravity give twice the flight.
    pub(crate) fn is_linear(&self) -> bool {
        self.cap.is_none() && self.drag == 0.0
    }

    /// Advances a body by one tick under the acceleration `gravity`, and tells whether the speed
    /// cap held it back.
    #[inline]
    pub(crate) fn tick<const N: usize>(
        &self,
        position: &mut [f64; N],
        velocity: &mut [f64; N],
        gravity: [f64; N],
    ) -> bool {
        let mut capped =
            matches!(self.cap, Some((Cap::LengthAlways(_), _))) && self.limit(velocity, gravity);
        for _ in 0..self.substeps {
            let before = *velocity;
            if matches!(self.order, Order::DampFallMove | Order::MoveDampFall) {
                self.damp(velocity);
            }
            add_scaled(velocity, gravity, self.step);
            if self.order == Order::FallDampMove {
                self.damp(velocity);
            }
            capped |= self.limit(velocity, gravity);
            let travel = match self.order {
                Order::MoveDampFall => before,
                Order::Exact | Order::Averaged => {
                    core::array::from_fn(|axis| (before[axis] + velocity[axis]) / 2.0)
                }
                _ => *velocity,
            };
            add_scaled(position, travel, self.step);
        }
        if self.order == Order::FallMoveDamp {
            self.damp(velocity);
        }
        capped
    }

    #[inline]
    fn damp<const N: usize>(&self, velocity: &mut [f64; N]) {
        if self.drag == 0.0 {
            *velocity = velocity.map(|part| part * self.keep);
        } else if self.drag_per_axis {
            *velocity = velocity.map(|part| part - clamp(part, self.drag));
        } else {
            let speed = length(*velocity);
            let share = if speed > self.drag { 1.0 - self.drag / speed } else { 0.0 };
            *velocity = velocity.map(|part| part * share);
        }
    }

    #[inline]
    fn limit<const N: usize>(&self, velocity: &mut [f64; N], gravity: [f64; N]) -> bool {
        let Some((kind, cap)) = self.cap else { return false };
        if dot(*velocity, *velocity) <= cap * cap {
            return false;
        }
        let before = *velocity;
        match kind {
            Cap::PerAxis(_) => *velocity = before.map(|part| clamp(part, cap)),
            Cap::Falling(_) => {
                let strength = length(gravity);
                let excess = dot(before, gravity) / strength - cap;
                if excess > 0.0 {
                    add_scaled(velocity, gravity, -excess / strength);
                }
            }
            _ => *velocity = before.map(|part| part * (cap / length(before))),
        }
        *velocity != before
    }
}

fn clamp(value: f64, size: f64) -> f64 {
    max(-size, min(value, size))
}

fn add_scaled<const N: usize>(sum: &mut [f64; N], vector: [f64; N], factor: f64) {
    for (total, part) in sum.iter_mut().zip(vector) {
        *total += part * factor;
    }
}

fn dot<const N: usize>(a: [f64; N], b: [f64; N]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn length<const N: usize>(vector: [f64; N]) -> f64 {
    libm::sqrt(dot(vector, vector))
}
