//! The point calculator: a straight move, from its ends or from its speed, angle and time.
//!
//! Up is positive, and angles turn from the right toward up, in degrees.
//!
//! ```
//! use hangtime::Vec2;
//! use hangtime_app::point::PointReport;
//!
//! assert_eq!(PointReport::moved(Vec2::new(10.0, 0.0), 100.0, 90.0, 0.5).to, [10.0, 50.0]);
//! assert_eq!(PointReport::between(Vec2::ZERO, Vec2::new(3.0, 4.0)).distance, 5.0);
//! ```

use hangtime::Vec2;
use hangtime::ballistics::{degrees, polar};
use serde::Serialize;

/// A straight move. It serializes as the document of `hangtime point --json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct PointReport {
    /// Where it starts, in px.
    pub from: [f64; 2],
    /// Where it ends, in px.
    pub to: [f64; 2],
    /// Its length, in px.
    pub distance: f64,
    /// Its direction. Between two places it is above -180 and up to 180, and 0 if they are one.
    pub angle: f64,
}

impl PointReport {
    /// The move at `speed` px/s in the direction `angle` for `time` seconds.
    pub fn moved(from: Vec2, speed: f64, angle: f64, time: f64) -> Self {
        let to = from + polar(speed * time, angle);
        Self { from: from.into(), to: to.into(), distance: (speed * time).abs(), angle }
    }

    /// The move between two places.
    pub fn between(from: Vec2, to: Vec2) -> Self {
        let (distance, angle) = ((to - from).length(), degrees(to - from));
        Self { from: from.into(), to: to.into(), distance, angle }
    }
}
