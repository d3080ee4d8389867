//! The loose bound: a body may drift sideways without limit, but it cannot pass a solid, nor get
//! higher above any point since its last foothold than its best moves allow.
//!
//! It is Dijkstra's algorithm over rooms, a room being one span of a band's free columns. Each room
//! is labelled with the highest row that a body in it may still rise to.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hangtime::analysis::Units;
use rustc_hash::FxHashMap;

use super::hatches;
use super::meter::Meter;
use super::reach_set::ReachSet;
use super::space::Space;
use super::spans::{Region, Span, Spans};
use super::tolerances::ROUNDING;
use super::transport::Arrival;

/// A way into the rooms of a band. Those that allow the highest rise sort first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    highest_row: Units,
    band: usize,
    columns: Span,
}

/// Where a body from `start` or from any of `arrivals` may get to if it rises by no more than `rise` between footholds.
/// `None` if that takes more work than `budget`.
pub(super) fn reach(
    space: &Space,
    start: Region,
    arrivals: &[Arrival],
    rise: Units,
    budget: usize,
) -> Option<ReachSet> {
    reach_from_all(space, &[start], arrivals, rise, budget)
}

/// The same from any number of starts.
pub(super) fn reach_from_all(
    space: &Space,
    starts: &[Region],
    arrivals: &[Arrival],
    rise: Units,
    budget: usize,
) -> Option<ReachSet> {
    let (mut set, mut meter) = (ReachSet::empty(space), Meter::new(space, budget));
    let has_wall_jump = space.scenario.moveset.wall_jump.is_some();
    let mut labels = FxHashMap::<(usize, Span), Units>::default();
    let mut queue = BinaryHeap::new();
    for &Region { columns, rows } in starts {
        let entry = |band| Reverse(Entry { highest_row: rows.min - rise, band, columns });
        queue.extend(space.bands_over(rows).map(entry));
    }
    for &Arrival { band, ref columns } in arrivals {
        let highest_row = space.rows(band).min - rise;
        queue.extend(columns.iter().map(|columns| Reverse(Entry { highest_row, band, columns })));
    }

    while let Some(Reverse(Entry { highest_row, band: index, columns })) = queue.pop() {
        let (band, rows) = (meter.band(space, index), space.rows(index));
        if meter.is_spent() {
            return None;
        }
        for room in band.free.meeting(columns) {
            let footholds = [&band.floor, &band.climbs, &band.platform];
            let has_foothold = footholds.iter().any(|foothold| foothold.meets_span(room))
                || (has_wall_jump && band.wall.meets_span(room));
            // A body that has fallen to here cannot rise again by more than one that takes off here.
            let from_here = rows.min - rise;
            let highest_row = if has_foothold { from_here } else { highest_row.max(from_here) };
            if labels.get(&(index, room)).is_some_and(|&known| known <= highest_row) {
                continue;
            }
            labels.insert((index, room), highest_row);
            let here = Spans::of(room);
            set.visit(space, index, &here);
            set.stood[index].add(&here.and(&band.floor));
            set.stood[index].add(&here.and(&band.platform));
            set.add_to_outline(highest_row.max(rows.min), &here);

            for hatches::Exit { band, columns } in hatches::exits(space, &mut meter, index, &here) {
                queue.extend(
                    columns.iter().map(|columns| Reverse(Entry { highest_row, band, columns })),
                );
            }
            let above = index.checked_sub(1).filter(|_| highest_row < rows.min);
            let below = Some(index + 1).filter(|&below| below < space.len());
            let entry = |band| Entry { highest_row, band, columns: room.grown(ROUNDING) };
            queue.extend(above.into_iter().chain(below).map(entry).map(Reverse));
        }
    }
    Some(set)
}
