use core::marker::PhantomData;

use super::error::{Result, bounded, not_negative, positive, require};
use super::motion::{Model, State};
use super::search::least;
use super::stepped::Stepper;
use super::{Aim, BallisticsError, Flight, Plane, Vector, polar};
use crate::engine::Engine;
use crate::math::max;
use crate::{Vec2, Vec3};

/// Air resistance. It is an acceleration, so divide a force's coefficient by the mass.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Drag {
    /// A vacuum.
    #[default]
    None,
    /// Slows by `k * speed`, with `k` per second. Terminal speed is `gravity / k`.
    Linear(f64),
    /// Slows by `k * speed²`, with `k` per unit of length. Terminal speed is `sqrt(gravity / k)`.
    Quadratic(f64),
}

/// How free bodies fall: gravity, air resistance, a fall cap and, optionally, an engine's stepping.
///
/// Setters return an error for a value outside its range, so a `Physics` is always valid.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Physics<V> {
    pub(super) model: Model,
    space: PhantomData<V>,
}

impl<V: Vector> Physics<V> {
    /// Gravity of any direction and strength, zero included, in lengths a second squared.
    pub fn new(gravity: V) -> Result<Self> {
        let gravity = bounded("gravity", gravity)?;
        let model =
            Model { gravity, drag: Drag::None, max_fall_speed: f64::INFINITY, stepper: None };
        Ok(Self { model, space: PhantomData })
    }

    /// Adds air resistance. An engine has its own damping instead.
    pub fn with_drag(mut self, drag: Drag) -> Result<Self> {
        self.model.drag = match drag {
            Drag::Linear(k) | Drag::Quadratic(k) if not_negative("drag", k)? > 0.0 => drag,
            _ => Drag::None,
        };
        self.with_one_kind_of_drag()
    }

    /// Caps the speed along gravity, in lengths a second. A faster launch is slowed at once.
    pub fn with_max_fall_speed(mut self, speed: f64) -> Result<Self> {
        self.model.max_fall_speed = positive("the fall cap", speed)?;
        Ok(self)
    }

    /// Moves bodies as `engine` does, with its tick rate, sub-steps, damping and speed cap.
    /// Between two ticks a body is on the straight line that joins them.
    pub fn with_engine(mut self, engine: Engine) -> Result<Self> {
        self.model.stepper = Stepper::new(engine)?;
        self.with_one_kind_of_drag()
    }

    fn with_one_kind_of_drag(self) -> Result<Self> {
        let alone = self.model.stepper.is_none() || self.model.drag == Drag::None;
        require(alone, "drag", "left out with an engine, which has its own damping").map(|()| self)
    }

    /// The gravity, in lengths a second squared.
    pub fn gravity(&self) -> V {
        V::lower(self.model.gravity)
    }

    /// The flight of a body that leaves `from` at `velocity`.
    pub fn throw(&self, from: V, velocity: V) -> Result<Flight<V>> {
        let position = bounded("the launch point", from)?;
        let velocity = bounded("the launch speed", velocity)?;
        Ok(Flight::new(self.model, State { position, velocity }))
    }

    /// The launches that take a body from one place to another.
    pub fn aim(&self, from: V, target: V) -> Aim<V> {
        Aim::new(self.model, from, target)
    }

    /// The angle above the horizontal, in degrees, that throws farthest at `speed` from `height`
    /// above level ground. A negative height is a throw out of a pit.
    ///
    /// # Errors
    ///
    /// [`NoGravity`](BallisticsError::NoGravity), or [`NeverLands`](BallisticsError::NeverLands)
    /// if the pit is too deep.
    pub fn best_angle(&self, speed: f64, height: f64) -> Result<f64> {
        let speed = positive("the launch speed", speed)?;
        let gravity = self.model.gravity.length();
        if gravity == 0.0 {
            return Err(BallisticsError::NoGravity);
        }
        let model = Model { gravity: Vec3::new(0.0, -gravity, 0.0), ..self.model };
        let upright = Physics::<Vec2> { model, space: PhantomData };
        let ground = Plane::new(Vec2::ZERO, Vec2::new(0.0, 1.0))?;
        let throw = |angle| upright.throw(Vec2::new(0.0, height), polar(speed, angle));
        throw(90.0)?.landing(ground)?;
        if self.model.is_parabolic() {
            let impact_speed = libm::sqrt(max(speed * speed + 2.0 * gravity * height, 0.0));
            return Ok(libm::atan2(speed, impact_speed).to_degrees());
        }
        Ok(least(0.0, 90.0, |angle| {
            let landing = throw(angle).and_then(|flight| flight.landing(ground));
            landing.map_or(f64::INFINITY, |landing| -landing.position.x)
        }))
    }
}
