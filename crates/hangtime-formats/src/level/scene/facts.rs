//! What it takes to run a scene in its engine, and to place its player.

use hangtime::{Rect, Value, Vec2};
use hangtime_messages::Message;

/// Where a level lies in its engine's project, and who plays it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SceneFacts {
    /// The project's folder, as a prefix of paths: empty, or ending with `/`.
    pub project: String,
    /// The path of the level's own file.
    pub file: String,
    /// The engine's name for the level's file, such as `res://levels/one.tscn`.
    pub level: String,
    /// The scene to run: the level, or a scene above it that holds both it and the player.
    pub host: String,
    /// What to add to a point of the level to get that point in the host.
    pub offset_in_host: Vec2,
    /// The project's physics ticks in a second.
    pub tick_rate: f64,
    /// The player, if the project has one.
    pub player: Option<PlayerFacts>,
    /// The paths in the host of the other creatures, which the level leaves out.
    pub creatures: Vec<String>,
    /// A tuning from what is saved on the player, where the engine saves one.
    pub proposal: Vec<Proposed>,
    /// The name and the box of each solid that stands still here, though the game may move it.
    pub held_still: Vec<(String, Rect)>,
    /// The names of the colliders whose outline is an estimate.
    pub estimated: Vec<String>,
}

/// A value for a key of the profile.
#[derive(Clone, Debug, PartialEq)]
pub struct Proposed {
    /// The key's name, such as `jump.speed`.
    pub key: &'static str,
    /// In the level's units and seconds.
    pub value: Value<'static>,
    /// Where it came from.
    pub origin: Message,
}

/// The player, as it is saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayerFacts {
    /// The file of the scene that it is an instance of, if it is one.
    pub scene: Option<String>,
    /// The path of its body in the host. There is none if the game adds it at run time.
    pub node: Option<String>,
    /// Where its origin starts in the level, if anything says.
    pub origin: Option<Vec2>,
    /// The box around its collider, measured from its origin.
    pub collider: Rect,
    /// Whether its collider is a circle or a capsule.
    pub is_round: bool,
}

impl PlayerFacts {
    /// The width and the height of its collider.
    pub fn body(&self) -> Vec2 {
        super::rounded(Vec2::new(self.collider.width(), self.collider.height()))
    }

    /// Where the bottom middle of its collider starts.
    pub fn start(&self) -> Option<Vec2> {
        let feet = Vec2::new(self.collider.centre().x, self.collider.bottom);
        self.origin.map(|origin| super::rounded(origin + feet))
    }
}
