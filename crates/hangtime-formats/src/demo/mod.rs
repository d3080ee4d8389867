//! The built-in level, which shows off each feature.
//!
//! ```
//! let level = hangtime_formats::demo::reading().level;
//! assert_eq!(level.world.platforms().len(), 1);
//! ```

use crate::bundle::Bundle;
use crate::level::{self, FileError, LevelSettings, Reading};

const PATH: &str = "demo.tmx";
const MAP: &[u8] = include_bytes!("demo.tmx");

/// The demo level, read as any Tiled map is. Its layout may change from release to release.
pub fn reading() -> Reading {
    let levels = level::read(PATH, MAP, &LevelSettings::default(), |_| Err(FileError::Missing));
    levels.expect("the demo is a valid map").remove(0)
}

#[doc(hidden)]
pub fn bundle() -> Bundle {
    let files = [(PATH.to_owned(), MAP.to_vec())].into();
    Bundle { path: PATH.to_owned(), files, settings: LevelSettings::default() }
}
