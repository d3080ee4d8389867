//! What a state search may do next, and when two states count as the same.

use hangtime::{Activity, Character, Event, Events, Input, Vec2, analysis};

use crate::course::{Course, Fate};

/// The longest that one input is held while nothing seems to change, in seconds.
const PATIENCE: f64 = 3.0;

/// How many moving platforms a state is told apart by.
const PLATFORMS_IN_KEY: usize = 2;

/// How finely a search tells states apart. The states themselves stay exact.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grain {
    /// The side of a cell of positions, as a share of a tile.
    pub share: f64,
    /// The seconds between changes of input.
    pub pace: f64,
}

pub(crate) struct Moves<'a> {
    course: &'a Course<'a>,
    inputs: Vec<Input>,
    /// The events that call for a decision at once.
    turning_points: Vec<Event>,
    pace: u32,
    per_pixel: Vec2,
    per_speed: Vec2,
    /// Each platform's period in ticks, and into how many parts it is cut.
    phases: Vec<(f64, f64)>,
}

/// A move that has been played.
pub(crate) struct Move {
    pub body: Character,
    pub fate: Fate,
    pub ticks: u32,
    pub key: u64,
    /// Whether the watcher ended it.
    pub is_caught: bool,
    /// Whether it ended on an event that calls for a decision.
    pub is_turning_point: bool,
}

impl<'a> Moves<'a> {
    pub fn new(course: &'a Course<'a>, grain: Grain) -> Self {
        let (profile, settings) = (course.profile, course.profile.settings());
        let (climbs, crouches) = (course.envelope.has_ladders, settings.crouch.height.is_some());
        let buttons = [
            (Input::NONE, true),
            (Input::JUMP, true),
            (Input::DASH, settings.dash.speed.is_some()),
            (Input::UP, climbs),
            (Input::DOWN, crouches || climbs),
            (Input::DOWN | Input::JUMP, crouches || course.envelope.has_one_ways),
        ];
        let steered =
            |(button, _)| [Input::RIGHT, Input::LEFT, Input::NONE].map(|side| side | button);
        let mut turning_points = vec![Event::Land, Event::Ledge, Event::Spring];
        turning_points.extend(course.envelope.has_boosts.then_some(Event::Apex));
        if settings.wall.jump_height.is_some() {
            turning_points.extend([Event::WallLeft, Event::WallRight]);
        }
        let cell = course.envelope.unit * grain.share;
        let phase = |platform: &hangtime::Platform| {
            let parts = platform.period() * platform.speed / (2.0 * cell.x.min(cell.y));
            (platform.period() * profile.tick_rate(), parts.ceil().max(4.0))
        };
        Self {
            course,
            inputs: buttons.into_iter().filter(|(_, is_on)| *is_on).flat_map(steered).collect(),
            turning_points,
            pace: course.ticks(grain.pace),
            per_pixel: Vec2::new(1.0 / cell.x, 1.0 / cell.y),
            per_speed: Vec2::new(
                1.0 / (profile.run_speed().max(1e-9) * (1.5 * grain.share).min(1.0)),
                1.0 / (profile.jump_speed() * (0.6 * grain.share).min(0.4)),
            ),
            phases: course.level.world.platforms().iter().map(phase).collect(),
        }
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// Holds `input` until the pace is up and the key has changed, or something happens.
    /// Returns `None` if its buttons do nothing here. `watch` sees each tick, and can end the move.
    #[inline]
    pub fn play(
        &self,
        (mut body, last, key): (Character, Input, u64),
        input: Input,
        mut watch: impl FnMut(&Character, Fate) -> bool,
    ) -> Option<Move> {
        if input.holds(Input::JUMP) && last.holds(Input::JUMP) && !self.is_lifted(&body, input) {
            return None;
        }
        let mut due = self.pace;
        for ticks in 1..=self.course.ticks(PATIENCE) {
            let (events, fate) = self.course.step(&mut body, input);
            if ticks == 1 && !self.has_effect(&body, events, input, last) {
                return None;
            }
            let is_caught = watch(&body, fate);
            let is_turning_point = !events.is_empty()
                && self.turning_points.iter().any(|&event| events.contains(event));
            if is_caught || fate != Fate::Alive || is_turning_point || ticks == due {
                let played =
                    Move { body, fate, ticks, key: self.key(&body), is_caught, is_turning_point };
                if played.key != key || is_turning_point || is_caught || fate != Fate::Alive {
                    return Some(played);
                } else if self.is_settled(&body, input) {
                    return None;
                }
                due += self.pace;
            }
        }
        None
    }

    /// An input that has just been played, less the buttons that have done their work.
    pub fn kept_up(&self, body: &Character, input: Input) -> Input {
        let is_dropping = input.holds(Input::DOWN | Input::JUMP);
        let input = input.with(Input::DOWN, input.holds(Input::DOWN) && !is_dropping);
        let is_jumping = input.holds(Input::JUMP) && self.is_lifted(body, input);
        input.with(Input::DASH, false).with(Input::JUMP, is_jumping)
    }

    /// Whether keeping the jump button down still bears on the flight.
    fn is_lifted(&self, body: &Character, input: Input) -> bool {
        let hang_speed = self.course.profile.settings().jump.hang_speed;
        self.course.envelope.has_short_jumps
            && !body.is_grounded()
            && !input.holds(Input::DOWN)
            && body.velocity().y < hang_speed
    }

    fn has_effect(&self, body: &Character, events: Events, input: Input, last: Input) -> bool {
        let activity = body.motor().activity();
        let is_low = body.rect().height() < self.course.profile.body_size().y * 0.999;
        if input.holds(Input::DOWN | Input::JUMP) {
            events.contains(Event::Drop) || (events.contains(Event::Jump) && is_low)
        } else if input.holds(Input::JUMP) {
            last.holds(Input::JUMP) || events.contains(Event::Jump)
        } else if input.holds(Input::DASH) {
            events.contains(Event::Dash)
        } else if input.holds(Input::UP) || input.holds(Input::DOWN) {
            matches!(activity, Activity::Climbing | Activity::Crouching)
                || events.contains(Event::Land) && last == input
        } else {
            true
        }
    }

    /// Whether holding on would change nothing.
    fn is_settled(&self, body: &Character, input: Input) -> bool {
        if !self.phases.is_empty() {
            return self.course.platform_zones.overlapping(body.rect()).next().is_none()
                && body.velocity() == Vec2::ZERO;
        }
        let mut next = *body;
        self.course.step(&mut next, input);
        next.position() == body.position()
            && next.velocity() == body.velocity()
            && analysis::mode(&next) == analysis::mode(body)
    }

    #[inline]
    pub fn key(&self, body: &Character) -> u64 {
        let (feet, velocity) = (body.position(), body.velocity());
        // The offsets make truncation a floor, and put zero speed in the middle of a class.
        let class = |value: f64| (value + (1 << 30) as f64 + 0.5) as u64;
        let classes = [
            feet.x * self.per_pixel.x,
            feet.y * self.per_pixel.y,
            velocity.x * self.per_speed.x,
            velocity.y * self.per_speed.y,
        ];
        let key = classes.map(class).into_iter().fold(mix(0, analysis::mode(body)), mix);
        self.phases_at(body).map(|(phase, parts)| (phase * parts) as u64).fold(key, mix)
    }

    /// The share of its period that each platform near the body has gone through, and into how
    /// many parts that period is cut.
    #[inline]
    pub fn phases_at(&self, body: &Character) -> impl Iterator<Item = (f64, f64)> {
        let platforms = self.course.platform_zones.overlapping(body.rect()).take(PLATFORMS_IN_KEY);
        let phases = platforms.map(|platform| self.phases[platform]);
        phases.map(|(period, parts)| ((body.tick() as f64 / period).fract(), parts))
    }
}

/// Hashes the same on every target, so that a browser finds the routes that the command does.
#[inline]
pub(super) fn mix(key: u64, part: u64) -> u64 {
    (key.rotate_left(29) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
