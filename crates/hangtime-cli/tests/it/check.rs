//! `hangtime check`

use serde_json::{Value, json};

use crate::support::{Sandbox, assert_near, hangtime};

/// A jump 48 px high and 40 ticks long, at 2 px a tick.
pub const PROFILE: &str = "
[body]
width = 12
height = 14

[jump]
height = 48
airtime = '40 ticks'
min_height = 16
max_fall_speed = 480
coyote_time = '6 ticks'
buffer_time = '6 ticks'

[run]
speed = 120
";

/// The goal needs a jump of 32 px, and one of 64 px opens the forbidden place.
pub const GATE: &str = "
!...........
#...........
#.........G.
#..o.....###
#S.......###
############";

pub fn project() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("hangtime.toml", PROFILE);
    sandbox
}

/// A run-up, and then a gap of this many tiles.
pub fn gap(tiles: usize) -> String {
    let (air, pit) = (".".repeat(18 + tiles), ".".repeat(tiles));
    format!("S{air}G\n###############{pit}#####")
}

fn pit(depth: usize) -> String {
    format!("S.........G\n{}###########", "####...####\n".repeat(depth))
}

/// A map with a floor at y = 160, a start on it, a goal at its far end, and these objects.
fn map(objects: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="20" height="11" tilewidth="16" tileheight="16">
        <objectgroup name="things">
        <object id="1" type="solid" x="0" y="160" width="320" height="16"/>
        <object id="2" type="start" x="24" y="160"><point/></object>
        <object id="3" type="goal" x="304" y="0" width="16" height="160"/>
        {objects}</objectgroup></map>"#
    )
}

/// A level that is undecided, since its way is barred by a shape that is not simulated.
pub fn barred() -> String {
    map(r#"<object id="4" type="solid" x="99" y="0" width="40" height="160"><ellipse/></object>"#)
}

#[track_caller]
fn check(sandbox: &Sandbox, arguments: &str, status: i32) -> Value {
    sandbox.run(&format!("check --json {arguments}")).exits(status).json()["levels"][0].clone()
}

#[track_caller]
pub fn play(sandbox: &Sandbox, arguments: &str, inputs: &str) -> Value {
    sandbox.run(&format!("run --json {arguments} --inputs '{inputs}'")).exits(0).json()
}

pub fn last_tick(run: &Value) -> &Value {
    run["ticks"].as_array().unwrap().last().unwrap()
}

/// The objects of one of the layers of marks, as the `tiled` crate reads them.
pub fn marks(sandbox: &Sandbox, file: &str, layer: &str) -> Vec<tiled::ObjectData> {
    let map = tiled::Loader::new().load_tmx_map(sandbox.path(file)).unwrap();
    let group = map.layers().find(|it| it.name == "hangtime").unwrap().as_group_layer().unwrap();
    let layer = group.layers().find(|it| it.name == layer).unwrap().as_object_layer().unwrap();
    layer.object_data().to_vec()
}

pub fn inputs_of(mark: &tiled::ObjectData) -> &str {
    let tiled::PropertyValue::StringValue(inputs) = &mark.properties["inputs"] else { panic!() };
    inputs
}

#[test]
fn the_demo_level_passes_whatever_profile_lies_in_the_folder() {
    hangtime("check").exits(0).prints("goal reachable, no findings").says("demo");
    let sandbox = Sandbox::new();
    sandbox.write("hangtime.toml", PROFILE.replace("height = 48", "height = 17"));
    assert_eq!(check(&sandbox, "", 0)["goal"]["verdict"], "reachable");
    assert_eq!(check(&sandbox, "--profile hangtime.toml", 1)["goal"]["verdict"], "unreachable");
}

#[test]
fn run_plays_each_route_to_its_place() {
    let sandbox = project();
    sandbox.write("level.txt", "....o....!..\n............\nS..........G\n#####..#####");
    let level = check(&sandbox, "level.txt", 1);
    assert_eq!(level["findings"][0]["kind"], "reachable_forbidden");
    for place in [&level["goal"], &level["pickups"][0], &level["forbidden"][0]] {
        let run = play(&sandbox, "level.txt", place["inputs"].as_str().unwrap());
        let side = |name| place["area"][name].as_f64().unwrap();
        assert_near(&last_tick(&run)["x"], side("left") + 8.0, 13.999);
        assert_near(&last_tick(&run)["y"], side("top") + 15.0, 14.999);
        assert_eq!(run["outcome"] == "goal", place == &level["goal"]);
    }
}

#[test]
fn a_ledge_that_only_the_formula_reaches_is_three_pixels_short() {
    let sandbox = Sandbox::new();
    let raw = PROFILE.replace("height = 48\nairtime = '40 ticks'", "speed = 600\ngravity = 1800");
    sandbox.write("hangtime.toml", format!("integrator = 'velocity-first'{raw}"));
    sandbox.write(
        "ledge.tmx",
        map(r#"<object id="4" type="solid" x="99" y="62" width="221" height="98"/>"#),
    );
    sandbox.run("check ledge.tmx").exits(1).prints("3 px short");
    assert_near(&check(&sandbox, "ledge.tmx", 1)["goal"]["gap"]["distance"], 3.0, 1e-3);
}

#[test]
fn a_coin_out_of_reach_leaves_the_level_beatable_and_names_the_height_that_it_needs() {
    let sandbox = project();
    sandbox.write(
        "coin.tmx",
        map(r#"<object id="4" type="coin" x="99" y="88" width="8" height="8"/>"#),
    );
    sandbox.run("check coin.tmx").exits(1).prints("goal reachable").prints("2 px short");
    let height = check(&sandbox, "coin.tmx", 1)["pickups"][0]["jump_height"].clone();
    assert_near(&height, 50.0, 0.02);
    sandbox.write("hangtime.toml", PROFILE.replace("= 48\n", &format!("= {height}\n")));
    sandbox.run("check coin.tmx").exits(0);
}

#[test]
fn a_deep_pit_is_a_soft_lock_with_inputs_that_enter_it() {
    let sandbox = project();
    sandbox.write("deep.txt", pit(4)).write("shallow.txt", pit(2));
    assert_eq!(check(&sandbox, "shallow.txt", 0)["soft_locks"], json!([]));
    let level = check(&sandbox, "deep.txt", 1);
    assert_eq!(level["goal"]["verdict"], "reachable");
    let run = play(&sandbox, "deep.txt", level["soft_locks"][0]["inputs"].as_str().unwrap());
    assert_eq!((&run["outcome"], &last_tick(&run)["y"]), (&json!("ended"), &json!(80.0)));
}

#[test]
fn a_deadly_start_is_reported_with_its_position() {
    let sandbox = project();
    sandbox.write("lava.txt", "#S#.G\n#.###\n#^###\n#####");
    for (flags, at) in [("", [24.0, 16.0]), ("--start 24,48", [24.0, 48.0])] {
        let finding = &check(&sandbox, &format!("lava.txt {flags}"), 1)["findings"][0];
        assert_eq!((&finding["kind"], &finding["at"]), (&json!("deadly_start"), &json!(at)));
    }
}

#[test]
fn a_window_is_the_ticks_on_which_run_wins_and_a_tighter_one_can_be_a_finding() {
    let sandbox = project();
    sandbox.write("easy.txt", gap(3)).write("coyote.txt", gap(6)).write("wide.txt", gap(7));
    assert_eq!(check(&sandbox, "easy.txt", 0)["jumps"][0]["kind"], "ground");
    assert_eq!(check(&sandbox, "wide.txt", 1)["goal"]["verdict"], "unreachable");

    let jump = &check(&sandbox, "coyote.txt", 0)["jumps"][0];
    assert_eq!(jump["kind"], "coyote");
    let [earliest, window] = ["earliest", "window"].map(|field| jump[field].as_u64().unwrap());
    for tick in earliest - 1..=earliest + window {
        let run = play(&sandbox, "coyote.txt", &format!("{tick} right; 200 right jump"));
        assert_eq!(run["outcome"] == "goal", (earliest..earliest + window).contains(&tick));
    }
    check(&sandbox, &format!("coyote.txt --min-window {window}"), 0);
    for least in [format!("{}", window + 1), "'100 ms'".into()] {
        let level = check(&sandbox, &format!("coyote.txt --min-window {least}"), 1);
        assert_eq!(level["findings"][0]["kind"], "tight_jump");
    }
}

#[test]
fn a_level_with_no_goal_says_so_and_reports_the_rest() {
    let sandbox = project();
    sandbox.write("open.txt", "..o..\nS....\n#####");
    sandbox.run("check open.txt").exits(0).prints("no goal is marked").prints("--goal right");
    let level = check(&sandbox, "open.txt", 0);
    assert_eq!((&level["goal"], &level["spots"]["reachable"]), (&Value::Null, &json!(5)));
    assert_eq!(level["pickups"][0]["verdict"], "reachable");
    assert_eq!(check(&sandbox, "open.txt --goal right", 0)["goal"]["verdict"], "reachable");
}

#[test]
fn a_finding_beats_undecided_and_bad_input_beats_both() {
    let sandbox = project();
    sandbox.write("fine.txt", gap(3)).write("wide.txt", gap(7)).write("barred.tmx", barred());
    sandbox.run("check fine.txt barred.tmx").exits(3).prints("not simulated");
    sandbox.run("check barred.tmx wide.txt fine.txt").exits(1);
    let refused = sandbox.run("check wide.txt lost.txt").exits(2).says("lost.txt");
    assert_eq!(refused.stdout, "");
}

#[test]
fn results_do_not_depend_on_the_threads_and_no_bar_is_drawn_into_a_pipe() {
    let sandbox = project();
    let mut files = String::new();
    for size in 1..8 {
        sandbox
            .write(&format!("gap{size}.txt"), gap(size))
            .write(&format!("pit{size}.txt"), pit(size));
        files += &format!(" gap{size}.txt pit{size}.txt");
    }
    let [one, many] =
        [1, 5].map(|jobs| sandbox.run(&format!("check --json --map -j {jobs}{files}")));
    assert_eq!(one.json()["levels"].as_array().unwrap().len(), 14);
    assert_eq!((&one.stdout, one.stderr.as_str()), (&many.stdout, ""));
}

#[test]
fn a_baseline_leaves_only_what_the_change_broke_or_fixed() {
    let sandbox = project();
    sandbox.write("gate.txt", GATE).write("wide.txt", gap(9));
    for height in [24, 64] {
        sandbox
            .write(&format!("{height}.toml"), PROFILE.replace("= 48\n", &format!("= {height}\n")));
    }
    let same = sandbox.run("check gate.txt wide.txt --baseline hangtime.toml").exits(0);
    assert!(!same.stdout.contains(".txt"), "{}", same.stdout);
    let cases = [
        ("--profile 24.toml --baseline hangtime.toml", 1, "broke", "goal"),
        ("--profile 64.toml --baseline hangtime.toml", 1, "broke", "forbidden"),
        ("--baseline 24.toml", 0, "fixed", "goal"),
    ];
    for (flags, status, effect, subject) in cases {
        let level = check(&sandbox, &format!("gate.txt wide.txt {flags}"), status);
        let [change] = &level["changes"].as_array().unwrap()[..] else { panic!("{level}") };
        assert_eq!((&change["effect"], &change["subject"]), (&json!(effect), &json!(subject)));
    }
}

#[test]
fn the_marks_are_drawn_and_open_as_a_tiled_map() {
    let sandbox = project();
    sandbox.write("deep.txt", pit(4));
    sandbox.run("check deep.txt --plot deep.svg --tiled marks.tmx").exits(1);
    assert!(sandbox.read("deep.svg").contains("soft-lock at"));
    assert_eq!(marks(&sandbox, "marks.tmx", "reachable").len(), 10);
    let route = &marks(&sandbox, "marks.tmx", "route")[0];
    assert_eq!(play(&sandbox, "deep.txt", inputs_of(route))["outcome"], "goal");
    assert!(!marks(&sandbox, "marks.tmx", "soft-lock").is_empty());
}

#[test]
fn a_tiled_map_is_not_replaced_unasked_and_a_level_never() {
    let sandbox = project();
    sandbox.write("level.tmx", map("")).write("old.tmx", "mine");
    sandbox.run("check level.tmx --tiled old.tmx").exits(2).says("--force");
    sandbox.run("check level.tmx --tiled level.tmx --force").exits(2);
    assert_eq!([sandbox.read("old.tmx"), sandbox.read("level.tmx")], ["mine".into(), map("")]);
    sandbox.run("check level.tmx --tiled old.tmx --force").exits(0);
    sandbox.run("check level.tmx level.tmx --tiled new.tmx").exits(2).says("one level");
}

#[test]
fn bad_flags_are_refused_by_name() {
    for flag in
        ["--effort 0", "--jobs 0", "--min-window=-1", "--min-window 3px", "--min-window 1e9"]
    {
        hangtime(&format!("check {flag}")).exits(2).says(flag.split([' ', '=']).next().unwrap());
    }
    hangtime("check --baseline lost.toml").exits(2).says("lost.toml");
}
