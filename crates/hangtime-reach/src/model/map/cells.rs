//! A rough grid of open and blocked cells, whose distances steer the searches.

use std::collections::VecDeque;

use hangtime::{Material, Rect, Vec2, World};

use crate::model::geometry::{grown, touches};

/// A larger level gets cells of several tiles.
const MAX_CELLS: f64 = (1 << 20) as f64;

pub(crate) type Cell = usize;

#[derive(Debug)]
pub(crate) struct Cells {
    origin: Vec2,
    size: Vec2,
    columns: usize,
    is_blocked: Vec<bool>,
}

impl Cells {
    /// `hatch` is the thickest floor, in px, that a ladder leads through.
    pub fn new(world: &World, hatch: f64) -> Self {
        let (extent, tiles) = (world.bounds(), (world.columns() * world.rows()) as f64);
        let scale = (tiles / MAX_CELLS).sqrt().ceil();
        let size = world.tile_size() * scale;
        let columns = world.columns().div_ceil(scale as usize);
        // One more row stands for the open sky.
        let rows = world.rows().div_ceil(scale as usize) + 1;
        let origin = Vec2::new(extent.left, extent.top - size.y);
        let mut cells = Self { origin, size, columns, is_blocked: vec![false; columns * rows] };
        world.blocks_in(extent, |block| {
            // A cell is blocked only if the block fills nearly all of it, which is when the block,
            // shrunk by almost half a cell, still holds the middle of the cell.
            let core = grown(block.shape.bounds(), -0.49 * size.x, -0.49 * size.y);
            if matches!(block.material, Material::Solid | Material::Hazard)
                && !block.shape.is_sloped()
                && core.width() > 0.0
                && core.height() > 0.0
            {
                for cell in cells.within(core) {
                    cells.is_blocked[cell] |= touches(core, cells.middle(cell));
                }
            }
        });
        if hatch > 0.0 {
            cells.open_hatches(world, hatch);
        }
        cells
    }

    fn open_hatches(&mut self, world: &World, thickness: f64) {
        world.blocks(|block| {
            if block.material == Material::Ladder {
                let ladder = block.shape.bounds();
                for cell in self.within(Rect { top: ladder.top - thickness, ..ladder }) {
                    self.is_blocked[cell] = false;
                }
            }
        });
    }

    pub fn len(&self) -> usize {
        self.is_blocked.len()
    }

    /// The cell that holds a point, or the nearest one.
    #[inline]
    pub fn at(&self, point: Vec2) -> Cell {
        let (column, row) = self.column_and_row(point);
        row * self.columns + column
    }

    /// The cells that `area` reaches into.
    pub fn within(&self, area: Rect) -> impl Iterator<Item = Cell> + use<> {
        let (left, top) = self.column_and_row(Vec2::new(area.left, area.top));
        let (right, bottom) =
            self.column_and_row(Vec2::new(area.right, area.bottom) - self.size / 1024.0);
        let columns = self.columns;
        (top..=bottom.max(top))
            .flat_map(move |row| (left..=right.max(left)).map(move |column| row * columns + column))
    }

    /// The cells that share a side with this one.
    #[inline]
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let column = cell % self.columns;
        let left = (column > 0).then(|| cell - 1);
        let right = (column + 1 < self.columns).then_some(cell + 1);
        let below = Some(cell + self.columns).filter(|&below| below < self.len());
        [left, right, cell.checked_sub(self.columns), below].into_iter().flatten()
    }

    #[inline]
    pub fn is_blocked(&self, cell: Cell) -> bool {
        self.is_blocked[cell]
    }

    #[inline]
    pub(super) fn is_blocked_at(&self, column: usize, row: usize) -> bool {
        self.is_blocked[row * self.columns + column]
    }

    /// The width of a cell in px.
    pub(super) fn width(&self) -> f64 {
        self.size.x
    }

    /// How many steps round walls each cell is from the nearest of `areas`.
    pub fn distances_to(&self, areas: impl IntoIterator<Item = Rect>) -> Vec<u32> {
        let mut distances = vec![u32::MAX; self.len()];
        let mut queue: VecDeque<Cell> =
            areas.into_iter().flat_map(|area| self.within(area)).collect();
        queue.iter().for_each(|&cell| distances[cell] = 0);
        while let Some(cell) = queue.pop_front() {
            for next in self.around(cell) {
                if distances[next] == u32::MAX {
                    distances[next] = distances[cell] + 1;
                    queue.extend((!self.is_blocked[next]).then_some(next));
                }
            }
        }
        distances
    }

    #[inline]
    pub(super) fn column_and_row(&self, point: Vec2) -> (usize, usize) {
        let column = ((point.x - self.origin.x) / self.size.x) as usize;
        let row = ((point.y - self.origin.y) / self.size.y) as usize;
        (column.min(self.columns - 1), row.min(self.len() / self.columns - 1))
    }

    fn middle(&self, cell: Cell) -> Rect {
        let (column, row) =
            ((cell % self.columns) as f64 + 0.5, (cell / self.columns) as f64 + 0.5);
        Rect::new(self.origin.x + column * self.size.x, self.origin.y + row * self.size.y, 0.0, 0.0)
    }
}
