//! Values to text: JSON reports, CSV, SVG pictures and engine scripts.
//!
//! This crate is shared by the `hangtime` command and the npm package, and has no public API: its
//! items change from release to release. What it writes is stable. From Rust, use `hangtime`,
//! `hangtime-formats` and `hangtime-reach`.

#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod export;
#[doc(hidden)]
pub mod jump;
#[doc(hidden)]
pub mod level;
#[doc(hidden)]
pub mod number;
#[doc(hidden)]
pub mod options;
#[doc(hidden)]
pub mod point;
#[doc(hidden)]
pub mod question;
#[doc(hidden)]
pub mod range;
#[doc(hidden)]
pub mod reach;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod speed;
#[doc(hidden)]
pub mod throw;
#[doc(hidden)]
pub mod web;

mod draw;
mod table;
