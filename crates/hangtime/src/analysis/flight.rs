//! Vertical motion, for a proof to enumerate with the controller's own code.

use crate::math::{max, min};
use crate::motor::flight::{Flight, Phase};
use crate::motor::{FlightRules, Release};
use crate::{Character, Profile};

/// The vertical state of a body in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Air(Flight);

/// One tick in the air. On the tick of the apex the body both rises and falls.
#[derive(Clone, Copy, Debug)]
pub struct AirStep {
    /// How far it rises, in px.
    pub rise: f64,
    /// How far it then falls, in px.
    pub fall: f64,
    /// The state afterwards.
    pub air: Air,
}

impl AirStep {
    /// Whether the two make the same move and have the same future.
    pub fn is_like(&self, other: &Self) -> bool {
        self.rise == other.rise && self.fall == other.fall && self.air.key() == other.air.key()
    }
}

impl Air {
    /// At rest.
    pub const REST: Self = Self(Flight::REST);

    /// The state of this character.
    pub fn of(character: &Character) -> Self {
        Self(character.motor().flight())
    }

    /// A jump from the ground that inherits nothing.
    pub fn jump(profile: &Profile) -> Self {
        Self(Flight::jump(profile.jump.speed))
    }

    /// That jump, and each higher or lower one that a run gives.
    pub fn ground_jumps(profile: &Profile) -> impl Iterator<Item = Self> {
        let running = profile.jump.running_speeds.into_iter().flatten();
        core::iter::once(profile.jump.speed).chain(running).map(|speed| Self(Flight::jump(speed)))
    }

    /// A jump off a wall, if the profile has one.
    pub fn wall_jump(profile: &Profile) -> Option<Self> {
        profile.wall.jump_speed.map(|speed| Self(Flight::jump(speed)))
    }

    /// The throws of a spring of this height: the plain one, and any with jump held.
    pub fn springs(profile: &Profile, height: f64) -> impl Iterator<Item = Self> {
        let boosted =
            (profile.jump.spring_boost > 1.0).then_some(height * profile.jump.spring_boost);
        let throw = |height| Self(Flight::free(profile.flight.coasting_speed(height)));
        core::iter::once(height).chain(boosted).map(throw)
    }

    /// An air jump from this state.
    pub fn air_jump(self, profile: &Profile) -> Self {
        Self(profile.jump.air_jump(self.0.speed))
    }

    /// The upward speed in px/s.
    pub fn speed(self) -> f64 {
        self.0.speed
    }

    /// Whether letting go of the button can still change anything.
    pub fn is_held(self) -> bool {
        self.0.phase == Phase::Held
    }

    /// Whether the button has been let go and the jump is yet to be cut.
    pub fn is_waiting(self) -> bool {
        self.0.phase == Phase::Waiting
    }

    /// Equal for two states that have the same future.
    pub fn key(self) -> [u64; 3] {
        let Flight { speed, risen, phase } = self.0;
        let risen_matters = phase == Phase::Waiting || (phase == Phase::Held && speed > 0.0);
        // Otherwise all that can matter is whether the next tick is the first.
        let progress = if risen_matters { risen.to_bits() } else { self.0.is_taking_off().into() };
        [phase as u64, speed.to_bits(), progress]
    }

    /// One tick, with the jump button held or not.
    #[inline]
    pub fn step(self, profile: &Profile, is_held: bool) -> AirStep {
        self.step_under(profile, &profile.flight, is_held)
    }

    /// One tick of a wall slide, if one can happen now.
    pub fn slide(mut self, profile: &Profile, is_held: bool) -> Option<AirStep> {
        let speed = profile.wall.slide_speed.filter(|_| self.0.speed <= 0.0)?;
        self.0.speed = max(self.0.speed, -speed);
        let max_fall_speed = min(profile.flight.max_fall_speed, speed);
        Some(self.step_under(profile, &FlightRules { max_fall_speed, ..profile.flight }, is_held))
    }

    #[inline]
    fn step_under(mut self, profile: &Profile, rules: &FlightRules, is_held: bool) -> AirStep {
        let lift = self.0.step(rules, is_held);
        // Where the phase no longer changes the motion, dropping it lets more states merge.
        let speed = self.0.speed;
        let is_spent = match self.0.phase {
            Phase::Released if speed > 0.0 => {
                rules.hang_speed == 0.0 && !matches!(rules.release, Release::Gravity(_))
            }
            // A slow slide down a wall brings the hang back.
            _ if profile.wall.slide_speed.is_some_and(|slide| slide < rules.hang_speed) => false,
            _ => speed <= -rules.hang_speed,
        };
        if is_spent {
            self.0.phase = Phase::Free;
        }
        AirStep { rise: lift.rise, fall: lift.fall, air: self }
    }
}

/// Upper bounds on the way up of one flight.
#[derive(Clone, Copy, Debug)]
pub struct Ascent {
    /// The height gained, in px.
    pub height: f64,
    /// The upward speed at any moment, in px/s.
    pub speed: f64,
}

/// Bounds any flight that begins at this upward speed, with all of its air jumps, until it lands
/// or touches a wall.
pub fn highest_ascent(profile: &Profile, mut speed: f64) -> Ascent {
    let (rules, jump) = (&profile.flight, &profile.jump);
    let arc = |speed: f64| {
        if rules.is_plain() {
            return rules.coasting_height(speed);
        }
        let hang = min(speed, rules.hang_speed);
        speed * (rules.hold_time + 2.0 * rules.tick_seconds)
            + (speed * speed + hang * hang / rules.hang_gravity) / (2.0 * rules.gravity)
    };
    let (mut height, mut fastest) = (arc(speed), speed);
    for _ in 0..jump.air_jumps {
        speed = jump.air_jump(speed).speed;
        (height, fastest) = (height + arc(speed), max(fastest, speed));
    }
    Ascent { height, speed: fastest }
}

/// Upper bounds on the ticks of one flight, without those that it spends in dashes.
#[derive(Clone, Copy, Debug)]
pub struct Airtime {
    /// The ticks on the way up.
    pub rising: f64,
    /// The ticks on the way down.
    pub falling: f64,
}

/// Bounds any flight that is never faster upward than `speed`, falls by `drop` px in all, and
/// meets no wall or slope.
pub fn longest_airtime(profile: &Profile, speed: f64, drop: f64) -> Airtime {
    let (rules, jump) = (&profile.flight, &profile.jump);
    let hang = |gravity: f64| rules.hang_speed / (gravity * rules.hang_gravity);
    let rise = rules.hold_time + speed / rules.gravity + hang(rules.gravity);
    // Each air jump and each dash starts a new fall, and equal falls take the longest.
    let rises = 1.0 + f64::from(jump.air_jumps);
    let falls = rises + profile.dash.map_or(0.0, |dash| 1.0 + f64::from(dash.air_dashes));
    let (gravity, cap) = (rules.gravity * rules.fall_multiplier, rules.max_fall_speed);
    let free = min(drop / falls, cap * cap / (2.0 * gravity));
    let fall = hang(gravity) + libm::sqrt(2.0 * free / gravity) + (drop / falls - free) / cap;
    // Two more cover a tick that is begun or lagged behind.
    let ticks = |seconds: f64| seconds / rules.tick_seconds + 2.0;
    Airtime {
        rising: rises * ticks(rise),
        falling: falls * ticks(fall) + f64::from(jump.coyote_ticks),
    }
}
