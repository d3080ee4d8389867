//! The checker beside the last release, on generated levels. Run it with `cargo xtask bench checker`.
//! `docs/performance.md` has the method and the results.
//!
//! `HANGTIME_BASELINE` names the release's program (`baseline.rs`). Each argument is part of the
//! names of groups to run.

mod corpus;
mod flood;

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use hangtime::Level;
use hangtime_reach::{Options, Scope, Verdict, check};

use corpus::{Group, groups, timed, verdicts};
use flood::{Presses, flood};

/// A level with more tiles than this is checked only as far as its goal.
const MOST_TILES: usize = 100_000;

/// How many of each group's side-scrollers are flooded too.
const FLOODED: u64 = 5;

/// One level's results. Times are in ms.
#[derive(Default)]
struct Results {
    release_time: f64,
    goal_time: f64,
    verdicts_time: f64,
    full_time: f64,
    megabytes: f64,
    goals_undecided: usize,
    pickups_undecided: usize,
    spots_undecided: usize,
    spots: usize,
    /// Verdicts that the release has and this does not, or has the other way.
    lost: usize,
}

fn main() {
    let words: Vec<String> = std::env::args().skip(1).filter(|it| !it.starts_with('-')).collect();
    let is_chosen =
        |group: &Group| words.is_empty() || words.iter().any(|it| group.name.contains(it));
    let mut release = Release::start();
    println!("Times are of the thread, in ms: the median, and the release's mean over this one's.");
    println!(
        "{:28}{:>9}{:>18}{:>18}{:>18}{:>6}  undecided goals, pickups, spots; lost",
        "", "release", "goal", "verdicts", "full report", "MB",
    );
    let chosen: Vec<Group> = groups().into_iter().filter(is_chosen).collect();
    for group in &chosen {
        let results: Vec<_> = (0..group.count).map(|seed| run(group, seed, &mut release)).collect();
        print_row(&group.name, &results);
    }
    chosen.iter().filter(|it| it.name.starts_with("side-scroller")).for_each(compare_with_floods);
    release.stop();
}

/// The release and this checker take turns, so that a change in the machine's load bears on both.
fn run(group: &Group, seed: u64, release: &mut Release) -> Results {
    let level = (group.level)(seed);
    let (release_time, released) = release.check(&group.name, seed);
    let mut results = Results { release_time, ..Results::default() };
    let mut check_to = |scope| {
        let (options, mut timed_check) = (Options::new().scope(scope), None);
        let work = || timed_check = Some(timed(|| check(&level, &group.profile, &options)));
        let megabytes = allocation_counter::measure(work).bytes_max as f64 / 1e6;
        let (time, check) = timed_check.expect("it has run");
        let check = check.expect("the start is free");
        let pairs = released.chars().zip(verdicts(&check).into_bytes());
        let lost = pairs.filter(|&(old, new)| old != '?' && old != char::from(new)).count();
        let pickups = check.pickups.iter().filter(|it| it.verdict == Verdict::Undecided).count();
        let goals = usize::from(check.goals[0].verdict == Verdict::Undecided);
        results.megabytes = results.megabytes.max(megabytes);
        results.goals_undecided = results.goals_undecided.max(goals);
        results.pickups_undecided = results.pickups_undecided.max(pickups);
        results.spots_undecided =
            results.spots_undecided.max(check.count_spots(Verdict::Undecided));
        (results.spots, results.lost) = (check.spots.len(), results.lost.max(lost));
        time
    };
    let goal_time = check_to(Scope::Goal);
    let [verdicts_time, full_time] = [Scope::Verdicts, Scope::Everything]
        .map(|scope| if tiles(&level) <= MOST_TILES { check_to(scope) } else { 0.0 });
    Results { goal_time, verdicts_time, full_time, ..results }
}

fn tiles(level: &Level) -> usize {
    level.world.columns() * level.world.rows()
}

fn print_row(name: &str, results: &[Results]) {
    let each = |figure: fn(&Results) -> f64| results.iter().map(figure).collect::<Vec<_>>();
    let total = |count: fn(&Results) -> usize| results.iter().map(count).sum::<usize>();
    let release = each(|it| it.release_time);
    let cell = |times: Vec<f64>| match times.iter().sum::<f64>() {
        0.0 => "-".into(),
        sum => format!("{:.1} ({:.1}x)", median(&times), release.iter().sum::<f64>() / sum),
    };
    println!(
        "{name:28}{:>9.0}{:>18}{:>18}{:>18}{:>6.0}  {}, {}, {:.2}%; {}",
        median(&release),
        cell(each(|it| it.goal_time)),
        cell(each(|it| it.verdicts_time)),
        cell(each(|it| it.full_time)),
        each(|it| it.megabytes).into_iter().fold(0.0, f64::max),
        total(|it| it.goals_undecided),
        total(|it| it.pickups_undecided),
        100.0 * total(|it| it.spots_undecided) as f64 / total(|it| it.spots).max(1) as f64,
        total(|it| it.lost),
    );
}

fn compare_with_floods(group: &Group) {
    let levels: Vec<Level> = (0..FLOODED).map(&group.level).collect();
    let report = |level| timed(|| check(level, &group.profile, &Options::new())).0;
    let reports: f64 = levels.iter().map(report).sum();
    for (name, presses) in [("plain", Presses::Always), ("pruned", Presses::Useful)] {
        let floods = || levels.iter().map(|it| flood(it, &group.profile, presses)).collect();
        let (time, floods): (f64, Vec<_>) = timed(floods);
        println!(
            "{}: a {name} flood takes {:.1} times the full report, for {} states and {} goals of {FLOODED}",
            group.name,
            time / reports,
            floods.iter().map(|flood| flood.states).sum::<usize>(),
            floods.iter().filter(|flood| flood.winning > 0).count(),
        );
    }
}

fn median(times: &[f64]) -> f64 {
    let mut sorted = times.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted[sorted.len() / 2]
}

/// The release's checker, in a process of its own.
struct Release {
    child: Child,
    answers: BufReader<ChildStdout>,
}

impl Release {
    fn start() -> Self {
        let program =
            std::env::var_os("HANGTIME_BASELINE").expect("run `cargo xtask bench checker`");
        let child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = child.expect("the release's program starts");
        Self { answers: BufReader::new(child.stdout.take().expect("it is piped")), child }
    }

    /// The time of its full report, and its verdicts.
    fn check(&mut self, group: &str, seed: u64) -> (f64, String) {
        let mut line = String::new();
        writeln!(self.child.stdin.as_mut().expect("it is piped"), "{seed} {group}")
            .and_then(|()| self.answers.read_line(&mut line))
            .expect("the release answers");
        let (time, verdicts) = line.trim().split_once(' ').expect("a time and verdicts");
        (time.parse().expect("a time"), verdicts.to_owned())
    }

    fn stop(mut self) {
        self.child.wait().expect("the release ends once its input is closed");
    }
}
