//! The game's own player, played with our buttons and seen in a level's coordinates.

use hangtime::{Input, Inputs, Rect, Vec2};
use hangtime_formats::level::{PlayerFacts, SceneFacts};
use hangtime_messages::{Message, msg};

use super::controls::{self, NamedAction};
use super::{Area, End, FloorRules, Game, Play, Played, Room, Stage, Step, Until};
use crate::open::OpenLevel;
use crate::{Error, Result};

/// A player is left alone for the first of these many seconds, or if it then ignores its buttons,
/// as during an opening animation, for the second.
const WARM_UPS: [f64; 2] = [0.5, 5.0];

/// A button is held for this many seconds to see whether it moves the player.
const PROBE_TIME: f64 = 0.25;

/// The longest wait for the player to stand still, in seconds.
const LONGEST_SETTLING: f64 = 5.0;

/// Half the width of a bare room's floor. Much farther out, an engine's floats get coarse.
const ROOM_REACH: f64 = 6000.0;

pub struct Player<'a> {
    game: &'a mut dyn Game,
    pub scene: &'a SceneFacts,
    pub facts: &'a PlayerFacts,
    /// How the engine makes it meet floors, if it does.
    pub floor: Option<FloorRules>,
    /// Where its feet start in the level, if not where the scene has them.
    start: Option<Vec2>,
    actions: Vec<String>,
    bindings: Vec<NamedAction>,
    warm_up: f64,
}

impl<'a> Player<'a> {
    /// Loads the level, and finds out by trying them which actions move its player.
    pub fn meet(
        game: &'a mut dyn Game,
        level: &'a OpenLevel,
        named: &[NamedAction],
    ) -> Result<Self> {
        let scene = level.godot_scene()?;
        let no_player = || {
            Error::in_file(level.path(), msg!("game-no-player")).help(msg!("game-no-player-help"))
        };
        let facts = scene.player.as_ref().ok_or_else(no_player)?;
        let is_moved = facts.node.is_none() || level.level().start != facts.start();
        let mut player = Self {
            game,
            scene,
            facts,
            floor: None,
            start: level.level().start.filter(|_| is_moved),
            actions: Vec::new(),
            bindings: Vec::new(),
            warm_up: WARM_UPS[0],
        };
        let staged = player.game.stage(&player.stage(Some(Self::flat_room()), &[]))?;
        (player.actions, player.floor) = (staged.actions, staged.floor);
        player.bind_buttons(named)?;
        Ok(player)
    }

    /// A wide floor and nothing else.
    pub fn flat_room() -> Room {
        Room { boxes: vec![[-ROOM_REACH, 0.0, ROOM_REACH, 400.0]], trapdoor: None }
    }

    /// Loads the level, with its own collision or a room's, and waits until the player stands still.
    /// Returns the path of its feet, a point for each tick of that wait.
    pub fn enter(&mut self, room: Option<Room>, targets: &[Rect]) -> Result<Played> {
        self.load(room, targets)?;
        let mut waited = self.hold(Input::NONE, self.warm_up, Until::Done)?;
        if waited.end.goes_on() {
            waited.append(self.settle()?);
        }
        match waited.end {
            End::Met => Ok(waited),
            End::Done => Err(self.failure(msg!("game-never-rests"))),
            End::Lost => Err(self.failure(msg!("game-lost-at-start"))),
            End::Quit => Err(self.failure(msg!("game-quit"))),
        }
    }

    /// Loads the level, and plays no tick.
    pub fn load(&mut self, room: Option<Room>, targets: &[Rect]) -> Result<()> {
        self.game.stage(&self.stage(room, targets)).map(drop)
    }

    /// Plays inputs. The path is in the level's coordinates.
    pub fn play(&mut self, inputs: &Inputs, until: Until) -> Result<Played> {
        self.send(Play { steps: self.steps(inputs), until, opens_trapdoor: false })
    }

    /// Opens the room's trapdoor, and plays inputs.
    pub fn drop_and_play(&mut self, inputs: &Inputs) -> Result<Played> {
        self.send(Play { steps: self.steps(inputs), until: Until::Done, opens_trapdoor: true })
    }

    /// Holds one input for at most this many seconds.
    pub fn hold(&mut self, input: Input, seconds: f64, until: Until) -> Result<Played> {
        self.play(&std::iter::repeat_n(input, self.ticks(seconds)).collect(), until)
    }

    /// Holds nothing until the player stands still.
    pub fn settle(&mut self) -> Result<Played> {
        self.hold(Input::NONE, LONGEST_SETTLING, Until::Rest)
    }

    /// The nearest whole number of ticks, and at least one.
    pub fn ticks(&self, seconds: f64) -> usize {
        ((seconds * self.scene.tick_rate).round() as usize).max(1)
    }

    /// Whether the game has an action for this button.
    pub fn has(&self, button: Input) -> bool {
        self.bindings.iter().any(|binding| binding.button == button)
    }

    /// The project's own actions that have nothing to do with any of our buttons.
    pub fn other_actions(&self) -> Vec<&str> {
        let suited = Input::BUTTONS.iter().flat_map(|it| controls::candidates(it.1, &self.actions));
        let known: Vec<_> =
            suited.chain(self.bindings.iter().map(|it| it.action.as_str())).collect();
        let actions = self.actions.iter().map(String::as_str);
        actions.filter(|name| controls::is_own(name) && !known.contains(name)).collect()
    }

    pub fn game(&mut self) -> &mut dyn Game {
        self.game
    }

    /// An error in the scene, with whatever the engine has said.
    pub fn failure(&self, problem: Message) -> Error {
        Error::in_file(&self.scene.file, self.game.explain(problem))
    }

    fn bind_buttons(&mut self, named: &[NamedAction]) -> Result<()> {
        if let Some(unknown) = named.iter().find(|it| !self.actions.contains(&it.action)) {
            let own: Vec<_> = self.actions.iter().filter(|it| controls::is_own(it)).collect();
            return Err(Error::in_option(
                "action",
                msg!("game-unknown-action", action = &unknown.action, actions = own),
            ));
        }
        for &(name, button) in Input::BUTTONS {
            let actions = match named.iter().rfind(|it| it.button == button) {
                Some(named) => vec![named.action.clone()],
                None => controls::candidates(button, &self.actions)
                    .into_iter()
                    .map(String::from)
                    .collect(),
            };
            if ![Input::LEFT, Input::RIGHT, Input::JUMP].contains(&button) {
                self.bindings.extend(
                    actions.into_iter().next().map(|action| NamedAction { button, action }),
                );
            } else if !self.bind_first_that_moves(button, &actions)? {
                let problem = msg!("game-no-action", button = name, tried = actions);
                return Err(self.failure(problem).help(msg!("game-no-action-help", button = name)));
            }
        }
        // Where `up` is the jump, holding it for a ladder would jump too.
        let jump =
            self.bindings.iter().find(|it| it.button == Input::JUMP).map(|it| it.action.clone());
        self.bindings.retain(|it| it.button == Input::JUMP || Some(&it.action) != jump.as_ref());
        Ok(())
    }

    fn bind_first_that_moves(&mut self, button: Input, actions: &[String]) -> Result<bool> {
        let direction = if button == Input::JUMP {
            Vec2::new(0.0, -1.0)
        } else {
            Vec2::new(button.axis(), 0.0)
        };
        let least_warm_up = self.warm_up;
        for warm_up in WARM_UPS.into_iter().filter(|&it| it >= least_warm_up) {
            self.warm_up = warm_up;
            for action in actions {
                self.bindings.push(NamedAction { button, action: action.clone() });
                let start = self.enter(Some(Self::flat_room()), &[])?.feet();
                let path = self.hold(button, PROBE_TIME, Until::Done)?.path;
                if path.into_iter().any(|feet| (Vec2::from(feet) - start).dot(direction) > 0.5) {
                    return Ok(true);
                }
                self.bindings.pop();
            }
        }
        Ok(false)
    }

    fn stage(&self, room: Option<Room>, targets: &[Rect]) -> Stage {
        let Vec2 { x, y } = self.scene.offset_in_host;
        let in_host =
            |it: &Rect| -> Area { [it.left + x, it.top + y, it.right + x, it.bottom + y] };
        Stage {
            scene: self.scene.host.clone(),
            player_node: self.facts.node.clone(),
            player_scene: self.facts.scene.clone(),
            to_feet: [self.facts.collider.centre().x, self.facts.collider.bottom],
            feet: self.start.map(|start| (start + self.scene.offset_in_host).into()),
            remove: self.scene.creatures.clone(),
            targets: targets.iter().map(in_host).collect(),
            room,
        }
    }

    fn steps(&self, inputs: &Inputs) -> Vec<Step> {
        let step = |(ticks, input): (u32, Input)| {
            let held = self.bindings.iter().filter(|binding| input.holds(binding.button));
            Step { ticks, actions: held.map(|binding| binding.action.clone()).collect() }
        };
        inputs.steps().map(step).collect()
    }

    fn send(&mut self, play: Play) -> Result<Played> {
        let mut played = self.game.play(&play)?;
        for feet in &mut played.path {
            *feet = (Vec2::from(*feet) - self.scene.offset_in_host).into();
        }
        Ok(played)
    }
}

impl Played {
    /// Where the feet are after the last tick.
    pub(crate) fn feet(&self) -> Vec2 {
        self.path.last().copied().unwrap_or_default().into()
    }

    /// Joins on what was played next.
    pub(crate) fn append(&mut self, mut next: Self) {
        next.arrivals.iter_mut().for_each(|arrival| arrival.ticks += self.path.len());
        self.arrivals.append(&mut next.arrivals);
        self.path.append(&mut next.path);
        self.end = next.end;
    }
}
