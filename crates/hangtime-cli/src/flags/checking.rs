//! The flags that `check` and `range` share.

use std::path::{Path, PathBuf};

use hangtime_app::Result;
use hangtime_app::ops::check::CheckRequest;
use hangtime_formats::quantity::Quantity;
use hangtime_messages::{Message, msg};

use crate::console::Console;
use crate::workers::Threads;

#[derive(clap::Args)]
#[command(next_help_heading = "Checking")]
pub struct CheckFlags {
    #[arg(long, value_name = "TICKS")]
    min_window: Option<Quantity>,

    #[arg(long, value_name = "N")]
    effort: Option<Quantity>,

    #[arg(long, value_name = "PX", allow_negative_numbers = true)]
    margin: Option<Quantity>,

    #[arg(long)]
    buttons_only: bool,

    #[arg(long, value_name = "N")]
    start_tick: Option<Quantity>,

    #[arg(long, visible_alias = "threads", short, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl CheckFlags {
    pub fn request(&self) -> CheckRequest {
        CheckRequest {
            min_window: self.min_window,
            effort: self.effort,
            margin: self.margin,
            buttons_only: self.buttons_only,
            start_tick: self.start_tick,
            ..CheckRequest::default()
        }
    }

    pub fn workers(&self, console: &Console) -> Result<Threads> {
        Threads::new(self.jobs, console)
    }
}

/// Reads the value of `--tiled`.
pub fn tmx_path(text: &str) -> std::result::Result<PathBuf, Message> {
    let is_tmx = Path::new(text).extension().is_some_and(|it| it.eq_ignore_ascii_case("tmx"));
    (is_tmx || text == "-").then(|| text.into()).ok_or(msg!("tiled-extension"))
}
