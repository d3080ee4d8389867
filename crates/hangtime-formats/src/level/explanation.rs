//! How a level was read: what was taken for what, and why.

use std::collections::BTreeMap;

use hangtime::Vec2;
use hangtime_messages::Message;
use serde::Serialize;

use super::rooms::{Link, Surroundings};
use super::{Notice, Role, SceneFacts};

/// The kind of file that a level came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Format {
    /// A Tiled map, in XML or JSON.
    Tiled,
    /// An LDtk project.
    Ldtk,
    /// A grid of values with separators.
    Csv,
    /// A grid of characters.
    Text,
    /// A Godot scene.
    Godot,
    /// A Unity scene or prefab. Its level is in Unity's units.
    Unity,
}

impl Format {
    /// Which way y points in the format's editor, and so in [`LevelSettings`](super::LevelSettings)
    /// and in warnings. In a [`Level`](hangtime::Level) it always points down.
    pub fn y_axis(self) -> YAxis {
        if self == Self::Unity { YAxis::Up } else { YAxis::Down }
    }
}

/// Which way y points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum YAxis {
    /// As in the core, and in most 2D editors.
    #[default]
    Down,
    /// As in Unity.
    Up,
}

impl YAxis {
    /// Takes a vector from the core's axes to these, or back.
    pub fn convert(self, vector: Vec2) -> Vec2 {
        match self {
            Self::Down => vector,
            // Subtracting from zero makes no negative zero.
            Self::Up => Vec2::new(vector.x, 0.0 - vector.y),
        }
    }
}

/// How much a [`Decision`] can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Basis {
    /// The user said so.
    Setting,
    /// A name, a class, a property, a shape or the legend says so.
    Label,
    /// Nothing says so, and the level would have no ground otherwise.
    Fallback,
}

/// The role that some cells or objects were given. [`Role::Empty`] means that they were ignored.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[non_exhaustive]
pub struct Decision {
    /// What they were taken for.
    pub role: Role,
    /// The layer that holds them, after its groups. Empty in a grid.
    pub layer: String,
    /// What they have in common, such as `class "Spike"` or `layer "Ground"`.
    pub subject: String,
    /// The name to give another role to, with [`Roles::set`](super::Roles::set), to change this.
    pub name: String,
    /// Why, in a few words.
    pub reason: String,
    /// What the reason rests on.
    pub basis: Basis,
    /// How many cells this covers.
    pub cells: usize,
    /// How many objects this covers.
    pub objects: usize,
    #[serde(skip)]
    pub(super) subject_message: Message,
    #[serde(skip)]
    pub(super) reason_message: Message,
}

impl Decision {
    /// `subject`, to be worded.
    #[doc(hidden)]
    pub fn subject_message(&self) -> &Message {
        &self.subject_message
    }

    /// Whether these things are exits, which have no role of their own.
    #[doc(hidden)]
    pub fn is_exit(&self) -> bool {
        self.reason_message == super::rules::Reason::Exit.message()
    }

    /// `reason`, to be worded.
    #[doc(hidden)]
    pub fn reason_message(&self) -> &Message {
        &self.reason_message
    }
}

/// How a level was read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Explanation {
    /// The kind of file.
    pub format: Format,
    /// A decision for everything in the file, by role, with what was ignored last.
    pub decisions: Vec<Decision>,
    /// How many of the level's cells have each role. A cell may have several: layers overlap,
    /// and a solid tile with a slanted shape is a slope too.
    pub cells: BTreeMap<Role, usize>,
    /// How many objects have each role.
    pub objects: BTreeMap<Role, usize>,
    /// Harmless things that were passed over, such as a title above a grid.
    pub notes: Vec<String>,
    /// What may make the level differ from the game's, each with its fix.
    pub warnings: Vec<String>,
    /// The width and height of the player's collider, where the file states them.
    pub body: Option<Vec2>,
    /// Where a scene lies in its engine's project.
    #[doc(hidden)]
    pub scene: Option<SceneFacts>,
    note_notices: Vec<Notice>,
    warning_notices: Vec<Notice>,
    /// What each name among the level's `unknown_shapes` is the English of.
    pub(super) unknown_shapes: BTreeMap<String, Message>,
    /// What made each of the level's `exits` one.
    pub(super) links: Vec<Link>,
    /// Absent for a world.
    pub(super) surroundings: Option<Surroundings>,
}

impl Explanation {
    pub(super) fn new(format: Format) -> Self {
        Self {
            format,
            decisions: Vec::new(),
            cells: BTreeMap::new(),
            objects: BTreeMap::new(),
            notes: Vec::new(),
            warnings: Vec::new(),
            body: None,
            scene: None,
            note_notices: Vec::new(),
            warning_notices: Vec::new(),
            unknown_shapes: BTreeMap::new(),
            links: Vec::new(),
            surroundings: None,
        }
    }

    pub(super) fn note(&mut self, notice: Notice) {
        self.notes.push(notice.message().to_string());
        self.note_notices.push(notice);
    }

    pub(super) fn warn(&mut self, notice: Notice) {
        self.warnings.push(notice.message().to_string());
        self.warning_notices.push(notice);
    }

    /// `notes`, to be worded.
    #[doc(hidden)]
    pub fn note_notices(&self) -> &[Notice] {
        &self.note_notices
    }

    /// `warnings`, to be worded.
    #[doc(hidden)]
    pub fn warning_notices(&self) -> &[Notice] {
        &self.warning_notices
    }

    /// The name of one of the level's `unknown_shapes`, to be worded.
    #[doc(hidden)]
    pub fn unknown_shape(&self, name: &str) -> Message {
        self.unknown_shapes.get(name).cloned().unwrap_or_else(|| Message::verbatim(name))
    }
}
