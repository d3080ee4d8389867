//! Builds a scene's tree, as Godot does when it instantiates one.

use std::{collections::HashMap, rc::Rc};

use hangtime_messages::msg;

use super::limits::{self, INSTANCE_DEPTH, OVERRIDES, TREE_DEPTH};
use super::project::Project;
use super::text::{File, Link, Lookup, NodeEntry};
use super::tiles;
use super::tree::{Kind, Node, NodeId, ROOT, Tree};
use crate::level::error::{LevelError, Result};
use crate::level::limits::Budget;
use crate::level::loader::extension;
use crate::text::printable;

/// Models, which are instanced like scenes and hold nothing in 2D.
const MODEL_EXTENSIONS: &[&str] = &["glb", "gltf", "blend", "fbx", "dae", "obj"];

pub fn instantiate(project: &mut Project, scene: &File) -> Result<Tree> {
    let tree = Tree { is_godot_3: scene.is_godot_3, ..Tree::default() };
    let mut builder = Builder {
        project,
        tree,
        sizes: HashMap::new(),
        nodes: limits::NODES,
        cells: limits::CELLS,
    };
    builder.count_and_add(scene, None)?;
    // The tree grows as this runs, since a scene that is painted as a tile may have tiles too.
    let (mut next, mut layers) = (ROOT, Budget::LAYERS);
    while next < builder.tree.nodes.len() {
        if builder.tree[next].kind() == Kind::Tiles {
            layers.spend(1)?;
            builder.add_scene_tiles(next)?;
        }
        next += 1;
    }
    Ok(builder.tree)
}

struct Builder<'a, 'p> {
    project: &'a mut Project<'p>,
    tree: Tree,
    /// How many nodes and overrides each scene has, with those of its instances.
    sizes: HashMap<Rc<str>, usize>,
    nodes: Budget,
    cells: Budget,
}

impl Builder<'_, '_> {
    /// Counts first, so that a scene that is too large is refused before any of it is built.
    fn count_and_add(&mut self, scene: &File, parent: Option<NodeId>) -> Result<NodeId> {
        let size = self.size_of(scene, &mut Vec::new())?;
        self.nodes.spend(size)?;
        self.project.nodes.spend(size)?;
        let name = scene.nodes.first().map(|root| root.name.clone()).unwrap_or_default();
        self.add_scene(scene, parent, &name, 0)
    }

    /// `open` holds the scenes that lead to this one, each instancing the next.
    fn size_of(&mut self, scene: &File, open: &mut Vec<Rc<str>>) -> Result<usize> {
        if let Some(&size) = self.sizes.get(&scene.path) {
            return Ok(size);
        } else if let Some(first) = open.iter().position(|path| *path == scene.path) {
            let chain = printable(&format!("{} -> {}", open[first..].join(" -> "), scene.path));
            return Err(LevelError::new(msg!("godot-instance-cycle", chain)));
        } else if open.len() > INSTANCE_DEPTH {
            return Err(instances_too_deep());
        }
        open.push(scene.path.clone());
        let mut size = scene.nodes.len();
        for link in scene.nodes.iter().filter_map(|entry| entry.instance.as_deref()) {
            if let (Some(instance), _) = self.look_up(link)? {
                size = size.saturating_add(self.size_of(&instance, open)?);
            }
        }
        open.pop();
        self.sizes.insert(scene.path.clone(), size);
        Ok(size)
    }

    /// The scene that a link leads to, and whether it could hold collision and is unavailable.
    fn look_up(&mut self, link: &Link) -> Result<(Option<Rc<File>>, bool)> {
        if MODEL_EXTENSIONS.contains(&&*extension(&link.path).to_lowercase()) {
            return Ok((None, false));
        }
        let (scene, unavailable) = self.project.apart(|project| project.follow(link));
        Ok((scene?, !unavailable.is_empty()))
    }

    fn add_scene(
        &mut self,
        scene: &File,
        parent: Option<NodeId>,
        name: &Rc<str>,
        depth: usize,
    ) -> Result<NodeId> {
        let Some((first, others)) = scene.nodes.split_first() else {
            let path = printable(&self.project.file_path(&scene.path));
            return Err(LevelError::new(msg!("godot-no-nodes")).in_file(&path));
        };
        let root = self.add_node(first, parent, name, depth)?;
        self.tree.nodes[root].scenes.insert(0, scene.path.clone());
        for entry in others {
            let parent = self.tree.find(root, entry.parent.as_deref().unwrap_or("."));
            let id = if entry.class.is_some() || entry.instance.is_some() || entry.is_placeholder {
                // Godot puts a node whose parent has vanished under the root.
                let id = self.add_node(entry, parent.or(Some(root)), &entry.name, depth)?;
                self.tree.nodes[id].owner = root;
                id
            } else if let Some(id) = parent.and_then(|parent| self.tree.find(parent, &entry.name)) {
                if self.tree[id].entries.len() > OVERRIDES {
                    let path = printable(&self.tree.path(id));
                    return Err(LevelError::new(msg!(
                        "godot-too-many-overrides",
                        path,
                        limit = OVERRIDES
                    )));
                }
                self.tree.nodes[id].entries.push(entry.clone());
                id
            } else {
                continue;
            };
            if entry.properties.flag("unique_name_in_owner") == Some(true) {
                self.tree.unique.insert((root, entry.name.clone()), id);
            }
        }
        Ok(root)
    }

    fn add_node(
        &mut self,
        entry: &Rc<NodeEntry>,
        parent: Option<NodeId>,
        name: &Rc<str>,
        depth: usize,
    ) -> Result<NodeId> {
        let instance = match &entry.instance {
            Some(_) if depth >= INSTANCE_DEPTH => return Err(instances_too_deep()),
            Some(link) => self.instance(link, parent)?,
            None => None,
        };
        let id = match instance {
            Some(scene) => self.add_scene(&scene, parent, name, depth + 1)?,
            None => self.add_bare_node(entry.class.clone().unwrap_or_default(), parent, name)?,
        };
        self.tree.nodes[id].entries.push(entry.clone());
        Ok(id)
    }

    fn instance(&mut self, link: &Link, parent: Option<NodeId>) -> Result<Option<Rc<File>>> {
        let (scene, is_unavailable) = self.look_up(link)?;
        let is_interface = |id: NodeId| &*self.tree[id].class == "CanvasLayer";
        // A menu that is missing takes nothing from the level, so it is not reported.
        if is_unavailable && !parent.is_some_and(|it| self.tree.lineage(it).any(is_interface)) {
            return self.project.follow(link);
        }
        Ok(scene)
    }

    fn add_bare_node(
        &mut self,
        class: Rc<str>,
        parent: Option<NodeId>,
        name: &Rc<str>,
    ) -> Result<NodeId> {
        let id = self.tree.nodes.len();
        let depth = parent.map_or(0, |parent| self.tree[parent].depth + 1);
        if depth > TREE_DEPTH {
            return Err(LevelError::new(msg!("godot-tree-too-deep", limit = TREE_DEPTH)));
        }
        self.tree.nodes.push(Node { name: name.clone(), class, parent, depth, ..Node::default() });
        if let Some(parent) = parent {
            self.tree.nodes[parent].children.push(id);
            self.tree.children.insert((parent, name.clone()), id);
        }
        if self.tree[id].kind() == Kind::Tiles {
            for holder in self.tree.lineage(id).collect::<Vec<_>>() {
                self.tree.nodes[holder].holds_tiles = true;
            }
        }
        Ok(id)
    }

    fn add_scene_tiles(&mut self, layer: NodeId) -> Result<()> {
        let painted = tiles::painted_scenes(&self.tree[layer], self.project, &mut self.cells);
        for tile in painted.map_err(|error| error.in_layer(&self.tree.path(layer)))? {
            if let Some(scene) = self.instance(&tile.scene, Some(layer))? {
                let id = self.count_and_add(&scene, Some(layer))?;
                self.tree.nodes[id].cell_offset = tile.middle;
            }
        }
        Ok(())
    }
}

fn instances_too_deep() -> LevelError {
    LevelError::new(msg!("godot-instances-too-deep", limit = INSTANCE_DEPTH))
}
