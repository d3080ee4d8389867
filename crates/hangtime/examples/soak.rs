//! Plays 100 million random ticks, and names the seed of each overlap, tunnel, snag or panic.
//!
//! `cargo xtask soak [MILLIONS]` runs it optimised, with overflow checks.

#[path = "../tests/it/controller/random/mod.rs"]
mod random;
#[path = "../tests/it/controller/watch.rs"]
mod watch;

use std::process::ExitCode;
use std::thread;

const TICKS_PER_WORLD: u64 = 2000;

fn main() -> Result<ExitCode, std::num::ParseIntError> {
    let millions: u32 = std::env::args().nth(1).map_or(Ok(100), |text| text.parse())?;
    let worlds = u64::from(millions) * 1_000_000 / TICKS_PER_WORLD;
    let fails = |&seed: &u64| {
        std::panic::catch_unwind(|| watch::watch(seed, TICKS_PER_WORLD, |_| {})).is_err()
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let share = |core| (core..worlds).step_by(cores).filter(fails).collect::<Vec<u64>>();
    let failed: Vec<u64> = thread::scope(|scope| {
        let shares: Vec<_> =
            (0..cores as u64).map(|core| scope.spawn(move || share(core))).collect();
        shares.into_iter().flat_map(|share| share.join().expect("panics are caught")).collect()
    });
    println!("{millions} million ticks in {worlds} worlds; seeds with a fault: {failed:?}");
    Ok(if failed.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
