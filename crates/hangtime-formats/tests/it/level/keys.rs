//! Keys, locks and the names that tie them.

use hangtime::{Groups, Influence, Level};

use super::*;

/// An object of one tile's size on the corridor's floor, with these properties.
pub fn with(name: &str, column: u32, properties: &[(&str, &str)]) -> String {
    let each =
        |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    let properties: String = properties.iter().map(each).collect();
    thing(name, column, 1)
        .replace("/>", &format!("><properties>{properties}</properties></object>"))
}

fn holding(things: &[String]) -> Reading {
    read(corridor(&objects("Things", &things.concat())))
}

fn names(level: &Level, groups: Groups) -> Vec<&str> {
    level.names_of(groups).collect()
}

/// The column of each block that a name removes, and that name.
pub fn doors(reading: &Reading) -> Vec<(u32, &str)> {
    let door = |block: Block| {
        let column = (block.shape.bounds().left / 16.0) as u32;
        Some((column, reading.level.names[block.group?.index()].as_str()))
    };
    let mut doors: Vec<_> = blocks(reading).into_iter().filter_map(door).collect();
    doors.sort();
    doors
}

#[test]
fn a_key_opens_locked_doors_with_no_properties() {
    for (key, door) in [("key", "locked door"), ("Key2", "LockedDoor"), ("鍵", "鍵付きの扉")]
    {
        let reading = holding(&[thing(key, 3, 1), thing(door, 6, 1)]);
        assert_eq!(doors(&reading), [(6, "key")], "{key}");
        assert_eq!(names(&reading.level, reading.level.pickups[0].gives), ["key"]);
        assert!(reading.level.unknowns.is_empty() && reading.level.goals.is_empty());
    }
}

#[test]
fn a_colour_in_a_name_or_a_property_tells_keys_apart() {
    let reading = holding(&[
        thing("red key", 2, 1),
        with("key", 3, &[("color", "Blue")]),
        thing("locked door red", 6, 1),
        with("Door", 8, &[("locked", "true"), ("color", "Blue")]),
        with("Door", 9, &[("locked", "false")]),
    ]);
    assert_eq!(doors(&reading), [(6, "red key"), (8, "blue key")]);
}

#[test]
fn a_key_alone_is_a_plain_pickup_and_a_locked_door_alone_is_in_doubt() {
    let key = holding(&[with("key", 3, &[]), with("coin", 4, &[("gives", "5")])]).level;
    assert!(key.names.is_empty() && key.pickups.len() == 2);
    let door = holding(&[thing("locked door", 6, 1)]).level;
    assert!(door.names.is_empty());
    assert_eq!(door.unknowns[0].influence, Influence::Door);
}

#[test]
fn properties_tie_things_of_any_name() {
    let reading = holding(&[
        with("thing", 2, &[("gives", "Red, wings")]),
        with("wall", 5, &[("needs", "red,WINGS")]),
        with("nook", 7, &[("after", "wings")]),
        with("goal", 10, &[("needs", "red")]),
    ]);
    let level = &reading.level;
    assert_eq!(doors(&reading), [(5, "Red"), (5, "wings")]);
    assert_eq!(names(level, level.pickups[0].gives), ["Red", "wings"]);
    assert_eq!(names(level, level.pickups[1].after), ["wings"]);
    assert_eq!(names(level, level.goals[0].needs), ["Red"]);
    assert!(reading.explanation.warnings.is_empty());
}

#[test]
fn a_door_whose_key_is_nowhere_is_in_doubt_until_it_is_called_solid() {
    let map = corridor(&objects("Things", &with("bars", 5, &[("needs", "red")])));
    let reading = read(&map);
    assert_eq!(doors(&reading), [(5, "red")]);
    assert_eq!(reading.level.unknowns[0].influence, Influence::Door);
    assert_warns(&reading, "nothing gives that");
    assert!(read_with(&map, "roles.solid = 'bars'").level.unknowns.is_empty());
}

#[test]
fn the_settings_state_ties_for_objects_layers_and_characters() {
    let wall = tiles("Ice", &format!("{0}{0}{1}", "000000900000", "0".repeat(12)));
    let map = corridor(&(wall + &objects("Things", &with("Ability", 3, &[("kind", "Fire")]))));
    let settings = "properties = { Fire.gives = 'fire', Ice.needs = 'fire' }";
    assert_eq!(doors(&read_with(map, settings)), [(6, "fire"); 2]);
    let grid =
        read_with("S.f.I.G\n#######\n", "properties = { f.gives = 'fire', I.needs = 'fire' }");
    assert_eq!((doors(&grid), &*grid.level.pickups[0].name), (vec![(4, "fire")], "fire"));
}

#[test]
fn a_grid_names_its_key_and_its_door_in_a_line() {
    for line in ["k = key, D = locked door", "k＝カギ、D＝鍵のかかった扉"] {
        let reading = read(format!("{line}\nS.k.D.G\n#######\n"));
        assert_eq!(doors(&reading), [(4, "key")], "{line}");
        assert!(reading.level.unknowns.is_empty() && reading.explanation.warnings.is_empty());
    }
    let keyless = read("D = locked door\nS...D.G\n#######\n").level;
    assert_eq!(keyless.unknowns[0].influence, Influence::Door);
}

#[test]
fn an_exit_may_lead_within_its_level() {
    let level = holding(&[with("pad", 3, &[("leads_to", "far")]), thing("far", 9, 1)]).level;
    assert_eq!(level.exits[0].to, Some([152.0, 32.0].into()));
}

#[test]
fn more_names_than_groups_are_refused() {
    let gifts: Vec<_> = (0..65).map(|n| with("gem", 3, &[("gives", &format!("gem{n}"))])).collect();
    let error = try_read(corridor(&objects("Things", &gifts.concat())), "", &[]).unwrap_err();
    assert!(error.problem.contains("more than 64 names"), "{error}");
}
