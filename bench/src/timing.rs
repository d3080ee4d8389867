//! Timing that holds up on a busy machine: thread CPU time, and movers that take turns.

use std::hint::black_box;

use cpu_time::ThreadTime;

use crate::movers::Mover;
use crate::scene::Scene;

/// One play of the whole scene by one mover.
#[derive(Clone, Copy)]
pub struct Round {
    pub step_ns: f64,
    /// The share of steps that ended on the ground. It shows that the movers do the same job.
    pub grounded: f64,
    pub allocations: u64,
}

/// Plays the scene from its start. Only the steps are measured.
pub fn play(scene: &Scene, mover: &mut impl Mover) -> Round {
    let starts = scene.starts.iter().enumerate();
    let mut characters: Vec<_> = starts.map(|(index, &feet)| mover.spawn(index, feet)).collect();
    let mut grounded = 0_u32;

    let clock = ThreadTime::now();
    let heap = allocation_counter::measure(|| {
        for buttons in &scene.ticks {
            for (character, &buttons) in characters.iter_mut().zip(buttons) {
                grounded += u32::from(mover.step(character, buttons));
            }
            black_box(&mut characters);
        }
    });
    let elapsed = clock.elapsed();

    let steps = scene.steps() as f64;
    Round {
        step_ns: elapsed.as_nanos() as f64 / steps,
        grounded: f64::from(grounded) / steps,
        allocations: heap.count_total,
    }
}

/// Each contestant's median round. They take turns, so that a slow moment falls on all alike.
pub fn medians(rounds: usize, contestants: &mut [impl FnMut() -> Round]) -> Vec<Round> {
    let mut results = vec![Vec::new(); contestants.len()];
    for _ in 0..rounds {
        for (contestant, results) in contestants.iter_mut().zip(&mut results) {
            results.push(contestant());
        }
    }
    let median = |mut results: Vec<Round>| {
        results.sort_by(|a, b| a.step_ns.total_cmp(&b.step_ns));
        results[rounds / 2]
    };
    results.into_iter().map(median).collect()
}
