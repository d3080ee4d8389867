//! What a tree's scripts may do to each of its nodes.

use std::{collections::HashSet, rc::Rc};

use super::{Effect, Script, Subject, fold};
use crate::level::error::Result;
use crate::level::godot::project::Project;
use crate::level::godot::text::{Lookup, Value};
use crate::level::godot::tree::{Kind, NodeId, ROOT, Tree};
use crate::level::limits::Budget;

pub struct Effects {
    scripts: Vec<Option<Rc<Script>>>,
    effects: HashSet<(NodeId, Effect)>,
}

impl Effects {
    /// The player's scripts are left out: what they do to the level is the player's doing.
    pub fn of(tree: &Tree, player: Option<NodeId>, project: &mut Project) -> Result<Self> {
        let mut scripts = vec![None; tree.nodes.len()];
        let (mut effects, mut work) = (HashSet::new(), Budget::DETAILS);
        let in_player: HashSet<NodeId> =
            player.into_iter().flat_map(|it| tree.subtree(it)).collect();
        for id in tree.ids().filter(|id| !in_player.contains(id)) {
            let Some(script) = project.script(tree[id].get("script")) else { continue };
            let is_path = |(_, value): &(&str, &Value)| matches!(value, Value::NodePath(_));
            work.spend(tree[id].under("").count())?;
            let exported: Vec<_> =
                tree[id].under("").filter(is_path).map(|(key, path)| (fold(key), path)).collect();
            work.spend(script.effects.len() * (1 + exported.len()))?;
            for (Subject { variable, path }, effect) in &script.effects {
                let from = match variable {
                    None => Some(id),
                    Some(name) => {
                        let path = exported.iter().find(|(key, _)| key == name);
                        path.and_then(|(_, path)| tree.find(id, path.as_text()?))
                    }
                };
                effects.extend(from.and_then(|from| Some((tree.find(from, path)?, *effect))));
            }
            scripts[id] = Some(script);
        }
        // What a script does to the whole level changes nothing within it.
        effects.retain(|&(id, _)| id != ROOT || tree[ROOT].kind() == Kind::Tiles);
        Ok(Self { scripts, effects })
    }

    pub fn script(&self, id: NodeId) -> Option<&Script> {
        self.scripts[id].as_deref()
    }

    pub fn has(&self, id: NodeId, effect: Effect) -> bool {
        self.effects.contains(&(id, effect))
    }

    pub fn add(&mut self, id: NodeId, effect: Effect) {
        self.effects.insert((id, effect));
    }

    /// Whether a node may be turned on or off, alone or with what holds it.
    pub fn may_switch(&self, tree: &Tree, id: NodeId) -> bool {
        self.reaches(tree, id, Effect::Switches)
    }

    /// Whether a node may be turned off or removed.
    pub fn may_vanish(&self, tree: &Tree, id: NodeId) -> bool {
        self.may_switch(tree, id) || self.reaches(tree, id, Effect::Removes)
    }

    /// What befalls a whole room, such as being freed as the player leaves, does not count.
    fn reaches(&self, tree: &Tree, id: NodeId, effect: Effect) -> bool {
        let holders = tree.lineage(id).skip(1).take_while(|&it| !tree[it].holds_tiles);
        holders.chain([id]).any(|it| self.has(it, effect))
    }
}
