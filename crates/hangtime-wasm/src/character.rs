//! A character together with its level and its profile.

use hangtime::{Activity, Commands, Event, Events, Input, Rect, Side, Vec2};
use hangtime_formats::replay::outcome_name;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::boundary::{Result, Thrown, from_json, to_json};
use crate::input::unpack;
use crate::level::Level;
use crate::options::Options;
use crate::profile::Profile;

#[wasm_bindgen]
#[derive(Clone)]
pub struct Character {
    level: Level,
    profile: hangtime::Profile,
    body: hangtime::Character,
    /// Where the feet were before the last tick.
    previous: Vec2,
    /// Whether the body has the profile's size. A larger one may have to wait for room.
    is_sized: bool,
}

#[wasm_bindgen]
impl Character {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &Level, profile: &Profile, position: &str) -> Result<Self> {
        let compiled = profile.on(level.opened())?;
        let body = match from_json::<Option<[f64; 2]>>("position", position)? {
            Some(at) => hangtime::Character::new(&compiled, &level.level().world, at.into()),
            None => level.under(profile)?.start,
        };
        Ok(Self {
            level: level.clone(),
            profile: compiled,
            body,
            previous: body.position(),
            is_sized: true,
        })
    }

    pub fn retune(&mut self, profile: &Profile) -> Result<()> {
        self.profile = profile.on(self.level.opened())?;
        self.resize();
        Ok(())
    }

    /// Returns a bit for each event, which [`event_names`] spells out.
    pub fn step(&mut self, input: i32, commands: Option<String>) -> Result<u32> {
        let commands = commands.as_deref().map(|json| Options::read(json, read_commands));
        let commands = commands.transpose()?.unwrap_or(Commands::NONE);
        let events = self.play(unpack(input), &commands);
        Ok(Event::ALL.iter().rfold(0, |bits, &event| bits << 1 | u32::from(events.contains(event))))
    }

    pub fn predict(&self, inputs: &[i32]) -> Result<String> {
        let mut ghost = self.clone();
        let mut path = vec![<[f64; 2]>::from(ghost.body.position())];
        for &input in inputs {
            let events = ghost.play(unpack(input), &Commands::NONE);
            path.push(ghost.body.position().into());
            if events.contains(Event::Land) || ghost.outcome().is_some() {
                break;
            }
        }
        to_json(&path)
    }

    pub fn save(&self) -> Vec<u8> {
        self.body.to_bytes()
    }

    pub fn restore(&mut self, bytes: &[u8]) -> Result<()> {
        self.body = hangtime::Character::from_bytes(bytes).map_err(Thrown::foreign)?;
        (self.previous, self.is_sized) = (self.body.position(), false);
        Ok(())
    }

    pub fn x(&self) -> f64 {
        self.body.position().x
    }

    pub fn y(&self) -> f64 {
        self.body.position().y
    }

    pub fn previous_x(&self) -> f64 {
        self.previous.x
    }

    pub fn previous_y(&self) -> f64 {
        self.previous.y
    }

    pub fn vx(&self) -> f64 {
        self.body.velocity().x
    }

    pub fn vy(&self) -> f64 {
        self.body.velocity().y
    }

    pub fn width(&self) -> f64 {
        self.body.rect().width()
    }

    pub fn height(&self) -> f64 {
        self.body.rect().height()
    }

    pub fn tick(&self) -> f64 {
        self.body.tick() as f64
    }

    pub fn is_grounded(&self) -> bool {
        self.body.is_grounded()
    }

    pub fn faces_left(&self) -> bool {
        self.body.motor().facing() == Side::Left
    }

    pub fn overlaps(&self, left: f64, top: f64, right: f64, bottom: f64) -> bool {
        self.body.overlaps(Rect { left, top, right, bottom })
    }

    pub fn activity(&self) -> String {
        let name = match self.body.motor().activity() {
            Activity::Running => "running",
            Activity::Crouching => "crouching",
            Activity::Rising => "rising",
            Activity::Falling => "falling",
            Activity::WallSliding => "wall_sliding",
            Activity::Climbing => "climbing",
            Activity::Dashing => "dashing",
            _ => "standing",
        };
        name.into()
    }

    pub fn outcome(&self) -> Option<String> {
        self.level.level().outcome(&self.body).map(|outcome| outcome_name(Some(outcome)).into())
    }
}

impl Character {
    fn play(&mut self, input: Input, commands: &Commands) -> Events {
        if !self.is_sized {
            self.resize();
        }
        self.previous = self.body.position();
        self.body.step_with(&self.profile, &self.level.level().world, input, commands)
    }

    fn resize(&mut self) {
        let world = &self.level.level().world;
        self.is_sized = self.body.resize(&self.profile, world, self.profile.body_size());
    }
}

#[wasm_bindgen]
pub fn event_names(bits: u32) -> Vec<String> {
    let happened = Event::ALL.iter().enumerate().filter(|(bit, _)| bits & 1 << bit != 0);
    happened.map(|(_, event)| event.name().into()).collect()
}

fn read_commands(options: &mut Options) -> Result<Commands> {
    type Setter = fn(Commands, f64) -> Commands;
    let numbers: [(_, Setter); 4] = [
        ("side_speed", Commands::side_speed),
        ("up_speed", Commands::up_speed),
        ("gravity_scale", Commands::gravity_scale),
        ("lock_steering", Commands::lock_steering),
    ];
    let [side, up] = options.take("impulse")?.unwrap_or([0.0; 2]);
    let mut commands = Commands::NONE.impulse(side, up);
    for (name, set) in numbers {
        commands = options.take(name)?.into_iter().fold(commands, set);
    }
    if options.take("refill")? == Some(true) {
        commands = commands.refill();
    }
    Ok(commands)
}
