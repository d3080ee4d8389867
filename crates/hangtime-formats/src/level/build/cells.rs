//! Puts a layer of cells into the level.

use std::cmp::Ordering;
use std::collections::{BTreeMap, btree_map::Entry};

use hangtime::{Block, Material, Rect, Shape, Surface, Tile, Vec2};

use super::collision::{Collision, material};
use super::properties::{self, Properties};
use super::slope::{self, Heights};
use super::unsimulated::Unsimulated;
use super::{Builder, Subject};
use crate::level::error::Result;
use crate::level::geometry::{Outline, Transform, corner, over, rect_at, union};
use crate::level::rules::{Meaning, Ruling};
use crate::level::sketch::{self, Cells, Label, Layer, Run};
use crate::level::{Notice, Role};

/// What one value of a layer puts in a cell, measured from the cell's top left corner.
struct Stamp {
    /// The roles that its cells are counted under.
    roles: Vec<Role>,
    collision: Collision,
    /// The same as a tile of the world, if it fits in a cell of the world's grid.
    tile: Option<Tile>,
    /// Whether it is a slope that does not say which way it rises.
    is_undirected: bool,
}

/// A slope that waits for its neighbours, which show the way that it rises.
pub struct UndirectedSlope {
    cell: Rect,
    value: u32,
    block: Block,
}

impl Builder<'_> {
    pub(super) fn add_cells(
        &mut self,
        layer: &Layer,
        cells: &Cells,
        rulings: &[Ruling],
    ) -> Result<()> {
        let inherited = properties::inherited(layer);
        let mut stamps = BTreeMap::new();

        let matters = |it: &Ruling| {
            it.role != Role::Empty
                || it.meaning == Some(Meaning::Loose)
                || it.doubt.is_some()
                || it.exit.is_some()
        };
        let runs = rulings.iter().any(matters).then(|| cells.runs()).into_iter().flatten();
        for run in runs.filter(|run| matters(&rulings[run.kind])) {
            let (tile, ruling) = (&*cells.kinds[run.kind].tile, &rulings[run.kind]);
            let stamp = match stamps.entry(run.value) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(slot) => {
                    let stamp = self.stamp(tile, run.value, ruling, cells, &inherited);
                    slot.insert(stamp.map_err(|error| error.at(tile.title.clone()))?)
                }
            };

            self.press(
                stamp,
                &run,
                cells,
                Subject { layer, ruling, tile: Some(tile), object: None },
            )?;
        }
        for (kind, ruling) in cells.kinds.iter().zip(rulings) {
            if ruling.meaning == Some(Meaning::Moving) && kind.count > 0 {
                let subject = Subject { layer, ruling, tile: Some(&kind.tile), object: None };
                self.add_unstated_motion(self.frame.area(), subject)?;
            }
            self.account.decide(layer, ruling, kind.count, 0);
        }
        Ok(())
    }

    fn stamp(
        &mut self,
        tile: &sketch::Tile,
        value: u32,
        ruling: &Ruling,
        cells: &Cells,
        inherited: &[Label],
    ) -> Result<Stamp> {
        let (cell, whole) = (cells.cell_size, rect_at(Vec2::ZERO, cells.cell_size));
        // A tile that is ignored may use the same property names for something else.
        let is_ignored = ruling.role == Role::Empty && ruling.doubt.is_some();
        let properties = Properties { own: &tile.labels, inherited };
        let surface = if is_ignored { Surface::new() } else { properties.surface()? };
        let mut collision = Collision::default();
        collision.unknown.extend(Unsimulated::of(ruling, surface).map(|what| (whole, what)));
        let is_bare_slope = ruling.role == Role::Slope && tile.shapes.is_empty();
        let heights = is_bare_slope
            .then(|| slope::stated(&tile.labels, tile.size.unwrap_or(cell).y))
            .flatten();
        match (material(ruling), heights) {
            (None, _) => {}
            (Some(material), Some(heights)) => {
                collision.add(&slope_in(heights, value, cell), material, &mut self.work)?
            }
            (Some(material), None) if tile.shapes.is_empty() => {
                collision.blocks.push(Block::new(tile.own_box.unwrap_or(whole), material))
            }
            _ => collision.add_tile_shapes(
                tile,
                picture(tile, value, cell),
                ruling,
                self.given,
                &mut self.work,
            )?,
        }
        if ruling.is_also_one_way {
            collision.blocks.push(Block::new(whole, Material::OneWay));
        }
        collision.set_surface(surface);
        collision.lock(ruling.ties.needs);

        let (blocks, offset) = (&collision.blocks, self.frame.measure(cells.origin));
        let is_on_grid =
            cell == self.frame.tile_size && offset.x.fract() == 0.0 && offset.y.fract() == 0.0;
        let fits =
            blocks.len() <= 64 && blocks.iter().all(|it| union(whole, it.shape.bounds()) == whole);
        let besides =
            [(collision.is_sloped(), Role::Slope), (ruling.is_also_one_way, Role::OneWay)];
        let besides = besides.into_iter().filter_map(|(has, role)| has.then_some(role));
        Ok(Stamp {
            roles: besides.chain([ruling.role]).collect(),
            tile: (is_on_grid && fits && !is_ignored).then(|| self.world.define_tile(blocks)),
            is_undirected: is_bare_slope && heights.is_none(),
            collision,
        })
    }

    /// Presses a stamp into each cell of a run.
    fn press(&mut self, stamp: &Stamp, run: &Run, cells: &Cells, subject: Subject) -> Result<()> {
        let (size, blocks) = (cells.cell_size, &stamp.collision.blocks[..]);
        // Off the grid, a row of plain boxes is one shape and not one for each cell.
        let is_box =
            matches!(blocks, [only] if only.shape == Shape::rect(rect_at(Vec2::ZERO, size)));
        let is_merged = is_box && stamp.tile.is_none() && !stamp.is_undirected;
        self.add_stated_doubts(
            subject.tile.and_then(|it| it.stated.as_ref()),
            cells.area_of(run),
            subject,
        )?;
        if is_merged {
            self.add_block(reshaped(blocks[0], cells.area_of(run).into()))?;
        }
        let is_sure = is_box
            && stamp.tile.is_some()
            && subject.ruling.role == Role::Solid
            && subject.ruling.ties.needs.is_empty()
            && subject.ruling.doubt.is_none();
        let reach =
            blocks.iter().map(|it| it.shape.bounds()).fold(rect_at(Vec2::ZERO, size), union);
        if is_merged {
            self.add_doubt(cells.area_of(run), subject)?;
        }
        for step in 0..run.length {
            let cell = rect_at(run.corner + Vec2::new(step as f64 * size.x, 0.0), size);
            let index = self.frame.index(cell.centre());
            stamp.roles.iter().for_each(|&role| self.account.count_cell(index, role));
            if let Some(index) = index.filter(|_| is_sure) {
                self.unknowns.fill(index);
            } else if subject.ruling.doubt.is_some() && !is_merged {
                let size = Vec2::new(reach.width(), reach.height());
                self.add_doubt(rect_at(corner(reach) + corner(cell), size), subject)?;
            }
            for &(area, what) in &stamp.collision.unknown {
                let size = Vec2::new(area.width(), area.height());
                self.add_unknown(rect_at(corner(area) + corner(cell), size), subject, what)?;
            }
            let columns = self.frame.columns;
            match stamp.tile.zip(index) {
                _ if stamp.is_undirected => {
                    self.shapes.spend(1)?;
                    self.slopes.push(UndirectedSlope { cell, value: run.value, block: blocks[0] });
                }
                _ if blocks.is_empty() => self.add_marker(cell, subject)?,
                Some((tile, index)) => _ = self.world.place(index % columns, index / columns, tile),
                None if is_merged => {}
                None => blocks.iter().try_for_each(|&it| self.add_shifted(it, corner(cell)))?,
            }
        }
        Ok(())
    }

    fn add_shifted(&mut self, block: Block, by: Vec2) -> Result<()> {
        let corners = block.shape.corners().map(|corner| corner + by);
        let shape = Shape::polygon(&corners).pop().unwrap_or(Shape::line(corners[0], corners[2]));
        self.add_block(reshaped(block, shape))
    }

    /// A slope rises toward the side that has ground beside it.
    pub(super) fn add_undirected_slopes(&mut self) {
        let mut guessed = 0;
        for UndirectedSlope { cell, value, block } in std::mem::take(&mut self.slopes) {
            let size = Vec2::new(cell.width(), cell.height());
            let beside = |side: f64| {
                let index = self.frame.index(cell.centre() + Vec2::new(side * size.x, 0.0));
                [Role::Solid, Role::Slope].map(|role| self.account.has(index, role))
            };
            let outline = match beside(-1.0).cmp(&beside(1.0)) {
                Ordering::Less => slope::outline(slope::RISING, size),
                Ordering::Greater => slope::outline(slope::FALLING, size),
                Ordering::Equal => {
                    guessed += 1;
                    slope_in(slope::RISING, value, size)
                }
            };
            for shape in
                Shape::polygon(&outline.placed(Transform::NONE.shifted(corner(cell))).points)
            {
                self.world.add(reshaped(block, shape));
            }
        }
        if guessed > 0 {
            self.account.warnings.push(Notice::SlopesGuessed { count: guessed });
        }
    }
}

fn reshaped(mut block: Block, shape: Shape) -> Block {
    block.shape = shape;
    block
}

fn slope_in(heights: Heights, value: u32, cell: Vec2) -> Outline {
    let unit = Vec2::new(1.0, 1.0);
    slope::outline(heights, unit)
        .placed(Transform::flips(value, unit).0.then(Transform::scale(cell)))
}

/// Where a tile's picture goes. One that is larger than its cell grows up and to the right.
fn picture(tile: &sketch::Tile, value: u32, cell: Vec2) -> Transform {
    let (flips, size) = Transform::flips(value, tile.size.unwrap_or(cell));
    if tile.fills_cell {
        return flips.shifted(tile.offset).then(Transform::scale(over(cell, size)));
    }
    flips.shifted(tile.offset + Vec2::new(0.0, cell.y - size.y))
}
