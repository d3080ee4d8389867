use std::io::Write;

use base64::{Engine, engine::general_purpose::STANDARD};
use flate2::{Compression, write::GzEncoder, write::ZlibEncoder};
use hangtime::{Material, Shape, Vec2};

use super::*;

fn one_tile(gid: u32) -> Reading {
    read(map(&format!(
        r#"<layer name="Collision"><data encoding="csv">{gid},0,0,0,0,0,0,0,0,0,0,0</data></layer>"#
    )))
}

#[test]
fn the_xml_and_json_forms_of_a_map_give_one_level() {
    let (xml, json) = (read(sample("cave.tmx")), read(sample("cave.tmj")));
    assert_eq!(contents(&xml), contents(&json));
    assert_eq!(xml.explanation, json.explanation);
    assert_eq!(cells(&xml, [Role::Solid, Role::OneWay, Role::Ladder, Role::Hazard]), [13, 2, 3, 1]);
}

#[test]
fn hidden_objects_take_their_offsets_templates_and_turns() {
    let cave = read(sample("cave.tmx"));
    assert_eq!(cave.level.start, Some(Vec2::new(8.0, 64.0)));
    assert_eq!(cave.level.goals[0].area, Rect::new(144.0, 32.0, 16.0, 32.0));
    assert_eq!(cave.level.pickups[0].area, Rect::new(80.0, 0.0, 16.0, 16.0));
    assert!(boxes(&cave).contains(&Rect::new(140.0, 0.0, 4.0, 8.0)));
}

#[test]
fn a_place_goes_by_its_own_name_before_its_class() {
    let coins = r#"<object name="Lookout" type="Coin" width="8" height="8"/>
        <object type="Coin" x="16" width="8" height="8"/>"#;
    let ground = objects("Ground", r#"<object y="32" width="64" height="8"/>"#);
    let pickups = read(map(&(ground + &objects("Things", coins)))).level.pickups;
    assert_eq!(pickups.iter().map(|it| &it.name).collect::<Vec<_>>(), ["Lookout", "Coin"]);
}

#[test]
fn properties_state_platforms_springs_and_surfaces() {
    let cave = read(sample("cave.tmx"));
    let lift = &cave.level.world.platforms()[0];
    assert_eq!(
        (lift.speed, &lift.path[..]),
        (30.0, &[[0.0, 16.0], [24.0, 16.0]].map(Vec2::from)[..])
    );
    assert_eq!(blocks(&cave).last().unwrap().surface.spring, 40.0);

    let ice = r#"<properties><property name="surfaceFriction" value="0.98"/></properties>
        <object width="8" height="8"><properties><property name="conveyor_speed" value="-9"/></properties></object>"#;
    let surface = blocks(&read(map(&objects("Ground", ice))))[0].surface;
    assert_eq!((surface.friction, surface.conveyor), (Some(0.98), -9.0));
}

#[test]
fn every_encoding_gives_the_same_cells() {
    let ids = [0, 0, 0, 0, 0, 2, 1, 0x8000_0002_u32, 1, 1, 1, 1];
    let raw: Vec<u8> = ids.iter().flat_map(|id| id.to_le_bytes()).collect();
    let mut zlib = ZlibEncoder::new(Vec::new(), Compression::fast());
    let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
    zlib.write_all(&raw).and_then(|()| gzip.write_all(&raw)).unwrap();
    let zstd =
        ruzstd::encoding::compress_to_vec(&raw[..], ruzstd::encoding::CompressionLevel::Fastest);
    let of = |data: String| contents(&read(map(&format!(r#"<layer name="Solid">{data}</layer>"#))));

    let expected =
        of(format!("<data>{}</data>", ids.map(|id| format!(r#"<tile gid="{id}"/>"#)).concat()));
    assert_eq!(
        of(format!(r#"<data encoding="csv">{}</data>"#, ids.map(|id| format!("{id},")).concat())),
        expected
    );
    for (name, bytes) in [
        ("", raw),
        ("zlib", zlib.finish().unwrap()),
        ("gzip", gzip.finish().unwrap()),
        ("zstd", zstd),
    ] {
        let text = STANDARD.encode(bytes);
        assert_eq!(
            of(format!(r#"<data encoding="base64" compression="{name}"> {text} </data>"#)),
            expected
        );
    }
}

#[test]
fn a_flipped_slope_is_mirrored_and_a_flipped_solid_stays_solid() {
    let shape = |gid| blocks(&one_tile(gid))[0].shape;
    let [top_left, top_right, bottom_right, bottom_left] = shape(1).corners();
    assert_eq!(shape(2), Shape::ramp(bottom_left, top_right));
    assert_eq!(shape(0x8000_0002), Shape::ramp(top_left, bottom_right));
    assert_eq!(shape(0x4000_0002), Shape::ceiling_ramp(top_left, bottom_right));
    assert_eq!(shape(0x8000_0008), Shape::ramp(Vec2::new(0.0, 8.0), bottom_right));
    assert_eq!(shape(0xF000_0001), shape(1));
    // A quarter turn clockwise takes spikes from the floor to the left wall.
    assert_eq!(shape(0xA000_0003).bounds(), Rect::new(0.0, 0.0, 6.0, 16.0));
}

#[test]
fn a_triangle_is_a_slope_and_an_ellipse_is_named_with_its_tile() {
    assert_eq!(cells(&one_tile(2), [Role::Slope]), [1]);
    let round = one_tile(6);
    assert_warns(&round, "tile 5 of tileset \"cave\" in layer \"Collision\" has an ellipse");
    assert_eq!(round.level.unknown_shapes[0].area, Rect::new(0.0, 0.0, 16.0, 16.0));
    assert_eq!(blocks(&round), []);
}

#[test]
fn what_cannot_be_simulated_is_remembered() {
    for (object, what) in [
        (r#"<object width="9" height="9"><capsule/></object>"#, "a capsule"),
        (r#"<object><polygon points="0,0 9,9 9,0 0,9"/></object>"#, "crosses itself"),
        (r#"<object type="Trampoline" width="9" height="9"/>"#, "no spring_height"),
        (r#"<object type="MovingPlatform" width="9" height="9"/>"#, "no path"),
        (r#"<object type="Saw"><point/></object>"#, "size is unknown"),
    ] {
        let reading = read(map(&objects("Collision", object)));
        assert_warns(&reading, what);
        assert_eq!(reading.level.unknown_shapes.len(), 1);
    }
}

#[test]
fn a_platform_with_no_stated_motion_casts_doubt_as_far_as_it_could_go() {
    let range = |name: &str, properties: &[(&str, &str)]| {
        let list: String = properties
            .iter()
            .map(|(name, value)| format!(r#"<property name="{name}" value="{value}"/>"#))
            .collect();
        let object = format!(
            r#"<object type="{name}" x="16" y="8" width="16" height="4"><properties>{list}</properties></object>"#
        );
        read(map(&objects("Things", &object))).level.unknown_shapes[0].area
    };
    let (all, moving) = (Rect::new(0.0, 0.0, 64.0, 48.0), "MovingPlatform");
    assert_eq!(range(moving, &[("flip_x", "true")]), all);
    assert_eq!(range(moving, &[("change_x", "2"), ("change_y", "1")]), all);
    assert_eq!(range(moving, &[("move_x", "10")]), Rect::new(16.0, 8.0, 26.0, 4.0));
    let sideways = [("change_x", "2"), ("change_y", "0")];
    assert_eq!(range(moving, &sideways), Rect::new(0.0, 8.0, 64.0, 4.0));
    assert_eq!(range(moving, &[("direction", "vertical")]), Rect::new(16.0, 0.0, 16.0, 48.0));
    assert_eq!(range("FallingPlatform", &[]), Rect::new(16.0, 8.0, 16.0, 4.0));

    let drawn = map(&tiles("Moving Platforms", "0000 0110 0000"));
    assert_eq!(read(&drawn).level.unknown_shapes[0].area, all);
    assert_eq!(read_with(&drawn, "roles.solid = 'Moving Platforms'").level.unknown_shapes, []);
}

#[test]
fn an_infinite_map_is_as_large_as_its_tiles() {
    let level = read(
        r#"{"infinite": true, "width": 99, "height": 99, "tilewidth": 20, "tileheight": 10, "layers": [
            {"name": "Walls", "chunks": [
                {"x": -2, "y": -2, "width": 2, "height": 2, "data": [0, 0, 0, 1]},
                {"x": 0, "y": 0, "width": 2, "height": 2, "data": [0, 1, 0, 0]}]}]}"#,
    );
    assert_eq!(level.level.world.bounds(), Rect::new(-20.0, -10.0, 60.0, 20.0));
    assert_eq!(
        boxes(&level),
        [Rect::new(-20.0, -10.0, 20.0, 10.0), Rect::new(20.0, 0.0, 20.0, 10.0)]
    );
}

#[test]
fn a_layer_off_the_grid_keeps_its_offset() {
    let layer =
        tiles("Solid", "0000 1120 0000").replace("<layer", r#"<layer offsetx="3" offsety="-1""#);
    assert_eq!(
        boxes(&read(map(&layer))),
        [Rect::new(3.0, 15.0, 32.0, 16.0), Rect::new(35.0, 15.0, 16.0, 16.0)]
    );
}

#[test]
fn a_tile_object_scales_its_shapes_about_its_tilesets_anchor() {
    let level =
        map(&objects("Things", r#"<object gid="3" x="32" y="32" width="32" height="32"/>"#));
    assert_eq!(boxes(&read(&level)), [Rect::new(32.0, 20.0, 32.0, 12.0)]);
    let centred = sample("cave.tsx").replace("<tileset", r#"<tileset objectalignment="center""#);
    let reading = &try_read(&level, "", &[("cave.tsx", &centred)]).unwrap()[0];
    assert_eq!(boxes(reading), [Rect::new(16.0, 36.0, 32.0, 12.0)]);
}

#[test]
fn json_from_before_property_lists_is_read() {
    let level = read(
        r#"{"version": 1, "width": 3, "height": 1, "tilewidth": 8, "tileheight": 8,
            "tilesets": [{"firstgid": 1, "tileproperties": {"0": {"solid": "true"}}, "tiles": {"1": {"type": "lava"}}}],
            "layers": [{"name": "a", "properties": {}, "data": [1, 2, 3]}]}"#,
    );
    let materials: Vec<_> = blocks(&level).iter().map(|block| block.material).collect();
    assert_eq!(materials, [Material::Solid, Material::Hazard]);
}
