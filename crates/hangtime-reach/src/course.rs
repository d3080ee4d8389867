//! A level and a profile, prepared for searching, with the budget that every search draws on.

use std::cell::Cell;

use hangtime::{Activity, Character, Events, Input, Level, Outcome, Profile, Rect};

use crate::map::{Cells, LedgeId, Map, SpotId, Strips, grown, point, union};
use crate::search::Envelope;

/// The states that one part of a check may step through at an effort of 1: a few seconds' work.
const BUDGET: u64 = 20_000_000;

/// An index into the goals, then the pickups, then the forbidden places.
pub(crate) type PlaceId = usize;

/// Somewhere to get to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Target {
    Ledge(LedgeId),
    Spot(SpotId),
    Place(PlaceId),
}

/// How a body stands after a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Alive,
    Goal,
    Dead,
    /// The tick proves nothing: it crossed a shape that the reader skipped, or the budget is spent.
    Void,
}

/// What holds a body up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Perch {
    Ledge(LedgeId),
    Platform(usize),
    Ladder,
}

pub(crate) struct Course<'a> {
    pub level: &'a Level,
    pub profile: &'a Profile,
    pub map: Map,
    pub cells: Cells,
    pub envelope: Envelope,
    pub places: Vec<Rect>,
    pub effort: u32,
    /// Where each moving platform may bear on a body.
    pub platform_zones: Strips,
    place_strips: Strips,
    unknown_shapes: Strips,
    spent: Cell<u64>,
    limit: Cell<u64>,
}

impl<'a> Course<'a> {
    pub fn new(level: &'a Level, profile: &'a Profile, effort: u32) -> Self {
        let (world, envelope) = (&level.world, Envelope::new(level, profile));
        let strips =
            |areas: Vec<Rect>| Strips::new(areas, world.bounds(), 4.0 * world.tile_size().x);
        let places = level.goals.iter().chain(&level.pickups).chain(&level.forbidden);
        let places: Vec<Rect> = places.map(|place| place.area).collect();
        let (across, up) = (envelope.reach(0.0).unwrap_or(0.0), envelope.height);
        let zones = world.platforms().iter().map(|platform| grown(platform.range(), across, up));
        // One that may be anywhere stands in no particular route's way.
        let unknown = level.unknown_shapes.iter().map(|shape| shape.area);
        let unknown = unknown.filter(|&area| union(area, world.bounds()) != area);
        Self {
            level,
            profile,
            map: Map::new(level, profile),
            cells: Cells::new(world),
            platform_zones: strips(zones.collect()),
            place_strips: strips(places.clone()),
            unknown_shapes: strips(unknown.collect()),
            envelope,
            places,
            effort,
            spent: Cell::new(0),
            limit: Cell::new(BUDGET * u64::from(effort)),
        }
    }

    /// Plays one tick, at the cost of one state.
    #[inline]
    pub fn step(&self, body: &mut Character, input: Input) -> (Events, Fate) {
        let before = (!self.unknown_shapes.is_empty()).then(|| body.rect());
        let events = body.step(self.profile, &self.level.world, input);
        self.spend(1);
        let is_unknown =
            |before| self.unknown_shapes.overlapping(union(before, body.rect())).next();
        let is_void = self.is_spent() || before.and_then(is_unknown).is_some();
        (events, if is_void { Fate::Void } else { self.fate(body) })
    }

    #[inline]
    pub fn fate(&self, body: &Character) -> Fate {
        match self.level.outcome(body) {
            None => Fate::Alive,
            Some(Outcome::Goal) => Fate::Goal,
            Some(_) => Fate::Dead,
        }
    }

    #[inline]
    pub fn is_at(&self, target: Target, body: &Character, fate: Fate) -> bool {
        match target {
            Target::Ledge(ledge) => {
                fate == Fate::Alive && self.map.ledge_under(body) == Some(ledge)
            }
            Target::Spot(spot) => {
                fate == Fate::Alive && self.spots_under(body).any(|id| id == spot)
            }
            Target::Place(place) => {
                (fate == Fate::Goal || (fate != Fate::Void && !self.is_goal(place)))
                    && body.overlaps(self.places[place])
            }
        }
    }

    /// Every spot that the body stands on: two, if it is on the line between them.
    #[inline]
    pub fn spots_under(&self, body: &Character) -> impl Iterator<Item = SpotId> {
        let spots = body.is_grounded().then(|| self.map.spots_in(point(body.position())));
        spots.into_iter().flatten()
    }

    /// The places that the body has reached on this tick.
    #[inline]
    pub fn places_at(&self, body: &Character, fate: Fate) -> impl Iterator<Item = PlaceId> {
        self.places_in(body.rect())
            .filter(move |&place| self.is_at(Target::Place(place), body, fate))
    }

    #[inline]
    pub fn places_in(&self, area: Rect) -> impl Iterator<Item = PlaceId> {
        self.place_strips.overlapping(area)
    }

    pub fn is_goal(&self, place: PlaceId) -> bool {
        place < self.level.goals.len()
    }

    /// A place's area, or where the middle of a body on a spot or a ledge is.
    pub fn area_of(&self, target: Target) -> Rect {
        let feet = match target {
            Target::Place(place) => return self.places[place],
            Target::Spot(spot) => self.map.spots[spot].feet,
            Target::Ledge(ledge) => self.map.ledge_area(ledge).centre(),
        };
        Rect::new(feet.x, feet.y - self.profile.body_size().y / 2.0, 0.0, 0.0)
    }

    /// The ledge of a spot, and anything else as it is.
    #[inline]
    pub fn whole_of(&self, target: Target) -> Target {
        match target {
            Target::Spot(spot) => Target::Ledge(self.map.spots[spot].ledge),
            whole => whole,
        }
    }

    pub fn perch(&self, body: &Character) -> Option<Perch> {
        if body.motor().activity() == Activity::Climbing {
            return Some(Perch::Ladder);
        } else if !body.is_grounded() {
            return None;
        }
        let (rect, seconds) = (body.rect(), body.tick() as f64 / self.profile.tick_rate());
        let carries = |&index: &usize| {
            let platform = self.level.world.platforms()[index].rect_at(seconds);
            platform.top == rect.bottom && platform.left < rect.right && platform.right > rect.left
        };
        let platform = || self.platform_zones.overlapping(rect).find(carries).map(Perch::Platform);
        self.map.ledge_under(body).map(Perch::Ledge).or_else(platform)
    }

    /// The nearest whole number of ticks, and at least one.
    pub fn ticks(&self, seconds: f64) -> u32 {
        ((seconds * self.profile.tick_rate()).round() as u32).max(1)
    }

    /// The ticks in a sixtieth of a second, which is as finely as most searches time anything.
    pub fn beat(&self) -> u32 {
        self.ticks(1.0 / 60.0)
    }

    #[inline]
    pub fn spend(&self, states: u64) {
        self.spent.set(self.spent.get() + states);
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.spent.get() > self.limit.get()
    }

    /// Gives the next part of the check a budget of its own.
    pub fn renew_budget(&self) {
        self.allow(BUDGET * u64::from(self.effort));
    }

    /// Makes the budget this many more states.
    pub fn allow(&self, states: u64) {
        self.limit.set(self.spent() + states);
    }
}
