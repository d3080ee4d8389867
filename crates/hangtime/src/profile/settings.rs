//! Every setting, declared once. The doc comments are also what `hangtime init` and editors show.

use core::ops::RangeInclusive;

use super::key::{Field, Key, Unit};
use super::modes::{AirJumpMode, FrictionMode, JumpTrigger, ReleaseMode, SlopeSpeed};
use super::table::{keys, table};
use crate::{Integrator, TICK_RATES};

const TINY: f64 = 0.001;
/// A character keeps its size in 32 bits of the lattice.
pub(crate) const BODY_SIZES: RangeInclusive<f64> = TINY..=4000.0;
const LENGTH: RangeInclusive<f64> = 0.0..=1e6;
const SOME_LENGTH: RangeInclusive<f64> = TINY..=1e6;
const SPEED: RangeInclusive<f64> = 0.0..=1e7;
const SOME_SPEED: RangeInclusive<f64> = TINY..=1e7;
const ACCELERATION: RangeInclusive<f64> = 0.0..=1e10;
const SOME_ACCELERATION: RangeInclusive<f64> = TINY..=1e10;
/// A minute at the highest tick rate still fits the motor's 16-bit timers.
const TIME: RangeInclusive<f64> = 0.0..=60.0;
const SOME_TIME: RangeInclusive<f64> = TINY..=60.0;
const SHARE: RangeInclusive<f64> = 0.0..=1.0;
const COUNT: RangeInclusive<f64> = 0.0..=255.0;
const WORDS: RangeInclusive<f64> = 0.0..=0.0;

table! {
    /// How a character moves, in a designer's terms: pixels, seconds and degrees.
    /// [`compile`](Self::compile) turns them into a [`Profile`](super::Profile).
    ///
    /// The body's size, two values that fix the jump and the run speed are required. Every
    /// ability and aid is off until it is set.
    ///
    /// ```
    /// use hangtime::Settings;
    /// use hangtime::settings::{BodySettings, JumpSettings, RunSettings};
    ///
    /// let profile = Settings::new()
    ///     .body(BodySettings::new().width(12.0).height(14.0))
    ///     .jump(JumpSettings::new().height(120.0).airtime(0.5).coyote_time(0.1))
    ///     .run(RunSettings::new().speed(150.0).time_to_speed(0.1))
    ///     .compile()?;
    /// assert_eq!(profile.jump_speed(), 960.0);
    /// # Ok::<(), hangtime::ProfileError>(())
    /// ```
    Settings {
        /// Ticks a second. Timers are rounded to whole ticks.
        tick_rate(f64): f64 = 60.0; Rate, TICK_RATES;
        /// `exact` moves the same at any tick rate. The others reproduce a hand-written game loop
        /// or Godot's script template, so that you can check a game that you already have.
        integrator(Integrator): Integrator = Integrator::Exact; Choice, WORDS;
    }
    tables {
        /// The collision box.
        body: BodySettings;
        /// Jumping and falling.
        jump: JumpSettings;
        /// Running and stopping.
        run: RunSettings;
        /// Slopes and steps.
        ground: GroundSettings;
        /// Wall slides and wall jumps.
        wall: WallSettings;
        /// The dash.
        dash: DashSettings;
        /// Ladders.
        climb: ClimbSettings;
        /// Crouching.
        crouch: CrouchSettings;
    }
}

table! {
    /// The collision box.
    BodySettings in body {
        /// The width of the collision box. A little under a tile slips into gaps easily.
        width(f64): Option<f64> = None; Length, BODY_SIZES, horizontal;
        /// The height of the collision box.
        height(f64): Option<f64> = None; Length, BODY_SIZES;
    }
}

table! {
    /// Jumping and falling. Any two of `height`, `airtime`, `time_to_apex`, `speed` and
    /// `gravity` fix the jump.
    JumpSettings in jump {
        /// How far the feet rise in a full jump: the highest ledge that can be mounted.
        height(f64): Option<f64> = None; Length, SOME_LENGTH;
        /// The time from take-off back to the same height, before hang, hold and the fall cap.
        /// Shorter is snappier.
        airtime(f64): Option<f64> = None; Time, SOME_TIME;
        /// The time from take-off to the top of the jump, before hang and hold.
        time_to_apex(f64): Option<f64> = None; Time, SOME_TIME;
        /// The upward speed at take-off.
        speed(f64): Option<f64> = None; Speed, SOME_SPEED;
        /// Gravity while rising.
        gravity(f64): Option<f64> = None; Acceleration, SOME_ACCELERATION;
        /// The length of a full jump at top speed. It stands in for the airtime.
        distance(f64): Option<f64> = None; Length, SOME_LENGTH, horizontal;
        /// The height of a full jump at top speed. The jump grows to it in four equal steps.
        running_height(f64): Option<f64> = None; Length, SOME_LENGTH;
        /// How much stronger gravity is on the way down. 1.5 to 2 feels weighty.
        fall_multiplier(f64): f64 = 1.0; Ratio, 0.01..=100.0;
        /// The fastest that gravity makes the body fall. Lower makes long drops easy to steer.
        max_fall_speed(f64): Option<f64> = None; Speed, SOME_SPEED;
        /// The height of a tapped jump. Holding for longer gives anything up to the full height.
        min_height(f64): Option<f64> = None; Length, LENGTH;
        /// In place of `min_height`: letting go caps the upward speed at this.
        release_speed(f64): Option<f64> = None; Speed, SPEED;
        /// In place of `min_height`: letting go multiplies the upward speed by this.
        release_scale(f64): Option<f64> = None; Ratio, SHARE;
        /// In place of `min_height`: letting go multiplies gravity by this until the apex.
        release_gravity(f64): Option<f64> = None; Ratio, 1.0..=100.0;
        /// Whether `release_scale` acts on the first release of a jump, or on every one.
        release_mode(ReleaseMode): ReleaseMode = ReleaseMode::First; Choice, WORDS;
        /// How long the take-off speed is kept while the button is held. A stated height stays.
        hold_time(f64): f64 = 0.0; Time, TIME;
        /// How long after leaving a ledge a jump still works. 6 to 10 ticks is usual.
        coyote_time(f64): f64 = 0.0; Time, TIME;
        /// How long a press is remembered, so that a jump pressed just before landing works.
        buffer_time(f64): f64 = 0.0; Time, TIME;
        /// Whether a jump needs a new press, or a held button jumps again on landing.
        trigger(JumpTrigger): JumpTrigger = JumpTrigger::Press; Choice, WORDS;
        /// The wait between a press and its jump, for a wind-up or a script that jumps a tick late.
        delay(f64): f64 = 0.0; Time, 0.0..=1.0;
        /// Jumps that can be made in the air before landing: 1 is a double jump.
        air_jumps(u8): u8 = 0; Count, COUNT;
        /// The height of an air jump from rest. The same as a full jump unless set.
        air_jump_height(f64): Option<f64> = None; Length, SOME_LENGTH;
        /// Whether an air jump replaces the upward speed or adds to it.
        air_jump_mode(AirJumpMode): AirJumpMode = AirJumpMode::Set; Choice, WORDS;
        /// An air jump multiplies the sideways speed by this, up to that many times the top speed.
        air_jump_boost(f64): f64 = 1.0; Ratio, 0.0..=10.0;
        /// How far a rising body is nudged sideways so that its head misses a corner.
        corner_correction(f64): f64 = 0.0; Length, LENGTH, horizontal;
        /// How far a body that has stopped rising is lifted onto a ledge that it just misses.
        ledge_snap(f64): f64 = 0.0; Length, LENGTH;
        /// Below this vertical speed a jump hangs at its top. A stated height stays.
        hang_speed(f64): f64 = 0.0; Speed, SPEED;
        /// Multiplies gravity during the hang. Lower floats for longer.
        hang_gravity(f64): f64 = 0.5; Ratio, 0.01..=1.0;
        /// The share of a platform's or a conveyor's speed that the body keeps on leaving it.
        platform_inheritance(f64): f64 = 0.0; Ratio, SHARE;
        /// The share of the upward speed from running up a slope that is added to a jump.
        slope_inheritance(f64): f64 = 0.0; Ratio, SHARE;
        /// Multiplies the height of a spring's throw if jump is held on meeting it.
        spring_boost(f64): f64 = 1.0; Ratio, 1.0..=10.0;
    }
}

table! {
    /// Running and stopping.
    RunSettings in run {
        /// The top speed.
        speed(f64): Option<f64> = None; Speed, SPEED, horizontal;
        /// The time from rest to top speed. 0 is instant, and over 0.3 s feels heavy.
        time_to_speed(f64): f64 = 0.0; Time, TIME;
        /// The time from top speed to rest. 0 is instant, and longer slides.
        time_to_stop(f64): f64 = 0.0; Time, TIME;
        /// In place of `time_to_speed`: the speed gained each second.
        acceleration(f64): Option<f64> = None; Acceleration, SOME_ACCELERATION, horizontal;
        /// In place of `time_to_stop`: the speed lost each second with no direction held.
        deceleration(f64): Option<f64> = None; Acceleration, ACCELERATION, horizontal;
        /// The acceleration while steering against the motion. Higher turns more sharply.
        turn_acceleration(f64): Option<f64> = None; Acceleration, SOME_ACCELERATION, horizontal;
        /// The top speed in the air. The same as on the ground unless set.
        air_speed(f64): Option<f64> = None; Speed, SPEED, horizontal;
        /// The time to top speed in the air. The same as on the ground unless set.
        air_time_to_speed(f64): Option<f64> = None; Time, TIME;
        /// The time to stop in the air. The body stops as on the ground unless set.
        air_time_to_stop(f64): Option<f64> = None; Time, TIME;
        /// In place of `air_time_to_speed`: the speed gained each second in the air.
        air_acceleration(f64): Option<f64> = None; Acceleration, ACCELERATION, horizontal;
        /// In place of `air_time_to_stop`: the speed lost each second in the air.
        air_deceleration(f64): Option<f64> = None; Acceleration, ACCELERATION, horizontal;
        /// The acceleration while turning in the air. The same as `turn_acceleration` unless set.
        air_turn_acceleration(f64): Option<f64> = None; Acceleration, ACCELERATION, horizontal;
        /// In place of `time_to_stop`: the share of speed kept each frame. 0.8 to 0.95 is usual.
        friction(f64): Option<f64> = None; Ratio, SHARE;
        /// In place of `air_time_to_stop`: the share of speed kept each frame in the air.
        air_friction(f64): Option<f64> = None; Ratio, SHARE;
        /// The frame rate at which the two frictions were tuned.
        friction_rate(f64): f64 = 60.0; Rate, TICK_RATES;
        /// Whether friction acts only while no direction is held, or always.
        friction_mode(FrictionMode): FrictionMode = FrictionMode::Released; Choice, WORDS;
        /// Friction never reaches zero, so below this speed the body stops. A thousandth of the
        /// top speed unless set.
        stop_speed(f64): Option<f64> = None; Speed, SPEED, horizontal;
    }
}

table! {
    /// Slopes and steps.
    GroundSettings in ground {
        /// The steepest slope that can be walked. The body slides down steeper ones.
        max_slope(f64): f64 = 45.0; Angle, 0.0..=85.0;
        /// What stays at the run speed on a slope: the `horizontal` speed, or the speed along it,
        /// which is `constant`. With `slide` the body is slower uphill only, as by default in Godot.
        slope_speed(SlopeSpeed): SlopeSpeed = SlopeSpeed::Horizontal; Choice, WORDS;
        /// The highest step that is walked up without a jump.
        step_up(f64): f64 = 0.0; Length, LENGTH;
        /// The deepest step that is walked down without leaving the ground. The same as
        /// `step_up` unless set.
        step_down(f64): Option<f64> = None; Length, LENGTH;
    }
}

table! {
    /// Wall slides and wall jumps.
    WallSettings in wall {
        /// The fastest fall while pushing against a wall. Setting it turns wall slides on.
        slide_speed(f64): Option<f64> = None; Speed, SOME_SPEED;
        /// The height of a jump off a wall. Setting it turns wall jumps on.
        jump_height(f64): Option<f64> = None; Length, SOME_LENGTH;
        /// The speed away from the wall. The run speed unless set.
        push_speed(f64): Option<f64> = None; Speed, SPEED, horizontal;
        /// How long steering is ignored after a wall jump. Longer stops one wall being climbed.
        lock_time(f64): f64 = 0.0; Time, TIME;
        /// How long after leaving a wall a wall jump still works.
        coyote_time(f64): f64 = 0.0; Time, TIME;
    }
}

table! {
    /// A sideways burst that ignores gravity.
    DashSettings in dash {
        /// The speed of a dash. Setting it turns the dash on.
        speed(f64): Option<f64> = None; Speed, SOME_SPEED, horizontal;
        /// How long a dash lasts.
        time(f64): f64 = 0.15; Time, SOME_TIME;
        /// The wait between the end of one dash and the next.
        cooldown(f64): f64 = 0.0; Time, TIME;
        /// Dashes that can be started in the air before landing.
        air_dashes(u8): u8 = 1; Count, COUNT;
        /// The share of a dash's extra speed that a jump out of it keeps, while that way is held.
        jump_carry(f64): f64 = 0.0; Ratio, SHARE;
    }
}

table! {
    /// Ladders.
    ClimbSettings in climb {
        /// The speed on a ladder. Setting it turns climbing on.
        speed(f64): Option<f64> = None; Speed, SOME_SPEED;
        /// The thickest solid floor that a ladder leads through, as if it had a hatch.
        through_floor(f64): f64 = 0.0; Length, LENGTH;
    }
}

table! {
    /// Crouching, by holding down.
    CrouchSettings in crouch {
        /// The height of the crouching body. Setting it turns crouching on.
        height(f64): Option<f64> = None; Length, BODY_SIZES;
        /// The top speed while crouching. Half the run speed unless set.
        speed(f64): Option<f64> = None; Speed, SPEED, horizontal;
    }
}
