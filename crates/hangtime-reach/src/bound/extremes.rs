//! Upper bounds in closed form: the most that any flight can do, whatever is pressed.

use hangtime::analysis::{self, Air, Airtime, Bounds, FAR, Units, to_pixels, to_units};
use hangtime::{Character, Platform};

use super::scenario::Scenario;
use super::spans::{Region, Span};
use super::tolerances::{FOOTING_PRECISION, PLATFORM_SPEED_ERROR, SLOPE_STEP, WEDGE_PROBE};

/// The most that a body can do in a scenario, from a given start.
#[derive(Clone, Copy, Debug)]
pub(super) struct Extremes {
    /// The height that it gains between footholds.
    pub rise: Units,
    /// The length of one tick's move.
    pub tick_move: Units,
    /// Its upward speed, in px/s.
    pub up_speed: f64,
    /// The speed of the fastest platform, in px/s.
    pub platform_speed: f64,
    /// The sideways speed in px/s that it brings from before the start, on top of its own.
    pub start_drift: f64,
}

/// What bodies bring with them from before a bound starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Momentum {
    /// In px/s.
    pub up_speed: f64,
    /// The sideways speed in px/s that is not their own.
    pub drift: f64,
    /// The height that they may gain before they launch.
    pub lift: Units,
}

impl Momentum {
    pub fn of(body: &Character) -> Self {
        let drift = analysis::allowances(body).drift.abs();
        Self { up_speed: Air::of(body).speed(), drift, lift: 0 }
    }

    pub fn max(self, other: Self) -> Self {
        Self {
            up_speed: self.up_speed.max(other.up_speed),
            drift: self.drift.max(other.drift),
            lift: self.lift.max(other.lift),
        }
    }
}

impl Extremes {
    pub fn of(scenario: &Scenario, start: &Character) -> Self {
        Self::with(scenario, Momentum::of(start))
    }

    pub fn with(scenario: &Scenario, momentum: Momentum) -> Self {
        let Scenario { profile, moveset, features, .. } = scenario;
        let (jump, walk, seconds) = (moveset.jump, moveset.walk, moveset.tick_seconds);
        let platform = fastest_platform(scenario);
        let run = to_pixels(scenario.ground_stride()) / seconds;
        let gradient = steepest_walk(scenario);
        let inherited =
            platform * jump.platform_inheritance + run * gradient * jump.slope_inheritance;
        let launches = [
            momentum.up_speed,
            fastest(Air::ground_jumps(profile)) + inherited,
            fastest(Air::springs(profile, features.highest_spring)),
            Air::wall_jump(profile).map_or(0.0, Air::speed),
        ];
        let ascent = analysis::highest_ascent(profile, launches.into_iter().fold(0.0, f64::max));
        let start_drift = start_drift(scenario, momentum.drift);
        let vertical = ascent.speed.max(jump.max_fall_speed) * seconds;
        // A tick can hold a ride on one platform, a push from another and the body's own move.
        let carried = (2.0 * platform + run + start_drift) * seconds * gradient.max(1.0);
        let steps = walk.step_up + walk.step_down + jump.corner_correction;
        let climb = moveset.climb_speed.unwrap_or(0.0) * seconds;
        // A late wall jump may start well above the top of its wall.
        let late_ticks = moveset.wall_jump.map_or(0, |jump| jump.coyote_ticks);
        let late =
            if late_ticks > 0 { ascent.speed * seconds * f64::from(late_ticks + 1) } else { 0.0 };
        let snap = highest_snap(
            scenario,
            scenario.ground_stride() + to_units((platform + start_drift) * seconds),
        );
        Self {
            rise: to_units(ascent.height + late.min(ascent.height) + climb).max(walk.step_up)
                + snap
                + momentum.lift
                + scenario.alterations.margin
                + 1,
            tick_move: to_units(vertical + carried + climb)
                + steps
                + snap
                + scenario.longest_hatch(),
            up_speed: ascent.speed,
            platform_speed: platform,
            start_drift,
        }
    }

    /// How far sideways a flight gets before it is `drop` below the highest that it could rise,
    /// if it slides on nothing.
    pub fn flight_length(&self, scenario: &Scenario, drop: Units) -> Units {
        let Scenario { profile, moveset, .. } = scenario;
        let Airtime { rising, falling } =
            analysis::longest_airtime(profile, self.up_speed, to_pixels(drop.max(0)));
        let share = moveset.jump.platform_inheritance;
        let drift = self.platform_speed * share + self.start_drift;
        let stride = |speed| to_pixels(scenario.stride(speed + drift, share));
        // One dash more than the air allows, for one that begins on the ground.
        let dashes = moveset.dash.map_or(0.0, |dash| {
            stride(dash.speed) * f64::from(dash.ticks) * (f64::from(dash.air_dashes) + 1.0)
        });
        let nudges = to_pixels(moveset.jump.corner_correction) * rising;
        to_units(stride(moveset.top_side_speed()) * (rising + falling) + dashes + nudges)
            + scenario.alterations.margin
    }
}

/// Where the feet can be at the end of a tick in which a platform held, carried or pushed the body.
///
/// That is further out than the platform's path. After the platform has moved it, the body makes
/// its own move, as fast as a conveyor on the platform allows, and both moves can go up a slope.
pub(super) fn contact_zone(scenario: &Scenario, platform: &Platform) -> Region {
    let touching = scenario.feet_touching(Bounds::from(platform.range()).grown(1, 1));
    let stride = scenario.ground_stride() + WEDGE_PROBE;
    let shove = to_units(2.0 * fastest_platform(scenario) * scenario.moveset.tick_seconds);
    let climb = ((stride + shove) as f64 * steepest_walk(scenario)).min(FAR as f64) as Units;
    Region {
        columns: touching.columns.grown(stride),
        rows: Span::new(touching.rows.min - climb, touching.rows.max),
    }
}

/// The most that a ledge snap lifts a body, with the slope that the rest of its stride may climb.
pub(super) fn highest_snap(scenario: &Scenario, stride: Units) -> Units {
    match scenario.moveset.jump.ledge_snap {
        0 => 0,
        snap => {
            snap + (stride as f64 * steepest_walk(scenario)).min(FAR as f64) as Units + SLOPE_STEP
        }
    }
}

/// In px/s.
fn fastest(launches: impl Iterator<Item = Air>) -> f64 {
    launches.map(Air::speed).fold(0.0, f64::max)
}

/// In px/s.
fn fastest_platform(scenario: &Scenario) -> f64 {
    let speeds = scenario.level.world.platforms().iter().map(|platform| platform.speed);
    speeds.map(|speed| speed * FOOTING_PRECISION + PLATFORM_SPEED_ERROR).fold(0.0, f64::max)
}

/// The steepest gradient that a body may follow in this level.
fn steepest_walk(Scenario { features, moveset, .. }: &Scenario) -> f64 {
    if features.has_slopes { moveset.walk.max_gradient * FOOTING_PRECISION } else { 0.0 }
}

/// A body that starts in the air may have the speed of a platform or a conveyor that it has left.
fn start_drift(scenario: &Scenario, inherited: f64) -> f64 {
    let counted = scenario.features.fastest_conveyor * scenario.moveset.jump.platform_inheritance;
    if inherited > counted { inherited * FOOTING_PRECISION } else { 0.0 }
}
