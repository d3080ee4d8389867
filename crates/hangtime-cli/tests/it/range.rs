//! `hangtime range`

use serde_json::json;

use crate::check::{GATE, barred, gap, project};

#[test]
fn a_higher_jump_can_break_a_level_and_each_end_names_its_level() {
    let sandbox = project();
    sandbox.write("gate.txt", GATE).write("step.txt", "...G\n...#\n...#\nS..#\n####");
    let line = "range gate.txt step.txt --vary jump.height --from 24 --to 72 --step 4";
    sandbox.run(line).exits(0).prints("48 to 60").prints("step.txt").prints("gate.txt");
    let range = sandbox.run(&format!("{line} --json")).exits(0).json();
    assert_eq!(range["works"], json!([[48.0, 60.0]]));
    assert_eq!(range["fails"], json!([[24.0, 44.0], [64.0, 72.0]]));
    assert_eq!(range["undecided"], json!([]));
    let ends = ["below", "above"].map(|end| range["limits"][0][end]["level"].as_str().unwrap());
    assert_eq!(ends, ["step.txt", "gate.txt"]);
}

#[test]
fn the_values_that_work_need_not_be_in_one_run() {
    // A low jump stays out of the shaft, and a high one gets out of it again.
    let sandbox = project();
    sandbox.write("shaft.txt", "........\n....#...\nG.S.#...\n#####...\n#####...\n########");
    let line = "range shaft.txt --json --vary jump.height --from 24 --to 72 --step 8";
    let range = sandbox.run(line).exits(0).json();
    assert_eq!(range["works"], json!([[24.0, 24.0], [64.0, 72.0]]));
}

#[test]
fn any_numeric_key_can_be_varied_in_its_own_unit() {
    let sandbox = project();
    sandbox.write("gap.txt", gap(6));
    let works = |sweep: &str| {
        sandbox.run(&format!("range gap.txt --json --vary {sweep}")).exits(0).json()["works"]
            .clone()
    };
    assert_eq!(
        works("run.speed --from '5 tiles/s' --to 160 --step '1 tiles/s'"),
        json!([[7.0, 10.0]])
    );
    assert_eq!(
        works("jump.coyote_time --from '0 ticks' --to 0.1 --step '1 tick'"),
        json!([[3.0, 6.0]])
    );
    assert_eq!(works("jump.gravity --from 800 --to 1200 --step 200"), json!([[800.0, 1000.0]]));
    assert_eq!(works("jump.air_jumps --from 0 --to 1 --step 1"), json!([[0.0, 1.0]]));
}

#[test]
fn the_status_says_whether_any_value_works() {
    let sandbox = project();
    sandbox.write("wide.txt", gap(12)).write("barred.tmx", barred());
    let sweep = "--vary jump.height --from 40 --to 48 --step 8";
    sandbox.run(&format!("range wide.txt {sweep}")).exits(1);
    let range = sandbox.run(&format!("range barred.tmx --json {sweep}")).exits(3).json();
    assert_eq!(range["undecided"], json!([[40.0, 48.0]]));
}

#[test]
fn a_sweep_that_makes_no_sense_is_refused() {
    let sandbox = project();
    sandbox.write("gap.txt", gap(3));
    let cases = [
        ("jump.height --from 1 --to 9 --step 0", "above zero"),
        ("jump.height --from 9 --to 1 --step 1", "below --from"),
        ("jump.height --from 1 --to 1000000 --step 1", "10,000"),
        ("jump.height --from '1 s' --to 9 --step 1", "--from"),
        ("jump.hieght --from 1 --to 9 --step 1", "jump.height"),
        ("integrator --from 1 --to 9 --step 1", "not a number"),
        ("jump.air_jumps --from 0 --to 2 --step 0.5", "whole number"),
    ];
    for (sweep, words) in cases {
        sandbox.run(&format!("range gap.txt --vary {sweep}")).exits(2).says(words);
    }
}

#[test]
fn a_very_fine_step_has_distinct_ends_or_is_refused_for_being_too_fine() {
    let sandbox = project();
    sandbox.write("gate.txt", GATE);
    let range = |values| sandbox.run(&format!("range gate.txt --vary jump.height {values}"));
    range("--from 47.9999 --to 48.0001 --step 0.00005").exits(0).prints("47.9999 to 48.0001");
    range("--from 31.9999 --to 32.0001 --step 0.00005").prints("31.9999 to 31.99995");
    range("--from 40 --to 50 --step 1e-15").exits(2).says("too fine");
}
