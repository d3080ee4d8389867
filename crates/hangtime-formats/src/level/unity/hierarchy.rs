//! The tree of game objects, as the editor's Hierarchy shows it.

use hangtime::Vec2;
use hangtime_messages::msg;

use super::class::{Class, Collider};
use super::limits;
use super::matrix::Matrix;
use super::prefab::{Contents, Object};
use super::yaml::Value;
use crate::level::error::{LevelError, Result};
use crate::text::printable;

pub struct Hierarchy<'a> {
    /// Each comes after its parent.
    nodes: Vec<Node<'a>>,
}

struct Node<'a> {
    object: &'a Object,
    parent: Option<usize>,
    depth: usize,
    components: Vec<&'a Object>,
    to_world: Matrix,
    is_active: bool,
    /// The scripts of other game objects that have it, or one of its colliders, in a field.
    held_by: Vec<&'a Object>,
}

impl<'a> Hierarchy<'a> {
    pub fn new(contents: &'a Contents) -> Result<Self> {
        let objects = &contents.objects;
        let mut components = vec![Vec::new(); objects.len()];
        let mut children = vec![Vec::new(); objects.len()];
        let mut held_by = vec![Vec::new(); objects.len()];
        let mut pending = Vec::new();
        for (index, object) in objects.iter().enumerate().filter(|(_, it)| !it.is_removed) {
            let Some(owner) = object.owner else { continue };
            components[owner].push(object);
            match object.parent {
                _ if !object.class.is_transform() => {}
                Some(parent) => children[parent].push(index),
                None => pending.push((index, None)),
            }
            let held = object.links.iter().filter_map(|&link| match objects[link].class {
                Class::GameObject => Some(link),
                Class::Collider(_) => objects[link].owner,
                _ => None,
            });
            held.filter(|&held| held != owner).for_each(|held| held_by[held].push(object));
        }
        refuse_loops(objects)?;

        let mut nodes: Vec<Node> = Vec::new();
        pending.reverse();
        while let Some((index, parent)) = pending.pop() {
            let transform = &objects[index];
            let Some(owner) = transform.owner.filter(|&it| !objects[it].is_removed) else {
                continue;
            };
            let above = parent.map(|parent: usize| &nodes[parent]);
            let node = Node {
                object: &objects[owner],
                parent,
                depth: above.map_or(0, |above| above.depth + 1),
                components: std::mem::take(&mut components[owner]),
                to_world: above
                    .map_or(Matrix::IDENTITY, |it| it.to_world)
                    .around(to_parent(transform)),
                is_active: above.is_none_or(|above| above.is_active)
                    && !objects[owner].fields.get("m_IsActive").is_off(),
                held_by: std::mem::take(&mut held_by[owner]),
            };
            if node.depth > limits::HIERARCHY_DEPTH {
                let limit = limits::HIERARCHY_DEPTH;
                return Err(LevelError::new(msg!("unity-hierarchy-too-deep", limit)));
            }
            pending.extend(children[index].iter().rev().map(|&child| (child, Some(nodes.len()))));
            nodes.push(node);
        }
        Ok(Self { nodes })
    }

    /// Every game object, active or not. Those below one follow it at once.
    pub fn objects(&self) -> impl Iterator<Item = GameObject<'_>> + Clone {
        (0..self.nodes.len()).map(|index| GameObject { nodes: &self.nodes, index })
    }
}

/// A transform that is its own ancestor hangs under no root, and would be left out in silence.
fn refuse_loops(objects: &[Object]) -> Result<()> {
    // The walk up from each object marks what it passes with that object's index.
    let mut passed_by = vec![None; objects.len()];
    for start in 0..objects.len() {
        let mut next = Some(start);
        while let Some(index) = next.filter(|&index| passed_by[index].is_none()) {
            passed_by[index] = Some(start);
            next = objects[index].parent;
        }
        if let Some(index) = next.filter(|&index| index != start || objects[start].parent.is_some())
            && passed_by[index] == Some(start)
        {
            let owner =
                objects[index].owner.map(|owner| objects[owner].fields.get("m_Name").text());
            let name = printable(owner.unwrap_or_default());
            let cycle = LevelError::new(msg!("unity-own-parent", name));
            return Err(cycle.help(msg!("unity-bad-yaml-help")));
        }
    }
    Ok(())
}

fn to_parent(transform: &Object) -> Matrix {
    let is_laid_out = transform.class == Class::RectTransform;
    let position = if is_laid_out { "m_AnchoredPosition" } else { "m_LocalPosition" };
    Matrix::of_transform(&transform.fields, transform.fields.get(position))
}

#[derive(Clone, Copy)]
pub struct GameObject<'a> {
    nodes: &'a [Node<'a>],
    index: usize,
}

impl PartialEq for GameObject<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<'a> GameObject<'a> {
    fn node(self) -> &'a Node<'a> {
        &self.nodes[self.index]
    }

    /// Its place among all game objects.
    pub fn index(self) -> usize {
        self.index
    }

    pub fn saved(self) -> &'a Object {
        self.node().object
    }

    pub fn name(self) -> &'a str {
        self.saved().fields.get("m_Name").text()
    }

    /// Its name after those of its ancestors: `Grid/Ground`.
    pub fn path(self) -> String {
        let mut names: Vec<_> = self.and_ancestors().map(Self::name).collect();
        names.reverse();
        printable(&names.join("/"))
    }

    pub fn tag(self) -> Option<&'a str> {
        Some(self.saved().fields.get("m_TagString").text())
            .filter(|tag| !matches!(*tag, "" | "Untagged"))
    }

    /// The number of its layer, from 0 to 31.
    pub fn layer(self) -> usize {
        self.saved().fields.get("m_Layer").integer().map_or(0, |layer| layer.clamp(0, 31) as usize)
    }

    pub fn to_world(self) -> Matrix {
        self.node().to_world
    }

    /// Where it is in the world, with y up.
    pub fn position(self) -> Vec2 {
        self.to_world().apply(Vec2::ZERO)
    }

    /// Whether it and all its ancestors are active.
    pub fn is_active(self) -> bool {
        self.node().is_active
    }

    pub fn held_by(self) -> &'a [&'a Object] {
        &self.node().held_by
    }

    pub fn parent(self) -> Option<Self> {
        self.node().parent.map(|index| Self { index, ..self })
    }

    /// Itself, then each ancestor from the nearest.
    pub fn and_ancestors(self) -> impl Iterator<Item = Self> + Clone {
        std::iter::successors(Some(self), |object| object.parent())
    }

    /// Itself, then everything below it.
    pub fn and_descendants(self) -> impl Iterator<Item = Self> + Clone {
        let later = (self.index + 1..self.nodes.len()).map(move |index| Self { index, ..self });
        std::iter::once(self).chain(later.take_while(move |it| it.node().depth > self.node().depth))
    }

    pub fn components(self) -> impl Iterator<Item = &'a Object> + Clone {
        self.node().components.iter().copied()
    }

    /// Its 2D colliders, enabled or not.
    pub fn colliders(self) -> impl Iterator<Item = (Collider, &'a Value)> + Clone {
        self.components().filter_map(|component| match component.class {
            Class::Collider(kind) => Some((kind, &component.fields)),
            _ => None,
        })
    }

    /// The fields of each enabled component of this class.
    pub fn enabled(self, class: Class) -> impl Iterator<Item = &'a Value> + Clone {
        let of_class = self.components().filter(move |component| component.class == class);
        of_class.map(|component| &component.fields).filter(|it| !it.get("m_Enabled").is_off())
    }

    /// The nearest component of this class, on itself or an ancestor, with its game object.
    pub fn nearest(self, class: Class) -> Option<(Self, &'a Value)> {
        self.and_ancestors().find_map(|object| Some((object, object.enabled(class).next()?)))
    }
}
