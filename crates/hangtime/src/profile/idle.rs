//! Warnings of keys that are set and do nothing.

use super::modes::ReleaseMode;
use super::{ProfileWarning, Settings};

impl Settings {
    /// A warning for each key that is set and does nothing.
    pub(super) fn idle_keys(
        &self,
        jump_height: f64,
        body_height: f64,
    ) -> impl Iterator<Item = ProfileWarning> {
        let Self { jump, wall, dash, climb, crouch, .. } = self;
        let unused = Self::new();
        [
            (
                jump.min_height.is_some_and(|height| height > jump_height),
                ProfileWarning::TapIsFullJump,
            ),
            (
                jump.air_jumps == 0 && jump.air_jump_height.is_some(),
                ProfileWarning::NeedsAirJumps("jump.air_jump_height"),
            ),
            (
                jump.air_jumps == 0 && jump.air_jump_boost != unused.jump.air_jump_boost,
                ProfileWarning::NeedsAirJumps("jump.air_jump_boost"),
            ),
            (
                jump.release_scale.is_none() && jump.release_mode == ReleaseMode::Every,
                ProfileWarning::Needs { key: "jump.release_mode", needed: "jump.release_scale" },
            ),
            (
                jump.hang_speed == 0.0 && jump.hang_gravity != unused.jump.hang_gravity,
                ProfileWarning::Needs { key: "jump.hang_gravity", needed: "jump.hang_speed" },
            ),
            (
                wall.jump_height.is_none()
                    && (wall.push_speed.is_some()
                        || wall.lock_time > 0.0
                        || wall.coyote_time > 0.0),
                ProfileWarning::WallJumpsAreOff,
            ),
            (dash.speed.is_none() && *dash != unused.dash, ProfileWarning::DashIsOff),
            (climb.speed.is_none() && *climb != unused.climb, ProfileWarning::ClimbingIsOff),
            (crouch.height.is_none() && crouch.speed.is_some(), ProfileWarning::CrouchingIsOff),
            (
                crouch.height.is_some_and(|height| height >= body_height),
                ProfileWarning::CrouchIsNoLower,
            ),
        ]
        .into_iter()
        .filter_map(|(applies, warning)| applies.then_some(warning))
    }
}
