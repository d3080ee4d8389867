//! Arguments that cannot be parsed, as errors in the catalogue's words.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use hangtime_app::Error;
use hangtime_formats::level::SettingError;
use hangtime_formats::quantity::QuantityError;
use hangtime_messages::{Message, msg};

/// The error for a failure to parse. There is none for help or the version, which clap prints.
pub fn error(failure: &clap::Error) -> Option<Error> {
    let all = |kind| match failure.get(kind) {
        Some(ContextValue::Strings(texts)) => texts.clone(),
        other => other.map(ToString::to_string).into_iter().collect(),
    };
    let one = |kind| all(kind).join(", ");
    let (flag, value) = (one(ContextKind::InvalidArg), one(ContextKind::InvalidValue));
    let problem = match failure.kind() {
        ErrorKind::InvalidValue if value.is_empty() => msg!("usage-no-value", flag),
        ErrorKind::InvalidValue => {
            msg!(
                "usage-invalid",
                value,
                flag,
                why = msg!("value-one-of", choices = all(ContextKind::ValidValue))
            )
        }
        ErrorKind::ValueValidation => msg!("usage-invalid", value, flag, why = cause(failure)),
        ErrorKind::UnknownArgument | ErrorKind::TooManyValues => msg!("usage-unexpected", flag),
        ErrorKind::InvalidSubcommand => {
            msg!("usage-no-command", name = one(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingSubcommand => {
            msg!("usage-needs-command", names = all(ContextKind::ValidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => {
            msg!("usage-missing", flags = all(ContextKind::InvalidArg))
        }
        ErrorKind::ArgumentConflict => match one(ContextKind::PriorArg) {
            other if other == flag => msg!("usage-twice", flag),
            other => msg!("usage-conflict", flag, other),
        },
        ErrorKind::InvalidUtf8 => msg!("usage-not-text"),
        _ => return None,
    };
    let near =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let near = near.into_iter().flat_map(all).next();
    Some(
        Error::new(problem)
            .help(near.map_or(msg!("usage-see-help"), |near| msg!("usage-near", near))),
    )
}

/// Why a value's parser refused it.
fn cause(failure: &clap::Error) -> Message {
    let Some(cause) = failure.source() else { return Message::verbatim(failure.kind()) };
    let quantity = cause.downcast_ref().map(QuantityError::message);
    let setting = || cause.downcast_ref().map(SettingError::message);
    let own = || cause.downcast_ref::<Message>().cloned();
    quantity.or_else(setting).or_else(own).unwrap_or_else(|| Message::verbatim(cause))
}
