//! The user's own game, as something that can be asked to play inputs.
//!
//! A front end that can start an engine implements [`Game`]. A [`Stage`] loads a scene afresh, and
//! each [`Play`] goes on from where the last one ended. Their JSON is what the engine's side reads.
//! A `Player` puts hangtime's buttons and a level's coordinates on top of that.

mod controls;
mod player;

use hangtime_formats::level::{Format, SceneFacts};
use hangtime_messages::{Message, msg};
use serde::{Deserialize, Serialize};

pub use controls::NamedAction;
pub(crate) use player::Player;

use crate::open::OpenLevel;
use crate::{Error, Result};

/// An engine that is running the user's project.
pub trait Game {
    /// Loads a scene in place of the last one.
    fn stage(&mut self, stage: &Stage) -> Result<Staged>;

    /// Plays on in the scene that was staged.
    fn play(&mut self, play: &Play) -> Result<Played>;

    /// Makes the next stage the first of a new process. A reload does not reset what a game keeps
    /// outside its scene.
    fn restart(&mut self);

    /// Whether the time limit is still ahead.
    fn has_time(&self) -> bool;

    /// A problem, followed by whatever errors the engine has printed.
    fn explain(&self, problem: Message) -> Message;
}

/// `[x, y]`, in the scene's pixels with y down.
pub type Point = [f64; 2];

/// `[left, top, right, bottom]`.
pub type Area = [f64; 4];

/// A scene to load, and how to set it up.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Stage {
    /// The scene's file.
    pub scene: String,
    /// The player's path in it, unless the game adds the player as it runs.
    pub player_node: Option<String>,
    /// The file to make the player from, if it has no path.
    pub player_scene: Option<String>,
    /// From the player's origin to the middle of its feet.
    pub to_feet: Point,
    /// Where to put the feet, if not where the scene has them.
    pub feet: Option<Point>,
    /// The paths of the creatures to remove.
    pub remove: Vec<String>,
    /// The places to watch for the player.
    pub targets: Vec<Area>,
    /// Collision to put in place of the level's own.
    pub room: Option<Room>,
}

/// A bare room, measured from where the feet start.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Room {
    /// Its solid boxes.
    pub boxes: Vec<Area>,
    /// A floor that can be taken away. The player starts on it.
    pub trapdoor: Option<Area>,
}

/// What the engine says of a scene that it has loaded.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Staged {
    /// The names of the game's input actions.
    pub actions: Vec<String>,
    /// How the player meets floors, if the engine does that for it.
    pub floor: Option<FloorRules>,
}

/// The settings of a `CharacterBody2D` that no trial on a flat floor shows.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct FloorRules {
    /// The steepest floor, in degrees.
    pub max_angle: f64,
    /// Whether the speed along a slope is that on level ground.
    pub has_constant_speed: bool,
    /// Whether a wall stops a body that walks into it, however it leans.
    pub blocks_on_wall: bool,
}

/// Some ticks to play.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Play {
    /// What to hold, and for how long.
    pub steps: Vec<Step>,
    /// What ends them early.
    pub until: Until,
    /// Whether the room's trapdoor opens first.
    pub opens_trapdoor: bool,
}

/// Ticks on which the same actions are held.
#[derive(Clone, Debug, Serialize)]
pub struct Step {
    /// How many.
    pub ticks: u32,
    /// The names of the actions.
    pub actions: Vec<String>,
}

/// What ends a [`Play`] before its last tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Until {
    /// Nothing.
    #[default]
    Done,
    /// The player is on a floor.
    Floor,
    /// It stands still on one.
    Rest,
}

/// What happened in a [`Play`].
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Played {
    /// The feet after each tick that was played.
    pub path: Vec<Point>,
    /// Each target that the player overlapped for the first time since the scene was loaded.
    pub arrivals: Vec<Arrival>,
    /// Why it ended.
    pub end: End,
}

/// The player's own shape overlapping a target's.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Arrival {
    /// Its index in the stage's targets.
    pub target: usize,
    /// How many of this play's ticks that took.
    pub ticks: usize,
}

/// Why a [`Play`] ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    /// Every tick was played.
    #[default]
    Done,
    /// What it was to play until has happened.
    Met,
    /// The player was removed or sent elsewhere, or the game paused, slowed or changed scene.
    Lost,
    /// The game quit.
    Quit,
}

impl OpenLevel {
    /// What it takes to run this level, unless it is no scene of a Godot project.
    pub fn godot_scene(&self) -> Result<&SceneFacts> {
        let explanation = &self.reading().explanation;
        let scene = explanation.scene.as_ref().filter(|_| explanation.format == Format::Godot);
        scene.ok_or_else(|| {
            Error::in_file(self.path(), msg!("game-not-godot")).help(msg!("game-not-godot-help"))
        })
    }
}

impl End {
    /// Whether the game can play on.
    pub fn goes_on(self) -> bool {
        matches!(self, Self::Done | Self::Met)
    }
}
