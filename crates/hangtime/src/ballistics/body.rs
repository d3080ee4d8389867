use super::error::{Result, positive};
use super::motion::{Model, State};
use super::{Physics, Plane, Vector};
use crate::Vec3;
use crate::math::{max, min};

/// A falling point that your game steps: a grenade, a crate, or a character in a simple 3D jump.
///
/// ```
/// use hangtime::Vec3;
/// use hangtime::ballistics::{Body, Physics, Plane};
///
/// let physics = Physics::new(Vec3::new(0.0, -9.81, 0.0))?;
/// let floor = Plane::new(Vec3::ZERO, Vec3::new(0.0, 1.0, 0.0))?;
/// let mut player = Body::new(Vec3::ZERO).with_mass(80.0)?.landing_on(floor);
///
/// player.step(&physics, 1.0 / 60.0);
/// if player.is_grounded() {
///     player.apply_impulse(Vec3::new(0.0, 400.0, 0.0));
/// }
/// player.step(&physics, 1.0 / 60.0);
/// assert!(player.position.y > 0.0 && !player.is_grounded());
/// # Ok::<(), hangtime::ballistics::BallisticsError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body<V> {
    /// The body's place.
    pub position: V,
    /// The body's velocity, in lengths a second.
    pub velocity: V,
    /// Multiplies gravity for this body: 0 switches it off, 1 on, and -1 flips it.
    pub gravity_scale: f64,
    mass: f64,
    ground: Option<Plane<V>>,
    ends_on_landing: bool,
    grounded: bool,
}

impl<V: Vector> Body<V> {
    /// A body of mass 1 at rest, with no ground under it.
    pub fn new(position: V) -> Self {
        Self {
            position,
            velocity: V::lower(Vec3::ZERO),
            gravity_scale: 1.0,
            mass: 1.0,
            ground: None,
            ends_on_landing: false,
            grounded: false,
        }
    }

    /// Sets the mass, which must be above 0. It matters only to impulses.
    pub fn with_mass(self, mass: f64) -> Result<Self> {
        Ok(Self { mass: positive("mass", mass)?, ..self })
    }

    /// Makes the body land on `ground`, where it keeps its speed along the surface.
    pub fn landing_on(self, ground: Plane<V>) -> Self {
        Self { ground: Some(ground), ends_on_landing: false, grounded: false, ..self }
    }

    /// Makes the body a projectile, which stops for good where it meets `ground`.
    pub fn ending_on(self, ground: Plane<V>) -> Self {
        Self { ends_on_landing: true, ..self.landing_on(ground) }
    }

    /// Whether the last step ended on the ground.
    pub fn is_grounded(&self) -> bool {
        self.grounded
    }

    /// Whether this is a projectile that has met the ground.
    pub fn has_ended(&self) -> bool {
        self.grounded && self.ends_on_landing
    }

    /// Changes the velocity by `impulse / mass`.
    pub fn apply_impulse(&mut self, impulse: V) {
        self.velocity = V::lower(self.velocity.lift() + impulse.lift() / self.mass);
    }

    /// Moves the body on by `time` seconds. The path does not depend on how time is cut into
    /// steps. With an engine, step by whole ticks of that engine.
    pub fn step(&mut self, physics: &Physics<V>, time: f64) {
        if self.has_ended() {
            return;
        }
        let model = Model { gravity: physics.model.gravity * self.gravity_scale, ..physics.model };
        let time = min(max(time, 0.0), model.horizon());
        let start = State { position: self.position.lift(), velocity: self.velocity.lift() };
        let landing =
            self.ground.and_then(|ground| Some((ground, ground.landing(&model, start, time)?)));
        let end = match landing {
            None => model.advance(start, time),
            Some((_, (_, impact))) if self.ends_on_landing => {
                State { velocity: Vec3::ZERO, ..impact }
            }
            Some((ground, (flown, impact))) => {
                return self.slide(&model, ground, impact, time - flown);
            }
        };
        self.grounded = landing.is_some();
        self.set(end);
    }

    /// Spends the rest of a step on the ground, or leaving it if gravity pulls the body off.
    fn slide(&mut self, model: &Model, ground: Plane<V>, impact: State, time: f64) {
        let start = State { velocity: ground.flatten(impact.velocity), ..impact };
        self.grounded = model.gravity.dot(ground.up) <= 0.0;
        if !self.grounded {
            return self.set(model.advance(start, time));
        }
        let gravity = ground.flatten(model.gravity);
        let end = Model { gravity, ..*model }.advance(start, time);
        self.set(State {
            position: ground.project(end.position),
            velocity: ground.flatten(end.velocity),
        });
    }

    fn set(&mut self, state: State) {
        (self.position, self.velocity) = (V::lower(state.position), V::lower(state.velocity));
    }
}
