//! Moves that shipped games have. Each level is won with one, and proved lost without it.

use hangtime::settings::{JumpSettings, JumpTrigger, ReleaseMode, SlopeSpeed};
use hangtime::{Block, Edge, Integrator, Level, Material, Preset, Rect, Settings, Side, Surface};
use hangtime_reach::Verdict::{self, Reachable, Unreachable};

use crate::generate::preset;
use crate::support::{gap, goal, grid, grid_with, tuned};

/// Asserts the goal's verdict for each value of one setting.
#[track_caller]
fn assert_verdicts(level: &Level, set: impl Fn(&mut Settings, f64), wanted: &[(f64, Verdict)]) {
    for &(value, verdict) in wanted {
        assert_eq!(goal(level, &tuned(|settings| set(settings, value))), verdict, "at {value}");
    }
}

#[test]
fn a_ledge_that_is_just_missed_is_snapped_onto() {
    // The jump is 31.5 px high.
    let level = grid("..........G. .......##### .S.....##### ############");
    let set = |settings: &mut Settings, snap| {
        settings.integrator = Integrator::VelocityFirst;
        settings.jump = JumpSettings::new().speed(320.0).gravity(1500.0).ledge_snap(snap);
    };
    assert_verdicts(&level, set, &[(0.0, Unreachable), (0.4, Unreachable), (0.5, Reachable)]);
}

#[test]
fn a_ladder_is_climbed_through_a_floor_in_both_directions() {
    let set = |settings: &mut Settings, thickness| {
        settings.climb = settings.climb.speed(60.0).through_floor(thickness);
    };
    for [above, below] in [['G', 'S'], ['S', 'G']] {
        let level = grid(&format!(
            "..........{above}. ############ .....H...... .....H...... .{below}...H...... ############"
        ));
        assert_verdicts(&level, set, &[(0.0, Unreachable), (15.0, Unreachable), (16.0, Reachable)]);
    }
}

#[test]
fn a_running_jump_mounts_a_higher_ledge() {
    let set = |settings: &mut Settings, height| {
        (settings.jump.running_height, settings.run.time_to_speed) = (Some(height), 0.5);
    };
    assert_verdicts(&gap(0.0, 63.0, None), set, &[(62.0, Unreachable), (64.0, Reachable)]);
}

#[test]
fn a_jump_out_of_a_dash_crosses_a_wider_gap() {
    let set = |settings: &mut Settings, share| {
        settings.dash = settings.dash.speed(480.0).time(0.1).air_dashes(0).jump_carry(share);
    };
    assert_verdicts(&gap(256.0, 0.0, None), set, &[(0.0, Unreachable), (1.0, Reachable)]);
}

#[test]
fn a_higher_speed_in_the_air_crosses_a_wider_gap() {
    let set = |settings: &mut Settings, speed| settings.run.air_speed = Some(speed);
    assert_verdicts(&gap(160.0, 0.0, None), set, &[(150.0, Unreachable), (240.0, Reachable)]);
}

#[test]
fn a_boosted_air_jump_crosses_a_wider_gap() {
    let set = |settings: &mut Settings, boost| {
        settings.jump = settings.jump.air_jumps(1).air_jump_boost(boost);
        settings.run.air_acceleration = Some(100.0);
    };
    assert_verdicts(&gap(240.0, 0.0, None), set, &[(1.0, Unreachable), (2.5, Reachable)]);
}

#[test]
fn a_late_wall_jump_goes_further_from_the_wall() {
    // The one wall to jump from is the rough foot of a smooth wall that hangs over the run-up.
    let text = format!("{} S{}G =====........=======", ".".repeat(20), ".".repeat(18));
    let level = grid_with(&text, |builder| {
        builder.edge(Side::Left, Edge::Smooth).edge(Side::Right, Edge::Smooth);
        builder.add(
            Block::new(Rect::new(64.0, -2000.0, 4.0, 1990.0), Material::Solid)
                .surface(Surface::new().smooth(true)),
        );
        builder.add(Block::new(Rect::new(64.0, -10.0, 4.0, 4.0), Material::Solid));
    });
    let set = |settings: &mut Settings, time| {
        settings.wall = settings.wall.jump_height(40.0).coyote_time(time);
    };
    assert_eq!(goal(&level, &tuned(|settings| set(settings, 0.6))), Reachable);
    assert_ne!(goal(&level, &tuned(|settings| set(settings, 0.0))), Reachable);
}

#[test]
fn jump_is_held_on_a_spring_to_get_up_a_higher_cliff() {
    let text = format!("......G {} S....## ###.###", ".....## ".repeat(10));
    let spring = Block::new(Rect::new(48.0, 192.0, 16.0, 16.0), Material::Solid);
    let level =
        grid_with(&text, |builder| _ = builder.add(spring.surface(Surface::new().spring(100.0))));
    let set = |settings: &mut Settings, boost| settings.jump.spring_boost = boost;
    assert_verdicts(&level, set, &[(1.0, Unreachable), (1.3, Unreachable), (2.0, Reachable)]);
}

#[test]
fn the_sides_of_a_level_are_climbed_only_while_they_are_walls() {
    let text = format!("...G...... ..===..... {} .S........ ##########", ".......... ".repeat(12));
    let kicks = tuned(|settings| settings.wall.jump_height = Some(40.0));
    for (edge, verdict) in
        [(Edge::Wall, Reachable), (Edge::Smooth, Unreachable), (Edge::Open, Unreachable)]
    {
        let level =
            grid_with(&text, |builder| _ = builder.edge(Side::Left, edge).edge(Side::Right, edge));
        assert_eq!(goal(&level, &kicks), verdict, "{edge:?}");
    }
}

#[test]
fn an_open_side_is_a_way_round_a_floor() {
    let text = "S..... ###### ...... ...... ...... ..G... ######";
    for (edge, verdict) in [(Edge::Wall, Unreachable), (Edge::Open, Reachable)] {
        let level = grid_with(text, |builder| _ = builder.edge(Side::Right, edge));
        assert_eq!(goal(&level, &tuned(|_| {})), verdict, "{edge:?}");
    }
}

#[test]
fn routes_are_found_however_the_game_reads_its_button_and_orders_its_tick() {
    let changes: [fn(&mut Settings); 7] = [
        |settings| settings.integrator = Integrator::GodotTemplate,
        |settings| settings.jump.trigger = JumpTrigger::Hold,
        |settings| settings.jump = settings.jump.delay(1.0 / 60.0).coyote_time(0.0),
        |settings| settings.jump.delay = 0.2,
        |settings| {
            settings.jump = settings.jump.release_scale(0.5).release_mode(ReleaseMode::Every);
            settings.jump.min_height = None;
        },
        |settings| settings.run = settings.run.acceleration(600.0).turn_acceleration(2400.0),
        |settings| settings.ground.slope_speed = SlopeSpeed::Slide,
    ];
    let hill = grid(r"........... ...../#\... S.../###\.G ###########");
    let shaft = grid(&format!("#...G {} #S..# #####", "#...# ".repeat(8)));
    for (index, change) in changes.into_iter().enumerate() {
        for (level, verdict) in [
            (&gap(88.0, 0.0, None), Reachable),
            (&gap(0.0, 48.0, None), Reachable),
            (&gap(0.0, 49.0, None), Unreachable),
            (&hill, Reachable),
        ] {
            assert_eq!(goal(level, &tuned(change)), verdict, "change {index}");
        }
        let agile = tuned(|settings| {
            change(settings);
            (settings.jump.air_jumps, settings.wall.jump_height) = (1, Some(40.0));
        });
        for level in [&gap(144.0, 0.0, Some(120.0)), &shaft] {
            assert_eq!(goal(level, &agile), Reachable, "change {index}");
        }
    }
}

#[test]
fn a_heavy_body_gets_round_an_overhang_of_one_tile_and_is_proved_not_to_get_round_two() {
    for (shelf, verdict) in [("..####..", Reachable), (".######.", Unreachable)] {
        let open = "........";
        let rows = [open, open, open, "...G....", shelf, open, "...S....", "...##..."];
        let level = grid(&rows.map(|row| format!("....{row}....")).join(" "));
        assert_eq!(goal(&level, &preset(Preset::Heavy)), verdict, "{shelf}");
    }
}
