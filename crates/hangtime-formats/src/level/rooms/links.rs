//! Which things lead elsewhere, and to which room and entrance.

use hangtime::Vec2;

use super::directory::Directory;
use crate::level::loader::{extension, stem};
use crate::level::rules::devices::{self, Device};
use crate::level::rules::labels::{Guess, is_property, truth};
use crate::level::rules::words::{Phrase, words};
use crate::level::rules::{LEADING_KEYS, Meaning, Reason, Ruling, Rulings};
use crate::level::scene::names::is_screen;
use crate::level::sketch::{Item, Label, Reference, Sketch};
use crate::level::{Basis, Role};

/// What may stand between a room and its entrance in `leads_to`.
pub const SEPARATORS: [char; 8] = ['#', ':', '/', ',', '@', '.', '>', ' '];

const ROOM_WORDS: &str = "room level map scene stage area";
const ROOM_FILES: &str = "tmx tmj json tscn scn unity ldtkl";
const ENTRANCE_WORDS: &str = "entrance entry spawn arrival marker";
/// A reference under such a name works its target, and does not lead to it.
const CONTROL_WORDS: &str = "key lock switch lever button trigger open opens needs gives after";

/// A thing that leads elsewhere.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    layer: usize,
    index: usize,
    pub lead: Lead,
    /// Whether `leads_to` says so, and not some property of the game's own.
    pub is_stated: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Lead {
    /// To the room at this index, and to this point of it if an entrance is named.
    Room(usize, Option<Vec2>),
    /// To a room or an entrance that is not there, as it is written.
    Unknown(String),
    /// To the end of the game.
    Ending,
}

impl Link {
    /// Every link in the room at this index.
    pub fn all(room: usize, directory: &Directory) -> Vec<Self> {
        let mut links = Vec::new();
        for (layer, content) in directory.sketch(room).layers.iter().enumerate() {
            for (index, item) in content.items().enumerate().filter(|(_, it)| may_lead(it)) {
                let finder = Finder { room, directory, item };
                let stated = finder.stated();
                let is_stated = stated.is_some();
                let lead = stated.or_else(|| finder.referred()).or_else(|| finder.guessed());
                links.extend(lead.map(|lead| Self { layer, index, lead, is_stated }));
            }
        }
        links
    }

    /// Makes its thing an exit, unless the user or the format has given it another use.
    pub fn apply<'a>(&'a self, sketch: &'a Sketch, rulings: &mut Rulings<'a>) {
        let ruling = &mut rulings[self.layer][self.index];
        let item = sketch.layers[self.layer].item(self.index);
        let is_free = match ruling.role {
            _ if ruling.basis == Basis::Setting => self.is_stated && !ruling.role.is_collision(),
            Role::Empty | Role::Goal | Role::Start => true,
            Role::Pickup => self.is_stated,
            _ => item.stated.is_none() && (self.is_stated || is_way_out(item)),
        };
        if !is_free {
            return;
        }
        let (role, exit, reason) = match (&self.lead, ruling.role) {
            (Lead::Ending, _) => (Role::Goal, None, Reason::OwnProperty),
            (_, Role::Start) => (Role::Start, Some(self), ruling.reason),
            _ => (Role::Empty, Some(self), Reason::Exit),
        };
        let subject = Guess::of(item.labels).name.or(ruling.subject);
        *ruling =
            Ruling { role, exit, subject, doubt: None, is_settled: true, ..ruling.ignored(reason) };
    }
}

fn may_lead(item: &Item) -> bool {
    item.count > 0
        && (item.labels.iter().any(|label| label.value.is_some()) || !item.references().is_empty())
        && item.stated.and_then(|it| it.role).is_none_or(|role| !role.is_collision())
}

/// Whether a thing is named as something that a player leaves by.
fn is_way_out(item: Item) -> bool {
    let device = devices::of(item.labels).map(|(device, _)| device);
    matches!(device, Some(Device::Door | Device::Gate | Device::Portal))
        || Guess::of(item.labels).meaning() == Some(Meaning::Goal)
        || item.stated.is_some_and(|it| it.role == Some(Role::Goal))
}

fn has_word(words: &[String], list: &str) -> bool {
    words.iter().any(|word| list.split(' ').any(|it| it == word))
}

fn is_leading(words: &[String]) -> bool {
    words.iter().any(|word| LEADING_KEYS.contains(&word.as_str()))
}

/// Works out where one thing leads.
struct Finder<'d, 'a> {
    room: usize,
    directory: &'d Directory<'a>,
    item: Item<'a>,
}

impl Finder<'_, '_> {
    fn stated(&self) -> Option<Lead> {
        let is_it = |it: &&Reference| words(&it.field).concat() == "leadsto";
        if let Some(reference) = self.item.references().iter().find(is_it) {
            return Some(self.follow(reference));
        }
        let label = self.item.labels.iter().find(|label| is_property(label, "leads_to"))?;
        let text = label.value.as_deref().filter(|text| !text.is_empty())?;
        let within = || {
            let entrance = self.entrance(self.room, text.trim_start_matches(SEPARATORS));
            let entrance = entrance.map(|at| (self.room, at));
            let (room, at) = entrance.or_else(|| self.directory.only_entrance(text, self.item))?;
            Some(Lead::Room(room, Some(at)))
        };
        let says_no = truth(text) == Some(false);
        self.named(text, label).or_else(within).or_else(|| (!says_no).then(|| unresolved(text)))
    }

    /// By a reference to another entity, as LDtk has them.
    fn referred(&self) -> Option<Lead> {
        self.item.references().iter().find_map(|reference| {
            let field = words(&reference.field);
            let is_control = has_word(&field, CONTROL_WORDS)
                || devices::of(self.item.labels).is_some_and(|it| it.0 == Device::Control);
            let target = self.directory.entity(&reference.entity);
            let is_far = target.is_none_or(|(room, _)| room != self.room);
            let is_way_in = target.is_some_and(|(_, it)| {
                is_way_out(it) || Guess::of(it.labels).meaning() == Some(Meaning::Spawn)
            });
            let leads = match is_way_out(self.item) {
                true => is_far || is_way_in,
                false => is_far && is_leading(&field),
            };
            (leads && !is_control).then(|| self.follow(reference))
        })
    }

    fn follow(&self, reference: &Reference) -> Lead {
        match self.directory.entity(&reference.entity) {
            Some((room, target)) => Lead::Room(room, target.feet()),
            None => Lead::Unknown(reference.level.clone()),
        }
    }

    /// By a property of the game's own that names a room, such as `next_map`.
    fn guessed(&self) -> Option<Lead> {
        let mut unknown = None;
        for label in self.item.labels {
            let Some(text) = label.telling_value().filter(|it| truth(it) != Some(false)) else {
                continue;
            };
            let (key, is_file) =
                (words(&label.text), ROOM_FILES.split(' ').any(|it| it == extension(text)));
            let is_about_rooms = is_file || has_word(&key, ROOM_WORDS);
            if !is_about_rooms && !is_leading(&key) || key.iter().any(|it| it == "x" || it == "y") {
                continue;
            }
            let is_way_out = is_way_out(self.item);
            let by_number =
                || self.directory.numbered(text).filter(|_| is_about_rooms && is_way_out);
            let found =
                self.named(text, label).or_else(|| Some(self.way_into(by_number()?, label)));
            match found {
                // A thing may simply name the room that it is in.
                Some(Lead::Room(room, None)) if room == self.room => {}
                Some(lead) if is_way_out || is_file || is_leading(&key) => return Some(lead),
                None if is_way_out && (is_about_rooms || truth(text).is_none()) => {
                    let here = self.entrance(self.room, text).filter(|_| !is_about_rooms);
                    let lead = here.map_or(unresolved(text), |at| Lead::Room(self.room, Some(at)));
                    unknown = unknown.filter(|_| !is_about_rooms).or(Some(lead));
                }
                _ => {}
            }
        }
        unknown
    }

    /// Where a text leads if it names a room, with or without an entrance after it.
    fn named(&self, text: &str, label: &Label) -> Option<Lead> {
        if let Some(room) = self.directory.room(text, self.room) {
            return Some(self.way_into(room, label));
        }
        text.rmatch_indices(SEPARATORS).find_map(|(at, _)| {
            let room = self.directory.room(text[..at].trim_end_matches(SEPARATORS), self.room)?;
            Some(match self.entrance(room, &text[at + 1..]) {
                Some(at) => Lead::Room(room, Some(at)),
                None => Lead::Unknown(text.into()),
            })
        })
    }

    /// The way into a room that `by` names. Another property may name the entrance.
    fn way_into(&self, room: usize, by: &Label) -> Lead {
        let mut unknown = None;
        for label in self.item.labels.iter().filter(|&label| label != by) {
            let Some(text) = label.telling_value() else { continue };
            let key = words(&label.text);
            let is_about_entrances = has_word(&key, ENTRANCE_WORDS);
            // A game may count a coordinate in pixels or in tiles.
            let is_coordinate = key.len() > 1 && has_word(&key, "x y");
            let applies = is_about_entrances || is_leading(&key);
            match self.entrance(room, text).filter(|_| applies && !is_coordinate) {
                Some(at) => return Lead::Room(room, Some(at)),
                None if is_about_entrances || applies && is_coordinate => unknown = Some(label),
                None => {}
            }
        }
        unknown.map_or(Lead::Room(room, None), |label| Lead::Unknown(label.setting_name()))
    }

    fn entrance(&self, room: usize, name: &str) -> Option<Vec2> {
        self.directory.entrance(room, name, self.item)
    }
}

fn unresolved(text: &str) -> Lead {
    let name = Phrase::of(stem(text));
    let is_next = words(text).iter().any(|word| word == "next" || word == "exit");
    match name.has(Meaning::Goal) && !is_next || is_screen(stem(text)) {
        true => Lead::Ending,
        false => Lead::Unknown(text.into()),
    }
}
