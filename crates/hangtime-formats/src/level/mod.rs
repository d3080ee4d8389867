//! Levels from Tiled maps, LDtk projects, CSV grids and text grids.

mod position;
mod role;
mod settings;

pub use position::{GoalSetting, Position, TileSize};
pub use role::Role;
pub use settings::{LevelSettings, Roles, SettingError};
