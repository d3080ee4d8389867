//! Playing a level from its start, with a hash of everything that happened.

use super::{Inputs, Level, Outcome, SpawnError};
use crate::{Character, Events, Input, Profile};

/// The version of the movement rules. It goes up when a corrected rule can change a replay.
pub const RULES_VERSION: u32 = 2;

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

/// One try at a level, from its start until it has an [`Outcome`].
#[derive(Clone, Copy, Debug)]
pub struct Attempt<'a> {
    level: &'a Level,
    profile: &'a Profile,
    character: Character,
    hash: u64,
}

impl<'a> Attempt<'a> {
    /// Puts a character at the level's start.
    pub fn new(level: &'a Level, profile: &'a Profile) -> Result<Self, SpawnError> {
        Ok(Self::from_character(level, profile, level.spawn(profile)?))
    }

    /// Starts from any state, on that state's own tick.
    pub fn from_character(level: &'a Level, profile: &'a Profile, character: Character) -> Self {
        Self { level, profile, character, hash: hash(FNV_OFFSET, &character) }
    }

    /// Plays one tick. Once there is an outcome, it does nothing and returns `None`.
    pub fn step(&mut self, input: Input) -> Option<Events> {
        if self.outcome().is_some() {
            return None;
        }
        let events = self.character.step(self.profile, &self.level.world, input);
        self.hash = hash(self.hash, &self.character);
        Some(events)
    }

    /// Plays until the inputs run out or there is an outcome.
    pub fn play(&mut self, inputs: &Inputs) -> Option<Outcome> {
        inputs.iter().try_for_each(|input| self.step(input).map(drop));
        self.outcome()
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.level.outcome(&self.character)
    }

    /// The character as it is now.
    pub fn character(&self) -> &Character {
        &self.character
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
