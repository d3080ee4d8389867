//! `run` and `level` with keys, unlocks and rooms.

use serde_json::json;

use crate::support::{Sandbox, hangtime};

const PROFILE: &str = "\
body = { width = 12, height = 14 }
jump = { height = '2 tiles', airtime = 0.5 }
run.speed = '8 tiles/s'
[unlock.boots]
run.speed = '16 tiles/s'
[level.properties]
b.gives = 'boots'
E.leads_to = 'far'
";

fn two_rooms() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("hangtime.toml", PROFILE);
    sandbox.write("maps/near.txt", "k = key\nS.k.b..E\n########\n");
    sandbox.write("maps/deep/far.txt", "D = locked door\nS...D..G\n########\n");
    sandbox
}

#[test]
fn a_door_stops_the_body_until_it_has_the_key() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "k = key, D = locked door\n########\nk.S.D..G\n########\n");
    let outcome = |inputs| sandbox.run(&format!("run a.txt --json --inputs '{inputs}'")).json();
    assert_eq!(outcome("200 right")["outcome"], "ended");
    let with_key = outcome("30 left; 200 right");
    assert_eq!((&with_key["outcome"], &with_key["held"]), (&json!("goal"), &json!(["key"])));
}

#[test]
fn a_run_through_rooms_with_an_unlock_replays_from_anywhere() {
    let sandbox = two_rooms();
    let line = "run maps/near.txt maps/deep/far.txt --world --inputs '200 right'";
    let run =
        sandbox.run(&format!("{line} --json --save-replay maps/deep/win.toml")).exits(0).json();
    assert_eq!((&run["outcome"], &run["rooms"]), (&json!("goal"), &json!(["near", "far"])));
    assert_eq!(run["ticks"].as_array().unwrap().last().unwrap()["vx"], 256.0);

    sandbox.write("hangtime.toml", "");
    let replayed = || sandbox.run("run --replay maps/deep/win.toml --json").exits(0);
    assert_eq!(replayed().json()["replay_matches"], true);
    sandbox.write("maps/deep/far.txt", "S..#...G\n########\n");
    replayed().says("level");
    assert_eq!(replayed().json()["replay_matches"], false);
}

#[test]
fn a_files_own_table_joins_it_and_leaves_other_files_apart() {
    let sandbox = two_rooms();
    let table = "[levels.'maps/near.txt']\nrooms = ['deep/far.txt']\ngoal = [216, 8]";
    sandbox.write("hangtime.toml", format!("{PROFILE}{table}"));
    let read = |path| sandbox.run(&format!("level {path} --json")).json()["levels"][0].take();
    let (world, far) = (read("maps/near.txt"), read("maps/deep/far.txt"));
    assert_eq!(world["rooms"].as_array().unwrap().len(), 2);
    assert_eq!(world["goals"].as_array().unwrap().len(), 1);
    assert_eq!(world["goals"][0]["x"], 216.0);
    assert_eq!((&far["rooms"], &far["goals"][0]["x"]), (&json!([]), &json!(120.0)));
}

#[test]
fn level_lists_keys_rooms_and_exits() {
    let sandbox = two_rooms();
    let line = "level maps/near.txt maps/deep/far.txt";
    sandbox.run(line).exits(2).says("--world");
    let shown = sandbox.run(&format!("{line} --world")).exits(0);
    shown.prints("key: given by 1 pickup, removes 1 block").prints("leads to 200,16 in far");
}

#[test]
fn an_unlock_that_nothing_gives_and_one_that_a_script_lacks_get_warnings() {
    let sandbox = two_rooms();
    sandbox.run("run maps/deep/far.txt --inputs 1").says("nothing gives the unlock \"boots\"");
    sandbox.run("export godot --out scripts").exits(0).says("unlocks (boots)");
}

#[test]
fn the_demo_world_is_the_manuals_castle() {
    let castle = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/samples/castle.world");
    let inputs = "--world --json --inputs '60 left; 30 left jump; 200 right'";
    let (demo, sample) =
        (hangtime(&format!("run {inputs}")), hangtime(&format!("run '{castle}' {inputs}")));
    assert_eq!(demo.json(), sample.json());
    assert_eq!(demo.json()["rooms"], json!(["hall", "crypt"]));
}
