//! What a body can do from a ladder.

use hangtime::analysis::{Air, to_pixels};

use super::footholds::{Foothold, Stretch};
use super::propagation::Propagation;
use super::states::{Motion, StateSet};
use crate::bound::hatches::{self, Exit};
use crate::bound::heights::Heights;
use crate::bound::spans::{Span, Spans};
use crate::bound::tolerances::SLIDE_SLACK;

impl Propagation<'_> {
    /// Launches every flight from a stretch of ladder, and adds those that continue it to `joined`.
    pub(super) fn leave_ladder(&mut self, stretch: Stretch, joined: &mut Vec<Stretch>) {
        let rows = self.space.rows(stretch.band);
        let climbing = self.arrive(rows, &Spans::of(stretch.columns));
        for jump in Air::ground_jumps(self.scenario.profile) {
            self.launch_off(Motion::fresh(jump, 0), Heights::around(rows), &climbing);
        }
        self.pass_hatches(stretch.band, &climbing);
        self.climb_from(&climbing, rows.grown(self.scenario.climb_stride()));

        for band in self.space.bands_over(rows.grown(1)) {
            let ladders = self.band(band).climbs.meeting(stretch.columns);
            joined.extend(ladders.map(|columns| Stretch {
                foothold: Foothold::Ladder,
                band,
                columns,
            }));
        }
    }

    /// Takes bodies on a floor or a ladder through the floors that ladders lead through.
    pub(super) fn pass_hatches(&mut self, index: usize, columns: &Spans) {
        for Exit { band, columns } in hatches::exits(self.space, &mut self.meter, index, columns) {
            self.arrive(self.space.rows(band), &columns);
            let on_floor = columns.and(&self.band(band).floor);
            self.reach_foothold(Foothold::Floor, band, &on_floor);
            self.reach_foothold(Foothold::Ladder, band, &columns);
        }
    }

    /// One tick of climbing from these columns, which ends within the rows `to`.
    /// It may end off the ladder, or in the air above another.
    pub(super) fn climb_from(&mut self, climbing: &Spans, to: Span) {
        let (space, scenario, moveset) = (self.space, self.scenario, &self.scenario.moveset);
        let speed = moveset.top_side_speed().min(moveset.climb_speed.unwrap_or(0.0));
        let mut stride = scenario.stride(speed, 0.0);
        if space.bands_over(to).any(|index| climbing.meets(&self.band(index).ceiling)) {
            stride += moveset.jump.corner_correction;
        }
        if scenario.features.has_steep_slopes {
            stride += scenario.climb_stride() + SLIDE_SLACK;
        }
        let (heights, columns) = (Heights::around(to), climbing.grown(stride));
        let motion = Motion::fresh(Air::REST, moveset.jump.coyote_ticks);
        self.launch_off(motion, heights, &columns);
        // It may also end on a floor, even one where a hazard would stop that fall at once.
        for index in space.bands_over(to) {
            let floor = columns.and(&self.band(index).floor);
            self.set.stood[index].add(&floor);
        }
        if moveset.uses_walls() {
            // A body that climbs down past the end of a wall can still use it.
            let climbed = to_pixels(scenario.climb_stride());
            self.use_walls_in(&StateSet::new(motion, heights, columns), to, climbed);
        }
    }
}
