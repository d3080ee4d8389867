//! Files that stand where one of Unity's text files should be.

use hangtime_messages::msg;

use crate::level::error::LevelError;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SavedAs {
    /// Unity's binary serialization.
    Binary,
    /// The few lines that Git LFS keeps in a repository in place of a file.
    LfsPointer,
}

pub fn of(bytes: &[u8]) -> Option<SavedAs> {
    if bytes.starts_with(b"version https://git-lfs.") {
        Some(SavedAs::LfsPointer)
    } else {
        is_binary(bytes).then_some(SavedAs::Binary)
    }
}

/// A binary file has the number of its format at byte 8, and the editor's version as text after a
/// header of 20 bytes or, since Unity 2020, of 48.
fn is_binary(bytes: &[u8]) -> bool {
    let has_version_at = |start: usize| {
        let version = bytes.get(start..start + 5).unwrap_or_default();
        version.first().is_some_and(u8::is_ascii_digit) && version.contains(&b'.')
    };
    match bytes.get(8..12) {
        Some([0, 0, 0, 9..=21]) => has_version_at(20),
        Some([0, 0, 0, 22..=40]) => has_version_at(48),
        _ => false,
    }
}

impl SavedAs {
    pub fn refusal(self) -> LevelError {
        match self {
            Self::Binary => LevelError::new(msg!("unity-binary")).help(msg!("unity-binary-help")),
            Self::LfsPointer => {
                LevelError::new(msg!("unity-pointer")).help(msg!("unity-pointer-help"))
            }
        }
    }
}
