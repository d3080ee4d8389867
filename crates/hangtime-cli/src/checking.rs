//! What `check` and `range` share: their flags, their levels, and running in parallel.

use std::path::{Path, PathBuf};
use std::time::Duration;

use hangtime::Profile;
use hangtime_app::options::NOT_NEGATIVE;
use hangtime_formats::level::{LevelSettings, Reading};
use hangtime_formats::profile::ProfileFile;
use hangtime_formats::quantity::{Dimension, Quantity, Scale};
use hangtime_reach::Options;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use crate::console::Console;
use crate::error::{Error, Result, Status};
use crate::flags;
use crate::levels::LevelFile;

#[derive(clap::Args)]
#[command(next_help_heading = "Checking")]
pub struct CheckFlags {
    /// Make a finding of any jump on the way to the goal that works on fewer ticks than this
    #[arg(long, value_name = "TICKS")]
    min_window: Option<Quantity>,

    /// Search this many times harder for what is undecided, from 1 to 100
    #[arg(long, value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=i64::from(Options::MAX_EFFORT)))]
    effort: u32,

    /// How many levels to check at once. The results are the same [default: one for each core]
    #[arg(long, visible_alias = "threads", short, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
}

impl CheckFlags {
    pub fn options(&self, profile: &Profile) -> Result<Options> {
        let rate = profile.tick_rate();
        // A plain number counts ticks here, since that is what windows are reported in.
        let in_seconds = |window: Quantity| match window.dimension() {
            None => Quantity::from(window.number() / rate),
            Some(_) => window,
        };
        let (window, scale) = (self.min_window.map(in_seconds), Scale::new(rate, 1.0));
        let seconds = flags::resolve("--min-window", window, Dimension::Time, scale, NOT_NEGATIVE)?;
        let ticks = (seconds.unwrap_or(0.0) * rate - 1e-6).ceil();
        if ticks > 10.0 * rate.max(100.0) {
            return Err(Error::in_flag(
                "--min-window",
                "is longer than any jump; a usual value is 4 ticks",
            ));
        }
        Ok(Options::new().effort(self.effort).min_window(ticks as u32))
    }

    /// Does each job, with a progress bar if a terminal is watching. The results keep their order.
    pub fn in_parallel<'a, J: Sync, T: Send>(
        &self,
        jobs: &'a [J],
        work: impl Fn(&'a J) -> T + Sync,
    ) -> Result<Vec<T>> {
        let bar = ProgressBar::new(jobs.len() as u64);
        if let Ok(style) = ProgressStyle::with_template("checking {bar:32} {pos}/{len} {elapsed}") {
            bar.set_style(style);
        }
        // The clock keeps moving while one hard level holds the bar still.
        bar.enable_steady_tick(Duration::from_millis(250));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.map_or(0, usize::from));
        let pool = pool.build().map_err(|error| Error::in_flag("--jobs", error))?;
        let each = || jobs.par_iter().with_max_len(1).map(&work).inspect(|_| bar.inc(1)).collect();
        let results = pool.install(each);
        bar.finish_and_clear();
        Ok(results)
    }
}

/// The levels of some files, in order.
pub struct Levels(Vec<LevelFile>);

/// One level, and the file that it is in.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub file: &'a LevelFile,
    pub reading: &'a Reading,
}

impl Levels {
    /// Reads every file before any is checked. With none, it takes the demo level.
    pub fn open(
        paths: &[PathBuf],
        settings: &LevelSettings,
        tuning: &ProfileFile,
        console: &Console,
    ) -> Result<Self> {
        if paths.is_empty() {
            console.note("no level was given, so the built-in demo is checked");
            return Ok(Self(vec![LevelFile::demo(settings)?]));
        }
        let open = |path: &PathBuf| {
            let mut file = LevelFile::open(path, settings)?;
            file.skip_passages(tuning, console);
            Ok(file)
        };
        paths.iter().map(open).collect::<Result<_>>().map(Self)
    }

    pub fn entries(&self) -> Vec<Entry<'_>> {
        self.0
            .iter()
            .flat_map(|file| file.levels.iter().map(move |reading| Entry { file, reading }))
            .collect()
    }

    /// The files that were read, which no output may replace.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.0.iter().flat_map(LevelFile::paths)
    }
}

impl Entry<'_> {
    /// The file's name, with the level's if it has several.
    pub fn title(&self) -> String {
        self.file.title(&self.reading.level.name)
    }
}

impl From<hangtime_reach::Status> for Status {
    fn from(status: hangtime_reach::Status) -> Self {
        match status {
            hangtime_reach::Status::Works => Self::Fine,
            hangtime_reach::Status::Undecided => Self::Undecided,
            hangtime_reach::Status::Fails => Self::Finding,
        }
    }
}
