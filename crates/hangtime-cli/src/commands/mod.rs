//! A file for each command. Each has an `Args`, whose `run` does the work.

pub mod completions;
pub mod jump;
