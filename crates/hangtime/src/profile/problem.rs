//! What is wrong with settings, or odd about them, as data that other crates can put in any language.

use alloc::string::String;

use crate::jump::{JumpError, JumpWarning};

/// What a [`ProfileError`](super::ProfileError) says of its key.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ProfileProblem {
    #[error("is missing, and has no default")]
    Missing,
    #[error("is an alternative to {0}; keep only one")]
    AlternativeTo(&'static str),
    #[error("cannot be solved: {0}")]
    Unsolved(JumpError),
    #[error("rises for over 100,000 ticks; use more gravity")]
    EndlessRise,
    #[error("carries the body above jump.height at jump.speed; shorten it")]
    HoldTooLong,
    #[error("must be one of \"{}\", not {given}", .choices.join("\", \""))]
    NotAChoice { choices: &'static [&'static str], given: String },
    #[error("must be a whole number from {low} to {high}, not {given}")]
    NotACount { low: f64, high: f64, given: String },
    #[error("must be from {low} to {high} seconds, not {given}")]
    NotATime { low: f64, high: f64, given: String },
    #[error("must be a number from {low} to {high}, not {given}")]
    NotANumber { low: f64, high: f64, given: String },
}

/// One of a profile's [`warnings`](super::Profile::warnings).
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[allow(missing_docs)]
pub enum ProfileWarning {
    #[error("{0}")]
    Jump(JumpWarning),
    #[error("jump.min_height is above the jump's height, so a tap is a full jump")]
    TapIsFullJump,
    #[error("{0} does nothing until jump.air_jumps is 1 or more")]
    NeedsAirJumps(&'static str),
    #[error("{key} does nothing until {needed} is set")]
    Needs { key: &'static str, needed: &'static str },
    #[error("wall jumps are off until wall.jump_height is set")]
    WallJumpsAreOff,
    #[error("the dash is off until dash.speed is set")]
    DashIsOff,
    #[error("climbing is off until climb.speed is set")]
    ClimbingIsOff,
    #[error("crouching is off until crouch.height is set")]
    CrouchingIsOff,
    #[error("crouch.height is not below body.height, so crouching only slows the body")]
    CrouchIsNoLower,
}
