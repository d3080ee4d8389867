//! Checking generated worlds of 10, 100 and 1,000 rooms. Run it with `cargo xtask bench worlds`.
//! `docs/worlds.md` has the method and the results. The arguments `ACROSS DOWN SEED` run one world.

#![allow(dead_code, unused_imports, reason = "the generators serve the tests too")]

#[path = "../tests/it/generate/mod.rs"]
mod generate;
#[path = "../tests/it/worlds/generate.rs"]
mod worlds;

use cpu_time::ThreadTime;
use hangtime_reach::{OneThread, Options, Scope, Verdict, check_world};

/// The rooms across and down, and how many seeds are run.
const SIZES: [([usize; 2], u64); 3] = [([5, 2], 3), ([10, 10], 3), ([40, 25], 1)];

fn main() {
    println!("rooms  seed  seconds      MB  stages  needs  breaks  soft-locks  undecided");
    // `cargo bench` passes flags of its own.
    if let [across, down, seed] = std::env::args().flat_map(|it| it.parse()).collect::<Vec<_>>()[..]
    {
        run([across, down], seed as u64);
        return;
    }
    let mean = |(size, seeds)| (0..seeds).map(|seed| run(size, seed)).sum::<f64>() / seeds as f64;
    let [ten, hundred, thousand] = SIZES.map(mean);
    println!("100 rooms take {:.1} times as long as 10.", hundred / ten);
    println!("1,000 rooms take {:.1} times as long as 100.", thousand / hundred);
}

/// Prints one row, and returns the seconds of the one thread that does all of the work.
fn run([across, down]: [usize; 2], seed: u64) -> f64 {
    let (level, unlocks) = (worlds::metroidvania(across, down, seed), worlds::four_unlocks());
    let (options, started, mut check) =
        (Options::new().scope(Scope::Verdicts), ThreadTime::now(), None);
    let memory = allocation_counter::measure(|| {
        check = check_world(&level, &unlocks, &options, &OneThread, |_| {}).ok();
    });
    let (seconds, check) = (started.elapsed().as_secs_f64(), check.expect("the start is free"));
    let sequences = check.sequences.iter().map(|it| &it.place);
    let places = || check.goals.iter().chain(&check.pickups).chain(&check.rooms);
    println!(
        "{:5}{seed:6}{seconds:9.2}{:8.0}{:8}{:7}{:8}{:12}{:11}",
        level.rooms.len(),
        memory.bytes_max as f64 / 1e6,
        check.order.len(),
        places().map(|place| place.needs.len()).sum::<usize>(),
        sequences.clone().filter(|place| place.verdict == Verdict::Reachable).count(),
        check.soft_locks.len(),
        places().chain(sequences).filter(|place| place.verdict == Verdict::Undecided).count(),
    );
    seconds
}
