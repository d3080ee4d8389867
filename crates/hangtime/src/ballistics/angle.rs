//! Angles in degrees, turning from the x axis toward the y axis.

use crate::Vec2;

/// The vector of this length at this angle. Quarter turns are exact, so 90° is straight up.
///
/// ```
/// use hangtime::{Vec2, ballistics::polar};
///
/// assert_eq!(polar(500.0, 90.0), Vec2::new(0.0, 500.0));
/// ```
pub fn polar(length: f64, degrees: f64) -> Vec2 {
    let turn = libm::fmod(degrees, 360.0);
    let quarters = libm::round(turn / 90.0);
    let (sin, cos) = libm::sincos((turn - quarters * 90.0).to_radians());
    let direction = match (quarters as i32).rem_euclid(4) {
        0 => Vec2::new(cos, sin),
        1 => Vec2::new(-sin, cos),
        2 => Vec2::new(-cos, -sin),
        _ => Vec2::new(sin, -cos),
    };
    // Adding zero turns -0 into 0.
    direction * length + Vec2::ZERO
}

/// The angle of a vector, above -180 and up to 180. The zero vector has angle 0.
pub fn degrees(vector: Vec2) -> f64 {
    let vector = vector + Vec2::ZERO;
    libm::atan2(vector.y, vector.x).to_degrees()
}
