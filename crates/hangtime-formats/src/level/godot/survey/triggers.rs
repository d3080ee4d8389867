//! Areas: goals, pickups, hazards and ladders, by their names and else by their scripts.

use hangtime::Influence;
use hangtime_messages::msg;

use super::{Finding, Survey, bounds_of};
use crate::level::Role;
use crate::level::error::Result;
use crate::level::godot::labels;
use crate::level::godot::script::Effect;
use crate::level::godot::shapes::is_disabled;
use crate::level::godot::text::{Lookup, Value};
use crate::level::godot::tree::NodeId;
use crate::level::rules::Meaning;
use crate::level::scene::{Doubt, names};
use crate::level::sketch::Label;

/// More properties than this on one node are passed over.
const MAX_VARIABLES: usize = 32;

impl Survey<'_, '_> {
    pub(super) fn add_trigger(&mut self, id: NodeId) -> Result<()> {
        let (tree, labels) = (self.tree, labels::with_holders(self.tree, id));
        let finding = self.judge_trigger(id, &labels);
        // A door's shape may be off until the door opens.
        let is_on = |&shape: &NodeId| !is_disabled(&tree[shape]) && !self.is_out_of_physics(id);
        let shapes: Vec<_> =
            tree.shapes(id).filter(|it| is_on(it) || self.effects.may_switch(tree, *it)).collect();
        if finding.role == Role::Pickup {
            return self.add_as_one_box(id, &shapes, finding);
        }
        let is_likely_goal = finding.role == Role::Empty
            && names::of_trigger(&labels).is_none()
            && names::is_likely_goal(&labels);
        let (first, labels) = (self.scene.things.len(), [labels, self.destination(id)].concat());
        for shape_id in shapes {
            let shape = self.shape(shape_id)?;
            let is_collision = matches!(finding.role, Role::Hazard | Role::Ladder);
            let finding = match finding.role {
                Role::Hazard if self.effects.may_vanish(tree, shape_id) => {
                    Finding::new(Role::Hazard, msg!("godot-may-switch")).with(Influence::Switched)
                }
                _ => finding.clone(),
            };
            let bounds = bounds_of(&shape.figures).filter(|_| is_collision);
            let placed = self.place(shape_id, bounds, shape.is_circle, finding)?;
            self.add_figures(id, &labels, &shape.figures, &placed)?;
        }
        if is_likely_goal {
            self.likely_goals.extend(first..self.scene.things.len());
        }
        Ok(())
    }

    fn judge_trigger(&mut self, id: NodeId, labels: &[Label]) -> Finding {
        let meaning = names::of_trigger(labels)
            .or_else(|| self.layer_meaning(self.tree[id].layers("collision_layer")));
        let parts = || [id].into_iter().chain(self.tree.holders(id));
        // A hazard that a script walks about is an enemy, whatever its area is called.
        let walker = self
            .tree
            .holders(id)
            .find(|&it| self.effects.has(it, Effect::Moves) && self.has_sprite(it));
        let enemy = walker
            .filter(|_| meaning == Some(Meaning::Hazard))
            .or((meaning == Some(Meaning::Actor)).then_some(id));
        let scripts: Vec<_> = parts().filter_map(|it| self.effects.script(it)).collect();
        let affects = |effect| scripts.iter().any(|script| script.affects_visitor(effect));
        let bends_gravity = ["gravity_space_override", "space_override"]
            .iter()
            .any(|key| self.tree[id].number(key).is_some_and(|it| it != 0.0));
        let ignored = |reason| Finding::new(Role::Empty, reason);
        let hurts = affects(Effect::Hurts) || scripts.iter().any(|it| it.reloads_scene);
        let grants_moves = scripts.iter().any(|it| it.grants_moves);
        let mut finding = match meaning {
            _ if enemy.is_some() => ignored(msg!("godot-creature")),
            Some(Meaning::Spring) => ignored(msg!("godot-throws")).with(Influence::Throws),
            Some(Meaning::Note) => ignored(msg!("godot-no-role")),
            // As a `FirePowerUp` does.
            Some(Meaning::Hazard) if !hurts && grants_moves && names::mentions_pickup(labels) => {
                Finding::new(Role::Pickup, msg!("godot-its-name"))
            }
            Some(Meaning::Hazard) if !hurts && names::may_only_set_off(labels) => {
                Finding::new(Role::Hazard, msg!("scene-may-only-set-off")).with(Influence::Switched)
            }
            Some(meaning) => Finding::new(meaning.role(), msg!("godot-its-name")),
            None if hurts => Finding::new(Role::Hazard, msg!("godot-script-hurts")),
            None if scripts.iter().any(|it| it.changes_scene) => {
                Finding::new(Role::Goal, msg!("godot-script-leaves"))
            }
            None if affects(Effect::Pushes) || bends_gravity => {
                ignored(msg!("godot-throws")).with(Influence::Throws)
            }
            None if affects(Effect::Moves) => {
                ignored(msg!("godot-teleports")).with(Influence::Portal)
            }
            None => match names::influence_of_trigger(labels) {
                Some(influence) => ignored(msg!("godot-named-as-device")).with(influence),
                None => ignored(msg!("godot-no-role")),
            },
        };
        // A spring or a pool sets the player's speed too, and is already allowed for.
        if matches!(finding.role, Role::Pickup | Role::Empty)
            && finding.doubts.is_empty()
            && enemy.is_none()
            && grants_moves
        {
            finding.reason = msg!("godot-grants-moves");
            finding.doubts.push(Doubt::GrantsMoves);
        }
        if let Some(enemy) = enemy {
            self.note_creature(enemy);
        }
        finding
    }

    /// What a trigger's scripts say of where it leads: their variables that hold a scene or a name,
    /// or else the one scene that they change to.
    fn destination(&mut self, id: NodeId) -> Vec<Label> {
        let (tree, mut labels, mut in_code) = (self.tree, Vec::new(), None);
        for part in [id].into_iter().chain(tree.holders(id)) {
            let Some(script) = self.effects.script(part) else { continue };
            if script.changes_scene && script.scenes.len() == 1 {
                in_code = in_code.or(script.scenes.first().cloned());
            }
            let is_own = |key: &str| !key.contains('/') && !key.starts_with('_');
            for (key, value) in tree[part].under("").filter(|it| is_own(it.0)).take(MAX_VARIABLES) {
                let text = match value {
                    Value::Text(uid) if uid.starts_with("uid://") => {
                        self.project.path_of(uid).map(|it| it.to_string()).or(value.as_setting())
                    }
                    Value::Text(_) | Value::External(_) => value.as_setting(),
                    _ => None,
                };
                labels.extend(text.and_then(|text| Label::property(key, &text)));
            }
        }
        let names_scene = |it: &Label| it.value.as_deref().is_some_and(|it| it.ends_with(".tscn"));
        let in_code = in_code.filter(|_| !labels.iter().any(names_scene));
        labels.extend(in_code.and_then(|scene| Label::property("next_scene", &scene)));
        labels
    }

    fn has_sprite(&self, id: NodeId) -> bool {
        self.tree[id].children.iter().any(|&it| self.tree[it].class.starts_with("AnimatedSprite"))
    }

    /// What the project's names for these physics layers say, if they all say it.
    pub(super) fn layer_meaning(&self, layers: u32) -> Option<Meaning> {
        let mut meanings = self.project.layer_names(layers).map(names::of_physics_layer);
        let first = meanings.next()??;
        meanings.all(|meaning| meaning == Some(first)).then_some(first)
    }

    /// Takes doors and the like for the goal, in a level that has no other.
    pub(super) fn settle_goals(&mut self) {
        if self.scene.things.iter().all(|thing| thing.role != Role::Goal) {
            for &index in &self.likely_goals {
                let thing = &mut self.scene.things[index];
                (thing.role, thing.reason) = (Role::Goal, msg!("godot-likely-goal"));
                thing.doubts.clear();
            }
        }
    }
}
