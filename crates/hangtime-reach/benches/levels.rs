//! The checker beside a plain flood of states, on generated levels. Run it with
//! `cargo xtask bench checker`. `docs/performance.md` has the method and the results.

#[path = "../tests/it/generate.rs"]
mod generate;

use std::collections::VecDeque;
use std::hint::black_box;

use cpu_time::ThreadTime;
use hangtime::{Character, Event, Input, Level, Profile, analysis};
use hangtime_reach::{Options, Scope, Verdict, check};
use rustc_hash::FxHashSet;

use generate::{side_scroller, tunings};

const LEVELS: u64 = 20;
const LONG_LEVELS: u64 = 3;
const LENGTH: usize = 200;

fn main() {
    println!(
        "{LEVELS} levels of {LENGTH}x14 tiles. Thread CPU time in ms: the median and the worst.\n"
    );
    println!(
        "tuning    goal         everything   flood         flood/all  peak MB  10x level  won  undecided goals, spots"
    );
    for (name, profile) in tunings() {
        let levels: Vec<Level> = (0..LEVELS).map(|seed| side_scroller(seed, LENGTH)).collect();
        let (mut goal, mut all, mut floods, mut megabytes) =
            (Vec::new(), Vec::new(), Vec::new(), 0);
        let (mut won, mut open_goals, mut spots, mut open_spots) = (0, 0, 0, 0);
        for level in &levels {
            goal.push(timed(|| check(level, &profile, &Options::new().scope(Scope::Goal))).0);
            let mut run = None;
            let heap = allocation_counter::measure(|| {
                run = Some(timed(|| check(level, &profile, &Options::new())))
            });
            let (time, result) = run.expect("it has run");
            let result = result.expect("the start is free");
            all.push(time);
            floods.push(timed(|| flood(level, &profile)).0);
            megabytes = megabytes.max(heap.bytes_max.div_ceil(1 << 20));
            won += usize::from(result.goals[0].verdict == Verdict::Reachable);
            open_goals += usize::from(result.goals[0].verdict == Verdict::Undecided);
            (spots, open_spots) =
                (spots + result.spots.len(), open_spots + result.count_spots(Verdict::Undecided));
        }
        let long = |seed| {
            let level = side_scroller(seed, 10 * LENGTH);
            timed(|| check(&level, &profile, &Options::new())).0
        };
        let long: Vec<f64> = (0..LONG_LEVELS).map(long).collect();
        println!(
            "{name:<9} {:<12} {:<12} {:<13} {:<10.1} {megabytes:<8} {:<10.1} {won:<4} {open_goals}, {:.2}%",
            spread(&goal),
            spread(&all),
            spread(&floods),
            mean(&floods) / mean(&all),
            mean(&long) / mean(&all),
            100.0 * open_spots as f64 / spots as f64,
        );
    }
    println!("\nThe two ratios are of mean times.");
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let clock = ThreadTime::now();
    let result = black_box(work());
    (clock.elapsed().as_secs_f64() * 1e3, result)
}

fn mean(times: &[f64]) -> f64 {
    times.iter().sum::<f64>() / times.len() as f64
}

fn spread(times: &[f64]) -> String {
    let mut sorted = times.to_vec();
    sorted.sort_by(f64::total_cmp);
    format!("{:.1} / {:.0}", sorted[sorted.len() / 2], sorted[sorted.len() - 1])
}

/// The baseline: every useful input, held for 4 ticks at a time, from every state that differs by 4 px or
/// by 1 px a tick. It only counts the states, and neither proves nor reports anything.
fn flood(level: &Level, profile: &Profile) -> usize {
    let key = |body: &Character| {
        let (feet, speed) = (body.position() / 4.0, body.velocity() / profile.tick_rate());
        ([feet.x, feet.y, speed.x, speed.y].map(|value| (value + 1e6) as u32), analysis::mode(body))
    };
    let inputs = [Input::LEFT, Input::NONE, Input::RIGHT].map(|side| [side, side | Input::JUMP]);
    let mut open = VecDeque::from([(level.spawn(profile).expect("the start is free"), false)]);
    let mut seen = FxHashSet::default();
    while let Some((state, held)) = open.pop_front() {
        for &input in inputs.as_flattened() {
            let (mut body, before) = (state, key(&state));
            for tick in 1..=16 {
                let events = body.step(profile, &level.world, input);
                // A button that does nothing would only multiply the states.
                let is_lifting = events.contains(Event::Jump) || (held && state.velocity().y < 0.0);
                let is_idle = tick == 1 && input.holds(Input::JUMP) && !is_lifting;
                if is_idle || level.outcome(&body).is_some() {
                    break;
                } else if tick % 4 == 0 && key(&body) != before {
                    open.extend(
                        seen.insert(key(&body)).then_some((body, input.holds(Input::JUMP))),
                    );
                    break;
                }
            }
        }
    }
    seen.len()
}
