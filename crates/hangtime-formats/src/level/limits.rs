//! The sizes past which a level is refused, checked before the memory is spent.

use hangtime::World;
use hangtime_messages::{Message, msg};

use super::error::{LevelError, Result};

/// How deep groups of layers may nest.
pub const GROUP_DEPTH: usize = 64;

/// How deep brackets or elements may nest. A group takes two levels of JSON.
pub const SYNTAX_DEPTH: usize = 2 * GROUP_DEPTH + 32;

/// How many files may refer to each other in a row.
pub const REFERENCE_DEPTH: usize = 16;

/// How many folders are searched for a Tiled project, starting with the map's own.
pub const FOLDERS_ABOVE: usize = 6;

/// How many rooms a world may have.
pub const ROOMS: usize = 2_000;

/// The number of cells in a grid, if a level may have so many.
pub fn cells(columns: u64, rows: u64) -> Result<usize> {
    let cells = columns.checked_mul(rows).and_then(|cells| usize::try_from(cells).ok());
    let cells = cells.filter(|&cells| cells <= World::MAX_CELLS);
    cells.ok_or_else(|| {
        too_many_cells(msg!(
            "read-size-in-cells",
            columns = columns.to_string(),
            rows = rows.to_string()
        ))
    })
}

pub fn too_many_cells(what: Message) -> LevelError {
    LevelError::new(msg!("read-too-many-cells", what)).help(msg!("read-split-the-level"))
}

pub fn too_many_rooms() -> LevelError {
    LevelError::new(msg!("rooms-too-many", limit = ROOMS)).help(msg!("rooms-too-many-help"))
}

pub fn too_deep() -> LevelError {
    LevelError::new(msg!("read-too-deep", limit = GROUP_DEPTH))
}

/// A running total with a limit.
#[derive(Clone, Copy)]
pub struct Budget {
    left: usize,
    limit: fn() -> Message,
}

impl Budget {
    pub const SHAPES: Self = Self { left: World::MAX_SHAPES, limit: || msg!("read-limit-shapes") };
    pub const LAYERS: Self = Self { left: 10_000, limit: || msg!("read-limit-layers") };
    pub const KINDS: Self = Self { left: 1_000_000, limit: || msg!("read-limit-kinds") };
    pub const LAYER_CELLS: Self =
        Self { left: 8 * World::MAX_CELLS, limit: || msg!("read-limit-layer-cells") };
    /// Templates and tiles are copied for each use, so a small file could describe any amount.
    pub const DETAILS: Self = Self { left: 8_000_000, limit: || msg!("read-limit-details") };

    pub const fn new(amount: usize, limit: fn() -> Message) -> Self {
        Self { left: amount, limit }
    }

    pub fn spend(&mut self, amount: usize) -> Result<()> {
        let refusal = || LevelError::new(msg!("read-past-limit", limit = (self.limit)()));
        self.left = self.left.checked_sub(amount).ok_or_else(refusal)?;
        Ok(())
    }
}
