//! What a user can ask of hangtime, and the answers. The command and the npm package only
//! translate to and from this crate, so they cannot disagree.
//!
//! A question takes three steps:
//!
//! 1. `open` turns files and settings into a `Setup`: one level under one tuning, with all that
//!    there is to warn of. Files come through the front end's `Storage`.
//! 2. An operation in `ops` takes a typed request and gives a typed report, or an `Error`.
//! 3. The report is an `Answer`: the front end has it worded as a JSON document, or drawn.
//!
//! Nothing here touches a file, a thread or a clock, and no sentence is worded before the front end
//! gives its `Voice`.
//!
//! This crate has no public API: its items change from release to release. What it writes is
//! stable. From Rust, use `hangtime`, `hangtime-formats` and `hangtime-reach`.

#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod messages;
#[doc(hidden)]
pub mod number;
#[doc(hidden)]
pub mod open;
#[doc(hidden)]
pub mod ops;
#[doc(hidden)]
pub mod values;
#[doc(hidden)]
pub mod web;

mod arc;
mod axes;
mod draw;
mod error;
mod table;

#[doc(hidden)]
pub use axes::Axes;
#[doc(hidden)]
pub use draw::{is_our_svg, palette::PAPER};
#[doc(hidden)]
pub use error::{Error, Location, Quote, Result};
