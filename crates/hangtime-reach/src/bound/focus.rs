//! A close bound on part of a level, which takes a rougher bound's word for the rest.
//!
//! The *focus* is the part that is asked about, and its *catchment* is everywhere from which one
//! flight may enter it. A body gets into the focus from the start, or from a floor in the
//! catchment. So the propagation begins on each floor of the catchment that lies outside the focus
//! and that the rough bound allows, and leaves from no floor further out.

use std::collections::BinaryHeap;

use hangtime::analysis::{Units, to_units};
use hangtime::{Character, Rect};
use rustc_hash::FxHashSet;

use super::close::{Foothold, Propagation};
use super::reach_set::ReachSet;
use super::space::Space;
use super::spans::{Span, Spans};
use super::tolerances::{FOCUS_TILES, ROUNDING};

/// Rules out what it can near `areas`, and elsewhere what `rough` does. `None` if the level has
/// something that this does not account for, or the propagation gives up.
pub(super) fn reach(
    mut propagation: Propagation,
    start: &Character,
    rough_space: &Space,
    rough: &ReachSet,
    areas: &[Rect],
) -> Option<ReachSet> {
    let (space, scenario) = (propagation.space, &propagation.space.scenario);
    // Taking the rough bound's word for a ladder would give away all that the ladder leads to.
    let (level, has_ladders) = (scenario.level, scenario.features.has_ladders);
    if has_ladders || !level.world.platforms().is_empty() || !level.unknown_shapes.is_empty() {
        return None;
    }
    let rough = rough.in_bands_of(space, rough_space);
    let focus = focus_on(space, areas);
    let catchment = catchment_of(&propagation, &focus, &rough)?;

    let everywhere = Spans::of(Span::ALL);
    let outside: Vec<Spans> = catchment.iter().map(|inside| everywhere.without(inside)).collect();
    propagation.skip_floors(&outside);
    propagation.start_at(start);
    for (index, catchment) in catchment.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
        let (rim, band) = (catchment.without(&focus[index]), propagation.band(index));
        let floors = rim.and(&rough.stood[index]).and(&band.walks);
        propagation.reach_foothold(Foothold::Floor, index, &floors);
    }
    let mut set = propagation.run().ok()?.set;

    for (index, focus) in focus.iter().enumerate() {
        let elsewhere = everywhere.without(focus);
        set.visited[index].add(&elsewhere);
        set.stood[index].add(&elsewhere);
    }
    set.intersect(&rough);
    set.may_fall_out = rough.may_fall_out;
    set.longest_move = set.longest_move.max(rough.longest_move);
    Some(set)
}

/// By band: the positions near any of `areas`.
fn focus_on(space: &Space, areas: &[Rect]) -> Vec<Spans> {
    let tile = space.scenario.level.world.tile_size();
    let [across, up] = [tile.x, tile.y].map(|side| to_units(FOCUS_TILES * side));
    let mut focus = vec![Spans::default(); space.len()];
    for &area in areas {
        let touching = space.scenario.feet_touching(area.into());
        for band in space.bands_over(touching.rows.grown(up)) {
            focus[band].add(&Spans::of(touching.columns.grown(across)));
        }
    }
    focus
}

/// A way back into the rooms of a band. Those that lead furthest down are taken first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// The lowest row from which a flight could rise to all of the way from here to the focus.
    lowest_row: Units,
    band: usize,
    columns: Span,
}

/// By band: the positions from which one flight may enter the focus. It traces flights backward
/// through the rooms that the rough bound allows, up without limit and down by one rise.
///
/// `None` if it meets a wall or a slope that the body can slide on, where a flight has no longest.
fn catchment_of(
    propagation: &Propagation,
    focus: &[Spans],
    rough: &ReachSet,
) -> Option<Vec<Spans>> {
    let (space, scenario) = (propagation.space, &propagation.space.scenario);
    // The tick that leaves a floor may itself cross several floors.
    let first_tick = 2 * propagation.longest_foothold_move();
    let rise = propagation.extremes.rise + first_tick;
    let depth = space.rows(space.len() - 1).min - space.rows(0).max + rise;
    let length = propagation.extremes.flight_length(scenario, depth) + first_tick;
    let within_length = Spans::from_iter(focus.iter().flat_map(Spans::iter)).grown(length);

    let mut queue = BinaryHeap::new();
    for (band, focus) in focus.iter().enumerate() {
        let lowest_row = space.rows(band).max + rise;
        let allowed = focus.and(&rough.visited[band]);
        queue.extend(allowed.iter().map(|columns| Entry { lowest_row, band, columns }));
    }
    let (mut catchment, mut seen) = (focus.to_vec(), FxHashSet::default());
    while let Some(Entry { lowest_row, band: index, columns }) = queue.pop() {
        let (band, rows) = (space.band(index), space.rows(index));
        let lowest_row = lowest_row.min(rows.max + rise);
        for room in band.free.meeting(columns) {
            for part in Spans::of(room).and(&within_length).meeting(columns) {
                if !seen.insert((index, part)) {
                    continue;
                }
                let has_wall = scenario.moveset.uses_walls() && band.wall.meets_span(part);
                if has_wall || band.steep.meets_span(part) {
                    return None;
                }
                catchment[index].add(&Spans::of(part));
                let below = Some(index + 1).filter(|&it| it < space.len() && rows.max < lowest_row);
                let entry = |band| Entry { lowest_row, band, columns: part.grown(ROUNDING) };
                queue.extend(index.checked_sub(1).into_iter().chain(below).map(entry));
            }
        }
    }
    Some(catchment)
}
