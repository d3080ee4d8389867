//! What a body can do from a floor.

use hangtime::analysis::Air;

use super::footholds::{Foothold, Stretch};
use super::propagation::Propagation;
use super::states::{Motion, StateSet};
use crate::bound::heights::Heights;
use crate::bound::momentum::Momentum;
use crate::bound::spans::{Span, Spans};
use crate::bound::tolerances::{ROUNDING, SLOPE_STEP};

impl Propagation<'_> {
    /// Launches every flight from a stretch of floor, and adds the floors that one tick's walk
    /// leads on to `joined`.
    pub(super) fn leave_floor(&mut self, stretch: Stretch, joined: &mut Vec<Stretch>) {
        let (band, rows) = (self.band(stretch.band), self.space.rows(stretch.band));
        let floor = Spans::of(stretch.columns);
        self.set.stood[stretch.band].add(&floor);
        let standing = self.arrive(rows, &floor);
        self.set.add_to_outline(rows.min, &standing);
        self.take_off(stretch, &standing);
        self.climb_down(rows, &standing);
        self.pass_hatches(stretch.band, &standing);

        // A tick on the ground may cross the edge of a hazard and live, so it counts from the
        // whole stretch, and leads on to a floor that lies in a hazard like any other.
        let (walk, stride) = (self.scenario.moveset.walk, self.scenario.ground_stride());
        let walked = floor.spread(stride, &band.free);
        self.walk_off(stretch, &walked);
        // A step up needs the feet on the floor. A step down comes after the whole sideways move.
        let beside = floor.grown(if walk.step_down > 0 { stride } else { ROUNDING });
        let steps = Span::new(rows.min - walk.step_up, rows.max + walk.step_down);
        self.join_floors(steps.grown(SLOPE_STEP), &beside, joined);
        if walk.step_down == 0 {
            // The same tick can cross a gap and then take a step or a slope on the far side.
            let (crossed, mut further) = (walked.and(&band.floor).grown(ROUNDING), Vec::new());
            self.join_floors(steps.grown(SLOPE_STEP), &crossed, &mut further);
            joined.extend(further.into_iter().filter(|next| next.band != stretch.band));
        }
    }

    /// Adds the stretches of floor that these rows and columns meet to `joined`.
    pub(super) fn join_floors(&mut self, rows: Span, columns: &Spans, joined: &mut Vec<Stretch>) {
        for band in self.space.bands_over(rows) {
            let walks = &self.band(band).walks;
            let floors = columns.iter().flat_map(|span| walks.meeting(span));
            joined.extend(floors.map(|columns| Stretch {
                foothold: Foothold::Floor,
                band,
                columns,
            }));
        }
    }

    /// Jumps, and the throws of springs.
    fn take_off(&mut self, Stretch { band: index, columns: floor, .. }: Stretch, standing: &Spans) {
        let (profile, heights) = (self.scenario.profile, Heights::at(self.space.rows(index)));
        for jump in Air::ground_jumps(profile) {
            let momentum = self.scenario.inertia.map(|inertia| Momentum::of_jump(inertia, floor));
            self.launch_with(momentum, Motion::fresh(jump, 0), heights, standing);
        }
        for spring in &self.band(index).springs {
            let thrown = standing.and(&spring.columns);
            for throw in Air::springs(profile, spring.height) {
                self.launch_off(Motion::fresh(throw, 0), heights, &thrown);
            }
            // A spring leaves the body in the air, and able to use a wall that it touched on its
            // way down, however far above that wall ends.
            if let Some(air) = Air::wall_jump(profile) {
                self.launch_off(Motion::fresh(air, 0), heights, &thrown);
            }
        }
    }

    /// A tick that ends off the floor's edge, or under it after a drop.
    fn walk_off(&mut self, floor: Stretch, walked: &Spans) {
        let rows = self.space.rows(floor.band);
        let (profile, moveset) = (self.scenario.profile, &self.scenario.moveset);
        // A drop through a one-way platform moves the feet one row down at the least.
        let heights = Heights::at(Span::new(rows.min, rows.max + 1));
        let motion = Motion::fresh(Air::REST, moveset.jump.coyote_ticks);
        let mut momentum = self.scenario.inertia.map(|it| Momentum::of_walk(it, floor.columns));
        if let Some(momentum) = &mut momentum {
            self.stop_at_walls(momentum, rows, &Spans::of(floor.columns));
        }
        self.launch_with(momentum, motion, heights, walked);
        if let Some(dash) = moveset.dash.filter(|dash| dash.ticks > 1) {
            self.launch_off(self.dashing(motion, dash.ticks - 1), heights, walked);
        }

        // The body may remember a wall that no band shows here: a slope that stopped it on the
        // ground, or a wall that it touched just before it landed.
        if let Some(air) = Air::wall_jump(profile).filter(|_| self.scenario.features.has_slopes) {
            self.launch_off(Motion::fresh(air, 0), heights, walked);
            self.start_wall_coyote(motion, heights, walked);
        }
        let is_slower = |slide: &_| !Air::REST.step(profile, false).is_like(slide);
        if let Some(slide) = Air::REST.slide(profile, false).filter(is_slower) {
            let sliding = self.tick(&StateSet::new(motion, heights, walked.clone()), slide);
            self.launch(sliding.motion, sliding.heights, &sliding.columns);
        }
    }

    /// Momentum is followed only where there is no margin to add.
    fn launch_with(
        &mut self,
        momentum: Option<Momentum>,
        motion: Motion,
        heights: Heights,
        columns: &Spans,
    ) {
        match momentum.map(Box::new) {
            None => self.launch_off(motion, heights, columns),
            momentum => {
                self.branch(StateSet { motion, heights, columns: columns.clone(), momentum })
            }
        }
    }

    /// A body on top of a ladder is not on it yet, but can climb down. Mostly it can also drop a
    /// row and take hold, which covers that, but not where a hazard or a goal lies on the ladder.
    fn climb_down(&mut self, rows: Span, standing: &Spans) {
        if !self.scenario.features.has_ladders {
            return;
        }
        let under = self.band(self.space.band_at(rows.max + 1));
        let columns = standing.and(&under.ladder).without(&under.climbs);
        if !columns.is_empty() {
            self.climb_from(&columns, Span::new(rows.min, rows.max + self.scenario.climb_stride()));
        }
    }
}
