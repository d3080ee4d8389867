//! The core's errors and warnings as messages.
//!
//! The core has no `std`, so it words these in English itself. A test holds the catalogue's English
//! to that, and a kind that is not listed here keeps the core's words.

use hangtime::SpawnError;
use hangtime::ballistics::BallisticsError;
use hangtime::engine::{Engine, EngineError};
use hangtime::jump::{JumpError, JumpWarning};

use crate::{Message, msg};

/// A number to six significant digits, as the core writes it.
fn short(number: f64) -> String {
    format!("{number:.5e}").parse().unwrap_or(number).to_string()
}

/// One of the values that state a jump, such as `time_to_apex`, in words.
fn jump_value(name: &str) -> Message {
    msg!("jump-value", name, words = name.replace('_', " "))
}

impl From<&Engine> for Message {
    /// The engine's title.
    fn from(engine: &Engine) -> Self {
        msg!("engine-title", name = engine.name(), title = engine.title())
    }
}

impl From<SpawnError> for Message {
    fn from(error: SpawnError) -> Self {
        match error {
            SpawnError::NoRoom(at) => {
                msg!("spawn-no-room", x = at.x.to_string(), y = at.y.to_string())
            }
            SpawnError::NoFloor => msg!("spawn-no-floor"),
            _ => Self::verbatim(error),
        }
    }
}

impl From<EngineError> for Message {
    fn from(error: EngineError) -> Self {
        match error {
            EngineError::TickRate => msg!("engine-tick-rate"),
            EngineError::PixelsPerUnit => msg!("engine-pixels-per-unit"),
            EngineError::Substeps => msg!("engine-substeps"),
            EngineError::HasNoSubsteps { engine, .. } => msg!("engine-no-substeps", engine),
            EngineError::HasNoDamping { engine, .. } => msg!("engine-no-damping", engine),
            EngineError::Damping { engine, meaning, .. } => msg!("engine-damping", engine, meaning),
            _ => Self::verbatim(error),
        }
    }
}

impl From<&JumpError> for Message {
    fn from(error: &JumpError) -> Self {
        match *error {
            JumpError::NotPositive { setting, .. } => {
                msg!("jump-not-positive", value = jump_value(setting))
            }
            JumpError::OutOfRange { setting, .. } => {
                msg!("jump-out-of-range", value = jump_value(setting))
            }
            JumpError::TooFewValues => msg!("jump-too-few-values"),
            JumpError::OnlyTimes => msg!("jump-only-times"),
            JumpError::Contradiction { setting, asked, implied, .. } => {
                let (value, asked, implied) = (jump_value(setting), short(asked), short(implied));
                msg!("jump-contradiction", setting, value, asked, implied)
            }
            JumpError::TooShort { setting, least, .. } => {
                msg!("jump-too-short", value = jump_value(setting), least)
            }
            JumpError::TooLong { limit, .. } => msg!("jump-too-long", limit),
            JumpError::SearchTooLong => msg!("jump-search-too-long"),
            JumpError::NeverLands => msg!("jump-never-lands"),
            JumpError::SpeedCap { needed, cap, .. } => {
                msg!("jump-past-cap", needed = short(needed), cap = short(cap))
            }
            JumpError::OutOfReach => msg!("jump-out-of-reach"),
            JumpError::Engine(error) => error.into(),
            _ => Self::verbatim(error),
        }
    }
}

impl From<&JumpWarning> for Message {
    fn from(warning: &JumpWarning) -> Self {
        match *warning {
            JumpWarning::Rounded { setting, asked, ticks, .. } => {
                msg!("jump-rounded", value = jump_value(setting), asked = short(asked), ticks)
            }
            JumpWarning::SpeedCap { cap, .. } => msg!("jump-capped", cap = short(cap)),
            JumpWarning::SpeedCapWhenRunning { cap, .. } => {
                msg!("jump-capped-when-running", cap = short(cap))
            }
            JumpWarning::NeverLeavesGround => msg!("jump-never-leaves-ground"),
            JumpWarning::Unverified { engine, .. } => msg!("jump-unverified", engine),
            _ => Self::verbatim(warning),
        }
    }
}

impl From<BallisticsError> for Message {
    fn from(error: BallisticsError) -> Self {
        match error {
            BallisticsError::Invalid { name, rule } => {
                msg!("throw-invalid", name, rule, input = name.replace(' ', "-"))
            }
            BallisticsError::Engine(error) => error.into(),
            BallisticsError::NoGravity => msg!("throw-no-gravity"),
            BallisticsError::ApexTooLow => msg!("throw-apex-too-low"),
            BallisticsError::SpeedCap => msg!("throw-past-cap"),
            BallisticsError::NoLaunch => msg!("throw-no-launch"),
            BallisticsError::NeverLands => msg!("throw-never-lands"),
            BallisticsError::TooLong => msg!("throw-too-long"),
            _ => Self::verbatim(error),
        }
    }
}

#[cfg(test)]
mod tests {
    use hangtime::jump::JumpTarget;

    use super::*;

    #[test]
    fn the_catalogue_words_a_jump_in_english_as_the_core_does() {
        let jump = JumpTarget::new;
        let targets = [
            jump().height(1.0),
            jump().height(-1.0).airtime(1.0),
            jump().height(1e13).airtime(1.0),
            jump().airtime(1.0).time_to_apex(0.5),
            jump().height(1.0).speed(2.0).airtime(9.0),
            jump().height(1.0).airtime(0.001),
            jump().height(1.0).airtime(1e9),
            jump().height(1.0).time_to_apex(0.31),
            jump().height(900.0).airtime(0.5),
            jump().speed(200.0).gravity(9e4),
        ];
        for engine in Engine::all() {
            for target in targets {
                match target.solve(&engine) {
                    Err(error) => assert_eq!(Message::from(&error).to_string(), error.to_string()),
                    Ok(jump) => jump.warnings().iter().for_each(|warning| {
                        assert_eq!(Message::from(warning).to_string(), warning.to_string());
                    }),
                }
            }
            let changed =
                [engine.with_damping(-1.0), engine.with_substeps(2), engine.with_tick_rate(0.0)];
            for error in changed.iter().filter_map(|engine| engine.validate().err()) {
                assert_eq!(Message::from(error).to_string(), error.to_string());
            }
        }
    }
}
