//! Small hand-made scenes. The floor is at y = 0, and heights are measured up from it.

use hangtime::settings::{BodySettings, JumpSettings, RunSettings};
use hangtime::{
    Block, Character, Commands, Event, Events, Input, Integrator, Key, Material, Platform, Profile,
    Rect, Settings, Shape, Tile, Value, Vec2, World, WorldBuilder,
};

pub const NONE: Input = Input::NONE;
pub const LEFT: Input = Input::LEFT;
pub const RIGHT: Input = Input::RIGHT;
pub const UP: Input = Input::UP;
pub const DOWN: Input = Input::DOWN;
pub const JUMP: Input = Input::JUMP;
pub const DASH: Input = Input::DASH;

pub const INTEGRATORS: [Integrator; 4] = [
    Integrator::Exact,
    Integrator::VelocityFirst,
    Integrator::PositionFirst,
    Integrator::GodotTemplate,
];

/// A 12 by 14 body that runs at 2 px a tick and jumps 48 px in 40 ticks, with these keys changed.
pub fn tuning(changes: &[(&str, f64)]) -> Settings {
    let jump = JumpSettings::new().height(48.0).airtime(40.0 / 60.0).min_height(16.0);
    let mut settings = Settings::new()
        .body(BodySettings::new().width(12.0).height(14.0))
        .jump(jump.max_fall_speed(480.0).coyote_time(0.1).buffer_time(0.1))
        .run(RunSettings::new().speed(120.0));
    for &(name, number) in changes {
        key(name).set(&mut settings, Value::Number(number)).unwrap();
    }
    settings
}

pub fn choosing(name: &str, word: &str, mut settings: Settings) -> Settings {
    key(name).set(&mut settings, Value::Choice(word)).unwrap();
    settings
}

pub fn without(name: &str, mut settings: Settings) -> Settings {
    key(name).reset(&mut settings);
    settings
}

fn key(name: &str) -> &'static Key {
    Key::named(name).unwrap_or_else(|| panic!("there is no key {name}"))
}

/// An empty grid of 16 px tiles, 200 wide, whose last row is just under y = 0.
pub fn void() -> WorldBuilder {
    let mut builder = WorldBuilder::new(200, 101, Vec2::new(16.0, 16.0)).unwrap();
    builder.origin(Vec2::new(-1600.0, -1600.0));
    builder
}

/// These blocks, with no floor.
pub fn floating(blocks: &[Block]) -> WorldBuilder {
    let mut builder = void();
    for &block in blocks {
        builder.add(block);
    }
    builder
}

/// These blocks over a floor of tiles.
pub fn floor(blocks: &[Block]) -> WorldBuilder {
    let mut builder = floating(blocks);
    for column in 0..200 {
        builder.place(column, 100, Tile::SOLID);
    }
    builder
}

/// Puts a tile with its bottom left corner this many tiles to the right of and above the origin.
pub fn put(builder: &mut WorldBuilder, across: isize, up: isize, tile: Tile) {
    builder.place((100 + across) as usize, (99 - up) as usize, tile);
}

pub fn with_platform(mut builder: WorldBuilder, platform: Platform) -> WorldBuilder {
    builder.add_platform(platform);
    builder
}

pub fn at(x: f64, height: f64) -> Vec2 {
    Vec2::new(x, -height)
}

pub fn area([left, right]: [f64; 2], [low, high]: [f64; 2]) -> Rect {
    Rect { left, top: -high, right, bottom: -low }
}

pub fn solid(across: [f64; 2], up: [f64; 2]) -> Block {
    Block::new(area(across, up), Material::Solid)
}

pub fn one_way(top: f64) -> Block {
    Block::new(area([-100.0, 100.0], [top - 16.0, top]), Material::OneWay)
}

pub fn ramp(from: Vec2, to: Vec2) -> Block {
    Block::new(Shape::ramp(from, to), Material::Solid)
}

#[track_caller]
pub fn assert_near(found: f64, wanted: f64) {
    assert!((found - wanted).abs() < 1e-5, "{found} is not {wanted}");
}

/// A character in a world, with a record of every tick.
#[derive(Clone)]
pub struct Stage {
    pub profile: Profile,
    pub world: World,
    pub body: Character,
    pub ticks: Vec<(Character, Events)>,
}

impl Stage {
    pub fn new(settings: Settings, world: WorldBuilder, start: Vec2) -> Self {
        let (profile, world) = (settings.compile().unwrap(), world.build().unwrap());
        Self { body: Character::new(&profile, &world, start), profile, world, ticks: Vec::new() }
    }

    /// At the origin, on a floor with these blocks over it.
    pub fn on_floor(settings: Settings, blocks: &[Block]) -> Self {
        Self::new(settings, floor(blocks), Vec2::ZERO)
    }

    pub fn hold(&mut self, ticks: usize, input: Input) -> &mut Self {
        for _ in 0..ticks {
            let events = self.body.step(&self.profile, &self.world, input);
            self.ticks.push((self.body, events));
        }
        self
    }

    pub fn command(&mut self, input: Input, commands: Commands) -> &mut Self {
        let events = self.body.step_with(&self.profile, &self.world, input, &commands);
        self.ticks.push((self.body, events));
        self
    }

    /// Holds an input up to and including the tick of an event.
    #[track_caller]
    pub fn until(&mut self, event: Event, input: Input) -> &mut Self {
        let happens = (0..5000).any(|_| self.hold(1, input).just(event));
        assert!(happens, "{event:?} never happened");
        self
    }

    /// Whether this happened on the last tick.
    pub fn just(&self, event: Event) -> bool {
        self.ticks.last().is_some_and(|(_, events)| events.contains(event))
    }

    pub fn count(&self, event: Event) -> usize {
        self.ticks.iter().filter(|(_, events)| events.contains(event)).count()
    }

    pub fn x(&self) -> f64 {
        self.body.position().x
    }

    pub fn height(&self) -> f64 {
        -self.body.position().y
    }

    pub fn path(&self) -> Vec<Vec2> {
        self.ticks.iter().map(|(body, _)| body.position()).collect()
    }

    /// The greatest height at the end of any tick.
    pub fn apex(&self) -> f64 {
        self.path().iter().map(|place| -place.y).max_by(f64::total_cmp).unwrap()
    }

    pub fn never_left_the_ground(&self) -> bool {
        self.ticks.iter().all(|(body, _)| body.is_grounded())
    }
}
