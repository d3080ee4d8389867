//! A level with its unlocks, and everything in it that can be asked about.

use std::collections::BTreeSet;
use std::ops::Range;

use hangtime::analysis::Moveset;
use hangtime::{
    Attempt, Character, Group, Groups, Level, Material, Place, Profile, Rect, Unlocks, Vec2,
};

use crate::bound::{Change, Teleport};
use crate::model::geometry::{grown, point, touches, union};
use crate::model::tolerances::{DOORS_BESIDE_AN_ENTRANCE, SMALL_WORLD_SPOTS};
use crate::model::{Map, Options};

/// An index into the goals, the pickups, the forbidden places, the rooms and then the exits.
pub(super) type SiteId = usize;

/// How far a start or an arrival may be moved to make the body fit.
const NUDGE_TILES: f64 = 2.0;

pub(super) struct Game<'a> {
    pub level: &'a Level,
    pub unlocks: &'a Unlocks,
    pub options: Options,
    pub start: Attempt<'a>,
    /// Each with only the names that matter in its `gives`.
    pub sites: Vec<Place>,
    pub goals: Range<SiteId>,
    pub pickups: Range<SiteId>,
    pub forbidden: Range<SiteId>,
    pub rooms: Range<SiteId>,
    pub exits: Range<SiteId>,
    /// The names that open, unlock or order something. Holding any other changes nothing.
    pub names: Groups,
    /// The unlocks that change arcs, so that holding one may also take a way away.
    pub retunings: Groups,
    /// The names that a site needs and no pickup gives.
    pub not_given: Groups,
    /// The box of each block of each door.
    pub doors: Vec<(Group, Rect)>,
    /// The floors as they are once everything is held.
    pub map: Map,
}

impl<'a> Game<'a> {
    pub fn new(
        level: &'a Level,
        unlocks: &'a Unlocks,
        options: &Options,
        start: Character,
        held: Groups,
    ) -> Self {
        let start = Attempt::with_unlocks(level, unlocks, start, held);
        let mut doors = Vec::new();
        level.world.blocks(|block| doors.extend(block.group.map(|it| (it, block.shape.bounds()))));

        // A head that pokes into the room above has not entered it, so all of the body must.
        let body = start.character().rect();
        let rooms = level.rooms.iter().map(|room| {
            let inset = |body: f64, room: f64| -body.min(0.49 * room);
            let across = inset(body.width(), room.area.width());
            Place::new(
                &room.name,
                grown(room.area, across, inset(body.height(), room.area.height())),
            )
        });
        let mut sites = Vec::new();
        let mut add = |places: Vec<Place>| {
            let first = sites.len();
            sites.extend(places);
            first..sites.len()
        };
        let goals = add(level.goals.clone());
        let pickups = add(level.pickups.clone());
        let forbidden = add(level.forbidden.clone());
        let rooms = add(rooms.collect());
        let exits = add(level.exits.iter().map(|exit| exit.place.clone()).collect());

        let opened: Groups = doors.iter().map(|&(group, _)| group).collect();
        let names =
            sites.iter().fold(opened | unlocks.groups(), |all, it| all | it.needs | it.after);
        for (id, site) in sites.iter_mut().enumerate() {
            site.gives = if pickups.contains(&id) { site.gives & names } else { Groups::NONE };
            if forbidden.contains(&id) {
                site.needs = Groups::NONE;
            }
        }
        let given = sites.iter().fold(held, |all, it| all | it.gives);
        let profile = unlocks.profile(names);
        Self {
            map: Map::new(&level.holding(names), profile, &Moveset::of(profile)),
            retunings: retunings(unlocks),
            not_given: sites.iter().fold(Groups::NONE, |all, it| all | it.needs) - given,
            options: *options,
            level,
            unlocks,
            start,
            sites,
            goals,
            pickups,
            forbidden,
            rooms,
            exits,
            names,
            doors,
        }
    }

    pub fn profile(&self, held: Groups) -> &'a Profile {
        self.unlocks.profile(held - self.not_given)
    }

    pub fn names_of(&self, names: Groups) -> Vec<String> {
        self.level.names_of(names).map(str::to_owned).collect()
    }

    /// The names that matter, of those that an attempt holds.
    pub fn held_by(&self, attempt: &Attempt) -> Groups {
        attempt.held() & self.names
    }

    /// Whether everything can be searched and proved closely without taking long.
    pub fn is_small(&self) -> bool {
        self.map.spots.len() <= SMALL_WORLD_SPOTS * self.options.effort as usize
    }

    /// Whether a site counts for a body that holds these names.
    pub fn counts(&self, site: SiteId, held: Groups) -> bool {
        held.contains_all(self.sites[site].needs)
    }

    /// The pickups that give something more to a body that holds these names.
    pub fn givers_beyond(&self, held: Groups) -> impl Iterator<Item = SiteId> {
        let gives_more = move |site: SiteId| !held.contains_all(self.sites[site].gives);
        self.pickups.clone().filter(move |&site| gives_more(site) && self.counts(site, held))
    }

    /// The box round each door that these names open. Blocks that touch are one door.
    pub fn doorways(&self, names: Groups) -> Vec<Rect> {
        let mut doorways = Vec::new();
        for &(_, block) in self.doors.iter().filter(|(group, _)| names.contains(*group)) {
            let doorway = doorways.extract_if(.., |it| touches(*it, block)).fold(block, union);
            doorways.push(doorway);
        }
        doorways
    }

    /// The rooms that this one has an opening into, once these names have opened their doors.
    pub fn rooms_beside(&self, room: usize, held: Groups) -> BTreeSet<usize> {
        let (level, tile) = (self.level, self.level.world.tile_size());
        let Rect { left, top, right, bottom } = level.rooms[room].area;
        let middles = |from: f64, to: f64, step: f64| {
            (0..((to - from) / step).ceil() as usize).map(move |it| from + (it as f64 + 0.5) * step)
        };
        // Each is a point on the border, and a short step out of the room.
        let (across, down) = (Vec2::new(tile.x / 4.0, 0.0), Vec2::new(0.0, tile.y / 4.0));
        let sides = middles(top, bottom, tile.y)
            .flat_map(|y| [(Vec2::new(left, y), across * -1.0), (Vec2::new(right, y), across)]);
        let ends = middles(left, right, tile.x)
            .flat_map(|x| [(Vec2::new(x, top), down * -1.0), (Vec2::new(x, bottom), down)]);
        let is_open = |&(at, _): &(Vec2, Vec2)| {
            let mut is_open = true;
            level.world.blocks_in(grown(point(at), across.x, down.y), |block| {
                is_open &= block.material != Material::Solid
                    || block.group.is_some_and(|it| held.contains(it));
            });
            is_open
        };
        sides
            .chain(ends)
            .filter(is_open)
            .filter_map(|(at, step)| level.room_at(at + step))
            .collect()
    }

    /// Where an exit puts a body that takes it on this tick, if it leads anywhere.
    pub fn arrival(&self, exit: SiteId, held: Groups, tick: u64) -> Option<Character> {
        let exit = &self.level.exits[exit - self.exits.start];
        self.level.arrival(exit, self.profile(held), held, tick)
    }

    /// Whether it is not known where an exit puts a body, or there is no room for one there.
    pub fn leads_nowhere(&self, exit: SiteId) -> bool {
        self.arrival(exit, self.names, 0).is_none()
            || self.doors_beside_entrance(exit).len() > DOORS_BESIDE_AN_ENTRANCE
    }

    /// The doors that may move an arrival by this exit.
    fn doors_beside_entrance(&self, exit: SiteId) -> Groups {
        let Some(to) = self.level.exits[exit - self.exits.start].to else { return Groups::NONE };
        let (tile, body) = (self.level.world.tile_size(), self.start.character().rect());
        let (across, up) =
            (NUDGE_TILES * tile.x + body.width(), NUDGE_TILES * tile.y + body.height());
        let around = grown(point(to), across, up);
        self.doors.iter().filter(|(_, door)| door.overlaps(around)).map(|door| door.0).collect()
    }

    /// Everywhere that exits may put a body which holds `held`, and any part of `maybe`.
    pub fn teleports(&self, held: Groups, maybe: Groups) -> Vec<Teleport> {
        let is_open = |&exit: &SiteId| self.counts(exit, held | maybe) && !self.leads_nowhere(exit);
        let teleports = self.exits.clone().filter(is_open).flat_map(|exit| {
            subsets(self.doors_beside_entrance(exit) & maybe)
                .filter_map(move |open| self.arrival(exit, held | open, 0))
                .map(move |arrival| Teleport { area: self.sites[exit].area, arrival })
        });
        teleports.collect()
    }

    /// The exits that take every body which touches them, of those that start as this one does.
    pub fn sure_exits(&self, start: &Character) -> Vec<SiteId> {
        // A platform may be in the way of an arrival, and a body that begins inside is not taken.
        let is_still = self.level.world.platforms().is_empty();
        let arrivals = self.teleports(Groups::NONE, self.names).into_iter().map(|it| it.arrival);
        let begun: Vec<Character> = arrivals.chain([*start]).collect();
        let is_sure = |&exit: &SiteId| {
            is_still
                && self.counts(exit, Groups::NONE)
                && self.arrival(exit, Groups::NONE, 0).is_some()
                && !begun.iter().any(|body| body.overlaps(self.sites[exit].area))
        };
        self.exits.clone().filter(is_sure).collect()
    }
}

/// Every unlock but those that only add moves, whatever else is held.
fn retunings(unlocks: &Unlocks) -> Groups {
    let all = unlocks.groups();
    let retunes = |&name: &Group| {
        subsets(all.without(name)).any(|others| {
            Change::between(unlocks.profile(others), unlocks.profile(others.with(name)))
                > Change::Adds
        })
    };
    all.iter().filter(retunes).collect()
}

fn subsets(of: Groups) -> impl Iterator<Item = Groups> {
    let next = move |&bits: &u64| (bits != 0).then(|| (bits - 1) & of.bits());
    std::iter::successors(Some(of.bits()), next).map(Groups::from_bits)
}
