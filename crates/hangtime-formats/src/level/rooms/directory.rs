//! Finds rooms and their entrances by the names that exits use for them.

use std::cell::OnceCell;
use std::collections::HashMap;

use hangtime::Vec2;

use crate::level::loader::{file_name, stem, tidy};
use crate::level::rules::words::words;
use crate::level::rules::{LEADING_KEYS, folded};
use crate::level::sketch::{Content, Item, Label, LabelKind, Sketch};

/// Things of one name within this many tiles are parts of one entrance.
const ENTRANCE_SIZE: f64 = 4.0;

/// Where the things of each name have their feet.
type Entrances = HashMap<String, Vec<Vec2>>;

pub struct Directory<'a> {
    sketches: Vec<&'a Sketch>,
    rooms: HashMap<String, Vec<usize>>,
    entrances: Vec<OnceCell<Entrances>>,
    entities: OnceCell<HashMap<&'a str, (usize, Item<'a>)>>,
}

impl<'a> Directory<'a> {
    pub fn new(sketches: Vec<&'a Sketch>) -> Self {
        let mut rooms = HashMap::<_, Vec<_>>::new();
        for (index, sketch) in sketches.iter().enumerate() {
            let mut names: Vec<_> = sketch.aliases().map(room_key).collect();
            names.sort();
            names.dedup();
            names.into_iter().for_each(|name| rooms.entry(name).or_default().push(index));
        }
        let entrances = sketches.iter().map(|_| OnceCell::new()).collect();
        Self { sketches, rooms, entrances, entities: OnceCell::new() }
    }

    pub fn sketch(&self, room: usize) -> &'a Sketch {
        self.sketches[room]
    }

    /// The room with this name or file. Of several, it is the one whose path is most like it.
    pub fn room(&self, name: &str, from: usize) -> Option<usize> {
        let namesakes = self.rooms.get(&room_key(name)).or_else(|| {
            let has_extension = |it: &&str| it.contains('.');
            self.rooms.get(&room_key(Some(file_name(name)).filter(has_extension)?))
        })?;
        let own = self.sketches[from].own_file().unwrap_or_default();
        let folder = &own[..own.len() - file_name(own).len()];
        let wanted = tidy(&format!("{folder}{}", name.trim_start_matches("res://")));
        let likeness = |&&room: &&usize| {
            let parts = self.sketches[room].own_file().unwrap_or_default().rsplit(['/', '\\']);
            parts.zip(wanted.rsplit('/')).take_while(|(a, b)| stem(a) == stem(b)).count()
        };
        namesakes.iter().rev().max_by_key(likeness).copied()
    }

    /// The one room whose name ends with this number.
    pub fn numbered(&self, number: &str) -> Option<usize> {
        let number = number.parse::<u32>().ok()?;
        let has_it = |sketch: &Sketch| {
            words(&sketch.name).last().and_then(|it| it.parse().ok()) == Some(number)
        };
        only((0..self.sketches.len()).filter(|&room| has_it(self.sketches[room])))
    }

    /// The entity with this id, and its room.
    pub fn entity(&self, id: &str) -> Option<(usize, Item<'a>)> {
        let gather = || {
            let items = self.sketches.iter().enumerate().flat_map(|(room, &sketch)| {
                sketch.layers.iter().flat_map(|layer| layer.items()).map(move |item| (room, item))
            });
            items.filter_map(|found| Some((found.1.object?.uid.as_deref()?, found))).collect()
        };
        self.entities.get_or_init(gather).get(id).copied()
    }

    /// Where a body arrives at the one thing of this name in a room. An exit is not its own.
    pub fn entrance(&self, room: usize, name: &str, exit: Item) -> Option<Vec2> {
        let sketch = self.sketches[room];
        let all = self.entrances[room].get_or_init(|| entrances(sketch)).get(&folded(name))?;
        let is_here = |object| sketch.layers.iter().any(|layer| layer.holds(object));
        let own = exit.feet().filter(|_| exit.object.is_some_and(is_here));
        let mut others = all.iter().copied().filter(|&at| Some(at) != own);
        let first = others.next()?;
        let is_near = |at: Vec2| (at - first).length() <= ENTRANCE_SIZE * sketch.tile_size.y;
        others.all(is_near).then_some(first)
    }

    /// The entrance of this name, if only one room has one.
    pub fn only_entrance(&self, name: &str, exit: Item) -> Option<(usize, Vec2)> {
        let rooms = 0..self.sketches.len();
        only(rooms.filter_map(|room| Some((room, self.entrance(room, name, exit)?))))
    }
}

pub fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// LDtk writes a space in a name as `_`.
pub fn room_key(name: &str) -> String {
    folded(name).replace(' ', "_")
}

fn entrances(sketch: &Sketch) -> Entrances {
    let mut entrances = Entrances::new();
    let mut add = |name: &str, at| entrances.entry(folded(name)).or_default().push(at);
    sketch.markers.iter().for_each(|(name, at)| add(name, *at));
    for layer in &sketch.layers {
        match &layer.content {
            Content::Objects(objects) => {
                for (object, at) in objects.iter().map(|it| (it, it.feet())) {
                    object.labels.iter().filter_map(identity).for_each(|name| add(name, at));
                    object.id.iter().for_each(|id| add(&id.to_string(), at));
                }
            }
            Content::Cells(cells) => {
                // The lowest cell is the one on the floor.
                let mut lowest = vec![None; cells.kinds.len()];
                cells.runs().for_each(|run| lowest[run.kind] = Some(cells.area_of(&run)));
                for (kind, area) in cells.kinds.iter().zip(lowest).filter(|it| it.0.count <= 16) {
                    let names = kind.tile.labels.iter().filter_map(identity);
                    let feet = area.map(|it| Vec2::new(it.centre().x, it.bottom));
                    names.zip(feet.into_iter().cycle()).for_each(|(name, at)| add(name, at));
                }
            }
        }
    }
    entrances
}

/// The name that a label gives its thing, if it gives one.
fn identity(label: &Label) -> Option<&str> {
    let Some(value) = label.value.as_deref() else {
        return (!matches!(label.kind, LabelKind::Number | LabelKind::Layer))
            .then_some(&label.text);
    };
    let key = words(&label.text);
    let is_anothers = key.iter().any(|word| LEADING_KEYS.contains(&word.as_str()));
    let is_name = key.last().is_some_and(|it| matches!(it.as_str(), "id" | "name" | "tag"));
    (is_name && !is_anothers).then_some(value)
}
