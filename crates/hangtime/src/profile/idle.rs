//! Warnings of keys that are set and do nothing.

use alloc::string::String;

use super::Settings;
use super::modes::ReleaseMode;

impl Settings {
    /// A warning for each key that is set and does nothing.
    pub(super) fn idle_keys(
        &self,
        jump_height: f64,
        body_height: f64,
    ) -> impl Iterator<Item = String> {
        let Self { jump, wall, dash, climb, crouch, .. } = self;
        let unused = Self::new();
        [
            (
                jump.min_height.is_some_and(|height| height > jump_height),
                "jump.min_height is above the jump's height, so a tap is a full jump",
            ),
            (
                jump.air_jumps == 0 && jump.air_jump_height.is_some(),
                "jump.air_jump_height does nothing until jump.air_jumps is 1 or more",
            ),
            (
                jump.air_jumps == 0 && jump.air_jump_boost != unused.jump.air_jump_boost,
                "jump.air_jump_boost does nothing until jump.air_jumps is 1 or more",
            ),
            (
                jump.release_scale.is_none() && jump.release_mode == ReleaseMode::Every,
                "jump.release_mode does nothing until jump.release_scale is set",
            ),
            (
                jump.hang_speed == 0.0 && jump.hang_gravity != unused.jump.hang_gravity,
                "jump.hang_gravity does nothing until jump.hang_speed is set",
            ),
            (
                wall.jump_height.is_none()
                    && (wall.push_speed.is_some()
                        || wall.lock_time > 0.0
                        || wall.coyote_time > 0.0),
                "wall jumps are off until wall.jump_height is set",
            ),
            (
                dash.speed.is_none() && *dash != unused.dash,
                "the dash is off until dash.speed is set",
            ),
            (
                climb.speed.is_none() && *climb != unused.climb,
                "climbing is off until climb.speed is set",
            ),
            (
                crouch.height.is_none() && crouch.speed.is_some(),
                "crouching is off until crouch.height is set",
            ),
            (
                crouch.height.is_some_and(|height| height >= body_height),
                "crouch.height is not below body.height, so crouching only slows the body",
            ),
        ]
        .into_iter()
        .filter(|&(applies, _)| applies)
        .map(|(_, warning)| warning.into())
    }
}
