//! The `hangtime` binary, run as a user runs it.

mod calculators;
mod frame;
mod init;
mod jump;
mod play;
mod run;
mod support;
