//! The close bound: every vertical motion that the controller can make, with the body free to be
//! anywhere that top speed allows sideways.
//!
//! A [`Propagation`] is a worklist algorithm that runs to a fixed point. Its work is of two kinds.
//! A [`Stretch`] of floor or ladder that has been reached *launches* every flight that can begin on
//! it. A launched `StateSet` is stepped tick by tick until nothing is left of it, and on the way it
//! reaches more stretches and launches every choice that a player has in the air. Each feature has
//! a file, and this one has the order of the work.

mod air;
mod dash;
mod footholds;
mod ground;
mod handover;
mod ladders;
mod ledges;
mod platforms;
mod propagation;
mod states;
mod steer;
mod sweep;
mod walls;
mod worklist;

use hangtime::analysis::{self, Air, Allowances};
use hangtime::{Activity, Character};

pub(super) use footholds::{Foothold, Stretch};
pub(super) use handover::{Handover, regions};
pub(super) use propagation::{Halt, Propagation};
use states::{Motion, StateSet};
pub(super) use worklist::Merging;
use worklist::Worklist;

use super::heights::Heights;
use super::reach_set::ReachSet;
use super::spans::{Region, Span, Spans};
use super::transport::Arrival;

/// The result of a propagation that ran to its end.
pub(super) struct FixedPoint {
    pub set: ReachSet,
    /// Whether a moving platform is within reach.
    pub meets_a_platform: bool,
}

/// The position of the middle of a character's feet.
pub(super) fn feet_of(character: &Character) -> Region {
    let body = analysis::body(character);
    Region { columns: Span::at((body.left + body.right) / 2), rows: Span::at(body.bottom) }
}

impl Propagation<'_> {
    /// Adds a character's exact state to the work.
    pub(super) fn start_at(&mut self, character: &Character) {
        let Region { columns, rows } = feet_of(character);
        let (columns, band) = (Spans::of(columns), self.space.band_at(rows.min));
        self.arrive(rows, &columns);
        let is_climbing = character.motor().activity() == Activity::Climbing;
        if character.is_grounded() {
            self.reach_foothold(Foothold::Floor, band, &columns);
        } else if is_climbing {
            self.reach_foothold(Foothold::Ladder, band, &columns);
        }
        // What holds the body up as the level was read may not be there.
        let is_held_up = character.is_grounded() || is_climbing;
        if !is_held_up || self.scenario.alterations.has_doubtful_pieces() {
            self.start_in_the_air(character, Heights::around(rows), columns);
        }
    }

    /// Adds places where something may put the body.
    pub(super) fn arrive_at(&mut self, arrivals: &[Arrival]) {
        for Arrival { band, columns } in arrivals {
            for columns in columns.and(&self.band(*band).free).iter() {
                self.footholds.push(Stretch { foothold: Foothold::Ladder, band: *band, columns });
            }
        }
    }

    fn start_in_the_air(&mut self, character: &Character, heights: Heights, columns: Spans) {
        let Allowances { coyote_ticks, wall_coyote_ticks, air_dashes_used, is_dashing, drift: _ } =
            analysis::allowances(character);
        let motion = Motion {
            wall_coyote_ticks,
            air_jumps_used: character.motor().air_jumps_used(),
            air_dashes_used,
            ..Motion::fresh(Air::of(character), coyote_ticks)
        };
        self.launch(motion, heights, &columns);
        if let Some(dash) = self.scenario.moveset.dash.filter(|_| is_dashing) {
            self.launch(self.dashing(motion, dash.ticks), heights, &columns);
        }
        if character.motor().wall().is_some() {
            self.jump_off_wall(motion, None, heights, &columns);
            self.stay_at_wall(&StateSet::new(motion, heights, columns));
        }
    }

    /// Follows everything that may happen.
    pub(super) fn run(mut self) -> Result<FixedPoint, Halt> {
        self.settle();
        self.finish()
    }

    /// Does all of the work that there is so far. Returns false if it halted.
    pub(super) fn settle(&mut self) -> bool {
        while self.halt.is_none() {
            // A stretch at a time, so that full jumps from different heights are never merged.
            if let Some(stretch) = self.footholds.pop() {
                self.leave(vec![stretch]);
                self.fly_while(Worklist::is_urgent);
            } else if !self.flights.is_empty() {
                self.fly_while(|flights| !flights.is_empty());
            } else if !self.ride_platforms() {
                break;
            }
        }
        self.halt.is_none()
    }

    /// Launches every flight from these stretches, and from all that are joined to them.
    fn leave(&mut self, mut joined: Vec<Stretch>) {
        while self.halt.is_none()
            && let Some(stretch) = joined.pop()
        {
            if self.footholds.take(stretch) {
                match stretch.foothold {
                    Foothold::Floor => self.leave_floor(stretch, &mut joined),
                    Foothold::Ladder => self.leave_ladder(stretch, &mut joined),
                }
            }
        }
    }

    fn fly_while(&mut self, goes_on: impl Fn(&Worklist) -> bool) {
        while self.halt.is_none() && goes_on(&self.flights) {
            if let Some(states) = self.flights.pop() {
                self.fly(states);
            }
        }
    }

    fn finish(self) -> Result<FixedPoint, Halt> {
        let meets_a_platform = self.is_ridden.contains(&true);
        self.halt.map_or(Ok(FixedPoint { set: self.set, meets_a_platform }), Err)
    }
}

/// Bounds on a single hop, for the soak. In a whole level one flight hides another's mistakes.
#[cfg(test)]
impl Propagation<'_> {
    /// Follows the flights from these stretches and those launched already, until they land.
    pub(super) fn run_one_hop(mut self, from: Vec<Stretch>) -> Option<ReachSet> {
        self.leave(from);
        self.fly_while(|flights| !flights.is_empty());
        self.finish().ok().map(|fixed_point| fixed_point.set)
    }

    /// Follows the flights from a platform until they land.
    pub(super) fn run_one_ride(mut self, platform: &hangtime::Platform) -> Option<ReachSet> {
        let mut floors = self.ride(platform);
        // A tick that begins on the platform may walk onto a floor beside it, and off that.
        let zone = super::extremes::contact_zone(self.scenario, platform);
        let rows = Span::new(zone.rows.min - self.scenario.moveset.walk.step_up, zone.rows.max);
        for band in self.space.bands_over(rows) {
            let safe = Spans::of(zone.columns.grown(self.scenario.ground_stride()))
                .without(&self.band(band).ends);
            self.join_floors(self.space.rows(band), &safe, &mut floors);
        }
        self.run_one_hop(floors)
    }
}
