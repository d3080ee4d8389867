//! Ready-made tunings, stated in tiles. A released preset never changes.

use super::settings::{
    BodySettings, ClimbSettings, CrouchSettings, DashSettings, GroundSettings, JumpSettings,
    RunSettings, Settings, WallSettings,
};
use crate::Vec2;

/// A ready-made tuning to start from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// A forgiving all-rounder, and the built-in profile.
    #[default]
    Balanced,
    /// Fast and tight, with wall jumps and a dash.
    Precise,
    /// Slow, high and easy to steer, with a double jump.
    Floaty,
    /// Slow to start and stop, with little control in the air.
    Heavy,
}

impl Preset {
    /// Every preset.
    pub const ALL: &'static [Self] = &[Self::Balanced, Self::Precise, Self::Floaty, Self::Heavy];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Balanced => "balanced",
            Self::Precise => "precise",
            Self::Floaty => "floaty",
            Self::Heavy => "heavy",
        }
    }

    /// The preset with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.name() == name)
    }

    /// Its settings for tiles of this width and height in pixels.
    pub fn settings(self, tile_size: Vec2) -> Settings {
        let Vec2 { x: across, y: up } = tile_size;
        let base = Settings::new()
            .body(BodySettings::new().width(0.75 * across).height(0.875 * up))
            .climb(ClimbSettings::new().speed(5.0 * up));
        let jump = JumpSettings::new().coyote_time(0.1).buffer_time(0.1);
        let jump = jump.corner_correction(0.25 * across);
        match self {
            Self::Balanced => base
                .jump(
                    jump.height(3.5 * up)
                        .time_to_apex(0.35)
                        .fall_multiplier(1.5)
                        .max_fall_speed(25.0 * up)
                        .min_height(1.25 * up),
                )
                .run(RunSettings::new().speed(9.0 * across).time_to_speed(0.1).time_to_stop(0.05)),
            Self::Precise => base
                .jump(
                    jump.height(3.25 * up)
                        .time_to_apex(0.25)
                        .fall_multiplier(1.25)
                        .max_fall_speed(24.0 * up)
                        .min_height(up)
                        .hang_speed(4.0 * up)
                        .platform_inheritance(1.0),
                )
                .run(RunSettings::new().speed(11.0 * across).time_to_speed(0.05))
                .ground(GroundSettings::new().step_up(0.25 * up))
                .wall(
                    WallSettings::new().slide_speed(5.0 * up).jump_height(3.0 * up).lock_time(0.15),
                )
                .dash(DashSettings::new().speed(28.0 * across).time(0.15).cooldown(0.2)),
            Self::Floaty => base
                .jump(
                    jump.height(3.5 * up)
                        .time_to_apex(0.55)
                        .max_fall_speed(11.0 * up)
                        .min_height(1.5 * up)
                        .coyote_time(0.15)
                        .air_jumps(1)
                        .air_jump_height(2.25 * up)
                        .hang_speed(2.0 * up),
                )
                .run(RunSettings::new().speed(7.0 * across).time_to_speed(0.2).time_to_stop(0.2)),
            Self::Heavy => base
                .jump(
                    jump.height(4.25 * up)
                        .time_to_apex(0.4)
                        .fall_multiplier(2.0)
                        .max_fall_speed(30.0 * up)
                        .release_gravity(3.0),
                )
                .run(
                    RunSettings::new()
                        .speed(10.0 * across)
                        .time_to_speed(0.5)
                        .air_time_to_speed(0.7)
                        .friction(0.92)
                        .air_friction(0.99),
                )
                .crouch(CrouchSettings::new().height(0.5 * up)),
        }
    }
}
