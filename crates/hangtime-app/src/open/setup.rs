//! A level under a tuning, and what the user should be told about the two.

use hangtime::{Character, Groups, Level, Profile, SpawnError, Unlocks};
use hangtime_formats::level::same_name;
use hangtime_messages::{Message, Voice, msg};

use super::{LevelFile, OpenLevel, Tuning};
use crate::{Axes, Result};

/// Something that is said beside an answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Remark {
    /// A choice that was made for the user.
    Note(Message),
    /// Something that may make the answer differ from the user's game.
    Warning {
        /// The file or the level that it is about, for a reader who has several.
        subject: Option<Message>,
        /// The warning itself.
        what: Message,
    },
}

impl Remark {
    /// A warning that needs no subject.
    pub fn warning(what: Message) -> Self {
        Self::Warning { subject: None, what }
    }

    /// A warning about a file or a level.
    pub fn about(subject: Message, what: Message) -> Self {
        Self::Warning { subject: Some(subject), what }
    }

    /// A document's `warnings`. It names their subject elsewhere, and holds no notes.
    pub fn warnings(remarks: &[Self], voice: Voice) -> Vec<String> {
        voice.say_all(remarks.iter().filter_map(|remark| match remark {
            Self::Warning { what, .. } => Some(what),
            Self::Note(_) => None,
        }))
    }
}

/// One level under one tuning, with a body that fits at its start.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The level, and what it was read from.
    pub source: OpenLevel,
    /// The profile as it was written.
    pub tuning: Tuning,
    /// The profile for this level's tiles.
    pub profile: Profile,
    /// That profile, and what it becomes with each set of the level's unlocks.
    pub unlocks: Unlocks,
    /// The character before its first tick.
    pub start: Character,
    /// What there is to say about the level, then its start, then the profile.
    pub remarks: Vec<Remark>,
}

impl Setup {
    /// Compiles the tuning for the level's tiles, and puts a body at the start.
    pub fn new(source: OpenLevel, tuning: Tuning) -> Result<Self> {
        let tuning = tuning.for_level(&source);
        let profile = tuning.compile(source.tile_size())?;
        let placed = source.reading().place(&profile);
        let in_pixels = seems_in_pixels(&source, &profile);
        let (start, moved) = placed.map_err(|error| match &in_pixels {
            Some(cause) => source.no_start(error).help(cause.clone()),
            None => source.no_start(error),
        })?;
        let mut remarks = source.remarks();
        remarks.extend(moved.map(|notice| source.warning(notice.message())));
        remarks.extend(in_pixels.map(|warning| Remark::about(tuning.title(), warning)));
        remarks.extend(tuning.remarks(&profile));
        remarks.extend(unmatched_names(&source, &tuning));
        let unlocks = tuning.file.unlocks(source.level())?;
        Ok(Self { source, tuning, profile, unlocks, start, remarks })
    }

    /// The level itself.
    pub fn level(&self) -> &Level {
        self.source.level()
    }

    /// How the level's places and lengths are shown.
    pub fn axes(&self) -> Axes {
        self.source.axes()
    }
}

/// Warnings about unlocks that nothing gives, and about gifts that do nothing.
fn unmatched_names(source: &OpenLevel, tuning: &Tuning) -> Vec<Remark> {
    let level = source.level();
    let given = level.pickups.iter().fold(Groups::NONE, |all, pickup| all | pickup.gives);
    let is_given = |unlock: &&str| level.names_of(given).any(|name| same_name(name, unlock));
    // Another level of the file may give it.
    let unlocks = tuning.file.unlock_names().filter(|it| !source.has_siblings() && !is_given(it));
    let mut warnings: Vec<_> = unlocks.map(|name| msg!("unlock-not-given", name)).collect();

    let mut idle = given;
    let exits = level.exits.iter().map(|exit| &exit.place);
    for place in level.goals.iter().chain(&level.pickups).chain(exits) {
        idle = idle - place.needs - place.after;
    }
    if !idle.is_empty() {
        level.world.blocks(|block| idle = block.group.map_or(idle, |it| idle.without(it)));
    }
    let is_unlock = |name: &&str| tuning.file.unlock_names().any(|it| same_name(it, name));
    let idle = level.names_of(idle).filter(|name| !source.has_siblings() && !is_unlock(name));
    warnings.extend(idle.map(|name| msg!("keys-idle-gift", name)));
    warnings.into_iter().map(|warning| source.warning(warning)).collect()
}

/// A warning for a profile whose body is so much larger than the player of a scene in units that it
/// must have been written in pixels.
fn seems_in_pixels(source: &OpenLevel, profile: &Profile) -> Option<Message> {
    let (axes, height) = (source.axes(), profile.body_size().y);
    let saved = source.reading().explanation.body.filter(|_| axes.is_in_units)?.y;
    let [height_text, saved_text] = [height, saved].map(|length| axes.number(length));
    (height > 4.0 * saved)
        .then(|| msg!("unity-profile-in-pixels", height = height_text, saved = saved_text))
}

/// The levels of several files, each under its own tuning.
#[derive(Debug, Default)]
pub struct Batch {
    /// In the order in which they were given.
    pub setups: Vec<Setup>,
    /// Every setup's remarks, and those about what was left out.
    pub remarks: Vec<Remark>,
}

impl From<Setup> for Batch {
    fn from(setup: Setup) -> Self {
        Self { remarks: setup.remarks.clone(), setups: vec![setup] }
    }
}

impl Batch {
    /// Adds a file's levels. A room that the body only falls through must not stop the others from
    /// being checked, so it is left out, unless the file has no other kind.
    pub(super) fn add(&mut self, file: &LevelFile) -> Result<()> {
        let has_other_rooms = !file.levels.iter().all(|level| is_passage(level, &file.tuning));
        for level in &file.levels {
            if has_other_rooms && is_passage(level, &file.tuning) {
                self.remarks.push(level.warning(msg!("open-passage-skipped")));
            } else {
                let setup = Setup::new(level.clone(), file.tuning.clone())?;
                self.remarks.extend_from_slice(&setup.remarks);
                self.setups.push(setup);
            }
        }
        Ok(())
    }
}

/// Whether a room has no start, no floor and nothing to reach.
fn is_passage(source: &OpenLevel, tuning: &Tuning) -> bool {
    let level = source.level();
    let has_no_floor = |profile| matches!(level.spawn(&profile), Err(SpawnError::NoFloor));
    [&level.goals, &level.pickups, &level.forbidden].iter().all(|places| places.is_empty())
        && tuning.compile_for(source).is_ok_and(has_no_floor)
}
