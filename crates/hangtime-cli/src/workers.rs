//! Checking levels on every core.

use std::time::Duration;

use hangtime_app::ops::Workers;
use hangtime_app::{Error, Result};
use hangtime_messages::{Message, Voice, msg};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::console::{Console, printable};

/// Threads, with a progress bar if a terminal is watching.
pub struct Threads {
    pool: ThreadPool,
    bar: ProgressBar,
    voice: Voice,
}

impl Threads {
    /// This many threads, or else one for each core.
    pub fn new(count: Option<u16>, console: &Console) -> Result<Self> {
        let pool = ThreadPoolBuilder::new().num_threads(count.map_or(0, usize::from)).build();
        let pool = pool.map_err(|error| Error::in_option("jobs", Message::verbatim(error)))?;
        let bar = ProgressBar::new(1).with_prefix(console.say(&msg!("check-progress")));
        let template = "{prefix} {bar:16} {pos}/{len} {elapsed} {wide_msg}";
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style);
        }
        Ok(Self { pool, bar, voice: console.voice })
    }

    /// Says beside the bar how one job is getting on.
    pub fn show(&self, progress: &Message) {
        // A world has work of its own between its jobs.
        if self.bar.is_finished() {
            self.bar.reset();
        }
        self.bar.set_message(printable(&self.voice.say(progress)));
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}

impl Workers for Threads {
    fn map<J: Sync, T: Send>(&self, jobs: &[J], work: impl Fn(&J) -> T + Sync) -> Vec<T> {
        let bar = &self.bar;
        bar.reset();
        bar.set_length(jobs.len() as u64);
        // The clock keeps moving while one hard level holds the bar still.
        bar.enable_steady_tick(Duration::from_millis(250));
        let each = || jobs.par_iter().with_max_len(1).map(&work).inspect(|_| bar.inc(1)).collect();
        let results = self.pool.install(each);
        bar.finish_and_clear();
        results
    }
}
