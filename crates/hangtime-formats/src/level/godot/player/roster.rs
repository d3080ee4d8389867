//! The scenes of a project that hold a player, for levels that hold none.

use std::{cmp::Reverse, collections::HashSet, rc::Rc};

use super::candidates::{self, Claim};
use super::{Host, Player};
use crate::level::error::Result;
use crate::level::geometry::Transform;
use crate::level::godot::instancing::instantiate;
use crate::level::godot::placement;
use crate::level::godot::project::Project;
use crate::level::godot::text::{File, Value};
use crate::level::godot::tree::{Kind, NodeId, ROOT, Tree};

/// It is made when it is first needed, and serves every level of the project.
#[derive(Default)]
pub struct Roster(Option<Vec<Entry>>);

struct Entry {
    file: Rc<File>,
    tree: Tree,
    body: NodeId,
    claim: Claim,
    /// Every scene that is instanced in it.
    scenes: HashSet<Rc<str>>,
    is_level: bool,
}

/// How a scene with a player stands to a level, from the least telling to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Relation {
    OtherLevel,
    /// It is the player's own scene.
    Own,
    /// It has no ground, so it loads its levels at run time.
    Loader,
    /// A loader that names this level, as it would its first.
    NamesIt,
    InstancesIt,
}

impl Roster {
    pub fn player_for(
        &mut self,
        level: &Tree,
        wanted: Option<&str>,
        project: &mut Project,
    ) -> Result<Option<Player>> {
        if self.0.is_none() {
            self.0 = Some(project.apart(|project| entries(wanted, project)).0?);
        }
        let Some(own) = level[ROOT].scenes.first().and_then(|path| project.scene(path).ok()) else {
            return Ok(None);
        };
        let ranked = self.0.iter().flatten().rev().map(|entry| (entry, entry.relation_to(&own)));
        let best = ranked.max_by_key(|(entry, relation)| {
            (
                *relation == Relation::InstancesIt,
                entry.claim.rank(),
                *relation,
                Reverse(entry.tree.nodes.len()),
            )
        });
        let Some((entry, relation)) = best else { return Ok(None) };
        let instance = entry.tree.ids().find(|&id| entry.tree[id].scenes.contains(&own.path));
        let player = match instance {
            Some(instance) => entry.player_above(instance, level, project)?,
            None => {
                let mut player = Player::at(&entry.tree, entry.body, Transform::NONE, project)?;
                player.is_start_guessed = relation == Relation::NamesIt;
                player.facts.node = None;
                player.facts.origin = player.facts.origin.filter(|_| player.is_start_guessed);
                player
            }
        };
        Ok(Some(player.found_in(&entry.file.path)))
    }
}

/// A scene that cannot be read is no concern of the level that was opened, and is passed over.
fn entries(wanted: Option<&str>, project: &mut Project) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for path in project.scenes()? {
        let Ok(file) = project.scene(&path) else { continue };
        let Ok(tree) = instantiate(project, &file) else { continue };
        if let Some(found) = candidates::best(&tree, wanted, project) {
            let scenes = tree.nodes.iter().flat_map(|node| node.scenes.iter().cloned()).collect();
            let is_level =
                tree.nodes.iter().any(|node| matches!(node.kind(), Kind::StaticBody | Kind::Tiles));
            entries.push(Entry {
                file,
                tree,
                body: found.body,
                claim: found.claim,
                scenes,
                is_level,
            });
        }
    }
    Ok(entries)
}

impl Entry {
    fn relation_to(&self, level: &File) -> Relation {
        let is_own = self.body == ROOT
            || self.tree[self.body].scenes.is_empty() && self.tree[self.body].depth == 1;
        if self.scenes.contains(&level.path) {
            Relation::InstancesIt
        } else if self.is_level {
            Relation::OtherLevel
        } else if self.names(level) {
            Relation::NamesIt
        } else if is_own {
            Relation::Own
        } else {
            Relation::Loader
        }
    }

    fn names(&self, level: &File) -> bool {
        let name = level.path.rsplit('/').next();
        let is_level =
            |text: &str| Some(text) == level.uid.as_deref() || text.rsplit('/').next() == name;
        let mut values = self.file.nodes.iter().flat_map(|node| node.properties.under(""));
        self.file.links.iter().any(|link| link.path == level.path)
            || values.any(|(_, value)| matches!(value, Value::Text(text) if is_level(text)))
    }

    /// The player in the coordinates of the level, whose root is `instance` here.
    fn player_above(
        &self,
        instance: NodeId,
        level: &Tree,
        project: &mut Project,
    ) -> Result<Player> {
        let (here, alone) = (placement::saved(&self.tree)[instance], placement::saved(level)[ROOT]);
        let player = Player::at(&self.tree, self.body, here.inverse().then(alone), project)?;
        let host = Host {
            scene: self.file.path.clone(),
            level_path: self.tree.path(instance),
            offset: here.origin() - alone.origin(),
        };
        Ok(Player { host: Some(host), ..player })
    }
}
