//! What the checker is told that it cannot be sure of.

use hangtime::{Influence, Material};

use super::*;

fn doubts(layers: &str, settings: &str) -> Vec<(String, Influence)> {
    let level =
        read_with(corridor(&(objects("Exits", &thing("", 11, 1)) + layers)), settings).level;
    level.unknowns.into_iter().map(|unknown| (unknown.name, unknown.influence)).collect()
}

const POST: &str = "000009000000 000009000000 000000000000";

#[test]
fn an_ignored_thing_that_could_move_the_player_is_in_doubt_until_it_has_a_role() {
    for (name, influence) in [
        ("Door", Influence::Door),
        ("BluePortal", Influence::Portal),
        ("swinging rope", Influence::Foothold),
        ("Rope", Influence::Foothold),
        ("Cannon", Influence::Throws),
        ("FrogEnemy", Influence::Roams),
        ("Crate", Influence::Roams),
    ] {
        let layer = objects("Things", &thing(name, 5, 1));
        assert_eq!(doubts(&layer, ""), [(name.into(), influence)]);
        assert_eq!(doubts(&layer, &format!("roles.empty = '{name}'")), []);
    }
}

#[test]
fn art_and_notes_cast_no_doubt() {
    for name in ["Lantern", "Camera", "enemy wall", "door switch", "background door"] {
        assert_eq!(doubts(&objects("Things", &thing(name, 5, 1)), ""), [], "{name}");
    }
    assert_eq!(doubts(&tiles("Decoration", POST), ""), []);
}

#[test]
fn a_second_layer_that_is_solid_by_its_name_alone_may_be_art() {
    assert_eq!(doubts(&tiles("Pipes", POST), ""), [("Pipes".into(), Influence::Absent)]);
    assert_eq!(doubts(&tiles("Pipes", POST), "roles.solid = 'Pipes'"), []);
    assert_eq!(doubts(&tiles("Solids", POST), ""), []);
    let behind_the_floor = tiles("Pipes", "000000000000 000000000000 000009900000");
    assert_eq!(doubts(&behind_the_floor, ""), []);
}

#[test]
fn tiles_and_symbols_that_nothing_explains_may_be_ground() {
    assert_eq!(doubts(&tiles("Planks", POST), "")[0].0, "Planks");
    assert_eq!(doubts(&tiles("Planks", POST), "roles.empty = 'Planks'"), []);
    assert_eq!(read("S.x.G\n#####\n").level.unknowns[0].areas, [Rect::new(32.0, 0.0, 16.0, 16.0)]);
}

#[test]
fn switched_collision_is_in_the_world_as_it_is_when_it_is_on() {
    for (name, material) in [("Red", Material::Solid), ("Spikes", Material::Hazard)] {
        let reading =
            read_with(corridor(&tiles(name, POST)), &format!("roles.switched = '{name}'"));
        assert_eq!(blocks(&reading)[0].material, material);
        assert_eq!(cells(&reading, [Role::Switched]), [2]);
        let unknown = &reading.level.unknowns[0];
        assert_eq!((unknown.influence, unknown.areas.len()), (Influence::Switched, 2));
    }
}

#[test]
fn naming_the_ground_keeps_a_spring_in_doubt() {
    let level = corridor(&objects("Things", &thing("Springboard", 5, 1)));
    let reading = read_with(level, "roles.solid = 'Ground'\nonly_named = true");
    assert_eq!(reading.level.unknown_shapes.len(), 1);
    assert_warns(&reading, "properties.\"Springboard\".spring_height = N");
}

#[test]
fn an_unmarked_tile_in_a_collision_layer_is_in_doubt_under_its_own_number() {
    let level = map(&tiles("Collision", "0000 0090 2222"));
    let level = level.replace(
        "cave.tsx\"/>",
        r#"cave.tsx"/><tileset firstgid="2"><tile id="0" type="solid"/></tileset>"#,
    );
    assert_eq!(read(&level).level.unknowns[0].name, "Collision:9");
    for settled in ["roles.empty = 'Collision:9'", "roles.solid = 'solid'"] {
        let reading = read_with(&level, settled);
        assert_eq!((cells(&reading, [Role::Solid]), reading.level.unknowns.len()), ([4], 0));
    }
}
