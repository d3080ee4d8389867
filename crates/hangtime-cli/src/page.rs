//! The playground's page, and filling it with a level and a profile.

use hangtime_app::export::page::Project;

use crate::error::{Error, Result};

/// Built by `cargo xtask web`.
const PLAYGROUND: &str = include_str!("../playground.html");

/// The page, opening with `project`.
pub fn with(project: &Project) -> Result<String> {
    project.embed(PLAYGROUND).map_err(Error::new)
}
