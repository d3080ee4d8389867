//! Free bodies in 2D and 3D: stepping them, predicting them and aiming them.
//!
//! [`Physics`] says how bodies fall. A [`Body`] is stepped through it, a [`Flight`] predicts it
//! and an [`Aim`] finds launches in it. All three move a body with the same function, so what is
//! predicted is what is stepped.
//!
//! Lengths are in any one unit and times in seconds. The axes are yours: down is wherever gravity
//! points.
//!
//! ```
//! use hangtime::Vec2;
//! use hangtime::ballistics::{Body, Drag, Physics};
//!
//! let air = Physics::new(Vec2::new(0.0, 980.0))?.with_drag(Drag::Linear(0.5))?;
//! let (turret, target) = (Vec2::ZERO, Vec2::new(300.0, -40.0));
//! let lob = air.aim(turret, target).in_time(1.0)?;
//!
//! let mut grenade = Body::new(turret);
//! grenade.velocity = lob.velocity;
//! for _ in 0..60 {
//!     grenade.step(&air, 1.0 / 60.0);
//! }
//! assert!((grenade.position - target).length() < 1e-6);
//! # Ok::<(), hangtime::ballistics::BallisticsError>(())
//! ```

mod aim;
mod angle;
mod body;
mod error;
mod flight;
mod friction;
mod impact;
mod motion;
mod physics;
mod plane;
mod problem;
mod search;
mod shooting;
mod stepped;

pub use aim::{Aim, Arcs, Launch};
pub use angle::{degrees, polar};
pub use body::Body;
pub use error::BallisticsError;
pub use flight::{Flight, Moment};
pub use friction::Friction;
pub use impact::Impact;
pub use physics::{Drag, Physics};
pub use plane::Plane;

use crate::{Vec2, Vec3};

/// [`Vec2`] or [`Vec3`]. No other type can implement this.
pub trait Vector: Copy + sealed::Lift {}

impl Vector for Vec2 {}
impl Vector for Vec3 {}

mod sealed {
    use crate::{Vec2, Vec3};

    /// The maths is written once, in 3D. A 2D problem is the plane `z = 0`.
    pub trait Lift {
        fn lift(self) -> Vec3;
        fn lower(vector: Vec3) -> Self;
    }

    impl Lift for Vec2 {
        fn lift(self) -> Vec3 {
            Vec3::new(self.x, self.y, 0.0)
        }

        fn lower(vector: Vec3) -> Self {
            Self::new(vector.x, vector.y)
        }
    }

    impl Lift for Vec3 {
        fn lift(self) -> Vec3 {
            self
        }

        fn lower(vector: Vec3) -> Self {
            vector
        }
    }
}
