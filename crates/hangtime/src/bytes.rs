//! The byte encoding of saved state: little-endian fields after a version.
//!
//! Each version adds fields to the end of the one before. A state is saved in the first version
//! that holds all of it, so that one which uses no later move keeps the bytes that it always had.

use alloc::vec::Vec;

const LATEST_VERSION: u8 = 2;

/// Why saved bytes cannot be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RestoreError {
    /// They come from a later release.
    #[error("the state was saved in version {0} of the format; update hangtime to read it")]
    Version(u8),
    /// They are cut short, too long, or hold a value that no state can have.
    #[error("the saved state is damaged, or is of another type")]
    Damaged,
}

/// Either writes a field or reads into it, so that one list of fields serves both ways.
pub(crate) enum Archive<'b> {
    Saving(Vec<u8>),
    Restoring(&'b [u8]),
}

/// Lists a type's fields in a version. Returns `None` if the bytes run out or a value is impossible.
pub(crate) type Fields<T> = fn(&mut T, u8, &mut Archive) -> Option<()>;

pub(crate) fn save<T>(mut state: T, version: u8, fields: Fields<T>) -> Vec<u8> {
    let mut archive = Archive::Saving(alloc::vec![version]);
    fields(&mut state, version, &mut archive);
    match archive {
        Archive::Saving(bytes) => bytes,
        Archive::Restoring(bytes) => bytes.to_vec(),
    }
}

pub(crate) fn restore<T>(bytes: &[u8], mut blank: T, fields: Fields<T>) -> Result<T, RestoreError> {
    let (version, mut archive) = match bytes {
        [version @ 1..=LATEST_VERSION, rest @ ..] => (*version, Archive::Restoring(rest)),
        [] | [0, ..] => return Err(RestoreError::Damaged),
        [version, ..] => return Err(RestoreError::Version(*version)),
    };
    match (fields(&mut blank, version, &mut archive), archive) {
        (Some(()), Archive::Restoring([])) => Ok(blank),
        _ => Err(RestoreError::Damaged),
    }
}

macro_rules! numbers {
    ($($type:ident),+) => {$(
        pub(crate) fn $type(&mut self, field: &mut $type, valid: impl core::ops::RangeBounds<$type>) -> Option<()> {
            match self {
                Self::Saving(bytes) => bytes.extend(field.to_le_bytes()),
                Self::Restoring(bytes) => {
                    let (first, rest) = bytes.split_first_chunk()?;
                    *field = Some($type::from_le_bytes(*first)).filter(|value| valid.contains(value))?;
                    *bytes = rest;
                }
            }
            Some(())
        }
    )+};
}

impl Archive<'_> {
    numbers!(u8, u16, u32, u64, i64, f32, f64);

    /// A field that is one of `options`, stored as its index among them.
    pub(crate) fn one_of<T: Copy + PartialEq>(
        &mut self,
        field: &mut T,
        options: &[T],
    ) -> Option<()> {
        let mut index = options.iter().position(|option| option == field)? as u8;
        self.u8(&mut index, ..)?;
        *field = *options.get(usize::from(index))?;
        Some(())
    }

    pub(crate) fn flag(&mut self, field: &mut bool) -> Option<()> {
        self.one_of(field, &[false, true])
    }
}
