//! A scene's nodes, with every instance, inherited scene and override applied.

use std::{collections::HashMap, rc::Rc};

use hangtime::Vec2;

use super::text::{Lookup, NodeEntry, Value};

/// An index into the tree. A node's is greater than its parent's.
pub type NodeId = usize;

pub const ROOT: NodeId = 0;

#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    pub is_godot_3: bool,
    /// Nodes by their parent and name.
    pub(super) children: HashMap<(NodeId, Rc<str>), NodeId>,
    /// The nodes that `%Name` finds, by their owner and name.
    pub(super) unique: HashMap<(NodeId, Rc<str>), NodeId>,
}

#[derive(Default)]
pub struct Node {
    pub name: Rc<str>,
    pub class: Rc<str>,
    pub parent: Option<NodeId>,
    pub children: Vec<NodeId>,
    /// The root of the scene that declares it.
    pub owner: NodeId,
    pub depth: usize,
    /// The scene that it is the root of, then each that this inherits from.
    pub scenes: Vec<Rc<str>>,
    /// Its declaration, then each override.
    pub entries: Vec<Rc<NodeEntry>>,
    /// The middle of its cell, if it is a scene that is painted as a tile.
    pub cell_offset: Vec2,
    /// Whether it is a tile layer, or has one somewhere below it.
    pub holds_tiles: bool,
}

/// What a node's class means for collision.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Tiles,
    StaticBody,
    CharacterBody,
    RigidBody,
    Area,
    Shape,
    Other,
}

impl Kind {
    pub fn of(class: &str) -> Self {
        match class {
            "TileMap" | "TileMapLayer" => Kind::Tiles,
            "StaticBody2D" | "AnimatableBody2D" => Kind::StaticBody,
            "CharacterBody2D" | "KinematicBody2D" => Kind::CharacterBody,
            "RigidBody2D" => Kind::RigidBody,
            "Area2D" => Kind::Area,
            "CollisionShape2D" | "CollisionPolygon2D" => Kind::Shape,
            _ => Kind::Other,
        }
    }
}

impl Node {
    pub fn kind(&self) -> Kind {
        Kind::of(&self.class)
    }

    /// Whether it takes shapes: a body or an area.
    pub fn is_collision_object(&self) -> bool {
        !matches!(self.kind(), Kind::Tiles | Kind::Shape | Kind::Other)
    }

    pub fn groups(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().flat_map(|entry| &entry.groups).map(|group| &**group)
    }

    /// Each property whose key has this prefix, with the rest of its key. Overrides come first.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a Value)> {
        self.entries.iter().rev().flat_map(move |entry| entry.properties.under(prefix))
    }
}

impl Lookup for Node {
    fn get(&self, key: &str) -> Option<&Value> {
        self.entries.iter().rev().find_map(|entry| entry.properties.get(key))
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}

impl Tree {
    pub fn ids(&self) -> std::ops::Range<NodeId> {
        0..self.nodes.len()
    }

    /// The node itself, then its parent, and so on to the root.
    pub fn lineage(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self[id].parent)
    }

    /// The node itself, and everything below it.
    pub fn subtree(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![id];
        std::iter::from_fn(move || {
            let next = waiting.pop()?;
            waiting.extend(self[next].children.iter().rev());
            Some(next)
        })
    }

    /// The ancestors that are parts of one thing with a node, as a coin's root is with its area,
    /// or that hold things of one sort. The nearest comes first.
    pub fn holders(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self.lineage(id).skip(1).take_while(|&id| id != ROOT && !self[id].holds_tiles).take(3)
    }

    /// A body's or an area's own shapes.
    pub fn shapes(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        self[id].children.iter().copied().filter(|&child| self[child].kind() == Kind::Shape)
    }

    /// The node at a path such as `../Door` or `%Lift`.
    pub fn find(&self, from: NodeId, path: &str) -> Option<NodeId> {
        path.split('/').try_fold(from, |at, name| match (name, name.strip_prefix('%')) {
            ("" | ".", _) => Some(at),
            ("..", _) => self[at].parent,
            (_, Some(name)) => {
                let mut owners = [at, self[at].owner].into_iter();
                owners.find_map(|owner| self.unique.get(&(owner, name.into())).copied())
            }
            _ => self.children.get(&(at, name.into())).copied(),
        })
    }

    /// The path from the root, which is `.` itself.
    pub fn path(&self, id: NodeId) -> String {
        let below_root = self.lineage(id).filter(|&id| id != ROOT);
        let mut names: Vec<&str> = below_root.map(|id| &*self[id].name).collect();
        names.reverse();
        if names.is_empty() { ".".into() } else { names.join("/") }
    }
}
