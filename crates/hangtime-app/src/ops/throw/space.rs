//! The ground of a throw, which lies square to gravity, whichever way that points.

use hangtime::ballistics::degrees;
use hangtime::{Vec2, Vec3};

const RIGHT: Vec3 = Vec3::new(1.0, 0.0, 0.0);
const UP: Vec3 = Vec3::new(0.0, 1.0, 0.0);

/// The plane in which a throw flies. Heights and distances are measured in it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FlightPlane {
    /// Against gravity.
    pub up: Vec3,
    /// Along the ground.
    pub along: Vec3,
    /// Whether the user's vectors have three parts.
    pub is_3d: bool,
}

impl FlightPlane {
    /// The plane of a throw that sets off toward `heading`. In 2D a distance is signed, and counts
    /// to the right, or upward along a wall. In 3D it counts the way that the throw goes.
    pub(super) fn new(gravity: Vec3, heading: Vec3, is_3d: bool) -> Self {
        let up = direction(-gravity).unwrap_or(UP);
        let on_ground = |vector: Vec3| direction(vector - up * vector.dot(up));
        let own_way = on_ground(heading).filter(|_| is_3d);
        Self { up, along: own_way.or_else(|| on_ground(RIGHT)).unwrap_or(UP), is_3d }
    }

    /// Whether this is the usual case: 2D, with gravity straight down.
    pub fn is_upright(self) -> bool {
        self.up == UP && !self.is_3d
    }

    /// A place as its distance along the ground and its height.
    pub fn flatten(self, vector: Vec3) -> Vec2 {
        Vec2::new(vector.dot(self.along), vector.dot(self.up))
    }

    /// The reverse of [`flatten`](Self::flatten).
    pub(super) fn lift(self, flat: Vec2) -> Vec3 {
        self.along * flat.x + self.up * flat.y
    }

    /// A launch's angle in degrees: in 2D from the right toward up, and in 3D above the ground.
    pub(super) fn angle_of(self, velocity: Vec3) -> f64 {
        degrees(if self.is_3d { self.flatten(velocity) } else { Vec2::new(velocity.x, velocity.y) })
    }

    /// A vector's two or three parts.
    pub fn parts(self, vector: Vec3) -> Vec<f64> {
        // Adding zero turns -0 into 0.
        <[f64; 3]>::from(vector + Vec3::ZERO)[..if self.is_3d { 3 } else { 2 }].to_vec()
    }
}

/// A 2D vector in space.
pub(super) fn in_space(flat: Vec2) -> Vec3 {
    Vec3::new(flat.x, flat.y, 0.0)
}

fn direction(vector: Vec3) -> Option<Vec3> {
    (vector.length() > 1e-12).then(|| vector / vector.length())
}
