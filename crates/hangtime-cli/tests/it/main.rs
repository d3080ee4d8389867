//! The `hangtime` binary, run as a user runs it.

mod frame;
mod jump;
mod support;
