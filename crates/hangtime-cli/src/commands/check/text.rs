//! A check, for a terminal.

use anstyle::Style;
use hangtime::Inputs;
use hangtime_app::check::{CheckReport, ChecksReport, words};
use hangtime_app::number::count;
use hangtime_reach::{Change, Check, Effect, PlaceCheck, Status, Verdict};

use crate::console::{BAD, BOLD, DIM, DOUBT, GOOD, columns, paint, printable};

/// How many findings or doubts are listed for a level without `--verbose`.
const MAX_LINES: usize = 12;

/// Longer inputs are left to `--verbose`.
const MAX_INPUTS: usize = 240;

type Row = [String; 2];

pub fn describe(
    report: &ChecksReport,
    titles: &[String],
    profile: &str,
    is_verbose: bool,
) -> String {
    let writer = Writer { is_verbose, shows_route: is_verbose || titles.len() == 1 };
    let levels =
        report.levels.iter().zip(titles).filter_map(|(level, title)| writer.level(level, title));
    levels.chain([summary(report, profile)]).collect::<Vec<_>>().join("\n")
}

pub fn style(status: Status) -> Style {
    match status {
        Status::Works => GOOD,
        Status::Undecided => DOUBT,
        Status::Fails => BAD,
    }
}

fn summary(report: &ChecksReport, profile: &str) -> String {
    let with = |status| report.levels.iter().filter(|level| level.status() == status).count();
    let is_compared = report.levels.iter().any(|level| level.changes().is_some());
    let names = if is_compared {
        ["no worse", "unsettled", "broken"]
    } else {
        ["fine", "undecided", "with findings"]
    };
    let counts = [Status::Works, Status::Undecided, Status::Fails].into_iter().zip(names);
    let counts = counts.filter(|&(status, _)| with(status) > 0);
    let counts: Vec<String> = counts
        .map(|(status, name)| paint(style(status), format!("{} {name}", with(status))))
        .collect();
    format!(
        "{} under {}: {}",
        count(report.levels.len(), "level"),
        printable(profile),
        counts.join(", ")
    )
}

struct Writer {
    is_verbose: bool,
    shows_route: bool,
}

impl Writer {
    /// Returns `None` for a level that is just as it was under the baseline.
    fn level(&self, report: &CheckReport, title: &str) -> Option<String> {
        let check = report.check();
        let rows = match report.changes() {
            Some(changes) if changes.is_empty() => return None,
            Some(changes) => self.limited(changes.iter().map(|it| vec![change(check, it)])),
            None => [self.facts(check), self.problems(check)].concat(),
        };
        let headline = paint(style(report.status()), words::headline(check));
        Some(format!("{}: {headline}\n{}", paint(BOLD, printable(title)), columns(&rows)))
    }

    fn facts(&self, check: &Check) -> Vec<Row> {
        let mut rows = Vec::new();
        match check.goal().map(|goal| &goal.inputs) {
            None => {
                rows.push(row("goal", "none is marked; give one with --goal X,Y or --goal right"))
            }
            Some(Some(inputs)) if self.shows_route => {
                rows.push(row(
                    "route",
                    format!("{}: {}", count(inputs.ticks(), "tick"), self.inputs(inputs)),
                ));
            }
            Some(_) => {}
        }
        let jumps = check.jumps.iter();
        if self.is_verbose {
            rows.extend(jumps.map(|jump| row("jump", words::jump(jump))));
            let places = words::places(check).skip(usize::from(check.goal().is_some()));
            // The others are listed as findings or doubts.
            let wanted =
                |kind| if kind == "pickup" { Verdict::Reachable } else { Verdict::Unreachable };
            for (kind, place) in places.filter(|&(kind, place)| place.verdict == wanted(kind)) {
                let sentence = words::verdict(kind, place);
                rows.extend(self.entry(DIM, "place", sentence, place.inputs.as_ref()));
            }
        } else if let Some(tightest) = jumps.min_by_key(|jump| jump.window) {
            let at = words::position(tightest.from);
            rows.push(row(
                "jumps",
                format!(
                    "{}; the tightest, from {at}, works on {}",
                    check.jumps.len(),
                    words::window(tightest)
                ),
            ));
        }
        let verdicts = |places: &[PlaceCheck]| places.iter().map(|place| place.verdict).collect();
        let spots = check.spots.iter().map(|spot| spot.verdict).collect();
        let tallies: [(_, Vec<Verdict>); 3] = [
            ("pickups", verdicts(&check.pickups)),
            ("forbidden", verdicts(&check.forbidden)),
            ("spots", spots),
        ];
        rows.extend(
            tallies
                .iter()
                .filter(|(_, all)| !all.is_empty())
                .map(|(name, all)| row(name, tally(all))),
        );
        rows
    }

    fn problems(&self, check: &Check) -> Vec<Row> {
        let findings = check
            .findings()
            .map(|it| self.entry(BAD, "finding", words::finding(&it), words::facts(&it).2));
        let doubts = words::doubts(check).map(|doubt| self.entry(DOUBT, "undecided", doubt, None));
        let traps = check.possible_soft_locks.iter().map(|lock| {
            self.entry(
                DIM,
                "note",
                words::possible_soft_lock(lock),
                Some(&lock.inputs).filter(|_| self.is_verbose),
            )
        });
        [self.limited(findings), self.limited(doubts), self.limited(traps)].concat()
    }

    fn entry(
        &self,
        style: Style,
        label: &str,
        sentence: String,
        inputs: Option<&Inputs>,
    ) -> Vec<Row> {
        let inputs =
            inputs.map(|inputs| [String::new(), format!("inputs: {}", self.inputs(inputs))]);
        [[paint(style, label), printable(&sentence)]].into_iter().chain(inputs).collect()
    }

    fn limited(&self, mut entries: impl Iterator<Item = Vec<Row>>) -> Vec<Row> {
        let most = if self.is_verbose { usize::MAX } else { MAX_LINES };
        let mut rows: Vec<Row> = entries.by_ref().take(most).flatten().collect();
        let more = entries.count();
        rows.extend(
            (more > 0)
                .then(|| row("", paint(DIM, format!("and {more} more; --verbose lists them")))),
        );
        rows
    }

    fn inputs(&self, inputs: &Inputs) -> String {
        match inputs.to_string() {
            text if text.is_empty() => "'0'".into(),
            text if self.is_verbose || text.len() <= MAX_INPUTS => format!("'{text}'"),
            _ => paint(
                DIM,
                format!("{}, which --verbose prints", count(inputs.steps().count(), "step")),
            ),
        }
    }
}

fn change(check: &Check, change: &Change) -> Row {
    let style = match change.effect {
        Effect::Broke => BAD,
        Effect::Fixed => GOOD,
        _ => DOUBT,
    };
    [paint(style, words::effect(change.effect)), printable(&words::change(check, change))]
}

fn row(label: &str, text: impl Into<String>) -> Row {
    [label.into(), text.into()]
}

/// `3 reachable, 1 undecided`
fn tally(verdicts: &[Verdict]) -> String {
    let part = |verdict: Verdict| {
        let count = verdicts.iter().filter(|&&other| other == verdict).count();
        (count > 0).then(|| format!("{count} {}", verdict.name()))
    };
    let parts =
        [Verdict::Reachable, Verdict::Unreachable, Verdict::Undecided].into_iter().filter_map(part);
    parts.collect::<Vec<_>>().join(", ")
}
