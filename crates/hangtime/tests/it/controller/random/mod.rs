//! Seeded random play: a world, a profile and inputs, all from one number.

mod numbers;
mod scenery;
mod tuning;

use hangtime::{Character, Commands, Events, Input, Level, Profile, Vec2, World};

pub use numbers::Random;
pub use scenery::Layout;
use scenery::Scenery;

pub struct Scenario {
    pub profile: Profile,
    pub scenery: Scenery,
    start: Vec2,
    /// The fastest knockback.
    knockback: f64,
    player: Random,
}

/// One tick of play.
#[derive(Clone, Copy, Debug)]
pub struct Tick {
    pub before: Character,
    pub input: Input,
    pub commands: Commands,
    pub after: Character,
    pub events: Events,
}

impl Scenario {
    /// With settings that a game might have.
    pub fn new(seed: u64) -> Self {
        Self::with(seed, 0, 200.0)
    }

    /// With settings and commands from anywhere in their valid ranges.
    pub fn extreme(seed: u64) -> Self {
        Self::with(seed, 6, 1e12)
    }

    fn with(seed: u64, extremes: usize, knockback_in_tiles: f64) -> Self {
        let mut random = Random::new(seed);
        loop {
            let scenery = Scenery::new(&mut random);
            let profile = tuning::profile(&mut random, scenery.tile, extremes);
            let mut level = Level::new("", scenery.build(Layout::default()));
            level.start = Some(scenery.point(&mut random) * 0.75);
            if let Ok(body) = level.spawn(&profile) {
                let knockback = knockback_in_tiles * scenery.tile.x;
                return Self {
                    profile,
                    scenery,
                    start: body.position(),
                    knockback,
                    player: random,
                };
            }
        }
    }

    pub fn world(&self, layout: Layout) -> World {
        self.scenery.build(layout)
    }

    pub fn play(&self, layout: Layout, ticks: u64, mut see: impl FnMut(&Profile, &World, &Tick)) {
        let (profile, world, mut player) = (&self.profile, self.world(layout), self.player.clone());
        let mut body = Character::new(profile, &world, self.scenery.place(layout, self.start));
        // A body starts facing right, so it is turned before anything depends on that.
        let mut held = Input::RIGHT;
        for tick in 0..ticks {
            let mut commands = Commands::NONE;
            if tick > 0 && player.one_in(12) {
                held = player.input();
            } else if tick > 0 && player.one_in(150) {
                commands = tuning::commands(&mut player, self.knockback, layout.right());
            }
            let steering = held.axis() * layout.right();
            let input = held.with(Input::LEFT | Input::RIGHT, false).with_stick(steering);
            let before = body;
            let events = body.step_with(profile, &world, input, &commands);
            see(profile, &world, &Tick { before, input, commands, after: body, events });
        }
    }
}
