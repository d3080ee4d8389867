//! Holding each hop to a bound of its own, which starts from the last foothold or platform alone.

use std::collections::HashMap;
use std::rc::Rc;

use hangtime::analysis::{self, Bounds, to_units};
use hangtime::{Activity, Character, Event, Events};

use crate::bound::close::{Foothold, Propagation, Stretch, feet_of};
use crate::bound::extremes::{Extremes, contact_zone};
use crate::bound::reach::Bound;
use crate::bound::reach_set::ReachSet;
use crate::bound::space::Space;
use crate::bound::tolerances::SLIDE_SLACK;

/// The bound on one hop, or `None` if it gave up.
type HopBound = Option<Rc<ReachSet>>;

/// Whether a reach set allows a character's position and stance.
pub(in crate::bound) fn allows(space: &Space, set: &ReachSet, body: &Character) -> bool {
    let feet = feet_of(body);
    let band = space.band_at(feet.rows.min);
    set.visited[band].covers(feet.columns)
        && (!body.is_grounded() || set.stood[band].covers(feet.columns))
}

pub(super) struct HopReferee<'a> {
    bound: &'a Bound<'a>,
    space: &'a Space<'a>,
    /// Any body at rest, for the bounds that need one to start from.
    resting: Character,
    by_stretch: HashMap<Stretch, HopBound>,
    /// Each platform's path, with the bound on a flight from it.
    rides: Vec<(Bounds, HopBound)>,
    /// The present hop must stay within one of these.
    current: Vec<HopBound>,
    /// How many more bounds may be worked out. They cost far more than ticks.
    bounds_left: usize,
    /// The flights that were held to a bound from their beginning to their end.
    pub hops: u64,
}

impl<'a> HopReferee<'a> {
    pub fn new(
        bound: &'a Bound<'a>,
        space: &'a Space<'a>,
        resting: Character,
        bounds_left: usize,
    ) -> Self {
        let rides = space.scenario.level.world.platforms().iter().map(|platform| {
            let ride = bound.propagation(space, &resting).run_one_ride(platform);
            (platform.range().into(), ride.map(Rc::new))
        });
        let (by_stretch, rides) = (HashMap::new(), rides.collect());
        Self { bound, space, resting, by_stretch, rides, current: vec![None], bounds_left, hops: 0 }
    }

    /// Begins an attempt. A first fall from rest is left to the bounds on the whole level.
    pub fn restart(&mut self, body: &Character) -> Result<(), &'static str> {
        self.current = vec![None];
        self.begin_next_hop(body, Events::default())
    }

    /// Holds the rest of a flight to a bound that starts from its present state.
    pub fn start_in_flight(&mut self, body: &Character) {
        let mut propagation = self.bound.propagation(self.space, body);
        propagation.start_at(body);
        self.current = vec![self.run(propagation, Vec::new())];
    }

    fn run(&mut self, propagation: Propagation, from: Vec<Stretch>) -> HopBound {
        self.bounds_left = self.bounds_left.checked_sub(1)?;
        let set = propagation.run_one_hop(from);
        // One that gives up has cost the most, and the next is likely to do the same.
        if set.is_none() {
            self.bounds_left /= 3;
        }
        set.map(Rc::new)
    }

    /// Judges one tick, and says what is wrong with it.
    pub fn judge(
        &mut self,
        before: &Character,
        after: &Character,
        events: Events,
    ) -> Result<(), &'static str> {
        if events.contains(Event::Grab) {
            // The tick of the grab is already one of climbing, maybe from the floor above.
            for below in [0, 1] {
                let ladder = self.bound_from(Foothold::Ladder, before, below);
                self.current.extend(ladder);
            }
        }
        if !self.is_within_contact(before, after) {
            return Err("left a platform by more than one tick allows");
        }
        let path = self.path(before, after);
        for (_, ride) in self.rides.iter().filter(|(range, _)| range.overlaps(path)) {
            let address = |bound: &HopBound| bound.as_ref().map(Rc::as_ptr);
            if self.current.iter().all(|known| address(known) != address(ride)) {
                self.current.push(ride.clone());
            }
        }
        let is_bounded = self.current.iter().all(Option::is_some);
        if is_bounded && !self.current.iter().flatten().any(|set| allows(self.space, set, after)) {
            return Err("left the bound on one hop");
        }
        let has_ended = self.space.scenario.level.outcome(after).is_some();
        let has_landed = foothold_of(after, events).is_some();
        let was_flying = foothold_of(before, Events::default()).is_none();
        self.hops += u64::from(is_bounded && was_flying && (has_ended || has_landed));
        if has_ended { Ok(()) } else { self.begin_next_hop(after, events) }
    }

    /// Whether a tick that began on a platform ends in a zone from which a ride's flights start.
    /// Those flights have so much slack that they would hide a zone that is too narrow.
    fn is_within_contact(&self, before: &Character, after: &Character) -> bool {
        let (scenario, feet) = (&self.space.scenario, feet_of(after).columns);
        let world = &scenario.level.world;
        let mut zones = world.platforms().iter().map(|it| contact_zone(scenario, it).columns);
        before.platform(scenario.profile, world).is_none()
            || zones.any(|columns| columns.meets(feet))
    }

    fn begin_next_hop(&mut self, body: &Character, events: Events) -> Result<(), &'static str> {
        let touched = analysis::body(body).grown(1, 1);
        let rides = self.rides.iter().filter(|(range, _)| range.overlaps(touched));
        let mut next: Vec<HopBound> = rides.map(|(_, ride)| ride.clone()).collect();
        if let Some(foothold) = foothold_of(body, events) {
            next.extend(self.bound_from(foothold, body, 0));
            // A body can be wedged against a platform that it does not quite touch.
            let near = touched.grown(SLIDE_SLACK, 0);
            if next.is_empty() && self.rides.iter().all(|(range, _)| !range.overlaps(near)) {
                return Err("is held up where the bound has no foothold");
            }
        }
        if !next.is_empty() {
            self.current = next;
        }
        Ok(())
    }

    /// The bound on a hop from the stretch that lies `below` the feet, if there is one.
    fn bound_from(&mut self, foothold: Foothold, body: &Character, below: i64) -> Option<HopBound> {
        let feet = feet_of(body);
        let band = self.space.band_at(feet.rows.min + below);
        let columns = foothold.stretches(self.space.band(band)).meeting(feet.columns).next()?;
        let stretch = Stretch { foothold, band, columns };
        if !self.by_stretch.contains_key(&stretch) {
            let bound = self.run(self.bound.propagation(self.space, &self.resting), vec![stretch]);
            self.by_stretch.insert(stretch, bound);
        }
        self.by_stretch.get(&stretch).cloned()
    }

    /// A box around all that the body may have touched on a tick. It may go up and come down again.
    fn path(&self, before: &Character, after: &Character) -> Bounds {
        let (scenario, moveset) = (&self.space.scenario, &self.space.scenario.moveset);
        let up_speed = Extremes::of(scenario, before).up_speed;
        let rise = to_units(up_speed * moveset.tick_seconds).max(scenario.climb_stride());
        let path = analysis::body(before).union(analysis::body(after));
        let path = path.grown(moveset.jump.corner_correction + SLIDE_SLACK, 1);
        Bounds { top: path.top - rise.max(moveset.walk.step_up), ..path }
    }
}

/// What holds the body up at the end of a tick, or has just thrown it.
pub(super) fn foothold_of(body: &Character, events: Events) -> Option<Foothold> {
    if body.is_grounded() || events.contains(Event::Spring) {
        Some(Foothold::Floor)
    } else {
        (body.motor().activity() == Activity::Climbing).then_some(Foothold::Ladder)
    }
}
