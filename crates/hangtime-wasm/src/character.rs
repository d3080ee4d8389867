//! A character together with its level and its profile.

use std::rc::Rc;

use hangtime::{
    Activity, Attempt, Commands, Event, Events, Groups, Input, MovedPlatform, Rect, Side, Unlocks,
    Vec2, WorldView,
};
use hangtime_app::open::Tuning;
use hangtime_app::web::building::{Move, groups_named};
use hangtime_formats::replay::outcome_name;
use serde_json::json;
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
    tuning: Rc<Tuning>,
    unlocks: Rc<Unlocks>,
    body: hangtime::Character,
    held: Groups,
    /// The platforms that the game moved on the last tick.
    platforms: Vec<MovedPlatform>,
    exit_taken: Option<usize>,
    /// Where the feet were before the last tick.
    previous: Vec2,
    /// Whether the body has the profile's size. A larger one may have to wait for room.
    is_sized: bool,
}

#[wasm_bindgen]
impl Character {
    #[wasm_bindgen(constructor)]
    pub fn new(level: &Level, profile: &Profile, position: &str) -> Result<Self> {
        let tuning = Rc::new(profile.tuning());
        let unlocks = unlocks(level, &tuning)?;
        let body = match from_json::<Option<[f64; 2]>>("position", position)? {
            Some(at) => hangtime::Character::new(
                unlocks.profile(Groups::NONE),
                &level.level().world,
                at.into(),
            ),
            None => level.under(profile)?.start,
        };
        Ok(Self {
            level: level.clone(),
            held: Attempt::with_unlocks(level.level(), &unlocks, body, Groups::NONE).held(),
            tuning,
            unlocks,
            body,
            platforms: Vec::new(),
            exit_taken: None,
            previous: body.position(),
            is_sized: true,
        })
    }

    pub fn retune(&mut self, profile: &Profile) -> Result<()> {
        let tuning = Rc::new(profile.tuning());
        (self.unlocks, self.tuning) = (unlocks(&self.level, &tuning)?, tuning);
        self.resize();
        Ok(())
    }

    /// Goes on in another level.
    pub fn enter(&mut self, level: &Level) -> Result<()> {
        self.unlocks = unlocks(level, &self.tuning)?;
        let held = self.level.level().names_of(self.held);
        self.held = held.filter_map(|name| level.level().group(name)).collect();
        (self.level, self.exit_taken) = (level.clone(), None);
        self.resize();
        Ok(())
    }

    /// Returns a bit for each event, which [`event_names`] spells out.
    pub fn step(
        &mut self,
        input: i32,
        commands: Option<String>,
        platforms: Option<String>,
    ) -> Result<u32> {
        let commands = commands.as_deref().map(|json| Options::read(json, read_commands));
        let commands = commands.transpose()?.unwrap_or(Commands::NONE);
        let platforms = platforms.map(|json| from_json::<Vec<Move>>("platforms", &json));
        self.platforms = platforms.transpose()?.into_iter().flatten().map(Into::into).collect();
        let events = self.play(unpack(input), &commands);
        Ok(Event::ALL.iter().rfold(0, |bits, &event| bits << 1 | u32::from(events.contains(event))))
    }

    pub fn predict(&self, inputs: &[i32]) -> Result<String> {
        let mut ghost = self.clone();
        let mut path = vec![<[f64; 2]>::from(ghost.body.position())];
        for &input in inputs {
            let events = ghost.play(unpack(input), &Commands::NONE);
            if ghost.exit_taken.is_some() {
                break;
            }
            path.push(ghost.body.position().into());
            if events.contains(Event::Land) || ghost.outcome().is_some() {
                break;
            }
        }
        to_json(&path)
    }

    /// The body's bytes and then, if anything is held, eight more for that.
    pub fn save(&self) -> Vec<u8> {
        let held = (!self.held.is_empty()).then(|| self.held.bits().to_le_bytes());
        self.body.to_bytes().into_iter().chain(held.into_iter().flatten()).collect()
    }

    pub fn restore(&mut self, bytes: &[u8]) -> Result<()> {
        (self.body, self.held) = restored(bytes)?;
        (self.previous, self.is_sized) = (self.body.position(), false);
        (self.platforms, self.exit_taken) = (Vec::new(), None);
        Ok(())
    }

    pub fn teleport(&mut self, x: f64, y: f64) -> bool {
        let mut body = self.body;
        let fits = body.teleport(self.profile(), self.view(), Vec2::new(x, y));
        if fits {
            (self.body, self.previous) = (body, body.position());
        }
        fits
    }

    pub fn held(&self) -> Vec<String> {
        self.level.level().names_of(self.held).map(String::from).collect()
    }

    pub fn hold(&mut self, names: Vec<String>) -> Result<()> {
        self.held = groups_named(self.level.level(), &names)?;
        Ok(())
    }

    pub fn room(&self) -> Option<usize> {
        self.level.level().room_at(self.body.position())
    }

    pub fn exit_taken(&self) -> Option<usize> {
        self.exit_taken
    }

    pub fn platform(&self) -> Option<usize> {
        self.body.platform(self.profile(), self.view())
    }

    pub fn moves_left(&self) -> String {
        let (motor, profile) = (self.body.motor(), self.profile());
        let left = json!({
            "air_jumps": motor.air_jumps_left(profile),
            "air_dashes": motor.air_dashes_left(profile),
            "dash_ticks": motor.dash_ticks_left(),
            "cooldown_ticks": motor.cooldown_ticks_left(),
            "coyote_ticks": motor.coyote_ticks_left(),
        });
        left.to_string()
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
        let outcome = self.level.level().outcome_holding(&self.body, self.held);
        outcome.map(|outcome| outcome_name(Some(outcome)).into())
    }
}

impl Character {
    fn profile(&self) -> &hangtime::Profile {
        self.unlocks.profile(self.held)
    }

    fn view(&self) -> WorldView<'_> {
        self.level.level().world.view().without(self.held).with_platforms(&self.platforms)
    }

    fn play(&mut self, input: Input, commands: &Commands) -> Events {
        if !self.is_sized {
            self.resize();
        }
        let mut attempt =
            Attempt::with_unlocks(self.level.level(), &self.unlocks, self.body, self.held);
        let events = attempt.step_among(&self.platforms, input, commands);
        (self.held, self.exit_taken) = (attempt.held(), attempt.exit_taken());
        // A body that has gone through an exit is not drawn on its way there.
        let from = if self.exit_taken.is_some() { attempt.character() } else { &self.body };
        (self.previous, self.body) = (from.position(), *attempt.character());
        self.platforms.iter_mut().for_each(|it| (it.rect, it.by) = (it.end(), Vec2::ZERO));
        events
    }

    fn resize(&mut self) {
        let (mut body, profile) = (self.body, self.profile());
        self.is_sized = body.resize_in(profile, self.view(), profile.body_size());
        self.body = body;
    }
}

fn unlocks(level: &Level, tuning: &Tuning) -> Result<Rc<Unlocks>> {
    Ok(tuning.unlocks_for(level.opened()).map_err(Thrown::unplaced)?.into())
}

/// The body and the names that [`Character::save`] gave these bytes for.
pub fn restored(bytes: &[u8]) -> Result<(hangtime::Character, Groups)> {
    let with_names = |error| {
        let (body, held) = bytes.split_last_chunk().ok_or(error)?;
        let body = hangtime::Character::from_bytes(body).map_err(|_| error)?;
        Ok((body, Groups::from_bits(u64::from_le_bytes(*held))))
    };
    let alone = hangtime::Character::from_bytes(bytes).map(|body| (body, Groups::NONE));
    alone.or_else(with_names).map_err(|error: hangtime::RestoreError| Thrown::foreign(error))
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
