//! Saving a character as bytes.

use alloc::vec::Vec;

use super::Character;
use crate::bytes::{self, Archive, RestoreError};
use crate::world::lattice::FAR;

impl Character {
    /// The state in a versioned encoding that is the same on every target, and that every later
    /// release restores. The profile and the world are not part of it.
    pub fn to_bytes(&self) -> Vec<u8> {
        bytes::save(*self, self.motor.version(), Self::fields)
    }

    /// Restores what [`to_bytes`](Self::to_bytes) saved.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RestoreError> {
        bytes::restore(bytes, Self::BLANK, Self::fields)
    }

    fn fields(&mut self, version: u8, archive: &mut Archive) -> Option<()> {
        let Self {
            motor,
            x,
            y,
            remainder,
            tick,
            half_width,
            standing_height,
            height,
            is_hurt,
            is_crushed,
        } = self;
        archive.i64(x, -FAR..=FAR)?;
        archive.i64(y, -FAR..=FAR)?;
        remainder.iter_mut().try_for_each(|remainder| archive.f32(remainder, -0.5..=0.5))?;
        archive.u64(tick, ..)?;
        for size in [half_width, standing_height, height] {
            archive.u32(size, 1..)?;
        }
        archive.flag(is_hurt)?;
        archive.flag(is_crushed)?;
        motor.fields(version, archive)
    }
}
