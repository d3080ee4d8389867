//! A module for each thing that a user can ask, with its request and its report.

pub mod check;
pub mod confirm;
pub mod engine;
pub mod fit;
pub mod init;
pub mod jump;
pub mod level;
pub mod measure;
pub mod page;
pub mod point;
pub mod range;
pub mod reach;
pub mod route;
pub mod run;
pub mod scripts;
pub mod shapes;
pub mod speed;
pub mod throw;
pub mod tune;

use hangtime_messages::Voice;
pub use hangtime_reach::Workers;
use serde::Serialize;

/// A report that the command prints under `--json`, and that the npm package returns.
pub trait Answer {
    /// The JSON document, with its sentences in this voice.
    fn document(&self, voice: Voice) -> impl Serialize;
}

/// A document with no sentence in it, such as a list of the files that were written.
impl Answer for serde_json::Value {
    fn document(&self, _: Voice) -> impl Serialize {
        self
    }
}
