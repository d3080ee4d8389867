//! Building a world, with every number checked once.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::grid::{Axis, Grid};
use super::lattice::{Bounds, to_units};
use super::piece::{Kinds, Piece};
use super::{Block, Edge, Platform, Rect, Shape, Surface, Tile, World};
use crate::{Side, Vec2};

/// Why a world cannot be built.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum WorldError {
    #[error("a level may have from 1 to 16 million cells, and this has {columns} by {rows}")]
    Size { columns: usize, rows: usize },
    #[error("a tile must measure from 0.001 to 1 million pixels each way")]
    TileSize,
    #[error("a coordinate is not a number within 100 million pixels of the origin")]
    Coordinate,
    #[error("a box has a negative width or height")]
    InsideOut,
    #[error("the cell at column {column}, row {row} is outside the grid")]
    Cell { column: usize, row: usize },
    #[error("a level may have 1 million shapes at the most")]
    TooManyShapes,
    #[error("a level may have 65,536 different tiles at the most")]
    TooManyTiles,
    #[error("a tile was defined by another builder")]
    ForeignTile,
    #[error("a tile's shape reaches outside its cell; add it as a free shape")]
    OutsideCell,
    #[error(
        "a surface needs a friction from 0 to 1, a traction from 0 to 1,000, a conveyor speed \
         within 10 million and a spring height from 0 to 1 million"
    )]
    Surface,
    #[error("a platform needs a speed from 0 to 10 million and a pause from 0 to 1 million")]
    PlatformTiming,
}

/// Collects a level's collision. The first mistake is kept, and [`build`](Self::build) returns it.
///
/// ```
/// use hangtime::{Block, Material, Rect, Tile, Vec2, WorldBuilder};
///
/// let mut builder = WorldBuilder::new(20, 10, Vec2::new(16.0, 16.0))?;
/// for column in 0..20 {
///     builder.place(column, 9, Tile::SOLID);
/// }
/// builder.add(Block::new(Rect::new(100.0, 110.5, 40.0, 4.0), Material::OneWay));
/// let world = builder.build()?;
/// # Ok::<(), hangtime::WorldError>(())
/// ```
#[derive(Clone, Debug)]
pub struct WorldBuilder {
    pub(super) grid: Grid,
    pub(super) known_tiles: BTreeMap<Vec<Piece>, Tile>,
    pub(super) pieces: Vec<Piece>,
    pub(super) platforms: Vec<(Platform, u32)>,
    pub(super) surfaces: Vec<Surface>,
    pub(super) edges: [Edge; 2],
    pub(super) error: Option<WorldError>,
}

impl WorldBuilder {
    /// An empty grid with its top left corner at the origin. The tile size is in pixels.
    pub fn new(columns: usize, rows: usize, tile_size: Vec2) -> Result<Self, WorldError> {
        let cells = columns.checked_mul(rows).filter(|n| (1..=World::MAX_CELLS).contains(n));
        let cells = cells.ok_or(WorldError::Size { columns, rows })?;
        if ![tile_size.x, tile_size.y].iter().all(|side| (1e-3..=1e6).contains(side)) {
            return Err(WorldError::TileSize);
        }
        check_point(Vec2::new(columns as f64 * tile_size.x, rows as f64 * tile_size.y))?;
        let grid = Grid {
            columns: Axis::new(to_units(tile_size.x), columns),
            rows: Axis::new(to_units(tile_size.y), rows),
            cells: vec![Tile::EMPTY; cells],
            tiles: standard_tiles(tile_size),
        };
        Ok(Self {
            known_tiles: grid.tiles.iter().cloned().zip((0..).map(Tile)).collect(),
            grid,
            pieces: Vec::new(),
            platforms: Vec::new(),
            surfaces: vec![Surface::new()],
            edges: [Edge::Wall; 2],
            error: None,
        })
    }

    /// Moves the grid's top left corner. Free shapes and platforms stay where they are.
    pub fn origin(&mut self, origin: Vec2) -> &mut Self {
        self.attempt(|builder| {
            check_point(origin)?;
            builder.grid.columns.start = to_units(origin.x);
            builder.grid.rows.start = to_units(origin.y);
            Ok(())
        })
    }

    /// Sets what a body meets at one side of the grid. Both are walls unless set.
    pub fn edge(&mut self, side: Side, edge: Edge) -> &mut Self {
        self.edges[side as usize] = edge;
        self
    }

    /// Defines a tile from blocks that lie within a cell, measured from its top left corner.
    pub fn define_tile(&mut self, blocks: &[Block]) -> Tile {
        let mut tile = Tile::EMPTY;
        self.attempt(|builder| {
            let pieces = blocks.iter().map(|block| builder.piece_in_cell(block));
            let pieces = pieces.collect::<Result<_, _>>()?;
            tile = builder.tile_of(pieces)?;
            Ok(())
        });
        tile
    }

    /// Puts a tile in a cell, on top of whatever is there.
    pub fn place(&mut self, column: usize, row: usize, tile: Tile) -> &mut Self {
        self.attempt(|builder| builder.stack(builder.cell(column, row)?, tile))
    }

    /// Adds a block at any position.
    pub fn add(&mut self, block: Block) -> &mut Self {
        self.attempt(|builder| {
            builder.check_room()?;
            let piece = builder.piece(&block)?;
            builder.pieces.push(piece);
            Ok(())
        })
    }

    /// Adds a moving platform.
    pub fn add_platform(&mut self, platform: Platform) -> &mut Self {
        self.attempt(|builder| {
            builder.check_room()?;
            platform.path.iter().try_for_each(|&offset| check_point(offset))?;
            if !(0.0..=1e7).contains(&platform.speed)
                || !(0.0..=1e6).contains(&platform.pause)
                || !platform.period().is_finite()
                || !platform.keeps_its_timetable()
            {
                return Err(WorldError::PlatformTiming);
            }
            let block = Block::new(platform.rect, platform.material).surface(platform.surface);
            let surface = builder.piece(&block)?.surface;
            builder.platforms.push((platform, surface));
            Ok(())
        })
    }

    /// Finishes the world, or returns the first mistake that was made.
    pub fn build(self) -> Result<World, WorldError> {
        if let Some(error) = self.error {
            return Err(error);
        }
        Ok(self.finish())
    }

    pub(super) fn finish(self) -> World {
        World::new(self.grid, &self.pieces, self.platforms, self.surfaces, self.edges)
    }

    pub(crate) fn extent(&self) -> Bounds {
        self.grid.bounds()
    }

    pub(super) fn cell(&self, column: usize, row: usize) -> Result<usize, WorldError> {
        let Grid { columns, rows, .. } = &self.grid;
        let is_inside = column < columns.count && row < rows.count;
        is_inside.then(|| row * columns.count + column).ok_or(WorldError::Cell { column, row })
    }

    pub(super) fn stack(&mut self, cell: usize, tile: Tile) -> Result<(), WorldError> {
        let Grid { cells, tiles, .. } = &self.grid;
        let added = tiles.get(usize::from(tile.0)).ok_or(WorldError::ForeignTile)?;
        self.grid.cells[cell] = match cells[cell] {
            there if there == Tile::EMPTY || there == tile => tile,
            there => self.tile_of([&tiles[usize::from(there.0)][..], added].concat())?,
        };
        Ok(())
    }

    pub(super) fn attempt(
        &mut self,
        change: impl FnOnce(&mut Self) -> Result<(), WorldError>,
    ) -> &mut Self {
        if self.error.is_none() {
            self.error = change(self).err();
        }
        self
    }

    pub(super) fn check_room(&self) -> Result<(), WorldError> {
        let has_room = self.pieces.len() + self.platforms.len() < World::MAX_SHAPES;
        has_room.then_some(()).ok_or(WorldError::TooManyShapes)
    }

    fn piece(&mut self, block: &Block) -> Result<Piece, WorldError> {
        let shape = block.shape;
        shape.corners().into_iter().try_for_each(check_point)?;
        if shape.left > shape.right || shape.top[0] > shape.bottom[0] {
            return Err(WorldError::InsideOut);
        }
        let piece = Piece::new(shape, block.material.into(), self.surface_index(block.surface)?);
        Ok(Piece { group: block.group, ..piece })
    }

    fn piece_in_cell(&mut self, block: &Block) -> Result<Piece, WorldError> {
        let piece = self.piece(block)?;
        let (right, bottom) = (self.grid.columns.step, self.grid.rows.step);
        let cell = Bounds { left: 0, top: 0, right, bottom };
        (cell.union(piece.bounds()) == cell).then_some(piece).ok_or(WorldError::OutsideCell)
    }

    pub(super) fn surface_index(&mut self, surface: Surface) -> Result<u32, WorldError> {
        if surface == Surface::new() {
            return Ok(0);
        } else if !surface.is_valid() {
            return Err(WorldError::Surface);
        }
        // Sharing keeps stacks of tiles alike. The search is cut short so that it stays cheap.
        let known = self.surfaces.iter().take(256).position(|known| *known == surface);
        Ok(known.unwrap_or_else(|| {
            self.surfaces.push(surface);
            self.surfaces.len() - 1
        }) as u32)
    }

    pub(super) fn tile_of(&mut self, mut pieces: Vec<Piece>) -> Result<Tile, WorldError> {
        pieces.sort_unstable();
        pieces.dedup();
        if let Some(&tile) = self.known_tiles.get(&pieces) {
            return Ok(tile);
        }
        let tile = Tile(self.grid.tiles.len().try_into().map_err(|_| WorldError::TooManyTiles)?);
        self.grid.tiles.push(pieces.clone());
        self.known_tiles.insert(pieces, tile);
        Ok(tile)
    }
}

/// The pieces of the constants of [`Tile`], in order.
fn standard_tiles(size: Vec2) -> Vec<Vec<Piece>> {
    let cell = Shape::rect(Rect::new(0.0, 0.0, size.x, size.y));
    let [top_left, top_right, bottom_right, bottom_left] = cell.corners();
    let tile = |shape, kind| vec![Piece::new(shape, kind, 0)];
    vec![
        Vec::new(),
        tile(cell, Kinds::SOLID),
        tile(cell, Kinds::ONE_WAY),
        tile(cell, Kinds::LADDER),
        tile(cell, Kinds::HAZARD),
        tile(Shape::ramp(bottom_left, top_right), Kinds::SOLID),
        tile(Shape::ramp(top_left, bottom_right), Kinds::SOLID),
    ]
}

pub(crate) fn check_point(point: Vec2) -> Result<(), WorldError> {
    let is_near = point.x.abs() <= World::MAX_COORDINATE && point.y.abs() <= World::MAX_COORDINATE;
    is_near.then_some(()).ok_or(WorldError::Coordinate)
}
