use core::marker::PhantomData;

use super::Vector;
use super::error::{Result, bounded, require};
use super::motion::{Model, State};
use crate::Vec3;

/// A flat ground without edges. Bodies pass up through it and come down on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane<V> {
    point: Vec3,
    pub(super) up: Vec3,
    space: PhantomData<V>,
}

impl<V: Vector> Plane<V> {
    /// The ground through `point` whose open side faces `up`, which may have any length but zero.
    pub fn new(point: V, up: V) -> Result<Self> {
        let (point, up) = (bounded("the ground", point)?, bounded("the ground's up", up)?);
        require(up.length() > 0.0, "the ground's up", "longer than zero")?;
        Ok(Self { point, up: up / up.length(), space: PhantomData })
    }

    /// How far `position` is above the ground. Within rounding of it, the answer is exactly 0.
    pub(super) fn height(&self, position: Vec3) -> f64 {
        let height = (position - self.point).dot(self.up);
        let along_up =
            |v: Vec3| (v.x * self.up.x).abs() + (v.y * self.up.y).abs() + (v.z * self.up.z).abs();
        let rounding = 4.0 * f64::EPSILON * (along_up(position) + along_up(self.point));
        if height.abs() <= rounding { 0.0 } else { height }
    }

    /// `vector` without its part toward or away from the ground.
    pub(super) fn flatten(&self, vector: Vec3) -> Vec3 {
        vector - self.up * vector.dot(self.up)
    }

    /// The nearest place on the ground.
    pub(super) fn project(&self, position: Vec3) -> Vec3 {
        self.point + self.flatten(position - self.point)
    }

    /// The moment within `limit` seconds when a flight comes down on the ground.
    pub(super) fn landing(&self, model: &Model, start: State, limit: f64) -> Option<(f64, State)> {
        let (pull, climb) = (model.gravity.dot(self.up), start.velocity.dot(self.up));
        if pull >= 0.0 && (climb > 0.0 || (climb == 0.0 && self.height(start.position) != 0.0)) {
            return None;
        }
        let (rise, top) = model.peak(start, limit, self.up)?;
        if self.height(top.position) < 0.0 {
            return None;
        }
        // Gravity that pulls away from the ground can turn the body back before it arrives.
        let pulled_away = pull > 0.0;
        let arrived = |state: State| self.height(state.position) <= 0.0;
        let over =
            |state: State| arrived(state) || (pulled_away && state.velocity.dot(self.up) >= 0.0);
        let (fall, end) = model.first_moment(top, limit - rise, over)?;
        let end = Some(end).filter(|&end| arrived(end))?;
        Some((rise + fall, State { position: self.project(end.position), ..end }))
    }
}
