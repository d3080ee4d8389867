//! What a body can choose to do in the air.

use hangtime::analysis::{Air, AirStep, Bounds, to_units};

use super::Doubt;
use super::flood::Flood;
use super::ground::Hold;
use super::launches::{Bundle, Moves};
use super::spans::Spans;

impl Flood<'_> {
    /// Follows a bundle that presses nothing new to its end, and launches every other choice.
    pub(super) fn fly(&mut self, mut bundle: Bundle) {
        let (profile, moveset) = (self.space.profile, &self.space.moveset);
        let way_out = Bounds::from(self.space.level.world.bounds()).bottom - moveset.body.top;
        if bundle.moves.is_dashing {
            return self.dash(bundle);
        }
        bundle.columns = self.arrive(bundle.heights.rows(), &bundle.columns);
        let mut has_tapped = false;
        while !bundle.columns.is_empty() && bundle.heights.rows().0 < way_out {
            self.press_buttons(&bundle);
            self.use_walls(&bundle);
            self.grab_ladders(&bundle);
            let air = bundle.moves.air;
            let held = air.step(profile, true);
            if air.is_held() {
                let released = air.step(profile, false);
                // All releases that wait for the cut fly the same arc.
                let is_repeat =
                    released.air.is_waiting() && std::mem::replace(&mut has_tapped, true);
                if !is_repeat && !released.is_like(&held) {
                    let branch = self.tick(&bundle, released);
                    let moves = Moves { is_cut: true, ..branch.moves };
                    self.launch(moves, branch.heights, &branch.columns);
                }
            }
            bundle = self.tick(&bundle, held);
        }
    }

    fn press_buttons(&mut self, Bundle { moves, heights, columns }: &Bundle) {
        let (profile, moveset) = (self.space.profile, &self.space.moveset);
        if moves.coyote_ticks > 0 {
            self.launch(moves.relaunched(Air::jump(profile)), *heights, columns);
        }
        if moves.air_jumps_used < moveset.jump.air_jumps {
            let jumping = moves.relaunched(moves.air.air_jump(profile));
            self.launch(
                Moves { air_jumps_used: moves.air_jumps_used + 1, ..jumping },
                *heights,
                columns,
            );
        }
        if moveset.dash.is_some_and(|dash| moves.air_dashes_used < dash.air_dashes) {
            let air_dashes_used = moves.air_dashes_used + 1;
            self.launch(
                Moves { air: Air::REST, air_dashes_used, is_dashing: true, ..*moves },
                *heights,
                columns,
            );
        }
    }

    /// A whole dash at once. It may be cut short anywhere, and it spends no coyote time here.
    fn dash(&mut self, Bundle { moves, heights, columns }: Bundle) {
        let Some(dash) = self.space.moveset.dash else { return };
        let step = self.space.side_step(dash.speed, self.space.moveset.jump.platform_inheritance);
        let columns =
            self.go_sideways(heights.rows(), &columns, step.saturating_mul(dash.ticks.into()));
        let resting = Bundle { moves: Moves { is_dashing: false, ..moves }, heights, columns };
        self.launch(resting.moves, heights, &resting.columns);
        self.fall(&resting, 0.0);
    }

    /// The push away from a wall is ignored, so any wall can be climbed by wall jumps.
    fn use_walls(&mut self, bundle: &Bundle) {
        let (profile, air, slice) = (self.space.profile, bundle.moves.air, self.launches.slice());
        let jump = Air::wall_jump(profile);
        let slides: [Option<AirStep>; 2] = [true, false].map(|is_held| air.slide(profile, is_held));
        if jump.is_none() && slides[0].is_none() {
            return;
        }
        let columns = self.at_walls(bundle);
        if columns.is_empty() {
            return;
        }
        if let Some(jump) = jump {
            // Above the level only the side walls are left, and they go up for ever.
            if self.space.bands_over(bundle.heights.rows()).start == 0 {
                return self.give_up(Doubt::WallJump);
            }
            self.launch(bundle.moves.relaunched(jump), bundle.heights.snapped(slice), &columns);
        }
        let touching = Bundle { columns, ..*bundle };
        for slide in slides.into_iter().flatten() {
            let sliding = self.tick(&touching, slide);
            self.launch(sliding.moves, sliding.heights.snapped(slice), &sliding.columns);
        }
    }

    /// The part of a bundle that may have touched a wall on its last tick, before that tick's fall.
    fn at_walls(&mut self, bundle: &Bundle) -> Spans {
        let fallen =
            to_units(-bundle.moves.air.speed().min(0.0) * self.space.moveset.tick_seconds) + 2;
        let slid = if self.space.features.has_steep_slopes {
            fallen + super::sweep::SLIDE_SLACK
        } else {
            0
        };
        let ((top, bottom), near) = (bundle.heights.rows(), bundle.columns.grown(slid));
        let mut walls = Spans::default();
        for index in self.space.bands_over((top - fallen, bottom)) {
            walls.add(&near.and(&self.band(index).wall));
        }
        bundle.columns.and(&walls.grown(slid))
    }

    fn grab_ladders(&mut self, bundle: &Bundle) {
        if self.space.moveset.climb_speed.is_none() {
            return;
        }
        for index in self.space.bands_over(bundle.heights.rows()) {
            let columns = bundle.columns.and(&self.band(index).ladder);
            if !columns.is_empty() {
                self.reach_hold(Hold::Ladder, index, &columns);
            }
        }
    }
}
