//! Saving a motor as bytes.

use alloc::vec::Vec;

use super::flight::{Flight, Phase};
use super::{Footing, Motor, Side, Stance};
use crate::bytes::{self, Archive, RestoreError};

/// More than a fall that never ends can build up.
const HUGE: f64 = 1e30;

impl Motor {
    /// The state in a versioned encoding that is the same on every target, and that every later
    /// release restores.
    pub fn to_bytes(&self) -> Vec<u8> {
        bytes::save(*self, Self::fields)
    }

    /// Restores what [`to_bytes`](Self::to_bytes) saved.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RestoreError> {
        bytes::restore(bytes, Self::new(), Self::fields)
    }

    /// Version 1 of the encoding. The pattern has no `..`, so a new field cannot be forgotten.
    pub(crate) fn fields(&mut self, archive: &mut Archive) -> Option<()> {
        let Self {
            side_speed,
            flight: Flight { speed, risen, phase },
            footing: Footing { drift, side_speed: carry, up_speed, gradient, traction, friction },
            stance,
            facing,
            wall,
            coyote_ticks,
            buffer_ticks,
            dash_ticks,
            cooldown_ticks,
            lock_ticks,
            air_jumps_used,
            air_dashes_used,
            held_jump,
            held_dash,
            is_crouching,
            is_sliding,
            is_cramped,
            at_ceiling,
            on_one_way,
            at_ladder,
            over_ladder,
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
        let flags = [held_jump, held_dash, is_crouching, is_sliding, is_cramped];
        let contacts = [at_ceiling, on_one_way, at_ladder, over_ladder];
        flags.into_iter().chain(contacts).try_for_each(|flag| archive.flag(flag))
    }
}
