//! What the scenes of all engines have in common.
//!
//! A map editor's file leaves us to guess what collides, and an engine's scene states it. So an
//! engine's reader makes a [`Scene`]: [`TileGrid`]s and loose [`Thing`]s, in the level's own
//! coordinates, each with the role that the engine gives it. [`Scene::sketch`] lays those on one
//! grid for the builder, where the user's settings still have the last word.

mod facts;
mod figure;
mod folder;
pub mod names;
mod sketch;
mod timetable;

use hangtime::{Influence, Rect, Unknown, Vec2};
use hangtime_messages::Message;

pub use facts::{PlayerFacts, Proposed, SceneFacts};
pub use figure::{Figure, corners_of, dot, rounded};
pub use folder::ProjectFolder;
pub use timetable::Timetable;

use super::sketch::Label;
use super::{Format, Role};

pub struct Scene {
    pub name: String,
    pub format: Format,
    pub grids: Vec<TileGrid>,
    /// The size of a tile where there is no grid, if the engine has one.
    pub tile_size: Option<Vec2>,
    pub things: Vec<Thing>,
    pub facts: SceneFacts,
    pub notes: Vec<Message>,
    pub warnings: Vec<Message>,
    /// Parts that could not be read, and so may hold collision anywhere.
    pub unread: Vec<Message>,
    /// Doubt about places, rather than about whole things.
    pub unknowns: Vec<Unknown>,
    /// Named points where the feet of an arriving player may be.
    pub markers: Vec<(String, Vec2)>,
}

/// A layer of tiles whose rows are level and whose columns are upright.
pub struct TileGrid {
    /// Its path in the scene.
    pub path: String,
    pub labels: Vec<Label>,
    /// Where column 0 and row 0 begin.
    pub origin: Vec2,
    pub cell_size: Vec2,
    pub cells: Vec<Cell>,
    pub kinds: Vec<TileKind>,
    /// What the game may do to it that the scene does not state.
    pub doubts: Vec<Doubt>,
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
    /// An index into the grid's kinds.
    pub kind: u32,
}

pub struct TileKind {
    pub title: Message,
    pub labels: Vec<Label>,
    /// The role of its cells, which is that of its first shape if it has any.
    pub role: Role,
    pub reason: Message,
    /// Measured from the cell's top left corner. With none, it fills the cell.
    pub shapes: Vec<TileShape>,
}

pub struct TileShape {
    pub figure: Figure,
    pub role: Role,
}

/// One shape of a body, or a trigger.
pub struct Thing {
    /// The path in the scene of what holds it.
    pub path: String,
    /// Its names and properties, with the best evidence of what it is first.
    pub labels: Vec<Label>,
    pub figure: Figure,
    pub role: Role,
    pub reason: Message,
    pub timetable: Option<Timetable>,
    pub doubts: Vec<Doubt>,
}

/// Something that the game may do with a thing, and that the scene does not state.
#[derive(Clone)]
pub enum Doubt {
    /// It has this influence where it stands.
    InPlace(Influence),
    /// It moves within this area, in a way that cannot be simulated.
    Sweeps(Rect),
    /// It may end up anywhere.
    Anywhere,
    /// It may give the player moves that the profile lacks.
    GrantsMoves,
}

impl Scene {
    pub fn new(name: &str, format: Format, facts: SceneFacts) -> Self {
        Self {
            name: name.into(),
            format,
            grids: Vec::new(),
            tile_size: None,
            things: Vec::new(),
            facts,
            notes: Vec::new(),
            warnings: Vec::new(),
            unread: Vec::new(),
            unknowns: Vec::new(),
            markers: Vec::new(),
        }
    }

    /// How many cells and shapes a body could stand on.
    pub fn ground(&self) -> usize {
        let in_grid = |grid: &TileGrid| {
            grid.cells.iter().filter(|cell| carries(grid.kinds[cell.kind as usize].role)).count()
        };
        let things = self.things.iter().filter(|thing| carries(thing.role)).count();
        self.grids.iter().map(in_grid).sum::<usize>() + things
    }
}

pub fn carries(role: Role) -> bool {
    matches!(role, Role::Solid | Role::OneWay)
}
