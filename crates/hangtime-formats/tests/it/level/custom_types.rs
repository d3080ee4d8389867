//! Tiled's classes and enums, with the project file that defines them.

use hangtime::Material;
use hangtime_formats::bundle::Bundle;

use super::*;

const PROJECT: &str = r#"{"propertyTypes": [
    {"name": "Mushroom", "type": "class", "useAs": ["object", "tile"], "members": [
        {"name": "spring_height", "type": "float", "value": 120},
        {"name": "ladder", "type": "string", "value": ""}]},
    {"name": "Collision", "type": "class", "useAs": ["property"], "members": [
        {"name": "enabled", "type": "bool", "value": true},
        {"name": "kind", "type": "int", "propertyType": "Kind", "value": 1}]},
    {"name": "Kind", "type": "enum", "storageType": "int", "values": ["None", "Solid", "OneWay"]},
    {"name": "Sides", "type": "enum", "valuesAsFlags": true, "values": ["Top", "Bottom"]},
    {"name": "Traits", "type": "enum", "valuesAsFlags": true, "values": ["Warm", "Wet", "Lava"]},
    {"name": "Loop", "type": "class", "members": [
        {"name": "again", "type": "class", "propertyType": "Loop", "value": {}}]}
]}"#;

/// A map whose layer of ground holds one box with these attributes and properties.
fn ground(attributes: &str, properties: &str) -> String {
    let object = format!(
        r#"<object width="16" height="16" {attributes}><properties>{properties}</properties></object>"#
    );
    map(&objects("Ground", &object))
}

fn in_project(level: &str) -> Reading {
    try_read(level, "", &[("game.tiled-project", PROJECT)]).unwrap().remove(0)
}

fn material(properties: &str) -> Option<Material> {
    blocks(&in_project(&ground("", properties))).first().map(|block| block.material)
}

fn enumerated(name: &str, custom_type: &str, value: &str) -> String {
    format!(r#"<property name="{name}" propertytype="{custom_type}" value="{value}"/>"#)
}

fn collision(members: &str) -> String {
    format!(
        r#"<property name="collision" type="class" propertytype="Collision">
           <properties>{members}</properties></property>"#
    )
}

#[test]
fn a_class_gives_the_members_that_the_map_leaves_out() {
    let spring = |own| blocks(&in_project(&ground(r#"type="Mushroom""#, own)))[0];
    assert_eq!((spring("").surface.spring, spring("").material), (120.0, Material::Solid));
    assert_eq!(spring(r#"<property name="spring_height" value="50"/>"#).surface.spring, 50.0);

    let tile = r#"<tileset firstgid="9"><tile id="0" type="Mushroom"/></tileset>"#;
    let level = map(&(tile.to_owned() + &tiles("Ground", "0000 0000 9000")));
    assert_eq!(blocks(&in_project(&level))[0].surface.spring, 120.0);
}

#[test]
fn an_enum_is_read_by_name_or_by_number() {
    for (value, expected) in
        [("0", None), ("1", Some(Material::Solid)), ("2", Some(Material::OneWay))]
    {
        assert_eq!(material(&enumerated("collision", "Kind", value)), expected);
    }
    assert_eq!(material(&enumerated("collision", "Kind", "OneWay")), Some(Material::OneWay));
}

#[test]
fn each_flag_that_is_set_counts() {
    for value in ["5", "Warm,Lava"] {
        assert_eq!(material(&enumerated("type", "Traits", value)), Some(Material::Hazard));
    }
    assert_eq!(material(&enumerated("type", "Traits", "3")), Some(Material::Solid));
    assert_eq!(material(&enumerated("collision", "Sides", "1")), Some(Material::OneWay));
    assert_eq!(material(&enumerated("collision", "Sides", "3")), Some(Material::Solid));
    assert_eq!(material(&enumerated("collision", "Sides", "0")), None);
}

#[test]
fn a_class_within_a_property_is_read_whole() {
    assert_eq!(material(&collision("")), Some(Material::Solid));
    assert_eq!(material(&collision(r#"<property name="enabled" value="false"/>"#)), None);
    assert_eq!(
        material(&collision(r#"<property name="kind" value="2"/>"#)),
        Some(Material::OneWay)
    );
    assert_eq!(
        material(r#"<property name="a" type="class" propertytype="Loop"/>"#),
        Some(Material::Solid)
    );
}

#[test]
fn json_maps_have_custom_types_too() {
    let level = r#"{"width": 4, "height": 3, "tilewidth": 16, "tileheight": 16, "layers": [
        {"name": "Ground", "objects": [{"width": 16, "height": 16, "properties": [
            {"name": "collision", "type": "class", "propertytype": "Collision",
             "value": {"kind": 2}}]}]}]}"#;
    assert_eq!(blocks(&in_project(level))[0].material, Material::OneWay);
}

#[test]
fn a_project_that_is_missing_or_broken_gets_a_warning() {
    let level = ground("", &enumerated("collision", "Kind", "2"));
    assert_warns(&read(&level), "no .tiled-project defines the custom type \"Kind\"");
    let broken = try_read(&level, "", &[("game.tiled-project", "{\"propertyTypes\": [")]);
    assert_warns(&broken.unwrap()[0], "game.tiled-project was not read");
}

#[test]
fn the_project_may_be_in_a_folder_above_and_travels_with_the_map() {
    let level = ground(r#"type="Mushroom""#, "");
    let files =
        [("game/maps/a.tmx", &*level), ("game/game.tiled-project", PROJECT), ("game/x", "")];
    let files = files.map(|(path, text)| (path.to_owned(), text.into())).into();
    let (bundle, levels) =
        Bundle::pick("game/maps/a.tmx", level.as_bytes(), LevelSettings::default(), &files)
            .unwrap();
    assert_eq!(blocks(&levels[0])[0].surface.spring, 120.0);
    assert_eq!(
        bundle.files.keys().collect::<Vec<_>>(),
        ["game/game.tiled-project", "game/maps/a.tmx"]
    );
}
