//! `hangtime reach`

use std::collections::BTreeSet;

use serde_json::Value;

use crate::check::{inputs_of, last_tick, marks, play, project};
use crate::support::assert_near;

#[test]
fn the_widest_gap_is_the_body_plus_the_flight_plus_coyote_time() {
    let sandbox = project();
    let gaps =
        sandbox.run("reach --json --rise 0 --rise 48 --rise 49").exits(0).json()["gaps"].clone();
    // A tick moves sideways before it falls, so the one after a 40-tick jump still lands.
    for (column, ticks) in [("running", 41.0), ("running_with_coyote", 46.0)] {
        assert_near(&gaps[0][column], 12.0 + 2.0 * ticks, 1e-6);
        assert!(gaps[1][column].as_f64() < gaps[0][column].as_f64());
        assert_eq!(gaps[2][column], Value::Null);
    }
}

#[test]
fn the_table_has_each_whole_tile_and_a_slow_start_needs_a_run_up() {
    let sandbox = project();
    let gaps = sandbox.run("reach --json --preset heavy --tile-size 32").exits(0).json();
    let gaps = gaps["gaps"].as_array().unwrap();
    let rises: Vec<f64> = gaps.iter().map(|gap| gap["rise"].as_f64().unwrap() / 32.0).collect();
    assert_eq!(rises, (-6..=4).rev().map(f64::from).collect::<Vec<_>>());
    assert!(gaps.iter().all(|gap| gap["standing"].as_f64() < gap["running"].as_f64()));
    sandbox.run("reach --csv -").exits(0).prints("rise,standing,standing_with_coyote,running");
}

#[test]
fn each_landing_of_the_overlay_has_inputs_that_land_there() {
    let sandbox = project();
    sandbox.write(
        "room.txt",
        "..............\n...##.........\n..............\nS.............\n##############",
    );
    let level = "room.txt --start 104,64";
    sandbox.run(&format!("reach {level} --tiled reach.tmx")).exits(0);
    let landings = marks(&sandbox, "reach.tmx", "landing");
    // 80 px to the right; to the left the shelf allows only a low hop, or its own near end.
    let cells = landings.iter().map(|mark| (mark.x as i32 / 16, mark.y as i32));
    let expected = (3..=11).map(|column| (column, 64)).chain([(4, 16)]);
    assert_eq!(BTreeSet::from_iter(cells), expected.collect());
    for mark in &landings {
        let run = play(&sandbox, level, inputs_of(mark));
        assert_near(&last_tick(&run)["x"], f64::from(mark.x) + 8.0, 8.0 + 6.0);
        assert_near(&last_tick(&run)["y"], mark.y.into(), 0.0);
    }
}
