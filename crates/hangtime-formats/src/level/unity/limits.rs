//! The sizes past which a scene is refused. Instances multiply, so a few small files could describe
//! any amount.

use hangtime_messages::msg;

pub use crate::level::limits::{Budget, SYNTAX_DEPTH};

/// How many prefabs may hold one another in a row.
pub const PREFAB_DEPTH: usize = 32;

/// How deep game objects may nest.
pub const HIERARCHY_DEPTH: usize = 128;

/// Game objects and components, with those of every instance.
pub const OBJECTS: Budget = Budget::new(1_000_000, || msg!("unity-limit-objects"));

pub const OVERRIDES: Budget = Budget::new(1_000_000, || msg!("unity-limit-overrides"));

/// Fields and slots that overrides add, or must copy in order to change them.
pub const COPIES: Budget = Budget::new(4_000_000, || msg!("unity-limit-copies"));

/// Pixels that are decoded or traced, in all of a project's scenes.
pub const PIXELS: Budget = Budget::new(256_000_000, || msg!("unity-limit-pixels"));
