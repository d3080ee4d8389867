//! Wall slides and wall jumps.
//!
//! The motor learns of a wall in the sideways leg of one tick and uses it on the next. So a body
//! can use a wall that it has since fallen, climbed or stepped down from.

use hangtime::analysis::{Air, to_units};

use super::propagation::Propagation;
use super::states::{Motion, StateSet};
use crate::bound::heights::Heights;
use crate::bound::spans::{Span, Spans};
use crate::bound::tolerances::{ROUNDING, SLIDE_SLACK};
use crate::model::Doubt;

impl Propagation<'_> {
    /// Launches the slides and wall jumps of bodies in flight.
    pub(super) fn use_walls(&mut self, states: &StateSet) {
        let (moveset, speed) = (&self.scenario.moveset, states.motion.air.speed());
        let may_slide = moveset.wall_slide_speed.is_some() && speed <= 0.0;
        if moveset.wall_jump.is_none() && !may_slide {
            return;
        }
        let (rows, fallen) = (states.heights.rows(), -speed.min(0.0) * moveset.tick_seconds);
        let earlier = Span::new(rows.min - to_units(fallen) - ROUNDING, rows.max);
        let columns = self.at_walls(&states.columns, earlier, fallen);
        if !columns.is_empty() {
            self.leave_wall(&StateSet { columns, ..*states });
        }
    }

    /// The columns from which a wall was touched in these rows, before a fall of `fallen` px.
    pub(super) fn at_walls(&mut self, columns: &Spans, rows: Span, fallen: f64) -> Spans {
        // A steep slope turns the fall into a move sideways.
        let may_slide = self.scenario.features.has_steep_slopes;
        let slid = if may_slide { to_units(fallen) + ROUNDING + SLIDE_SLACK } else { 0 };
        let (near, mut walls) = (columns.grown(slid), Spans::default());
        for index in self.space.bands_over(rows) {
            walls.add(&near.and(&self.band(index).wall));
        }
        columns.and(&walls.grown(slid))
    }

    /// Launches the slides and wall jumps of bodies that have touched a wall. The push away from
    /// the wall is ignored, so any wall can be climbed.
    pub(super) fn leave_wall(&mut self, touching: &StateSet) {
        let (profile, slice) = (self.scenario.profile, self.flights.slice());
        let StateSet { motion, heights, columns } = touching;
        // Above the level only the side walls are left, and they go up for ever.
        if self.scenario.moveset.wall_jump.is_some() && self.space.band_at(heights.rows().min) == 0
        {
            return self.give_up(Doubt::WallJump);
        }
        self.jump_off_wall(*motion, *heights, columns);
        self.start_wall_coyote(*motion, *heights, columns);
        for slide in [true, false].into_iter().filter_map(|held| motion.air.slide(profile, held)) {
            let sliding = self.tick(touching, slide);
            // The tick of a slide may be the one that leaves the wall.
            self.start_wall_coyote(sliding.motion, sliding.heights, &sliding.columns);
            self.launch(sliding.motion, sliding.heights.widened(slice), &sliding.columns);
        }
    }

    pub(super) fn jump_off_wall(&mut self, motion: Motion, heights: Heights, columns: &Spans) {
        if let Some(jump) = Air::wall_jump(self.scenario.profile) {
            self.launch(motion.jumping(jump), heights.widened(self.flights.slice()), columns);
        }
    }

    /// Launches the same flight again, with all of the wall's coyote time before it.
    pub(super) fn start_wall_coyote(&mut self, motion: Motion, heights: Heights, columns: &Spans) {
        let ticks = self.scenario.moveset.wall_jump.map_or(0, |jump| jump.coyote_ticks);
        if ticks > 0 {
            // One more, because the tick that leaves the wall begins on it.
            let motion = Motion { wall_coyote_ticks: ticks + 1, ..motion };
            self.launch(motion, heights.widened(self.flights.slice()), columns);
        }
    }
}
