//! Verdicts, their explanations, soft-locks and deadly starts.

use hangtime::settings::JumpSettings;
use hangtime::{Integrator, Place, Rect, Vec2};
use hangtime_reach::Verdict::{Reachable, Undecided, Unreachable};
use hangtime_reach::{Doubt, Finding, Options, Reason, Scope, Status};

use crate::generate::{side_scroller, tunings};
use crate::support::{checked, checked_with, gap, goal, grid, tuned};

#[test]
fn a_ledge_is_judged_by_the_stepped_jump_and_not_by_the_formula() {
    let profile = tuned(|settings| {
        settings.integrator = Integrator::VelocityFirst;
        settings.jump = JumpSettings::new().speed(600.0).gravity(1800.0);
    });
    assert_eq!(goal(&gap(0.0, 95.0, None), &profile), Reachable);
    let check = checked(&gap(0.0, 98.0, None), &profile);
    let goal = check.goal().unwrap();
    let miss = goal.gap.unwrap();
    assert_eq!((goal.verdict, goal.jump_height), (Unreachable, Some(98.0)));
    assert!(((miss.to - miss.from).length() - 3.0).abs() < 1e-3, "{miss:?}");
}

#[test]
fn a_coin_just_out_of_reach_gets_its_shortfall_and_the_least_height() {
    let mut level = gap(0.0, 0.0, None);
    level.pickups.push(Place::new("coin", Rect::new(100.0, 200.0 - 14.0 - 50.0 - 8.0, 8.0, 8.0)));
    let check = checked(&level, &tuned(|_| {}));
    let (coin, miss) = (&check.pickups[0], check.pickups[0].gap.unwrap());
    assert_eq!((check.goal().unwrap().verdict, coin.verdict), (Reachable, Unreachable));
    assert!((miss.from.y - miss.to.y - 2.0).abs() < 1e-3, "{miss:?}");
    // Touching is not overlapping, so exactly 50 is too little.
    assert_eq!(coin.jump_height, Some(50.01));
    assert_eq!(
        checked(&level, &tuned(|it| it.jump.height = coin.jump_height)).status(),
        Status::Works
    );
}

#[test]
fn a_jump_over_spikes_falls_short_at_their_tops() {
    let check = checked(&grid("S....^^^^^^....G ################"), &tuned(|_| {}));
    let miss = check.goal().unwrap().gap.unwrap();
    // Spikes and body span 108 px, and the jump spends 33 ticks above the spikes.
    assert_eq!((miss.from.y, miss.to.y), (0.0, 0.0));
    assert!((miss.to.x - miss.from.x - (108.0 - 66.0)).abs() <= 2.1, "{miss:?}");
}

#[test]
fn the_least_height_counts_air_jumps() {
    let profile = tuned(|settings| settings.jump.air_jumps = 1);
    let height = checked(&gap(0.0, 119.0, None), &profile).goal().unwrap().jump_height;
    assert_eq!(height, Some(60.0));
}

#[test]
fn a_walled_in_place_is_sealed_and_an_open_forbidden_place_is_a_finding() {
    let check = checked(&grid(".....###.. ..!..#!#.. S....###.G ##########"), &tuned(|_| {}));
    let verdicts: Vec<_> =
        check.forbidden.iter().map(|place| (place.verdict, place.is_sealed)).collect();
    assert_eq!(verdicts, [(Reachable, false), (Unreachable, true)]);
    assert!(matches!(check.findings().collect::<Vec<_>>()[..], [Finding::ReachableForbidden(_)]));
}

fn pit(depth: usize, floor: &str) -> hangtime::Level {
    let walls = "####...#### ".repeat(depth - 1);
    grid(&format!("........... S.........G {walls} ####{floor}#### ###########"))
}

#[test]
fn a_pit_is_a_soft_lock_only_if_it_is_too_deep_and_harmless() {
    let profile = tuned(|_| {});
    let deep = checked(&pit(4, "..."), &profile);
    assert_eq!((deep.goal().unwrap().verdict, deep.status()), (Reachable, Status::Fails));
    assert_eq!(deep.soft_locks.iter().map(|lock| lock.position.y).collect::<Vec<_>>(), [96.0]);
    for level in [pit(2, "..."), pit(3, "..."), pit(4, "..^")] {
        let check = checked(&level, &profile);
        assert_eq!((check.status(), check.possible_soft_locks.len()), (Status::Works, 0));
    }
}

#[test]
fn a_trap_of_several_floors_is_one_soft_lock_and_two_traps_are_two() {
    let level = grid(
        "S...............G
         ###...#####...###
         ###...#####...###
         ###...#####...###
         ###...#####...###
         ####..#####...###
         #####.###########
         #################",
    );
    assert_eq!(checked(&level, &tuned(|_| {})).soft_locks.len(), 2);
}

#[test]
fn a_drop_that_leaves_the_goal_behind_is_a_soft_lock() {
    let level = grid("G.S....... ####...... ####...... ####...... ####....#. ##########");
    assert_eq!(checked(&level, &tuned(|_| {})).soft_locks.len(), 1);
}

#[test]
fn a_start_in_a_hazard_or_over_certain_death_is_a_finding() {
    let profile = tuned(|_| {});
    let mut in_lava = grid(".^..G #####");
    in_lava.start = Some(Vec2::new(24.0, 16.0));
    let over_lava = grid("#S#.G #.### #.### #^### #####");
    let over_nothing = grid("S.........G ..........#");
    for level in [in_lava, over_lava, over_nothing] {
        let check = checked(&level, &profile);
        assert_eq!(check.findings().next(), Some(Finding::DeadlyStart(level.start.unwrap())));
    }
    let can_steer_clear = checked(&grid("S...G ..... ..... ^.... #####"), &profile);
    assert_eq!(can_steer_clear.status(), Status::Works);
}

#[test]
fn a_level_with_no_goal_still_has_its_pickups_and_its_map() {
    let check = checked(&grid("..o.. S.... #####"), &tuned(|_| {}));
    assert_eq!((check.goal(), check.status()), (None, Status::Works));
    assert_eq!((check.pickups[0].verdict, check.count_spots(Reachable)), (Reachable, 5));
}

#[test]
fn one_reachable_goal_of_several_is_enough() {
    let check = checked(&grid("###.... #G#.S.G #######"), &tuned(|_| {}));
    assert_eq!((check.goals[0].verdict, check.status()), (Unreachable, Status::Works));
    assert_eq!(check.goal(), Some(&check.goals[1]));
}

#[test]
fn spots_lie_on_slopes_and_one_ways_and_not_under_hazards_or_goals() {
    let check = checked(&grid(r"....==.... .......... S./#\.^..G ##########"), &tuned(|_| {}));
    assert_eq!((check.spots.len(), check.count_spots(Reachable)), (10, 10));
}

#[test]
fn no_route_crosses_a_shape_that_is_not_simulated_and_nothing_behind_it_is_proved() {
    let mut level = grid("######## S......G ########");
    level.unknown_shapes.push(Place::new("an ellipse", Rect::new(60.0, 16.0, 16.0, 16.0)));
    let check = checked(&level, &tuned(|_| {}));
    assert_eq!((check.goal().unwrap().verdict, check.status()), (Undecided, Status::Undecided));
    assert!(check.goal().unwrap().doubt.as_ref().unwrap().contains("an ellipse"));
    let doubt = Doubt::UnknownShape("an ellipse".into());
    assert_eq!(check.goal().unwrap().reason, Some(Reason::WeakProof(doubt)));
}

#[test]
fn a_search_that_runs_out_of_states_says_so_and_blames_no_jump() {
    let (level, (_, snappy)) = (side_scroller(0..1, 200), &tunings()[0]);
    let check = checked_with(&level, snappy, Options::new().max_states(2_000));
    let goal = check.goal().unwrap();
    assert_eq!(
        (goal.verdict, &goal.reason, goal.gap),
        (Undecided, &Some(Reason::OutOfStates), None)
    );
}

#[test]
fn with_no_goal_a_place_with_no_way_back_is_a_note() {
    let well = |depth, floor| {
        let walls = "####...#### ".repeat(depth);
        checked(
            &grid(&format!("........... S.......... {walls} ####{floor}#### ###########")),
            &tuned(|_| {}),
        )
    };
    let deep = well(4, ".o.");
    let notes: Vec<_> = deep.possible_soft_locks.iter().map(|it| it.position.y).collect();
    assert_eq!((deep.status(), notes), (Status::Works, vec![112.0]));
    assert_eq!(well(1, ".o.").possible_soft_locks, []);
    assert_eq!(well(4, "..^").possible_soft_locks, []);
}

#[test]
fn the_verdict_is_the_same_at_any_tick_rate() {
    for rate in [15.0, 30.0, 144.0, 1000.0] {
        let profile = tuned(|settings| settings.tick_rate = rate);
        let verdicts = [80.0, 128.0].map(|width| goal(&gap(width, 0.0, None), &profile));
        assert_eq!(verdicts, [Reachable, Unreachable], "at {rate}");
    }
}

#[test]
fn generated_levels_are_decided_and_every_route_replays() {
    for (name, profile) in tunings() {
        let (mut spots, mut undecided) = (0, 0);
        for seed in 0..4 {
            let level = side_scroller(seed..seed + 1, 200);
            let check = checked(&level, &profile);
            let quick = checked_with(&level, &profile, Options::new().scope(Scope::Goal));
            assert_ne!(check.goal().unwrap().verdict, Undecided, "{name} {seed}");
            assert_eq!(
                check.goal().unwrap().verdict,
                quick.goal().unwrap().verdict,
                "{name} {seed}"
            );
            (spots, undecided) =
                (spots + check.spots.len(), undecided + check.count_spots(Undecided));
        }
        assert!(undecided * 100 <= spots, "{name}: {undecided} of {spots}");
    }
}

#[test]
fn a_jump_that_misses_by_exactly_nothing_is_proved_to_miss() {
    // From its last ledge, 48 strides of 5/3 px would have to cover 80 px and a bit.
    let (level, (_, weak)) = (side_scroller(28..29, 200), tunings()[2].clone());
    assert_eq!(goal(&level, &weak), Unreachable);
    let mut faster = *weak.settings();
    faster.run.speed = Some(101.0);
    assert_eq!(goal(&level, &faster.compile().unwrap()), Reachable);
}

#[test]
fn a_long_level_explains_each_coin_by_a_ledge_near_it() {
    let (level, (_, snappy)) = (side_scroller(0..10, 200), &tunings()[0]);
    let check = checked(&level, snappy);
    assert_eq!(check.goal().unwrap().verdict, Reachable);
    let misses: Vec<_> = check.pickups.iter().filter_map(|it| Some((it.area, it.gap?))).collect();
    assert!(misses.len() > 12, "{}", misses.len());
    for (coin, miss) in misses {
        assert!((miss.to - miss.from).length() < 32.0, "{coin:?}: {miss:?}");
        assert!((miss.to - coin.centre()).length() < 320.0, "{coin:?}: {miss:?}");
    }
}

#[test]
fn a_check_repeats_exactly() {
    let (level, (_, profile)) = (side_scroller(9..10, 120), &tunings()[1]);
    assert_eq!(checked(&level, profile), checked(&level, profile));
}

#[test]
fn a_miss_is_measured_at_the_jump_that_blocks_the_way() {
    let shortfall = |width, rise| {
        let check = checked(&gap(width, rise, None), &tuned(|_| {}));
        check.goal().and_then(|goal| goal.gap).map(|gap| gap.to - gap.from).unwrap()
    };
    let (too_high, too_far) = (shortfall(0.0, 51.0), shortfall(104.0 + 10.0, 0.0));
    assert!((too_high - Vec2::new(0.0, -3.0)).length() < 0.01, "{too_high:?}");
    assert!((too_far - Vec2::new(10.0, 0.0)).length() < 0.01, "{too_far:?}");
}
