//! What each layer, and each thing in it, says of itself.

use super::devices::{self, Device};
use super::given::Given;
use super::labels::{Clue, Guess};
use super::vocabulary::Meaning;
use crate::level::Role;
use crate::level::geometry::Form;
use crate::level::sketch::{Content, Kind, Label, LabelKind, Layer, Nature, Object, Stated, Tile};

/// A kind of cell, or one object.
pub struct Thing<'a> {
    pub given: Option<(Role, &'a Label)>,
    pub stated: Option<&'a Stated>,
    pub labels: &'a [Label],
    pub guess: Guess<'a>,
    pub device: Option<(Device, &'a Label)>,
    pub tile: Option<&'a Tile>,
    /// The id of its kind of cell.
    pub id: Option<u32>,
    /// The number that the file writes for it.
    pub value: Option<&'a Label>,
    pub count: usize,
    pub is_point: bool,
}

impl<'a> Thing<'a> {
    fn of_cells(kind: &'a Kind, path: &str, given: &Given) -> Self {
        let (labels, shapes) = (&kind.tile.labels, &kind.tile.shapes);
        let mut guess = Guess::of(labels);
        // The collision editor lets the shapes carry the labels in place of the tile.
        let by_shapes = shapes.iter().map(|shape| Guess::of(&shape.labels).clue);
        guess.clue = guess.clue.or_else(|| unanimous(by_shapes));
        let by_value = || given.role(kind.value.as_slice(), path);
        let by_shapes = || unanimous(shapes.iter().map(|shape| given.role(&shape.labels, path)));
        Self {
            given: by_value().or(given.role(labels, path)).or_else(by_shapes),
            stated: kind.tile.stated.as_ref(),
            labels,
            device: devices::of(labels),
            guess,
            tile: Some(&kind.tile),
            id: Some(kind.id),
            value: kind.value.as_ref(),
            count: kind.count,
            is_point: false,
        }
    }

    fn of_object(object: &'a Object, path: &str, given: &Given) -> Self {
        let guess = Guess::of(&object.labels);
        // A range of tile ids that is meant for the ground must not take in the player.
        let by_value =
            || given.role(object.value.as_slice(), path).filter(|_| guess.clue.is_none());
        Self {
            given: given.role(&object.labels, path).or_else(by_value),
            stated: object.stated.as_ref(),
            labels: &object.labels,
            device: devices::of(&object.labels),
            guess,
            tile: object.tile.as_ref().map(|(tile, _)| &**tile),
            id: None,
            value: object.value.as_ref(),
            count: 1,
            is_point: object.outline.form == Form::Point,
        }
    }

    /// Whether it has a name, or a picture named for something other than ground.
    pub fn is_named(&self) -> bool {
        let is_marker = |role| matches!(role, Role::Start | Role::Goal | Role::Pickup);
        self.guess.name.is_some() || self.guess.hint.is_some_and(|it| is_marker(it.0.role()))
    }

    pub fn is(&self, wanted: Device) -> bool {
        self.device.is_some_and(|(device, _)| device == wanted)
    }

    pub fn has_shapes(&self) -> bool {
        self.tile.is_some_and(|tile| !tile.shapes.is_empty())
    }
}

fn unanimous<T: PartialEq, L>(mut votes: impl Iterator<Item = Option<(T, L)>>) -> Option<(T, L)> {
    let first = votes.next()??;
    votes.all(|vote| vote.is_some_and(|vote| vote.0 == first.0)).then_some(first)
}

pub struct Survey<'a> {
    pub layer: &'a Layer,
    pub given: Option<(Role, &'a Label)>,
    pub clue: Option<Clue<'a>>,
    pub device: Option<(Device, &'a Label)>,
    pub things: Vec<Thing<'a>>,
    /// Whether it holds few enough cells to be marking one place.
    pub is_tiny: bool,
}

impl<'a> Survey<'a> {
    pub fn of(layer: &'a Layer, given: &Given) -> Self {
        let path = &*layer.path;
        let things = match &layer.content {
            Content::Cells(cells) => {
                cells.kinds.iter().map(|it| Thing::of_cells(it, path, given)).collect()
            }
            Content::Objects(objects) => {
                objects.iter().map(|it| Thing::of_object(it, path, given)).collect()
            }
        };
        let is_tiny = matches!(&layer.content, Content::Cells(cells) if cells.count() <= 8);
        let givens = layer.labels.iter().filter_map(|labels| given.role(labels, path));
        Self {
            layer,
            given: givens.reduce(|inner, _| inner),
            clue: layer_clue(layer),
            device: layer.labels.iter().find_map(|labels| devices::of(labels)),
            things,
            is_tiny,
        }
    }

    pub fn meaning(&self) -> Option<Meaning> {
        match (self.layer.nature, self.clue.map(|(meaning, _)| meaning)) {
            (Nature::Paint, Some(Meaning::Hazard | Meaning::Ladder | Meaning::OneWay)) => {
                self.clue.map(|it| it.0)
            }
            (Nature::Paint | Nature::Parallax, _) => Some(Meaning::Art),
            (_, meaning) => meaning,
        }
    }

    /// Its meaning, if a property gives that and not just its name.
    pub fn stated_meaning(&self) -> Option<Meaning> {
        self.clue.filter(|(_, label)| label.kind == LabelKind::Property).map(|(meaning, _)| meaning)
    }

    pub fn is_cells(&self) -> bool {
        matches!(self.layer.content, Content::Cells(_))
    }

    /// Whether it shows pictures, and so may be art whatever it is called.
    pub fn is_pictorial(&self) -> bool {
        self.layer.nature != Nature::Values && self.things.iter().all(|thing| thing.tile.is_some())
    }

    /// Whether its name says that nothing in it is ground.
    pub fn is_scenery(&self) -> bool {
        use Meaning::*;
        matches!(self.meaning(), Some(Art | Actor | Note | Passable | Open))
    }

    /// How many cells or objects pass a test.
    pub fn count(&self, passes: impl Fn(&Thing) -> bool) -> usize {
        self.things.iter().filter(|thing| passes(thing)).map(|thing| thing.count).sum()
    }
}

/// A layer's own labels beat its group's, unless they are vague and the group's are not.
fn layer_clue(layer: &Layer) -> Option<Clue<'_>> {
    let mut clues = layer.labels.iter().filter_map(|labels| Guess::of(labels).clue);
    let own = clues.next()?;
    let is_vague = matches!(own.0, Meaning::Ground | Meaning::Platform | Meaning::Main);
    let overrules = |group: &Clue| match group.0 {
        Meaning::Art | Meaning::Passable => true,
        Meaning::Solid => own.0 != Meaning::Platform,
        _ => false,
    };
    clues.find(overrules).filter(|_| is_vague).or(Some(own))
}
