//! The sizes past which a scene is refused. Instances multiply, so a few small files could
//! describe any amount.

use hangtime::World;
use hangtime_messages::msg;

use crate::level::limits::Budget;

/// How many scenes may instance or inherit one another in a row.
pub const INSTANCE_DEPTH: usize = 64;

/// How deep the tree of nodes may be.
pub const TREE_DEPTH: usize = 128;

/// How often one node may be overridden. Each scene around it does so once at the most.
pub const OVERRIDES: usize = 2 * INSTANCE_DEPTH;

/// Nodes and overrides in one level.
pub const NODES: Budget = Budget::new(250_000, || msg!("godot-limit-nodes"));

/// Nodes and overrides in all the scenes that are looked at in a project.
pub const PROJECT_NODES: Budget = Budget::new(5_000_000, || msg!("godot-limit-project-nodes"));

/// Cells in all of a level's tile layers.
pub const CELLS: Budget = Budget::new(World::MAX_CELLS, || msg!("godot-limit-cells"));

/// Animation keys, and the ticks on which a moving shape is placed.
pub const MOTION: Budget = Budget::new(10_000_000, || msg!("godot-limit-motion"));
