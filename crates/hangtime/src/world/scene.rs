//! The world as one body meets it at one instant, and moves up and down through it.

use super::lattice::{Bounds, Units};
use super::occupancy::Cells;
use super::piece::{Kinds, Piece};
use super::{Groups, MovedPlatform, World};

/// Bounds the work of looking for hazards along an absurdly long move.
const MAX_SAMPLES: Units = 1024;

/// The world at one instant, with one profile's idea of a floor.
#[derive(Clone, Copy)]
pub(crate) struct Scene<'w> {
    pub(crate) world: &'w World,
    pub(crate) off: Groups,
    pub(crate) moved: &'w [MovedPlatform],
    /// The instant, for the world's own platforms.
    pub(crate) seconds: f64,
    /// The instant for `moved`, in ticks since their move began.
    pub(crate) moved_ticks: u8,
    /// What can be stood on.
    pub(crate) floors: Kinds,
    /// The steepest gradient that can be walked.
    pub(crate) max_gradient: f64,
    pub(crate) ignored_platform: Option<u32>,
}

/// What a body's feet touch.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Support {
    /// How far the ground rises for each unit to the right.
    pub(crate) gradient: f64,
    pub(crate) is_steep: bool,
    /// Whether nothing solid is among what the feet touch.
    pub(crate) is_one_way: bool,
    pub(crate) surface: u32,
    pub(crate) platform: Option<u32>,
    /// How far this is from being under the middle of the feet.
    pub(crate) off_centre: Units,
}

impl Support {
    const PLAIN_TILE: Self = Self {
        gradient: 0.0,
        is_steep: false,
        is_one_way: false,
        surface: 0,
        platform: None,
        off_centre: 0,
    };

    /// Of two things under the feet, walkable ground counts first, then what is nearer the
    /// middle. The rest only makes the choice independent of the order in which they are met.
    #[inline]
    fn merge(self, other: Self) -> Self {
        let rank = |s: &Self| (s.is_steep, s.off_centre, !s.surface, s.platform);
        let mut chosen = if rank(&self) < rank(&other) { self } else { other };
        if rank(&self) == rank(&other) && self.gradient != other.gradient {
            chosen.gradient = (self.gradient + other.gradient) / 2.0;
        }
        Self { is_one_way: self.is_one_way && other.is_one_way, ..chosen }
    }
}

/// What the head passes in a rise.
#[inline(always)]
fn above(body: Bounds, distance: Units) -> Bounds {
    Bounds { top: body.top - distance, bottom: body.top + 1, ..body }
}

/// What the feet pass in a fall, and what they would touch at its end.
#[inline(always)]
fn below(body: Bounds, distance: Units) -> Bounds {
    Bounds { top: body.bottom - 1, bottom: body.bottom + distance + 1, ..body }
}

impl Scene<'_> {
    /// The bitmap knows nothing of platforms that the game moves.
    #[inline(always)]
    pub(super) fn cells(&self, area: Bounds) -> Cells {
        if self.moved.is_empty() { self.world.occupancy.cells(area) } else { Cells::UNKNOWN }
    }

    /// Whether any of these kinds may occur.
    #[inline(always)]
    pub(crate) fn has(&self, kinds: Kinds) -> bool {
        self.world.has(kinds) || !self.moved.is_empty()
    }

    #[inline(always)]
    pub(crate) fn has_platforms(&self) -> bool {
        !self.world.platforms.is_empty() || !self.moved.is_empty()
    }

    /// The platform with this index. Those that the game moves come after the world's own.
    pub(crate) fn platform(&self, index: u32) -> Piece {
        match (index as usize).checked_sub(self.world.platforms.len()) {
            None => self.world.platform_at(index, self.seconds),
            Some(moved) => {
                let piece = self.moved[moved].piece_after(self.moved_ticks.into());
                Piece { platform: Some(index), ..piece }
            }
        }
    }

    /// Calls `visit` with the index of each platform that may enter `area`.
    pub(crate) fn visit_platform_indices(&self, area: Bounds, visit: &mut dyn FnMut(u32)) {
        self.world.visit_platforms(area, visit);
        let moved = self.moved.iter().zip(self.world.platforms.len() as u32..);
        moved.filter(|(platform, _)| platform.is_valid()).for_each(|(_, index)| visit(index));
    }

    /// As [`visit`](Self::visit), but for no platform.
    pub(crate) fn visit_fixed(&self, area: Bounds, kinds: Kinds, mut visit: impl FnMut(&Piece)) {
        self.world.visit_without(self.off, area, kinds, &mut visit);
    }

    /// Calls `visit` with each piece of these kinds whose bounds overlap `area`.
    #[inline]
    pub(crate) fn visit(&self, area: Bounds, kinds: Kinds, visit: impl FnMut(&Piece)) {
        self.visit_in(&self.cells(area), area, kinds, visit);
    }

    /// As [`visit`](Self::visit), for a caller that has already looked up the area's cells.
    #[inline(always)]
    pub(super) fn visit_in(
        &self,
        cells: &Cells,
        area: Bounds,
        kinds: Kinds,
        mut visit: impl FnMut(&Piece),
    ) {
        self.world.visit_in(self.off, cells, area, kinds, &mut visit);
        if !cells.hold_only_tiles() && self.has_platforms() {
            self.visit_platforms(area, kinds, &mut visit);
        }
    }

    fn visit_platforms(&self, area: Bounds, kinds: Kinds, visit: &mut dyn FnMut(&Piece)) {
        self.visit_platform_indices(area, &mut |index| {
            let piece = self.platform(index);
            if piece.kind.meets(kinds)
                && piece.bounds().overlaps(area)
                && piece.platform != self.ignored_platform
            {
                visit(&piece);
            }
        });
    }

    #[inline(always)]
    pub(crate) fn overlaps(&self, body: Bounds, kinds: Kinds) -> bool {
        self.has(kinds)
            && (kinds.meets(Kinds::SOLID) || !self.cells(body).are_plain())
            && self.find_overlap(body, kinds).is_some()
    }

    #[inline(always)]
    pub(crate) fn overlaps_solid_platform(&self, body: Bounds) -> bool {
        let mut overlaps = false;
        if self.has_platforms() {
            self.visit_platforms(body, Kinds::SOLID, &mut |_| overlaps = true);
        }
        overlaps
    }

    /// Whether the body overlaps these kinds at `end`, or skipped over them on a move that was
    /// longer than itself.
    pub(crate) fn passes(&self, start: Bounds, end: Bounds, kinds: Kinds) -> bool {
        let (x, y) = (start.left - end.left, start.bottom - end.bottom);
        let lengths = (x.abs() / (end.right - end.left)).max(y.abs() / (end.bottom - end.top));
        let samples = lengths.min(MAX_SAMPLES) + 1;
        (0..samples)
            .any(|back| self.overlaps(end.moved(x / samples * back, y / samples * back), kinds))
    }

    pub(crate) fn find_overlap(&self, body: Bounds, kinds: Kinds) -> Option<Piece> {
        let mut found = None;
        self.visit(body, kinds, |piece| {
            if piece.overlaps(body) {
                found = Some(*piece);
            }
        });
        found
    }

    /// How much of `distance` the body can rise.
    #[inline(always)]
    pub(crate) fn headroom(&self, body: Bounds, distance: Units) -> Units {
        let cells = self.cells(above(body, distance));
        match self.world.occupancy.room_up(body, &cells, distance) {
            Some(room) => room,
            None => self.search_headroom(&cells, body, distance),
        }
    }

    #[inline(never)]
    fn search_headroom(&self, cells: &Cells, body: Bounds, distance: Units) -> Units {
        let mut room = distance;
        self.visit_in(cells, above(body, distance), Kinds::SOLID, |piece| {
            let gap = body.top - piece.bottom_over(body);
            if (0..room).contains(&gap) {
                room = gap;
            }
        });
        room
    }

    /// How much of `distance` the body can fall, and what it then touches.
    ///
    /// With `drops`, it passes the one-way platforms that its feet are on.
    #[inline(always)]
    pub(crate) fn fall(
        &self,
        body: Bounds,
        distance: Units,
        drops: bool,
    ) -> (Units, Option<Support>) {
        let cells = self.cells(below(body, distance));
        // One unit further, because a fall that ends exactly on the ground touches it.
        match self.world.occupancy.room_down(body, &cells, distance + 1) {
            Some(room) if room <= distance => (room, Some(Support::PLAIN_TILE)),
            Some(_) => (distance, None),
            None => self.search_fall(&cells, body, distance, drops),
        }
    }

    #[inline(never)]
    fn search_fall(
        &self,
        cells: &Cells,
        body: Bounds,
        distance: Units,
        drops: bool,
    ) -> (Units, Option<Support>) {
        let (mut room, mut support) = (distance, None::<Support>);
        self.visit_in(cells, below(body, distance), self.floors, |piece| {
            let gap = piece.top_under(body) - body.bottom;
            if gap < 0 || gap > room || (drops && gap == 0 && !piece.is_solid()) {
                return;
            }
            let this = self.support(piece, body);
            support = Some(support.filter(|_| gap == room).map_or(this, |other| other.merge(this)));
            room = gap;
        });
        (room, support)
    }

    /// What the body stands on, if it can be walked.
    pub(crate) fn footing(&self, body: Bounds) -> Option<Support> {
        self.fall(body, 0, false).1.filter(|support| !support.is_steep)
    }

    #[inline]
    fn support(&self, piece: &Piece, body: Bounds) -> Support {
        let (gradient, centre) = (piece.gradient_under(body), body.centre_x());
        Support {
            gradient,
            is_steep: gradient.abs() > self.max_gradient,
            is_one_way: !piece.is_solid(),
            surface: piece.surface,
            platform: piece.platform,
            off_centre: (piece.left - centre).max(centre - piece.right).max(0),
        }
    }
}
