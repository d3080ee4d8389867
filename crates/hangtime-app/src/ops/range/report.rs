//! How a sweep came out, value by value and in runs.

use hangtime::Key;
use hangtime_messages::{Message, Voice};
use hangtime_reach::{Run, Status, runs};
use serde::Serialize;
use serde_json::{Value, json};

use crate::Error;
use crate::messages::check::CheckWords;
use crate::number::significant;
use crate::open::Setup;
use crate::ops::Answer;

/// How one level came out at one value. It is small, so that a long sweep can keep them all.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The level's title.
    pub level: Message,
    /// How it came out.
    pub status: Status,
    /// The gravest finding or doubt, if there is one.
    pub reason: Option<Message>,
}

impl Trial {
    pub(super) fn new(setup: &Setup, words: CheckWords) -> Self {
        let finding = words.check.findings().next().map(|finding| words.finding(&finding));
        let reason = finding.or_else(|| words.undecided().next());
        Self { level: setup.source.title(), status: words.check.status(), reason }
    }

    /// A value at which there is nothing to check, since the profile is invalid or the body does
    /// not fit. It counts as failing.
    pub(super) fn refused(setup: &Setup, error: Error) -> Self {
        Self { level: setup.source.title(), status: Status::Fails, reason: Some(error.problem) }
    }
}

/// The value next to a run that works, and a level that does not work there.
#[derive(Clone, Copy, Debug)]
pub struct Limit<'a> {
    /// The value just outside the run.
    pub value: f64,
    /// The gravest trial at that value.
    pub trial: &'a Trial,
}

/// A sweep of one key. Its document is that of `hangtime range --json`.
#[derive(Clone, Debug)]
pub struct RangeReport {
    /// The key that was varied.
    pub key: &'static Key,
    /// The unit of the values, which is empty for plain numbers.
    pub unit: String,
    values: Vec<(f64, Vec<Trial>)>,
    runs: Vec<Run>,
}

impl RangeReport {
    /// A report on each value, in rising order, with each level's trial.
    pub(super) fn new(key: &'static Key, unit: &str, values: Vec<(f64, Vec<Trial>)>) -> Self {
        let status = |trials: &[Trial]| gravest(trials).map_or(Status::Works, |trial| trial.status);
        let runs = runs(values.iter().map(|(value, trials)| (*value, status(trials))));
        Self { key, unit: unit.into(), values, runs }
    }

    /// One of the values as text, with the digits that tell it from its neighbours.
    pub fn show(&self, value: f64) -> String {
        let index = self.values.partition_point(|(other, _)| *other < value);
        let neighbours = &self.values[index.saturating_sub(1)..self.values.len().min(index + 2)];
        let is_exact = |text: &String| {
            let shown: f64 = text.parse().unwrap_or(value);
            let mut others = neighbours.iter().filter(|(other, _)| *other != value);
            others.all(|(other, _)| (shown - value).abs() * 100.0 < (other - value).abs())
        };
        (6..=super::DIGITS)
            .map(|digits| significant(value, digits))
            .find(is_exact)
            .unwrap_or_else(|| value.to_string())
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

impl Answer for RangeReport {
    fn document(&self, voice: Voice) -> impl Serialize {
        let level = |trial: &Trial| voice.say(&trial.level);
        let reason = |trial: &Trial| trial.reason.as_ref().map(|reason| voice.say(reason));
        let with = |status| self.runs.iter().filter(move |run| run.status == status);
        let list = |status| with(status).map(|run| [run.low, run.high]).collect::<Vec<_>>();
        let trial = |trial: &Trial| json!({"level": level(trial), "status": trial.status.name(), "reason": reason(trial)});
        let limit = |index: Option<usize>| {
            let Limit { value, trial } = self.limit(index?)?;
            Some(json!({"value": value, "level": level(trial), "reason": reason(trial)}))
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
        json!({
            "key": self.key.name(),
            "unit": Some(&self.unit).filter(|unit| !unit.is_empty()),
            "works": list(Status::Works),
            "fails": list(Status::Fails),
            "undecided": list(Status::Undecided),
            "limits": with(Status::Works).map(ends).collect::<Value>(),
            "values": self.values.iter().map(value).collect::<Value>(),
        })
    }
}
