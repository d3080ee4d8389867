//! Which of a level's exits and doors finish it.

use hangtime::{Rect, Vec2};

use super::devices::{self, Device};
use super::reason::Reason;
use super::survey::{Survey, Thing};
use super::vocabulary::Meaning;
use super::{Ruling, Rulings};
use crate::level::geometry::union;
use crate::level::sketch::Content;
use crate::level::{Basis, Notice, Role};

/// A door within this many tiles of the start is taken for the one that the player came in by.
const ENTRANCE_DISTANCE: f64 = 3.0;

/// The tiles of one door fit in a square of this many.
const DOOR_SIZE: f64 = 4.0;

/// An object, or all the cells of one kind.
#[derive(Clone, Copy)]
struct Exit {
    layer: usize,
    index: usize,
    area: Rect,
}

pub struct Goals<'s, 'a> {
    pub surveys: &'s [Survey<'a>],
    pub rulings: &'s mut Rulings<'a>,
    pub start: Option<Vec2>,
    pub area: Rect,
    pub tile_size: Vec2,
}

impl<'a> Goals<'_, 'a> {
    /// An exit beside the start leads back to the level before, and would pass this one at once.
    /// The only exit stays, unless the player starts right in it.
    pub fn drop_entrances(&mut self) {
        let exits = self.find(|_, _, ruling| ruling.role == Role::Goal);
        let has_far_exit = exits.iter().any(|exit| !self.is_at_the_start(exit));
        for exit in exits {
            let is_guess = self.rulings[exit.layer][exit.index].basis != Basis::Setting;
            let is_in_it = self.tiles_from_start(&exit).is_some_and(|tiles| tiles < 0.25);
            if has_far_exit && self.is_at_the_start(&exit) || is_guess && is_in_it {
                let ruling = &mut self.rulings[exit.layer][exit.index];
                *ruling = ruling.ignored(Reason::Entrance);
            }
        }
    }

    /// Takes a level's one door or portal for its goal, if it has a start and no other goal. Of
    /// several, none is taken: they may lead to each other, or to rooms on the side.
    pub fn take_lone_door(&mut self) -> Option<Notice> {
        if self.start.is_none() || self.has_goal() {
            return None;
        }
        let mut doors = self.find(could_be_the_way_out);
        if doors.is_empty() {
            doors = self.find(|thing, survey, ruling| {
                let is_ignored = ruling.role == Role::Empty && ruling.basis != Basis::Setting;
                is_ignored && !survey.is_cells() && thing.is(Device::Landmark)
            });
            // A checkpoint or a castle may stand anywhere. Only one alone at the far end finishes.
            if !matches!(&doors[..], [only] if self.is_at_the_far_end(only)) {
                return None;
            }
        }
        // A portal at the start may be one end of a pair, where a door is only the way in.
        let is_pair = doors.len() > 1 && doors.iter().all(|it| self.thing(it).is(Device::Portal));
        doors.retain(|door| is_pair || !self.is_at_the_start(door));
        let whole = doors.iter().map(|door| door.area).reduce(union)?;
        let is_one = doors.len() == 1 && !self.surveys[doors[0].layer].is_cells()
            || whole.width() <= DOOR_SIZE * self.tile_size.x
                && whole.height() <= DOOR_SIZE * self.tile_size.y;
        if !is_one || self.bars_a_pickup(whole) {
            return None;
        }
        for door in &doors {
            let (_, label) = self.thing(door).device.or(self.surveys[door.layer].device)?;
            self.rulings[door.layer][door.index] =
                Ruling::new(Role::Goal, Some(label), Basis::Fallback, Reason::OnlyWayOut);
        }
        let label = self.rulings[doors[0].layer][doors[0].index].subject?;
        Some(Notice::GoalGuessed { subject: label.message(), name: label.setting_name() })
    }

    /// Whether a door seems to be a gate: the level has a switch, and a pickup lies beyond the door.
    /// A goal ends the attempt, so taking it for one would put that pickup out of reach.
    fn bars_a_pickup(&self, door: Rect) -> bool {
        let is_beyond = |pickup: &Exit| {
            let (at, door) = (pickup.area.centre().x, door.centre().x);
            self.start.is_some_and(|start| (at - door) * (door - start.x) > 0.0)
        };
        let is_switch = |thing: &Thing| matches!(thing.device, Some((Device::Control, label)) if devices::names_switch(&label.text));
        self.find(|_, _, ruling| ruling.role == Role::Pickup).iter().any(is_beyond)
            && !self.find(|thing, _, _| is_switch(thing)).is_empty()
    }

    fn has_goal(&self) -> bool {
        let things = self.surveys.iter().flat_map(|survey| &survey.things);
        things
            .zip(self.rulings.iter().flatten())
            .any(|(it, ruling)| ruling.role == Role::Goal && it.count > 0)
    }

    fn thing(&self, exit: &Exit) -> &Thing<'a> {
        &self.surveys[exit.layer].things[exit.index]
    }

    /// The things that pass a test, but for those whose role the format states.
    fn find(&self, passes: impl Fn(&Thing, &Survey, &Ruling) -> bool) -> Vec<Exit> {
        let mut found = Vec::new();
        for (layer, (survey, rulings)) in self.surveys.iter().zip(self.rulings.iter()).enumerate() {
            let things = survey.things.iter().zip(rulings);
            let wanted: Vec<_> = things
                .map(|(it, ruling)| it.stated.is_none() && passes(it, survey, ruling))
                .collect();
            let areas = areas(&survey.layer.content, &wanted).into_iter().enumerate();
            found
                .extend(areas.filter_map(|(index, area)| Some(Exit { layer, index, area: area? })));
        }
        found
    }

    /// Whether it is in the last quarter of the longest way from the start to a side.
    fn is_at_the_far_end(&self, exit: &Exit) -> bool {
        let (at, area) = (exit.area.centre(), self.area);
        self.start.is_some_and(|start| {
            let across = (start.x - area.left).max(area.right - start.x);
            let up = (start.y - area.top).max(area.bottom - start.y);
            let gone = if across >= up { at.x - start.x } else { at.y - start.y };
            gone.abs() >= 0.75 * across.max(up)
        })
    }

    fn is_at_the_start(&self, exit: &Exit) -> bool {
        self.tiles_from_start(exit).is_some_and(|tiles| tiles <= ENTRANCE_DISTANCE)
    }

    /// Absent for cells that are spread out, which may be exits at both ends of the level.
    fn tiles_from_start(&self, exit: &Exit) -> Option<f64> {
        let (start, area) = (self.start?, exit.area);
        let is_spread = self.surveys[exit.layer].is_cells()
            && area.width().max(area.height()) > DOOR_SIZE * self.tile_size.x;
        let across = (area.left - start.x).max(start.x - area.right) / self.tile_size.x;
        // An exit on the floor above or below is no entrance, however near, so height counts more.
        let up = 3.0 * (area.top - start.y).max(start.y - area.bottom) / self.tile_size.y;
        (!is_spread).then(|| across.max(up).max(0.0))
    }
}

fn is_free(survey: &Survey, ruling: &Ruling) -> bool {
    let is_art = survey.meaning() == Some(Meaning::Art) && survey.is_cells();
    let has_no_meaning = matches!(ruling.meaning, None | Some(Meaning::Open));
    ruling.role == Role::Empty && ruling.basis != Basis::Setting && has_no_meaning && !is_art
}

fn could_be_the_way_out(thing: &Thing, survey: &Survey, ruling: &Ruling) -> bool {
    let device = thing.device.or(survey.device.filter(|_| thing.guess.name.is_none()));
    let is_door = matches!(device, Some((Device::Door | Device::Portal, _)));
    is_door && is_free(survey, ruling) && !devices::has_lock(thing.labels)
}

/// The box around each wanted object or kind of cell.
fn areas(content: &Content, wanted: &[bool]) -> Vec<Option<Rect>> {
    let mut areas = vec![None; wanted.len()];
    match content {
        Content::Objects(objects) => {
            for (index, object) in objects.iter().enumerate().filter(|(index, _)| wanted[*index]) {
                areas[index] = Some(object.outline.bounds());
            }
        }
        Content::Cells(cells) if wanted.contains(&true) => {
            for run in cells.runs().filter(|run| wanted[run.kind]) {
                let area = cells.area_of(&run);
                areas[run.kind] = Some(areas[run.kind].map_or(area, |all| union(all, area)));
            }
        }
        Content::Cells(_) => {}
    }
    areas
}
