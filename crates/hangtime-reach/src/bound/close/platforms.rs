//! What a body can do once it has met a moving platform.
//!
//! A platform can carry, push, bump and throw a body at any moment, so these flights are not
//! enumerated. The body may be anywhere within one flight's height and distance of the platform's
//! contact zone, and the close bound goes on from every floor and ladder there.

use hangtime::Platform;
use hangtime::analysis::Bounds;
use rustc_hash::FxHashSet;

use super::footholds::{Foothold, Stretch};
use super::propagation::Propagation;
use crate::bound::extremes::contact_zone;
use crate::bound::spans::{Region, Span, Spans};
use crate::bound::tolerances::ROUNDING;
use crate::model::Doubt;

impl Propagation<'_> {
    /// Rides each platform that has come within reach. Returns whether there was one.
    pub(super) fn ride_platforms(&mut self) -> bool {
        let mut has_ridden = false;
        for (index, platform) in self.scenario.level.world.platforms().iter().enumerate() {
            let range = Bounds::from(platform.range());
            self.charge(self.space.bands_over(Span::new(range.top, range.bottom)).len());
            if self.halt.is_none() && !self.is_ridden[index] && self.set.nears(self.space, range) {
                (self.is_ridden[index], has_ridden) = (true, true);
                let walked_onto = self.ride(platform);
                walked_onto.into_iter().for_each(|stretch| self.footholds.push(stretch));
            }
        }
        has_ridden
    }

    /// Covers every flight from a platform. Returns the floors that the body may cross within a
    /// tick that it begins on the platform, which a hazard on them does not prevent.
    pub(super) fn ride(&mut self, platform: &Platform) -> Vec<Stretch> {
        let zone = contact_zone(self.scenario, platform);
        self.cover_flights_from(zone);
        let mut floors = Vec::new();
        let rows = Span::new(zone.rows.min - self.scenario.moveset.walk.step_up, zone.rows.max);
        for index in self.space.bands_over(rows) {
            let ends = Spans::of(zone.columns).and(&self.band(index).ends);
            self.join_floors(self.space.rows(index), &ends, &mut floors);
        }
        floors
    }

    /// Fills the rooms that are joined to `zone` and lie within one flight of it.
    pub(super) fn cover_flights_from(&mut self, zone: Region) {
        let (space, uses_walls) = (self.space, self.scenario.moveset.uses_walls());
        // A body that a platform has pushed may still jump off a wall that lies outside these rooms.
        if self.scenario.moveset.wall_jump.is_some_and(|jump| jump.coyote_ticks > 0) {
            return self.give_up(Doubt::PlatformBesideWall);
        }
        let top = zone.rows.min - self.extremes.rise;
        let mut open: Vec<_> =
            space.bands_over(zone.rows).map(|band| (band, zone.columns)).collect();
        let mut seen = FxHashSet::default();
        while let Some((index, entry)) = open.pop() {
            let (band, rows) = (self.band(index), space.rows(index));
            let length = self.extremes.flight_length(self.scenario, rows.max - top);
            let rooms = Spans::of(zone.columns.grown(length)).and(&band.free);
            for room in rooms.meeting(entry).filter(|room| seen.insert((index, room.min))) {
                // Sliding and wall jumps make a flight last for as long as the slope or wall does.
                if band.steep.meets_span(room) || (uses_walls && band.wall.meets_span(room)) {
                    return self.give_up(Doubt::PlatformBesideWall);
                }
                let here = Spans::of(room);
                self.show_unfollowed(rows, room);
                self.arrive(rows, &here);
                self.set.stood[index].add(&here.and(&band.platform));
                self.set.add_to_outline(top.max(rows.min), &here);
                self.reach_foothold(Foothold::Floor, index, &here.and(&band.floor));
                self.reach_foothold(Foothold::Ladder, index, &here.and(&band.climbs));
                self.pass_hatches(index, &here);

                let above = index.checked_sub(1).filter(|_| top < rows.min);
                let below = Some(index + 1).filter(|&below| below < space.len());
                open.extend(
                    above.into_iter().chain(below).map(|next| (next, room.grown(ROUNDING))),
                );
            }
        }
    }
}
