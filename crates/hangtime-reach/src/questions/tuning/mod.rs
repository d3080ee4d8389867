//! What happens to levels when the profile changes.

mod baseline;
mod height;
mod range;
mod retune;
mod trial;

pub use baseline::{Change, Effect, Subject, compare};
pub(super) use height::{least_height, suggest_heights};
pub use range::{Run, runs};
pub use retune::{replaced_keys, retune};
