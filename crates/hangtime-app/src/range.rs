//! The values of one key for which every level works.

use hangtime_reach::{Check, Run, Status, runs};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::check::words;

/// How one level came out at one value. It is small, so that a long sweep can keep them all.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Trial {
    /// The level's name.
    pub level: String,
    /// How it came out.
    pub status: Status,
    /// The gravest finding or doubt, if there is one.
    pub reason: Option<String>,
}

impl Trial {
    /// The outcome of a check.
    pub fn new(level: impl Into<String>, check: &Check) -> Self {
        let finding = check.findings().next().map(|finding| words::finding(&finding));
        Self {
            level: level.into(),
            status: check.status(),
            reason: finding.or_else(|| words::doubts(check).next()),
        }
    }

    /// A value at which there is nothing to check, since the profile is invalid or the body does
    /// not fit. It counts as failing.
    pub fn refused(level: impl Into<String>, reason: impl std::fmt::Display) -> Self {
        Self { level: level.into(), status: Status::Fails, reason: Some(reason.to_string()) }
    }
}

/// The value next to a run that works, and a level that does not work there.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limit<'a> {
    /// The value just outside the run.
    pub value: f64,
    /// The gravest trial at that value.
    pub trial: &'a Trial,
}

/// A sweep of one key. It serializes as the document of `hangtime range --json`.
#[derive(Clone, Debug)]
pub struct RangeReport {
    key: String,
    unit: String,
    values: Vec<(f64, Vec<Trial>)>,
    runs: Vec<Run>,
}

impl RangeReport {
    /// A report on each value, in rising order, with each level's trial. The values are in `unit`,
    /// which is empty for plain numbers.
    pub fn new(key: &str, unit: &str, values: Vec<(f64, Vec<Trial>)>) -> Self {
        let status = |trials: &[Trial]| gravest(trials).map_or(Status::Works, |trial| trial.status);
        let runs = runs(values.iter().map(|(value, trials)| (*value, status(trials))));
        Self { key: key.into(), unit: unit.into(), values, runs }
    }

    /// The values in a row that come out the same, from the lowest.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// What keeps the first and the last value of a run from working. Those are what set the
    /// ends of the runs on either side.
    pub fn limits(&self, run: &Run) -> [Option<Limit<'_>>; 2] {
        [run.indices.start, run.indices.end - 1].map(|index| self.limit(index))
    }

    /// `Works` if any value works, else `Undecided` if any is, else `Fails`.
    pub fn status(&self) -> Status {
        self.runs.iter().map(|run| run.status).min().unwrap_or(Status::Fails)
    }

    fn limit(&self, index: usize) -> Option<Limit<'_>> {
        let (value, trials) = self.values.get(index)?;
        let trial = gravest(trials).filter(|trial| trial.status != Status::Works)?;
        Some(Limit { value: *value, trial })
    }
}

/// The first of the trials that came out worst.
fn gravest(trials: &[Trial]) -> Option<&Trial> {
    trials.iter().rev().max_by_key(|trial| trial.status)
}

impl Serialize for RangeReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let with = |status| self.runs.iter().filter(move |run| run.status == status);
        let list = |status| with(status).map(|run| [run.low, run.high]).collect::<Vec<_>>();
        let trial = |trial: &Trial| json!({"level": trial.level, "status": trial.status.name(), "reason": trial.reason});
        let limit = |index: Option<usize>| {
            let limit = self.limit(index?)?;
            Some(
                json!({"value": limit.value, "level": limit.trial.level, "reason": limit.trial.reason}),
            )
        };
        let ends = |run: &Run| {
            let (below, above) =
                (limit(run.indices.start.checked_sub(1)), limit(Some(run.indices.end)));
            json!({"low": run.low, "high": run.high, "below": below, "above": above})
        };
        let value = |(value, trials): &(f64, Vec<Trial>)| {
            let problems = trials.iter().filter(|trial| trial.status != Status::Works);
            json!({"value": value, "problems": problems.map(trial).collect::<Value>()})
        };
        let document = json!({
            "key": self.key,
            "unit": Some(&self.unit).filter(|unit| !unit.is_empty()),
            "works": list(Status::Works),
            "fails": list(Status::Fails),
            "undecided": list(Status::Undecided),
            "limits": with(Status::Works).map(ends).collect::<Value>(),
            "values": self.values.iter().map(value).collect::<Value>(),
        });
        document.serialize(serializer)
    }
}
