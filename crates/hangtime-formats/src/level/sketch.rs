//! What a file holds, whatever its format, before anything has a role.

use std::{collections::BTreeMap, rc::Rc};

use hangtime::{Rect, Vec2};
use hangtime_messages::{Message, msg};

use super::error::{LevelError, Result};
use super::geometry::{Form, ID_BITS, Outline, Transform, rect_at, times, union};
use super::limits::Budget;
use super::loader::file_name;
use super::rooms::Placement;
use super::scene::{Doubt, SceneFacts, Timetable};
use super::{Format, Notice, Role};
use crate::text::printable;

pub struct Sketch {
    pub name: String,
    pub format: Format,
    /// The level's extent, in pixels.
    pub area: Rect,
    /// Whether the area may grow to hold objects, as an infinite map's does.
    pub grows: bool,
    pub tile_size: Vec2,
    pub layers: Vec<Layer>,
    /// Lines that were skipped and the like.
    pub notes: Vec<Notice>,
    pub warnings: Vec<Notice>,
    /// The size of the player's collider, where the format states it.
    pub body: Option<Vec2>,
    pub scene: Option<SceneFacts>,
    pub unknowns: Vec<hangtime::Unknown>,
    /// Collision that the reader could not put into a layer.
    pub left_out: Vec<LeftOut>,
    /// The paths of the tilesets that were not found.
    pub missing_tilesets: Vec<Rc<str>>,
    /// The paths of the templates that are used and were not found.
    pub missing_templates: Vec<String>,
    /// The path of its file, unless it shares one with other levels.
    pub file: Option<String>,
    /// The id by which other levels of its file refer to it.
    pub uid: Option<String>,
    pub placement: Option<Placement>,
    /// Named points that are in no layer, where the feet of an arriving player may be.
    pub markers: Vec<(String, Vec2)>,
    /// Names that the file defines, if its other levels were not read.
    pub names_elsewhere: Vec<String>,
}

impl Sketch {
    pub fn new(name: &str, format: Format, size: Vec2, tile_size: Vec2) -> Self {
        Self {
            name: printable(name),
            format,
            area: rect_at(Vec2::ZERO, size),
            grows: false,
            tile_size,
            layers: Vec::new(),
            notes: Vec::new(),
            warnings: Vec::new(),
            body: None,
            scene: None,
            unknowns: Vec::new(),
            left_out: Vec::new(),
            missing_tilesets: Vec::new(),
            missing_templates: Vec::new(),
            file: None,
            uid: None,
            placement: None,
            markers: Vec::new(),
            names_elsewhere: Vec::new(),
        }
    }

    pub fn may_be_elsewhere(&self, name: &str) -> bool {
        self.names_elsewhere.iter().any(|it| super::rules::same(it, name))
    }

    pub fn own_file(&self) -> Option<&str> {
        self.scene.as_ref().map(|scene| scene.file.as_str()).or(self.file.as_deref())
    }

    /// All that an exit may call it.
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        let names = [&self.name, file_name(&self.name)].into_iter();
        names.chain(self.own_file().map(file_name)).chain(self.uid.as_deref())
    }

    /// An error that says which of several levels it is about.
    pub fn blame(&self, error: LevelError) -> LevelError {
        match self.own_file() {
            Some(file) => error.in_file(&printable(file)),
            None => error.at(msg!("read-level-called", name = &self.name)),
        }
    }

    /// How many tiles its area covers.
    pub fn cell_count(&self) -> usize {
        (self.area.width() / self.tile_size.x * self.area.height() / self.tile_size.y) as usize
    }

    pub fn object_count(&self) -> usize {
        self.layers.iter().flat_map(Layer::items).filter(|item| item.object.is_some()).count()
    }
}

pub struct LeftOut {
    /// A clause that names the thing and says what it is.
    pub description: Message,
    /// Everywhere that it could be.
    pub area: Rect,
}

/// What the format itself says that a tile, a shape or an object is. Only the user overrules it.
#[derive(Clone)]
pub struct Stated {
    /// Absent for a trigger: it carries nothing, and its labels say what else it is.
    pub role: Option<Role>,
    pub reason: Message,
    pub timetable: Option<Timetable>,
    pub doubts: Vec<Doubt>,
    /// Whether it is taken as empty only for want of a meaning, and so may be ground.
    pub is_a_guess: bool,
}

impl Stated {
    pub fn role(role: Role, reason: Message) -> Self {
        Self { role: Some(role), reason, timetable: None, doubts: Vec::new(), is_a_guess: false }
    }
}

pub struct Layer {
    /// Its name, after those of its groups.
    pub path: Rc<str>,
    /// Its own labels, then those of each group around it, from the inside out.
    pub labels: Vec<Rc<[Label]>>,
    pub nature: Nature,
    pub content: Content,
}

impl Layer {
    /// Its kinds of cell or its objects, in the order of their rulings.
    pub fn items(&self) -> impl Iterator<Item = Item<'_>> {
        let count = match &self.content {
            Content::Cells(cells) => cells.kinds.len(),
            Content::Objects(objects) => objects.len(),
        };
        (0..count).map(|index| self.item(index))
    }

    pub fn item(&self, index: usize) -> Item<'_> {
        match &self.content {
            Content::Cells(cells) => {
                let Kind { tile, count, .. } = &cells.kinds[index];
                Item {
                    labels: &tile.labels,
                    stated: tile.stated.as_ref(),
                    count: *count,
                    object: None,
                }
            }
            Content::Objects(objects) => {
                let object @ Object { labels, stated, .. } = &objects[index];
                Item { labels, stated: stated.as_ref(), count: 1, object: Some(object) }
            }
        }
    }

    /// Whether this very object is one of its own.
    pub fn holds(&self, object: &Object) -> bool {
        let address = std::ptr::from_ref(object);
        matches!(&self.content, Content::Objects(all) if all.as_ptr_range().contains(&address))
    }
}

/// A kind of cell, or one object.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub labels: &'a [Label],
    pub stated: Option<&'a Stated>,
    pub count: usize,
    pub object: Option<&'a Object>,
}

impl<'a> Item<'a> {
    pub fn is_point(self) -> bool {
        self.object.is_some_and(|object| object.outline.form == Form::Point)
    }

    pub fn feet(self) -> Option<Vec2> {
        self.object.map(Object::feet)
    }

    pub fn references(self) -> &'a [Reference] {
        self.object.map_or(&[], |object| &object.references)
    }
}

/// What the format itself says about a layer's purpose.
#[derive(Clone, Copy, PartialEq)]
pub enum Nature {
    /// Nothing.
    Plain,
    /// It holds values, not pictures: an IntGrid or a CSV grid.
    Values,
    /// It paints over a layer of values.
    Paint,
    /// It scrolls at a speed of its own, so the player cannot touch it.
    Parallax,
}

pub enum Content {
    Cells(Cells),
    Objects(Vec<Object>),
}

pub struct Cells {
    /// Where column 0 and row 0 begin, in pixels.
    pub origin: Vec2,
    pub cell_size: Vec2,
    pub patches: Vec<Patch>,
    /// What each id stands for, in order of id.
    pub kinds: Vec<Kind>,
}

/// A box of cells, row by row. 0 is an empty cell; any other value is an id and flip flags.
pub struct Patch {
    pub column: i64,
    pub row: i64,
    pub columns: usize,
    pub values: Vec<u32>,
}

impl Patch {
    pub fn whole(columns: usize, values: Vec<u32>) -> Self {
        Self { column: 0, row: 0, columns, values }
    }
}

pub struct Kind {
    pub id: u32,
    /// The number or the character that the file writes for it.
    pub value: Option<Label>,
    pub tile: Rc<Tile>,
    /// How many cells hold it.
    pub count: usize,
}

impl Cells {
    /// How often each id occurs.
    pub fn tally(patches: &[Patch], budget: &mut Budget) -> Result<BTreeMap<u32, usize>> {
        let mut counts = BTreeMap::new();
        for run in patches.iter().flat_map(|patch| patch.values.chunk_by(|a, b| a == b)) {
            if run[0] & ID_BITS != 0 {
                let count = counts.entry(run[0] & ID_BITS).or_insert(0);
                budget.spend((*count == 0).into())?;
                *count += run.len();
            }
        }
        Ok(counts)
    }

    pub fn count(&self) -> usize {
        self.kinds.iter().map(|kind| kind.count).sum()
    }

    /// The index in `kinds` of a cell's value.
    pub fn kind_of(&self, value: u32) -> Option<usize> {
        self.kinds.binary_search_by_key(&(value & ID_BITS), |kind| kind.id).ok()
    }

    /// Each stretch of equal cells in a row, but for the empty ones.
    pub fn runs(&self) -> impl Iterator<Item = Run> {
        self.patches.iter().flat_map(move |patch| {
            let rows = patch.values.chunks(patch.columns.max(1)).zip(patch.row..);
            rows.flat_map(move |(values, row)| {
                let mut next = patch.column;
                values.chunk_by(|a, b| a == b).filter_map(move |run| {
                    let column = next;
                    next += run.len() as i64;
                    let kind = self.kind_of(run[0])?;
                    let corner = self.corner_of(column, row);
                    Some(Run { value: run[0], kind, corner, length: run.len() })
                })
            })
        })
    }

    pub fn corner_of(&self, column: i64, row: i64) -> Vec2 {
        self.origin + times(Vec2::new(column as f64, row as f64), self.cell_size)
    }

    pub fn area_of(&self, run: &Run) -> Rect {
        rect_at(run.corner, times(self.cell_size, Vec2::new(run.length as f64, 1.0)))
    }

    pub fn bounds(&self) -> Option<Rect> {
        self.runs().map(|run| self.area_of(&run)).reduce(union)
    }
}

#[derive(Clone, Copy)]
pub struct Run {
    pub value: u32,
    pub kind: usize,
    /// The top left corner of the first cell, in pixels.
    pub corner: Vec2,
    pub length: usize,
}

#[derive(Clone)]
pub struct Tile {
    /// How a warning names it.
    pub title: Message,
    pub labels: Vec<Label>,
    pub stated: Option<Stated>,
    /// The size of its picture, in which its shapes are measured. A cell's size if absent.
    pub size: Option<Vec2>,
    /// Whether the picture is stretched to the cell.
    pub fills_cell: bool,
    pub offset: Vec2,
    /// What it fills if it has no shapes, from the corner of its cell. The cell if absent.
    pub own_box: Option<Rect>,
    pub shapes: Vec<Object>,
    /// The path of its tileset, if that was not found.
    pub missing: Option<Rc<str>>,
}

impl Default for Tile {
    fn default() -> Self {
        Self {
            title: msg!("read-a-cell"),
            labels: Vec::new(),
            stated: None,
            size: None,
            fills_cell: false,
            offset: Vec2::ZERO,
            own_box: None,
            shapes: Vec::new(),
            missing: None,
        }
    }
}

#[derive(Clone)]
pub struct Object {
    pub id: Option<u32>,
    pub labels: Vec<Label>,
    pub stated: Option<Stated>,
    pub outline: Outline,
    /// The tile that it shows, and where the tile's picture goes.
    pub tile: Option<(Rc<Tile>, Transform)>,
    /// The number that the file writes for that tile.
    pub value: Option<Label>,
    /// The offsets that it travels through, where the format keeps them on the object. Its
    /// `speed`, `pause` and `loop` are properties among its labels.
    pub track: Vec<Vec2>,
    /// The id by which objects of any level refer to it.
    pub uid: Option<Box<str>>,
    pub references: Box<[Reference]>,
}

/// A field that refers to an object, by its id and that of its level.
#[derive(Clone)]
pub struct Reference {
    pub field: String,
    pub entity: String,
    pub level: String,
}

impl Object {
    pub fn new(labels: Vec<Label>, outline: Outline) -> Self {
        let (id, stated, tile, value, track, uid, references) = Default::default();
        Self { id, labels, stated, outline, tile, value, track, uid, references }
    }

    /// The middle of its bottom.
    pub fn feet(&self) -> Vec2 {
        let area = self.outline.bounds();
        Vec2::new(area.centre().x, area.bottom)
    }
}

/// Anything written on a layer, a tile or an object that may say what it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label {
    pub kind: LabelKind,
    pub text: Rc<str>,
    /// A property's value.
    pub value: Option<Rc<str>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LabelKind {
    Layer,
    Name,
    Class,
    Entity,
    Tag,
    Property,
    /// The name of an IntGrid value, or a word in a CSV grid.
    Value,
    Number,
    Character,
    Template,
    Image,
    Tileset,
    /// The file that a node of a scene is an instance of.
    Scene,
    Script,
    Group,
    /// The group that an IntGrid value is filed under.
    ValueGroup,
}

impl Label {
    /// A label, unless the text is blank.
    pub fn new(kind: LabelKind, text: &str) -> Option<Self> {
        let text = text.trim();
        (!text.is_empty()).then(|| Self { kind, text: printable(text).into(), value: None })
    }

    pub fn property(name: &str, value: &str) -> Option<Self> {
        let value = Some(printable(value.trim()).into());
        Self::new(LabelKind::Property, name).map(|label| Self { value, ..label })
    }

    /// A property's value, unless it only says yes.
    pub fn telling_value(&self) -> Option<&str> {
        self.value.as_deref().filter(|value| !matches!(*value, "" | "true"))
    }

    /// What a setting calls it.
    pub fn setting_name(&self) -> String {
        match self.telling_value() {
            Some(value) => format!("{}={value}", self.text),
            None => self.text.to_string(),
        }
    }

    /// How a report names it, as in `class "Spike"`.
    pub fn message(&self) -> Message {
        let name = &*self.text;
        match self.kind {
            LabelKind::Layer => msg!("read-label-layer", name),
            LabelKind::Name => msg!("read-label-object", name),
            LabelKind::Class => msg!("read-label-class", name),
            LabelKind::Entity => msg!("read-label-entity", name),
            LabelKind::Tag => msg!("read-label-tag", name),
            LabelKind::Property => msg!("read-label-property", name = self.setting_name()),
            LabelKind::Value => msg!("read-label-value", name),
            LabelKind::Number => msg!("read-label-number", name),
            LabelKind::Character => msg!("read-label-character", name),
            LabelKind::Template => msg!("read-label-template", name),
            LabelKind::Image => msg!("read-label-image", name),
            LabelKind::Tileset => msg!("read-label-tileset", name),
            LabelKind::Scene => msg!("scene-label-scene", name),
            LabelKind::Script => msg!("scene-label-script", name),
            LabelKind::Group | LabelKind::ValueGroup => msg!("scene-label-group", name),
        }
    }
}
