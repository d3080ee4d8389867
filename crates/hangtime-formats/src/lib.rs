//! Text to values: quantities, profiles, replays and levels.

pub mod quantity;

pub mod level;
pub mod text;

mod document;
pub mod inputs;
pub mod profile;
pub mod replay;
mod source;

pub use source::SourceError;

#[doc(hidden)]
pub mod bundle;
pub mod demo;
