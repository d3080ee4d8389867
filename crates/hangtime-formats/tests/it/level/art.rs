//! Where a level's pictures go.

use hangtime::{Rect, Vec2};
use hangtime_formats::bundle::{Bundle, Files};
use hangtime_formats::level::FileError;
use hangtime_formats::level::art::{Art, Stamp};
use serde_json::json;

const SHEET: &str = r#"<tileset tilewidth="8" tileheight="16" margin="1" spacing="2">
  <image source="../art/rock.png" trans="ff00ff" width="30" height="36"/>
</tileset>"#;

fn art_of(file: &str, name: &str) -> Art {
    let fetch =
        |path: &str| (path == "sets/rock.tsx").then(|| SHEET.into()).ok_or(FileError::Missing);
    let mut art = Art::default();
    art.add("level", file.as_bytes(), &[(name, Vec2::ZERO)], fetch).unwrap();
    art
}

fn map(layers: &str) -> Art {
    let head = r#"<map width="2" height="1" tilewidth="8" tileheight="8">"#;
    art_of(&format!(r#"{head}<tileset firstgid="1" source="sets/rock.tsx"/>{layers}</map>"#), "")
}

fn matrix(stamp: &Stamp) -> [[f64; 2]; 3] {
    stamp.matrix.map(Into::into)
}

#[test]
fn a_tile_is_cut_past_the_margin_and_stands_on_its_cell() {
    let art = map(r#"<layer><data encoding="csv">0,5</data></layer>"#);
    assert_eq!((&*art.images[0].path, art.images[0].key_colour), ("art/rock.png", Some(0xff00ff)));
    let [stamp] = art.stamps[..] else { panic!("{art:?}") };
    assert_eq!(stamp.part, Rect::new(11.0, 19.0, 8.0, 16.0));
    assert_eq!(matrix(&stamp), [[1.0, 0.0], [0.0, 1.0], [8.0, -8.0]]);
}

#[test]
fn groups_pass_on_their_offset_and_opacity_and_hide_what_they_hold() {
    let turned = 0xa000_0001_u32;
    let layer = format!(r#"<layer opacity="0.5"><data encoding="csv">{turned},0</data></layer>"#);
    let art = map(&format!(
        r#"<group offsetx="3" opacity="0.5">{layer}</group><group visible="0">{layer}</group>"#
    ));
    let [stamp] = art.stamps[..] else { panic!("{art:?}") };
    assert_eq!(stamp.opacity, 0.25);
    assert_eq!(matrix(&stamp), [[0.0, 1.0], [-1.0, 0.0], [19.0, 0.0]]);
}

#[test]
fn an_image_layer_lies_behind_a_later_object_which_is_stretched_from_its_foot() {
    let art = map(r#"<imagelayer offsety="4"><image source="sky.png"/></imagelayer>
        <objectgroup><object gid="1" x="20" y="40" width="16" height="16"/><object x="1"/></objectgroup>"#);
    let [sky, object] = art.stamps[..] else { panic!("{art:?}") };
    assert_eq!((&*art.images[sky.image].path, sky.matrix[2].y), ("sky.png", 4.0));
    assert_eq!(matrix(&object), [[2.0, 0.0], [0.0, 1.0], [20.0, 24.0]]);
}

#[test]
fn an_ldtk_level_is_drawn_from_its_last_layer_to_its_first() {
    let layer = |path, flips, visible| {
        let tiles = json!([{"px": [16, 0], "src": [8, 0], "f": flips, "a": 0.5}]);
        json!({"__tilesetRelPath": path, "__gridSize": 8, "__pxTotalOffsetY": 2, "visible": visible, "gridTiles": tiles})
    };
    let layers =
        [layer("front.png", 2, true), layer("off.png", 0, false), layer("back.png", 0, true)];
    let levels = json!([{"identifier": "A"}, {"identifier": "B", "layerInstances": layers}]);
    let art = art_of(&json!({"levels": levels}).to_string(), "B");
    let [back, front] = art.stamps[..] else { panic!("{art:?}") };
    assert_eq!([back, front].map(|it| &*art.images[it.image].path), ["back.png", "front.png"]);
    assert_eq!((front.part, front.opacity), (Rect::new(8.0, 0.0, 8.0, 8.0), 0.5));
    assert_eq!(matrix(&front), [[1.0, 0.0], [0.0, -1.0], [16.0, 10.0]]);
}

#[test]
fn each_room_of_a_world_has_its_art_where_it_lies() {
    let room = r#"<map width="2" height="2" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="sets/rock.tsx"/>
      <layer name="Ground"><data encoding="csv">0,0,1,0</data></layer>
    </map>"#;
    let maps =
        json!([{"fileName": "a.tmx", "x": 0, "y": 0}, {"fileName": "b.tmx", "x": 16, "y": 8}]);
    let world = json!({"maps": maps, "type": "world"}).to_string();
    let files = [("w.world", &*world), ("a.tmx", room), ("b.tmx", room), ("sets/rock.tsx", SHEET)];
    let files: Files = files.map(|(path, text)| (path.into(), text.into())).into();
    let settings = toml::from_str("world = true").unwrap();
    let (bundle, readings) = Bundle::pick("w.world", world.as_bytes(), settings, &files).unwrap();
    let art = bundle.art(&readings[0].level).unwrap();
    let corners: Vec<_> = art.stamps.iter().map(|stamp| matrix(stamp)[2]).collect();
    assert_eq!((art.images.len(), corners), (1, vec![[0.0, 0.0], [16.0, 8.0]]));
}
