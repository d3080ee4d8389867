//! Handing bodies from one run of the close bound to the next, on the tick of a pickup.

use hangtime::{Character, analysis};

use super::footholds::{Foothold, Stretch};
use super::propagation::Propagation;
use super::states::{Lookout, Motion, StateSet};
use crate::bound::band::Band;
use crate::bound::reach_set::ReachSet;
use crate::bound::space::Space;
use crate::bound::spans::{Region, Span, Spans};

/// Every state in which a body may end a tick in some zone.
#[derive(Clone, Debug, Default)]
pub(in crate::bound) struct Handover {
    flights: Vec<StateSet>,
    floors: Vec<Region>,
    ladders: Vec<Region>,
}

impl Handover {
    pub fn append(&mut self, other: Self) {
        self.flights.extend(other.flights);
        self.floors.extend(other.floors);
        self.ladders.extend(other.ladders);
    }

    /// In px/s.
    pub fn up_speed(&self) -> f64 {
        self.flights.iter().map(|states| states.motion.air.speed()).fold(0.0, f64::max)
    }
}

impl Propagation<'_> {
    /// Keeps every state that has the feet in one of these zones.
    pub(in crate::bound) fn watch(&mut self, zones: &[Region]) {
        let lookout = |&zone| Lookout { zone, flights: Some(Vec::new()) };
        self.lookouts = zones.iter().map(lookout).collect();
    }

    /// Shows the lookouts bodies that end a tick in the air.
    #[inline]
    pub(super) fn show(&mut self, states: &StateSet) {
        for Lookout { zone, flights } in &mut self.lookouts {
            if let Some(flights) = flights
                && zone.rows.meets(states.heights.rows())
                && states.columns.meets_span(zone.columns)
            {
                // Both only hold a body back, and both come from a profile that is about to change.
                let motion = Motion { push: None, cooldown_ticks: 0, ..states.motion };
                let columns = states.columns.and(&Spans::of(zone.columns));
                flights.push(StateSet::new(motion, states.heights, columns));
            }
        }
    }

    /// Shows them bodies that may be moving in any way.
    pub(super) fn show_unfollowed(&mut self, rows: Span, columns: Span) {
        for Lookout { zone, flights } in &mut self.lookouts {
            if zone.rows.meets(rows) && zone.columns.meets(columns) {
                *flights = None;
            }
        }
    }

    /// What was seen in each watched zone, where all of it was followed.
    pub(in crate::bound) fn take_handovers(&mut self) -> Vec<Option<Handover>> {
        // A body that has just left a foothold may remember a wall, which its flight does not show.
        let (space, set, slack) = (self.space, &self.set, self.longest_foothold_move());
        let handover = |Lookout { zone, flights }| {
            let near = Region { columns: zone.columns.grown(slack), rows: zone.rows.grown(slack) };
            let on_ladders = |index: usize, band: &Band| set.visited[index].and(&band.ladder);
            Some(Handover {
                flights: flights?,
                floors: regions(space, near, |index, _| set.stood[index].clone()),
                ladders: regions(space, near, on_ladders),
            })
        };
        std::mem::take(&mut self.lookouts).into_iter().map(handover).collect()
    }

    /// Adds bodies from another propagation to the work.
    pub(in crate::bound) fn resume(&mut self, handover: &Handover) {
        for StateSet { motion, heights, columns, .. } in &handover.flights {
            self.launch(*motion, *heights, columns);
        }
        let footholds =
            [(Foothold::Floor, &handover.floors), (Foothold::Ladder, &handover.ladders)];
        for (foothold, regions) in footholds {
            for &Region { columns, rows } in regions {
                for band in self.space.bands_over(rows) {
                    self.hold_on(foothold, band, columns);
                }
            }
        }
    }

    /// Adds an exact state, which may be that of a body whose floor has just opened.
    pub(in crate::bound) fn resume_at(&mut self, body: &Character) {
        self.start_at(body);
        if body.is_grounded() {
            let (feet, space) = (analysis::body(body), self.space);
            let middle = Span::at((feet.left + feet.right) / 2);
            self.hold_on(Foothold::Floor, space.band_at(feet.bottom), middle);
        }
    }

    /// A body that was on a door when it opened is still held for one tick.
    fn hold_on(&mut self, foothold: Foothold, band: usize, columns: Span) {
        let there = Spans::of(columns);
        self.arrive(self.space.rows(band), &there);
        self.reach_foothold(foothold, band, &there);
        let here = self.band(band);
        let remaining = if foothold == Foothold::Floor { &here.floor } else { &here.ladder };
        for columns in there.and(&here.free).without(remaining).iter() {
            self.footholds.push(Stretch { foothold, band, columns });
        }
    }

    /// What has been reached so far.
    pub(in crate::bound) fn reached(&self) -> &ReachSet {
        &self.set
    }
}

/// The parts of a zone that lie in the columns which `of_band` gives for each band.
pub(in crate::bound) fn regions(
    space: &Space,
    zone: Region,
    of_band: impl Fn(usize, &Band) -> Spans,
) -> Vec<Region> {
    let mut found = Vec::new();
    for index in space.bands_over(zone.rows) {
        let rows = space.rows(index).and(zone.rows);
        let inside = of_band(index, space.band(index)).and(&Spans::of(zone.columns));
        found.extend(inside.iter().map(|columns| Region { columns, rows }));
    }
    found
}
