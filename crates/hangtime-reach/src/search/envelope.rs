//! Generous estimates of what one jump covers. They choose what to try, and prove nothing.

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
    pub has_short_jumps: bool,
    /// Whether there is an air jump or a dash.
    pub has_boosts: bool,
    pub has_ladders: bool,
    pub has_one_ways: bool,
    /// Whether there is a way up that aimed hops do not know.
    pub has_other_ways_up: bool,
    speed: f64,
    fall_gravity: f64,
    max_fall_speed: f64,
    /// Airtime and distance that do not depend on the drop.
    extra_time: f64,
    extra_distance: f64,
}

impl Envelope {
    pub fn new(level: &Level, profile: &Profile) -> Self {
        let (settings, tile) = (profile.settings(), level.world.tile_size());
        let (jump, run, dash) = (settings.jump, settings.run, settings.dash);
        let (speed, height, gravity) =
            (profile.run_speed(), profile.jump_height(), profile.gravity());
        let hang_time = jump.hang_speed.min(profile.jump_speed()) / (gravity * jump.hang_gravity);
        let rise_time = profile.jump_speed() / gravity + jump.hold_time + hang_time;
        let air_jumps = f64::from(jump.air_jumps);
        let air_height = jump.air_jump_height.unwrap_or(height);
        let air_time = rise_time * (air_height / height).sqrt().max(1.0);
        let slide_time = match (run.air_time_to_stop, run.air_friction.or(run.friction)) {
            (Some(time), _) => time / 2.0,
            (None, Some(kept)) => 1.0 / ((1.0 - kept) * run.friction_rate),
            (None, None) => run.time_to_stop / 2.0,
        };
        let dashes = dash.speed.map_or(0.0, |_| f64::from(dash.air_dashes));
        let stride = (speed * rise_time).max(profile.body_size().x);
        let (mut has_ladders, mut has_one_ways, mut has_springs) = (false, false, false);
        level.world.blocks(|block| {
            has_ladders |= block.material == Material::Ladder && settings.climb.speed.is_some();
            has_one_ways |= block.material == Material::OneWay;
            has_springs |= block.surface.spring > 0.0;
        });
        let has_platforms = !level.world.platforms().is_empty();
        Self {
            has_ladders: has_ladders || (has_platforms && settings.climb.speed.is_some()),
            has_one_ways: has_one_ways || has_ladders || has_platforms,
            has_other_ways_up: has_ladders
                || has_springs
                || has_platforms
                || settings.wall.jump_height.is_some(),
            height: height + air_jumps * air_height,
            rise_time,
            run_up: speed * run.time_to_speed,
            unit: Vec2::new(
                tile.x.max(stride / 8.0).min(stride / 1.5),
                tile.y.max(height / 8.0).min(height / 1.5),
            ),
            air_brake: (speed / run.air_time_to_speed.unwrap_or(run.time_to_speed)).max(1e-9),
            stops_by_itself: speed * slide_time <= tile.x / 3.0,
            has_short_jumps: [
                jump.min_height,
                jump.release_speed,
                jump.release_scale,
                jump.release_gravity,
            ]
            .iter()
            .any(Option::is_some)
                || jump.hold_time > 0.0,
            has_boosts: air_jumps + dashes > 0.0,
            speed,
            fall_gravity: gravity * jump.fall_multiplier,
            max_fall_speed: jump.max_fall_speed.unwrap_or(f64::INFINITY),
            extra_time: rise_time
                + hang_time
                + jump.coyote_time
                + (2.0 * air_jumps) * air_time
                + dashes * rise_time
                + 2.0 / profile.tick_rate(),
            extra_distance: profile.body_size().x + dashes * dash.speed.unwrap_or(0.0) * dash.time,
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

    /// How far the feet have gone by then.
    pub fn reach(&self, rise: f64) -> Option<f64> {
        self.airtime(rise).map(|seconds| seconds * self.speed + self.extra_distance)
    }
}
