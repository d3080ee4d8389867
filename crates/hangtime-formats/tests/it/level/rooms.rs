//! Joining levels into a world.

use hangtime::{Influence, Level, Vec2};
use serde_json::{Value, json};

use super::keys::{doors, with};
use super::*;

/// A corridor of 192 by 48 px with no start, and these things.
fn room(things: &[String]) -> String {
    corridor(&objects("Things", &things.concat())).replacen(&start(), "", 1)
}

fn start() -> String {
    thing("Player", 1, 1)
}

/// The first map, which is called `level`, joined with `b.tmx` and `c.tmx`.
fn joined(maps: &[String], settings: &str) -> Reading {
    let files: Vec<_> =
        ["b.tmx", "c.tmx"].into_iter().zip(maps[1..].iter().map(String::as_str)).collect();
    let names: Vec<_> = files.iter().map(|(name, _)| name).collect();
    try_read(&maps[0], &format!("world = true\nrooms = {names:?}\n{settings}"), &files)
        .unwrap()
        .remove(0)
}

fn corners(level: &Level) -> Vec<[f64; 2]> {
    level.rooms.iter().map(|room| [room.area.left, room.area.top]).collect()
}

/// The room that each exit leads to, and the column in it.
fn arrivals(level: &Level) -> Vec<Option<(&str, u32)>> {
    let arrival = |to: Vec2| {
        let room = &level.rooms[level.room_at(to).unwrap()];
        (room.name.as_str(), ((to.x - room.area.left) / 16.0) as u32)
    };
    level.exits.iter().map(|exit| exit.to.map(arrival)).collect()
}

/// An LDtk level of 64 by 32 px with a floor, and entities as their names, columns and fields.
fn ldtk_level(name: &str, place: [i32; 3], entities: &[(&str, u32, Value)]) -> Value {
    let entity = |(kind, column, fields): &(&str, u32, Value)| {
        let fields = fields.as_object().into_iter().flatten();
        let fields: Vec<_> =
            fields.map(|(key, value)| json!({"__identifier": key, "__value": value})).collect();
        json!({"__identifier": kind, "iid": format!("{name}-{kind}"), "px": [16 * column, 0], "fieldInstances": fields})
    };
    let layer = |name: &str, kind: &str| json!({"__identifier": name, "__type": kind, "__cWid": 4, "__cHei": 2, "__gridSize": 16});
    let (mut things, mut ground) = (layer("Things", "Entities"), layer("Ground", "IntGrid"));
    things["entityInstances"] = entities.iter().map(entity).collect();
    ground["intGridCsv"] = json!([0, 0, 0, 0, 1, 1, 1, 1]);
    let [x, y, depth] = place;
    json!({"identifier": name, "iid": format!("id-{name}"), "worldX": x, "worldY": y, "worldDepth": depth, "pxWid": 64, "pxHei": 32, "layerInstances": [things, ground]})
}

fn ldtk(layout: &str, levels: &[Value]) -> String {
    json!({"worldLayout": layout, "levels": levels}).to_string()
}

const NONE: Value = Value::Null;

#[test]
fn ldtk_rooms_keep_their_coordinates_and_share_their_keys() {
    let project = ldtk(
        "GridVania",
        &[
            ldtk_level("East", [64, 0, 0], &[("LockedDoor", 1, NONE), ("Goal", 3, NONE)]),
            ldtk_level("West", [0, 0, 0], &[("Player", 0, NONE), ("Key", 2, NONE)]),
        ],
    );
    let world = read_with(&project, "world = true");
    assert_eq!(corners(&world.level), [[64.0, 0.0], [0.0, 0.0]]);
    assert_eq!((world.level.start, doors(&world)), (Some([8.0, 16.0].into()), vec![(5, "key")]));
    assert!(level::are_rooms(try_read(&project, "", &[]).unwrap().iter()));

    let given = read_with(&project, "world = true\nstart = [70, 16]\ngoal = [8, 8]").level;
    assert_eq!(
        (given.start, given.goals[0].area.centre()),
        (Some([70.0, 16.0].into()), [8.0, 8.0].into())
    );
    let own = read_with(&project, "world = true\nlevels.East.start = [6, 16]").level;
    assert_eq!(own.start, Some([70.0, 16.0].into()));
}

#[test]
fn a_reference_leads_to_another_depth_but_a_switch_does_not() {
    let to_cellar = json!({"to": {"entityIid": "Cellar-Stairs", "levelIid": "id-Cellar"}});
    let project = ldtk(
        "Free",
        &[
            ldtk_level(
                "Hall",
                [0, 0, 0],
                &[("Player", 0, NONE), ("Lever", 1, to_cellar.clone()), ("Door", 3, to_cellar)],
            ),
            ldtk_level("Cellar", [0, 0, -1], &[("Stairs", 2, NONE)]),
        ],
    );
    let level = read_with(&project, "world = true").level;
    assert!(!level.rooms[0].area.overlaps(level.rooms[1].area));
    assert_eq!(arrivals(&level), [Some(("Cellar", 2))]);
    assert!(level.unknowns.is_empty() && level.goals.is_empty());
    assert!(level::are_rooms(try_read(&project, "", &[]).unwrap().iter()));
}

#[test]
fn a_linear_layout_is_a_sequence_of_stages_or_else_a_row_of_rooms() {
    let stage = |name| ldtk_level(name, [-1, -1, 0], &[("Player", 0, NONE), ("Goal", 3, NONE)]);
    let project = ldtk("LinearHorizontal", &[stage("One"), stage("Two")]);
    let stages = read_with(&project, "world = true");
    assert_eq!((arrivals(&stages.level), stages.level.goals.len()), (vec![Some(("Two", 0))], 1));
    assert_warns(&stages, "the start of the next");
    assert!(!level::are_rooms(try_read(&project, "", &[]).unwrap().iter()));

    let plain = |name| ldtk_level(name, [-1, -1, 0], &[]);
    let column = read_with(ldtk("LinearVertical", &[plain("One"), plain("Two")]), "world = true");
    assert_eq!(corners(&column.level), [[0.0, 0.0], [0.0, 32.0]]);
}

#[test]
fn worlds_of_one_project_lie_apart_and_overlapping_rooms_are_in_doubt() {
    let world = |name| json!({"identifier": name, "levels": [ldtk_level(name, [0, 0, 0], &[])]});
    let apart = read_with(json!({"worlds": [world("A"), world("B")]}).to_string(), "world = true");
    assert!(!apart.level.rooms[0].area.overlaps(apart.level.rooms[1].area));
    assert_eq!(arrivals(&apart.level), [None]);
    let project =
        ldtk("Free", &[ldtk_level("A", [0, 0, 0], &[]), ldtk_level("B", [48, 0, 0], &[])]);
    assert_eq!(read_with(project, "world = true").level.unknowns[0].influence, Influence::Absent);
}

#[test]
fn a_tiled_world_lists_its_maps_or_finds_them_by_pattern() {
    let (first, other) = (room(&[start()]), room(&[]));
    let files =
        [("a.tmx", &*first), ("r_1_0.tmx", &other), ("r_-1_2.tmx", &other), ("r_0_1.tmx.bak", "")];
    let listing = json!({
        "maps": [{"fileName": "a.tmx", "x": 0, "y": 0}],
        "patterns": [{"regexp": r"r_(-?\d+)_(\d+)\.tmx", "multiplierX": 192, "multiplierY": 48, "offsetY": 16}],
    });
    let world = try_read(listing.to_string(), "world = true", &files).unwrap().remove(0);
    assert_eq!(corners(&world.level), [[0.0, 0.0], [192.0, 16.0], [-192.0, 112.0]]);
    assert_eq!(try_read(listing.to_string(), "", &files).unwrap().len(), 3);
}

#[test]
fn a_broken_or_oversized_tiled_world_is_refused() {
    let at = |name: &str, x: f64| json!({"fileName": name, "x": x, "y": x});
    for (listing, problem) in [
        (json!({"maps": []}), "has no maps"),
        (json!({"maps": [at("gone.tmx", 0.0)]}), "gone.tmx"),
        (json!({"maps": [at("steps.txt", 0.0)]}), "not a Tiled map"),
        (json!({"maps": [at("level", 0.0)]}), "cycle"),
        (json!({"patterns": [{"regexp": "(a"}]}), "two groups"),
        (json!({"maps": [at("cave.tmx", 0.0), at("cave.tmx", 1e6)]}), "past the limit"),
        (json!({"maps": [at("cave.tmx", 1e300)]}), "past the limit"),
        (json!({"maps": vec![at("gone.tmx", 0.0); 2001]}), "2000 rooms"),
    ] {
        let error = try_read(listing.to_string(), "world = true", &[]).unwrap_err();
        assert!(error.problem.replace(',', "").contains(problem), "{problem}: {error}");
    }
}

#[test]
fn an_exit_names_its_room_and_entrance_in_many_ways() {
    let other = room(&[start(), thing("west", 5, 1)]);
    let cases: [(&[(&str, &str)], _); 9] = [
        (&[("leads_to", "b")], Some(1)),
        (&[("leads_to", "B#West")], Some(5)),
        (&[("leads_to", "b.tmx: west")], Some(5)),
        (&[("leads_to", "b/west")], Some(5)),
        (&[("leads_to", "west")], Some(5)),
        (&[("target_map", "maps/b.tmx"), ("spawn", "west")], Some(5)),
        (&[("leads_to", "b#east")], None),
        (&[("map", "b"), ("to_x", "3"), ("to_y", "1")], None),
        (&[("next", "attic.tmx")], None),
    ];
    for (properties, column) in cases {
        let level =
            joined(&[room(&[start(), with("Door", 9, properties)]), other.clone()], "").level;
        assert_eq!(arrivals(&level), [column.map(|it| ("b", it))], "{properties:?}");
        assert!(level.goals.is_empty());
    }
}

#[test]
fn a_room_with_no_start_is_entered_by_its_way_back() {
    let maps = [
        room(&[
            start(),
            with("Exit", 9, &[("leads_to", "b"), ("needs", "pass")]),
            with("x", 4, &[("gives", "pass")]),
        ]),
        room(&[with("Exit", 2, &[("leads_to", "level")]), with("Door", 9, &[("to", "credits")])]),
    ];
    let level = joined(&maps, "").level;
    assert_eq!(arrivals(&level), [Some(("b", 2)), Some(("level", 1))]);
    assert_eq!((level.exits[0].place.needs.len(), level.goals.len()), (1, 1));
}

#[test]
fn a_door_that_says_nothing_may_lead_to_a_room_that_nothing_else_does() {
    let world =
        joined(&[room(&[start(), thing("Door", 6, 1), thing("Door", 11, 1)]), room(&[])], "");
    assert_eq!(arrivals(&world.level), [None, None]);
    assert_warns(&world, "no exit leads into b");
}

#[test]
fn a_goal_at_the_border_of_the_next_room_does_not_end_the_game() {
    let stage = |name, x| ldtk_level(name, [x, 0, 0], &[("Player", 0, NONE), ("Goal", 3, NONE)]);
    let project = ldtk("Free", &[stage("B", 64), stage("A", 0)]);
    let world = read_with(&project, "world = true");
    assert_eq!(world.level.goals.iter().map(|it| it.area.left).collect::<Vec<_>>(), [112.0]);
    assert_warns(&world, "2 rooms mark a start");
    assert_eq!(
        read_with(&project, "world = true\nname = 'A'").level.start,
        Some([8.0, 16.0].into())
    );
}

#[test]
fn godot_scenes_are_joined_by_their_scripts_variables_and_their_metadata() {
    let scene = |nodes: &str| {
        format!(
            "[gd_scene format=3]\n[ext_resource type=\"Script\" path=\"res://door.gd\" id=\"1\"]\n\
             [sub_resource type=\"RectangleShape2D\" id=\"box\"]\nsize = Vector2(16, 16)\n\
             [node name=\"Room\" type=\"Node2D\"]\n{}{nodes}",
            body("Floor", "StaticBody2D", 8, "scale = Vector2(40, 1)")
        )
    };
    let first = scene(
        &[
            body("Key", "Area2D", 40, ""),
            body("LockedDoor", "StaticBody2D", 72, "script = ExtResource(\"1\")"),
            body(
                "Way",
                "Area2D",
                104,
                "script = ExtResource(\"1\")\ntarget_scene = \"res://b.tscn\"\nspawn = \"West\"",
            ),
        ]
        .concat(),
    );
    let second = scene(
        &(body("Back", "Area2D", 8, "metadata/leads_to = \"nowhere\"")
            + "[node name=\"West\" type=\"Marker2D\" parent=\".\"]\nposition = Vector2(40, 0)\n"),
    );
    let files = [
        ("b.tscn", &*second),
        ("door.gd", "extends Area2D\n"),
        ("project.godot", "config_version=5\n"),
    ];
    let world = try_read(first, "rooms = ['b.tscn']", &files).unwrap().remove(0);
    assert_eq!((doors(&world), world.level.unknowns.len()), (vec![(4, "key")], 0));
    // The floor, and so the room, begins at -320.
    assert_eq!(arrivals(&world.level), [Some(("b", 22)), None]);
}

fn body(name: &str, class: &str, x: u32, properties: &str) -> String {
    format!(
        "[node name=\"{name}\" type=\"{class}\" parent=\".\"]\nposition = Vector2({x}, 8)\n{properties}\n\
         [node name=\"Shape\" type=\"CollisionShape2D\" parent=\"{name}\"]\nshape = SubResource(\"box\")\n"
    )
}
