//! Tiled's XML, read into the same model as its JSON.

use std::str::FromStr;

use hangtime_messages::msg;
use roxmltree::Node;
use serde::de::IgnoredAny;
use serde_json::json;

use super::model::{Chunk, Data, Layer, Map, Object, Point, Properties, Template, Tile, Tileset};
use super::types::Property;
use crate::level::art::Lenient;
use crate::level::error::{LevelError, Result};
use crate::text::printable;

pub fn map(node: Node) -> Result<Map> {
    Ok(Map {
        orientation: node.attribute("orientation").map(String::from),
        width: number(node, "width")?.unwrap_or(0),
        height: number(node, "height")?.unwrap_or(0),
        tilewidth: length(node, "tilewidth")?.unwrap_or(0.0),
        tileheight: length(node, "tileheight")?.unwrap_or(0.0),
        infinite: matches!(node.attribute("infinite"), Some("1" | "true")),
        tilesets: children(node, "tileset").map(tileset).collect::<Result<_>>()?,
        layers: layers(node)?,
    })
}

pub fn tileset(node: Node) -> Result<Tileset> {
    Ok(Tileset {
        firstgid: number(node, "firstgid")?,
        source: node.attribute("source").map(String::from),
        name: text(node, "name"),
        tilewidth: length(node, "tilewidth")?.unwrap_or(0.0),
        tileheight: length(node, "tileheight")?.unwrap_or(0.0),
        objectalignment: text(node, "objectalignment"),
        tilerendersize: text(node, "tilerendersize"),
        tileoffset: child(node, "tileoffset").map(position).transpose()?.unwrap_or_default(),
        image: of_image(node, "source"),
        transparentcolor: of_image(node, "trans"),
        imagewidth: Lenient(finite(&of_image(node, "width"))),
        columns: lenient(node, "columns"),
        margin: lenient(node, "margin"),
        spacing: lenient(node, "spacing"),
        tiles: children(node, "tile").map(tile).collect::<Result<_>>()?,
        tileproperties: Default::default(),
    })
}

pub fn template(node: Node) -> Result<Template> {
    let shown =
        child(node, "object").ok_or_else(|| LevelError::new(msg!("read-tiled-empty-template")))?;
    Ok(Template {
        tileset: child(node, "tileset").map(tileset).transpose()?,
        object: object(shown)?,
    })
}

fn tile(node: Node) -> Result<Tile> {
    let image = child(node, "image");
    let image_side = |name| image.map_or(Ok(None), |image| length(image, name));
    Ok(Tile {
        id: number(node, "id")?.unwrap_or(0),
        r#type: text(node, "type"),
        class: text(node, "class"),
        properties: properties(node),
        image: of_image(node, "source"),
        x: lenient(node, "x"),
        y: lenient(node, "y"),
        imagewidth: image_side("width")?,
        imageheight: image_side("height")?,
        width: length(node, "width")?,
        height: length(node, "height")?,
        objectgroup: child(node, "objectgroup").map(layer).transpose()?.map(Box::new),
    })
}

fn layers(parent: Node) -> Result<Vec<Layer>> {
    let is_layer = |node: &Node| {
        matches!(node.tag_name().name(), "layer" | "objectgroup" | "imagelayer" | "group")
    };
    parent.children().filter(is_layer).map(layer).collect()
}

fn layer(node: Node) -> Result<Layer> {
    let mut layer = Layer {
        name: text(node, "name"),
        class: text(node, "class"),
        properties: properties(node),
        offsetx: length(node, "offsetx")?.unwrap_or(0.0),
        offsety: length(node, "offsety")?.unwrap_or(0.0),
        parallaxx: length(node, "parallaxx")?,
        parallaxy: length(node, "parallaxy")?,
        visible: lenient(node, "visible"),
        opacity: lenient(node, "opacity"),
        draworder: text(node, "draworder"),
        image: of_image(node, "source"),
        transparentcolor: of_image(node, "trans"),
        objects: children(node, "object").map(object).collect::<Result<_>>()?,
        layers: layers(node)?,
        ..Layer::default()
    };
    if let Some(holder) = child(node, "data") {
        (layer.width, layer.height) = (number(node, "width")?, number(node, "height")?);
        (layer.encoding, layer.compression) =
            (text(holder, "encoding"), text(holder, "compression"));
        let chunks = children(holder, "chunk").map(|node| chunk(node, &layer.encoding));
        layer.chunks = chunks.collect::<Result<_>>()?;
        if layer.chunks.is_empty() {
            layer.data = Some(data(holder, &layer.encoding)?);
        }
    }
    Ok(layer)
}

fn chunk(node: Node, encoding: &str) -> Result<Chunk> {
    Ok(Chunk {
        x: number(node, "x")?.unwrap_or(0),
        y: number(node, "y")?.unwrap_or(0),
        width: number(node, "width")?.unwrap_or(0),
        height: number(node, "height")?.unwrap_or(0),
        data: data(node, encoding)?,
    })
}

fn data(node: Node, encoding: &str) -> Result<Data> {
    if encoding.is_empty() {
        let gids = children(node, "tile").map(|tile| Ok(number(tile, "gid")?.unwrap_or(0)));
        return gids.collect::<Result<_>>().map(Data::Values);
    }
    let parts = node.children().filter(Node::is_text).filter_map(|part| part.text());
    Ok(Data::Encoded(parts.collect()))
}

fn object(node: Node) -> Result<Object> {
    let Point { x, y } = position(node)?;
    Ok(Object {
        id: number(node, "id")?,
        name: text(node, "name"),
        r#type: text(node, "type"),
        class: text(node, "class"),
        template: node.attribute("template").map(String::from),
        gid: number(node, "gid")?.and_then(super::data::gid),
        x,
        y,
        width: length(node, "width")?,
        height: length(node, "height")?,
        rotation: length(node, "rotation")?,
        visible: lenient(node, "visible"),
        point: child(node, "point").is_some(),
        ellipse: child(node, "ellipse").is_some(),
        capsule: child(node, "capsule").is_some(),
        text: child(node, "text").map(|_| IgnoredAny),
        polygon: child(node, "polygon").map(points).transpose()?,
        polyline: child(node, "polyline").map(points).transpose()?,
        properties: properties(node),
    })
}

fn points(node: Node) -> Result<Vec<Point>> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Point { x: finite(x)?, y: finite(y)? })
    };
    let pairs = node.attribute("points").unwrap_or("").split_whitespace();
    pairs.map(|pair| point(pair).ok_or_else(|| mistake(node, "points", pair))).collect()
}

fn properties(owner: Node) -> Properties {
    Properties(property_nodes(owner).map(property).collect())
}

fn property_nodes<'a, 'i>(owner: Node<'a, 'i>) -> impl Iterator<Item = Node<'a, 'i>> {
    child(owner, "properties").into_iter().flat_map(|list| children(list, "property"))
}

fn property(node: Node) -> Property {
    let is_class = node.attribute("type") == Some("class") || child(node, "properties").is_some();
    let value = if is_class {
        property_nodes(node).map(property).map(|member| (member.name, member.value)).collect()
    } else if node.attribute("type") == Some("list") {
        let items = children(node, "item").map(property);
        items.map(|it| json!({ "propertytype": it.custom_type, "value": it.value })).collect()
    } else {
        // Text of several lines stands between the tags.
        node.attribute("value").or(node.text()).unwrap_or("").into()
    };
    Property { name: text(node, "name"), custom_type: text(node, "propertytype"), value }
}

fn position(node: Node) -> Result<Point> {
    Ok(Point { x: length(node, "x")?.unwrap_or(0.0), y: length(node, "y")?.unwrap_or(0.0) })
}

fn children<'a, 'i>(node: Node<'a, 'i>, tag: &'static str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

fn child<'a, 'i>(node: Node<'a, 'i>, tag: &'static str) -> Option<Node<'a, 'i>> {
    children(node, tag).next()
}

fn text(node: Node, name: &str) -> String {
    node.attribute(name).unwrap_or("").into()
}

fn of_image(owner: Node, name: &str) -> String {
    child(owner, "image").map(|image| text(image, name)).unwrap_or_default()
}

fn lenient(node: Node, name: &str) -> Lenient {
    Lenient(node.attribute(name).and_then(finite))
}

fn number<T: FromStr>(node: Node, name: &str) -> Result<Option<T>> {
    // Scripts write whole numbers as `10.0`.
    attribute(node, name, |text| text.strip_suffix(".0").unwrap_or(text).parse().ok())
}

fn length(node: Node, name: &str) -> Result<Option<f64>> {
    attribute(node, name, finite)
}

fn finite(text: &str) -> Option<f64> {
    text.parse().ok().filter(|number: &f64| number.is_finite())
}

fn attribute<T>(node: Node, name: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>> {
    let parsed = |text: &str| parse(text.trim()).ok_or_else(|| mistake(node, name, text));
    node.attribute(name).map(parsed).transpose()
}

fn mistake(node: Node, name: &str, value: &str) -> LevelError {
    let line = node.document().text_pos_at(node.range().start).row;
    let (tag, value) = (node.tag_name().name(), printable(value));
    LevelError::new(msg!("read-tiled-bad-number", line, value, name, tag))
}
