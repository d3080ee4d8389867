//! The levels of the benchmark. This file is also built against the last release.

#[path = "../../tests/it/generate/mod.rs"]
mod generate;

use std::hint::black_box;

use cpu_time::ThreadTime;
use hangtime::{Level, Preset, Profile};
use hangtime_reach::{Check, Verdict};

use generate::{cave_maze, ferries, preset, shaft_maze, side_scroller, tunings, wall_room};

/// Makes a maze from a seed and a size in tiles.
type Maze = fn(u64, usize, usize) -> Level;

/// Levels of one kind under one tuning.
pub struct Group {
    pub name: String,
    pub profile: Profile,
    /// The seeds are the numbers below this.
    pub count: u64,
    pub level: Box<dyn Fn(u64) -> Level>,
}

pub fn groups() -> Vec<Group> {
    let mut groups = Vec::new();
    let mut add = |name, profile, count, level| groups.push(Group { name, profile, count, level });
    for (tuning, profile) in tunings() {
        let level: Box<dyn Fn(u64) -> Level> = Box::new(|seed| side_scroller(seed..seed + 1, 200));
        add(format!("side-scroller 200x14 {tuning}"), profile, 40, level);
    }
    add("wall-room 40x23 precise".into(), preset(Preset::Precise), 8, Box::new(wall_room));
    for tuning in [Preset::Balanced, Preset::Heavy] {
        add(format!("ferries 100x20 {}", tuning.name()), preset(tuning), 4, Box::new(ferries));
    }
    for (columns, rows) in [(200, 60), (500, 100), (1575, 320)] {
        for (kind, maze) in [("shafts", shaft_maze as Maze), ("caves", cave_maze)] {
            for &tuning in Preset::ALL {
                let name = format!("{kind} {columns}x{rows} {}", tuning.name());
                add(name, preset(tuning), 1, Box::new(move |seed| maze(seed, columns, rows)));
            }
        }
    }
    groups
}

/// A letter for the verdict of the goal, each pickup and each spot. `?` is undecided.
pub fn verdicts(check: &Check) -> String {
    let places = check.goals.iter().chain(&check.pickups).map(|place| place.verdict);
    let letter = |verdict| match verdict {
        Verdict::Reachable => 'r',
        Verdict::Unreachable => 'u',
        Verdict::Undecided => '?',
    };
    places.chain(check.spots.iter().map(|spot| spot.verdict)).map(letter).collect()
}

/// The thread's time in ms, and the result.
pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let clock = ThreadTime::now();
    let result = black_box(work());
    (clock.elapsed().as_secs_f64() * 1e3, result)
}
