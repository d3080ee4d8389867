//! Wall slides and wall jumps.
//!
//! The motor learns of a wall in the sideways leg of one tick and uses it on the next. So a body
//! can use a wall that it has since fallen, climbed or stepped down from.

use hangtime::Side;
use hangtime::analysis::{Air, FAR, to_pixels, to_units};

use super::propagation::Propagation;
use super::states::{Motion, Push, StateSet};
use crate::bound::band::Band;
use crate::bound::heights::Heights;
use crate::bound::spans::{Span, Spans};
use crate::bound::tolerances::{MAX_SLIDE_TICKS, ROUNDING, SLIDE_SLACK};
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
        self.use_walls_in(states, earlier, fallen);
    }

    /// The same, for walls that were touched in these rows before a fall of `fallen` px.
    pub(super) fn use_walls_in(&mut self, states: &StateSet, rows: Span, fallen: f64) {
        let columns = self.at_walls(&states.columns, rows, fallen, |band| &band.wall);
        if columns.is_empty() {
            return;
        }
        let StateSet { motion, heights, .. } = *states;
        if self.push_strides.is_empty() {
            self.jump_off_wall(motion, None, heights, &columns);
        } else {
            let from_left = self.at_walls(&columns, rows, fallen, |band| &band.wall_on_left);
            self.jump_off_wall(motion, Some(Side::Right), heights, &from_left);
            let from_right = self.at_walls(&columns, rows, fallen, |band| &band.wall_on_right);
            self.jump_off_wall(motion, Some(Side::Left), heights, &from_right);
        }
        self.stay_at_wall(&StateSet::new(motion, heights, columns));
    }

    /// The motion from which a wall leads to all that it could from any other, if there is one.
    ///
    /// A wall jump forgets the motion before it. A slide that slows a body leaves it at the slide's
    /// speed, and one that does not is a tick like any other.
    pub(in crate::bound) fn motion_on_any_wall(&self) -> Option<Motion> {
        let (profile, moveset) = (self.scenario.profile, &self.scenario.moveset);
        let jumps_late = moveset.wall_jump.is_some_and(|jump| jump.coyote_ticks > 0);
        let hangs = moveset.wall_slide_speed.is_some_and(|it| it <= moveset.jump.hang_speed);
        if !moveset.uses_walls() || jumps_late || hangs {
            return None;
        }
        let slid = |air: Air| air.slide(profile, false).map_or(air, |step| step.air);
        let slide = std::iter::successors(Some(Air::REST), |&air| Some(slid(air)));
        let steady = slide.take(MAX_SLIDE_TICKS).find(|&air| slid(air).key() == air.key())?;
        Some(Motion::fresh(steady, moveset.jump.coyote_ticks))
    }

    /// Launches all that a body in these columns of a band may do with a wall, however it got there.
    pub(in crate::bound) fn begin_on_walls(
        &mut self,
        motion: Motion,
        band: usize,
        columns: &Spans,
    ) {
        let (rows, fallen) = (self.space.rows(band), self.extremes.tick_move.min(FAR));
        // On the tick that brings a body up to the slide's speed, it falls less than on later ones.
        let (heights, seconds) = (Heights::around(rows), self.scenario.moveset.tick_seconds);
        let heights = heights.union(heights.lowered(motion.air.speed() * seconds));
        let (states, earlier) = (
            StateSet::new(motion, heights, columns.clone()),
            Span::new(rows.min - fallen, rows.max),
        );
        self.use_walls_in(&states, earlier, to_pixels(fallen));
    }

    /// The columns from which one of a band's `walls` was touched.
    fn at_walls(
        &mut self,
        columns: &Spans,
        rows: Span,
        fallen: f64,
        walls: fn(&Band) -> &Spans,
    ) -> Spans {
        // A steep slope turns the fall into a move sideways.
        let may_slide = self.scenario.features.has_steep_slopes;
        let slid = if may_slide { to_units(fallen) + ROUNDING + SLIDE_SLACK } else { 0 };
        let (near, mut touched) = (columns.grown(slid), Spans::default());
        for index in self.space.bands_over(rows) {
            touched.add(&near.and(walls(self.band(index))));
        }
        columns.and(&touched.grown(slid))
    }

    /// Launches what bodies at a wall can do without jumping yet: slide, or leave it and jump late.
    pub(super) fn stay_at_wall(&mut self, touching: &StateSet) {
        let (profile, slice) = (self.scenario.profile, self.flights.slice());
        let StateSet { motion, heights, columns, .. } = touching;
        // Above the level only the side walls are left. They go up for ever, and so may the body,
        // unless the push keeps it from climbing one wall.
        let highest = heights.rows().min
            + if self.push_strides.is_empty() { 0 } else { 2 * self.extremes.rise };
        if self.scenario.moveset.wall_jump.is_some() && self.space.band_at(highest) == 0 {
            return self.give_up(Doubt::WallJump);
        }
        self.start_wall_coyote(*motion, *heights, columns);
        for slide in [true, false].into_iter().filter_map(|held| motion.air.slide(profile, held)) {
            let sliding = self.tick(touching, slide);
            // The tick of a slide may be the one that leaves the wall.
            self.start_wall_coyote(sliding.motion, sliding.heights, &sliding.columns);
            self.launch(sliding.motion, sliding.heights.widened(slice), &sliding.columns);
        }
    }

    /// Launches a wall jump that is pushed `toward` a side or, with none, can steer anywhere at once.
    pub(super) fn jump_off_wall(
        &mut self,
        motion: Motion,
        toward: Option<Side>,
        heights: Heights,
        columns: &Spans,
    ) {
        if let Some(jump) = Air::wall_jump(self.scenario.profile) {
            let push = toward.map(|toward| Push { toward, age: 0 });
            let motion = Motion { push, ..motion.jumping(jump) };
            self.launch(motion, heights.widened(self.flights.slice()), columns);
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
