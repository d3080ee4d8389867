//! The settings that are one of a few words.

use super::key::{Field, Value};
use super::table::choices;
use crate::Integrator;

/// What an air jump does to the speed that the body has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum AirJumpMode {
    /// Replaces it, so that every air jump is the same.
    Set,
    /// Adds to it, so that timing matters.
    Add,
}

/// When a friction multiplier acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FrictionMode {
    /// Only while no direction is held.
    Released,
    /// On every tick, against the acceleration too.
    Always,
}

/// What starts a jump from the ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum JumpTrigger {
    /// A new press of the button.
    Press,
    /// The button being down, so that holding it jumps again on each landing.
    Hold,
}

/// Which releases of the button slow a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ReleaseMode {
    /// Only the first.
    First,
    /// Every one while the jump rises, as in a script that asks "was it just released?".
    Every,
}

/// How a slope changes the sideways speed of a body that walks on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SlopeSpeed {
    /// Not at all.
    Horizontal,
    /// The speed along the slope is the run speed, as with Godot's `floor_constant_speed`.
    Constant,
    /// Uphill, only the part of the move that lies along the slope is made. Downhill nothing
    /// changes. This is Godot's default.
    Slide,
}

choices!(Integrator {
    Exact = "exact",
    VelocityFirst = "velocity-first",
    PositionFirst = "position-first",
    GodotTemplate = "godot-template"
});
choices!(AirJumpMode { Set = "set", Add = "add" });
choices!(FrictionMode { Released = "released", Always = "always" });
choices!(JumpTrigger { Press = "press", Hold = "hold" });
choices!(ReleaseMode { First = "first", Every = "every" });
choices!(SlopeSpeed { Horizontal = "horizontal", Constant = "constant", Slide = "slide" });
