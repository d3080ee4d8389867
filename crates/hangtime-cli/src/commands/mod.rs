//! A file for each command. Each has an `Args`, whose `run` does the work.

pub mod check;
pub mod completions;
pub mod export;
pub mod fit;
pub mod init;
pub mod jump;
pub mod level;
pub mod measure;
pub mod play;
pub mod point;
pub mod range;
pub mod reach;
pub mod run;
pub mod schema;
pub mod speed;
pub mod throw;
pub mod world;
