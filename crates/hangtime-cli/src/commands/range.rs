//! `hangtime range`

use std::path::PathBuf;

use hangtime::{Key, Unit};
use hangtime_app::number::{count, short, significant};
use hangtime_app::range::{Limit, RangeReport, Trial};
use hangtime_formats::profile::{self, ProfileFile};
use hangtime_formats::quantity::{Quantity, Scale};
use hangtime_reach::{Run, Scope, check, retune};

use super::check::text::style;
use crate::checking::{CheckFlags, Entry, Levels};
use crate::console::{BOLD, Console, columns, paint, printable};
use crate::error::{Error, Result, Status};
use crate::levels::LevelFlags;
use crate::profile::ProfileFlags;

const MAX_VALUES: f64 = 10_000.0;

/// Find the values of one key for which every level works and every gate holds
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Tiled maps, LDtk projects, CSV grids or text grids
    #[arg(required = true)]
    files: Vec<PathBuf>,

    /// A numeric key of the profile, such as jump.height or run.speed
    #[arg(long, value_name = "KEY", value_parser = numeric_key)]
    vary: &'static Key,

    /// The first value. Its unit, if it has one, is that of the results
    #[arg(long, value_name = "VALUE")]
    from: Quantity,

    /// The last value
    #[arg(long, value_name = "VALUE")]
    to: Quantity,

    /// The distance between values
    #[arg(long, value_name = "VALUE")]
    step: Quantity,

    #[command(flatten)]
    checking: CheckFlags,

    #[command(flatten)]
    profile: ProfileFlags,

    #[command(flatten)]
    level: LevelFlags,
}

const EXAMPLES: &str = "\
A value works if `hangtime check` would pass with it. Every value is checked, since a higher jump
can open a forbidden place. The exit status is 0 if any value works.

Examples:
  hangtime range levels/*.tmx --vary jump.height --from 32 --to 80 --step 2
  hangtime range levels/*.tmx --vary run.speed --from '6 tiles/s' --to '12 tiles/s' --step '0.5 tiles/s'";

fn numeric_key(name: &str) -> std::result::Result<&'static Key, String> {
    let key = profile::find_key(name)?;
    (key.unit() != Unit::Choice)
        .then_some(key)
        .ok_or(format!("{name} is not a number, so it has no range"))
}

impl Args {
    pub fn run(self, console: &Console) -> Result<Status> {
        let tuning = self.profile.load()?;
        let levels = Levels::open(&self.files, &self.level.over(tuning.level()), &tuning, console)?;
        let entries = levels.entries();
        let mut scales = Vec::new();
        // What is wrong whatever the value is bad input, and not a sweep in which all fail.
        for Entry { file, reading } in &entries {
            let tile_size = reading.level.world.tile_size();
            let profile = tuning.compile(tile_size)?;
            file.spawn(reading, &profile, console)?;
            self.checking.options(&profile)?;
            scales.push(profile::scale(self.vary, profile.tick_rate(), tile_size));
        }

        let values = self.values(&scales)?;
        let jobs: Vec<(Quantity, Entry)> = values
            .iter()
            .flat_map(|&value| entries.iter().map(move |&entry| (value, entry)))
            .collect();
        let mut trials = self
            .checking
            .in_parallel(&jobs, |&(value, entry)| self.trial(&tuning, value, entry))?
            .into_iter();
        let rows = values
            .iter()
            .map(|value| (value.number(), trials.by_ref().take(entries.len()).collect()));
        let unit = self.from.with_number(2.0).to_string();
        let unit = unit.trim_start_matches('2').trim();
        let report = RangeReport::new(self.vary.name(), unit, rows.collect());
        console.result(&report, || self.text(&report, unit, entries.len()))?;
        Ok(report.status().into())
    }

    /// The values to try, in rising order and in the unit of `--from`.
    fn values(&self, scales: &[Scale]) -> Result<Vec<Quantity>> {
        let in_unit = |flag: &str, value: Quantity| {
            let restated = |&scale: &Scale| {
                let plain = value
                    .resolve(profile::dimension(self.vary), scale)
                    .map_err(|error| Error::in_flag(flag, error))?;
                Ok(tidy(self.from.restate(plain, scale).number()))
            };
            let numbers: Vec<f64> = scales.iter().map(restated).collect::<Result<_>>()?;
            let mixed = || {
                Error::in_flag(
                    flag,
                    "needs the same unit as --from, since the levels' tiles differ in size",
                )
            };
            numbers
                .iter()
                .all(|&number| number == numbers[0])
                .then_some(numbers[0])
                .ok_or_else(mixed)
        };
        let (from, to, step) = (
            in_unit("--from", self.from)?,
            in_unit("--to", self.to)?,
            in_unit("--step", self.step)?,
        );
        if step <= 0.0 {
            return Err(Error::in_flag(
                "--step",
                format_args!("must be above zero, not {}", self.step),
            ));
        } else if to < from {
            return Err(Error::in_flag(
                "--to",
                format_args!("{} is below --from {}", self.to, self.from),
            ));
        }
        let steps = ((to - from) / step + 1e-9).floor();
        if steps >= MAX_VALUES {
            let error = Error::in_flag(
                "--step",
                format_args!("makes {} values, and the most is 10,000", short(steps + 1.0)),
            );
            return Err(error.help("take a larger step, then narrow the range around each end"));
        } else if self.vary.unit() == Unit::Count && (from.fract() != 0.0 || step.fract() != 0.0) {
            return Err(Error::new(format_args!(
                "{} is a whole number, so --from and --step must be too",
                self.vary.name()
            )));
        }
        Ok((0..=steps as u32)
            .map(|index| self.from.with_number(tidy(from + f64::from(index) * step)))
            .collect())
    }

    fn trial(&self, tuning: &ProfileFile, value: Quantity, entry: Entry) -> Trial {
        let level = &entry.reading.level;
        let checked = || {
            let settings = tuning.with(self.vary, value).settings(level.world.tile_size());
            let profile = retune(settings.map_err(|it| it.message().to_owned())?, self.vary)
                .map_err(|it| it.to_string())?;
            let options = self.checking.options(&profile).map_err(|it| it.to_string())?;
            check(level, &profile, &options.scope(Scope::Findings)).map_err(|it| it.to_string())
        };
        checked().map_or_else(
            |reason: String| Trial::refused(entry.title(), reason),
            |check| Trial::new(entry.title(), &check),
        )
    }

    fn text(&self, report: &RangeReport, unit: &str, levels: usize) -> String {
        let limit = |Limit { value, trial, .. }: Limit| {
            printable(&format!(
                "at {}, {}: {}",
                short(value),
                trial.level,
                trial.reason.as_deref().unwrap_or_default()
            ))
        };
        let (runs, mut rows) = (report.runs(), Vec::new());
        for (index, run) in runs.iter().enumerate() {
            // Only an end that borders on another run says anything about a limit.
            let [first, last] = report.limits(run);
            let first = first.filter(|_| index > 0 && run.indices.len() > 1);
            let last = last.filter(|_| index + 1 < runs.len() || first.is_none());
            let mut limits = first.into_iter().chain(last).map(limit);
            rows.push([
                span(run),
                paint(style(run.status), run.status.name()),
                limits.next().unwrap_or_default(),
            ]);
            rows.extend(limits.map(|limit| [String::new(), String::new(), limit]));
        }
        let unit = if unit.is_empty() { String::new() } else { format!(" in {unit}") };
        format!(
            "{}{unit}, on {}\n{}",
            paint(BOLD, self.vary.name()),
            count(levels, "level"),
            columns(&rows)
        )
    }
}

fn span(run: &Run) -> String {
    if run.low == run.high {
        short(run.low)
    } else {
        format!("{} to {}", short(run.low), short(run.high))
    }
}

/// Drops the last digits, so that three steps of 0.1 are 0.3.
fn tidy(value: f64) -> f64 {
    if value.abs() < 1e-12 { 0.0 } else { significant(value, 12).parse().unwrap_or(value) }
}
