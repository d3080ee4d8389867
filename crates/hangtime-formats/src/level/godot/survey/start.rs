//! Where the player starts: where it is saved, or else at a marker.

use hangtime::Vec2;
use hangtime_messages::msg;

use super::Survey;
use crate::level::Role;
use crate::level::geometry::Outline;
use crate::level::godot::labels;
use crate::level::godot::tree::{NodeId, ROOT};
use crate::level::rules::Meaning;
use crate::level::scene::names::first_meaning;
use crate::level::scene::{Figure, Thing};
use crate::level::sketch::{Label, LabelKind};
use crate::text::printable;

impl Survey<'_, '_> {
    pub(super) fn add_start(&mut self) {
        self.scene.notes.extend(self.player.and_then(|player| player.provenance.clone()));
        if self.player.is_none() {
            self.scene.warnings.push(msg!("godot-no-player"));
        }
        let is_guessed = self.player.is_some_and(|player| player.is_start_guessed);
        let is_saved = self.player.is_some_and(|it| it.facts.origin.is_some()) && !is_guessed;
        let marker = if is_saved { None } else { self.marker() };
        let at_marker = marker.map(|id| self.motion.saved[id].origin());
        let area = self.scene.area();

        let feet = match &mut self.scene.facts.player {
            Some(player) => {
                // A place that was saved for some other level may lie far from this one.
                let is_near =
                    |at: &Vec2| (area.left..=area.right).contains(&at.x) && at.y <= area.bottom;
                player.origin = at_marker.or(player.origin.filter(|at| !is_guessed || is_near(at)));
                player.start()
            }
            None => at_marker,
        };
        let Some(feet) = feet else { return };
        if is_guessed && marker.is_none() {
            self.scene.warnings.push(msg!("godot-start-guessed"));
        }
        let node = self.scene.facts.player.as_ref().and_then(|player| player.node.as_deref());
        let name = marker
            .map_or(node.and_then(|it| it.rsplit('/').next()).unwrap_or("player"), |id| {
                &self.tree[id].name
            });
        self.scene.things.push(Thing {
            path: printable(&self.tree[ROOT].name),
            labels: Label::new(LabelKind::Name, name).into_iter().collect(),
            figure: Figure::Outline(Outline::point(feet)),
            role: Role::Start,
            reason: if marker.is_some() {
                msg!("godot-its-name")
            } else {
                msg!("godot-the-player")
            },
            timetable: None,
            doubts: Vec::new(),
        });
    }

    /// Notes each marker, since an exit of another room may lead to it.
    pub(super) fn add_markers(&mut self) {
        let collider = self.player.map(|player| player.facts.collider).unwrap_or_default();
        let to_feet = Vec2::new(collider.centre().x, collider.bottom);
        let markers = self.tree.ids().filter(|&id| self.is_marker(id));
        let place =
            |id: NodeId| (printable(&self.tree[id].name), self.motion.saved[id].origin() + to_feet);
        self.scene.markers = markers.map(place).collect();
    }

    fn is_marker(&self, id: NodeId) -> bool {
        match &*self.tree[id].class {
            _ if self.is_creature[id] => false,
            "Marker2D" | "Position2D" => true,
            "Node2D" => self.tree[id].children.is_empty(),
            _ => false,
        }
    }

    /// The first node that is named as the player's start, or else as a start of any kind.
    fn marker(&self) -> Option<NodeId> {
        let tree = self.tree;
        let named = |wanted: Meaning| {
            tree.ids().filter(|&id| self.is_marker(id)).find(|&id| {
                let is_spawner =
                    tree[id].name.to_lowercase().contains("spawner") && wanted == Meaning::Spawn;
                let is_anothers = first_meaning(
                    &labels::with_holders(tree, id),
                    &[Meaning::Actor, Meaning::Pickup, Meaning::Moving, Meaning::Platform],
                )
                .is_some();
                first_meaning(&labels::own(tree, id), &[wanted]).is_some()
                    && !is_spawner
                    && !is_anothers
            })
        };
        named(Meaning::Player).or_else(|| named(Meaning::Spawn))
    }
}
