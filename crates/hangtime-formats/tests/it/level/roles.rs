use Role::*;
use hangtime::Vec2;

use super::*;

const FLOOR: &str = "0000 0000 1111";
const LEDGE: &str = "0000 0110 0000";

fn counts(layers: &[String], settings: &str) -> [usize; 3] {
    cells(&read_with(map(&layers.concat()), settings), [Solid, OneWay, Hazard])
}

#[test]
fn platforms_are_the_ground_alone_and_one_way_beside_it() {
    assert_eq!(counts(&[tiles("Platforms", LEDGE)], ""), [2, 0, 0]);
    assert_eq!(counts(&[tiles("Terrain", FLOOR), tiles("Platforms", LEDGE)], ""), [4, 2, 0]);
    assert_eq!(
        counts(&[tiles("Blocks", "1000 0000 0000"), tiles("Platforms", FLOOR)], ""),
        [5, 0, 0]
    );
}

#[test]
fn ground_is_art_only_where_another_layer_holds_its_collision() {
    let under = objects("Collision", r#"<object y="31"><polyline points="0,0 64,0"/></object>"#);
    let aside = objects("Collision", r#"<object width="2" height="20"/>"#);
    assert_eq!(counts(&[tiles("Ground", FLOOR), under], ""), [0, 0, 0]);
    assert_eq!(counts(&[tiles("Ground", FLOOR), aside], ""), [4, 0, 0]);
}

#[test]
fn with_no_marks_the_likeliest_layer_is_taken_with_a_warning() {
    let layers =
        [tiles("a", "1111 1111 1111"), tiles("b", FLOOR), tiles("decor", "1111 1100 0000")];
    let posts = objects("Walls", r#"<object width="2" height="20"/>"#);
    let reading = read(map(&(layers.concat() + &posts)));
    assert_eq!(cells(&reading, [Solid]), [4]);
    assert_warns(&reading, "layer \"b\" was taken");
    assert_eq!(counts(&layers, "roles.solid = 'DECOR'"), [6, 0, 0]);
}

#[test]
fn settings_beat_guesses_and_the_narrower_setting_wins() {
    let layers = [tiles("Ground", "0000 0340 1111")];
    assert_eq!(counts(&layers, ""), [4, 1, 1]);
    assert_eq!(counts(&layers, "roles.solid = 'spikes'"), [5, 1, 0]);
    assert_eq!(counts(&layers, "roles.hazard = 'Ground'"), [0, 0, 6]);
    assert_eq!(
        counts(&layers, "roles = { empty = 'Ground', solid = 'oneWay', hazard = 1 }"),
        [1, 0, 4]
    );
    assert_warns(&read_with(map(&layers[0]), "roles.solid = 'Ground'"), "--role 'hazard=Spikes'");
    assert_warns(
        &read_with(map(&layers[0]), "roles.solid = 'Grund'"),
        "nothing is called \"Grund\"",
    );
}

#[test]
fn a_number_that_names_a_layer_means_the_layer() {
    assert_eq!(counts(&[tiles("1", LEDGE), tiles("2", FLOOR)], "roles.solid = 1"), [2, 0, 0]);
}

#[test]
fn the_name_in_each_decision_changes_it() {
    for name in ["cave.tmx", "world.ldtk", "steps.txt", "steps.csv"] {
        for decision in read(sample(name)).explanation.decisions {
            let changed =
                read_with(sample(name), &format!("roles.forbidden = ['{}']", decision.name));
            let is_changed =
                |it: &level::Decision| it.role == Forbidden && it.name == decision.name;
            assert!(changed.explanation.decisions.iter().any(is_changed), "{decision:?}");
        }
    }
}

#[test]
fn the_players_start_is_picked_from_among_the_spawns() {
    let point = |name, x| format!(r#"<object name="{name}" x="{x}" y="9"/>"#);
    let others = [point("Slime Spawn", 1), point("Respawn", 2), point("EnemySpawn", 3)].concat();
    let start = |more: &str| read(map(&objects("Spawns", &(others.clone() + more)))).level.start;
    assert_eq!(start(""), None);
    assert_eq!(start(&point("Start", 4)), Some(Vec2::new(4.0, 9.0)));
    assert_eq!(start(&(point("Start", 4) + &point("Hero", 5))), Some(Vec2::new(5.0, 9.0)));
}

#[test]
fn a_place_takes_any_length_that_a_profile_does() {
    for start in ["1/2 tile,1", "8 px, 1", "８，１", "0.5 Tiles,1px"] {
        let level = read_with(sample("steps.txt"), &format!("start = '{start}'")).level;
        assert_eq!(level.start, Some(Vec2::new(8.0, 1.0)), "{start}");
    }
    assert!("3 s,1".parse::<level::Position>().is_err());
}

#[test]
fn a_start_and_a_goal_may_be_given() {
    let level = read_with(sample("cave.tmx"), "start = '1 tile, 20'\ngoal = 'right'").level;
    assert_eq!(level.start, Some(Vec2::new(16.0, 20.0)));
    assert_eq!(
        level.goals.iter().map(|goal| goal.area).collect::<Vec<_>>(),
        [Rect::new(144.0, 0.0, 16.0, 80.0)]
    );
}

const PLAYER: &str = r#"<objectgroup><object name="Player" x="4" y="32"/></objectgroup>"#;
const WALL: &str = "1110 1110 0000";

#[test]
fn the_ground_is_under_the_start_and_not_around_it() {
    assert_eq!(counts(&[tiles("a", WALL), tiles("b", FLOOR)], ""), [6, 0, 0]);
    assert_eq!(counts(&[tiles("a", WALL), tiles("b", FLOOR), PLAYER.into()], ""), [4, 0, 0]);
    assert_eq!(counts(&[tiles("Walls", WALL), tiles("Floor", FLOOR)], ""), [10, 0, 0]);
    let named = [tiles("Walls", WALL), tiles("Floor", FLOOR), PLAYER.into()];
    assert_eq!(counts(&named, ""), [4, 0, 0]);
    let sunk = [tiles("Walls", "0000 1000 0000"), tiles("Floor", FLOOR), PLAYER.into()];
    assert_eq!(counts(&sunk, ""), [5, 0, 0]);
}

#[test]
fn ground_with_no_empty_cell_has_a_tile_for_the_air() {
    let open = read(map(&tiles("World", "9999 9999 1111")));
    assert_eq!(cells(&open, [Solid]), [4]);
    assert_warns(&open, "value 9 was taken for the air");
    assert_eq!(counts(&[tiles("Ground", "2222 2222 1111")], ""), [12, 0, 0]);
    let cave = tiles("Ground", "1111 9911 1111");
    assert_eq!(counts(&[cave.clone(), PLAYER.into()], ""), [10, 0, 0]);
    assert_eq!(counts(&[cave, PLAYER.into()], "roles.solid = 'Ground'"), [12, 0, 0]);
    assert_eq!(counts(&[tiles("Ground", "1111 1111 1111"), PLAYER.into()], ""), [12, 0, 0]);
}

#[test]
fn nameless_shapes_are_the_ground_where_they_trace_the_tiles() {
    let solids = |digits, shape: &str| {
        let reading = read(map(&(tiles("a", digits) + &objects("b", shape))));
        (reading.explanation.cells[&Solid], reading.explanation.objects[&Solid])
    };
    let tracing = r#"<object y="32" width="64" height="16"/>"#;
    assert_eq!(solids(FLOOR, tracing), (0, 1));
    assert_eq!(solids("9999 9999 1111", tracing), (0, 1));
    assert_eq!(solids(FLOOR, r#"<object width="64" height="48"/>"#), (4, 0));
    assert_eq!(solids(FLOOR, r#"<object y="32" width="32" height="16"/>"#), (4, 0));
}

#[test]
fn a_property_on_some_layers_speaks_for_the_others() {
    let marked = |digits, property: &str| {
        let list =
            format!(r#"<properties><property name="{property}" value="true"/></properties>"#);
        tiles("marked", digits).replace("<data", &(list + "<data"))
    };
    assert_eq!(counts(&[marked(FLOOR, "collidable"), tiles("Walls", LEDGE)], ""), [4, 0, 0]);
    let exception = marked("1111 0000 0000", "nocollide");
    assert_eq!(counts(&[exception, tiles("a", FLOOR), tiles("b", LEDGE)], ""), [6, 0, 0]);
}

#[test]
fn a_role_may_be_kept_for_what_is_named() {
    let layers = [tiles("Ground", "0000 0003 1111"), tiles("Rocks", LEDGE)];
    assert_eq!(counts(&layers, "roles.solid = 'Rocks'"), [6, 0, 1]);
    assert_eq!(counts(&layers, "roles.solid = 'Rocks'\nonly_named = true"), [2, 0, 1]);
    assert_warns(&read_with(map(&layers[0]), "only_named = true"), "has no effect");
}

#[test]
fn a_nameless_tile_object_is_known_by_its_id_or_its_tileset() {
    let actor = objects("Things", r#"<object gid="20" x="16" y="32" width="16" height="16"/>"#);
    let start =
        |more: &str, settings| read_with(map(&(actor.clone() + more)), settings).level.start;
    let feet = Some(Vec2::new(24.0, 32.0));
    assert_eq!(start("", ""), None);
    assert_eq!(start("", "roles.start = 20"), feet);
    assert_eq!(start(r#"<tileset firstgid="20" name="hero"/>"#, ""), feet);
}

/// A layer of tiles 9 and 10 of a tileset in which tile 9 has these attributes.
fn marked_layer(mark: &str, name: &str, ids: &str) -> String {
    format!(
        r#"<tileset firstgid="9" name="art"><tile id="0" {mark}</tile></tileset>
           <layer name="{name}"><data encoding="csv">{ids}</data></layer>"#
    )
}

#[test]
fn unmarked_tiles_among_marked_ones_are_art_whichever_are_more() {
    let collides = r#"><properties><property name="collides" value="true"/></properties>"#;
    for (mark, layer) in [(r#"type="wall">"#, "Walls"), (collides, "Collision")] {
        for ids in ["0,0,0,0, 0,0,0,10, 9,9,9,9", "10,10,10,10, 0,10,10,10, 9,9,9,9"] {
            assert_eq!(counts(&[marked_layer(mark, layer, ids), PLAYER.into()], ""), [4, 0, 0]);
        }
    }
}

#[test]
fn a_few_special_tiles_do_not_take_the_floor_from_under_the_start() {
    let ids = "0,0,0,0, 0,0,0,9, 10,10,10,10";
    assert_eq!(counts(&[marked_layer(r#"type="brick">"#, "Ground", ids)], ""), [5, 0, 0]);
    let walls = marked_layer(r#"type="wall">"#, "Ground", ids);
    assert_eq!(counts(&[walls, PLAYER.into()], ""), [5, 0, 0]);
}

#[test]
fn a_layer_that_is_only_named_like_ground_is_art_beside_the_collision() {
    let pipes = tiles("Pipes", "0010 0010 0000");
    assert_eq!(counts(&[tiles("Collision", FLOOR), pipes.clone(), PLAYER.into()], ""), [4, 0, 0]);
    assert_eq!(counts(&[tiles("Ground", FLOOR), pipes, PLAYER.into()], ""), [6, 0, 0]);
    let roof = tiles("Collision", "0111 0000 0000");
    assert_eq!(counts(&[roof, tiles("Ground", FLOOR), PLAYER.into()], ""), [7, 0, 0]);
}

#[test]
fn a_property_for_damage_makes_a_hazard() {
    let mark = r#"><properties><property name="collide_dmg" value="true"/></properties>"#;
    let layer = marked_layer(mark, "Collision", "0,0,0,0, 0,9,0,0, 10,10,10,10");
    assert_eq!(counts(&[layer], ""), [4, 0, 1]);
}
