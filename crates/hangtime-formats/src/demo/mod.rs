//! The built-in level, which shows off each feature, and the built-in world.
//!
//! ```
//! let level = hangtime_formats::demo::reading().level;
//! assert_eq!(level.world.platforms().len(), 1);
//! ```

use crate::bundle::Bundle;
use crate::level::{self, FileError, LevelSettings, Reading};

/// The name of the demo's `[levels."NAME"]`, which no level of the user's is likely to have.
#[doc(hidden)]
pub const TABLE: &str = "(demo)";

/// The same for the demo world.
#[doc(hidden)]
pub const WORLD_TABLE: &str = "(demo world)";

const PATH: &str = "demo.tmx";
const MAP: &[u8] = include_bytes!("demo.tmx");

const WORLD: [(&str, &[u8]); 4] = [
    ("castle.world", include_bytes!("castle/castle.world")),
    ("hall.tmx", include_bytes!("castle/hall.tmx")),
    ("crypt.tmx", include_bytes!("castle/crypt.tmx")),
    ("vault.tmx", include_bytes!("castle/vault.tmx")),
];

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

/// Three rooms with a key, a gate, and a gem that a long jump gets too early.
#[doc(hidden)]
pub fn world_bundle() -> Bundle {
    let files = WORLD.map(|(path, bytes)| (path.to_owned(), bytes.to_vec())).into();
    let settings = LevelSettings { world: true, ..LevelSettings::default() };
    Bundle { path: WORLD[0].0.to_owned(), files, settings }
}
