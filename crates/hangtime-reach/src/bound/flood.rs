//! The close bound: every vertical motion that the controller can make, with the body free to
//! be anywhere that top speed allows sideways.
//!
//! This file runs the flood. `ground.rs` has what a body can do from floors and ladders, and
//! `air.rs` and `sweep.rs` what it can do in flight, and `ride.rs` what platforms do to it.

use hangtime::Character;
use hangtime::analysis::{self, Air, Units};

use super::Doubt;
use super::band::Band;
use super::cover::Cover;
use super::ground::{Hold, Holds};
use super::heights::Heights;
use super::launches::{Grain, Launches, Moves};
use super::space::Space;
use super::spans::Spans;

/// Why a flood stopped before it had followed everything.
pub(super) enum Stop {
    /// It was asked to stop once the attempt may end, and it may.
    MayEnd,
    GaveUp(Doubt),
}

pub(super) struct Flood<'s> {
    pub(super) space: &'s Space<'s>,
    pub(super) cover: Cover,
    pub(super) launches: Launches,
    pub(super) holds: Holds,
    pub(super) stop: Option<Stop>,
    /// The furthest that a body moves sideways in a tick of flight.
    pub(super) air_step: Units,
    pub(super) stops_at_an_end: bool,
    /// The upward speed of the body that it starts from, in px/s.
    pub(super) start_speed: f64,
    /// By moving platform: whether it is within reach.
    pub(super) is_ridden: Vec<bool>,
    /// Bands looked at and launches made, and how many there may be.
    work: usize,
    budget: usize,
    is_paid_for: Vec<bool>,
}

impl<'s> Flood<'s> {
    pub(super) fn new(space: &'s Space, grain: Grain, budget: usize) -> Self {
        let moveset = &space.moveset;
        let mut flood = Self {
            space,
            cover: Cover::new(space),
            launches: Launches::new(grain),
            holds: Holds::new(space),
            stop: None,
            air_step: space.side_step(moveset.top_side_speed(), moveset.jump.platform_inheritance),
            stops_at_an_end: false,
            start_speed: 0.0,
            is_ridden: vec![false; space.level.world.platforms().len()],
            work: 0,
            budget,
            is_paid_for: vec![false; space.len()],
        };
        flood.cover.longest_move = flood.longest_ground_move();
        if moveset.jump.slope_inheritance > 0.0 && space.features.has_slopes {
            flood.give_up(Doubt::SlopeInheritance);
        }
        flood
    }

    pub(super) fn start_at(&mut self, character: &Character) {
        let body = analysis::body(character);
        let x = (body.left + body.right) / 2;
        let (column, rows) = (Spans::of((x, x)), (body.bottom, body.bottom));
        self.start_speed = Air::of(character).speed();
        self.arrive(rows, &column);
        let band = self.space.bands_over(rows).start;
        if character.is_grounded() {
            self.reach_hold(Hold::Floor, band, &column);
        } else if character.motor().activity() == hangtime::Activity::Climbing {
            self.reach_hold(Hold::Ladder, band, &column);
        } else {
            let analysis::Allowances { coyote_ticks, air_dashes_used, is_dashing } =
                analysis::allowances(character);
            let (air, air_jumps_used) = (Air::of(character), character.motor().air_jumps_used());
            let fresh = Moves::fresh(air, coyote_ticks);
            let moves = Moves { air_jumps_used, air_dashes_used, is_dashing, ..fresh };
            self.launch(moves, Heights::around(rows), &column);
        }
    }

    /// Follows everything that may happen.
    pub(super) fn run(&mut self) {
        while self.stop.is_none() {
            // A stretch at a time, so that full jumps from different heights are never merged.
            if self.leave_next_hold() {
                self.fly_while(Launches::is_urgent);
            } else if !self.launches.is_empty() {
                self.fly_while(|launches| !launches.is_empty());
            } else if !self.ride_platforms() {
                break;
            }
        }
    }

    pub(super) fn fly_while(&mut self, goes_on: impl Fn(&Launches) -> bool) {
        while self.stop.is_none() && goes_on(&self.launches) {
            if let Some(bundle) = self.launches.next() {
                self.fly(bundle);
            }
        }
    }

    pub(super) fn launch(&mut self, moves: Moves, heights: Heights, columns: &Spans) {
        let slices = self.launches.add(moves, heights, columns, MAX_SLICES);
        self.charge(if slices < MAX_SLICES { LAUNCH_COST * slices } else { self.budget });
    }

    /// Records a place at the end of a tick, and returns the part where the attempt goes on.
    pub(super) fn arrive(&mut self, rows: (Units, Units), columns: &Spans) -> Spans {
        let mut alive = Spans::default();
        for index in self.space.bands_over(rows) {
            let band = self.band(index);
            let there = columns.and(&band.free);
            self.cover.visit(self.space, index, &there);
            self.charge(there.len() / 2);
            if self.stops_at_an_end && (self.cover.may_fall_out || there.meets(&band.may_end)) {
                self.stop.get_or_insert(Stop::MayEnd);
            }
            alive.add(&there.without(&band.ends));
        }
        alive
    }

    /// A band, paid for as if this flood had made it, so that a result never depends on another.
    pub(super) fn band(&mut self, index: usize) -> &'s Band {
        static NOTHING: std::sync::LazyLock<Band> = std::sync::LazyLock::new(Band::default);
        if self.stop.is_some() {
            return &NOTHING;
        }
        let band = self.space.band(index);
        let is_new = !std::mem::replace(&mut self.is_paid_for[index], true);
        self.charge(1 + if is_new { band.cost } else { 0 });
        band
    }

    pub(super) fn give_up(&mut self, doubt: Doubt) {
        self.stop.get_or_insert(Stop::GaveUp(doubt));
    }

    pub(super) fn charge(&mut self, work: usize) {
        self.work += work;
        if self.work > self.budget {
            self.give_up(Doubt::Budget);
        }
    }
}

/// What a launch costs in time and memory, counted in bands looked at.
const LAUNCH_COST: usize = 8;

/// The most slices in one launch: a ladder thousands of tiles long.
const MAX_SLICES: usize = 100_000;
