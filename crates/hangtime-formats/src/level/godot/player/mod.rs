//! Finds the player: in the level, in a scene above it, or else anywhere in the project.

mod candidates;
mod roster;

use std::rc::Rc;

use hangtime::{Rect, Vec2};
use hangtime_messages::{Message, msg};

pub use roster::Roster;

use super::placement;
use super::project::Project;
use super::shapes::{Shape, is_disabled};
use super::tiles::Physics;
use super::tree::{NodeId, Tree};
use crate::level::error::Result;
use crate::level::geometry::{Transform, rect_at, union};
use crate::level::scene::PlayerFacts;
use crate::text::printable;

pub struct Player {
    pub facts: PlayerFacts,
    pub physics: Physics,
    /// Its body, if that is in the level's own tree.
    pub body: Option<NodeId>,
    pub host: Option<Host>,
    /// Where it was found, if that is not in the level.
    pub provenance: Option<Message>,
    /// Whether its start is only where a scene that loads the level has it saved.
    pub is_start_guessed: bool,
}

/// A scene that instances both the level and the player.
pub struct Host {
    pub scene: Rc<str>,
    /// The path of the level's root in it.
    pub level_path: String,
    /// What to add to a point of the level to get that point in the host.
    pub offset: Vec2,
}

impl Player {
    /// `wanted` is the user's name for it.
    pub fn find(
        level: &Tree,
        wanted: Option<&str>,
        roster: &mut Roster,
        project: &mut Project,
    ) -> Result<Option<Self>> {
        match candidates::best(level, wanted, project) {
            Some(found) => Ok(Some(Self {
                body: Some(found.body),
                ..Self::at(level, found.body, Transform::NONE, project)?
            })),
            None => roster.player_for(level, wanted, project),
        }
    }

    /// The player whose body is this node. `to_level` maps the tree's coordinates to the level's.
    fn at(tree: &Tree, body: NodeId, to_level: Transform, project: &mut Project) -> Result<Self> {
        let saved = placement::saved(tree);
        let origin = to_level.apply(saved[body].origin());
        // Spare shapes, for crouching and the like, are saved disabled.
        let has_enabled = tree.shapes(body).any(|id| !is_disabled(&tree[id]));
        let (mut collider, mut is_round) = (None::<Rect>, false);
        for id in tree.shapes(body).filter(|&id| !has_enabled || !is_disabled(&tree[id])) {
            let shape = Shape::of_node(&tree[id], tree.is_godot_3, project)?;
            let place = saved[id].then(to_level).shifted(origin * -1.0);
            let boxes = shape.figures.iter().filter_map(|figure| figure.placed(place).bounds());
            collider = boxes.chain(collider).reduce(union);
            is_round |= shape.is_round;
        }
        let instance = tree.lineage(body).take_while(|&id| !tree[id].holds_tiles).take(2);
        let facts = PlayerFacts {
            scene: instance
                .filter_map(|id| tree[id].scenes.first())
                .next()
                .map(|it| it.to_string()),
            node: Some(tree.path(body)),
            origin: Some(origin),
            collider: collider.unwrap_or(rect_at(Vec2::ZERO, Vec2::ZERO)),
            is_round,
        };
        let physics = Physics::of(&tree[body]);
        Ok(Self {
            facts,
            physics,
            body: None,
            host: None,
            provenance: None,
            is_start_guessed: false,
        })
    }

    fn found_in(self, scene: &str) -> Self {
        Self { provenance: Some(msg!("godot-player-from", scene = printable(scene))), ..self }
    }
}
