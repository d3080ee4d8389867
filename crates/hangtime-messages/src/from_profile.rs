//! The errors and warnings of compiling a profile, as messages. A test holds the catalogue's
//! English to the core's.

use hangtime::{ProfileError, ProfileProblem, ProfileWarning};

use crate::{Message, Value, msg};

impl From<&ProfileError> for Message {
    fn from(error: &ProfileError) -> Self {
        let key = Value::Key(error.key());
        match error.problem().clone() {
            ProfileProblem::Missing => msg!("setting-missing", key),
            ProfileProblem::AlternativeTo(other) => {
                msg!("setting-alternative", key, other = Value::Key(other))
            }
            ProfileProblem::Unsolved(why) => msg!("setting-unsolved", key, why = Self::from(&why)),
            ProfileProblem::EndlessRise => msg!("setting-endless-rise", key),
            ProfileProblem::HoldTooLong => {
                let (height, speed) = (Value::Key("jump.height"), Value::Key("jump.speed"));
                msg!("setting-hold-too-long", key, height, speed)
            }
            ProfileProblem::NotAChoice { choices, given } => {
                let quoted = choices.iter().map(|word| Value::Text(format!("\"{word}\"")));
                msg!("setting-not-a-choice", key, choices = Value::List(quoted.collect()), given)
            }
            ProfileProblem::NotACount { low, high, given } => {
                msg!(
                    "setting-not-a-count",
                    key,
                    low = low.to_string(),
                    high = high.to_string(),
                    given
                )
            }
            ProfileProblem::NotATime { low, high, given } => {
                msg!(
                    "setting-not-a-time",
                    key,
                    low = low.to_string(),
                    high = high.to_string(),
                    given
                )
            }
            ProfileProblem::NotANumber { low, high, given } => {
                msg!(
                    "setting-not-a-number",
                    key,
                    low = low.to_string(),
                    high = high.to_string(),
                    given
                )
            }
        }
    }
}

impl From<&ProfileWarning> for Message {
    fn from(warning: &ProfileWarning) -> Self {
        use Value::Key;
        match *warning {
            ProfileWarning::Jump(ref warning) => warning.into(),
            ProfileWarning::TapIsFullJump => {
                msg!("setting-tap-is-full", key = Key("jump.min_height"))
            }
            ProfileWarning::NeedsAirJumps(key) => {
                msg!("setting-needs-air-jumps", key = Key(key), needed = Key("jump.air_jumps"))
            }
            ProfileWarning::Needs { key, needed } => {
                msg!("setting-needs", key = Key(key), needed = Key(needed))
            }
            ProfileWarning::WallJumpsAreOff => {
                msg!("setting-no-wall-jumps", needed = Key("wall.jump_height"))
            }
            ProfileWarning::DashIsOff => msg!("setting-no-dash", needed = Key("dash.speed")),
            ProfileWarning::ClimbingIsOff => {
                msg!("setting-no-climbing", needed = Key("climb.speed"))
            }
            ProfileWarning::CrouchingIsOff => {
                msg!("setting-no-crouching", needed = Key("crouch.height"))
            }
            ProfileWarning::CrouchIsNoLower => {
                msg!(
                    "setting-crouch-no-lower",
                    key = Key("crouch.height"),
                    body = Key("body.height")
                )
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use hangtime::settings::{BodySettings, JumpSettings, RunSettings};
    use hangtime::{Key, Settings};

    use super::*;

    #[test]
    fn the_catalogue_words_a_profile_in_english_as_the_core_does() {
        let plain = Settings::new()
            .body(BodySettings::new().width(12.0).height(14.0))
            .jump(JumpSettings::new().height(48.0).speed(300.0))
            .run(RunSettings::new().speed(120.0).time_to_stop(0.1));
        let (mut errors, mut warnings) = (vec![Settings::new().compile().unwrap_err()], Vec::new());
        for key in Key::all() {
            let numbers = [-1.0, 0.25, 9.0, 50.0].map(hangtime::Value::Number);
            for value in numbers.into_iter().chain(["every", "wrong"].map(hangtime::Value::Choice))
            {
                let mut settings = plain;
                match key.set(&mut settings, value).and_then(|()| settings.compile()) {
                    Ok(profile) => warnings.extend_from_slice(profile.typed_warnings()),
                    Err(error) => errors.push(error),
                }
            }
        }
        assert!(!warnings.is_empty());
        for error in &errors {
            assert_eq!(Message::from(error).to_string(), error.to_string());
        }
        for warning in &warnings {
            assert_eq!(Message::from(warning).to_string(), warning.to_string());
        }
    }
}
