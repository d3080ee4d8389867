use hangtime::Vec2;

use super::*;

#[test]
fn values_tags_and_entities_get_their_roles() {
    let hall = read(sample("world.ldtk"));
    assert_eq!(cells(&hall, [Role::Solid, Role::OneWay, Role::Ladder, Role::Hazard]), [5, 2, 2, 1]);
    assert_eq!(hall.level.world.tile_size(), Vec2::new(8.0, 8.0));
    assert_eq!(hall.level.start, Some(Vec2::new(6.0, 16.0)));
    assert_eq!(hall.level.pickups[0].area, Rect::new(26.0, 0.0, 8.0, 8.0));
    assert_eq!(hall.level.world.platforms()[0].path, [Vec2::new(8.0, 0.0)]);
}

#[test]
fn every_world_is_read_unless_a_level_is_named() {
    let names = |settings| {
        let levels = try_read(sample("world.ldtk"), settings, &[])?;
        Ok::<Vec<_>, LevelError>(levels.into_iter().map(|it| it.level.name).collect())
    };
    assert_eq!(names("").unwrap(), ["Hall", "Attic"]);
    assert_eq!(names("level = 'roof/attic'").unwrap(), ["Attic"]);
    assert_eq!(names("level = 'Cellar'").unwrap_err().help.unwrap(), "the levels are Hall, Attic");
}

#[test]
fn a_level_file_is_read_alone_with_a_warning() {
    let attic = read(sample("world/Attic.ldtkl"));
    assert_eq!(cells(&attic, [Role::Solid]), [6]);
    assert_warns(&attic, "open the .ldtk file");
}

#[test]
fn a_value_is_named_by_its_number_and_its_layer() {
    let hall =
        read_with(sample("world.ldtk"), "roles = { hazard = 'Shape:2-3', empty = 'Other:1' }");
    assert_eq!(cells(&hall, [Role::Solid, Role::Hazard]), [5, 4]);
}

/// A project of one level, 4 by 2 cells of 16 px, from its definitions and its layers' own fields.
fn project(definitions: &str, layers: &[(&str, &str, &str)]) -> String {
    let layer = |(name, kind, fields): &(&str, &str, &str)| {
        format!(
            r#"{{"__identifier": "{name}", "__type": "{kind}", "__cWid": 4, "__cHei": 2,
                "__gridSize": 16, {fields}}}"#
        )
    };
    let layers = layers.iter().map(layer).collect::<Vec<_>>().join(",");
    format!(
        r#"{{"defs": {{{definitions}}},
            "levels": [{{"pxWid": 64, "pxHei": 32, "layerInstances": [{layers}]}}]}}"#
    )
}

fn with_entities(definitions: &str, entities: &str) -> Reading {
    let entities = format!(r#""entityInstances": [{entities}]"#);
    read(project(&format!(r#""entities": [{definitions}]"#), &[("Things", "Entities", &entities)]))
}

#[test]
fn each_item_of_a_list_field_counts() {
    let zone = r#"{"__identifier": "Zone", "px": [0, 0],
        "fieldInstances": [{"__identifier": "type", "__value": ["Warm", "Lava"]}]}"#;
    assert_eq!(with_entities("", zone).explanation.objects[&Role::Hazard], 1);
}

#[test]
fn an_old_entity_takes_its_pivot_and_size_from_its_definition() {
    let definition = r#"{"uid": 5, "width": 8, "height": 24, "pivotX": 0.5, "pivotY": 1}"#;
    let player = r#"{"__identifier": "Player", "defUid": 5, "px": [24, 32]}"#;
    assert_eq!(with_entities(definition, player).level.start, Some(Vec2::new(24.0, 32.0)));
}

#[test]
fn a_path_starts_where_the_editor_draws_it_from() {
    let lift = r#"{"__identifier": "Lift", "defUid": 5, "px": [0, 16], "width": 48, "height": 16,
        "fieldInstances": [{"__identifier": "speed", "__value": 60},
                           {"__identifier": "path", "__value": [{"cx": 0, "cy": 0}]}]}"#;
    for (definition, sideways) in
        [(r#"{"uid": 5}"#, 0.0), (r#"{"uid": 5, "resizableX": true}"#, -16.0)]
    {
        let level = with_entities(definition, lift).level;
        assert_eq!(level.world.platforms()[0].path, [Vec2::new(sideways, -16.0)]);
    }
}

#[test]
fn a_tile_is_as_large_as_its_tilesets_grid() {
    let tiles =
        r#""__tilesetDefUid": 7, "layerDefUid": 2, "gridTiles": [{"px": [16, 16], "t": 0}]"#;
    for (pivot, top) in [(0, 16.0), (1, 0.0)] {
        let definitions = format!(
            r#""tilesets": [{{"uid": 7, "tileGridSize": 32}}],
               "layers": [{{"uid": 2, "tilePivotY": {pivot}}}]"#
        );
        let reading = read(project(&definitions, &[("Ground", "Tiles", tiles)]));
        assert_eq!(boxes(&reading), [Rect::new(16.0, top, 32.0, 32.0)]);
    }
}

#[test]
fn a_values_group_speaks_for_it_only_in_plain_words_and_is_then_named() {
    let decision = |value: &str, group: &str| {
        let definitions = format!(
            r#""layers": [{{"uid": 1, "intGridValuesGroups": [{{"uid": 4, "identifier": "{group}"}}],
                "intGridValues": [{{"value": 1, "identifier": "{value}", "groupUid": 4}}]}}]"#
        );
        let cells = r#""layerDefUid": 1, "intGridCsv": [0,0,0,0, 1,1,1,1]"#;
        let reading = read(project(&definitions, &[("Terrain", "IntGrid", cells)]));
        let decision = &reading.explanation.decisions[0];
        (decision.role, decision.reason.clone())
    };
    assert_eq!(decision("red", "Hazards"), (Role::Hazard, "its group \"Hazards\"".into()));
    assert_eq!(decision("red", "Crystals").0, Role::Solid);
    assert_eq!(decision("red_active", "Crystals").0, Role::Switched);
}

#[test]
fn values_beside_the_collision_are_art_unless_they_are_named_for_ground() {
    let solids = |name| {
        let floor = ("Collisions", "IntGrid", r#""intGridCsv": [0,0,0,0, 1,1,1,1]"#);
        let pipes = (name, "IntGrid", r#""intGridCsv": [0,1,0,0, 0,0,0,0]"#);
        cells(&read(project("", &[floor, pipes])), [Role::Solid])
    };
    assert_eq!((solids("Pipes"), solids("Solids")), ([4], [5]));
}

#[test]
fn a_name_that_only_other_levels_have_is_no_slip_when_one_is_chosen() {
    let project = r#"{"defs": {"entities": [{"identifier": "Saw"}]}, "levels": [{"identifier": "One",
        "pxWid": 16, "pxHei": 16, "layerInstances": []}]}"#;
    let is_warned = |name: &str| {
        let reading = read_with(project, &format!("name = 'One'\nroles.hazard = '{name}'"));
        reading.explanation.warnings.iter().any(|it| it.contains("has no effect"))
    };
    assert_eq!(["Saw", "Swa"].map(is_warned), [false, true]);
}
