//! Tells a picture of the ground from ground of its own, by whether collision lies over it.

use hangtime::{Rect, Vec2};

use crate::level::geometry::{Frame, corner};
use crate::level::sketch::Content;

/// The cells that some collision touches.
pub struct CollisionMask {
    frame: Frame,
    /// How many boxes touch each cell. One column and one row larger than the frame.
    depths: Vec<i32>,
}

impl CollisionMask {
    /// Takes layers, each with a flag for every kind of cell or object that counts. The time is
    /// in step with the boxes and the cells, however large the boxes are.
    pub fn new<'a>(frame: Frame, layers: impl Iterator<Item = (&'a Content, Vec<bool>)>) -> Self {
        let width = frame.columns + 1;
        let mut mask = Self { frame, depths: vec![0; width * (frame.rows + 1)] };
        for (content, counts) in layers.filter(|(_, counts)| counts.contains(&true)) {
            match content {
                Content::Cells(cells) => {
                    cells
                        .runs()
                        .filter(|run| counts[run.kind])
                        .for_each(|run| mask.mark(cells.area_of(&run)));
                }
                Content::Objects(objects) => {
                    for (object, _) in objects.iter().zip(counts).filter(|it| it.1) {
                        // A line drawn by hand along the ground may pass just above it.
                        let area = object.outline.bounds();
                        mask.mark(Rect {
                            bottom: area.bottom.max(area.top + frame.tile_size.y / 2.0),
                            ..area
                        });
                    }
                }
            }
        }
        let depths = &mut mask.depths;
        for row in depths.chunks_mut(width) {
            (1..width).for_each(|column| row[column] += row[column - 1]);
        }
        (width..depths.len()).for_each(|cell| depths[cell] += depths[cell - width]);
        mask
    }

    /// Marks only the corners. Running sums fill the box in afterwards.
    fn mark(&mut self, area: Rect) {
        let frame = self.frame;
        let (from, to) =
            (frame.measure(corner(area)), frame.measure(Vec2::new(area.right, area.bottom)));
        let [left, right] = [from.x, to.x.ceil()].map(|x| (x as usize).min(frame.columns));
        let [top, bottom] = [from.y, to.y.ceil()].map(|y| (y as usize).min(frame.rows));
        for (row, sign) in [(top, 1), (bottom, -1)] {
            self.depths[row * (frame.columns + 1) + left] += sign;
            self.depths[row * (frame.columns + 1) + right] -= sign;
        }
    }

    /// Whether collision lies over much of what could be stood on in a layer.
    pub fn hides(&self, content: &Content) -> bool {
        self.share_of(content) > 0.4
    }

    /// How much of what could be stood on in a layer it lies over, from 0 to 1.
    pub fn share_of(&self, content: &Content) -> f64 {
        let (mut covered, mut all) = (0_u64, 0_u64);
        for_each_top(content, |point| {
            let cell = self.frame.index(point).map(|cell| cell + cell / self.frame.columns);
            covered += u64::from(cell.is_some_and(|cell| self.depths[cell] > 0));
            all += 1;
        });
        covered as f64 / all.max(1) as f64
    }
}

/// Visits the middle of each cell that has none above it, and of each object.
fn for_each_top(content: &Content, mut visit: impl FnMut(Vec2)) {
    let cells = match content {
        Content::Objects(objects) => {
            return objects.iter().for_each(|it| visit(it.outline.bounds().centre()));
        }
        Content::Cells(cells) => cells,
    };
    for patch in &cells.patches {
        for (index, _) in patch.values.iter().enumerate().filter(|(_, value)| **value != 0) {
            if index < patch.columns || patch.values[index - patch.columns] == 0 {
                let (column, row) =
                    ((index % patch.columns) as i64, (index / patch.columns) as i64);
                visit(
                    cells.corner_of(patch.column + column, patch.row + row) + cells.cell_size / 2.0,
                );
            }
        }
    }
}
