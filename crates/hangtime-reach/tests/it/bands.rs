//! How wide the band of sizes is that is neither crossed nor ruled out.

use hangtime::{Level, Preset, Profile, Vec2};
use hangtime_reach::{Options, Scope, Verdict, widest_gaps};

use crate::generate::tunings;
use crate::support::{checked_with, gap, tuned};

fn profiles() -> Vec<(&'static str, Profile)> {
    let balanced = Preset::Balanced.settings(Vec2::new(16.0, 16.0)).compile().unwrap();
    let fast = tuned(|settings| settings.run.speed = Some(300.0));
    [("plain", tuned(|_| {})), ("fast", fast), ("balanced", balanced)]
        .into_iter()
        .chain(tunings())
        .collect()
}

/// The greatest whole size that is reachable, and the greatest that is not ruled out.
fn limits(
    profile: &Profile,
    level: impl Fn(f64) -> Level,
    sizes: std::ops::Range<u32>,
) -> (u32, u32) {
    let verdict = |size: u32| {
        checked_with(&level(size.into()), profile, Options::new().scope(Scope::Goal))
            .goal()
            .unwrap()
            .verdict
    };
    let all: Vec<u32> = sizes.collect();
    let possible = all[all.partition_point(|&size| verdict(size) != Verdict::Unreachable) - 1];
    let reached = (0..=possible).rev().find(|&size| verdict(size) == Verdict::Reachable).unwrap();
    (reached, possible)
}

#[test]
fn with_a_run_up_at_most_three_pixels_of_gap_are_undecided() {
    for (name, profile) in profiles() {
        for (rise, ceiling) in [(0.0, None), (40.0, None), (-48.0, None), (0.0, Some(40.0))] {
            let (reached, possible) = limits(&profile, |width| gap(width, rise, ceiling), 16..400);
            println!("{name}, rise {rise}, ceiling {ceiling:?}: {reached} to {possible}");
            assert!(
                possible - reached <= 3,
                "{name}, {rise}, {ceiling:?}: {reached} to {possible}"
            );
        }
    }
}

#[test]
fn no_whole_height_of_ledge_is_undecided() {
    for (name, profile) in profiles() {
        let height = profile.jump_height() as u32;
        assert_eq!(
            limits(&profile, |rise| gap(0.0, rise, None), 8..120),
            (height, height),
            "{name}"
        );
    }
}

#[test]
fn the_table_of_gaps_agrees_with_the_checker() {
    let double_jump = ("double jump", tuned(|settings| settings.jump.air_jumps = 1));
    for (name, profile) in profiles().into_iter().chain([double_jump]) {
        for row in widest_gaps(&profile, &[32.0, 0.0, -48.0]) {
            let limit = row.running_with_coyote.unwrap();
            let verdict = |width| {
                let options = Options::new().scope(Scope::Goal);
                checked_with(&gap(width, row.rise, None), &profile, options).goal().unwrap().verdict
            };
            assert_eq!(verdict(limit - 1.0), Verdict::Reachable, "{name}: {row:?}");
            assert_ne!(verdict(limit + 0.01), Verdict::Reachable, "{name}: {row:?}");
            assert!(row.standing <= row.running && row.running < row.running_with_coyote);
        }
    }
}
