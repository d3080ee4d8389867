//! The rules of movement that a fit tries, each with the values that it starts from.
//!
//! A continuous key needs only a start near enough for least squares to take over. A timer or a
//! threshold has no slope to follow, so each of its likely values is listed.

use hangtime::{Key, Settings, Value};

use crate::guess::{AirJump, Cut, Guess};
use crate::keys::{self, Axis};

const HORIZONTAL: &[Axis] = &[Axis::Horizontal];
const VERTICAL: &[Axis] = &[Axis::Vertical];

/// The ways to state one thing, of which a profile takes at most one.
pub const RELEASES: &[&str] =
    &["jump.min_height", "jump.release_speed", "jump.release_scale", "jump.release_gravity"];
const BRAKES: &[&str] = &["run.deceleration", "run.friction"];
const AIR_BRAKES: &[&str] = &["run.air_deceleration", "run.air_time_to_stop", "run.air_friction"];
const AIR_STARTS: &[&str] = &["run.air_acceleration", "run.air_time_to_speed"];

const SHARES: [f64; 5] = [0.0, 0.2, 0.4, 0.6, 0.8];
const FRICTIONS: [f64; 7] = [0.5, 0.7, 0.8, 0.87, 0.92, 0.96, 0.99];
/// Where friction always acts, the true acceleration is this many times what is seen.
const AGAINST_FRICTION: [f64; 5] = [1.0, 1.4, 2.0, 3.5, 7.0];
/// Seconds from rest to top speed, or back.
const RAMPS: [f64; 9] = [0.02, 0.035, 0.06, 0.1, 0.16, 0.25, 0.4, 0.7, 1.5];

/// Some keys that are tried together.
pub struct Rule {
    /// The axes along which it moves the body.
    pub axes: &'static [Axis],
    /// The keys that it takes the place of.
    replaces: &'static [&'static str],
    /// Each start is one value for each of these keys, in every combination.
    choices: Vec<Choice>,
}

struct Choice {
    key: &'static Key,
    values: Vec<Start>,
}

#[derive(Clone, Copy)]
enum Start {
    Value(Value<'static>),
    /// A multiple of the number that the key has now.
    Times(f64),
}

/// Every rule that these recordings could show, the most usual first.
pub fn all(guess: &Guess) -> Vec<Rule> {
    let mut rules = Vec::new();
    rules.extend(arc(guess));
    rules.extend(releasing(guess));
    rules.extend(taking_off(guess));
    rules.extend(running(guess));
    if guess.touches_walls {
        rules.extend(walls(guess));
    }
    // An air jump can mimic the rules above, and changes what a level allows. So it comes after
    // them, and only where one was seen.
    if let Some(seen) = guess.air_jump {
        rules.extend(air_jumping(guess, seen));
    }
    if let Some(speed) = guess.dash_speed {
        rules.extend(dashing(guess, speed));
    }
    rules
}

/// The shape of a full jump.
fn arc(guess: &Guess) -> Vec<Rule> {
    let Guess { launch_speed, gravity, tick_rate, .. } = *guess;
    let launches = guess.pulls().map(|pull| launch_speed + pull);
    let vertical = || Rule::new(VERTICAL);
    let mut rules = vec![
        vertical()
            .replacing(&["jump.hold_time"])
            .numbers("jump.speed", launches)
            .numbers("jump.gravity", [gravity]),
        vertical().nudges("jump.speed", [1e-6, 1e-4]),
        vertical()
            .numbers(
                "jump.hold_time",
                [-1.0, 0.0, 0.5].map(|ticks| guess.hold_time + ticks / tick_rate),
            )
            .numbers("jump.speed", [launch_speed]),
    ];
    if let Some(hang) = guess.hang {
        let speeds = [-2.0, -1.0, -0.5, 0.002, 0.1, 0.5]
            .map(|ticks| hang.speed + ticks * gravity / tick_rate);
        let hanging = vertical()
            .numbers("jump.hang_speed", speeds)
            .numbers("jump.hang_gravity", [hang.gravity_share]);
        // A hang and a heavier fall can cancel out, so that neither helps without the other.
        rules.push(hanging.numbers("jump.fall_multiplier", [1.0, guess.fall_gravity / gravity]));
    }
    let caps = [0.6, 0.8, 1.0, 1.2, 1.5].map(|share| share * launch_speed);
    rules.extend([
        vertical()
            .numbers("jump.fall_multiplier", [guess.fall_gravity / gravity, 0.7, 1.5, 2.0, 3.0]),
        vertical().numbers("jump.max_fall_speed", caps.into_iter().chain(guess.max_fall_speed)),
        vertical().nudges("jump.hang_speed", [0.005, 0.015, 0.04, 0.1, 0.25]),
    ]);
    rules
}

/// What letting go of the button does.
fn releasing(guess: &Guess) -> Vec<Rule> {
    let release = || Rule::new(VERTICAL).replacing(RELEASES);
    let (mut scales, mut caps) =
        (SHARES.to_vec(), SHARES.map(|share| share * guess.launch_speed).to_vec());
    if let Some(Cut { before, after }) = guess.cut {
        let pulls = guess.pulls();
        caps.extend(pulls.map(|pull| after + pull));
        scales.extend(
            pulls.iter().flat_map(|early| pulls.map(|late| (after + late) / (before - early))),
        );
    }
    let tap_heights =
        SHARES.map(|share| share * guess.height).into_iter().chain([guess.tap_height]);
    vec![
        release().numbers("jump.release_scale", scales),
        release().numbers("jump.release_speed", caps),
        release().numbers(
            "jump.release_gravity",
            [guess.released_gravity / guess.gravity, 1.5, 2.5, 4.0],
        ),
        release().numbers("jump.min_height", tap_heights),
        Rule::new(VERTICAL).word("jump.release_mode", "every"),
    ]
}

/// When a press on or near the ground makes a jump, and how high.
fn taking_off(guess: &Guess) -> Vec<Rule> {
    let vertical = || Rule::new(VERTICAL);
    vec![
        vertical().numbers("jump.delay", guess.whole_ticks(0.1)),
        vertical().numbers("jump.buffer_time", guess.whole_ticks(0.3)),
        vertical().word("jump.trigger", "hold"),
        vertical().word("jump.trigger", "hold").replacing(&["jump.buffer_time"]),
        vertical().numbers("jump.coyote_time", guess.whole_ticks(0.3)),
        vertical().numbers("jump.running_height", [1.1, 1.3].map(|share| share * guess.height)),
    ]
}

fn air_jumping(guess: &Guess, seen: AirJump) -> Vec<Rule> {
    let vertical = || Rule::new(VERTICAL);
    let air_jump =
        |mode| vertical().numbers("jump.air_jumps", [1.0, 2.0]).word("jump.air_jump_mode", mode);
    let heights = |speed: f64| {
        let coasting = speed * speed / (2.0 * guess.gravity);
        [0.94, 1.0, 1.06, 1.12, 1.3, 1.6].map(|share| share * coasting)
    };
    vec![
        air_jump("set").replacing(&["jump.air_jump_height"]),
        air_jump("add").replacing(&["jump.air_jump_height"]),
        air_jump("set").numbers("jump.air_jump_height", heights(seen.speed)),
        air_jump("add").numbers("jump.air_jump_height", heights(seen.gain)),
        vertical().numbers("jump.air_jumps", [1.0, 2.0, 3.0, 4.0, 255.0]),
        Rule::new(HORIZONTAL).numbers("jump.air_jump_boost", [0.0, 0.5, 1.5, 2.5]),
    ]
}

fn running(guess: &Guess) -> Vec<Rule> {
    let horizontal = || Rule::new(HORIZONTAL);
    let rates = RAMPS.map(|seconds| guess.run_speed / seconds);
    let rates_and = |seen: Option<f64>| rates.into_iter().chain(seen);
    let frictions_and = |seen: Option<f64>| FRICTIONS.into_iter().chain(seen);
    let Guess { ground, air, .. } = *guess;
    let air_brake = || horizontal().replacing(AIR_BRAKES);
    let always = || horizontal().word("run.friction_mode", "always");
    let stop_speeds =
        [0.003, 0.006, 0.012, 0.025, 0.05, 0.1, 0.2].map(|share| share * guess.run_speed);
    vec![
        horizontal().numbers("run.acceleration", rates_and(ground.acceleration)),
        horizontal().replacing(BRAKES).numbers("run.deceleration", rates_and(ground.deceleration)),
        horizontal().replacing(BRAKES).numbers("run.friction", frictions_and(ground.friction)),
        horizontal()
            .replacing(AIR_STARTS)
            .numbers("run.air_acceleration", rates_and(air.acceleration)),
        horizontal().replacing(AIR_STARTS).numbers("run.air_time_to_speed", [0.0]),
        air_brake().numbers("run.air_deceleration", rates_and(air.deceleration).chain([0.0])),
        air_brake().numbers("run.air_friction", frictions_and(air.friction)),
        air_brake().numbers("run.air_time_to_stop", [0.0]),
        always().times("run.acceleration", AGAINST_FRICTION),
        always().times("run.air_acceleration", AGAINST_FRICTION),
        always()
            .times("run.acceleration", AGAINST_FRICTION)
            .times("run.air_acceleration", AGAINST_FRICTION),
        horizontal().numbers("run.turn_acceleration", rates),
        horizontal().numbers("run.air_turn_acceleration", rates),
        horizontal().numbers("run.air_speed", [0.5, 0.8, 1.2].map(|share| share * guess.run_speed)),
        horizontal()
            .numbers("run.speed", [0.8, 1.0, 1.25, 2.0].map(|share| share * guess.run_speed)),
        horizontal().numbers("run.stop_speed", stop_speeds),
        horizontal().nudges("run.stop_speed", [0.04, 0.1, 0.2, 0.35]),
    ]
}

fn walls(guess: &Guess) -> Vec<Rule> {
    let slides = [0.05, 0.1, 0.2, 0.35, 0.6].map(|share| share * guess.launch_speed);
    let pushes = [0.0, 0.5, 1.0, 1.5, 2.5].map(|share| share * guess.run_speed);
    vec![
        Rule::new(VERTICAL).numbers("wall.slide_speed", slides),
        Rule::new(Axis::BOTH)
            .numbers("wall.jump_height", [0.4, 0.7, 1.0, 1.3].map(|share| share * guess.height)),
        Rule::new(HORIZONTAL).numbers("wall.push_speed", pushes),
        Rule::new(HORIZONTAL).numbers("wall.lock_time", guess.whole_ticks(0.4)),
        Rule::new(VERTICAL).numbers("wall.coyote_time", guess.whole_ticks(0.2)),
    ]
}

fn dashing(guess: &Guess, speed: f64) -> Vec<Rule> {
    vec![
        Rule::new(Axis::BOTH)
            .numbers("dash.speed", [speed])
            .numbers("dash.time", guess.whole_ticks(0.5)),
        Rule::new(Axis::BOTH).numbers("dash.cooldown", guess.whole_ticks(1.0)),
        Rule::new(Axis::BOTH).numbers("dash.air_dashes", [0.0, 2.0, 255.0]),
        Rule::new(HORIZONTAL).numbers("dash.jump_carry", [0.5, 1.0]),
    ]
}

impl Guess {
    /// What gravity takes off a speed before it shows in a step: none, half or all of a tick's
    /// worth, by the integrator.
    fn pulls(&self) -> [f64; 3] {
        [0.0, 0.5, 1.0].map(|share| share * self.gravity / self.tick_rate)
    }

    /// Each whole number of ticks up to this time, in seconds, or at high rates every few.
    fn whole_ticks(&self, seconds: f64) -> impl Iterator<Item = f64> + use<> {
        let (rate, stride) = (self.tick_rate, (self.tick_rate / 120.0).ceil() as usize);
        let counts = 1..=(seconds * rate).ceil() as u32;
        counts.step_by(stride).map(move |ticks| f64::from(ticks) / rate)
    }
}

impl Rule {
    fn new(axes: &'static [Axis]) -> Self {
        Self { axes, replaces: &[], choices: Vec::new() }
    }

    fn replacing(self, replaces: &'static [&'static str]) -> Self {
        Self { replaces, ..self }
    }

    fn numbers(self, key: &str, numbers: impl IntoIterator<Item = f64>) -> Self {
        self.choosing(key, numbers.into_iter().map(|number| Start::Value(Value::Number(number))))
    }

    fn word(self, key: &str, word: &'static str) -> Self {
        self.choosing(key, [Start::Value(Value::Choice(word))])
    }

    /// The key's present number, made larger and smaller by each of these shares.
    fn nudges(self, key: &str, shares: impl IntoIterator<Item = f64>) -> Self {
        self.times(key, shares.into_iter().flat_map(|share| [1.0 - share, 1.0 + share]))
    }

    fn times(self, key: &str, factors: impl IntoIterator<Item = f64>) -> Self {
        self.choosing(key, factors.into_iter().map(Start::Times))
    }

    fn choosing(mut self, key: &str, values: impl IntoIterator<Item = Start>) -> Self {
        self.choices.push(Choice { key: keys::named(key), values: values.into_iter().collect() });
        self
    }

    /// The present settings with each of this rule's starts.
    pub fn starts(&self, present: &Settings) -> Vec<Settings> {
        let cleared = keys::without(present, self.replaces.iter().map(|name| keys::named(name)));
        self.choices.iter().fold(vec![cleared], |starts, Choice { key, values }| {
            let with = |mut settings: Settings, start: Start| {
                let value = match start {
                    Start::Value(value) => value,
                    Start::Times(factor) => {
                        Value::Number(factor * keys::number(present, key).filter(|&it| it > 0.0)?)
                    }
                };
                key.set(&mut settings, value).ok().map(|()| settings)
            };
            let each_value =
                |settings| values.iter().filter_map(move |&start| with(settings, start));
            starts.into_iter().flat_map(each_value).collect()
        })
    }
}
