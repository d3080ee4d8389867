//! The tilesets and templates of a map, each read once.

use std::{collections::BTreeMap, rc::Rc};

use hangtime::Vec2;
use hangtime_messages::{Message, msg};
use roxmltree::Node;
use serde::de::DeserializeOwned;

use super::object::{Draft, inherit};
use super::types::CustomTypes;
use super::{model, xml};
use crate::level::Notice;
use crate::level::error::{LevelError, Result};
use crate::level::geometry::ID_BITS;
use crate::level::limits::Budget;
use crate::level::loader::{Loader, file_name, stem};
use crate::level::sketch::{Label, LabelKind, Tile};
use crate::level::syntax::{Document, Json, Syntax};
use crate::text::printable;

#[derive(Default)]
pub struct Tileset {
    described: BTreeMap<u32, Rc<Tile>>,
    /// Stands for every tile that the file says nothing about.
    plain: Rc<Tile>,
    /// The point of a tile object that its position refers to, as shares of its size.
    anchor: Vec2,
}

/// Tilesets by their first global id.
pub type Tilesets = BTreeMap<u32, Rc<Tileset>>;

/// The tile with a global id, and its tileset's anchor.
pub fn find_tile(tilesets: &Tilesets, gid: u32) -> (Rc<Tile>, Vec2) {
    let id = gid & ID_BITS;
    let Some((first, set)) = tilesets.range(..=id).next_back() else {
        return (Rc::default(), anchor(""));
    };
    (set.described.get(&(id - first)).unwrap_or(&set.plain).clone(), set.anchor)
}

pub struct Library<'a, 'f> {
    loader: &'a mut Loader<'f>,
    tilesets: BTreeMap<String, Rc<Tileset>>,
    templates: BTreeMap<String, Rc<Draft>>,
    /// Read when the first class or enum is met.
    types: Option<Rc<CustomTypes>>,
    pub warnings: Vec<Notice>,
    pub missing_tilesets: Vec<Rc<str>>,
    pub missing_templates: Vec<String>,
    pub details: Budget,
}

impl<'a, 'f> Library<'a, 'f> {
    pub fn new(loader: &'a mut Loader<'f>) -> Self {
        let (tilesets, templates, missing_tilesets, missing_templates) = Default::default();
        Self {
            loader,
            tilesets,
            templates,
            types: None,
            warnings: Vec::new(),
            missing_tilesets,
            missing_templates,
            details: Budget::DETAILS,
        }
    }

    pub fn tilesets(
        &mut self,
        written: impl IntoIterator<Item = model::Tileset>,
    ) -> Result<Tilesets> {
        written.into_iter().map(|set| Ok((set.firstgid.unwrap_or(1), self.tileset(set)?))).collect()
    }

    /// The labels for some custom properties.
    pub fn properties(&mut self, written: &model::Properties) -> Result<Vec<Label>> {
        let mut typed = written.0.iter().filter(|it| !it.custom_type.is_empty()).peekable();
        let types = if typed.peek().is_some() { self.types() } else { Rc::default() };
        // An enum that is saved by name means the same without its definition.
        let is_named = |value: &str| value.parse::<usize>().is_err();
        for property in typed.filter(|it| !it.value.as_str().is_some_and(is_named)) {
            if !types.defines(&property.custom_type) && self.warnings.len() < 5 {
                let notice = Notice::CustomTypeMissing { name: printable(&property.custom_type) };
                self.warnings.extend(Some(notice).filter(|it| !self.warnings.contains(it)));
            }
        }
        types.labels(&written.0, &mut self.details)
    }

    /// Adds the defaults of the class among `labels`, which belong to an object, tile or layer.
    pub fn add_class_defaults(&mut self, labels: &mut Vec<Label>, owner: &str) -> Result<()> {
        if let Some(class) = labels.iter().find(|label| label.kind == LabelKind::Class) {
            let defaults = self.types().defaults(&class.text, owner, &mut self.details)?;
            inherit(labels, &defaults);
        }
        Ok(())
    }

    fn types(&mut self) -> Rc<CustomTypes> {
        let types = self.types.take().unwrap_or_else(|| Rc::new(self.read_project()));
        self.types.insert(types).clone()
    }

    /// A project that cannot be read may not even be this map's, so the map is not refused for it.
    fn read_project(&mut self) -> CustomTypes {
        let Some(path) = self.loader.nearest_above(".tiled-project") else {
            return CustomTypes::default();
        };
        let types = self.loader.enter(msg!("read-a-project"), &path).and_then(|text| {
            let types = Json::new(&text).and_then(|json| json.parse());
            self.loader.leave(types)
        });
        types.unwrap_or_else(|error| {
            let (path, why) = (printable(file_name(&path)), error.problem_message().clone());
            self.warnings.push(Notice::ProjectUnreadable { path, why });
            CustomTypes::default()
        })
    }

    pub fn template(&mut self, reference: &str) -> Result<Rc<Draft>> {
        let path = self.loader.resolve(reference);
        if let Some(known) = self.templates.get(&path) {
            return Ok(known.clone());
        }
        let draft = self.follow(Part::Template, &path, xml::template, |library, template| {
            let tilesets = library.tilesets(template.tileset)?;
            Draft::new(template.object, &tilesets, library)
        })?;
        if draft.is_none() {
            self.missing_templates.push(path.clone());
        }
        let draft = Rc::new(draft.unwrap_or_default().named_after(stem(&path)));
        self.templates.insert(path, draft.clone());
        Ok(draft)
    }

    fn tileset(&mut self, written: model::Tileset) -> Result<Rc<Tileset>> {
        let Some(reference) = &written.source else {
            return self.embedded(written).map(Rc::new);
        };
        let path = self.loader.resolve(reference);
        if let Some(known) = self.tilesets.get(&path) {
            return Ok(known.clone());
        }
        let set =
            self.follow(Part::Tileset, &path, xml::tileset, Self::tileset)?.unwrap_or_else(|| {
                let missing: Rc<str> = path.as_str().into();
                self.missing_tilesets.push(missing.clone());
                let plain = Rc::new(Tile { missing: Some(missing), ..Tile::default() });
                Rc::new(Tileset { plain, anchor: anchor(""), ..Tileset::default() })
            });
        self.tilesets.insert(path, set.clone());
        Ok(set)
    }

    /// Reads a file in either syntax and converts what it holds. `None` if it is missing.
    fn follow<M: DeserializeOwned, T>(
        &mut self,
        part: Part,
        path: &str,
        from_xml: fn(Node) -> Result<M>,
        convert: impl FnOnce(&mut Self, M) -> Result<T>,
    ) -> Result<Option<T>> {
        let text = match self.loader.enter(part.message(), path) {
            Err(error) if !error.missing.is_empty() => return Ok(None),
            entered => entered?,
        };
        let converted = parse(part, &text, from_xml).and_then(|model| convert(self, model));
        self.loader.leave(converted).map(Some)
    }

    fn embedded(&mut self, mut written: model::Tileset) -> Result<Tileset> {
        let mut tiles: BTreeMap<_, _> =
            written.tiles.drain(..).map(|tile| (tile.id, tile)).collect();
        for (id, properties) in std::mem::take(&mut written.tileproperties) {
            tiles
                .entry(id)
                .or_insert_with(|| model::Tile { id, ..Default::default() })
                .properties = properties;
        }
        let described =
            tiles.into_iter().map(|(id, tile)| Ok((id, self.described(tile, &written)?)));
        let described = described.collect::<Result<_>>()?;
        let plain = Rc::new(plain_tile(&written));
        Ok(Tileset { described, plain, anchor: anchor(&written.objectalignment) })
    }

    fn described(&mut self, written: model::Tile, set: &model::Tileset) -> Result<Rc<Tile>> {
        let mut tile = plain_tile(set);
        tile.title = msg!("read-tile-of-tileset", id = written.id, tileset = printable(&set.name));
        let class =
            [&written.r#type, &written.class].map(|class| Label::new(LabelKind::Class, class));
        tile.labels
            .splice(..0, class.into_iter().flatten().chain(self.properties(&written.properties)?));
        self.add_class_defaults(&mut tile.labels, "tile")?;
        tile.labels.extend(Label::new(LabelKind::Image, stem(&written.image)));
        let sides = (written.width.or(written.imagewidth), written.height.or(written.imageheight));
        if let (Some(width), Some(height)) = sides {
            tile.size = size(width, height).or(tile.size);
        }
        for shape in written.objectgroup.into_iter().flat_map(|group| group.objects) {
            let draft = Draft::new(shape, &Tilesets::new(), self)?;
            tile.shapes.extend(draft.placed(Vec2::ZERO, Vec2::ZERO).filter(|shape| {
                // A point on a tile marks a socket or a pivot, never collision.
                shape.outline.points.len() > 1
            }));
        }
        Ok(Rc::new(tile))
    }
}

/// A kind of file that a map refers to.
#[derive(Clone, Copy)]
pub enum Part {
    Tileset,
    Template,
}

impl Part {
    fn root_element(self) -> &'static str {
        match self {
            Self::Tileset => "tileset",
            Self::Template => "template",
        }
    }

    pub fn message(self) -> Message {
        match self {
            Self::Tileset => msg!("read-a-tileset"),
            Self::Template => msg!("read-a-template"),
        }
    }
}

pub fn parse<M: DeserializeOwned>(
    part: Part,
    text: &str,
    from_xml: fn(Node) -> Result<M>,
) -> Result<M> {
    let document = Document::parse(text)?;
    match &document.syntax {
        Syntax::Xml(tree) if document.has_root(part.root_element()) => {
            from_xml(tree.root_element())
        }
        Syntax::Json { json, .. } if !document.has_key("layers") => json.parse(),
        _ => Err(LevelError::new(msg!("read-tiled-wrong-part", what = part.message()))),
    }
}

fn plain_tile(set: &model::Tileset) -> Tile {
    Tile {
        title: msg!("read-a-tile-of-tileset", tileset = printable(&set.name)),
        labels: Label::new(LabelKind::Tileset, &set.name).into_iter().collect(),
        size: size(set.tilewidth, set.tileheight),
        fills_cell: set.tilerendersize == "grid",
        offset: Vec2::new(set.tileoffset.x, set.tileoffset.y),
        ..Tile::default()
    }
}

fn size(width: f64, height: f64) -> Option<Vec2> {
    (width > 0.0 && height > 0.0).then_some(Vec2::new(width, height))
}

pub fn anchor(alignment: &str) -> Vec2 {
    let (x, y) = match alignment {
        "topleft" => (0.0, 0.0),
        "top" => (0.5, 0.0),
        "topright" => (1.0, 0.0),
        "left" => (0.0, 0.5),
        "center" => (0.5, 0.5),
        "right" => (1.0, 0.5),
        "bottom" => (0.5, 1.0),
        "bottomright" => (1.0, 1.0),
        _ => (0.0, 1.0),
    };
    Vec2::new(x, y)
}
