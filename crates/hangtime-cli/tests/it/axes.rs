//! Every command shows a Unity scene with y up, and otherwise as it shows the same level in a map.
//!
//! The level lies far below the origin, so any number near that depth is a y. A report that does not
//! turn one over fails here, whatever its field is called.

use crate::support::{Run, Sandbox};

const DEPTH: f64 = 70_000.0;

/// A room with a gap, a ledge that is too high, and a well with no way out.
const ROWS: [&str; 12] = [
    "#..................#",
    "#.o................#",
    "####...............#",
    "#..................#",
    "#..................#",
    "#.S.......G........#",
    "#####..######..#####",
    "#####..######..#####",
    "#####..######..#####",
    "#####^^######..#####",
    "#############..#####",
    "####################",
];

const PROFILE: &str = "body = { width = 0.5, height = 1 }
jump = { height = 2, airtime = 0.6 }
run.speed = 6";

/// The name of each cell that is not empty, with its column and row.
fn cells() -> impl Iterator<Item = (&'static str, f64, f64)> {
    let rows = ROWS.iter().zip(0..);
    let cells = rows
        .flat_map(|(line, row)| line.chars().zip(0..).map(move |(it, column)| (it, column, row)));
    cells.filter_map(|(symbol, column, row): (char, u8, u8)| {
        let names =
            [('#', "Solid"), ('^', "Spikes"), ('o', "Coin"), ('G', "Goal"), ('S', "Player")];
        let (_, name) = names.into_iter().find(|(it, _)| *it == symbol)?;
        Some((name, column.into(), DEPTH + f64::from(row)))
    })
}

fn unity_scene() -> String {
    let object = |((name, x, y), index): ((&str, f64, f64), u32)| {
        let (id, x, y) = (10 * index, x + 0.5, -y - 0.5);
        let is_trigger = u8::from(!matches!(name, "Solid" | "Player"));
        format!(
            "--- !u!1 &{id}\nGameObject: {{m_Name: {name}}}\n\
             --- !u!4 &{id}0001\nTransform: {{m_GameObject: {{fileID: {id}}}, m_LocalPosition: {{x: {x}, y: {y}}}}}\n\
             --- !u!61 &{id}0002\nBoxCollider2D: {{m_GameObject: {{fileID: {id}}}, m_IsTrigger: {is_trigger}}}\n"
        )
    };
    cells().zip(1..).map(object).collect()
}

fn tiled_map() -> String {
    let object =
        |(name, x, y)| format!(r#"<object name="{name}" x="{x}" y="{y}" width="1" height="1"/>"#);
    let objects: String = cells().map(object).collect();
    format!(
        r#"<map tilewidth="1" tileheight="1" width="1" height="1" infinite="1">
        <layer name="Solid"><data encoding="csv"><chunk x="0" y="{DEPTH}" width="1" height="1">1</chunk></data></layer>
        <objectgroup name="Things">{objects}</objectgroup></map>"#
    )
}

/// Runs a command on the scene and on the map. In its text, `LEVEL` is the file and `Y` is the first
/// digits of a y, with the sign that the level's editor gives it.
fn on_both(line: &str) -> [(Run, Sandbox); 2] {
    [("room.unity", unity_scene(), "-700"), ("room.tmx", tiled_map(), "700")].map(
        |(name, text, y)| {
            let sandbox = Sandbox::new();
            sandbox.write(name, text).write("hangtime.toml", PROFILE);
            (sandbox.run(&line.replace("LEVEL", name).replace('Y', y)), sandbox)
        },
    )
}

/// Each y in a text, from the lowest. The order in which things are listed may differ.
fn heights(text: &str) -> Vec<f64> {
    let words = text.split(|it: char| !it.is_ascii_digit() && !"-.".contains(it));
    let numbers = words.filter_map(|word| word.trim_end_matches('.').parse::<f64>().ok());
    let mut heights: Vec<f64> =
        numbers.filter(|number| (number.abs() - DEPTH).abs() < 40.0).collect();
    heights.sort_by(|a, b| a.abs().total_cmp(&b.abs()));
    heights.dedup_by(|a, b| (*a - *b).abs() < 0.02);
    heights
}

#[track_caller]
fn assert_turned_over(line: &str, in_unity: &str, in_map: &str) {
    let [up, down] = [in_unity, in_map].map(heights);
    assert!(!up.is_empty() && up.iter().all(|&y| y < 0.0), "{line}: {up:?} in\n{in_unity}");
    let has_twin = |y: f64, others: &[f64]| others.iter().any(|other| (y + other).abs() < 0.06);
    let is_same = up.iter().all(|&y| has_twin(y, &down)) && down.iter().all(|&y| has_twin(y, &up));
    assert!(is_same, "{line}: {up:?} and {down:?}");
    assert!(!in_unity.contains(" px"), "{line} speaks of pixels:\n{in_unity}");
}

const RUN: &str = "run LEVEL --inputs '20 right; 40 right jump; 20'";
const THROW: &str = "throw LEVEL --speed 8 --angle 60 --gravity 20 --from-height 0.5";

#[test]
fn text_and_json_have_y_up() {
    for line in [
        "level LEVEL",
        "level LEVEL --shapes",
        "level LEVEL --start 2.5,Y06.2 --goal 16,Y05",
        "check LEVEL --verbose",
        "reach LEVEL --start 9,Y06",
        "range LEVEL --vary jump.height --from 0.5 --to 2 --step 1.5",
        RUN,
        THROW,
    ] {
        for line in [line.to_owned(), format!("{line} --json")] {
            let [(unity, _), (map, _)] = on_both(&line);
            assert_eq!(unity.status, map.status, "{line}: {unity:#?}");
            let everything = |run: &Run| format!("{}{}", run.stdout, run.stderr);
            assert_turned_over(&line, &everything(&unity), &everything(&map));
            let is_a_list_of_values = line.starts_with("range");
            if line.ends_with("--json") && !is_a_list_of_values {
                unity.prints(r#""y_axis": "up""#);
            }
        }
    }
}

#[test]
fn tables_and_pictures_have_y_up() {
    let plotted = ["level LEVEL", "check LEVEL", "reach LEVEL", RUN, THROW]
        .map(|it| (it, "--plot", "out.svg"));
    let tabled = [RUN, THROW].map(|it| (it, "--csv", "out.csv"));
    for (line, flag, file) in plotted.into_iter().chain(tabled) {
        let line = format!("{line} {flag} {file}");
        let [unity, map] = on_both(&line).map(|(_, sandbox)| sandbox.read(file));
        assert_turned_over(&line, &unity, &map);
    }
}

#[test]
fn a_refusal_has_y_up() {
    let line = "run LEVEL --inputs 1 --start 9.5,Y09.5";
    let [unity, map] = on_both(line).map(|(run, _)| run.exits(2).stderr);
    assert_turned_over(line, &unity, &map);
}

#[test]
fn velocities_and_normals_have_y_up() {
    for (line, pointer) in
        [(RUN, "/ticks/22/vy"), (THROW, "/hit/velocity/1"), (THROW, "/hit/normal/1")]
    {
        let value = |(run, _): (Run, _)| run.json().pointer(pointer).unwrap().as_f64().unwrap();
        let [up, down] = on_both(&format!("{line} --json")).map(value);
        assert!(up != 0.0 && up == -down, "{pointer}: {up} and {down}");
    }
}
