//! A game's own say in one tick.

use super::Tick;
use super::flight::Flight;

/// Beyond any game's needs, and small enough that sums of speeds stay finite.
const MAX_SPEED: f64 = 1e9;

/// Changes to one tick, for knockback and moves of your own. They act before the player's input.
///
/// Speeds are in px/s, to the right and upward. A number that is not finite is ignored.
///
/// ```
/// # use hangtime::Commands;
/// let knockback = Commands::NONE.side_speed(-200.0).up_speed(150.0).lock_steering(0.25);
/// let glide = Commands::NONE.gravity_scale(0.2);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Commands {
    side_speed: Option<f64>,
    up_speed: Option<f64>,
    impulse: [f64; 2],
    pub(super) gravity_scale: f64,
    lock_time: f64,
    refills: bool,
}

impl Commands {
    /// No changes.
    pub const NONE: Self = Self {
        side_speed: None,
        up_speed: None,
        impulse: [0.0; 2],
        gravity_scale: 1.0,
        lock_time: 0.0,
        refills: false,
    };

    /// Sets the sideways speed, and ends a dash.
    pub fn side_speed(self, speed: f64) -> Self {
        Self { side_speed: finite(speed), ..self }
    }

    /// Sets the upward speed, and ends a dash or a climb. It may exceed the fall cap.
    pub fn up_speed(self, speed: f64) -> Self {
        Self { up_speed: finite(speed), ..self }
    }

    /// Adds to the speeds, with the same effects as setting them.
    pub fn impulse(self, side: f64, up: f64) -> Self {
        let add = |sum: f64, more| sum + finite(more).unwrap_or(0.0);
        Self { impulse: [add(self.impulse[0], side), add(self.impulse[1], up)], ..self }
    }

    /// Multiplies gravity for this tick, by 0 to 1,000.
    pub fn gravity_scale(self, scale: f64) -> Self {
        Self { gravity_scale: finite(scale).map_or(1.0, |scale| scale.clamp(0.0, 1e3)), ..self }
    }

    /// Ignores left and right, and keeps the sideways speed, for this many seconds.
    pub fn lock_steering(self, seconds: f64) -> Self {
        Self { lock_time: finite(seconds).unwrap_or(0.0), ..self }
    }

    /// Gives back the air jumps and air dashes, as landing does.
    pub fn refill(self) -> Self {
        Self { refills: true, ..self }
    }
}

impl Default for Commands {
    fn default() -> Self {
        Self::NONE
    }
}

fn finite(number: f64) -> Option<f64> {
    number.is_finite().then(|| number.clamp(-MAX_SPEED, MAX_SPEED))
}

/// The speed after setting and adding, if either was asked for.
fn commanded(present: f64, set: Option<f64>, added: f64) -> Option<f64> {
    (set.is_some() || added != 0.0).then(|| set.unwrap_or(present) + added).and_then(finite)
}

impl Tick<'_> {
    pub(super) fn obey(&mut self, commands: &Commands) {
        let [side_impulse, up_impulse] = commands.impulse;
        if let Some(speed) = commanded(self.motor.side_speed, commands.side_speed, side_impulse) {
            self.end_dash();
            self.motor.side_speed = speed;
        }
        if let Some(speed) = commanded(self.motor.flight.speed, commands.up_speed, up_impulse)
            && (speed > 0.0 || !self.motor.is_grounded())
        {
            self.end_dash();
            self.take_off();
            self.motor.flight = Flight::free(speed);
        }
        if commands.refills {
            self.motor.refill();
        }
        self.motor.lock_ticks = self.motor.lock_ticks.max(self.profile.ticks(commands.lock_time));
    }
}
