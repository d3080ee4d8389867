//! `hangtime jump`

use serde_json::{Value, json};

use crate::support::{assert_near, hangtime};

#[track_caller]
fn solve(flags: &str) -> Value {
    hangtime(&format!("jump {flags} --json")).exits(0).json()
}

#[test]
fn the_document_has_the_ideal_and_the_stepped_jump() {
    let jump = solve("--speed 600 --gravity 1800 --run-speed 240 --engine velocity-first");
    assert_near(&jump["ideal"]["height"], 100.0, 1e-9);
    assert_near(&jump["ideal"]["airtime"], 0.6667, 5e-5);
    assert_near(&jump["ideal"]["time_to_apex"], 0.3333, 5e-5);
    assert_near(&jump["ideal"]["distance"], 160.0, 1e-9);
    assert_near(&jump["stepped"]["height"], 95.0, 1e-9);
    assert_eq!(jump["stepped"]["ticks"], 39);
    let heights = jump["stepped"]["heights"].as_array().unwrap();
    assert_eq!((heights.len(), &heights[..3]), (40, &[json!(0.0), json!(9.5), json!(18.5)][..]));
    let per_tick = json!({"speed": 10.0, "gravity": 0.5, "fall_gravity": 0.5, "run_speed": 4.0});
    assert_eq!(jump["per_tick"], per_tick);
    assert_eq!(jump["warnings"], json!([]));
}

#[test]
fn with_no_engine_both_update_orders_are_shown() {
    let run = hangtime("jump --speed 600 --gravity 1800").exits(0);
    let run = run.prints("10 px/frame").prints("0.5 px/frame²");
    run.prints("velocity-first   95 px (-5.0%)").prints("position-first   105 px (+5.0%)");
}

#[test]
fn values_may_carry_units_or_be_typed_full_width() {
    let plain = solve("--height 96 --airtime 0.5 --tick-rate 30");
    assert_eq!(solve("--height '3 tiles' --tile-size 32 --airtime '15 ticks' --fps 30"), plain);
    assert_eq!(solve("--height ９６ --airtime 500ms --fps ３０"), plain);
}

#[test]
fn ticks_in_a_value_are_the_engines_own() {
    let jump = solve("--height 2 --airtime '40 ticks' --engine unity-2d");
    assert_eq!((&jump["tick_rate"], &jump["stepped"]["ticks"]), (&json!(50.0), &json!(40)));
    assert!(jump["warnings"][0].as_str().unwrap().contains("not run"));
}

#[test]
fn lengths_are_in_the_engines_unit_unless_pixels_are_converted() {
    let line = "jump --speed 6 --gravity 18 --engine physx";
    hangtime(line).prints("jump speed   6 m/s");
    hangtime(&format!("{line} --pixels-per-unit 32")).prints("jump speed   6 px/s");
}

#[test]
fn settings_have_the_engines_names_units_and_signs() {
    let cases = [
        ("phaser", "velocity.y", -600.0),
        ("matter", "velocity.y", -10.0),
        ("matter", "gravity.y", 1.8),
        ("matter --run-speed 240", "run_speed", 4.0),
        ("gamemaker", "vspeed", -10.0),
        ("gamemaker", "gravity", 0.5),
        ("godot-character", "JUMP_VELOCITY", -600.0),
        ("godot-rigid", "gravity_scale", 1800.0 / 980.0),
        ("unreal --fall-multiplier 2", "fall_gravity", 3600.0 / 980.0),
        ("unity-2d --pixels-per-unit 32", "gravityScale", 56.25 / 9.81),
        ("box2d3 --pixels-per-unit 32 --mass 2", "impulse", 37.5),
        ("exact --mass 2", "impulse", 1200.0),
    ];
    for (engine, name, value) in cases {
        let jump = solve(&format!("--speed 600 --gravity 1800 --engine {engine}"));
        assert_near(&jump["settings"][name], value, 1e-12);
    }
}

#[test]
fn a_speed_cap_spoils_given_numbers_and_refuses_a_target() {
    let run = hangtime("jump --speed 600 --gravity 1800 --engine box2d2 --json").exits(0);
    assert_near(&run.says("speed cap").json()["stepped"]["height"], 5.0, 1e-9);
    let target = "jump --height 100 --airtime '40 ticks' --engine box2d2";
    hangtime(target).exits(1).says("--pixels-per-unit (6 or more");
    assert_eq!(hangtime(&format!("{target} --pixels-per-unit 6")).exits(0).stderr, "");
}

#[test]
fn the_csv_has_a_row_for_each_tick() {
    let run = hangtime("jump --speed 600 --gravity 1800 --run-speed 240 --engine phaser --csv -");
    let rows: Vec<_> = run.stdout.lines().collect();
    assert_eq!((rows.len(), rows[0]), (41, "tick,time,height,ideal_height,distance"));
    assert_eq!(rows[2], "1,0.016666666666666666,9.5,9.75,4");
}

#[test]
fn bad_input_names_the_flag_and_the_fix() {
    let cases = [
        ("", "two of"),
        ("--height 100", "two of"),
        ("--airtime 1 --time-to-apex 0.5", "add --height"),
        ("--height 0 --airtime 1", "--height: the height must be"),
        ("--height '-2 tiles' --airtime 1", "--height: the height must be"),
        ("--speed -600 --gravity 1800", "no sign"),
        ("--height nan --airtime 1", "finite"),
        ("--height -inf --airtime 1", "finite"),
        ("--height 1e300 --airtime 1", "1e12"),
        ("--height '3 s' --airtime 1", "--height: `3 s` is a time"),
        ("--height '3 tils' --airtime 1", "did you mean"),
        ("--height 90 --speed 600 --gravity 1800", "a height of 100, not 90"),
        ("--height 1 --airtime 1e9", "10000000 ticks"),
        ("--height 1 --airtime 0.01 --engine phaser", "too short"),
        ("--height 1 --airtime 1 --engine phasor", "did you mean phaser"),
        ("--height 1 --airtime 1 --fps 0", "--tick-rate"),
        ("--height 1 --airtime 1 --damping 0.1", "--engine"),
        ("--height 1 --airtime 1 --engine chipmunk --damping 0", "kept each second"),
        ("--height 1 --airtime 1 --engine phaser --substeps 4", "no sub-steps"),
        ("--height 1 --airtime 1 --engine rapier --substeps 1.5", "whole number"),
        ("--height 1 --airtime 1 --engine rapier --substeps -1", "--substeps"),
        ("--height 1 --airtime 1 --mass 0", "--mass"),
        ("--height 1 --airtime 1 --tile-size -16", "--tile-size"),
    ];
    for (flags, words) in cases {
        assert_eq!(hangtime(&format!("jump {flags} --json")).exits(2).says(words).stdout, "");
    }
}
