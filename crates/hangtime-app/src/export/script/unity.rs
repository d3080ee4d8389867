//! How many pixels make one of Unity's units.
//!
//! Unity's 2D physics slows any body to 100 units a second, so at one pixel a unit most jumps fall
//! far short of their height.

use hangtime::Profile;
use hangtime_messages::{Message, msg};

use super::Export;
use crate::number::short;
use crate::{Error, Result};

/// The default of `Physics2D.maxTranslationSpeed`, in units a second.
const SPEED_LIMIT: f64 = 100.0;

/// The default of a sprite's Pixels Per Unit.
const SPRITE_SCALE: f64 = 100.0;

/// A body taller than this in Unity's units, which are metres, was surely meant in pixels.
const TALLEST_BODY: f64 = 5.0;

/// The scale of a script's lengths.
pub(super) struct Scale {
    pub(super) pixels_per_unit: f64,
    /// What the script must raise Unity's speed limit to, if the default is too low.
    pub(super) speed_limit: Option<f64>,
    pub(super) warning: Option<Message>,
}

impl Scale {
    pub(super) const PIXELS: Self = Self { pixels_per_unit: 1.0, speed_limit: None, warning: None };

    /// The user's scale. Without one, the first that keeps under the speed limit of: a pixel a
    /// unit, a tile a unit, and the sprites' default.
    pub(super) fn choose(export: &Export) -> Result<Self> {
        let speed = top_speed(export.profile);
        let is_slow_enough = |pixels_per_unit: &f64| speed / pixels_per_unit <= SPEED_LIMIT;
        let fitting = [1.0, export.tile_size.y].into_iter().find(is_slow_enough);
        let pixels_per_unit = export.pixels_per_unit.or(fitting).unwrap_or(SPRITE_SCALE);
        if !(1e-3..=1e6).contains(&pixels_per_unit) {
            return Err(Error::in_option("pixels_per_unit", msg!("scripts-scale-range")));
        }

        // Twice the need, for long falls and for the user's own changes.
        let speed_limit =
            (!is_slow_enough(&pixels_per_unit)).then(|| 2.0 * speed / pixels_per_unit);
        let height = export.profile.body_size().y;
        let warning = match export.pixels_per_unit {
            Some(_) => speed_limit
                .map(|_| msg!("scripts-too-fast", speed = short((speed / pixels_per_unit).ceil()))),
            None if pixels_per_unit != 1.0 => {
                Some(msg!("scripts-scale-chosen", pixels = short(pixels_per_unit)))
            }
            None => {
                (height > TALLEST_BODY).then(|| msg!("scripts-too-tall", height = short(height)))
            }
        };
        Ok(Self { pixels_per_unit, speed_limit, warning })
    }
}

/// The fastest that the body moves in px/s: at its fall cap, or else in a running jump.
fn top_speed(profile: &Profile) -> f64 {
    let jump = &profile.settings().jump;
    let air_jump_height = jump.air_jump_height.unwrap_or(profile.jump_height());
    let height = profile.jump_height() + f64::from(jump.air_jumps) * air_jump_height;
    let speed_after = |gravity: f64| (2.0 * gravity * height).sqrt();
    let rise = profile.jump_speed().max(speed_after(profile.gravity()));
    let fall = jump.max_fall_speed.unwrap_or(speed_after(profile.gravity() * jump.fall_multiplier));
    profile.run_speed().hypot(rise.max(fall))
}
