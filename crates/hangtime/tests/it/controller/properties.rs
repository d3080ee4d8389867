//! What holds in any world, with every feature on.

use hangtime::{Event, Vec2};

use super::random::{Layout, Scenario};
use super::watch::watch;

const SEEDS: u64 = 400;
const TICKS: u64 = 1000;

#[test]
fn no_tick_overlaps_tunnels_snags_or_jumps_unasked() {
    let mut unseen = Event::ALL.to_vec();
    for seed in 0..SEEDS {
        watch(seed, TICKS, |tick| unseen.retain(|&event| !tick.events.contains(event)));
    }
    assert_eq!(unseen, [], "random play never came to these");
}

/// Asserts that a layout changes nothing but where the trace lies.
fn assert_same_trace(layout: Layout) {
    for seed in 0..SEEDS {
        let scenario = Scenario::new(seed);
        let mut plain = Vec::new();
        scenario.play(Layout::default(), TICKS, |_, _, tick| plain.push(tick.after));
        let mut plain = plain.into_iter();
        scenario.play(layout, TICKS, |_, _, tick| {
            let (found, wanted) = (tick.after, plain.next().unwrap());
            let gap = found.position() - scenario.scenery.place(layout, wanted.position());
            let is_same = gap.length() < 1e-7 && found.is_grounded() == wanted.is_grounded();
            assert!(is_same, "seed {seed} is off by {gap:?}: {tick:?}");
        });
    }
}

#[test]
fn mirroring_the_world_and_the_inputs_mirrors_the_trace() {
    assert_same_trace(Layout { is_mirrored: true, ..Layout::default() });
}

#[test]
fn shifting_the_world_by_whole_tiles_shifts_the_trace() {
    assert_same_trace(Layout { shift: Vec2::new(1001.0, -37.0), ..Layout::default() });
}

#[test]
fn merging_and_splitting_solids_changes_nothing() {
    assert_same_trace(Layout { is_recut: true, ..Layout::default() });
}
