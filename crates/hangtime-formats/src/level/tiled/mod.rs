//! Tiled maps, in XML or JSON.

pub mod art;
mod data;
mod library;
mod model;
mod object;
mod types;
pub mod world;
mod xml;

use std::rc::Rc;

use hangtime::{Rect, Vec2};
use hangtime_messages::msg;

use super::Format;
use super::error::{LevelError, Result};
use super::formats::{Each, Input};
use super::geometry::{times, union};
use super::limits::{self, Budget};
use super::loader::Loader;
use super::sketch::{Cells, Content, Kind, Label, LabelKind, Layer, Nature, Patch, Sketch};
use super::syntax::{Document, Syntax};
use crate::text::printable;
use library::{Library, Tilesets, find_tile};
use object::Draft;

/// Tiled's other files count too, so that each is refused by name.
pub fn recognises(document: &Document) -> bool {
    let is_ldtk = || super::ldtk::recognises(document);
    ["map", "tileset", "template"].iter().any(|tag| document.has_root(tag))
        || is_json_map(document)
        || ["tilewidth", "object"].iter().any(|key| document.has_key(key)) && !is_ldtk()
}

pub fn is_map(document: &Document) -> bool {
    document.has_root("map") || is_json_map(document)
}

fn is_json_map(document: &Document) -> bool {
    document.has_key("layers") && document.has_key("tilewidth")
}

pub fn read(input: Input, each: &mut Each) -> Result<()> {
    let map = parse_map(input.document)?;
    each(sketch_map(input.name, map, input.loader)?)
}

/// Takes the document, so that its tree is freed before the layers are decoded.
fn parse_map(document: Document) -> Result<model::Map> {
    let part_of_a_map =
        |what| LevelError::new(msg!("read-tiled-part", what)).help(msg!("read-tiled-part-help"));
    match &document.syntax {
        Syntax::Xml(tree) if document.has_root("map") => xml::map(tree.root_element()),
        Syntax::Json { json, .. } if is_json_map(&document) => json.parse(),
        _ if document.has_root("tileset") || document.has_key("tilewidth") => {
            Err(part_of_a_map(msg!("read-a-tileset")))
        }
        _ if document.has_root("template") || document.has_key("object") => {
            Err(part_of_a_map(msg!("read-a-template")))
        }
        _ => Err(LevelError::new(msg!("rooms-not-a-map"))),
    }
}

fn sketch_map(name: &str, mut map: model::Map, loader: &mut Loader) -> Result<Sketch> {
    check_header(&map)?;
    let mut cells = Budget::LAYER_CELLS;
    check_layers(&map.layers, &map, 0, &mut cells, &mut { Budget::LAYERS })?;

    let tile_size = Vec2::new(map.tilewidth, map.tileheight);
    let size = times(Vec2::new(map.width as f64, map.height as f64), tile_size);
    let mut library = Library::new(loader);
    let tilesets = library.tilesets(std::mem::take(&mut map.tilesets))?;
    let layers = std::mem::take(&mut map.layers);
    let mut sketcher = Sketcher {
        map: &map,
        library,
        tilesets,
        sketch: Sketch::new(name, Format::Tiled, size, tile_size),
        shapes: Budget::SHAPES,
        kinds: Budget::KINDS,
    };
    for layer in layers {
        sketcher.layer(layer, &Group::default())?;
    }

    let Sketcher { mut sketch, library, .. } = sketcher;
    sketch.warnings = library.warnings;
    sketch.missing_tilesets = library.missing_tilesets;
    sketch.missing_templates = library.missing_templates;
    if map.infinite {
        sketch.grows = true;
        sketch.area = content_area(&sketch).unwrap_or(sketch.area);
    }
    Ok(sketch)
}

fn check_header(map: &model::Map) -> Result<()> {
    if let Some(other) =
        map.orientation.as_ref().filter(|it| !it.eq_ignore_ascii_case("orthogonal"))
    {
        return Err(LevelError::new(msg!(
            "read-tiled-orientation",
            orientation = printable(other)
        ))
        .help(msg!("read-tiled-orientation-help")));
    }
    if map.tilewidth <= 0.0 || map.tileheight <= 0.0 {
        return Err(LevelError::new(msg!("read-tiled-no-tile-size")));
    }
    if !map.infinite && limits::cells(map.width, map.height)? == 0 {
        return Err(LevelError::new(msg!("read-tiled-no-size")));
    }
    Ok(())
}

/// Adds up the declared sizes, so that an oversized map is refused before anything is inflated.
fn check_layers(
    layers: &[model::Layer],
    map: &model::Map,
    depth: usize,
    cells: &mut Budget,
    count: &mut Budget,
) -> Result<()> {
    for layer in layers {
        if depth > limits::GROUP_DEPTH {
            return Err(limits::too_deep());
        }
        count.spend(1)?;
        let whole =
            layer.data.as_ref().filter(|data| !data.is_blank()).map(|_| declared_size(layer, map));
        for (columns, rows) in layer.chunks.iter().map(|it| (it.width, it.height)).chain(whole) {
            cells.spend(limits::cells(columns, rows)?)?;
        }
        check_layers(&layer.layers, map, depth + 1, cells, count)?;
    }
    Ok(())
}

fn declared_size(layer: &model::Layer, map: &model::Map) -> (u64, u64) {
    (layer.width.unwrap_or(map.width), layer.height.unwrap_or(map.height))
}

/// The whole cells around every tile that the player could touch.
fn content_area(sketch: &Sketch) -> Option<Rect> {
    let near = sketch.layers.iter().filter(|layer| layer.nature != Nature::Parallax);
    let areas = near.filter_map(|layer| match &layer.content {
        Content::Cells(cells) => cells.bounds(),
        Content::Objects(_) => None,
    });
    areas.reduce(union).map(|area| super::geometry::snapped_out(area, sketch.tile_size))
}

/// What a layer takes from the groups around it.
#[derive(Default)]
struct Group {
    path: String,
    labels: Vec<Rc<[Label]>>,
    offset: Vec2,
    has_parallax: bool,
}

impl Group {
    fn around(&self, layer: &model::Layer, library: &mut Library) -> Result<Self> {
        let name = Label::new(LabelKind::Layer, &layer.name);
        let class = Label::new(LabelKind::Class, &layer.class);
        let properties = library.properties(&layer.properties)?;
        let mut own: Vec<_> = name.into_iter().chain(class).chain(properties).collect();
        library.add_class_defaults(&mut own, "layer")?;
        let separator = if self.path.is_empty() { "" } else { "/" };
        let factors = [layer.parallaxx, layer.parallaxy];
        Ok(Self {
            path: printable(&format!("{}{separator}{}", self.path, layer.name.trim())),
            labels: [own.into()].into_iter().chain(self.labels.iter().cloned()).collect(),
            offset: self.offset + Vec2::new(layer.offsetx, layer.offsety),
            has_parallax: self.has_parallax || factors.into_iter().flatten().any(|it| it != 1.0),
        })
    }
}

struct Sketcher<'a, 'f> {
    map: &'a model::Map,
    library: Library<'a, 'f>,
    tilesets: Tilesets,
    sketch: Sketch,
    shapes: Budget,
    kinds: Budget,
}

impl Sketcher<'_, '_> {
    fn layer(&mut self, mut written: model::Layer, parent: &Group) -> Result<()> {
        let group = parent.around(&written, &mut self.library)?;
        for inner in std::mem::take(&mut written.layers) {
            self.layer(inner, &group)?;
        }
        let content = if written.data.is_some() || !written.chunks.is_empty() {
            self.cells(written, group.offset)
        } else if !written.objects.is_empty() {
            self.objects(written.objects, group.offset)
        } else {
            return Ok(());
        };
        self.sketch.layers.push(Layer {
            content: content.map_err(|error| error.in_layer(&group.path))?,
            path: group.path.into(),
            labels: group.labels,
            nature: if group.has_parallax { Nature::Parallax } else { Nature::Plain },
        });
        Ok(())
    }

    fn cells(&mut self, mut layer: model::Layer, origin: Vec2) -> Result<Content> {
        let (width, height) = declared_size(&layer, self.map);
        // An infinite map writes an empty layer as data with no chunks.
        if let Some(data) = layer.data.filter(|data| !self.map.infinite || !data.is_blank()) {
            layer.chunks.push(model::Chunk { x: 0, y: 0, width, height, data });
        }
        let patches = layer.chunks.into_iter().map(|chunk| {
            let count = limits::cells(chunk.width, chunk.height)?;
            let values = data::decode(chunk.data, &layer.encoding, &layer.compression, count)?;
            let columns = chunk.width as usize;
            Ok(Patch { column: chunk.x.into(), row: chunk.y.into(), columns, values })
        });
        let patches = patches.collect::<Result<Vec<_>>>()?;
        let kinds = Cells::tally(&patches, &mut self.kinds)?.into_iter().map(|(id, count)| {
            let (tile, _) = find_tile(&self.tilesets, id);
            let on_shapes = tile.shapes.iter().map(|shape| 1 + shape.labels.len());
            self.library.details.spend(tile.labels.len() + on_shapes.sum::<usize>())?;
            Ok(Kind { id, value: Label::new(LabelKind::Number, &id.to_string()), tile, count })
        });
        let kinds = kinds.collect::<Result<_>>()?;
        Ok(Content::Cells(Cells { origin, cell_size: self.sketch.tile_size, patches, kinds }))
    }

    fn objects(&mut self, written: Vec<model::Object>, offset: Vec2) -> Result<Content> {
        self.shapes.spend(written.len())?;
        let mut objects = Vec::with_capacity(written.len());
        for object in written {
            let draft = Draft::new(object, &self.tilesets, &mut self.library)?;
            objects.extend(draft.placed(offset, self.sketch.tile_size));
        }
        Ok(Content::Objects(objects))
    }
}
