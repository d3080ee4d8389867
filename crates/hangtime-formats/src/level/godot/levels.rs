//! Tells a project's levels from its menus, its props and the parts that levels are made of.

use std::{collections::HashMap, rc::Rc};

use super::instancing::instantiate;
use super::project::{Project, decode};
use super::tiles::SavedLayer;
use super::tree::{Kind, ROOT, Tree};
use crate::level::error::Result;
use crate::level::loader::stem;

/// What the text of a scene holds if it has ground of its own.
const GROUND_MARKS: [&str; 3] = ["tile_map_data", "tile_data", "\"StaticBody2D\""];

/// A scene that may be a level. Only its reading can tell whether any of its tiles collide.
pub struct Candidate {
    pub path: Rc<str>,
    /// Its file's stem, with as much of its path as tells it from the others.
    pub name: String,
}

/// The scenes that have ground and are no part of a scene with more, in order of path.
pub fn candidates(project: &mut Project) -> Result<Vec<Candidate>> {
    let mut paths = project.scenes()?;
    // Add-ons bring their own examples.
    if paths.iter().any(|path| !path.starts_with("res://addons/")) {
        paths.retain(|path| !path.starts_with("res://addons/"));
    }
    let mut grounds = Vec::new();
    // For each scene that is instanced or inherited, the most ground that any of its users has.
    let mut largest_user = HashMap::<Rc<str>, usize>::new();
    for path in paths {
        let (tree, _) = project.apart(|project| {
            let scene = project.scene(&path)?;
            instantiate(project, &scene)
        });
        let tree = match tree {
            Ok(tree) => tree,
            // A level that is broken must not pass by being left out.
            Err(error) if has_ground_marks(&path, project) => {
                return Err(error.in_file(&project.file_path(&path)));
            }
            Err(_) => continue,
        };
        let ground = ground(&tree);
        for part in tree.nodes.iter().flat_map(|node| &node.scenes).filter(|&part| *part != path) {
            let most = largest_user.entry(part.clone()).or_default();
            *most = ground.max(*most);
        }
        if ground > 0 && !tree[ROOT].is_collision_object() {
            grounds.push((path, ground));
        }
    }
    grounds.retain(|(path, ground)| largest_user.get(path).is_none_or(|most| most <= ground));
    let mut namesakes = HashMap::<&str, usize>::new();
    grounds.iter().for_each(|(path, _)| *namesakes.entry(stem(path)).or_default() += 1);
    let candidate = |(path, _): &(Rc<str>, usize)| {
        let whole = path.trim_start_matches("res://").trim_end_matches(".tscn");
        let name = if namesakes[stem(path)] > 1 { whole } else { stem(path) };
        Candidate { path: path.clone(), name: name.into() }
    };
    Ok(grounds.iter().map(candidate).collect())
}

/// How many cells and static bodies a tree has.
fn ground(tree: &Tree) -> usize {
    let amounts = tree.nodes.iter().map(|node| match node.kind() {
        Kind::Tiles => SavedLayer::all(node).iter().map(SavedLayer::cell_count).sum(),
        Kind::StaticBody => 1,
        _ => 0,
    });
    amounts.sum()
}

fn has_ground_marks(path: &str, project: &mut Project) -> bool {
    let bytes = project.bytes(path).unwrap_or_default();
    GROUND_MARKS.iter().any(|mark| decode(&bytes).contains(mark))
}
