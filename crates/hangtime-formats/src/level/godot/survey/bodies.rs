//! Physics bodies: ground, platforms, loose things and creatures.

use hangtime::{Influence, Vec2};
use hangtime_messages::msg;

use super::{Finding, Survey, bounds_of};
use crate::level::Role;
use crate::level::error::Result;
use crate::level::geometry::Transform;
use crate::level::godot::labels;
use crate::level::godot::script::Effect;
use crate::level::godot::shapes::is_disabled;
use crate::level::godot::text::Lookup;
use crate::level::godot::tiles::Physics;
use crate::level::godot::tree::{Kind, NodeId};
use crate::level::rules::Meaning::{self, *};
use crate::level::rules::labels::find;
use crate::level::scene::names::{first_meaning, influence_of_solid, is_scenery};
use crate::level::scene::{Doubt, carries};
use crate::level::sketch::Label;

/// What a body's name may say. The first that it has counts, so a plain platform in a group of
/// traps stays a platform.
const BODY_MEANINGS: &[Meaning] =
    &[Hazard, Spring, Actor, Pickup, Platform, Ground, OneWay, Moving, Loose];

impl Survey<'_, '_> {
    pub(super) fn add_body(&mut self, id: NodeId) -> Result<()> {
        let (tree, mut labels) = (self.tree, labels::with_holders(self.tree, id));
        let blocks = self.blocks_player(Physics::of(&tree[id]));
        if self.is_another_creature(id, &labels) {
            self.is_creature[id] = true;
            self.note_creature(id);
            let mut finding = Finding::new(Role::Empty, msg!("godot-creature"));
            finding.doubts.extend(blocks.then_some(Doubt::InPlace(Influence::Roams)));
            return self.add_as_one_box(id, &tree.shapes(id).collect::<Vec<_>>(), finding);
        }
        let belt = tree[id].vector("constant_linear_velocity").filter(|it| it.x != 0.0);
        labels.extend(belt.and_then(|it| Label::property("conveyor_speed", &it.x.to_string())));
        for shape_id in tree.shapes(id) {
            let shape = self.shape(shape_id)?;
            let finding = self.judge_shape(id, shape_id, &labels, blocks);
            let bounds = bounds_of(&shape.figures).filter(|_| finding.role != Role::Empty);
            let placed = self.place(shape_id, bounds, shape.is_circle, finding)?;
            self.add_figures(id, &labels, &shape.figures, &placed)?;
        }
        Ok(())
    }

    /// Enemies are bodies too, and platforms are often characters, so the class does not tell.
    fn is_another_creature(&self, id: NodeId, labels: &[Label]) -> bool {
        let node = &self.tree[id];
        let player_scene = self.player.and_then(|player| player.facts.scene.as_deref());
        let is_second_player = node.scenes.iter().any(|scene| Some(&**scene) == player_scene);
        let is_lively = |part: NodeId| {
            self.effects.script(part).is_some_and(|script| script.walks)
                || self.tree[part].class.starts_with("AnimatedSprite")
                || self.tree[part].kind() == Kind::Area && node.kind() == Kind::CharacterBody
        };
        match (node.kind(), first_meaning(labels, BODY_MEANINGS)) {
            (Kind::StaticBody, _) => false,
            _ if is_second_player => true,
            (_, Some(Actor)) => true,
            (_, Some(Pickup)) => false,
            _ if is_scenery(labels) => false,
            (kind, _) => self.effects.script(id).is_some_and(|script| {
                !script.is_complete && kind == Kind::CharacterBody
                    || self.tree.subtree(id).any(is_lively)
            }),
        }
    }

    fn judge_shape(&self, body: NodeId, shape: NodeId, labels: &[Label], blocks: bool) -> Finding {
        let may_switch = self.effects.may_switch(self.tree, shape);
        let is_off = is_disabled(&self.tree[shape]) || self.is_out_of_physics(body);
        let meaning = first_meaning(labels, BODY_MEANINGS);
        let is_one_way = self.tree[shape].flag("one_way_collision") == Some(true);
        let finding = match meaning {
            _ if is_off && !may_switch => return Finding::new(Role::Empty, msg!("godot-disabled")),
            Some(Hazard) => Finding::new(Role::Hazard, msg!("godot-its-name")),
            _ if !blocks && !may_switch => {
                return Finding::new(Role::Empty, msg!("godot-not-in-mask"));
            }
            // A script that touches the layers may be what puts it in the player's way.
            _ if !blocks => {
                return Finding::new(Role::Empty, msg!("godot-not-in-mask")).with(Influence::Roams);
            }
            _ if is_one_way => Finding::new(Role::OneWay, msg!("godot-one-way")),
            _ => Finding::new(Role::Solid, msg!("godot-collides")),
        };
        let in_doubt = |reason| Finding::new(finding.role, reason);
        let direction = self.tree[shape].vector("one_way_collision_direction");
        if self.effects.may_vanish(self.tree, shape) {
            in_doubt(msg!("godot-may-switch")).with(Influence::Switched)
        } else if !carries(finding.role) {
            finding
        } else if is_one_way && !faces_up(self.motion.saved[shape], direction) {
            Finding::new(Role::Solid, msg!("godot-one-way-sideways")).with(Influence::Switched)
        } else if self.is_loose(body) {
            in_doubt(msg!("godot-loose")).with(Influence::Switched).with(Influence::Roams)
        } else if find(labels, "spring_height").is_some() {
            finding
        } else if meaning == Some(Spring)
            || self.effects.script(body).is_some_and(|it| it.affects_visitor(Effect::Pushes))
        {
            in_doubt(msg!("godot-throws")).with(Influence::Throws)
        } else if let Some(influence) = influence_of_solid(&labels::own(self.tree, body)) {
            in_doubt(msg!("godot-named-as-device")).with(influence)
        } else if self.effects.script(body).is_some() {
            in_doubt(msg!("godot-has-script")).with(Influence::Roams)
        } else {
            finding
        }
    }

    /// Whether the physics engine moves it. Godot 3's modes 1 and 3 are static and kinematic.
    fn is_loose(&self, body: NodeId) -> bool {
        let node = &self.tree[body];
        let is_frozen =
            node.flag("freeze") == Some(true) || matches!(node.number("mode"), Some(1.0 | 3.0));
        node.kind() == Kind::RigidBody && !is_frozen
    }
}

/// Whether a one-way shape stops what comes from above. It turns with its node.
pub fn faces_up(transform: Transform, direction: Option<Vec2>) -> bool {
    let down = transform.direction(direction.unwrap_or(Vec2::new(0.0, 1.0)));
    down.y > 0.5 * down.x.abs()
}
