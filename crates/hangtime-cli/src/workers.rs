//! Checking levels on every core.

use std::time::Duration;

use hangtime_app::ops::Workers;
use hangtime_app::{Error, Result};
use hangtime_messages::{Message, msg};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::console::Console;

/// Threads, with a progress bar if a terminal is watching.
pub struct Threads {
    pool: ThreadPool,
    label: String,
}

impl Threads {
    /// This many threads, or else one for each core.
    pub fn new(count: Option<u16>, console: &Console) -> Result<Self> {
        let pool = ThreadPoolBuilder::new().num_threads(count.map_or(0, usize::from)).build();
        let pool = pool.map_err(|error| Error::in_option("jobs", Message::verbatim(error)))?;
        Ok(Self { pool, label: console.say(&msg!("check-progress")) })
    }
}

impl Workers for Threads {
    fn map<J: Sync, T: Send>(&self, jobs: &[J], work: impl Fn(&J) -> T + Sync) -> Vec<T> {
        let bar = ProgressBar::new(jobs.len() as u64).with_prefix(self.label.clone());
        if let Ok(style) = ProgressStyle::with_template("{prefix} {bar:32} {pos}/{len} {elapsed}") {
            bar.set_style(style);
        }
        // The clock keeps moving while one hard level holds the bar still.
        bar.enable_steady_tick(Duration::from_millis(250));
        let each = || jobs.par_iter().with_max_len(1).map(&work).inspect(|_| bar.inc(1)).collect();
        let results = self.pool.install(each);
        bar.finish_and_clear();
        results
    }
}
