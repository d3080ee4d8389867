//! The `hangtime` binary, run as a user runs it.

mod calculators;
mod frame;
mod init;
mod jump;
mod level;
mod manual;
mod play;
mod real_levels;
mod run;
mod scripts;
mod support;
mod tiled_oracle;
