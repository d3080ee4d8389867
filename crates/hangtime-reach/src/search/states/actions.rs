//! What a state search may do next, and when two states count as the same.

use hangtime::{Activity, Character, Event, Events, Input, Platform, Vec2, analysis};

use crate::model::tolerances::ACTION_TIMEOUT_SECONDS;
use crate::model::{Course, Fate, Simulator, is_awkward};

/// How many of the moving platforms near a body have their phase in its key.
const PLATFORMS_IN_KEY: usize = 2;

/// How finely a search tells states apart. The states themselves stay exact.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Resolution {
    /// Positions are rounded to this many tiles, and speeds in proportion.
    pub tiles: f64,
    /// The time between changes of input.
    pub seconds: f64,
}

/// A body, with what a search needs to go on from it.
#[derive(Clone, Copy)]
pub(crate) struct State {
    pub body: Character,
    /// The input of the tick that led to it.
    pub last: Input,
    /// A hash of the rounded state. States with the same key count as one.
    pub key: u64,
}

/// An action that has been played.
pub(crate) struct Transition {
    pub state: State,
    pub fate: Fate,
    pub ticks: u32,
    /// Whether the caller stopped it.
    pub was_stopped: bool,
    /// Whether it ended on an event, such as a landing, after which a player chooses anew.
    pub is_decision_point: bool,
}

/// A moving platform's round trip.
#[derive(Clone, Copy)]
struct Cycle {
    ticks: f64,
    /// Into how many parts a key cuts it.
    parts: f64,
}

/// How far a moving platform is through its round trip.
pub(super) struct CyclePhase {
    /// From 0 to 1.
    pub share: f64,
    part: u64,
}

/// An action is one input, held until the state's key changes.
pub(crate) struct Actions {
    inputs: Vec<Input>,
    /// The events that end an action early.
    decision_points: Vec<Event>,
    /// The ticks between the moments at which an action may end.
    stride: u32,
    /// What a position and a velocity are multiplied by before they are rounded.
    position_scale: Vec2,
    velocity_scale: Vec2,
    cycles: Vec<Cycle>,
    may_be_awkward: bool,
}

impl Actions {
    pub fn new(course: &Course, resolution: Resolution) -> Self {
        let (profile, moves) = (course.profile, &course.moves);
        let (climbs, crouches) = (course.envelope.has_ladders, moves.crouch.is_some());
        let buttons = [
            (Input::NONE, true),
            (Input::JUMP, true),
            (Input::DASH, moves.dash.is_some()),
            (Input::UP, climbs),
            (Input::DOWN, crouches || climbs),
            (Input::DOWN | Input::JUMP, crouches || course.envelope.has_one_ways),
        ];
        let steered =
            |(button, _)| [Input::RIGHT, Input::LEFT, Input::NONE].map(|side| side | button);
        let mut decision_points = vec![Event::Land, Event::Ledge, Event::Spring];
        decision_points.extend(course.envelope.has_boosts.then_some(Event::Apex));
        if moves.wall_jump.is_some() {
            decision_points.extend([Event::WallLeft, Event::WallRight]);
        }
        let cell = course.envelope.unit * resolution.tiles;
        let cycle = |platform: &Platform| {
            let parts = platform.period() * platform.speed / (2.0 * cell.x.min(cell.y));
            Cycle { ticks: platform.period() * profile.tick_rate(), parts: parts.ceil().max(4.0) }
        };
        Self {
            inputs: buttons.into_iter().filter(|(_, is_on)| *is_on).flat_map(steered).collect(),
            decision_points,
            stride: course.ticks(resolution.seconds),
            position_scale: Vec2::new(1.0 / cell.x, 1.0 / cell.y),
            velocity_scale: Vec2::new(
                1.0 / (profile.run_speed().max(1e-9) * (1.5 * resolution.tiles).min(1.0)),
                1.0 / (profile.jump_speed() * (0.6 * resolution.tiles).min(0.4)),
            ),
            cycles: course.level.world.platforms().iter().map(cycle).collect(),
            may_be_awkward: true,
        }
    }

    /// Leaves out every action that does something awkward on the way.
    pub fn never_awkward(self) -> Self {
        Self { may_be_awkward: false, ..self }
    }

    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// The state from which a search starts.
    pub fn first_state(&self, course: &Course, body: Character) -> State {
        // A body that starts in mid-jump may keep the button down.
        let last = Input::NONE.with(Input::JUMP, !body.is_grounded() && body.velocity().y < 0.0);
        State { body, last, key: self.key(course, &body) }
    }

    /// Holds `input` for whole strides until the key has changed, or something happens. `stops` sees
    /// each tick, and can end the action. Returns `None` if the input does nothing here.
    #[inline]
    pub fn play(
        &self,
        sim: &Simulator,
        from: &State,
        input: Input,
        mut stops: impl FnMut(&Character, Fate) -> bool,
    ) -> Option<Transition> {
        let (course, mut body) = (&sim.course, from.body);
        let keeps_jump_down = input.holds(Input::JUMP) && from.last.holds(Input::JUMP);
        if keeps_jump_down && !holding_jump_matters(course, &body, input) {
            return None;
        }
        let mut due = self.stride;
        for ticks in 1..=course.ticks(ACTION_TIMEOUT_SECONDS) {
            let (events, fate) = sim.step(&mut body, input);
            if (ticks == 1 && !has_effect(course, &body, events, input, from.last))
                || (!self.may_be_awkward && is_awkward(course, &body, events))
            {
                return None;
            }
            let was_stopped = stops(&body, fate);
            let is_decision_point = !events.is_empty()
                && self.decision_points.iter().any(|&event| events.contains(event));
            let must_end = was_stopped || is_decision_point || fate != Fate::Alive;
            // A press is played until its jump starts, as a key cannot tell how soon that will be.
            if must_end || (ticks >= due && !analysis::awaits_jump(&body, course.profile)) {
                let state = State { body, last: input, key: self.key(course, &body) };
                if must_end || state.key != from.key {
                    return Some(Transition { state, fate, ticks, was_stopped, is_decision_point });
                } else if self.is_settled(sim, &body, input) {
                    return None;
                }
                due += self.stride;
            }
        }
        None
    }

    /// An input that has just been played, less the buttons that have done their work.
    pub(super) fn continued(&self, course: &Course, body: &Character, input: Input) -> Input {
        let is_dropping = input.holds(Input::DOWN | Input::JUMP);
        let input = input.with(Input::DOWN, input.holds(Input::DOWN) && !is_dropping);
        let is_jumping = input.holds(Input::JUMP) && holding_jump_matters(course, body, input);
        input.with(Input::DASH, false).with(Input::JUMP, is_jumping)
    }

    /// Whether holding on would change nothing.
    fn is_settled(&self, sim: &Simulator, body: &Character, input: Input) -> bool {
        if !self.cycles.is_empty() {
            return sim.course.platform_zones.overlapping(body.rect()).next().is_none()
                && body.velocity() == Vec2::ZERO;
        }
        let mut next = *body;
        sim.step(&mut next, input);
        next.position() == body.position()
            && next.velocity() == body.velocity()
            && analysis::mode(&next) == analysis::mode(body)
    }

    #[inline]
    fn key(&self, course: &Course, body: &Character) -> u64 {
        let (feet, velocity) = (body.position(), body.velocity());
        // Rounds to the nearest. The offset makes the value positive, so that the cast rounds down.
        let round = |value: f64| (value + (1 << 30) as f64 + 0.5) as u64;
        let scaled = [
            feet.x * self.position_scale.x,
            feet.y * self.position_scale.y,
            velocity.x * self.velocity_scale.x,
            velocity.y * self.velocity_scale.y,
        ];
        let key = scaled.map(round).into_iter().fold(mix(0, analysis::mode(body)), mix);
        self.phases_at(course, body).map(|phase| phase.part).fold(key, mix)
    }

    /// The phase of each platform near the body.
    #[inline]
    pub(super) fn phases_at(
        &self,
        course: &Course,
        body: &Character,
    ) -> impl Iterator<Item = CyclePhase> {
        let platforms = course.platform_zones.overlapping(body.rect()).take(PLATFORMS_IN_KEY);
        platforms.map(|platform| {
            let cycle = self.cycles[platform];
            let share = (body.tick() as f64 / cycle.ticks).fract();
            CyclePhase { share, part: (share * cycle.parts) as u64 }
        })
    }
}

/// Whether keeping the jump button down still changes the flight.
fn holding_jump_matters(course: &Course, body: &Character, input: Input) -> bool {
    let is_lifted =
        course.moves.jump.is_variable && body.velocity().y < course.moves.jump.hang_speed;
    let is_in_flight = !body.is_grounded() && !input.holds(Input::DOWN);
    (is_in_flight && (is_lifted || course.envelope.has_boosted_springs))
        || analysis::awaits_jump(body, course.profile)
}

/// Whether the buttons of `input`, left and right apart, did anything on the tick just played.
fn has_effect(
    course: &Course,
    body: &Character,
    events: Events,
    input: Input,
    last: Input,
) -> bool {
    let activity = body.motor().activity();
    let is_low = body.rect().height() < course.profile.body_size().y * 0.999;
    if input.holds(Input::JUMP) && analysis::awaits_jump(body, course.profile) {
        true
    } else if input.holds(Input::DOWN | Input::JUMP) {
        events.contains(Event::Drop) || (events.contains(Event::Jump) && is_low)
    } else if input.holds(Input::JUMP) {
        last.holds(Input::JUMP)
            || events.contains(Event::Jump)
            || course.envelope.has_boosted_springs
    } else if input.holds(Input::DASH) {
        events.contains(Event::Dash)
    } else if input.holds(Input::UP) || input.holds(Input::DOWN) {
        matches!(activity, Activity::Climbing | Activity::Crouching)
            || events.contains(Event::Hatch)
            || events.contains(Event::Land) && last == input
    } else {
        true
    }
}

/// Hashes the same on every target, so that a browser finds the routes that the command does.
#[inline]
pub(super) fn mix(key: u64, part: u64) -> u64 {
    (key.rotate_left(29) ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
