//! `hangtime world`, and `range` and `check` on rooms.

use serde_json::{Value, json};

use crate::support::{Sandbox, hangtime, shared};

const PROFILE: &str = "\
body = { width = 12, height = 14 }
jump = { height = '1.5 tiles', airtime = 0.5 }
run.speed = '8 tiles/s'
[unlock.wings]
jump.height = '4.5 tiles'
[level.properties]
w.gives = 'wings'
E.leads_to = 'far'
";

/// The wings lie to the left, and the exit beyond a wall that takes them.
const NEAR: &str = "\
k = key
............
............
............
.......#....
.......#....
w..S...#.k.E
############
";

fn two_rooms(far: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("hangtime.toml", PROFILE).write("near.txt", NEAR).write("far.txt", far);
    sandbox
}

fn column<'a>(list: &'a Value, field: &str) -> Vec<&'a Value> {
    list.as_array().unwrap().iter().map(|item| &item[field]).collect()
}

/// What `run --world` makes of a report's inputs.
fn replay(sandbox: &Sandbox, files: &str, inputs: &Value) -> Value {
    let inputs = inputs.as_str().unwrap();
    sandbox.run(&format!("run {files} --world --json --inputs '{inputs}'")).json()
}

#[test]
fn a_world_opens_in_stages_and_its_route_replays() {
    let sandbox = two_rooms("D = locked door\n########\nS...D..G\n########\n");
    // A player who jumped over the key would be stuck at the door.
    sandbox.write("hangtime.toml", format!("{PROFILE}E.needs = 'key'\n"));
    let report = sandbox.run("world near.txt far.txt --json").exits(0).json();
    assert_eq!(report["status"], "works");
    assert_eq!(report["order"], json!([[], ["wings"], ["key"]]));
    assert_eq!(column(&report["rooms"], "name"), ["near", "far"]);
    assert_eq!(column(&report["rooms"], "verdict"), ["reachable"; 2]);
    assert_eq!(column(&report["pickups"], "room"), ["near"; 2]);
    let key = report["pickups"].as_array().unwrap().iter().find(|it| it["name"] == "key");
    assert_eq!(key.unwrap()["needs"], json!(["wings"]));
    assert_eq!(report["goal"]["room"], "far");

    let run = replay(&sandbox, "near.txt far.txt", &report["goal"]["inputs"]);
    assert_eq!((&run["outcome"], &run["rooms"]), (&json!("goal"), &json!(["near", "far"])));
    let text = sandbox.run("world near.txt far.txt").exits(0);
    text.prints("with wings: \"key\"").prints("with key: far, the goal").prints("toml: fine");
}

#[test]
fn a_room_behind_a_wall_that_nothing_gets_over_is_a_finding() {
    let sandbox = two_rooms("S......G\n########\n");
    sandbox.write("hangtime.toml", PROFILE.replace("4.5 tiles", "2 tiles"));
    let report = sandbox.run("world near.txt far.txt --json").exits(1).json();
    assert_eq!(column(&report["rooms"], "verdict"), ["reachable", "unreachable"]);
    let findings = report["findings"].as_array().unwrap();
    let room = findings.iter().find(|it| it["kind"] == "unreachable_room").unwrap();
    assert_eq!((&room["room"], &report["status"]), (&json!("far"), &json!("fails")));
}

#[test]
fn an_exit_that_leads_nowhere_known_leaves_the_goal_undecided() {
    let sandbox = two_rooms("S......G\n########\n");
    sandbox.write("hangtime.toml", PROFILE.replace("'far'", "'cellar'"));
    let run = sandbox.run("world near.txt far.txt").exits(3);
    run.says("leads to \"cellar\"").prints("leads nowhere known");
}

#[test]
fn a_room_that_no_exit_leads_into_is_undecided_if_the_sides_are_open() {
    let sandbox = two_rooms("S......G\n########\n");
    let verdict = |sides| {
        sandbox.write("other.txt", "S..\n###\n");
        let line = format!("world near.txt far.txt other.txt --sides {sides} --json");
        sandbox.run(&line).json()["rooms"][2]["verdict"].clone()
    };
    assert_eq!([verdict("wall"), verdict("open")], ["unreachable", "undecided"]);
}

#[test]
fn leaving_a_room_before_the_unlock_is_a_soft_lock_in_the_next() {
    let sandbox = two_rooms("......\n......\n...#..\n...#..\nS..#.G\n######\n");
    sandbox.write("near.txt", "w..S...E\n########\n");
    let report = sandbox.run("world near.txt far.txt --json").exits(1).json();
    assert_eq!(report["goal"]["verdict"], "reachable");
    assert_eq!(column(&report["findings"], "kind"), ["soft_lock"]);
    assert_eq!(column(&report["findings"], "room"), ["far"]);
    let run = replay(&sandbox, "near.txt far.txt", &report["findings"][0]["inputs"]);
    assert_eq!(run["rooms"], json!(["near", "far"]));
    assert!(run["held"].as_array().is_none_or(Vec::is_empty));
}

#[test]
fn the_demos_sequence_break_gets_to_the_gem_with_no_key() {
    let sandbox = Sandbox::new();
    let report = sandbox.run("world --json").exits(1).json();
    assert_eq!(report["goal"]["needs"], json!(["key"]));
    assert_eq!(column(&report["findings"], "kind"), ["sequence_break"]);
    let finding = &report["findings"][0];
    let run = replay(&sandbox, "", &finding["inputs"]);
    let end = run["ticks"].as_array().unwrap().last().unwrap();
    let away =
        |axis, index: usize| end[axis].as_f64().unwrap() - finding["at"][index].as_f64().unwrap();
    assert!(away("x", 0).abs() < 16.0 && away("y", 1).abs() < 24.0, "{end}");
    assert!(run["held"].as_array().is_none_or(Vec::is_empty));
}

#[test]
fn a_baseline_lists_the_gate_that_a_higher_jump_breaks() {
    let sandbox = two_rooms("S......G\n########\n");
    let old = format!("{PROFILE}key.after = 'wings'\n");
    sandbox.write("old.toml", &old).write("hangtime.toml", old.replace("1.5 tiles", "3.5 tiles"));
    let report = sandbox.run("world near.txt far.txt --baseline old.toml --json").exits(1).json();
    assert_eq!(column(&report["changes"], "subject"), ["sequence"]);
    assert_eq!(column(&report["changes"], "effect"), ["broke"]);
    // A fault that was there before is no change.
    sandbox.run("world near.txt far.txt --baseline hangtime.toml").exits(0).prints("no worse");
}

#[test]
fn a_range_finds_the_jump_heights_at_which_a_gate_holds() {
    let sandbox = two_rooms("S......G\n########\n");
    sandbox.write("hangtime.toml", format!("{PROFILE}key.after = 'wings'\n"));
    let line = "range near.txt far.txt --world --vary jump.height --from 20 --to 60 --step 10";
    let report = sandbox.run(&format!("{line} --json")).exits(0).json();
    assert_eq!(report["works"], json!([[20.0, 40.0]]));
    assert_eq!(report["fails"], json!([[50.0, 60.0]]));
    sandbox.run(line).prints("sequence break");
}

#[test]
fn the_map_names_each_room_and_stage_and_replaces_no_other_file() {
    let sandbox = Sandbox::new();
    sandbox.run("world --plot map.svg").exits(1);
    let map = sandbox.read("map.svg");
    for text in ["hall", "crypt", "vault", "from the start", "with key", "sequence break"] {
        assert!(map.contains(&format!(">{text}<")), "no {text:?}");
    }
    sandbox.write("mine.svg", "<svg/>").run("world --plot mine.svg").exits(2).says("--force");
    assert_eq!(sandbox.read("mine.svg"), "<svg/>");
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    assert_eq!(hangtime("world --json -j 1").json(), hangtime("world --json -j 4").json());
}

#[test]
fn a_plain_check_says_that_joined_rooms_were_checked_apart() {
    let sandbox = two_rooms("S......G\n########\n");
    sandbox.run("check near.txt far.txt").prints("checked alone").prints("`hangtime world`");
    let warnings = &sandbox.run("check near.txt far.txt --json").json()["warnings"];
    assert!(warnings[0].as_str().unwrap().contains("checked alone"));
    sandbox.write("other.txt", "S..G\n####\n");
    assert!(!sandbox.run("check other.txt far.txt").stdout.contains("checked alone"));
}

#[test]
fn a_world_past_a_limit_is_refused_before_it_is_checked() {
    let sandbox = Sandbox::new();
    let room = |things: &str| {
        format!(
            r#"<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
            <objectgroup><object type="solid" y="48" width="64" height="16"/>{things}</objectgroup></map>"#
        )
    };
    let key = |name| {
        format!(
            r#"<object x="16" y="16" width="16" height="16">
            <properties><property name="gives" value="k{name}"/></properties></object>"#
        )
    };
    let refusal = |keys: usize, corners: &[[usize; 2]]| {
        let map = |&[x, y]: &[usize; 2]| json!({"fileName": "a.tmx", "x": x * 16, "y": y * 16});
        sandbox.write("a.tmx", room(&(0..keys).map(key).collect::<String>()));
        sandbox.write(
            "a.world",
            json!({"maps": Value::from_iter(corners.iter().map(map))}).to_string(),
        );
        sandbox.run("world a.world").exits(2).says("a.world")
    };
    refusal(0, &Vec::from_iter((0..2001).map(|room| [4 * room, 0]))).says("2000 rooms");
    refusal(0, &[[0, 0], [5000, 5000]]).says("16,777,216 cells");
    refusal(65, &[[0, 0]]).says("64 names");
    refusal(64, &[[0, 0], [1000, 1000]]).says("times 64 keys and unlocks");
}

#[test]
fn ldtks_sample_is_joined_with_no_settings() {
    let sample = "levels/ldtk-typical-platformer/Typical_2D_platformer_example.ldtk";
    let Some(sample) = shared(sample) else { return };
    let report = hangtime(&format!("world '{}' --json", sample.display())).json();
    assert_eq!(column(&report["rooms"], "verdict"), ["reachable"; 4]);
}
