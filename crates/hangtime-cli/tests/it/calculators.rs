//! `throw`, `speed` and `point`.

use serde_json::json;

use crate::support::{Sandbox, assert_near, hangtime};

#[test]
fn a_throw_reports_its_airtime_range_height_and_best_angle() {
    let line = "throw --speed 500 --angle 30° --gravity 980 --from-height 100 --json";
    let throw = hangtime(line).exits(0).json();
    assert_near(&throw["airtime"], 0.7739, 5e-5);
    assert_near(&throw["range"], 335.112, 5e-4);
    assert_near(&throw["height"], 100.0 + 250.0 * 250.0 / 1960.0, 1e-9);
    assert_near(&throw["best_angle"], 36.822, 5e-4);
}

#[test]
fn each_aimed_angle_lands_on_the_target_when_thrown() {
    for air in ["", "--quadratic-drag 0.001", "--drag 0.5 --max-fall-speed 300", "--engine matter"]
    {
        let common = format!("throw --speed 600 --gravity 980 --from-height 20 {air} --json");
        let aimed = hangtime(&format!("{common} --target -150,0")).exits(0).json();
        assert_eq!(aimed["solutions"].as_array().unwrap().len(), 2);
        for solution in aimed["solutions"].as_array().unwrap() {
            let thrown = hangtime(&format!("{common} --angle {}", solution["angle"])).json();
            assert_near(&thrown["range"], -150.0, 1e-4);
            assert_near(&thrown["airtime"], solution["airtime"].as_f64().unwrap(), 1e-6);
        }
    }
}

#[test]
fn a_target_out_of_range_exits_1_and_names_a_speed_that_reaches() {
    let line = "throw --gravity 980 --target 301,0";
    hangtime(&format!("{line} --speed 500")).exits(1).says("255.102 px").says("543.121 px/s");
    hangtime(&format!("{line} --speed 543.121")).exits(0);
    let report = hangtime(&format!("{line} --speed 500 --json")).exits(1).json();
    assert_eq!(report["solutions"], json!([]));
    hangtime(&format!("{line} --speed 900 --engine box2d2")).exits(1).says("--pixels-per-unit");
}

#[test]
fn degenerate_throws_get_an_answer_or_a_clear_refusal() {
    let throw = |flags: &str| hangtime(&format!("throw --json {flags}"));
    assert_eq!(throw("--speed 490 --gravity 980 --angle 90").exits(0).json()["range"], 0.0);
    let drop = throw("--speed 0 --gravity 2 --angle 0 --from-height 9").exits(0).json();
    assert_near(&drop["airtime"], 3.0, 1e-12);
    let own_feet = throw("--speed 490 --gravity 980 --target 0,0").exits(0).json();
    assert_near(&own_feet["solutions"][0]["airtime"], 1.0, 1e-12);
    let straight = throw("--speed 5 --gravity 0 --target -3,-4").exits(0).json();
    assert_near(&straight["solutions"][0]["airtime"], 1.0, 1e-12);

    throw("--speed 5 --gravity 0 --angle 45").exits(2).says("without gravity");
    throw("--speed 5 --gravity 0 --target 0,0").exits(2).says("launch point");
    throw("--speed 5 --gravity 9,81 --angle 45").exits(2).says("--gravity");
    throw("--speed 5 --gravity 9 --angle 45 --from-height -50").exits(1).says("below the ground");
    throw("--speed 1e9 --gravity 1 --angle 45").exits(2).says("10 million ticks");
    throw("--gravity 9 --target 5,5 --apex 4").exits(2).says("below the target");
}

#[test]
fn a_throw_is_written_as_a_table_and_a_picture() {
    let sandbox = Sandbox::new();
    let line = "throw --gravity 980 --target 300,0 --airtime '60 ticks' --engine velocity-first";
    sandbox.run(&format!("{line} --csv t.csv --plot t.svg")).exits(0).prints("498.16667 up");
    let table = sandbox.read("t.csv");
    assert_eq!(table.lines().count(), 62);
    assert!(table.lines().last().unwrap().starts_with("only,60,1,300,0,"), "{table}");
    assert!(sandbox.read("t.svg").contains("the target"));
}

#[test]
fn speeds_and_accelerations_convert_between_units_and_rates() {
    let speed = hangtime("speed '4 px/frame' --tile-size 32 --json").exits(0).json();
    let values = ["per_second", "per_tick", "tiles_per_second"].map(|name| speed[name].clone());
    assert_eq!(values, [240.0, 4.0, 7.5]);
    let gravity = hangtime("speed '0.5 px/frame^2' --to-tick-rate 120 --json").exits(0).json();
    assert_eq!([&gravity["per_second"], &gravity["converted"]["per_tick"]], [1800.0, 0.125]);
    assert_eq!(hangtime("speed '-2 px/frame' --json").exits(0).json()["per_second"], -120.0);
    hangtime("speed '3 tiles'").exits(2).says("a speed is needed");
    hangtime("speed 3 --tick-rate 0").exits(2).says("--tick-rate");
}

#[test]
fn friction_converts_between_rates_and_gives_the_stopping_distance() {
    let slide = hangtime("speed 240 --friction 0.9 --to-tick-rate 30 --json").exits(0).json();
    assert_near(&slide["converted"]["friction"], 0.81, 1e-12);
    assert_near(&slide["stepped_stopping_distance"]["velocity-first"], 36.0, 1e-9);
    assert_eq!(hangtime("speed 240 --deceleration 480 --json").json()["stopping_distance"], 60.0);
    hangtime("speed --friction 0.81 --friction-rate 30").exits(0).prints("0.9 ");
    hangtime("speed 240 --friction 1").exits(2).says("below 1");
}

#[test]
fn a_point_moves_by_speed_and_angle_or_is_measured_to_another() {
    let moved = hangtime("point --from -10,20 --speed 100 --angle 90 --time '30 ticks' --json");
    assert_eq!(moved.exits(0).json()["to"], json!([-10.0, 70.0]));
    let between = hangtime("point --from 1,1 --to -2,-3 --json").exits(0).json();
    assert_eq!(between["distance"], 5.0);
    assert_near(&between["angle"], -126.8699, 1e-4);
    assert_eq!(hangtime("point --from 1,1 --to 1,1 --json").json()["angle"], 0.0);
    hangtime("point --from 1,1 --speed 3").exits(2).says("--time");
}

#[test]
fn a_throw_through_a_level_ends_at_its_first_hit() {
    let sandbox = Sandbox::new();
    sandbox.write("room.txt", "....#...\n....#...\nS...#...\n#####...");
    let line = "throw room.txt --gravity 200 --speed 104 --size 8,8 --json";
    let hit =
        sandbox.run(&format!("{line} --angle 0 --from-height 32")).exits(0).json()["hit"].take();
    assert_eq!(hit["normal"], json!([-1.0, 0.0]));
    assert_near(&hit["airtime"], 0.5, 1e-9);
    assert_near(&hit["position"][1], 48.0 - 32.0 - 4.0 + 25.0, 2e-3);
    let miss = sandbox.run(&format!("{line} --angle 90 --start 100,48 --plot miss.svg")).exits(0);
    assert_eq!(miss.json()["hit"], json!(null));
}

#[test]
fn a_throw_reads_a_level_as_the_profile_says() {
    let sandbox = Sandbox::new();
    sandbox.write("room.txt", "....X\nS...X\n#####");
    sandbox.write("hangtime.toml", "[level]\nroles = { solid = 'X' }\ntile_size = 32");
    let line = "throw room.txt --gravity 0 --speed '7 tiles/s' --angle 0 --from-height 8 --json";
    assert_near(&sandbox.run(line).exits(0).json()["hit"]["airtime"], 0.5, 1e-6);
}
