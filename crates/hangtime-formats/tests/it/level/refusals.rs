use base64::{Engine, engine::general_purpose::STANDARD};

use super::*;

#[track_caller]
fn assert_refused(level: impl AsRef<[u8]>, files: &[(&str, &str)], text: &str) {
    let error = try_read(level, "", files).expect_err(text).to_string();
    assert!(error.contains(text), "no {text:?} in {error:?}");
}

#[test]
fn other_kinds_of_file_are_named() {
    for orientation in ["isometric", "hexagonal", "staggered"] {
        assert_refused(sample("cave.tmx").replace("orthogonal", orientation), &[], orientation);
    }
    assert_refused(sample("cave.tsx"), &[], "a Tiled tileset, not a level");
    assert_refused(r#"{"name": "x"}"#, &[], "neither a Tiled map nor an LDtk project");
    assert_refused(format!("// mine\n{}", sample("cave.tmj")), &[], "a map inside other text");
    assert_refused("", &[], "no grid");
    assert_refused("Dear reader,\nthis is only a letter.\n", &[], "no grid");
    assert_refused("S..\n#\t#.\n###\n", &[], "row 2 has a tab");
}

#[test]
fn a_missing_file_is_named_and_may_be_allowed() {
    let level = sample("cave.tmx").replace("cave.tsx", r"art\gone.tsx");
    assert_refused(&level, &[], "tried art/gone.tsx");
    assert_eq!(try_read(&level, "", &[]).unwrap_err().missing, ["art/gone.tsx"]);
    assert_eq!(read_with(&level, "allow_missing = true").level.unknown_shapes.len(), 1);
    assert_warns(&read(map(r#"<tileset firstgid="99" source="unused.tsx"/>"#)), "unused.tsx");
}

#[test]
fn a_missing_tileset_of_art_is_named_and_leaves_the_level_in_doubt() {
    let level = |art: &str| {
        let lost = r#"<tileset firstgid="9" source="sky.tsx"/>"#;
        map(&[lost, art, &tiles("Ground", "0000 0000 1111")].concat())
    };
    let art = tiles("Background", "9900 0000 0000");
    let doubtful = read(level(&art));
    assert_warns(&doubtful, "sky.tsx is missing");
    assert_warns(&doubtful, "--role 'empty=Background'");
    assert_eq!(doubtful.level.unknown_shapes[0].area, doubtful.level.world.bounds());

    let far = art.replace("<layer", r#"<layer parallaxx="0.5""#);
    for settled in [read_with(level(&art), "roles.empty = 'Background'"), read(level(&far))] {
        assert_warns(&settled, "sky.tsx is missing");
        assert_eq!(settled.level.unknown_shapes, []);
    }
    assert_refused(level(&art.replace("Background", "Spikes")), &[], "tried sky.tsx");
}

#[test]
fn a_reference_cycle_is_refused() {
    let template = r#"<template><object template="coin.tx"/></template>"#;
    assert_refused(
        sample("cave.tmx"),
        &[("coin.tx", template)],
        "cycle: level -> coin.tx -> coin.tx",
    );
    let tilesets = [("cave.tsx", r#"{"source": "b"}"#), ("b", r#"<tileset source="cave.tsx"/>"#)];
    assert_refused(map(""), &tilesets, "cycle");
    assert_refused(map("").replace("cave.tsx", "./level"), &[], "cycle");
}

#[test]
fn data_must_have_its_declared_size() {
    let mut bomb = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut bomb, &vec![0; 1 << 20]).unwrap();
    let text = STANDARD.encode(bomb.finish().unwrap());
    let layer = format!(
        r#"<layer name="a"><data encoding="base64" compression="zlib">{text}</data></layer>"#
    );
    assert_refused(map(&layer), &[], "layer \"a\": the data runs past its declared size of 12");
    assert_refused(map(&tiles("a", "111")), &[], "holds 3 cells");
}

#[test]
fn sizes_past_the_limits_are_refused() {
    let limit = "limit of 16 million cells";
    assert_refused(map("").replace(r#"width="4""#, r#"width="4000000000""#), &[], limit);
    assert_refused(sample("world.ldtk").replace("\"pxWid\": 48", "\"pxWid\": 1e12"), &[], limit);
    assert_refused("#".repeat(5000) + &"\n#".repeat(5000), &[], limit);
    let chunk = |at| format!(r#"<chunk x="{at}" y="{at}" width="1" height="1">1</chunk>"#);
    let far =
        format!(r#"<layer><data encoding="csv">{}{}</data></layer>"#, chunk(0), chunk(99_999));
    assert_refused(map(&far).replace("<map", r#"<map infinite="1""#), &[], limit);
    assert_refused(map(&objects("Exits", r#"<object x="1e30"/>"#)), &[], "coordinate");
    assert_refused(map(&objects("Exits", r#"<object x="NaN"/>"#)), &[], "line 1: `NaN`");
}

#[test]
fn too_many_objects_are_refused_before_they_are_parsed() {
    let unfinished = format!(r#"{{"layers": [{{"objects": [{}"#, "{},".repeat(1_000_001));
    assert_refused(unfinished, &[], "limit of 1 million shapes");
    let unfinished = format!("<map><objectgroup>{}", "<object/>".repeat(1_000_001));
    assert_refused(unfinished, &[], "limit of 1 million shapes");
}

#[test]
fn groups_nest_64_deep_and_no_deeper() {
    let xml =
        |depth| map(&("<group>".repeat(depth) + &objects("a", "") + &"</group>".repeat(depth)));
    let json = |depth: usize| {
        let groups = r#""layers": [{"#.repeat(depth + 1) + &"}]".repeat(depth + 1);
        format!(r#"{{"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8, {groups}}}"#)
    };
    for nested in [&xml as &dyn Fn(usize) -> String, &json] {
        read(nested(64));
        assert_refused(nested(65), &[], "limit of 64 deep");
        assert_refused(nested(100_000), &[], "limit of 64 deep");
    }
}

#[test]
fn names_cannot_steer_a_terminal() {
    for (written, shown) in [(r"\u001b[2J", r"\u{1b}"), (r"a\u202Eb", r"\u{202e}")] {
        let reading = read(sample("cave.tmj").replace("Actors", written));
        assert!(!format!("{:?}", reading.explanation).contains(shown));
    }
}
