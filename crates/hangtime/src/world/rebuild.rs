//! Making a world out of others.

use alloc::vec::Vec;

use super::lattice::{Units, to_units};
use super::piece::Piece;
use super::{Block, Group, Groups, Tile, World, WorldBuilder, WorldError, check_point};
use crate::Vec2;

impl World {
    /// A builder that holds all of this world, to make a changed one from.
    ///
    /// ```
    /// # use hangtime::{Tile, Vec2, WorldBuilder};
    /// # let mut builder = WorldBuilder::new(20, 10, Vec2::new(16.0, 16.0))?;
    /// # builder.place(3, 9, Tile::SOLID);
    /// # let world = builder.build()?;
    /// let mut builder = world.to_builder();
    /// builder.clear(3, 9).place(4, 9, Tile::SOLID);
    /// let dug = builder.build()?;
    /// # Ok::<(), hangtime::WorldError>(())
    /// ```
    pub fn to_builder(&self) -> WorldBuilder {
        let tiles = self.grid.tiles.iter().cloned().zip((0..=u16::MAX).map(Tile));
        let surfaces = self.platform_details.iter().map(|&(_, surface)| surface);
        WorldBuilder {
            grid: self.grid.clone(),
            known_tiles: tiles.collect(),
            pieces: self.shapes.items().copied().collect(),
            platforms: self.platforms.iter().cloned().zip(surfaces).collect(),
            surfaces: self.block_surfaces().to_vec(),
            edges: self.edges,
            error: None,
        }
    }

    /// A copy with these groups gone for good. A body moves in it just as it does in a
    /// [view](super::WorldView) without them.
    #[must_use]
    pub fn without(&self, groups: impl Into<Groups>) -> Self {
        let (off, mut builder) = (groups.into(), self.to_builder());
        builder.pieces.retain(|piece| piece.is_on(off));
        // A tile that loses pieces is changed in the table, so the table cannot overflow.
        let tiles = &mut builder.grid.tiles;
        tiles.iter_mut().for_each(|pieces| pieces.retain(|piece| piece.is_on(off)));
        let known = |(pieces, tile)| builder.known_tiles.get(pieces).copied().unwrap_or(tile);
        let same: Vec<_> = tiles.iter().zip((0..=u16::MAX).map(Tile)).map(known).collect();
        builder.grid.cells.iter_mut().for_each(|cell| *cell = same[usize::from(cell.0)]);
        builder.finish()
    }
}

impl WorldBuilder {
    /// Empties a cell.
    pub fn clear(&mut self, column: usize, row: usize) -> &mut Self {
        self.attempt(|builder| {
            let cell = builder.cell(column, row)?;
            builder.grid.cells[cell] = Tile::EMPTY;
            Ok(())
        })
    }

    /// Removes each block, in a cell or free, for which `keep` is false. Platforms stay.
    pub fn retain(&mut self, mut keep: impl FnMut(&Block) -> bool) -> &mut Self {
        let surfaces = self.surfaces.clone();
        let mut keep = |piece: &Piece| keep(&piece.block(&surfaces));
        self.pieces.retain(&mut keep);
        self.attempt(|builder| {
            for cell in 0..builder.grid.cells.len() {
                let (left, top) = builder.grid.corner_of(cell);
                let pieces = &builder.grid.tiles[usize::from(builder.grid.cells[cell].0)];
                let kept = pieces.iter().copied().filter(|piece| keep(&piece.moved(left, top)));
                let kept: Vec<_> = kept.collect();
                if kept.len() < pieces.len() {
                    builder.grid.cells[cell] = builder.tile_of(kept)?;
                }
            }
            Ok(())
        })
    }

    /// Adds all the blocks and platforms of a world, moved by `shift`. Its tiles stay tiles where
    /// they fall on cells of this grid, and become free shapes elsewhere.
    pub fn insert(&mut self, world: &World, shift: Vec2) -> &mut Self {
        self.insert_regrouped(world, shift, Some)
    }

    pub(crate) fn insert_regrouped(
        &mut self,
        world: &World,
        shift: Vec2,
        regroup: impl Fn(Group) -> Option<Group>,
    ) -> &mut Self {
        for platform in &world.platforms {
            let mut platform = platform.clone();
            platform.rect = platform.rect.moved(shift);
            self.add_platform(platform);
        }
        self.attempt(|builder| {
            check_point(shift)?;
            let surfaces = world.block_surfaces().iter().map(|&it| builder.surface_index(it));
            let surfaces = surfaces.collect::<Result<Vec<_>, _>>()?;
            let adopt = |piece: &Piece| Piece {
                surface: surfaces[piece.surface as usize],
                group: piece.group.and_then(&regroup),
                ..*piece
            };
            let (x, y) = (to_units(shift.x), to_units(shift.y));
            for piece in world.shapes.items() {
                builder.add_piece(adopt(piece).moved(x, y))?;
            }
            let tiles = world.grid.tiles.iter().map(|pieces| pieces.iter().map(adopt).collect());
            builder.insert_cells(world, &tiles.collect::<Vec<_>>(), (x, y))
        })
    }

    /// `tiles` has the pieces of each of the world's tiles, in this builder's terms.
    fn insert_cells(
        &mut self,
        world: &World,
        tiles: &[Vec<Piece>],
        (x, y): (Units, Units),
    ) -> Result<(), WorldError> {
        let is_same_size = world.grid.cell_size() == self.grid.cell_size();
        let own = tiles.iter().map(|pieces| self.tile_of(pieces.clone()));
        let own = own.take(if is_same_size { tiles.len() } else { 0 });
        let own = own.collect::<Result<Vec<_>, _>>()?;
        for (cell, &tile) in world.grid.cells.iter().enumerate() {
            if tile == Tile::EMPTY {
                continue;
            }
            let (index, (left, top)) = (usize::from(tile.0), world.grid.corner_of(cell));
            match own.get(index).zip(self.grid.cell_with_corner(left + x, top + y)) {
                Some((&tile, cell)) => self.stack(cell, tile)?,
                None => (tiles[index].iter())
                    .try_for_each(|piece| self.add_piece(piece.moved(left + x, top + y)))?,
            }
        }
        Ok(())
    }

    fn add_piece(&mut self, piece: Piece) -> Result<(), WorldError> {
        self.check_room()?;
        piece.shape().corners().into_iter().try_for_each(check_point)?;
        self.pieces.push(piece);
        Ok(())
    }
}
