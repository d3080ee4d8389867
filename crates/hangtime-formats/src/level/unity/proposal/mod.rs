//! A tuning from what is saved on the player.
//!
//! A script may do anything with its fields, so this is a proposal and no measurement. It takes a
//! field for what its name says, as the common tutorials use that name.

mod fields;
mod names;

use hangtime::{Key, Preset, Value, Vec2};
use hangtime_messages::{Message, msg};

use super::class::Class;
use super::player::Player;
use super::project::{Project, Settings};
use super::yaml;
use crate::level::error::Result;
use crate::level::scene::Proposed;
use fields::{SavedField, SavedFields};

/// A round foot rides over a step as high as where the step meets it at 45 degrees.
const STEP_PER_RADIUS: f64 = 1.0 - std::f64::consts::FRAC_1_SQRT_2;

/// Unity's physics sets no limit, and a body whose velocity is written climbs steep slopes.
const STEEPEST_SLOPE: f64 = 60.0;

/// Few players jump more than this many times their own height. A larger `jumpHeight` is most
/// often written straight into the velocity.
const HIGHEST_JUMP: f64 = 6.0;

pub fn of(player: &Player, tile_size: Vec2, project: &mut Project) -> Result<Vec<Proposed>> {
    let fields = SavedFields::of(player.object, project)?;
    let rigidbody = player.object.nearest(Class::Rigidbody).map(|(_, fields)| fields);
    let mut proposal = Proposal {
        fields: &fields,
        settings: &project.settings,
        dynamic_body: rigidbody.filter(|body| !body.get("m_BodyType").is_on()),
        built_in: Preset::default().settings(tile_size),
        values: Vec::new(),
    };
    proposal.add_physics(player);
    let gravity = proposal.add_jump(player.body.height());
    proposal.add_fall(gravity);
    proposal.add_run();
    proposal.add_abilities(gravity);
    Ok(proposal.values)
}

struct Proposal<'a> {
    fields: &'a SavedFields,
    settings: &'a Settings,
    /// The player's `Rigidbody2D`, if physics moves it.
    dynamic_body: Option<&'a yaml::Value>,
    built_in: hangtime::Settings,
    values: Vec<Proposed>,
}

impl Proposal<'_> {
    /// Proposes a number, unless the key cannot take it. Tells whether it did.
    fn propose(&mut self, name: &str, number: f64, origin: Message) -> bool {
        let number = (number * 1e4).round() / 1e4;
        let key = Key::named(name).filter(|key| key.range().contains(&number));
        self.values.extend(key.map(|key| Proposed {
            key: key.name(),
            value: Value::Number(number),
            origin,
        }));
        key.is_some()
    }

    fn propose_field(&mut self, name: &str, field: Option<&SavedField>) -> bool {
        field.is_some_and(|field| self.propose(name, field.value, field.message()))
    }

    fn propose_built_in(&mut self, name: &str) {
        if let Some(Value::Number(number)) =
            Key::named(name).and_then(|key| key.get(&self.built_in))
        {
            self.propose(name, number, msg!("unity-from-nothing"));
        }
    }

    fn add_physics(&mut self, player: &Player) {
        self.propose("tick_rate", self.settings.tick_rate, msg!("unity-from-time-step"));
        let (value, origin) = (Value::Choice("velocity-first"), msg!("unity-from-physics"));
        self.values.push(Proposed { key: "integrator", value, origin });

        let collider = msg!("unity-from-collider", player = player.object.path());
        self.propose("body.width", player.body.width(), collider.clone());
        self.propose("body.height", player.body.height(), collider);
        self.propose("ground.max_slope", STEEPEST_SLOPE, msg!("unity-from-slopes"));
        match player.radius {
            Some(radius) => {
                self.propose(
                    "ground.step_up",
                    radius * STEP_PER_RADIUS,
                    msg!("unity-from-round-feet"),
                );
                self.propose(
                    "jump.ledge_snap",
                    radius * STEP_PER_RADIUS,
                    msg!("unity-from-round-feet"),
                );
            }
            None => {
                _ = self.propose(
                    "ground.step_up",
                    self.settings.contact_offset,
                    msg!("unity-from-contact-offset"),
                )
            }
        }
    }

    /// Proposes two values that fix the jump, and returns the gravity that they come to.
    fn add_jump(&mut self, body_height: f64) -> f64 {
        let (height, time) =
            (self.fields.find(names::JUMP_HEIGHT), self.fields.find(names::TIME_TO_APEX));
        if let (Some(height), Some(time)) = (height, time)
            && self.propose_field("jump.time_to_apex", Some(time))
        {
            if !self.propose_field("jump.height", Some(height)) {
                self.propose_built_in("jump.height");
            }
            return 2.0 * height.value / time.value.powi(2);
        }

        let (gravity, origin) = self.gravity();
        if !self.propose("jump.gravity", gravity, origin) {
            self.propose_built_in("jump.time_to_apex");
        }
        let speed = self.fields.find(names::JUMP_SPEED).map(|field| self.speed(field));
        let speed = speed.or_else(|| {
            let is_too_high = |field: &&SavedField| field.value > HIGHEST_JUMP * body_height;
            let (speed, field) = self.speed(height.filter(is_too_high)?);
            let rises = speed * speed / (2.0 * gravity);
            (rises >= body_height).then(|| (speed, msg!("unity-height-as-speed", field)))
        });
        let has_speed =
            speed.is_some_and(|(speed, origin)| self.propose("jump.speed", speed, origin));
        if !has_speed && !self.propose_field("jump.height", height) {
            self.propose_built_in("jump.height");
        }
        gravity
    }

    fn gravity(&self) -> (f64, Message) {
        let world = self.settings.gravity.y.abs();
        let of_body = self.dynamic_body.and_then(|body| body.get("m_GravityScale").number());
        let scaled = |scale: f64, source: Message| {
            (world * scale, msg!("unity-from-gravity", gravity = world.to_string(), source))
        };
        let in_fields = (self.fields.find(names::GRAVITY_SCALE), self.fields.find(names::GRAVITY));
        match (in_fields, of_body.filter(|&scale| scale > 0.0)) {
            ((Some(scale), _), _) => scaled(scale.value, scale.message()),
            (_, Some(scale)) => {
                scaled(scale, msg!("unity-gravity-scale", scale = scale.to_string()))
            }
            ((_, Some(gravity)), None) => (gravity.value, gravity.message()),
            _ => (world, msg!("unity-from-gravity-alone", gravity = world.to_string())),
        }
    }

    /// A field as a speed. A value that no body could reach is a force that acts for one step, or a
    /// speed that the script multiplies by the step.
    fn speed(&self, field: &SavedField) -> (f64, Message) {
        if field.value < self.settings.max_speed {
            return (field.value, msg!("unity-as-speed", field = field.message()));
        }
        let mass = self.dynamic_body.and_then(|body| body.get("m_Mass").number()).unwrap_or(1.0);
        let origin = msg!("unity-as-force", field = field.message(), mass = mass.to_string());
        (field.value / self.settings.tick_rate / mass, origin)
    }

    fn add_fall(&mut self, gravity: f64) {
        if !self.propose_field("jump.fall_multiplier", self.fields.find(names::FALL_GRAVITY))
            && let Some(field) = self.fields.find(names::FALL_MULTIPLIER)
        {
            // The usual script adds this many times the project's gravity, less one, to the body's.
            let added = (field.value - 1.0) * self.settings.gravity.y.abs();
            let origin = msg!("unity-as-added-gravity", field = field.message());
            self.propose("jump.fall_multiplier", 1.0 + added / gravity, origin);
        }
    }

    fn add_run(&mut self) {
        let field =
            self.fields.find(names::RUN_SPEED).or_else(|| self.fields.find(names::ANY_SPEED));
        let speed = field.map(|field| self.speed(field));
        if !speed.is_some_and(|(speed, origin)| self.propose("run.speed", speed, origin)) {
            self.propose_built_in("run.speed");
        }
    }

    fn add_abilities(&mut self, gravity: f64) {
        for (key, name) in names::PLAIN_KEYS {
            self.propose_field(key, self.fields.find(name));
        }
        if !self.propose_field("climb.speed", self.fields.find(names::CLIMB_SPEED)) {
            self.propose_built_in("climb.speed");
        }
        let air_jump = self.fields.find(names::AIR_JUMP_SPEED);
        let count = self.fields.find(names::AIR_JUMPS).filter(|field| field.value.fract() == 0.0);
        if let (false, Some(field)) = (self.propose_field("jump.air_jumps", count), air_jump) {
            self.propose("jump.air_jumps", 1.0, msg!("unity-from-having", field = field.message()));
        }
        let wall_jump = self.fields.find(names::WALL_JUMP_SPEED);
        for (key, field) in [("jump.air_jump_height", air_jump), ("wall.jump_height", wall_jump)] {
            if let Some(field) = field {
                let height = self.speed(field).0.powi(2) / (2.0 * gravity);
                self.propose(key, height, msg!("unity-as-height", field = field.message()));
            }
        }
    }
}
