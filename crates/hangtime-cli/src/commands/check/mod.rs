//! `hangtime check`

pub mod text;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use hangtime::Profile;
use hangtime_app::check::{CheckReport, ChecksReport};
use hangtime_formats::profile::ProfileFile;
use hangtime_reach::Options;

use crate::checking::{CheckFlags, Entry, Levels};
use crate::console::Console;
use crate::error::{Error, Result, Status};
use crate::files::{self, Existing, Outputs};
use crate::levels::LevelFlags;
use crate::picture::PicturePath;
use crate::profile::ProfileFlags;

/// Find out what levels allow: the goal, pickups, forbidden places, soft-locks and tight jumps
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Tiled maps, LDtk projects, CSV grids or text grids [default: a built-in demo level]
    files: Vec<PathBuf>,

    #[command(flatten)]
    checking: CheckFlags,

    /// An earlier profile: list only what the change of tuning broke or opened
    #[arg(long, value_name = "FILE", help_heading = "Checking")]
    baseline: Option<PathBuf>,

    #[command(flatten)]
    profile: ProfileFlags,

    #[command(flatten)]
    level: LevelFlags,

    /// List every place and every jump, with the inputs of each route
    #[arg(long, short, help_heading = "Output")]
    verbose: bool,

    /// Draw the spots by verdict, the route, its jumps and each failure, as .svg or .png
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    plot: Option<PicturePath>,

    /// Write the same marks for one level as a new Tiled map
    #[arg(long, value_name = "FILE.tmx", value_parser = tmx_path, help_heading = "Output")]
    tiled: Option<PathBuf>,

    /// Replace the Tiled map if it exists
    #[arg(long, help_heading = "Output")]
    force: bool,

    /// Add every spot and the route's path to the JSON
    #[arg(long, help_heading = "Output")]
    map: bool,
}

const EXAMPLES: &str = "\
A place is reachable only with inputs that `hangtime run` plays to it, and unreachable only with a
proof. Anything else is undecided. Exit status: 0 fine, 1 a finding, 2 bad input, 3 undecided.

Examples:
  hangtime check level.tmx --plot level.png
  hangtime check levels/*.tmx --min-window 4
  hangtime check levels/*.tmx --baseline old.toml";

/// Reads the value of `--tiled`.
pub fn tmx_path(text: &str) -> std::result::Result<PathBuf, &'static str> {
    let is_tmx = Path::new(text).extension().is_some_and(|it| it.eq_ignore_ascii_case("tmx"));
    (is_tmx || text == "-").then(|| text.into()).ok_or("the name must end in .tmx")
}

/// One level with everything that checking it needs.
struct Job<'a> {
    entry: Entry<'a>,
    profile: Profile,
    baseline: Option<Profile>,
    options: Options,
    warnings: Vec<String>,
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        // The demo is built for the built-in profile, so only a flag gives it another.
        let is_plain_demo = self.files.is_empty() && !self.profile.is_given();
        let tuning = if is_plain_demo { ProfileFile::default() } else { self.profile.load()? };
        let read = |path: &Path| {
            Ok::<_, Error>(ProfileFile::read(&path.display().to_string(), &files::read(path)?)?)
        };
        let baseline = self.baseline.as_deref().map(read).transpose()?;
        // A project's `[level]` table is about its own levels, and not about the demo.
        let table = if self.files.is_empty() { &Default::default() } else { tuning.level() };
        let levels = Levels::open(&self.files, &self.level.over(table), &tuning, console)?;
        let inputs = levels.paths().chain(self.profile.path()).chain(self.baseline.as_deref());
        let mut outputs = Outputs::new(console).protecting(inputs);

        let job = |entry| self.job(entry, &tuning, baseline.as_ref(), console);
        let jobs: Vec<Job> = levels.entries().into_iter().map(job).collect::<Result<_>>()?;
        let warnings: BTreeSet<&String> =
            jobs.iter().flat_map(|job| job.profile.warnings()).collect();
        warnings
            .iter()
            .for_each(|warning| console.warn(format_args!("{}: {warning}", tuning.name())));
        if let Some(path) = &self.tiled {
            if jobs.len() > 1 {
                let error = Error::in_flag(
                    "--tiled",
                    format_args!("takes one level, and there are {}", jobs.len()),
                );
                return Err(error.help("give one file, and choose a level of it with --level NAME"));
            }
            outputs.check(path, Existing::keep_unless(self.force))?;
        }

        let reports = self.checking.in_parallel(&jobs, |job| self.check(job))?;
        let report = ChecksReport::new(reports.into_iter().collect::<Result<_>>()?);
        if let Some(path) = &self.plot {
            outputs.picture(path, &report.to_svg())?;
        }
        if let Some(path) = &self.tiled {
            outputs.write(
                path,
                report.levels[0].to_tmx().as_bytes(),
                Existing::keep_unless(self.force),
            )?;
        }
        if !outputs.took_stdout() {
            let titles: Vec<String> = jobs.iter().map(|job| job.entry.title()).collect();
            console.result(&report, || {
                text::describe(&report, &titles, tuning.name(), self.verbose)
            })?;
        }
        Ok(report.status().into())
    }

    fn job<'a>(
        &self,
        entry: Entry<'a>,
        tuning: &ProfileFile,
        baseline: Option<&ProfileFile>,
        console: &Console,
    ) -> Result<Job<'a>> {
        let Entry { file, reading } = entry;
        let (name, tile_size) = (&reading.level.name, reading.level.world.tile_size());
        let profile = tuning.compile(tile_size)?;
        let (_, moved) = reading.spawn(&profile).map_err(|error| file.no_start(name, error))?;
        let mut warnings: Vec<String> =
            reading.explanation.warnings.iter().cloned().chain(moved).collect();
        warnings.iter().for_each(|warning| file.warn(name, warning, console));
        warnings.extend_from_slice(profile.warnings());
        let baseline = baseline.map(|old| old.compile(tile_size)).transpose()?;
        Ok(Job { entry, options: self.checking.options(&profile)?, profile, baseline, warnings })
    }

    fn check<'a>(&self, job: &Job<'a>) -> Result<CheckReport<'a>> {
        let Entry { file, reading } = job.entry;
        let no_start = |error| file.no_start(&reading.level.name, error);
        let mut report =
            CheckReport::new(&reading.level, &job.profile, &job.options).map_err(no_start)?;
        if let Some(old) = &job.baseline {
            report = report.with_baseline(old).map_err(no_start)?;
        }
        let report = report.with_file(&file.sources[0].name).with_warnings(job.warnings.clone());
        Ok(if self.map { report.with_map() } else { report })
    }
}
