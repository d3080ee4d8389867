//! Saving a motor as bytes.

use alloc::vec::Vec;

use super::flight::{Flight, Phase};
use super::{Footing, Motor, Side, Stance, Touch, Touches};
use crate::bytes::{self, Archive, RestoreError};

/// More than a fall that never ends can build up.
const HUGE: f64 = 1e30;

impl Motor {
    /// The state in a versioned encoding that is the same on every target, and that every later
    /// release restores.
    pub fn to_bytes(&self) -> Vec<u8> {
        bytes::save(*self, self.version(), Self::fields)
    }

    /// Restores what [`to_bytes`](Self::to_bytes) saved.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RestoreError> {
        bytes::restore(bytes, Self::new(), Self::fields)
    }

    /// The first version of the encoding that holds all of this state.
    pub(crate) fn version(&self) -> u8 {
        let fits_first = self.wall_coyote_ticks == 0
            && self.last_wall == Self::new().last_wall
            && !self.keeps_dash_speed
            && !self.touches.has(Touch::SmoothWall);
        if fits_first { 1 } else { 2 }
    }

    /// The pattern has no `..`, so a new field cannot be forgotten.
    pub(crate) fn fields(&mut self, version: u8, archive: &mut Archive) -> Option<()> {
        let Self {
            side_speed,
            flight: Flight { speed, risen, phase },
            footing: Footing { drift, side_speed: carry, up_speed, gradient, traction, friction },
            stance,
            facing,
            wall,
            last_wall,
            touches,
            coyote_ticks,
            buffer_ticks,
            dash_ticks,
            cooldown_ticks,
            lock_ticks,
            wall_coyote_ticks,
            air_jumps_used,
            air_dashes_used,
            held_jump,
            held_dash,
            is_crouching,
            is_sliding,
            keeps_dash_speed,
        } = self;
        for number in [side_speed, speed] {
            archive.f64(number, -HUGE..=HUGE)?;
        }
        archive.f64(risen, 0.0..=HUGE)?;
        for number in [drift, carry, up_speed, gradient, traction] {
            archive.f32(number, -1e15..=1e15)?;
        }
        archive.f32(friction, -1.0..=1.0)?;
        archive.one_of(phase, &[Phase::Free, Phase::Held, Phase::Waiting, Phase::Released])?;
        archive.one_of(stance, &[Stance::Airborne, Stance::Grounded, Stance::Climbing])?;
        archive.one_of(facing, &[Side::Left, Side::Right])?;
        archive.one_of(wall, &[None, Some(Side::Left), Some(Side::Right)])?;
        for timer in [coyote_ticks, buffer_ticks, dash_ticks, cooldown_ticks, lock_ticks] {
            archive.u16(timer, ..)?;
        }
        archive.u8(air_jumps_used, ..)?;
        archive.u8(air_dashes_used, ..)?;
        for flag in [held_jump, held_dash, is_crouching, is_sliding] {
            archive.flag(flag)?;
        }
        for touch in
            [Touch::Cramped, Touch::Ceiling, Touch::OneWay, Touch::Ladder, Touch::LadderBelow]
        {
            touches.field(touch, archive)?;
        }
        if version >= 2 {
            archive.u16(wall_coyote_ticks, ..)?;
            archive.one_of(last_wall, &[Side::Left, Side::Right])?;
            archive.flag(keeps_dash_speed)?;
            touches.field(Touch::SmoothWall, archive)?;
        }
        Some(())
    }
}

impl Touches {
    fn field(&mut self, touch: Touch, archive: &mut Archive) -> Option<()> {
        let mut holds = self.has(touch);
        archive.flag(&mut holds)?;
        self.set(touch, holds);
        Some(())
    }
}
