//! A close bound on part of a level, which takes a rougher bound's word for the rest.
//!
//! The *focus* is the part that is asked about, and its *catchment* is everywhere from which one
//! flight may enter it. A body gets into the focus from the start, or from a floor in the
//! catchment. So the propagation begins on each floor of the catchment that lies outside the focus
//! and that the rough bound allows, and leaves from no floor further out.
//!
//! A wall that the body jumps off or slides down begins a flight as a floor does, so the
//! propagation may begin on those too.

use std::collections::BinaryHeap;

use hangtime::analysis::Units;
use hangtime::{Character, Rect};
use rustc_hash::FxHashSet;

use super::close::{Foothold, Propagation};
use super::reach_set::ReachSet;
use super::space::Space;
use super::spans::{Span, Spans};
use super::tolerances::{FOCUS_TILES, ROUNDING};
use crate::model::geometry::grown;

/// Rules out what it can near `areas`, and elsewhere what `rough` does. `None` if the level has
/// something that this does not account for, or the propagation gives up.
pub(super) fn reach(
    mut propagation: Propagation,
    start: &Character,
    rough_space: &Space,
    rough: &ReachSet,
    areas: &[Rect],
) -> Option<ReachSet> {
    let rough = rough.in_bands_of(propagation.space, rough_space);
    propagation.start_at(start);
    let areas: Vec<Rect> =
        areas.iter().map(|&area| surroundings(propagation.space, area)).collect();
    // Where a bound on the whole level is affordable, it rules out more than one begun on walls.
    let focus = Focus::new(&mut propagation, rough, &[&areas], false)?;
    Some(focus.conclude(propagation.run().ok()?.set))
}

/// The part of a level to which a propagation has been kept.
pub(super) struct Focus {
    /// By band.
    inside: Vec<Spans>,
    rough: ReachSet,
}

impl Focus {
    /// Keeps a propagation to the catchments of some clusters of areas, and begins it on their rims.
    /// It does nothing and returns `None` if the level has something that this does not account for.
    pub fn new(
        propagation: &mut Propagation,
        rough: ReachSet,
        clusters: &[&[Rect]],
        may_begin_on_walls: bool,
    ) -> Option<Self> {
        let (space, scenario) = (propagation.space, &propagation.space.scenario);
        // Taking the rough bound's word for a ladder would give away all that the ladder leads to.
        let (level, has_ladders) = (scenario.level, scenario.features.has_ladders);
        if has_ladders || !level.world.platforms().is_empty() || !level.unknown_shapes.is_empty() {
            return None;
        }
        let on_walls = propagation.motion_on_any_wall().filter(|_| may_begin_on_walls);
        let inside = focus_on(space, &clusters.concat());
        let mut catchment = inside.clone();
        for areas in clusters {
            let part =
                catchment_of(propagation, &focus_on(space, areas), &rough, on_walls.is_some())?;
            catchment.iter_mut().zip(&part).for_each(|(all, part)| all.add(part));
        }

        let outside = catchment.iter().map(|inside| Spans::of(Span::ALL).without(inside));
        propagation.skip_floors(&Vec::from_iter(outside));
        for (index, catchment) in catchment.iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            let (rim, band) = (catchment.without(&inside[index]), propagation.band(index));
            let floors = rim.and(&rough.stood[index]).and(&band.walks);
            propagation.reach_foothold(Foothold::Floor, index, &floors);
            if let Some(motion) = on_walls {
                propagation.begin_on_walls(motion, index, &rim.and(&rough.visited[index]));
            }
        }
        if may_begin_on_walls {
            // From wall to wall, a body could cross the whole level without a floor.
            propagation.confine_to(catchment);
        }
        Some(Self { inside, rough })
    }

    /// What the propagation allows in the focus, and what the rough bound allows elsewhere.
    pub fn conclude(self, mut set: ReachSet) -> ReachSet {
        for (index, inside) in self.inside.iter().enumerate() {
            let elsewhere = Spans::of(Span::ALL).without(inside);
            set.visited[index].add(&elsewhere);
            set.stood[index].add(&elsewhere);
        }
        set.intersect(&self.rough);
        set.may_fall_out = self.rough.may_fall_out;
        set.longest_move = set.longest_move.max(self.rough.longest_move);
        set
    }
}

/// A place with the floors around it, for which a rougher bound's word would decide nothing.
pub(super) fn surroundings(space: &Space, area: Rect) -> Rect {
    let margin = space.scenario.level.world.tile_size() * FOCUS_TILES;
    grown(area, margin.x, margin.y)
}

/// By band: the positions at which the body touches any of `areas`.
fn focus_on(space: &Space, areas: &[Rect]) -> Vec<Spans> {
    let mut focus = vec![Spans::default(); space.len()];
    for &area in areas {
        let touching = space.scenario.feet_touching(area.into());
        for band in space.bands_over(touching.rows) {
            focus[band].add(&Spans::of(touching.columns));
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
/// `None` if it meets a slope that the body can slide on, where a flight has no longest, or a wall
/// that it can use, unless flights begin on walls.
fn catchment_of(
    propagation: &Propagation,
    focus: &[Spans],
    rough: &ReachSet,
    begins_on_walls: bool,
) -> Option<Vec<Spans>> {
    let (space, scenario) = (propagation.space, &propagation.space.scenario);
    // The tick that leaves a floor may itself cross several floors.
    let first_tick = 2 * propagation.longest_foothold_move();
    let rise = propagation.extremes.rise + first_tick;
    // A flight has further to go the higher above the focus it is.
    let lowest = focus.iter().rposition(|it| !it.is_empty()).unwrap_or(0).min(space.len() - 1);
    let (bottom, columns) =
        (space.rows(lowest).max, Spans::from_iter(focus.iter().flat_map(Spans::iter)));
    let (ceiling, floor) = (space.rows(0).max, space.rows(space.len() - 1).min);
    let mut lengths = vec![None; space.len()];
    let mut within_length = |band: usize| {
        let drop = bottom.min(floor) - space.rows(band).min.max(ceiling) + rise;
        let length = || propagation.extremes.flight_length(scenario, drop.max(rise)) + first_tick;
        columns.grown(*lengths[band].get_or_insert_with(length))
    };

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
        let within_length = within_length(index);
        for room in band.free.meeting(columns) {
            for part in Spans::of(room).and(&within_length).meeting(columns) {
                if !seen.insert((index, part)) {
                    continue;
                }
                let has_wall = scenario.moveset.uses_walls() && band.wall.meets_span(part);
                if has_wall && !begins_on_walls || band.steep.meets_span(part) {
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
