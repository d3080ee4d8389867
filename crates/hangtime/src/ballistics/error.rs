use super::Vector;
use crate::Vec3;
use crate::engine::EngineError;

/// The largest size of any input. Its fourth power still fits in an `f64`.
pub(super) const LARGEST: f64 = 1e15;

/// Why a flight or a launch has no answer.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum BallisticsError {
    /// An input is outside its range.
    #[error("{name} must be {rule}")]
    Invalid {
        /// Which input.
        name: &'static str,
        /// Its range, in words.
        rule: &'static str,
    },
    /// An engine has a setting that it cannot run with.
    #[error(transparent)]
    Engine(#[from] EngineError),
    /// The question is about rising or falling, and there is no gravity.
    #[error("without gravity there is no arc; give a launch speed or a flight time")]
    NoGravity,
    /// The launch speed does not carry the body to the target.
    #[error("the target is out of range: it needs a speed of {least_speed}")]
    OutOfRange {
        /// The least launch speed that does.
        least_speed: f64,
    },
    /// The apex asked for is below the target.
    #[error("the apex is below the target; raise it")]
    ApexTooLow,
    /// The launch that would hit is faster, somewhere on its way, than the engine allows.
    #[error("the engine's speed cap holds the throw back")]
    SpeedCap,
    /// No launch was found at any speed, because drag or the fall cap holds the body back.
    #[error("no launch reaches the target: drag or the fall cap holds the body back")]
    NoLaunch,
    /// The flight does not come down on the ground.
    #[error("the throw never comes down on the ground")]
    NeverLands,
    /// The flight lasts more than [`MAX_TICKS`](crate::MAX_TICKS).
    #[error("the flight lasts more than 10 million ticks, which is the limit")]
    TooLong,
}

pub(super) type Result<T> = core::result::Result<T, BallisticsError>;

pub(super) fn require(holds: bool, name: &'static str, rule: &'static str) -> Result<()> {
    if holds { Ok(()) } else { Err(BallisticsError::Invalid { name, rule }) }
}

pub(super) fn positive(name: &'static str, value: f64) -> Result<f64> {
    require(value > 0.0 && value <= LARGEST, name, "above 0 and at most 1e15").map(|()| value)
}

pub(super) fn not_negative(name: &'static str, value: f64) -> Result<f64> {
    require((0.0..=LARGEST).contains(&value), name, "from 0 to 1e15").map(|()| value)
}

pub(super) fn bounded(name: &'static str, vector: impl Vector) -> Result<Vec3> {
    let vector = vector.lift();
    require(vector.length() <= LARGEST, name, "finite and at most 1e15 in size").map(|()| vector)
}
