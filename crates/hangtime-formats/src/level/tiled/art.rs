//! A map's visible tiles, tile objects and image layers, placed as Tiled draws them.

use std::collections::BTreeMap;

use hangtime::{Rect, Vec2};
use roxmltree::Node;
use serde::de::DeserializeOwned;

use super::library::{Part, anchor, parse};
use super::{check_layers, data, declared_size, model, parse_map, xml};
use crate::level::art::Art;
use crate::level::error::Result;
use crate::level::geometry::{ID_BITS, Transform, over, rect_at, times};
use crate::level::limits::{self, Budget};
use crate::level::loader::Loader;
use crate::level::syntax::Document;

pub fn add(art: &mut Art, document: Document, shift: Vec2, loader: &mut Loader) -> Result<()> {
    let mut map = parse_map(document)?;
    check_layers(&map.layers, &map, 0, &mut { Budget::LAYER_CELLS }, &mut { Budget::LAYERS })?;
    let sheets = sheets(std::mem::take(&mut map.tilesets), loader, art)?;
    let layers = std::mem::take(&mut map.layers);
    let mut artist = Artist { map: &map, loader, sheets, templates: BTreeMap::new(), art };
    layers.into_iter().try_for_each(|layer| artist.layer(layer, shift, 1.0))
}

/// Where a tileset's tiles are in its images.
struct Sheet {
    set: model::Tileset,
    /// The one image that all its tiles are cut from, unless each has its own.
    image: Option<usize>,
    own_images: BTreeMap<u32, (usize, Rect)>,
}

/// A tile's picture, and how its tileset places it.
#[derive(Clone, Copy)]
struct Sprite {
    image: usize,
    part: Rect,
    offset: Vec2,
    anchor: Vec2,
    fills_cell: bool,
}

impl Sheet {
    /// Its images are named from the loader's current file.
    fn new(mut set: model::Tileset, loader: &Loader, art: &mut Art) -> Self {
        let mut image = |path: &str, key_colour: &str| {
            (!path.is_empty()).then(|| art.image(loader.resolve(path), key_colour))
        };
        let own_images = set.tiles.drain(..).filter_map(|tile| {
            let size =
                Vec2::new(tile.width.or(tile.imagewidth)?, tile.height.or(tile.imageheight)?);
            let part = rect_at(Vec2::new(tile.x.or(0.0), tile.y.or(0.0)), size);
            Some((tile.id, (image(&tile.image, "")?, part)))
        });
        let own_images = own_images.collect();
        Self { image: image(&set.image, &set.transparentcolor), own_images, set }
    }

    fn sprite(&self, id: u32) -> Option<Sprite> {
        let Self { set, image, own_images } = self;
        let (image, part) = own_images.get(&id).copied().or(image.zip(self.part(id)))?;
        Some(Sprite {
            image,
            part,
            offset: Vec2::new(set.tileoffset.x, set.tileoffset.y),
            anchor: anchor(&set.objectalignment),
            fills_cell: set.tilerendersize == "grid",
        })
    }

    fn part(&self, id: u32) -> Option<Rect> {
        let Self { set, .. } = self;
        let (margin, spacing) = (set.margin.or(0.0), set.spacing.or(0.0));
        let step = Vec2::new(set.tilewidth + spacing, set.tileheight + spacing);
        // Old tilesets state only their image's width.
        let fitting = set.imagewidth.0.map(|width| (width - margin + spacing) / step.x);
        let columns = set.columns.0.filter(|&it| it > 0.0).or(fitting)? as u32;
        let cell = Vec2::new(id.checked_rem(columns)?.into(), (id / columns).into());
        let corner = times(cell, step) + Vec2::new(margin, margin);
        Some(rect_at(corner, Vec2::new(set.tilewidth, set.tileheight)))
    }
}

/// By their first global id. A tileset that is missing has no sheet.
type Sheets = BTreeMap<u32, Option<Sheet>>;

fn sheets(written: Vec<model::Tileset>, loader: &mut Loader, art: &mut Art) -> Result<Sheets> {
    let sheet = |set: model::Tileset| {
        let first = set.firstgid.unwrap_or(1);
        let Some(reference) = &set.source else {
            return Ok((first, Some(Sheet::new(set, loader, art))));
        };
        let convert = |set, loader: &mut Loader| Ok(Sheet::new(set, loader, art));
        Ok((first, follow(loader, Part::Tileset, reference, xml::tileset, convert)?))
    };
    written.into_iter().map(sheet).collect()
}

fn sprite(sheets: &Sheets, gid: u32) -> Option<Sprite> {
    let (first, sheet) = sheets.range(..=gid & ID_BITS).next_back()?;
    sheet.as_ref()?.sprite((gid & ID_BITS) - first)
}

/// Converts what a file holds, while that is the loader's current file. `None` if it is missing.
fn follow<M: DeserializeOwned, T>(
    loader: &mut Loader,
    part: Part,
    reference: &str,
    from_xml: fn(Node) -> Result<M>,
    convert: impl FnOnce(M, &mut Loader) -> Result<T>,
) -> Result<Option<T>> {
    let Ok(text) = loader.enter(part.message(), &loader.resolve(reference)) else {
        return Ok(None);
    };
    let converted = parse(part, &text, from_xml).and_then(|model| convert(model, loader));
    loader.leave(converted).map(Some)
}

/// What an object takes from its template.
#[derive(Clone, Copy, Default)]
struct Look {
    tile: Option<(Sprite, u32)>,
    size: Vec2,
    rotation: f64,
    is_hidden: bool,
}

impl Look {
    fn under(self, object: &model::Object, sheets: &Sheets) -> Self {
        let Vec2 { x: width, y: height } = self.size;
        Self {
            tile: object.gid.map_or(self.tile, |gid| Some((sprite(sheets, gid)?, gid))),
            size: Vec2::new(object.width.unwrap_or(width), object.height.unwrap_or(height)),
            rotation: object.rotation.unwrap_or(self.rotation),
            is_hidden: object.visible.0.map_or(self.is_hidden, |it| it == 0.0),
        }
    }
}

struct Artist<'a, 'f> {
    map: &'a model::Map,
    loader: &'a mut Loader<'f>,
    sheets: Sheets,
    templates: BTreeMap<String, Look>,
    art: &'a mut Art,
}

impl Artist<'_, '_> {
    fn layer(&mut self, mut layer: model::Layer, offset: Vec2, opacity: f64) -> Result<()> {
        if layer.visible.or(1.0) == 0.0 {
            return Ok(());
        }
        let offset = offset + Vec2::new(layer.offsetx, layer.offsety);
        let opacity = opacity * layer.opacity.or(1.0);
        if !layer.image.is_empty() {
            let image = self.art.image(self.loader.resolve(&layer.image), &layer.transparentcolor);
            self.art.stamp(image, Rect::default(), Transform::NONE.shifted(offset), opacity)?;
        }
        if layer.draworder != "index" {
            layer.objects.sort_by(|one, other| one.y.total_cmp(&other.y));
        }
        for object in &layer.objects {
            self.object(object, offset, opacity)?;
        }
        for inner in std::mem::take(&mut layer.layers) {
            self.layer(inner, offset, opacity)?;
        }
        self.cells(layer, offset, opacity)
    }

    fn cells(&mut self, mut layer: model::Layer, offset: Vec2, opacity: f64) -> Result<()> {
        let cell = Vec2::new(self.map.tilewidth, self.map.tileheight);
        let (width, height) = declared_size(&layer, self.map);
        let whole = layer.data.filter(|data| !data.is_blank());
        layer.chunks.extend(whole.map(|data| model::Chunk { x: 0, y: 0, width, height, data }));
        for chunk in layer.chunks {
            let count = limits::cells(chunk.width, chunk.height)?;
            let gids = data::decode(chunk.data, &layer.encoding, &layer.compression, count)?;
            for (index, gid) in (0..).zip(gids).filter(|&(_, gid)| gid != 0) {
                let Some(sprite) = sprite(&self.sheets, gid) else { continue };
                let column = f64::from(chunk.x) + (index % chunk.width) as f64;
                let row = f64::from(chunk.y) + (index / chunk.width) as f64;
                let (flips, own_size) = Transform::flips(gid, size_of(sprite.part));
                let size = if sprite.fills_cell { cell } else { own_size };
                // A tile stands on the bottom left corner of its cell.
                let corner = times(Vec2::new(column, row + 1.0), cell) - Vec2::new(0.0, size.y);
                let place = flips
                    .then(Transform::scale(over(size, own_size)))
                    .shifted(offset + corner + sprite.offset);
                self.art.stamp(sprite.image, sprite.part, place, opacity)?;
            }
        }
        Ok(())
    }

    fn object(&mut self, object: &model::Object, offset: Vec2, opacity: f64) -> Result<()> {
        let base = object.template.as_ref().map(|it| self.template(it)).transpose()?;
        let look = base.unwrap_or_default().under(object, &self.sheets);
        let Some((sprite, gid)) = look.tile.filter(|_| !look.is_hidden) else { return Ok(()) };
        let (flips, own_size) = Transform::flips(gid, size_of(sprite.part));
        let size = if look.size == Vec2::ZERO { own_size } else { look.size };
        let place = flips
            .shifted(sprite.offset)
            .then(Transform::scale(over(size, own_size)))
            .shifted(-times(sprite.anchor, size))
            .then(Transform::turn(look.rotation).shifted(Vec2::new(object.x, object.y) + offset));
        self.art.stamp(sprite.image, sprite.part, place, opacity)
    }

    fn template(&mut self, reference: &str) -> Result<Look> {
        if let Some(known) = self.templates.get(reference) {
            return Ok(*known);
        }
        let convert = |template: model::Template, loader: &mut Loader| {
            let sheets = sheets(template.tileset.into_iter().collect(), loader, self.art)?;
            Ok(Look::default().under(&template.object, &sheets))
        };
        let look = follow(self.loader, Part::Template, reference, xml::template, convert)?;
        Ok(*self.templates.entry(reference.into()).or_insert(look.unwrap_or_default()))
    }
}

fn size_of(part: Rect) -> Vec2 {
    Vec2::new(part.width(), part.height())
}
