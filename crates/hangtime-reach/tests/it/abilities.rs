//! Each level needs one feature of the controller: it is won with it, and not without.

use hangtime::{Block, Input, Level, Material, Platform, Profile, Rect, Settings, Surface, Vec2};
use hangtime_reach::Verdict::{Reachable, Unreachable};

use crate::support::{checked, gap, goal, grid, grid_with, tuned};

/// Returns the route, as text.
#[track_caller]
fn needs(level: &Level, ability: impl FnOnce(&mut Settings)) -> String {
    assert_eq!(goal(level, &tuned(|_| {})), Unreachable);
    route(level, &tuned(ability))
}

#[track_caller]
fn route(level: &Level, profile: &Profile) -> String {
    let inputs = checked(level, profile).goal().unwrap().inputs.clone().expect("a route");
    assert!(inputs.steps().count() <= 24, "untidy: {inputs}");
    inputs.to_string()
}

#[test]
fn a_ladder_is_climbed() {
    let level = grid(&format!("......G {} S.H#### #######", "..H#### ".repeat(9)));
    let route = needs(&level, |settings| settings.climb.speed = Some(60.0));
    assert!(route.contains("up") && !route.contains("jump"), "{route}");
}

#[test]
fn a_one_way_floor_is_dropped_through() {
    assert!(route(&grid("S.... ===== ..... ....G #####"), &tuned(|_| {})).contains("down jump"));
}

#[test]
fn air_jumps_go_higher_and_further() {
    needs(&gap(0.0, 95.0, None), |settings| settings.jump.air_jumps = 1);
    needs(&gap(176.0, 0.0, None), |settings| settings.jump.air_jumps = 1);
    needs(&gap(256.0, 0.0, None), |settings| settings.jump.air_jumps = 2);
}

#[test]
fn a_dash_crosses_a_wide_gap() {
    assert!(
        needs(&gap(160.0, 0.0, None), |settings| settings.dash.speed = Some(450.0))
            .contains("dash")
    );
}

#[test]
fn a_shaft_is_climbed_by_wall_jumps() {
    let level = grid(&format!("#...G {} #S..# #####", "#...# ".repeat(11)));
    needs(&level, |settings| {
        (settings.wall.jump_height, settings.wall.lock_time) = (Some(40.0), 0.25)
    });
}

#[test]
fn a_low_tunnel_is_crawled_through() {
    let level = grid_with("...####... S........G ##########", |builder| {
        builder.add(Block::new(Rect::new(48.0, -200.0, 64.0, 222.0), Material::Solid));
    });
    assert!(needs(&level, |settings| settings.crouch.height = Some(8.0)).contains("down"));
}

#[test]
fn a_corner_is_slipped_round() {
    // Only a body that is nudged as it rises fits the chimney: its strides never line up with it.
    let level = grid_with("...... ...... ...... S..... ######", |builder| {
        builder.add(Block::new(Rect::new(0.0, 16.0, 41.0, 16.0), Material::Solid));
        builder.add(Block::new(Rect::new(53.0, 16.0, 43.0, 16.0), Material::Solid));
    });
    let mut level = level;
    level.goals.push(hangtime::Place::new("goal", Rect::new(41.0, 0.0, 12.0, 12.0)));
    assert!(
        !route(&level, &tuned(|settings| settings.jump.corner_correction = 4.0)).contains("stick")
    );
}

#[test]
fn a_spring_throws_the_body_up_a_cliff() {
    let text = format!("......G {} S....## ###.###", ".....## ".repeat(7));
    let spring = Block::new(Rect::new(48.0, 144.0, 16.0, 16.0), Material::Solid);
    let level =
        grid_with(&text, |builder| _ = builder.add(spring.surface(Surface::new().spring(140.0))));
    route(&level, &tuned(|_| {}));
    assert_eq!(
        goal(&grid_with(&text, |builder| _ = builder.add(spring)), &tuned(|_| {})),
        Unreachable
    );
}

#[test]
fn a_ferry_is_waited_for_and_ridden() {
    let text = format!("{} S{}G ###{}###", ".".repeat(46), ".".repeat(44), ".".repeat(40));
    let ferry =
        Platform::new(Rect::new(640.0, 32.0, 32.0, 8.0), 80.0).through(Vec2::new(-580.0, 0.0));
    route(&grid_with(&text, |builder| _ = builder.add_platform(ferry)), &tuned(|_| {}));
}

#[test]
fn a_lift_is_waited_for_and_ridden() {
    let text = format!(".......G {} S.....## ########", "......## ".repeat(29));
    let lift = Platform::new(Rect::new(48.0, 32.0, 32.0, 8.0), 60.0).through(Vec2::new(0.0, 440.0));
    route(&grid_with(&text, |builder| _ = builder.add_platform(lift)), &tuned(|_| {}));
}

#[test]
fn a_short_jump_ducks_under_spikes() {
    let level = grid("^^^^^^^^^^^^ ............ ............ S..........G #####...####");
    let check = checked(&level, &tuned(|_| {}));
    let held = check
        .goal()
        .unwrap()
        .inputs
        .as_ref()
        .unwrap()
        .iter()
        .filter(|input| input.holds(Input::JUMP));
    assert!(held.count() < 20);
}

#[test]
fn speed_is_carried_across_stepping_stones() {
    let level = grid(
        "S..............................G
         #########.....#.....#.....######",
    );
    let heavy =
        tuned(|settings| (settings.run.time_to_speed, settings.run.time_to_stop) = (1.0, 1.0));
    assert_eq!(goal(&level, &heavy), Reachable);
}
