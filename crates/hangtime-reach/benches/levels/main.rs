//! The checker beside a plain flood of states, on generated levels. Run it with
//! `cargo xtask bench checker`. `docs/performance.md` has the method and the results.

mod flood;
#[path = "../../tests/it/generate.rs"]
mod generate;

use std::hint::black_box;

use cpu_time::ThreadTime;
use hangtime::{Level, Profile};
use hangtime_reach::{Check, Options, Scope, Verdict, check};

use flood::{Flooded, Presses, flood};
use generate::{side_scroller, tunings};

const LEVELS: u64 = 40;
const LENGTH: usize = 200;

/// A long level is this many of the others, joined.
const JOINED: u64 = 10;

const FLOODS: [(&str, Presses); 2] = [("plain", Presses::Always), ("pruned", Presses::Useful)];

/// One level's results. Times are in ms.
struct Run {
    goal_time: f64,
    time: f64,
    bytes: u64,
    check: Check,
    /// One for each of `FLOODS`.
    floods: [(f64, Flooded); 2],
}

fn main() {
    println!("{LEVELS} levels of {LENGTH}x14 tiles. Times are of the thread, in ms.");
    println!("A pair is the median and the worst, and a ratio is of means.");
    for (name, profile) in tunings() {
        let short = |seed| run(&side_scroller(seed..seed + 1, LENGTH), &profile);
        let long = |seed| everything(&side_scroller(seed..seed + JOINED, LENGTH), &profile).0;
        let (mut runs, mut long_times) = (Vec::new(), Vec::new());
        // In turns, so that a change in the machine's load bears on both alike.
        for first in (0..LEVELS).step_by(JOINED as usize) {
            runs.extend((first..first + JOINED).map(short));
            long_times.push(long(first));
        }
        report(name, &runs, &long_times);
    }
}

fn run(level: &Level, profile: &Profile) -> Run {
    let goal_time = timed(|| check(level, profile, &Options::new().scope(Scope::Goal))).0;
    let bytes = allocation_counter::measure(|| drop(everything(level, profile))).bytes_max;
    let (time, check) = everything(level, profile);
    let floods = FLOODS.map(|(_, presses)| timed(|| flood(level, profile, presses)));
    Run { goal_time, time, bytes, check, floods }
}

fn everything(level: &Level, profile: &Profile) -> (f64, Check) {
    timed(|| check(level, profile, &Options::new()).expect("the start is free"))
}

fn report(name: &str, runs: &[Run], long_times: &[f64]) {
    let each = |figure: &dyn Fn(&Run) -> f64| runs.iter().map(figure).collect::<Vec<_>>();
    let goals = |verdict| runs.iter().filter(|run| run.check.goals[0].verdict == verdict).count();
    let times = each(&|run| run.time);
    let undecided = mean(&each(&|run| run.check.count_spots(Verdict::Undecided) as f64));
    let spots = mean(&each(&|run| run.check.spots.len() as f64));
    let megabytes = each(&|run| run.bytes as f64 / 1e6).into_iter().fold(0.0, f64::max);
    println!("\n{name}");
    println!("  the goal alone     {}", spread(&each(&|run| run.goal_time)));
    println!("  the full report    {}, in at most {megabytes:.1} MB", spread(&times));
    for (index, (name, _)) in FLOODS.iter().enumerate() {
        let flood_times = each(&|run| run.floods[index].0);
        println!(
            "  {:<18} {}, {:.1} times the report; {:.0} states; gets to {} goals",
            format!("a {name} flood"),
            spread(&flood_times),
            mean(&flood_times) / mean(&times),
            mean(&each(&|run| run.floods[index].1.states as f64)),
            runs.iter().filter(|run| run.floods[index].1.winning > 0).count(),
        );
    }
    println!("  {JOINED} joined / one    {:.1}", mean(long_times) / mean(&times));
    println!(
        "  goals              {} reachable, {} unreachable, {} undecided",
        goals(Verdict::Reachable),
        goals(Verdict::Unreachable),
        goals(Verdict::Undecided),
    );
    println!("  undecided spots    {:.2}%", 100.0 * undecided / spots);
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let clock = ThreadTime::now();
    let result = black_box(work());
    (clock.elapsed().as_secs_f64() * 1e3, result)
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn spread(times: &[f64]) -> String {
    let mut sorted = times.to_vec();
    sorted.sort_by(f64::total_cmp);
    format!("{:.1} / {:.0}", sorted[sorted.len() / 2], sorted[sorted.len() - 1])
}
