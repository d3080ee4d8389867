//! Readers for hangtime's files and for other people's levels.
//!
//! | To read | Call |
//! | --- | --- |
//! | `hangtime.toml` | [`profile::ProfileFile::read`] |
//! | a Tiled map, an LDtk project, or a CSV or text grid | [`level::read`] |
//! | inputs such as `30 right; 20 right jump` | [`inputs::read`] |
//! | a replay | [`replay::Replay::read`] |
//!
//! Readers take bytes and touch no file, so they also run in a browser.

pub mod demo;
mod document;
pub mod inputs;
pub mod level;
pub mod profile;
pub mod replay;
mod source;

pub use source::SourceError;

// Shared with the command and the npm package, and no part of the public API.
#[doc(hidden)]
pub mod bundle;
#[doc(hidden)]
pub mod quantity;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod trace;
