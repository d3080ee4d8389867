//! A closer look at part of a level, which takes a rougher bound's word for the rest.
//!
//! A body gets into the focus from the start, or from a floor within one flight of it. So the flood
//! begins on each of those floors that the rough bound allows, and leaves from none further out.

use hangtime::Character;
use hangtime::Rect;
use hangtime::analysis::{Air, FAR, to_units};

use super::flood::Flood;
use super::ground::Hold;
use super::ride::longest_flight;
use super::spans::Spans;
use super::{Bound, Reach};

/// The tiles on each side of an area that are looked at with it.
const MARGIN: f64 = 4.0;

impl Bound<'_> {
    /// Like [`flood`](Self::flood), but it need rule out nothing far from `areas`. `rough` is what
    /// another bound allows the same character.
    pub(crate) fn flood_near(&self, from: &Character, rough: &Reach, areas: &[Rect]) -> Reach<'_> {
        self.focused(from, rough, areas).unwrap_or_else(|| self.flood(from))
    }

    pub(super) fn focused(
        &self,
        from: &Character,
        rough: &Reach,
        areas: &[Rect],
    ) -> Option<Reach<'_>> {
        let (space, (rough_space, rough_cover)) = (self.space.as_ref()?, rough.proof.as_ref()?);
        let (level, features) = (space.level, space.features);
        // Only floors are recorded, and a flight down a wall or a slide has no longest.
        let is_plain = rough.doubt.is_none()
            && level.world.platforms().is_empty()
            && level.unknown_shapes.is_empty()
            && !(features.has_ladders || features.has_steep_slopes || space.moveset.uses_walls());
        if !is_plain {
            return None;
        }
        let focus: Spans = areas.iter().map(|&area| space.feet_touching(area.into()).0).collect();
        let focus = focus.grown(to_units(MARGIN * level.world.tile_size().x));
        let near = focus.grown(longest_flight(space, Air::of(from).speed()));
        let everywhere = Spans::of((-4 * FAR, 4 * FAR));

        let mut flood = Flood::new(space, self.grain, self.budget);
        flood.holds.skip_floors(&vec![everywhere.without(&near); space.len()]);
        flood.start_at(from);
        let rim = near.without(&focus);
        for band in 0..space.len() {
            for stood in &rough_cover.stood[rough_space.bands_over(space.rows(band))] {
                let floors = rim.and(stood).and(&flood.band(band).walks);
                flood.reach_hold(Hold::Floor, band, &floors);
            }
        }
        flood.run();

        let (mut cover, elsewhere) = (flood.cover, everywhere.without(&focus));
        cover.visited.iter_mut().chain(&mut cover.stood).for_each(|spans| spans.add(&elsewhere));
        cover.may_fall_out |= rough_cover.may_fall_out;
        cover.longest_move = cover.longest_move.max(rough_cover.longest_move);
        flood.stop.is_none().then(|| Reach::new(rough.feet, Some((space, cover)), None))
    }
}
