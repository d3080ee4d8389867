//! The playground's page, and filling it with a level and a profile.

use hangtime_app::export::page::Project;
use hangtime_app::{Error, Result};
use hangtime_messages::Message;

/// Built by `cargo xtask web`.
const PLAYGROUND: &str = include_str!("../playground.html");

/// The page, opening with `project`.
pub fn with(project: &Project) -> Result<String> {
    project.embed(PLAYGROUND).map_err(|error| Error::new(Message::verbatim(error)))
}
