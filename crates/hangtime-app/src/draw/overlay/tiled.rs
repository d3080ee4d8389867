//! Marks as a Tiled map of the level's own size, so that they can be pasted in place.

use std::fmt::Write;

use hangtime::{Level, Material, Rect, Vec2};

use super::{Figure, Mark};
use crate::draw::svg::{escape, number};

/// A map with the level's collision as a locked backdrop, and an object layer for each kind of mark
/// in a group named `hangtime`. It needs no tileset.
pub fn to_tmx(level: &Level, marks: &[Mark]) -> String {
    let mut map = Map { text: String::new(), layers: 0, objects: 0 };
    map.backdrop(level);
    map.open("group", r#"name="hangtime""#);
    let mut kinds = Vec::new();
    for mark in marks {
        if !kinds.contains(&mark.kind) {
            kinds.push(mark.kind);
            map.open("objectgroup", &format!(r#"name="{}" color="{}""#, mark.kind, mark.colour));
            marks.iter().filter(|other| other.kind == mark.kind).for_each(|mark| map.mark(mark));
            map.text += " </objectgroup>\n";
        }
    }
    // Tiled's tiles are whole pixels, and its finite maps begin at the origin.
    let (bounds, tile) = (level.world.bounds(), level.world.tile_size());
    let [tile_width, tile_height] = [tile.x, tile.y].map(|side| side.round().max(1.0));
    let (width, height) =
        ((bounds.width() / tile_width).ceil(), (bounds.height() / tile_height).ceil());
    let infinite = u8::from(bounds.left != 0.0 || bounds.top != 0.0);
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.10\" orientation=\"orthogonal\" \
         renderorder=\"right-down\" width=\"{width}\" height=\"{height}\" tilewidth=\"{tile_width}\" \
         tileheight=\"{tile_height}\" infinite=\"{infinite}\" nextlayerid=\"{}\" nextobjectid=\"{}\">\n\
         {} </group>\n</map>\n",
        map.layers + 1,
        map.objects + 1,
        map.text
    )
}

struct Map {
    text: String,
    layers: usize,
    objects: usize,
}

impl Map {
    fn open(&mut self, element: &str, attributes: &str) {
        self.layers += 1;
        let _ = writeln!(self.text, r#" <{element} id="{}" {attributes}>"#, self.layers);
    }

    fn backdrop(&mut self, level: &Level) {
        let layers = [
            (Material::Solid, "solid", "#56637a"),
            (Material::OneWay, "one_way", "#8796b0"),
            (Material::Ladder, "ladder", "#a9783f"),
            (Material::Hazard, "hazard", crate::draw::palette::RED),
        ];
        for (material, name, colour) in layers {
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
            self.open("objectgroup", &format!(r#"name="{name}" color="{colour}" locked="1""#));
            boxes.into_iter().for_each(|area| self.object("", area, ""));
            slopes
                .into_iter()
                .for_each(|corners| self.object("", at(corners[0]), &line("polygon", &corners)));
            self.text += " </objectgroup>\n";
        }
    }

    fn mark(&mut self, mark: &Mark) {
        let (name, area, shape) = match &mark.figure {
            Figure::Floor(ends) | Figure::Gap(ends) => ("", at(ends[0]), line("polyline", ends)),
            Figure::Path(points) if points.len() < 2 => return,
            Figure::Path(points) => ("", at(points[0]), line("polyline", points)),
            Figure::Area(area) => ("", *area, String::new()),
            Figure::Badge(point, text) => (text.as_str(), at(*point), "<point/>".into()),
            Figure::Cross(point) => ("", at(*point), "<point/>".into()),
        };
        let property =
            |name, value: &str| format!(r#"<property name="{name}" value="{}"/>"#, escape(value));
        let note =
            Some(&mark.note).filter(|note| !note.is_empty()).map(|note| property("note", note));
        let properties: String =
            mark.inputs.iter().map(|inputs| property("inputs", inputs)).chain(note).collect();
        let properties = if properties.is_empty() {
            properties
        } else {
            format!("<properties>{properties}</properties>")
        };
        let attributes = format!(r#" name="{}" type="{}""#, escape(name), mark.kind);
        self.object(&attributes, area, &(properties + &shape));
    }

    fn object(&mut self, attributes: &str, area: Rect, inside: &str) {
        self.objects += 1;
        let [x, y, width, height] = [area.left, area.top, area.width(), area.height()].map(number);
        let _ = writeln!(
            self.text,
            r#"  <object id="{}"{attributes} x="{x}" y="{y}" width="{width}" height="{height}">{inside}</object>"#,
            self.objects
        );
    }
}

fn at(point: Vec2) -> Rect {
    Rect::new(point.x, point.y, 0.0, 0.0)
}

/// A polyline or a polygon, measured from its first point.
fn line(element: &str, points: &[Vec2]) -> String {
    let offsets = points.iter().map(|&point| point - points[0]);
    let list: Vec<String> =
        offsets.map(|offset| format!("{},{}", number(offset.x), number(offset.y))).collect();
    format!(r#"<{element} points="{}"/>"#, list.join(" "))
}
