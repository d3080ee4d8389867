//! What happens to levels when the profile changes.

mod baseline;
mod height;
mod range;
mod retune;

pub use baseline::{Change, Effect, Subject, compare};
pub(crate) use height::HeightFinder;
pub use range::{Run, runs};
pub use retune::retune;
