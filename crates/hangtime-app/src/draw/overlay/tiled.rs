//! Marks as a Tiled map of the level's own size, so that they can be pasted in place.

use hangtime::{Level, Material, Rect, Vec2};

use super::{Figure, Mark};
use crate::draw::palette::RED;
use crate::draw::xml::{Document, Element, point_list};

/// Each kind of collision in the backdrop, with its layer's name and colour.
const BACKDROP: [(Material, &str, &str); 4] = [
    (Material::Solid, "solid", "#56637a"),
    (Material::OneWay, "one_way", "#8796b0"),
    (Material::Ladder, "ladder", "#a9783f"),
    (Material::Hazard, "hazard", RED),
];

/// A map with the level's collision as a locked backdrop, and an object layer for each kind of mark
/// in a group named `hangtime`. It needs no tileset.
pub fn to_tmx(level: &Level, marks: &[Mark]) -> String {
    let mut layers = Layers { xml: Document::new(), layer_count: 0, object_count: 0 };
    layers.add_backdrop(level);
    layers.add_marks(marks);

    // Tiled's tiles are whole pixels, and its finite maps begin at the origin.
    let (bounds, tile) = (level.world.bounds(), level.world.tile_size());
    let [tile_width, tile_height] = [tile.x, tile.y].map(|side| side.round().max(1.0));
    let is_infinite = bounds.left != 0.0 || bounds.top != 0.0;
    let mut document = Document::declared();
    document
        .element("map")
        .set("version", "1.10")
        .set("orientation", "orthogonal")
        .set("renderorder", "right-down")
        .numbers([
            ("width", (bounds.width() / tile_width).ceil()),
            ("height", (bounds.height() / tile_height).ceil()),
            ("tilewidth", tile_width),
            ("tileheight", tile_height),
        ])
        .set("infinite", if is_infinite { "1" } else { "0" })
        .set("nextlayerid", &(layers.layer_count + 1).to_string())
        .set("nextobjectid", &(layers.object_count + 1).to_string())
        .around(|map| map.append(layers.xml));
    document.finish()
}

/// The inside of the map. Tiled numbers layers and objects from 1.
struct Layers {
    xml: Document,
    layer_count: usize,
    object_count: usize,
}

impl Layers {
    fn add_backdrop(&mut self, level: &Level) {
        for (material, name, colour) in BACKDROP {
            let (mut boxes, mut slopes) = (Vec::<Rect>::new(), Vec::new());
            level.world.blocks(|block| match (block.shape.bounds(), boxes.last_mut()) {
                _ if block.material != material => {}
                _ if block.shape.is_sloped() => slopes.push(block.shape.corners()),
                (next, Some(last))
                    if (last.right, last.top, last.bottom)
                        == (next.left, next.top, next.bottom) =>
                {
                    last.right = next.right;
                }
                (next, _) => boxes.push(next),
            });
            if boxes.is_empty() && slopes.is_empty() {
                continue;
            }
            self.layer("objectgroup", name).set("color", colour).set("locked", "1").open();
            for area in boxes {
                self.object(area).end();
            }
            for corners in slopes {
                self.object(at(corners[0])).around(|xml| write_line(xml, "polygon", &corners));
            }
            self.xml.close("objectgroup");
        }
    }

    fn add_marks(&mut self, marks: &[Mark]) {
        self.layer("group", "hangtime").open();
        let mut kinds = Vec::new();
        for first in marks {
            if !kinds.contains(&&first.kind) {
                kinds.push(&first.kind);
                self.layer("objectgroup", &first.kind.to_string())
                    .set("color", first.colour)
                    .open();
                for mark in marks.iter().filter(|mark| mark.kind == first.kind) {
                    self.add_mark(mark);
                }
                self.xml.close("objectgroup");
            }
        }
        self.xml.close("group");
    }

    fn add_mark(&mut self, mark: &Mark) {
        let (name, area) = match &mark.figure {
            Figure::Floor(ends) | Figure::Gap(ends) => ("", at(ends[0])),
            Figure::Path(points) if points.len() < 2 => return,
            Figure::Path(points) => ("", at(points[0])),
            Figure::Area(area) => ("", *area),
            Figure::Badge(point, text) => (text.as_str(), at(*point)),
            Figure::Cross(point) => ("", at(*point)),
        };
        self.object(area).set("name", name).set("type", &mark.kind.to_string()).around(|xml| {
            write_properties(xml, mark);
            match &mark.figure {
                Figure::Floor(ends) | Figure::Gap(ends) => write_line(xml, "polyline", ends),
                Figure::Path(points) => write_line(xml, "polyline", points),
                Figure::Badge(..) | Figure::Cross(_) => xml.element("point").end(),
                Figure::Area(_) => {}
            }
        });
    }

    fn layer(&mut self, element: &'static str, name: &str) -> Element<'_> {
        self.layer_count += 1;
        self.xml.element(element).set("id", &self.layer_count.to_string()).set("name", name)
    }

    fn object(&mut self, area: Rect) -> Element<'_> {
        self.object_count += 1;
        self.xml.element("object").set("id", &self.object_count.to_string()).numbers([
            ("x", area.left),
            ("y", area.top),
            ("width", area.width()),
            ("height", area.height()),
        ])
    }
}

fn write_properties(xml: &mut Document, mark: &Mark) {
    let note = Some(&mark.note).filter(|note| !note.is_empty());
    if mark.inputs.is_none() && note.is_none() {
        return;
    }
    xml.element("properties").around(|properties| {
        for (name, value) in [("inputs", mark.inputs.as_ref()), ("note", note)] {
            if let Some(value) = value {
                properties.element("property").set("name", name).set("value", value).end();
            }
        }
    });
}

/// A polyline or a polygon, measured from its first point.
fn write_line(xml: &mut Document, element: &'static str, points: &[Vec2]) {
    let offsets = points.iter().map(|&point| point - points[0]).map(|offset| [offset.x, offset.y]);
    xml.element(element).set("points", &point_list(offsets)).end();
}

fn at(point: Vec2) -> Rect {
    Rect::new(point.x, point.y, 0.0, 0.0)
}
