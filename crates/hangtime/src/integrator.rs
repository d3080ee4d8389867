//! How one tick turns speed and acceleration into distance.

/// The order in which a tick updates speed and position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Integrator {
    /// Follows the true curve, so motion is the same at any tick rate.
    #[default]
    Exact,
    /// `v += a * dt; x += v * dt`, as most hand-written game loops do.
    VelocityFirst,
    /// `x += v * dt; v += a * dt`.
    PositionFirst,
    /// As Godot's script template does: gravity, then the jump button, then the move. It is
    /// `VelocityFirst`, except that the first tick of a jump has no gravity and still steers as
    /// on the ground.
    GodotTemplate,
}
