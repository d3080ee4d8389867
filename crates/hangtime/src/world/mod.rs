//! Immutable level geometry, and sweeping a box through it.

mod block;
mod builder;
mod cast;
mod clear;
mod edge;
mod grid;
mod group;
pub(crate) mod lattice;
mod occupancy;
pub(crate) mod piece;
mod platform;
mod rebuild;
mod rect;
pub(crate) mod scene;
mod shape;
mod surface;
mod tree;
mod view;
pub(crate) mod walk;

use alloc::vec::Vec;

pub use block::{Block, Material};
pub(crate) use builder::check_point;
pub use builder::{WorldBuilder, WorldError};
pub use cast::Hit;
pub use edge::Edge;
pub use grid::Tile;
pub use group::{Group, Groups};
pub use platform::Platform;
pub use rect::Rect;
pub use shape::Shape;
pub use surface::Surface;
pub use view::{MovedPlatform, WorldView};

use crate::Vec2;
use grid::Grid;
use lattice::{Bounds, to_pixels};
use occupancy::{Cells, Occupancy};
use piece::{Kinds, Piece};
use tree::Tree;

/// A level's collision, in pixels with y down. Make one with a [`WorldBuilder`].
///
/// Its sides are walls of unlimited height unless they are given another [`Edge`], and its top and
/// bottom are open. It never changes, so any number of characters and threads can share it.
/// What a game does change is in a [`WorldView`].
#[derive(Clone, Debug)]
pub struct World {
    grid: Grid,
    occupancy: Occupancy,
    shapes: Tree<Piece>,
    platforms: Vec<Platform>,
    /// Each platform's period and surface.
    platform_details: Vec<(f64, u32)>,
    /// The platforms' indices, by everywhere that they go.
    platform_ranges: Tree<u32>,
    surfaces: Vec<Surface>,
    /// The left side and the right.
    edges: [Edge; 2],
    /// The index of the surface that a smooth edge has.
    smooth_edge_surface: u32,
    /// What occurs at all, so that a query for anything else costs nothing.
    kinds: Kinds,
    has_slopes: bool,
    has_smooth_blocks: bool,
    has_conveyors: bool,
}

impl World {
    /// The most cells that a grid may have.
    pub const MAX_CELLS: usize = 1 << 24;
    /// The most free shapes and platforms that a world may have.
    pub const MAX_SHAPES: usize = 1_000_000;
    /// The furthest that anything may be from the origin, in pixels along each axis.
    pub const MAX_COORDINATE: f64 = 1e8;

    fn new(
        grid: Grid,
        shapes: &[Piece],
        platforms: Vec<(Platform, u32)>,
        mut surfaces: Vec<Surface>,
        edges: [Edge; 2],
    ) -> Self {
        let has_smooth_blocks = surfaces.iter().any(|surface| surface.is_smooth);
        let has_conveyors = surfaces.iter().any(|surface| surface.conveyor != 0.0);
        let smooth_edge_surface = surfaces.len() as u32;
        surfaces.push(Surface::new().smooth(true));
        let ranges = platforms.iter().map(|(platform, _)| platform.range().into());
        let mut world = Self {
            occupancy: Occupancy::new(
                &grid,
                shapes.iter().map(Piece::bounds).chain(ranges.clone()),
            ),
            grid,
            shapes: Tree::new(shapes.iter().map(|piece| (piece.bounds(), *piece)).collect()),
            platform_ranges: Tree::new(ranges.zip(0..).collect()),
            platform_details: platforms.iter().map(|(p, surface)| (p.period(), *surface)).collect(),
            platforms: platforms.into_iter().map(|(platform, _)| platform).collect(),
            surfaces,
            edges,
            smooth_edge_surface,
            kinds: Kinds::NONE,
            has_slopes: false,
            has_smooth_blocks,
            has_conveyors,
        };
        let (mut kinds, mut has_slopes) = (Kinds::SOLID, false);
        world.visit_fixed(Bounds::EVERYWHERE, Kinds::MATERIALS, &mut |piece| {
            kinds = kinds.with(piece.kind);
            has_slopes |= piece.is_sloped();
        });
        world.kinds = world.platforms.iter().fold(kinds, |all, p| all.with(p.material.into()));
        world.has_slopes = has_slopes;
        world
    }

    /// The number of columns in the grid.
    pub fn columns(&self) -> usize {
        self.grid.columns.count
    }

    /// The number of rows in the grid.
    pub fn rows(&self) -> usize {
        self.grid.rows.count
    }

    /// The width and height of a cell.
    pub fn tile_size(&self) -> Vec2 {
        Vec2::new(to_pixels(self.grid.columns.step), to_pixels(self.grid.rows.step))
    }

    /// The box that the grid covers.
    pub fn bounds(&self) -> Rect {
        self.grid.bounds().into()
    }

    /// The moving platforms.
    pub fn platforms(&self) -> &[Platform] {
        &self.platforms
    }

    /// Calls `visit` with each fixed block whose bounds overlap `area`, for drawing: first the
    /// tiles, row by row, then the free shapes.
    pub fn blocks_in(&self, area: Rect, mut visit: impl FnMut(Block)) {
        self.visit_fixed(area.into(), Kinds::MATERIALS, &mut |piece| {
            visit(piece.block(&self.surfaces));
        });
    }

    /// Calls `visit` with every fixed block, in the order of [`blocks_in`](Self::blocks_in).
    pub fn blocks(&self, visit: impl FnMut(Block)) {
        self.blocks_in(Bounds::EVERYWHERE.into(), visit);
    }

    #[inline]
    pub(crate) fn extent(&self) -> Bounds {
        self.grid.bounds()
    }

    #[inline]
    pub(crate) fn has(&self, kinds: Kinds) -> bool {
        self.kinds.meets(kinds)
    }

    #[inline]
    pub(crate) fn has_conveyors(&self) -> bool {
        self.has_conveyors
    }

    #[inline]
    pub(crate) fn surface(&self, index: u32) -> &Surface {
        &self.surfaces[index as usize]
    }

    /// The surfaces that blocks and platforms have: all but that of a smooth edge.
    fn block_surfaces(&self) -> &[Surface] {
        &self.surfaces[..self.smooth_edge_surface as usize]
    }

    #[inline]
    fn visit_fixed(&self, area: Bounds, kinds: Kinds, visit: &mut impl FnMut(&Piece)) {
        self.grid.visit(area, kinds, visit);
        if !self.shapes.is_empty() {
            self.shapes.visit(area, &mut |piece| {
                if piece.kind.meets(kinds) {
                    visit(piece);
                }
            });
        }
    }

    /// Calls `visit` with each piece of these kinds that never moves and whose bounds overlap
    /// `area`, the side walls and the tops of ladders included.
    #[inline]
    pub(crate) fn visit(&self, area: Bounds, kinds: Kinds, visit: &mut impl FnMut(&Piece)) {
        self.visit_without(Groups::NONE, area, kinds, visit);
    }

    /// As [`visit`](Self::visit), with these groups switched off.
    #[inline]
    pub(crate) fn visit_without(
        &self,
        off: Groups,
        area: Bounds,
        kinds: Kinds,
        visit: &mut impl FnMut(&Piece),
    ) {
        self.visit_fixed(area, kinds, &mut |piece| {
            if piece.is_on(off) {
                visit(piece);
            }
        });
        let extent = self.extent();
        if (area.left < extent.left || area.right > extent.right) && kinds.meets(Kinds::SOLID) {
            self.visit_side_walls(area, visit);
        }
        if kinds.meets(Kinds::LADDER_TOP) && self.has(Kinds::LADDER) {
            self.visit_ladder_tops(off, area, visit);
        }
    }

    /// As [`visit_without`](Self::visit_without), and quicker where the area's cells hold only tiles.
    #[inline(always)]
    fn visit_in(
        &self,
        off: Groups,
        cells: &Cells,
        area: Bounds,
        kinds: Kinds,
        visit: &mut impl FnMut(&Piece),
    ) {
        if !cells.hold_only_tiles() {
            return self.visit_anywhere(off, area, kinds, visit);
        }
        cells.visit_filled(|column, row| self.grid.visit_cell(column, row, area, kinds, visit));
        if kinds.meets(Kinds::LADDER_TOP) && self.has(Kinds::LADDER) {
            self.visit_ladder_tops(off, area, visit);
        }
    }

    /// One copy of the long way serves every query of a step, which keeps those small.
    #[inline(never)]
    fn visit_anywhere(
        &self,
        off: Groups,
        area: Bounds,
        kinds: Kinds,
        mut visit: &mut dyn FnMut(&Piece),
    ) {
        self.visit_without(off, area, kinds, &mut visit);
    }

    fn visit_ladder_tops(&self, off: Groups, area: Bounds, visit: &mut dyn FnMut(&Piece)) {
        self.visit_fixed(area, Kinds::LADDER, &mut |ladder| {
            let bounds = ladder.bounds();
            let above = Bounds { top: bounds.top - 1, bottom: bounds.top, ..bounds };
            let mut continues = false;
            self.visit_fixed(above, Kinds::LADDER, &mut |next| continues |= next.is_on(off));
            if !continues && ladder.is_on(off) {
                visit(&Piece::boxed(bounds, Kinds::LADDER_TOP));
            }
        });
    }

    /// Calls `visit` with the index of each platform that ever enters `area`.
    pub(crate) fn visit_platforms(&self, area: Bounds, visit: &mut dyn FnMut(u32)) {
        self.platform_ranges.visit(area, &mut |&index| visit(index));
    }

    pub(crate) fn platform_at(&self, index: u32, seconds: f64) -> Piece {
        let platform = &self.platforms[index as usize];
        let (period, surface) = self.platform_details[index as usize];
        let piece = Piece::boxed(platform.bounds_at(period, seconds), platform.material.into());
        Piece { surface, platform: Some(index), ..piece }
    }
}
