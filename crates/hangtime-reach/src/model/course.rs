//! A level, prepared for searching under one profile.

use std::ops::Range;

use hangtime::analysis::Moveset;
use hangtime::{Activity, Character, Influence, Level, Outcome, Profile, Rect};

use super::envelope::Envelope;
use super::geometry::{grown, point, union};
use super::map::{Cells, LedgeId, Map, SpotId, Strips};
use super::tolerances::SWITCHED_CLEARANCE_TILES;

/// An index into the goals, then the pickups, then the forbidden places.
pub(crate) type PlaceId = usize;

/// Somewhere to get to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Target {
    Ledge(LedgeId),
    Spot(SpotId),
    Place(PlaceId),
}

/// Whether the attempt goes on after a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Alive,
    Goal,
    Dead,
    /// The body is in one of the course's passages, after which the course no longer holds.
    Passage,
    /// The tick cannot be part of a route: it crossed a shape that the reader skipped, or the budget is spent.
    Void,
}

/// What holds a body up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Support {
    Ledge(LedgeId),
    Platform(usize),
    Ladder,
}

pub(crate) struct Course<'a> {
    pub level: &'a Level,
    pub profile: &'a Profile,
    pub moves: Moveset,
    pub map: Map,
    pub cells: Cells,
    pub envelope: Envelope,
    pub places: Vec<Rect>,
    /// Where each moving platform may bear on a body.
    pub platform_zones: Strips,
    place_strips: Strips,
    /// Where the level has something that is not simulated or is switched, which no route may touch.
    pub unknown_shapes: Strips,
    /// The places at which a body leaves this course for another: keys, unlocks and exits.
    pub passages: Range<PlaceId>,
    passage_strips: Strips,
}

impl<'a> Course<'a> {
    pub fn new(level: &'a Level, profile: &'a Profile) -> Self {
        let (world, moves) = (&level.world, Moveset::of(profile));
        let envelope = Envelope::new(level, profile, &moves);
        let strips = |areas: Vec<Rect>| strips_of(level, areas);
        let places = level.goals.iter().chain(&level.pickups).chain(&level.forbidden);
        let places: Vec<Rect> = places.map(|place| place.area).collect();
        let (across, up) = (envelope.reach(0.0).unwrap_or(0.0), envelope.height);
        let zones = world.platforms().iter().map(|platform| grown(platform.range(), across, up));
        // A shape that may be anywhere in the level weakens proofs, but must not forbid every route.
        let unknown = level.unknown_shapes.iter().map(|shape| shape.area);
        let unknown = unknown.filter(|&area| union(area, world.bounds()) != area);
        let switched = level.unknowns.iter().filter(|it| it.influence == Influence::Switched);
        let clearance = world.tile_size() * SWITCHED_CLEARANCE_TILES;
        let switched =
            switched.flat_map(|it| &it.areas).map(|&it| grown(it, clearance.x, clearance.y));
        Self {
            level,
            profile,
            moves,
            map: Map::new(level, profile, &moves),
            cells: Cells::new(world, hangtime::analysis::to_pixels(moves.hatch_thickness)),
            platform_zones: strips(zones.collect()),
            place_strips: strips(places.clone()),
            unknown_shapes: strips(unknown.chain(switched).collect()),
            passages: 0..0,
            passage_strips: strips(Vec::new()),
            envelope,
            places,
        }
    }

    /// Makes routes end at these places.
    pub fn set_passages(&mut self, passages: Range<PlaceId>) {
        self.passage_strips = strips_of(self.level, self.places[passages.clone()].to_vec());
        self.passages = passages;
    }

    /// The passages that the body is in.
    #[inline]
    pub fn passages_at(&self, body: &Character) -> impl Iterator<Item = PlaceId> {
        let near = self.passage_strips.overlapping(body.rect());
        near.map(|index| self.passages.start + index).filter(|&it| body.overlaps(self.places[it]))
    }

    /// The place with this area. If the level has none, one is added after the level's own, where it
    /// replaces the one that was added before.
    pub fn place_at(&mut self, area: Rect) -> PlaceId {
        self.places.iter().position(|&place| place == area).unwrap_or_else(|| {
            let Level { goals, pickups, forbidden, .. } = self.level;
            self.places.truncate(goals.len() + pickups.len() + forbidden.len());
            self.places.push(area);
            self.place_strips = strips_of(self.level, self.places.clone());
            self.places.len() - 1
        })
    }

    #[inline]
    pub fn fate(&self, body: &Character) -> Fate {
        match self.level.outcome(body) {
            None if !self.passages.is_empty() && self.passages_at(body).next().is_some() => {
                Fate::Passage
            }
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

    /// The box around the feet of a body that is at a target.
    pub fn feet_at(&self, target: Target) -> Rect {
        match target {
            Target::Ledge(ledge) => self.map.ledge_area(ledge),
            Target::Spot(spot) => self.map.spots[spot].area,
            Target::Place(place) => {
                let area = self.places[place];
                Rect { bottom: area.bottom + self.profile.body_size().y, ..area }
            }
        }
    }

    /// Widens a spot to its ledge. A ledge or a place is returned unchanged.
    #[inline]
    pub fn widened(&self, target: Target) -> Target {
        match target {
            Target::Spot(spot) => Target::Ledge(self.map.spots[spot].ledge),
            whole => whole,
        }
    }

    pub fn support(&self, body: &Character) -> Option<Support> {
        if body.motor().activity() == Activity::Climbing {
            return Some(Support::Ladder);
        } else if !body.is_grounded() {
            return None;
        }
        let platform = || self.platform_under(body).map(|(index, _)| Support::Platform(index));
        self.map.ledge_under(body).map(Support::Ledge).or_else(platform)
    }

    /// The index and the box of the moving platform that the body stands on.
    pub fn platform_under(&self, body: &Character) -> Option<(usize, Rect)> {
        let (rect, seconds) = (body.rect(), body.tick() as f64 / self.profile.tick_rate());
        let placed = |index: usize| (index, self.level.world.platforms()[index].rect_at(seconds));
        self.platform_zones.overlapping(rect).map(placed).find(|(_, platform)| {
            platform.top == rect.bottom && platform.left < rect.right && platform.right > rect.left
        })
    }

    /// The nearest whole number of ticks, and at least one.
    pub fn ticks(&self, seconds: f64) -> u32 {
        ((seconds * self.profile.tick_rate()).round() as u32).max(1)
    }

    /// The ticks in a sixtieth of a second, which is as finely as most searches time anything.
    pub fn frame_ticks(&self) -> u32 {
        self.ticks(1.0 / 60.0)
    }
}

fn strips_of(level: &Level, areas: Vec<Rect>) -> Strips {
    Strips::new(areas, level.world.bounds(), 4.0 * level.world.tile_size().x)
}
