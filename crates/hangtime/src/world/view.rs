//! A world together with what a game has changed in it.

use super::piece::Piece;
use super::{Groups, Material, Rect, World};
use crate::Vec2;

/// A [`World`] as a game has it on one tick: with some groups of blocks switched off, and with
/// the platforms that the game moves itself. Making one costs nothing.
///
/// ```
/// use hangtime::{Block, Group, Material, Rect, Vec2, WorldBuilder};
///
/// let gate = Group::new(0).unwrap();
/// let mut builder = WorldBuilder::new(20, 10, Vec2::new(16.0, 16.0))?;
/// builder.add(Block::new(Rect::new(100.0, 0.0, 16.0, 160.0), Material::Solid).group(gate));
/// let world = builder.build()?;
///
/// let (arrow, flight) = (Rect::new(50.0, 80.0, 4.0, 1.0), Vec2::new(100.0, 0.0));
/// assert!(world.view().cast(arrow, flight).is_some());
/// assert!(world.view().without(gate).cast(arrow, flight).is_none());
/// # Ok::<(), hangtime::WorldError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct WorldView<'w> {
    pub(crate) world: &'w World,
    pub(crate) off: Groups,
    pub(crate) moved: &'w [MovedPlatform],
}

impl World {
    /// This world with nothing changed yet.
    #[inline]
    pub fn view(&self) -> WorldView<'_> {
        WorldView { world: self, off: Groups::NONE, moved: &[] }
    }
}

impl<'w> WorldView<'w> {
    /// Switches these groups off too.
    #[inline]
    #[must_use]
    pub fn without(self, groups: impl Into<Groups>) -> Self {
        Self { off: self.off | groups.into(), ..self }
    }

    /// Sets the platforms that the game moves. Each query looks at all of them, so pass only
    /// those near the body if there are hundreds.
    #[must_use]
    pub fn with_platforms(self, moved: &'w [MovedPlatform]) -> Self {
        Self { moved, ..self }
    }
}

impl<'w> From<&'w World> for WorldView<'w> {
    #[inline]
    fn from(world: &'w World) -> Self {
        world.view()
    }
}

/// One tick of a box that the game moves, as a lift on a lever. It carries, pushes and crushes a
/// body as a [`Platform`](super::Platform) does.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MovedPlatform {
    /// Where it is when the tick begins.
    pub rect: Rect,
    /// How far it goes during the tick.
    pub by: Vec2,
    /// What it does to a body. Solid unless set.
    pub material: Material,
}

impl MovedPlatform {
    /// A solid box that goes from `rect` by this much. One that is not finite is ignored.
    pub fn new(rect: Rect, by: Vec2) -> Self {
        Self { rect, by, material: Material::Solid }
    }

    /// Sets [`material`](Self#structfield.material).
    #[must_use]
    pub fn material(self, material: Material) -> Self {
        Self { material, ..self }
    }

    /// Where it is when the tick ends, which is where the next tick's should begin.
    pub fn end(&self) -> Rect {
        self.rect.moved(self.by)
    }

    /// Where it is after this many ticks of the same move.
    pub(super) fn piece_after(&self, ticks: f64) -> Piece {
        Piece::boxed(self.rect.moved(self.by * ticks).into(), self.material.into())
    }

    pub(super) fn is_valid(&self) -> bool {
        let Rect { left, top, right, bottom } = self.rect;
        let corners = [Vec2::new(left, top), Vec2::new(right, bottom), self.by];
        corners.into_iter().all(|point| super::check_point(point).is_ok())
            && left <= right
            && top <= bottom
    }
}
