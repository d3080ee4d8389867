//! What a body can choose to do in the air.

use hangtime::analysis::moveset::Dash;
use hangtime::analysis::{Air, Bounds};

use super::footholds::Foothold;
use super::propagation::Propagation;
use super::states::{Motion, StateSet};

impl Propagation<'_> {
    /// Follows states that press nothing new to the end of their flight, and launches every other
    /// choice on the way.
    pub(super) fn fly(&mut self, mut states: StateSet) {
        if states.motion.dash_ticks > 0 {
            return self.dash(states);
        }
        let (scenario, profile) = (self.scenario, self.scenario.profile);
        let way_out =
            Bounds::from(scenario.level.world.bounds()).bottom - scenario.moveset.body.top;
        self.show(&states);
        states.columns = self.arrive(states.heights.rows(), &states.columns);
        let (mut has_tapped, mut was_changing) = (false, false);
        while !states.columns.is_empty() && states.heights.rows().min < way_out {
            let air = states.motion.air;
            let held = air.step(profile, true);
            // Falls at top speed are all alike, so launching them once more lets them merge.
            let is_steady =
                air.speed() < 0.0 && held.air.key() == air.key() && states.motion.is_timeless();
            if is_steady && was_changing && !self.flights.is_fine() {
                return self.launch(states.motion, states.heights, &states.columns);
            }
            was_changing |= !is_steady;
            self.press_buttons(&states);
            self.use_walls(&states);
            self.grab_ladders(&states);
            if air.is_held() {
                let released = air.step(profile, false);
                // A release before a tap's height is assured waits for it, so they all fly one arc.
                let is_repeat =
                    released.air.is_waiting() && std::mem::replace(&mut has_tapped, true);
                if !is_repeat && !released.is_like(&held) {
                    let cut = self.tick(&states, released);
                    self.branch(StateSet { motion: Motion { is_cut: true, ..cut.motion }, ..cut });
                }
            }
            states = self.tick(&states, held);
        }
    }

    fn press_buttons(&mut self, states: &StateSet) {
        let StateSet { motion, heights, columns, .. } = states;
        let (profile, moveset) = (self.scenario.profile, &self.scenario.moveset);
        if motion.coyote_ticks > 0 {
            for jump in Air::ground_jumps(profile) {
                self.branch(StateSet { motion: motion.jumping(jump), ..states.clone() });
            }
        }
        if motion.wall_coyote_ticks > 0 {
            self.jump_off_wall(*motion, None, *heights, columns);
        }
        if motion.air_jumps_used < moveset.jump.air_jumps {
            let jumping = motion.jumping(motion.air.air_jump(profile));
            let air_jumps_used = motion.air_jumps_used + 1;
            let push = jumping.push.filter(|_| moveset.jump.air_jump_boost == 1.0);
            self.launch(Motion { air_jumps_used, push, ..jumping }, *heights, columns);
        }
        let is_ready = |dash: &Dash| motion.air_dashes_used < dash.air_dashes;
        if let Some(dash) = moveset.dash.filter(is_ready).filter(|_| motion.cooldown_ticks == 0) {
            let used = Motion { air_dashes_used: motion.air_dashes_used + 1, ..*motion };
            self.launch(self.dashing(used, dash.ticks), *heights, columns);
        }
    }

    fn grab_ladders(&mut self, states: &StateSet) {
        if !self.scenario.features.has_ladders {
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
