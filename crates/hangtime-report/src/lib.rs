//! Values to text: JSON reports, CSV, SVG pictures and engine scripts.

pub mod check;
pub mod jump;
pub mod level;
pub mod number;
pub mod point;
pub mod range;
pub mod reach;
pub mod run;
pub mod script;
pub mod speed;
pub mod throw;
#[doc(hidden)]
pub mod web;

#[allow(dead_code)]
mod chart;
mod overlay;
#[allow(dead_code)]
mod palette;
#[allow(dead_code)]
mod svg;
#[allow(dead_code)]
mod table;
