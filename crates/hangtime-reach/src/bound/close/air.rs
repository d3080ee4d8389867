//! What a body can choose to do in the air.

use hangtime::analysis::{Air, Bounds};

use super::footholds::Foothold;
use super::propagation::Propagation;
use super::states::{Motion, StateSet};

impl Propagation<'_> {
    /// Follows states that press nothing new to the end of their flight, and launches every other
    /// choice on the way.
    pub(super) fn fly(&mut self, mut states: StateSet) {
        if states.motion.is_dashing {
            return self.dash(states);
        }
        let (scenario, profile) = (self.scenario, self.scenario.profile);
        let way_out =
            Bounds::from(scenario.level.world.bounds()).bottom - scenario.moveset.body.top;
        states.columns = self.arrive(states.heights.rows(), &states.columns);
        let mut has_tapped = false;
        while !states.columns.is_empty() && states.heights.rows().min < way_out {
            self.press_buttons(&states);
            self.use_walls(&states);
            self.grab_ladders(&states);
            let air = states.motion.air;
            let held = air.step(profile, true);
            if air.is_held() {
                let released = air.step(profile, false);
                // A release before a tap's height is assured waits for it, so they all fly one arc.
                let is_repeat =
                    released.air.is_waiting() && std::mem::replace(&mut has_tapped, true);
                if !is_repeat && !released.is_like(&held) {
                    let cut = self.tick(&states, released);
                    self.launch(Motion { is_cut: true, ..cut.motion }, cut.heights, &cut.columns);
                }
            }
            states = self.tick(&states, held);
        }
    }

    fn press_buttons(&mut self, StateSet { motion, heights, columns }: &StateSet) {
        let (profile, moveset) = (self.scenario.profile, &self.scenario.moveset);
        if motion.coyote_ticks > 0 {
            for jump in Air::ground_jumps(profile) {
                self.launch(motion.jumping(jump), *heights, columns);
            }
        }
        if motion.wall_coyote_ticks > 0 {
            self.jump_off_wall(*motion, *heights, columns);
        }
        if motion.air_jumps_used < moveset.jump.air_jumps {
            let jumping = motion.jumping(motion.air.air_jump(profile));
            let air_jumps_used = motion.air_jumps_used + 1;
            self.launch(Motion { air_jumps_used, ..jumping }, *heights, columns);
        }
        if moveset.dash.is_some_and(|dash| motion.air_dashes_used < dash.air_dashes) {
            let air_dashes_used = motion.air_dashes_used + 1;
            let dashing = Motion { air: Air::REST, air_dashes_used, is_dashing: true, ..*motion };
            self.launch(dashing, *heights, columns);
        }
    }

    /// A whole dash at once. It may be cut short anywhere, and it spends no coyote time here.
    fn dash(&mut self, StateSet { motion, heights, columns }: StateSet) {
        let Some(dash) = self.scenario.moveset.dash else { return };
        let length = self.stride_in_air(dash.speed).saturating_mul(dash.ticks.into());
        let columns = self.go_sideways(heights.rows(), &columns, length);
        let resting = StateSet { motion: Motion { is_dashing: false, ..motion }, heights, columns };
        self.launch(resting.motion, heights, &resting.columns);
        self.fall(&resting, 0.0);
    }

    fn grab_ladders(&mut self, states: &StateSet) {
        if self.scenario.moveset.climb_speed.is_none() {
            return;
        }
        for index in self.space.bands_over(states.heights.rows()) {
            let columns = states.columns.and(&self.band(index).climbs);
            if !columns.is_empty() {
                self.reach_foothold(Foothold::Ladder, index, &columns);
            }
        }
    }
}
