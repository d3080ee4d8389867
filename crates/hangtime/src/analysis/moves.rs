//! A profile's moves, for a bound to enumerate with the controller's own code.

use crate::math::{max, min};
use crate::motor::flight::{Flight, Phase};
use crate::motor::{FlightRules, Release};
use crate::world::lattice::{Bounds, Units};
use crate::world::piece::{Kinds, Piece};
use crate::{Character, Profile, Surface, World};

/// The numbers of a profile that limit where a body can get to. Speeds are in px a tick.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub struct Limits {
    /// The standing body, with its feet at the origin.
    pub body: Bounds,
    /// The body's least height, which is less than its standing height if it can crouch.
    pub low_height: Units,
    pub tick_seconds: f64,
    /// The fastest that the motor moves sideways, outside a dash.
    pub side_speed: f64,
    pub max_fall_speed: f64,
    pub coyote_ticks: u16,
    pub air_jumps: u8,
    /// A dash's speed and ticks, and how many can be started in the air.
    pub dash: Option<(f64, u16, u8)>,
    pub climb_speed: Option<f64>,
    pub max_gradient: f64,
    pub step_up: Units,
    pub step_down: Units,
    pub corner_correction: Units,
    pub platform_inheritance: f64,
    pub slope_inheritance: f64,
}

impl Limits {
    /// The limits of this profile.
    pub fn of(profile: &Profile) -> Self {
        let (body, seconds) = (crate::character::body_at_origin(profile), profile.tick_seconds);
        let others = [
            profile.crouch_height.map(|_| profile.run.crouch_speed),
            profile.wall.jump_speed.map(|_| profile.wall.push_speed),
        ];
        Self {
            body,
            low_height: profile.crouch_height.map_or(-body.top, |height| height.min(-body.top)),
            tick_seconds: seconds,
            side_speed: others.into_iter().flatten().fold(profile.run.speed, max) * seconds,
            max_fall_speed: profile.flight.max_fall_speed * seconds,
            coyote_ticks: profile.jump.coyote_ticks,
            air_jumps: profile.jump.air_jumps,
            dash: profile.dash.map(|dash| (dash.speed * seconds, dash.ticks, dash.air_dashes)),
            climb_speed: profile.climb_speed.map(|speed| speed * seconds),
            max_gradient: profile.max_gradient,
            step_up: profile.step_up,
            step_down: profile.step_down,
            corner_correction: profile.corner_correction,
            platform_inheritance: profile.jump.platform_inheritance,
            slope_inheritance: profile.jump.slope_inheritance,
        }
    }
}

/// The vertical state of a body in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Air(Flight);

/// One tick in the air: the rise and the fall in px, and the state afterwards.
pub type AirTick = (f64, f64, Air);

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

    /// A jump off a wall, if the profile has one.
    pub fn wall_jump(profile: &Profile) -> Option<Self> {
        profile.wall.jump_speed.map(|speed| Self(Flight::jump(speed)))
    }

    /// The throw of a spring of this height.
    pub fn spring(profile: &Profile, height: f64) -> Self {
        Self(Flight::free(profile.flight.coasting_speed(height)))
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
    pub fn key(self) -> (u8, u64, u64) {
        let Flight { speed, risen, phase } = self.0;
        let risen_matters = matches!(phase, Phase::Held | Phase::Waiting) && speed > 0.0;
        (phase as u8, speed.to_bits(), if risen_matters { risen.to_bits() } else { 0 })
    }

    /// One tick, with the jump button held or not.
    #[inline]
    pub fn step(self, profile: &Profile, is_held: bool) -> AirTick {
        self.step_under(profile, &profile.flight, is_held)
    }

    /// One tick of a wall slide, if one can happen now.
    pub fn slide(mut self, profile: &Profile, is_held: bool) -> Option<AirTick> {
        let speed = profile.wall.slide_speed.filter(|_| self.0.speed <= 0.0)?;
        self.0.speed = max(self.0.speed, -speed);
        let max_fall_speed = min(profile.flight.max_fall_speed, speed);
        Some(self.step_under(profile, &FlightRules { max_fall_speed, ..profile.flight }, is_held))
    }

    #[inline]
    fn step_under(mut self, profile: &Profile, rules: &FlightRules, is_held: bool) -> AirTick {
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
        (lift.rise, lift.fall, self)
    }
}

/// At least the height, in px, that any flight from this upward speed gains before it lands or
/// touches a wall, with all of its air jumps. Also at least the speed that it has on the way.
pub fn most_rise(profile: &Profile, mut speed: f64) -> (f64, f64) {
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
    (height, fastest)
}

/// At least the ticks that a flight spends rising, and falling, if it is never faster upward than
/// `speed`, falls by `drop` px in all, and meets no wall or slope. Dashes are not counted.
pub fn most_ticks(profile: &Profile, speed: f64, drop: f64) -> (f64, f64) {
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
    (rises * ticks(rise), falls * ticks(fall) + f64::from(jump.coyote_ticks))
}

/// Calls `visit` with each fixed piece whose bounds overlap `area`, and its surface. The side
/// walls are among them, and the tops of ladders if the profile climbs.
pub fn pieces(
    profile: &Profile,
    world: &World,
    area: Bounds,
    mut visit: impl FnMut(&Piece, &Surface),
) {
    let kinds = crate::character::scene_at(profile, world, 0).floors.with(Kinds::HAZARD);
    let kinds = if profile.climb_speed.is_some() { kinds.with(Kinds::LADDER) } else { kinds };
    world.visit(area, kinds, &mut |piece| visit(piece, world.surface(piece.surface)));
}

/// The box of the character on the lattice.
pub fn body(character: &Character) -> Bounds {
    character.bounds()
}

/// What a character has left or under way: its coyote ticks, the air dashes that it has used,
/// and whether it is in a dash.
pub fn allowances(character: &Character) -> (u16, u8, bool) {
    character.motor().allowances()
}
