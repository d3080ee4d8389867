//! A check, for a terminal.

use anstyle::Style;
use hangtime::Inputs;
use hangtime_app::messages::check::window;
use hangtime_app::messages::place::{PlaceKind, places, verdict};
use hangtime_app::ops::check::{CheckReport, ChecksReport, Listed, effect_name};
use hangtime_messages::{Message, msg};
use hangtime_reach::{Change, Check, Effect, PlaceCheck, Status, Verdict};

use crate::console::{BAD, BOLD, Console, DIM, DOUBT, GOOD, columns, paint};

/// How many findings or doubts are listed for a level without `--verbose`.
const MAX_LINES: usize = 12;

/// Longer inputs are left to `--verbose`.
const MAX_INPUTS: usize = 240;

type Row = [String; 2];

pub fn describe(report: &ChecksReport, is_verbose: bool, console: &Console) -> String {
    let writer =
        Writer { console, is_verbose, shows_route: is_verbose || report.levels.len() == 1 };
    let levels = report.levels.iter().filter_map(|level| writer.level(level));
    let apart = report.checked_apart().map(|it| paint(DOUBT, console.say(&it)));
    levels.chain([writer.summary(report)]).chain(apart).collect::<Vec<_>>().join("\n")
}

pub fn describe_world(report: &CheckReport, is_verbose: bool, console: &Console) -> String {
    let writer = Writer { console, is_verbose, shows_route: true };
    let (count, tuning) = (report.setup.level().rooms.len(), report.setup.tuning.title());
    let status = report.status();
    let outcome = match report.changes() {
        Some(_) => msg!("world-compared", status = status.name()),
        None if report.checked_nothing() => report.headline(),
        None => msg!("world-status", status = status.name()),
    };
    let summary = console.say(&msg!("world-summary", count, tuning));
    let summary = format!("{summary}: {}", paint(style(status), console.say(&outcome)));
    writer.level(report).into_iter().chain([summary]).collect::<Vec<_>>().join("\n")
}

pub fn style(status: Status) -> Style {
    match status {
        Status::Works => GOOD,
        Status::Undecided => DOUBT,
        Status::Fails => BAD,
    }
}

struct Writer<'a> {
    console: &'a Console,
    is_verbose: bool,
    shows_route: bool,
}

impl Writer<'_> {
    fn summary(&self, report: &ChecksReport) -> String {
        let is_compared = report.levels.iter().any(|level| level.changes().is_some());
        let tally = |status: Status| {
            let counts =
                |level: &&CheckReport| level.status() == status && !level.checked_nothing();
            let count = report.levels.iter().filter(counts).count();
            let words = if is_compared {
                msg!("check-summary-compared", count, status = status.name())
            } else {
                msg!("check-summary-status", count, status = status.name())
            };
            (count > 0).then(|| paint(style(status), self.console.say(&words)))
        };
        let tallies =
            [Status::Works, Status::Undecided, Status::Fails].into_iter().filter_map(tally);
        let count = report.levels.iter().filter(|level| level.checked_nothing()).count();
        let unchecked = self.console.say(&msg!("check-summary-nothing", count));
        let tallies = tallies.chain((count > 0).then(|| paint(DOUBT, unchecked)));
        let mut tunings = Vec::new();
        for title in report.levels.iter().map(|level| level.setup.tuning.title()) {
            if !tunings.contains(&title) {
                tunings.push(title);
            }
        }
        let levels = self.console.say(&msg!("check-summary", count = report.levels.len(), tunings));
        let separator = self.console.say(&msg!("list-separator"));
        format!("{levels}: {}", tallies.collect::<Vec<_>>().join(&separator))
    }

    /// Returns `None` for a level that is just as it was under the baseline.
    fn level(&self, report: &CheckReport) -> Option<String> {
        let lacks = report.strict_lacks();
        let mut rows = match report.changes() {
            Some(changes) if changes.is_empty() && lacks.is_empty() => return None,
            Some(changes) => self.limited(changes.iter().map(|it| self.change(report, it))),
            None => {
                let confirmed = super::confirm::rows(report, self.is_verbose, self.console);
                let (route, tallies) = (self.route(report), self.tallies(&report.check));
                [route, tallies, self.opening(report), confirmed, self.problems(report)].concat()
            }
        };
        for lack in lacks {
            rows.extend(self.entry(DOUBT, verdict(Verdict::Undecided), &lack.message(), None));
        }
        let colour = if report.checked_nothing() { DOUBT } else { style(report.status()) };
        let title = paint(BOLD, self.console.say(&report.setup.source.title()));
        let headline = paint(colour, self.console.say(&report.headline()));
        Some(format!("{title}: {headline}\n{}", columns(&rows)))
    }

    fn route(&self, report: &CheckReport) -> Vec<Row> {
        let (check, mut rows) = (&report.check, Vec::new());
        match check.goal().map(|goal| &goal.inputs) {
            None => rows.push(self.row(msg!("label-goal"), msg!("check-give-goal"))),
            Some(Some(inputs)) if self.shows_route => {
                let ticks = self.console.say(&msg!("ticks", count = inputs.ticks()));
                let label = self.console.say(&msg!("label-route"));
                rows.push([label, format!("{ticks}: {}", self.inputs(inputs))]);
            }
            Some(_) => {}
        }
        if self.is_verbose {
            rows.extend(
                check
                    .jumps
                    .iter()
                    .map(|each| self.row(msg!("label-jump"), report.words().jump(each))),
            );
            // The others are listed as findings or doubts.
            let is_fine = |kind: PlaceKind, it| kind != PlaceKind::Goal && kind.wanted() == it;
            for (kind, place) in places(check).filter(|&(kind, it)| is_fine(kind, it.verdict)) {
                let sentence = report.words().place(kind, place);
                rows.extend(self.entry(DIM, msg!("label-place"), &sentence, place.inputs.as_ref()));
            }
            let kept = check.sequences.iter().filter(|it| it.place.verdict == Verdict::Unreachable);
            let kept = kept.map(|it| report.words().sequence(it));
            rows.extend(kept.flat_map(|it| self.entry(DIM, msg!("label-place"), &it, None)));
        } else if let Some(tightest) = check.jumps.iter().min_by_key(|jump| jump.window) {
            let (count, at) = (check.jumps.len(), report.setup.axes().position(tightest.from));
            let jumps = msg!("check-jumps", count, at, window = window(tightest));
            rows.push(self.row(msg!("label-jumps"), jumps));
        }
        rows
    }

    fn tallies(&self, check: &Check) -> Vec<Row> {
        let verdicts = |places: &[PlaceCheck]| places.iter().map(|place| place.verdict).collect();
        let groups: [(_, Vec<Verdict>); 4] = [
            (msg!("label-rooms"), verdicts(&check.rooms)),
            (msg!("label-pickups"), verdicts(&check.pickups)),
            (msg!("label-forbidden"), verdicts(&check.forbidden)),
            (msg!("label-spots"), check.spots.iter().map(|spot| spot.verdict).collect()),
        ];
        let groups = groups.into_iter().filter(|(_, all)| !all.is_empty());
        groups.map(|(label, all)| self.row(label, tally(&all))).collect()
    }

    /// The order in which a world opens, and what its parts need.
    fn opening(&self, report: &CheckReport) -> Vec<Row> {
        let stages = report.stages(self.is_verbose).into_iter().enumerate();
        let stages = stages.map(|(stage, line)| self.row(msg!("label-stage", stage), line));
        let needs = report.needs(self.is_verbose).into_iter();
        let needs = self.limited(needs.map(|line| vec![self.row(msg!("label-needs"), line)]));
        stages.chain(needs).collect()
    }

    fn problems(&self, report: &CheckReport) -> Vec<Row> {
        let findings =
            if self.is_verbose { report.each_finding() } else { report.findings_by_obstacle() };
        let finding = |it: Listed| self.entry(BAD, msg!("label-finding"), &it.sentence, it.inputs);
        let doubt = |doubt| self.entry(DOUBT, verdict(Verdict::Undecided), &doubt, None);
        let traps = report.check.possible_soft_locks.iter().map(|lock| {
            let inputs = self.is_verbose.then_some(&lock.inputs);
            self.entry(DIM, msg!("label-note"), &report.words().possible_soft_lock(lock), inputs)
        });
        let findings = self.limited(findings.into_iter().map(finding));
        [findings, self.limited(report.words().undecided().map(doubt)), self.limited(traps)]
            .concat()
    }

    fn change(&self, report: &CheckReport, change: &Change) -> Vec<Row> {
        let style = match change.effect {
            Effect::Broke => BAD,
            Effect::Fixed => GOOD,
            _ => DOUBT,
        };
        let label = msg!("check-effect", effect = effect_name(change.effect));
        self.entry(style, label, &report.words().change(change), None)
    }

    fn entry(
        &self,
        style: Style,
        label: Message,
        sentence: &Message,
        inputs: Option<&Inputs>,
    ) -> Vec<Row> {
        let first = [paint(style, self.console.say(&label)), self.console.say(sentence)];
        let inputs = inputs.map(|inputs| {
            let label = self.console.say(&msg!("label-inputs"));
            [String::new(), format!("{label}: {}", self.inputs(inputs))]
        });
        [first].into_iter().chain(inputs).collect()
    }

    fn row(&self, label: Message, text: Message) -> Row {
        [self.console.say(&label), self.console.say(&text)]
    }

    fn limited(&self, mut entries: impl Iterator<Item = Vec<Row>>) -> Vec<Row> {
        let most = if self.is_verbose { usize::MAX } else { MAX_LINES };
        let mut rows: Vec<Row> = entries.by_ref().take(most).flatten().collect();
        if let count @ 1.. = entries.count() {
            rows.push([String::new(), paint(DIM, self.console.say(&msg!("check-more", count)))]);
        }
        rows
    }

    fn inputs(&self, inputs: &Inputs) -> String {
        match inputs.to_string() {
            text if text.is_empty() => "'0'".into(),
            text if self.is_verbose || text.len() <= MAX_INPUTS => format!("'{text}'"),
            _ => paint(
                DIM,
                self.console.say(&msg!("check-long-inputs", count = inputs.steps().count())),
            ),
        }
    }
}

/// `3 reachable, 1 undecided`
fn tally(verdicts: &[Verdict]) -> Message {
    let part = |wanted: Verdict| {
        let count = verdicts.iter().filter(|&&it| it == wanted).count();
        (count > 0).then(|| msg!("check-tally", count, verdict = verdict(wanted)))
    };
    let all = [Verdict::Reachable, Verdict::Unreachable, Verdict::Undecided];
    msg!("verbatim", text = all.into_iter().filter_map(part).collect::<Vec<_>>())
}
