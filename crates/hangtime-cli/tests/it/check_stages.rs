//! `hangtime check`: stopping early, starting late, and what it says of its routes.

use serde_json::json;

use crate::check::{gap, play, project};

/// A pit that only a ferry crosses.
const FERRY: &str = r#"<map orientation="orthogonal" width="30" height="11" tilewidth="16" tileheight="16">
    <objectgroup name="things">
    <object id="1" type="solid" x="0" y="160" width="48" height="16"/>
    <object id="2" type="solid" x="432" y="160" width="48" height="16"/>
    <object id="3" type="solid" x="48" y="160" width="48" height="8"><properties>
    <property name="speed" value="80"/><property name="move_x" value="336"/></properties></object>
    <object id="4" type="start" x="24" y="160"><point/></object>
    <object id="5" type="goal" x="464" y="144" width="16" height="16"/>
    </objectgroup></map>"#;

#[test]
fn only_stops_at_a_stage() {
    let sandbox = project();
    sandbox.write("gap.txt", gap(8));
    let check = |flags| sandbox.run(&format!("check --json gap.txt {flags}")).exits(1).json();
    let summary = |flags| {
        let level = &check(flags)["levels"][0];
        let has_spots = level["spots"]["reachable"] != 0;
        json!([
            level["stage"],
            level["goal"]["verdict"],
            has_spots,
            level["goal"]["gap"].is_object()
        ])
    };
    assert_eq!(summary("--only goal"), json!(["goal", "unreachable", false, false]));
    assert_eq!(summary("--only verdicts"), json!(["verdicts", "unreachable", true, false]));
    assert_eq!(summary(""), json!(["advice", "unreachable", true, true]));
}

#[test]
fn a_route_from_a_later_tick_plays_and_replays_from_that_tick() {
    let sandbox = project();
    sandbox.write("ferry.tmx", FERRY);
    let check = sandbox.run("check --json ferry.tmx --only goal --start-tick 250").exits(0).json();
    let inputs = check["levels"][0]["goal"]["inputs"].as_str().unwrap();
    assert_ne!(play(&sandbox, "ferry.tmx", inputs)["outcome"], "goal");
    let late = play(&sandbox, "ferry.tmx --start-tick 250 --save-replay late.toml", inputs);
    assert_eq!(late["outcome"], "goal");
    assert_eq!(sandbox.run("run --json --replay late.toml").json()["replay_matches"], true);
    sandbox.run("check ferry.tmx --start-tick 1.5").exits(2).says("--start-tick");
}

#[test]
fn a_route_up_the_side_of_the_level_is_warned_of() {
    let sandbox = project();
    let sky = "..........\n".repeat(12);
    sandbox.write("tower.txt", format!("...G......\n..###.....\n{sky}.S........\n##########"));
    sandbox.run("check tower.txt --preset precise --only goal").exits(0).says("invisible side");
}

#[test]
fn a_well_in_a_level_with_no_goal_gets_a_note() {
    let sandbox = project();
    sandbox.write("well.txt", format!(".S.........\n{}###########", "####...####\n".repeat(6)));
    sandbox.run("check well.txt").exits(0).prints("no way back");
}
