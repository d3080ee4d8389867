//! Scripts that bear on the whole level: they add collision as the game runs, by instancing a
//! solid or by painting tiles, or they give the player moves.

use std::rc::Rc;

use hangtime::Vec2;
use hangtime_messages::{Message, msg};

use super::{Finding, Placed, Survey};
use crate::level::Role;
use crate::level::error::Result;
use crate::level::geometry::Outline;
use crate::level::godot::labels;
use crate::level::godot::script::Effect;
use crate::level::godot::text::{Lookup, Resource, Value};
use crate::level::godot::tree::{Kind, NodeId};
use crate::level::scene::{Doubt, Figure};

/// A scene with more nodes than this is a room to load, and not a thing to put in this one.
const MAX_PROP_NODES: usize = 24;

impl Survey<'_, '_> {
    pub(super) fn add_spawner(&mut self, id: NodeId) -> Result<()> {
        let node = &self.tree[id];
        if node.kind() == Kind::Tiles
            && self.effects.has(id, Effect::Repaints)
            && self.may_paint_solids(id)?
        {
            return self.add_doubt_everywhere(
                id,
                msg!("godot-script-may-repaint"),
                Doubt::Anywhere,
            );
        }
        let Some(script) = self.effects.script(id).filter(|it| it.instantiates) else {
            return Ok(());
        };
        let exported = node.under("").filter_map(|(_, value)| match value {
            Value::External(link) if link.path.ends_with(".tscn") => Some(link.path.clone()),
            _ => None,
        });
        let scenes: Vec<Rc<str>> = exported.chain(script.scenes.iter().cloned()).collect();
        self.details.spend(scenes.len() * MAX_PROP_NODES)?;
        if scenes.iter().any(|path| self.is_solid_prop(path)) {
            self.add_doubt_everywhere(id, msg!("godot-spawns-solids"), Doubt::Anywhere)?;
        }
        Ok(())
    }

    /// A script that is no trigger's, such as one that counts coins. A trigger has its own doubt.
    pub(super) fn add_giver_of_moves(&mut self, id: NodeId) -> Result<()> {
        let tree = self.tree;
        let is_its_trigger =
            |&it: &NodeId| tree[it].kind() == Kind::Area && tree.holders(it).any(|up| up == id);
        if self.effects.script(id).is_some_and(|script| script.grants_moves)
            && !tree[id].children.iter().any(is_its_trigger)
        {
            self.add_doubt_everywhere(id, msg!("godot-grants-moves"), Doubt::GrantsMoves)?;
        }
        Ok(())
    }

    fn may_paint_solids(&mut self, id: NodeId) -> Result<bool> {
        let (set, _) = self.project.apart(|it| it.resource(self.tree[id].get("tile_set")));
        let has_physics =
            |set: Rc<Resource>| set.properties.under("physics_layer_").next().is_some();
        Ok(self.tree.is_godot_3 || set?.is_none_or(has_physics))
    }

    fn is_solid_prop(&mut self, path: &Rc<str>) -> bool {
        self.project.scene(path).is_ok_and(|scene| {
            let has =
                |kind| scene.nodes.iter().any(|it| it.class.as_deref().map(Kind::of) == Some(kind));
            scene.nodes.len() <= MAX_PROP_NODES && has(Kind::StaticBody) && !has(Kind::Tiles)
        })
    }

    fn add_doubt_everywhere(&mut self, id: NodeId, reason: Message, doubt: Doubt) -> Result<()> {
        let finding = Finding { doubts: vec![doubt], ..Finding::new(Role::Empty, reason) };
        let placed = Placed { finding, transform: self.motion.saved[id], timetable: None };
        let origin = Figure::Outline(Outline::point(Vec2::ZERO));
        self.add_figures(id, &labels::own(self.tree, id), &[origin], &placed)
    }
}
