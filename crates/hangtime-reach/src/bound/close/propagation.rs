//! The state of the close bound while it runs, and the few operations that every move is made of.

use std::sync::LazyLock;

use hangtime::analysis::{FAR, Units, to_pixels};

use super::footholds::{Foothold, Footholds, Stretch};
use super::states::{Lookout, Motion, StateSet};
use super::worklist::{Merging, Worklist};
use crate::bound::band::Band;
use crate::bound::extremes::Extremes;
use crate::bound::heights::Heights;
use crate::bound::meter::Meter;
use crate::bound::push;
use crate::bound::reach_set::ReachSet;
use crate::bound::scenario::Scenario;
use crate::bound::space::Space;
use crate::bound::spans::{Span, Spans};
use crate::bound::tolerances::LAUNCH_COST;
use crate::model::Doubt;

/// Why a propagation stopped short of its fixed point.
#[derive(Debug)]
pub(in crate::bound) enum Halt {
    /// It was asked to halt once the attempt may end, and it may.
    MayEnd,
    GaveUp(Doubt),
}

/// One run of the close bound.
pub(in crate::bound) struct Propagation<'s> {
    pub space: &'s Space<'s>,
    pub extremes: Extremes,
    /// Whether to halt as soon as the attempt may end.
    pub halts_at_an_end: bool,
    pub(super) scenario: &'s Scenario<'s>,
    pub(super) set: ReachSet,
    pub(super) flights: Worklist,
    pub(super) footholds: Footholds,
    /// By moving platform: whether it is within reach.
    pub(super) is_ridden: Vec<bool>,
    pub(super) halt: Option<Halt>,
    /// The furthest that a body moves sideways in a tick of flight.
    pub(super) air_stride: Units,
    /// By tick: the least that a wall jump moves it from the wall, if that is followed.
    pub(super) push_strides: Vec<Units>,
    pub(super) meter: Meter,
    pub(super) lookouts: Vec<Lookout>,
    /// By band: where bodies are followed, unless that is everywhere.
    confines: Option<Vec<Spans>>,
}

impl<'s> Propagation<'s> {
    pub fn new(space: &'s Space, extremes: Extremes, merging: Merging, budget: usize) -> Self {
        let scenario = &space.scenario;
        let mut propagation = Self {
            space,
            extremes,
            halts_at_an_end: false,
            scenario,
            set: ReachSet::empty(space),
            flights: Worklist::new(merging),
            footholds: Footholds::new(space.len()),
            is_ridden: vec![false; scenario.level.world.platforms().len()],
            halt: None,
            air_stride: 0,
            push_strides: Vec::new(),
            meter: Meter::new(space, budget),
            lookouts: Vec::new(),
            confines: None,
        };
        propagation.air_stride = propagation.stride_in_air(scenario.moveset.top_side_speed());
        let (stride, drift) = (propagation.air_stride, propagation.stride_in_air(0.0));
        propagation.push_strides = push::least_strides(scenario, stride, drift);
        propagation.set.longest_move = propagation.longest_foothold_move();
        if scenario.moveset.jump.slope_inheritance > 0.0 && scenario.features.has_slopes {
            propagation.give_up(Doubt::SlopeInheritance);
        }
        if scenario.moveset.jump.cuts_on_every_release {
            propagation.give_up(Doubt::RepeatedRelease);
        }
        propagation
    }

    /// The furthest that a tick in the air goes at this speed, with what the body has inherited.
    pub(super) fn stride_in_air(&self, speed: f64) -> Units {
        let share = self.scenario.moveset.jump.platform_inheritance;
        self.scenario.stride(speed + self.extremes.start_drift, share)
    }

    /// At least how far a tick that begins on a floor or a ladder strays from one. Every floor
    /// that a walk passes is recorded, so a flight of steps counts as one.
    pub fn longest_foothold_move(&self) -> Units {
        let Scenario { moveset, features, .. } = self.scenario;
        let (stride, walk) = (self.scenario.ground_stride(), moveset.walk);
        let gradient = if features.has_slopes { walk.max_gradient.max(1.0) } else { 1.0 };
        let walking = (stride as f64 * gradient) as Units + walk.step_up + walk.step_down;
        let climbing = self.scenario.climb_stride() + stride + moveset.jump.corner_correction;
        walking.max(climbing).max(self.scenario.longest_hatch())
    }

    /// Counts these floors, by band, as left from already.
    pub fn skip_floors(&mut self, floors: &[Spans]) {
        for (band, columns) in floors.iter().enumerate() {
            self.footholds.skip(Foothold::Floor, band, columns);
        }
    }

    /// Follows no body once it is outside these columns, by band.
    pub fn confine_to(&mut self, columns: Vec<Spans>) {
        self.confines = Some(columns);
    }

    /// Puts bodies in the air on the worklist.
    pub(super) fn launch(&mut self, motion: Motion, heights: Heights, columns: &Spans) {
        match self.flights.add(motion, heights, columns) {
            Some(slices) => self.charge(LAUNCH_COST * slices),
            None => self.give_up(Doubt::Budget),
        }
    }

    /// The same for bodies that keep their momentum, if that is known.
    pub(super) fn branch(&mut self, states: StateSet) {
        if states.momentum.is_none() {
            self.launch(states.motion, states.heights, &states.columns);
        } else if !states.columns.is_empty() {
            self.flights.add_unmerged(states);
            self.charge(LAUNCH_COST);
        }
    }

    /// The same for bodies that leave a foothold. The margin is added here, once for each flight.
    pub(super) fn launch_off(&mut self, motion: Motion, heights: Heights, columns: &Spans) {
        let margin = self.scenario.alterations.margin;
        if margin == 0 {
            return self.launch(motion, heights, columns);
        }
        let further = self.go_sideways(heights.rows(), columns, margin);
        self.launch(motion, heights.union(heights.lowered(-to_pixels(margin))), &further);
    }

    /// Records positions at the end of a tick, and returns the columns where the attempt goes on.
    pub(super) fn arrive(&mut self, rows: Span, columns: &Spans) -> Spans {
        let mut alive = Spans::default();
        for index in self.space.bands_over(rows) {
            let band = self.band(index);
            let mut there = columns.and(&band.free);
            if let Some(confines) = &self.confines {
                there = there.and(&confines[index]);
            }
            self.set.visit(self.space, index, &there);
            self.charge(there.len() / 2);
            if self.halts_at_an_end && (self.set.may_fall_out || there.meets(&band.may_end)) {
                self.halt.get_or_insert(Halt::MayEnd);
            }
            alive.add(&there.without(&band.ends));
        }
        alive
    }

    /// Bodies in these columns may end a tick on a floor or a ladder of this band.
    pub fn reach_foothold(&mut self, foothold: Foothold, index: usize, columns: &Spans) {
        let band = self.band(index);
        if foothold == Foothold::Floor {
            self.arrive(self.space.rows(index), columns);
            self.set.stood[index].add(columns);
        }
        for span in columns.without(&band.ends).iter() {
            for columns in foothold.stretches(self.band(index)).meeting(span) {
                self.footholds.push(Stretch { foothold, band: index, columns });
            }
        }
    }

    /// Where a level move of up to `distance` leads, from any of these rows.
    pub(super) fn go_sideways(&mut self, rows: Span, columns: &Spans, distance: Units) -> Spans {
        let mut moved = Spans::default();
        for index in self.space.bands_over(rows) {
            moved.add(&columns.spread(distance.min(FAR), &self.band(index).free));
        }
        moved
    }

    /// Looks at a band. After a halt every band is empty, which winds up the work in progress.
    pub fn band(&mut self, index: usize) -> &'s Band {
        static EMPTY: LazyLock<Band> = LazyLock::new(Band::default);
        if self.halt.is_some() {
            return &EMPTY;
        }
        let band = self.meter.band(self.space, index);
        self.charge(0);
        band
    }

    pub(super) fn charge(&mut self, work: usize) {
        self.meter.charge(work);
        if self.meter.is_spent() {
            self.give_up(Doubt::Budget);
        }
    }

    pub(super) fn give_up(&mut self, doubt: Doubt) {
        self.halt.get_or_insert(Halt::GaveUp(doubt));
    }
}
