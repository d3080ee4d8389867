//! One tick of flight for a state set, in the controller's three legs: up, sideways, down.

use hangtime::Side;
use hangtime::analysis::{Air, AirStep, Units, to_units};

use super::footholds::Foothold;
use super::propagation::Propagation;
use super::states::{Motion, Push, StateSet};
use crate::bound::heights::Heights;
use crate::bound::spans::{Span, Spans};
use crate::bound::tolerances::SLIDE_SLACK;

impl Propagation<'_> {
    /// Returns the bodies that meet nothing. Those that land, bump or slide are launched anew.
    pub(super) fn tick(&mut self, states: &StateSet, step: AirStep) -> StateSet {
        let AirStep { rise, fall, air } = step;
        let sideways = self.air_stride + self.scenario.moveset.jump.corner_correction;
        let longest = sideways + to_units(rise + fall) + SLIDE_SLACK;
        self.set.longest_move = self.set.longest_move.max(longest);

        let mut risen = StateSet {
            motion: Motion { air, ..states.motion.a_tick_later() },
            heights: states.heights.lowered(-rise),
            ..states.clone()
        };
        if rise > 0.0 {
            self.rise(states.heights.rows(), &mut risen, fall);
        }
        // Under `velocity-first`, the tick that ends a rise gains no height.
        let was_rising = rise > 0.0 || states.motion.air.speed() > 0.0;
        for apart in risen.split_by_momentum() {
            let apart = self.finish_tick(apart, fall, was_rising);
            self.branch(apart);
        }
        self.finish_tick(risen, fall, was_rising)
    }

    /// The legs that follow the rise.
    fn finish_tick(&mut self, mut states: StateSet, fall: f64, was_rising: bool) -> StateSet {
        let rows = states.heights.rows();
        if let Some(push) = states.motion.push {
            // Whatever stops a body takes its push away, or lets the bound's body get ahead of it.
            let stopped = self.obstructed(&states, push.toward);
            if !stopped.is_empty() {
                let motion = Motion { push: None, ..states.motion };
                let free = StateSet::new(motion, states.heights, stopped);
                let free = self.finish_tick(free, fall, was_rising);
                self.launch(free.motion, free.heights, &free.columns);
            }
            self.follow_push(&mut states, push);
        } else if let Some(momentum) = &mut states.momentum {
            states.columns = self.steer(momentum, rows, &states.columns);
        } else {
            states.columns = self.go_sideways(rows, &states.columns, self.air_stride);
        }
        if states.motion.air.speed() <= 0.0 {
            // Merging can lift a cut jump above the full one, which would understate a miss.
            if was_rising && !states.motion.is_cut {
                self.set.add_to_outline(rows.min, &states.columns);
            }
            states = self.fall(&states, fall);
        }
        self.show(&states);
        states.columns = self.arrive(states.heights.rows(), &states.columns);
        states
    }

    /// The columns from which a tick's move toward this side may meet something.
    fn obstructed(&mut self, states: &StateSet, toward: Side) -> Spans {
        let (behind, mut stopped) =
            (Span::new(-self.air_stride, -1).toward(toward), Spans::default());
        for index in self.space.bands_over(states.heights.rows()) {
            let band = self.band(index);
            let there = states.columns.and(&band.free);
            let met = there.grown(self.air_stride).and(&band.obstructed);
            stopped.add(&there.and(&met.shifted(behind, &Spans::of(Span::ALL))));
        }
        stopped
    }

    /// The sideways leg of bodies that are being pushed from a wall, and meet nothing.
    fn follow_push(&mut self, states: &mut StateSet, Push { toward, age }: Push) {
        let moves = Span::new(self.push_strides[usize::from(age)], self.air_stride).toward(toward);
        let mut moved = Spans::default();
        for index in self.space.bands_over(states.heights.rows()) {
            moved.add(&states.columns.shifted(moves, &self.band(index).free));
        }
        let goes_on = usize::from(age) + 1 < self.push_strides.len();
        states.motion.push = goes_on.then_some(Push { toward, age: age + 1 });
        states.columns = moved;
    }

    /// Takes states that are already at their new heights, and removes the columns that a ceiling
    /// stops on the way up from these rows.
    fn rise(&mut self, from: Span, states: &mut StateSet, fall: f64) {
        let (to, correction) =
            (states.heights.rows(), self.scenario.moveset.jump.corner_correction);
        for index in self.space.bands_over(Span::new(to.min, from.max)).rev() {
            let (band, rows) = (self.band(index), self.space.rows(index));
            if is_crossed_by_all(rows, to.max, from.min) {
                states.columns = states.columns.and(&band.free);
            }
            if !states.columns.meets(&band.ceiling) {
                continue;
            }
            let columns = states.columns.and(&band.ceiling);
            let momentum = states.momentum.clone();
            // Only level ceilings and corners are slipped round, and those have rows of their own.
            if correction > 0 && rows.min == rows.max {
                let above = &self.band(index - 1).free;
                states.columns.add(&columns.spread(correction, &band.free).and(above));
                if let Some(momentum) = &mut states.momentum {
                    self.slip(momentum, index, &columns);
                }
            }
            let air = if states.motion.air.speed() > 0.0 { Air::REST } else { states.motion.air };
            let motion = Motion { air, ..states.motion };
            let bumped = StateSet { motion, heights: Heights::at(rows), columns, momentum };
            let bumped = self.finish_tick(bumped, fall, true);
            self.branch(bumped);
        }
    }

    /// One-way platforms are both landed on and passed, as a body may drop through them.
    pub(super) fn fall(&mut self, states: &StateSet, distance: f64) -> StateSet {
        self.snap_to_ledges(states);
        let heights = states.heights.lowered(distance);
        let (from, to) = (states.heights.rows(), heights.rows());
        let mut columns = states.columns.clone();
        for index in self.space.bands_over(Span::new(from.min, to.max)) {
            let (band, rows) = (self.band(index), self.space.rows(index));
            if is_crossed_by_all(rows, from.max, to.min) {
                columns = columns.and(&band.free);
            }
            if rows.min == rows.max {
                self.set.add_to_outline(rows.min, &columns.and(&band.free));
            }
            if columns.meets(&band.floor) {
                self.reach_foothold(Foothold::Floor, index, &columns.and(&band.floor));
            }
            if columns.meets(&band.steep) {
                // The body keeps its speed, and spends the rest of its fall on going sideways.
                let slid = columns.and(&band.steep).grown(to_units(distance) + SLIDE_SLACK);
                let heights = Heights::around(Span::new(rows.min.max(from.min), to.max));
                self.launch(states.motion, heights.widened(self.flights.slice()), &slid);
            }
        }
        StateSet { motion: states.motion, heights, columns, momentum: states.momentum.clone() }
    }
}

/// Whether a band has one of the rows from `top` to `bottom`, which every body of a set passes.
/// Only such a band can rule a column out for the whole set.
fn is_crossed_by_all(band: Span, top: Units, bottom: Units) -> bool {
    band.meets(Span::new(top, bottom))
}
