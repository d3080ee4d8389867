//! The other half of the benchmark, which `cargo xtask bench checker` builds against the last release.
//!
//! For each line of a seed and a group's name, it prints the time of a full report and its verdicts.

mod corpus;

// The other half counts its allocations, so this one pays for that too.
use allocation_counter as _;
use hangtime_reach::{Options, check};

fn main() {
    let groups = corpus::groups();
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let (seed, name) = line.split_once(' ').expect("a seed and a name");
        let group = groups.iter().find(|group| group.name == name).expect("a known group");
        let seed = seed.parse().ok().filter(|&seed| seed < group.count).expect("a known seed");
        let level = (group.level)(seed);
        let (time, check) = corpus::timed(|| check(&level, &group.profile, &Options::new()));
        println!("{time} {}", corpus::verdicts(&check.expect("the start is free")));
    }
}
