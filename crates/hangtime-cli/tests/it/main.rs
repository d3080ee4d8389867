//! The `hangtime` binary, run as a user runs it.

mod advice;
mod axes;
mod beginners;
mod calculators;
mod check;
mod check_stages;
mod check_unknowns;
mod files;
mod frame;
mod godot;
mod init;
mod jump;
mod level;
mod manual;
mod moves;
mod play;
mod range;
mod reach;
mod reading;
mod real_levels;
mod run;
mod scripts;
mod support;
mod tiled_oracle;
mod unity;
