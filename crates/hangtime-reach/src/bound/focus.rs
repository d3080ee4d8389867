//! A close bound on part of a level, which takes a rougher bound's word for the rest.
//!
//! A body gets into the focus from the start, or from a floor within one flight of it. So the
//! propagation begins on each of those floors that the rough bound allows, and leaves from none
//! further out.

use hangtime::analysis::to_units;
use hangtime::{Character, Rect};

use super::close::{Foothold, Propagation};
use super::reach_set::ReachSet;
use super::space::Space;
use super::spans::{Span, Spans};

/// The tiles on each side of an area that are looked at with it.
const SURROUNDINGS: f64 = 4.0;

/// Rules out what it can near `areas`, and nothing elsewhere. `None` if the level has moves that
/// this does not account for, or the propagation gives up.
pub(super) fn reach(
    mut propagation: Propagation,
    start: &Character,
    rough_space: &Space,
    rough: &ReachSet,
    areas: &[Rect],
) -> Option<ReachSet> {
    let (space, scenario) = (propagation.space, &propagation.space.scenario);
    let (level, features) = (scenario.level, scenario.features);
    // A reach set records no ladders, and a flight down a wall or a slope can be of any length.
    let is_plain = level.world.platforms().is_empty()
        && level.unknown_shapes.is_empty()
        && !(features.has_ladders || features.has_steep_slopes || scenario.moveset.uses_walls());
    if !is_plain {
        return None;
    }
    let columns = areas.iter().map(|&area| scenario.feet_touching(area.into()).columns);
    let focus = Spans::from_iter(columns).grown(to_units(SURROUNDINGS * level.world.tile_size().x));
    let depth = space.rows(space.len() - 1).min - space.rows(0).max + propagation.extremes.rise;
    let flight = propagation.extremes.flight_length(scenario, depth);
    let near = focus.grown(flight + 2 * scenario.ground_stride());
    let everywhere = Spans::of(Span::ALL);

    propagation.skip_floors(&vec![everywhere.without(&near); space.len()]);
    propagation.start_at(start);
    let rim = near.without(&focus);
    for band in 0..space.len() {
        for stood in &rough.stood[rough_space.bands_over(space.rows(band))] {
            let floors = rim.and(stood).and(&propagation.band(band).walks);
            propagation.reach_foothold(Foothold::Floor, band, &floors);
        }
    }
    let mut set = propagation.run().ok()?.set;

    let elsewhere = everywhere.without(&focus);
    set.visited.iter_mut().chain(&mut set.stood).for_each(|spans| spans.add(&elsewhere));
    set.may_fall_out |= rough.may_fall_out;
    set.longest_move = set.longest_move.max(rough.longest_move);
    Some(set)
}
