//! A file for each command. Each has an `Args`, whose `run` does the work.

pub mod completions;
pub mod init;
pub mod jump;
pub mod level;
pub mod point;
pub mod run;
pub mod schema;
pub mod speed;
pub mod throw;
