//! Generous estimates of what one jump covers. They choose what to try, and prove nothing.

use hangtime::analysis::{Moveset, to_pixels};
use hangtime::{Level, Material, Profile, Vec2};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Envelope {
    /// The most that the feet rise, air jumps included.
    pub height: f64,
    /// The seconds that a full jump rises for.
    pub rise_time: f64,
    /// The distance in which the body gets to top speed.
    pub run_up: f64,
    /// The length that searches measure by: a tile, unless tiles are tiny or huge beside a jump.
    pub unit: Vec2,
    /// The deceleration in the air while steering against the motion. May be infinite.
    pub air_brake: f64,
    /// Whether letting go stops the body soon enough to land where it is.
    pub stops_by_itself: bool,
    /// Whether there is a *boost*: an air jump, or a dash in the air.
    pub has_boosts: bool,
    pub has_ladders: bool,
    pub has_one_ways: bool,
    /// Whether there is a spring that throws higher with jump held.
    pub has_boosted_springs: bool,
    pub has_springs: bool,
    /// Whether there is a way up that aimed hops do not know.
    pub has_other_ways_up: bool,
    speed: f64,
    fall_gravity: f64,
    max_fall_speed: f64,
    /// Airtime and distance that do not depend on the drop.
    extra_time: f64,
    extra_distance: f64,
    boost: Boost,
}

/// What air jumps and dashes add to a jump.
#[derive(Clone, Copy, Debug, Default)]
struct Boost {
    height: f64,
    time: f64,
    distance: f64,
}

impl Envelope {
    pub fn new(level: &Level, profile: &Profile, moves: &Moveset) -> Self {
        let (jump, run) = (moves.jump, moves.run);
        let (tile, body_width) = (level.world.tile_size(), profile.body_size().x);
        let hang_time = jump.hang_speed.min(jump.speed) / (jump.gravity * jump.hang_gravity);
        let best_height = jump.height.max(jump.running_height);
        let best_speed = jump.speed * (best_height / jump.height).sqrt();
        let rise_time = best_speed / jump.gravity + jump.hold_time + hang_time;
        let air_jumps = f64::from(jump.air_jumps);
        let air_rise_time = rise_time * (jump.air_jump_height / jump.height).sqrt().max(1.0);
        let dashes = moves.dash.map_or(0.0, |dash| f64::from(dash.air_dashes));
        let boost = Boost {
            height: air_jumps * jump.air_jump_height,
            time: (2.0 * air_jumps) * air_rise_time + dashes * rise_time,
            distance: moves.dash.map_or(0.0, |dash| dashes * dash.speed * dash.time),
        };
        let distance_to_apex = (run.speed * rise_time).max(body_width);

        let climbs = moves.climb_speed.is_some();
        let (mut has_ladders, mut has_one_ways, mut has_springs) = (false, false, false);
        level.world.blocks(|block| {
            has_ladders |= block.material == Material::Ladder && climbs;
            has_one_ways |= block.material == Material::OneWay;
            has_springs |= block.surface.spring > 0.0;
        });
        let has_platforms = !level.world.platforms().is_empty();
        Self {
            has_ladders: has_ladders || (has_platforms && climbs),
            has_one_ways: has_one_ways || has_ladders || has_platforms,
            has_boosted_springs: (has_springs || has_platforms) && jump.spring_boost > 1.0,
            has_springs,
            has_other_ways_up: has_ladders
                || has_springs
                || has_platforms
                || moves.wall_jump.is_some(),
            height: best_height + boost.height + to_pixels(jump.ledge_snap),
            rise_time,
            run_up: run.speed * run.time_to_speed,
            unit: Vec2::new(
                tile.x.max(distance_to_apex / 8.0).min(distance_to_apex / 1.5),
                tile.y.max(jump.height / 8.0).min(jump.height / 1.5),
            ),
            air_brake: (run.air_speed / run.air_time_to_speed).max(1e-9),
            stops_by_itself: run.air_speed * run.air_coast_time <= tile.x / 3.0,
            has_boosts: air_jumps + dashes > 0.0,
            speed: moves.top_jump_speed(),
            fall_gravity: jump.fall_gravity,
            max_fall_speed: jump.max_fall_speed,
            extra_time: rise_time
                + hang_time
                + jump.coyote_time
                + boost.time
                + f64::from(2 + jump.delay_ticks) * moves.tick_seconds,
            extra_distance: body_width + boost.distance,
            boost,
        }
    }

    /// The same for a jump that uses no boost.
    pub fn unboosted(&self) -> Self {
        Self {
            height: self.height - self.boost.height,
            extra_time: self.extra_time - self.boost.time,
            extra_distance: self.extra_distance - self.boost.distance,
            boost: Boost::default(),
            ..*self
        }
    }

    /// The seconds until a jump comes down to this far above its take-off, if it gets so high.
    pub fn airtime(&self, rise: f64) -> Option<f64> {
        let drop = self.height * (1.0 + 1e-6) - rise;
        let free_drop =
            drop.min(self.max_fall_speed * self.max_fall_speed / (2.0 * self.fall_gravity));
        let fall_time =
            (2.0 * free_drop / self.fall_gravity).sqrt() + (drop - free_drop) / self.max_fall_speed;
        (drop >= 0.0).then_some(self.extra_time + fall_time)
    }

    /// How far sideways the feet can go in that [`airtime`](Self::airtime).
    pub fn reach(&self, rise: f64) -> Option<f64> {
        self.airtime(rise).map(|seconds| seconds * self.speed + self.extra_distance)
    }
}
