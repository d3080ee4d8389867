//! Flying one jump as a player would: press, steer toward the landing, and stop over it.

use hangtime::{Activity, Character, Event, Input, Inputs, Side, Vec2, analysis};

use crate::model::geometry::nearest_in;
use crate::model::tolerances::FLIGHT_OVERTIME_SECONDS;
use crate::model::{Course, Fate, Simulator, Target};
use crate::search::escapes::Destination;
use crate::search::steering::{opposite, toward};

/// How the jump button is used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Press {
    /// Not at all: the body walks off the edge.
    None,
    /// For this many ticks.
    Short(u32),
    Full,
    /// With down, which drops through a one-way floor.
    Drop,
}

/// One way of flying a hop.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Style {
    pub press: Press,
    /// Whether to stop over the aim, or to keep going.
    pub stops: bool,
    /// How many ticks of falling come before each air jump or dash, if those are used.
    pub boost_delay: Option<u32>,
}

/// A jump or a fall that is being tried.
pub(super) struct AimedFlight<'a> {
    pub sim: &'a Simulator<'a>,
    pub target: Target,
    pub aim: Vec2,
    pub side: Side,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq)]
enum Steering {
    /// Still holding the direction of the run.
    Leaving,
    /// Toward the aim, until it is within braking distance.
    Going(Side),
    /// Against the motion, until that stops.
    Braking(Side),
    Coasting,
}

impl AimedFlight<'_> {
    /// False if this style falls short from here. Runways are laid out for the longest style.
    pub fn may_arrive(&self, body: &Character) -> bool {
        let (course, feet) = (&self.sim.course, body.position());
        let envelope = &course.envelope;
        if self.style.boost_delay.is_some() || !envelope.has_boosts || envelope.has_springs {
            return true;
        }
        let target = course.feet_at(self.target);
        let across = (nearest_in(target, feet).x - feet.x).abs();
        envelope.unboosted().reach(feet.y - target.bottom).is_some_and(|reach| across <= reach)
    }

    /// Flies from `body`, and adds what is played to `inputs`. Returns the body at the target,
    /// or else where the flight led.
    pub fn fly(&self, mut body: Character, inputs: &mut Inputs) -> Result<Character, Destination> {
        let (course, take_off) = (&self.sim.course, body.position());
        let airtime = course.envelope.airtime(take_off.y - self.aim.y).unwrap_or(0.0);
        let too_low = self.too_low(take_off);
        let mut steering = Steering::Leaving;
        let (mut buttons, mut has_taken_off) = (Buttons::new(self.style), false);
        for tick in 0..course.ticks(airtime + FLIGHT_OVERTIME_SECONDS) {
            steering = self.steer(steering, &body, take_off);
            let input = buttons.next(course, &body)
                | match steering {
                    Steering::Leaving => toward(self.side),
                    Steering::Going(side) | Steering::Braking(side) => toward(side),
                    Steering::Coasting => Input::NONE,
                };
            let (events, fate) = self.sim.step(&mut body, input);
            inputs.push(1, input);
            if course.is_at(self.target, &body, fate) {
                return Ok(body);
            } else if fate != Fate::Alive || events.contains(Event::Land) {
                return Err(Destination::of(course, &body, fate));
            }
            has_taken_off |= match self.style.press {
                Press::None => true,
                Press::Drop => events.contains(Event::Drop),
                _ => events.contains(Event::Jump) && !events.contains(Event::AirJump),
            };
            let may_rise = body.velocity().y < 0.0
                || (self.style.boost_delay.is_some()
                    && body.motor().air_jumps_used() < course.moves.jump.air_jumps);
            let has_missed = if has_taken_off {
                body.position().y > too_low && !may_rise
            } else {
                tick >= course.moves.jump.delay_ticks.into()
            };
            if has_missed {
                break;
            }
        }
        Err(Destination::Nowhere)
    }

    /// A body that is falling below this line, with no air jump to come, has missed.
    fn too_low(&self, take_off: Vec2) -> f64 {
        let (course, margin) = (&self.sim.course, 2.0 * self.sim.course.envelope.unit.y);
        let past_a_spring = self.aim.y.max(take_off.y) + margin;
        if course.envelope.has_springs {
            return past_a_spring;
        }
        // A ledge snap or a step may still lift the body by a little.
        past_a_spring.min(course.feet_at(self.target).bottom + margin / 4.0)
    }

    fn steer(&self, steering: Steering, body: &Character, take_off: Vec2) -> Steering {
        let (feet, speed, envelope) =
            (body.position(), body.velocity().x, &self.sim.course.envelope);
        let has_left = self.style.press != Press::None || feet.y > take_off.y;
        match steering {
            Steering::Leaving if self.style.stops && has_left => {
                let side = if self.aim.x < feet.x { Side::Left } else { Side::Right };
                self.steer(Steering::Going(side), body, take_off)
            }
            Steering::Going(side) => {
                let closing = (speed * side.sign()).max(0.0);
                if (self.aim.x - feet.x) * side.sign()
                    > closing * closing / (2.0 * envelope.air_brake)
                {
                    steering
                } else if envelope.stops_by_itself || closing == 0.0 {
                    Steering::Coasting
                } else {
                    Steering::Braking(opposite(side))
                }
            }
            Steering::Braking(side) if speed * side.sign() >= 0.0 => Steering::Coasting,
            _ => steering,
        }
    }
}

/// The jump and dash buttons through a flight.
struct Buttons {
    style: Style,
    tick: u32,
    is_holding: bool,
    ticks_falling: u32,
    dashes: u8,
}

impl Buttons {
    fn new(style: Style) -> Self {
        Self {
            style,
            tick: 0,
            is_holding: matches!(style.press, Press::Short(_) | Press::Full),
            ticks_falling: 0,
            dashes: 0,
        }
    }

    fn next(&mut self, course: &Course, body: &Character) -> Input {
        if analysis::awaits_jump(body, course.profile) {
            return Input::JUMP;
        }
        let (moves, fall_speed) = (&course.moves, body.velocity().y);
        let is_airborne = self.tick > 0 && !body.is_grounded();
        let is_dashing = body.motor().activity() == Activity::Dashing;
        let is_falling = is_airborne && fall_speed >= 0.0 && !is_dashing;
        self.ticks_falling = if is_falling { self.ticks_falling + 1 } else { 0 };
        let is_due = self.style.boost_delay.is_some_and(|delay| self.ticks_falling > delay);
        let is_cut = self.style.press == Press::Short(self.tick);
        self.tick += 1;

        if self.style.press == Press::Drop && !is_airborne {
            return Input::DOWN | Input::JUMP;
        } else if is_due && body.motor().air_jumps_used() < moves.jump.air_jumps {
            // A press needs a tick without the button first.
            self.is_holding = !self.is_holding;
        } else if is_due && moves.dash.is_some_and(|dash| self.dashes < dash.air_dashes) {
            (self.dashes, self.is_holding) = (self.dashes + 1, false);
            return Input::DASH;
        } else if is_cut || (is_falling && fall_speed >= moves.jump.hang_speed) {
            self.is_holding = false;
        }
        Input::NONE.with(Input::JUMP, self.is_holding)
    }
}
