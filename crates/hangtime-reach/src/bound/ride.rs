//! What a body can do once it has met a moving platform.
//!
//! A platform can carry, push, bump and throw a body at any moment, so these flights are not
//! enumerated. The body may be anywhere within one flight's height and distance of the platform's
//! path, and the close bound goes on from every floor and ladder there.

use hangtime::analysis::{self, Bounds, FAR, Units, to_pixels, to_units};
use rustc_hash::FxHashSet;

use super::Doubt;
use super::drift::Most;
use super::flood::Flood;
use super::ground::Hold;
use super::space::Space;
use super::spans::{Span, Spans};

impl Flood<'_> {
    /// Rides each platform that has come within reach. Returns whether there was one.
    pub(super) fn ride_platforms(&mut self) -> bool {
        let mut has_ridden = false;
        for (index, platform) in self.space.level.world.platforms().iter().enumerate() {
            let range = Bounds::from(platform.range());
            self.charge(self.space.bands_over((range.top, range.bottom)).len());
            if self.stop.is_none() && !self.is_ridden[index] && self.cover.nears(self.space, range)
            {
                (self.is_ridden[index], has_ridden) = (true, true);
                self.ride(range);
            }
        }
        has_ridden
    }

    pub(super) fn ride(&mut self, range: Bounds) {
        let space = self.space;
        let (columns, rows) = space.feet_touching(range.grown(1, 1));
        let flights = Flights::new(space, self.start_speed, columns, rows.0);
        let uses_walls = space.moveset.uses_walls();
        let mut open: Vec<_> = space.bands_over(rows).map(|band| (band, columns)).collect();
        let mut seen = FxHashSet::default();
        while let Some((index, entry)) = open.pop() {
            let (band, rows) = (self.band(index), space.rows(index));
            let rooms = Spans::of(flights.columns_at(rows.1)).and(&band.free);
            for room in rooms.meeting(entry).filter(|room| seen.insert((index, room.0))) {
                let here = Spans::of(room);
                // Sliding and kicking make a flight last for as long as the wall does.
                if here.meets(&band.steep) || (uses_walls && here.meets(&band.wall)) {
                    return self.give_up(Doubt::PlatformBesideWall);
                }
                self.arrive(rows, &here);
                self.cover.stood[index].add(&here.and(&band.platform));
                self.cover.trace(flights.top.max(rows.0), &here);
                self.reach_hold(Hold::Floor, index, &here.and(&band.floor));
                self.reach_hold(Hold::Ladder, index, &here.and(&band.ladder));

                let above = index.checked_sub(1).filter(|_| flights.top < rows.0);
                let below = Some(index + 1).filter(|&below| below < space.len());
                open.extend(
                    above.into_iter().chain(below).map(|next| (next, (room.0 - 2, room.1 + 2))),
                );
            }
        }
    }
}

/// At least how far sideways a body gets from one floor to the next, if it slides on nothing.
pub(super) fn longest_flight(space: &Space, start_speed: f64) -> Units {
    let (highest, lowest) = (space.rows(0).1, space.rows(space.len() - 1).0);
    Flights::new(space, start_speed, (0, 0), highest).columns_at(lowest).1 + 2 * space.ground_step()
}

/// The outline of every flight that leaves from these columns, and from no higher than a row.
struct Flights<'s> {
    space: &'s Space<'s>,
    most: Most,
    columns: Span,
    top: Units,
}

impl<'s> Flights<'s> {
    fn new(space: &'s Space, start_speed: f64, columns: Span, highest_row: Units) -> Self {
        let most = Most::of(space, start_speed);
        Self { space, most, columns, top: highest_row - most.rise }
    }

    /// The columns that a body may be in, down to this row.
    fn columns_at(&self, row: Units) -> Span {
        let (space, moveset) = (self.space, &self.space.moveset);
        let drop = to_pixels((row - self.top).max(0));
        let analysis::Airtime { rising, falling } =
            analysis::longest_airtime(space.profile, self.most.up_speed, drop);
        let inherited = self.most.platform_speed * moveset.jump.platform_inheritance;
        let stride = |speed| {
            to_pixels(space.side_step(speed + inherited, moveset.jump.platform_inheritance))
        };
        // One dash more than the air allows, for one that begins on the platform.
        let dashes = moveset.dash.map_or(0.0, |dash| {
            stride(dash.speed) * f64::from(dash.ticks) * (f64::from(dash.air_dashes) + 1.0)
        });
        let nudges = to_pixels(moveset.jump.corner_correction) * rising;
        let reach =
            to_units(stride(moveset.top_side_speed()) * (rising + falling) + dashes + nudges);
        ((self.columns.0 - reach).max(-2 * FAR), (self.columns.1 + reach).min(2 * FAR))
    }
}
