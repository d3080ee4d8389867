//! Why a jump cannot be solved, and what to know about one that can.

use core::fmt;

use crate::engine::EngineError;

/// Why a [`JumpTarget`](super::JumpTarget) has no solution.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum JumpError {
    /// A value is zero, negative, infinite or NaN.
    #[error("the {} must be a finite number above zero", Words(setting))]
    #[non_exhaustive]
    NotPositive {
        /// The value's name, such as `time_to_apex`.
        setting: &'static str,
    },
    /// A value is too small or too large to compute with.
    #[error("the {} must be from 1e-9 to 1e12", Words(setting))]
    #[non_exhaustive]
    OutOfRange {
        /// The value's name.
        setting: &'static str,
    },
    /// Fewer than two values were given.
    #[error("a jump needs two of height, airtime, time to apex, speed and gravity")]
    TooFewValues,
    /// Nothing gives the jump a size.
    #[error("times alone do not fix a jump: it also needs a height, a speed or a gravity")]
    OnlyTimes,
    /// More than two values were given, and they disagree.
    #[error(
        "the values contradict each other: the others give the jump {} of {}, not {}",
        WithArticle(setting),
        Short(*implied),
        Short(*asked)
    )]
    #[non_exhaustive]
    Contradiction {
        /// The name of the value that does not fit.
        setting: &'static str,
        /// That value as given.
        asked: f64,
        /// What the other values make it.
        implied: f64,
    },
    /// A time is too short to be made of whole ticks.
    #[error(
        "the {} is too short for the tick rate: the fewest ticks it can take is {least}",
        Words(setting)
    )]
    #[non_exhaustive]
    TooShort {
        /// The time's name.
        setting: &'static str,
        /// The fewest ticks that it can take.
        least: u32,
    },
    /// The jump would pass [`MAX_TICKS`](crate::MAX_TICKS), sub-steps included.
    #[error("the jump would last longer than the limit of {limit} ticks")]
    #[non_exhaustive]
    TooLong {
        /// The most ticks for this engine.
        limit: u32,
    },
    /// The jump has so many ticks that the search for it would take too long. Only a heavier fall
    /// or a constant drag make it that costly.
    #[error("the jump has too many ticks to be solved with this fall multiplier and damping")]
    SearchTooLong,
    /// The engine's constant drag is at least as strong as gravity.
    #[error("the body would never come down: the engine's drag cancels this gravity")]
    NeverLands,
    /// The engine's speed cap puts the target out of reach.
    #[error(
        "the jump needs a speed of {}, but the engine caps speed at {}",
        Short(*needed),
        Short(*cap)
    )]
    #[non_exhaustive]
    SpeedCap {
        /// The greatest speed in the jump that was asked for, in units a second.
        needed: f64,
        /// The cap, in the same units.
        cap: f64,
    },
    /// No launch meets both values, given the engine's ticks and damping.
    #[error("no jump in this engine has both of these values, at this tick rate and damping")]
    OutOfReach,
    /// The engine's settings are wrong.
    #[error(transparent)]
    Engine(#[from] EngineError),
}

impl JumpError {
    /// The name of the one value at fault, such as `height` or `tick_rate`, if there is one.
    pub fn setting(&self) -> Option<&'static str> {
        match self {
            Self::NotPositive { setting }
            | Self::OutOfRange { setting }
            | Self::Contradiction { setting, .. }
            | Self::TooShort { setting, .. } => Some(setting),
            Self::Engine(error) => Some(error.setting()),
            _ => None,
        }
    }
}

/// Something to know about a solved [`Jump`](super::Jump).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum JumpWarning {
    /// A time was not a whole number of ticks.
    #[non_exhaustive]
    Rounded {
        /// `airtime` or `time_to_apex`.
        setting: &'static str,
        /// The time that was asked for, in ticks.
        asked: f64,
        /// The ticks that the jump takes.
        ticks: u32,
    },
    /// The engine's speed cap changes the arc. The prediction includes that.
    #[non_exhaustive]
    SpeedCap {
        /// The cap, in units a second.
        cap: f64,
    },
    /// The jump is under the cap from a standstill, but not at the run speed.
    #[non_exhaustive]
    SpeedCapWhenRunning {
        /// The cap, in units a second.
        cap: f64,
    },
    /// The jump is over by the first tick.
    NeverLeavesGround,
    /// The engine's model was never compared with the running engine.
    #[non_exhaustive]
    Unverified {
        /// The engine's title.
        engine: &'static str,
    },
}

impl fmt::Display for JumpWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Rounded { setting, asked, ticks } => {
                let (setting, asked) = (Words(setting), Short(asked));
                write!(f, "the {setting} of {asked} ticks was rounded to {ticks}")
            }
            Self::SpeedCap { cap } => {
                write!(f, "the engine's speed cap of {} a second changes this jump", Short(cap))
            }
            Self::SpeedCapWhenRunning { cap } => write!(
                f,
                "at this run speed the body meets the engine's speed cap of {} a second, so a \
                 running jump will differ from this one",
                Short(cap)
            ),
            Self::NeverLeavesGround => {
                f.write_str("the jump is over by the first tick, so no tick is off the ground")
            }
            Self::Unverified { engine } => write!(
                f,
                "the model of {engine} was read from its documentation or source and not run, so \
                 check the jump in the engine"
            ),
        }
    }
}

/// A setting's name with spaces for underscores.
struct Words<'a>(&'a str);

impl fmt::Display for Words<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.replace('_', " "))
    }
}

struct WithArticle<'a>(&'a str);

impl fmt::Display for WithArticle<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.0.starts_with('a') { "an" } else { "a" }, Words(self.0))
    }
}

/// A number to six significant digits.
struct Short(f64);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rounded = alloc::format!("{:.5e}", self.0).parse().unwrap_or(self.0);
        write!(f, "{rounded}")
    }
}
