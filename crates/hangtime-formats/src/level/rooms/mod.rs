//! Joins levels into one world, as its rooms.
//!
//! Every room is sketched first, since an exit or a door can be judged only beside the others.
//! `links` finds the exits with the help of a `directory` of names, and `layout` says where each
//! room lies. Each room is then built as any level is, and `join` makes one level of them.

mod directory;
mod join;
mod layout;
mod links;
mod summary;

use std::collections::{BTreeSet, HashMap};

use hangtime::World;
use hangtime_messages::msg;

pub use layout::Placement;
pub use links::{Lead, Link};

use super::assembly::{Assembly, Draft};
use super::error::{LevelError, Result};
use super::formats;
use super::limits::{self, Budget};
use super::loader::{Fetch, Loader, stem, tidy};
use super::sketch::Sketch;
use super::{LevelSettings, Reading};
use directory::{Directory, room_key};
use layout::Footprint;

/// What a level that was read alone shows of the world that it may belong to.
#[derive(Clone, Debug, PartialEq)]
pub struct Surroundings {
    footprint: Footprint,
    aliases: Vec<String>,
    /// What its exits name beyond it.
    beyond: Vec<String>,
}

/// Builds a level alone. Only a `leads_to` that stays within it makes an exit there.
pub fn build_alone(draft: Draft, assembly: &mut Assembly) -> Result<()> {
    let mut links = Link::all(0, &Directory::new(vec![&draft.sketch]));
    let beyond = links.iter().filter_map(|link| match &link.lead {
        Lead::Unknown(name) => Some(name.clone()),
        _ => None,
    });
    let surroundings = Surroundings {
        footprint: footprint(&draft.sketch),
        aliases: draft.sketch.aliases().map(room_key).collect(),
        beyond: beyond.collect(),
    };
    links.retain(|link| link.is_stated && matches!(link.lead, Lead::Room(_, Some(_))));
    assembly.build(&[draft], &[links], true)?;
    if let Some(reading) = assembly.latest() {
        reading.explanation.surroundings = Some(surroundings);
    }
    Ok(())
}

/// Whether some of these levels, which were read alone, touch or lead to one another.
pub fn are_rooms<'a>(readings: impl Iterator<Item = &'a Reading>) -> bool {
    let all = readings.filter_map(|reading| reading.explanation.surroundings.as_ref());
    let all: Vec<_> = all.take(limits::ROOMS).collect();
    let by_alias =
        all.iter().enumerate().flat_map(|(at, it)| it.aliases.iter().map(move |it| (it, at)));
    let by_alias: HashMap<_, _> = by_alias.collect();
    let leads_to_another = |(own, room): (usize, &&Surroundings)| {
        let parts = room.beyond.iter().flat_map(|it| it.split(links::SEPARATORS).chain([&**it]));
        parts.filter_map(|part| by_alias.get(&room_key(part))).any(|&other| other != own)
    };
    let footprints: Vec<_> = all.iter().map(|it| it.footprint.clone()).collect();
    all.iter().enumerate().any(leads_to_another) || layout::any_touch(&footprints)
}

fn footprint(sketch: &Sketch) -> Footprint {
    Footprint { area: sketch.area, placement: sketch.placement.clone() }
}

/// Reads every level of a file, and of the settings' further `rooms`, as one.
pub fn read(
    path: &str,
    bytes: &[u8],
    settings: &LevelSettings,
    fetch: &mut Fetch,
) -> Result<Reading> {
    let mut gathering = Gathering::new(settings);
    gathering.add_file(path, bytes, fetch)?;
    if settings.rooms.len() >= limits::ROOMS {
        return Err(limits::too_many_rooms());
    }
    let mut seen = BTreeSet::from([tidy(path)]);
    for reference in &settings.rooms {
        let mut fetch_again = |path: &str| fetch(path);
        let mut loader = Loader::new(path, &mut fetch_again);
        let other = loader.resolve(reference);
        if seen.insert(other.clone()) {
            let bytes = loader.required(msg!("read-a-level-file"), &other)?;
            gathering.add_file(&other, &bytes, fetch).map_err(|error| error.in_file(&other))?;
        }
    }

    let Gathering { mut assembly, drafts, warnings, .. } = gathering;
    let directory = Directory::new(drafts.iter().map(|draft| &draft.sketch).collect());
    let links: Vec<_> = (0..drafts.len()).map(|room| Link::all(room, &directory)).collect();
    let mut footprints: Vec<_> = drafts.iter().map(|draft| footprint(&draft.sketch)).collect();
    layout::keep_fitting(&mut footprints);
    let has_links = links.iter().flatten().any(|link| link.lead != Lead::Ending);
    let are_apart = !has_links && !layout::any_touch(&footprints);
    assembly.build(&drafts, &links, are_apart)?;

    let named = settings.name.as_deref().map(|name| {
        let names: Vec<_> = drafts.iter().take(40).map(|it| it.sketch.name.as_str()).collect();
        directory.room(name, 0).ok_or_else(|| {
            LevelError::new(msg!("read-no-such-level", name = crate::text::printable(name)))
                .help(msg!("read-the-levels-are", names))
        })
    });
    let rooms = assembly.finish(&warnings).into_iter().zip(drafts.iter().zip(footprints));
    let rooms =
        rooms.map(|(reading, (draft, footprint))| join::Room::new(reading, draft, footprint));
    let is_project = super::PROJECT_FILES.iter().any(|name| path.ends_with(name));
    let plan = join::Plan { settings, first_room: named.transpose()?, are_apart, is_project };
    let name = if is_project { "world" } else { stem(path) };
    join::join(name, rooms.collect(), &plan)
}

/// The rooms that have been sketched so far.
struct Gathering<'a> {
    settings: &'a LevelSettings,
    assembly: Assembly,
    drafts: Vec<Draft>,
    warnings: Vec<super::Notice>,
    cells: Budget,
    objects: Budget,
}

impl<'a> Gathering<'a> {
    fn new(settings: &'a LevelSettings) -> Self {
        let cells = Budget::new(World::MAX_CELLS, || msg!("rooms-limit-cells"));
        let (assembly, drafts, warnings) = Default::default();
        Self { settings, assembly, drafts, warnings, cells, objects: Budget::SHAPES }
    }

    fn add_file(&mut self, path: &str, bytes: &[u8], fetch: &mut Fetch) -> Result<()> {
        let of_file = self.for_room(self.settings.for_level(path, None));
        let warnings = formats::sketch_file(path, bytes, &of_file, fetch, &mut |sketch| {
            if self.drafts.len() == limits::ROOMS {
                return Err(limits::too_many_rooms());
            }
            self.cells.spend(sketch.cell_count())?;
            self.objects.spend(sketch.object_count())?;
            let settings = self.for_room(self.settings.for_sketch(path, &sketch));
            self.drafts.push(self.assembly.draft(sketch, settings));
            Ok(())
        })?;
        self.warnings.extend(warnings);
        Ok(())
    }

    /// A start or a goal that is given for all levels is in the world's coordinates, and a name
    /// picks the room to start in. So no room gets those.
    fn for_room(&self, mut own: LevelSettings) -> LevelSettings {
        own.start = own.start.filter(|&start| Some(start) != self.settings.start);
        own.goal = own.goal.filter(|&goal| Some(goal) != self.settings.goal);
        LevelSettings { name: None, rooms: Vec::new(), ..own }
    }
}
