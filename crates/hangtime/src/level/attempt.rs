//! Playing a level from its start, with a hash of everything that happened.

use super::{Inputs, Level, Outcome, SpawnError, Unlocks};
use crate::{Character, Commands, Events, Groups, Input, MovedPlatform, Profile};

/// The version of the movement rules. It goes up when a corrected rule can change a replay.
pub const RULES_VERSION: u32 = 2;

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

/// One try at a level, from its start until it has an [`Outcome`].
///
/// These are the rules of the game. On each tick the body moves, with the doors open and the
/// profile in force for the names that it holds. If it lives, it picks up all that it overlaps.
/// Then, unless there is an outcome, it takes an [`Exit`](super::Exit) that it has just entered.
#[derive(Clone, Copy, Debug)]
pub struct Attempt<'a> {
    level: &'a Level,
    profile: &'a Profile,
    unlocks: Option<&'a Unlocks>,
    character: Character,
    held: Groups,
    exit_taken: Option<usize>,
    hash: u64,
}

impl<'a> Attempt<'a> {
    /// Puts a character at the level's start.
    pub fn new(level: &'a Level, profile: &'a Profile) -> Result<Self, SpawnError> {
        Ok(Self::from_character(level, profile, level.spawn(profile)?))
    }

    /// Starts from any state, on that state's own tick.
    pub fn from_character(level: &'a Level, profile: &'a Profile, character: Character) -> Self {
        Self::begin(level, profile, None, character, Groups::NONE)
    }

    /// Starts from any state and with these names held, and lets unlocks change the profile.
    pub fn with_unlocks(
        level: &'a Level,
        unlocks: &'a Unlocks,
        character: Character,
        held: Groups,
    ) -> Self {
        Self::begin(level, unlocks.profile(held), Some(unlocks), character, held)
    }

    fn begin(
        level: &'a Level,
        profile: &'a Profile,
        unlocks: Option<&'a Unlocks>,
        character: Character,
        held: Groups,
    ) -> Self {
        let hash = hash(FNV_OFFSET, &character);
        let mut attempt = Self { level, profile, unlocks, character, held, exit_taken: None, hash };
        attempt.pick_up();
        attempt
    }

    /// Plays one tick. Once there is an outcome, it does nothing and returns `None`.
    pub fn step(&mut self, input: Input) -> Option<Events> {
        if self.outcome().is_some() {
            return None;
        }
        Some(self.step_with(input, &Commands::NONE))
    }

    /// Plays one tick with the game's own commands, even after an outcome.
    pub fn step_with(&mut self, input: Input, commands: &Commands) -> Events {
        self.step_among(&[], input, commands)
    }

    /// As [`step_with`](Self::step_with), among platforms that the game moves.
    pub fn step_among(
        &mut self,
        platforms: &[MovedPlatform],
        input: Input,
        commands: &Commands,
    ) -> Events {
        let view = self.level.world.view().without(self.held).with_platforms(platforms);
        let before = self.character;
        let events = self.character.step_in(self.profile, view, input, commands);
        self.pick_up();
        self.take_exit(&before);
        self.hash = hash(self.hash, &self.character);
        events
    }

    fn pick_up(&mut self) {
        if self.level.names.is_empty() || self.character.is_hurt() || self.character.is_crushed() {
            return;
        }
        let held = self.level.pick_up(&self.character, self.held);
        if held != self.held {
            self.held = held;
            self.profile = self.unlocks.map_or(self.profile, |unlocks| unlocks.profile(held));
        }
    }

    fn take_exit(&mut self, before: &Character) {
        let taken = self.level.take_exit([before, &self.character], self.profile, self.held);
        let taken = taken.filter(|_| self.outcome().is_none());
        self.exit_taken = taken.map(|(index, _)| index);
        if let Some((_, arrival)) = taken {
            self.character = arrival;
            self.pick_up();
        }
    }

    /// Plays until the inputs run out or there is an outcome.
    pub fn play(&mut self, inputs: &Inputs) -> Option<Outcome> {
        inputs.iter().try_for_each(|input| self.step(input).map(drop));
        self.outcome()
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.level.outcome_holding(&self.character, self.held)
    }

    /// The character as it is now.
    pub fn character(&self) -> &Character {
        &self.character
    }

    /// The keys and unlocks that it holds. [`Level::names_of`] names them.
    pub fn held(&self) -> Groups {
        self.held
    }

    /// The profile that the next tick is played with.
    pub fn profile(&self) -> &'a Profile {
        self.profile
    }

    /// The index of the exit that the last tick went through, if it did.
    pub fn exit_taken(&self) -> Option<usize> {
        self.exit_taken
    }

    /// A hash of every tick so far, the same on every target.
    ///
    /// It is 64-bit FNV-1a over each tick, the start included: x, y, vx and vy as little-endian
    /// doubles, then a byte that is 1 on the ground and 0 off it.
    pub fn hash(&self) -> u64 {
        self.hash
    }
}

fn hash(so_far: u64, character: &Character) -> u64 {
    let (position, velocity) = (character.position(), character.velocity());
    let numbers = [position.x, position.y, velocity.x, velocity.y];
    let bytes =
        numbers.into_iter().flat_map(f64::to_le_bytes).chain([character.is_grounded().into()]);
    bytes.fold(so_far, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME))
}
