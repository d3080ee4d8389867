//! A seeded player who mashes buttons, and a game that now and then knocks them about.

use hangtime::{Character, Commands, Events, Input, Profile, Vec2, World};

use crate::{level, profiles};

/// A life ends after this long, so that no corner of the level keeps the player for good.
const LIFE_TICKS: u64 = 400;

/// Each button, with the mean ticks for which it stays up and stays down.
const HABITS: [(Input, u64, u64); 6] = [
    (Input::LEFT, 90, 40),
    (Input::RIGHT, 90, 40),
    (Input::UP, 30, 30),
    (Input::DOWN, 70, 20),
    (Input::JUMP, 35, 12),
    (Input::DASH, 120, 3),
];

/// Which moves a game has. Later moves get a game of their own, so that the hash of the first
/// release goes on showing that its movement is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edition {
    First,
    Second,
}

impl Edition {
    pub const ALL: [Self; 2] = [Self::First, Self::Second];
}

pub struct Game {
    pub world: World,
    pub character: Character,
    profiles: Vec<Profile>,
    held: Input,
    dice: Dice,
}

impl Game {
    pub fn new(edition: Edition) -> Self {
        let (world, profiles) = (level::world(edition), profiles::all(edition));
        let character = Character::new(&profiles[0], &world, level::STARTS[0].into());
        Self { world, character, profiles, held: Input::NONE, dice: Dice(1) }
    }

    pub fn tick(&mut self) -> Events {
        let (input, commands) = (self.input(), self.commands());
        let tick = self.character.tick();
        let profile = &self.profiles[(tick / LIFE_TICKS) as usize % self.profiles.len()];
        if tick.is_multiple_of(LIFE_TICKS) {
            let start = level::STARTS[self.dice.below(level::STARTS.len() as u64) as usize];
            self.character = Character::new_at_tick(profile, &self.world, start.into(), tick);
        } else if self.dice.one_in(1000) {
            let height = 9.5 + self.dice.below(16) as f64;
            self.character.resize(profile, &self.world, Vec2::new(10.3, height));
        }
        match commands {
            Some(commands) => self.character.step_with(profile, &self.world, input, &commands),
            None => self.character.step(profile, &self.world, input),
        }
    }

    fn input(&mut self) -> Input {
        for (button, up_ticks, down_ticks) in HABITS {
            let is_held = self.held.holds(button);
            if self.dice.one_in(if is_held { down_ticks } else { up_ticks }) {
                self.held = self.held.with(button, !is_held);
            }
        }
        if self.dice.one_in(50) {
            let tilt = if self.dice.one_in(2) { 0.0 } else { self.dice.signed() };
            self.held = self.held.with_stick(tilt);
        }
        self.held
    }

    fn commands(&mut self) -> Option<Commands> {
        let (none, amount) = (Commands::NONE, self.dice.signed());
        match self.dice.below(1500) {
            0 => Some(none.side_speed(300.0 * amount).up_speed(250.0).lock_steering(0.2)),
            1 => Some(none.impulse(2000.0 * amount, -500.0 * amount)),
            2 => Some(none.refill()),
            3..20 => Some(none.gravity_scale(1.0 + amount)),
            _ => None,
        }
    }
}

/// Knuth's linear congruential generator. A library's could change, and the pinned hash with it.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) % limit
    }

    fn one_in(&mut self, chances: u64) -> bool {
        self.below(chances) == 0
    }

    /// From -1 to 1.
    fn signed(&mut self) -> f64 {
        self.below(2001) as f64 / 1000.0 - 1.0
    }
}
