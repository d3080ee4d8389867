//! Inputs played through a level, as a summary, JSON, CSV and a picture.
//!
//! A run may last millions of ticks, so none is kept. Playing is deterministic, and each output
//! plays the inputs again as it writes.

mod picture;
mod trace;

use hangtime::{Attempt, Character, Event, Events, Groups, Input, Inputs, Place, Room};
use hangtime_formats::level::LevelSettings;
use hangtime_formats::quantity::Quantity;
use hangtime_formats::replay::{self, Conditions, Replay, outcome_name};
use hangtime_messages::{Message, Voice, msg};

use crate::Result;
use crate::number::decimals;
use crate::open::{Remark, Setup};

/// One state of a run.
#[derive(Clone, Copy)]
struct Tick {
    /// What was held during the tick that led here.
    input: Input,
    events: Events,
    character: Character,
}

/// A finished run. Its document is that of `hangtime run --json`.
#[derive(Clone, Debug)]
pub struct RunReport<'a> {
    /// The level and its tuning.
    pub setup: &'a Setup,
    /// The setup's remarks, and why a replay differs if it does.
    pub remarks: Vec<Remark>,
    /// The finished attempt, with its outcome and its hash.
    pub end: Attempt<'a>,
    /// Each event that happened, and on how many ticks.
    pub event_counts: Vec<(Event, u32)>,
    /// The pickups that were touched, in order.
    pub pickups: Vec<&'a Place>,
    /// The forbidden places that were touched, in order.
    pub forbidden: Vec<&'a Place>,
    /// In a world, each room in the order in which it was first entered.
    pub rooms: Vec<&'a Room>,
    /// For a replay, whether it played as recorded.
    pub replay_matches: Option<bool>,
    inputs: &'a Inputs,
    start: Attempt<'a>,
    unlock_tables: String,
}

impl<'a> RunReport<'a> {
    /// Plays `inputs` from the level's start, until they run out or there is an outcome.
    pub fn play(
        setup: &'a Setup,
        inputs: &'a Inputs,
        start_tick: Option<Quantity>,
    ) -> Result<Self> {
        let body = setup.start_at_tick("start_tick", start_tick)?;
        let start = Attempt::with_unlocks(setup.level(), &setup.unlocks, body, Groups::NONE);
        let mut report = Self {
            setup,
            remarks: setup.remarks.clone(),
            end: start,
            event_counts: Event::ALL.iter().map(|&event| (event, 0)).collect(),
            pickups: Vec::new(),
            forbidden: Vec::new(),
            rooms: Vec::new(),
            replay_matches: None,
            unlock_tables: setup.tuning.file.plain_unlock_tables(setup.source.tile_size())?,
            inputs,
            start,
        };
        report.tally();
        Ok(report)
    }

    /// Plays a replay's inputs, and tells whether they end as they did.
    pub fn replay(setup: &'a Setup, recorded: &'a Replay) -> Result<Self> {
        let mut report =
            Self::play(setup, &recorded.inputs, Some(f64::from(recorded.start_tick).into()))?;
        let settings = setup.source.settings();
        let mismatch = recorded.mismatch_message(report.conditions(&settings), &report.end);
        report.replay_matches = Some(mismatch.is_none());
        report.remarks.extend(mismatch.map(Remark::warning));
        Ok(report)
    }

    /// The text of a replay of this run. `level_file` is the level's path from the replay's folder.
    pub fn to_replay(&self, level_file: &str, voice: Voice) -> String {
        let settings = self.setup.source.settings();
        replay::write_in(voice, level_file, self.conditions(&settings), self.inputs, &self.end)
    }

    fn conditions<'s>(&'s self, level_settings: &'s LevelSettings) -> Conditions<'s> {
        let Setup { source, profile, .. } = self.setup;
        let own =
            Conditions::new(profile.settings(), level_settings, &source.files()[source.path()]);
        // Paths depend on the current folder, so the files go in the order of their contents.
        let is_world = !source.level().rooms.is_empty();
        let mut rooms: Vec<_> = source.files().values().filter(|_| is_world).collect();
        rooms.sort();
        let conditions = rooms.into_iter().fold(own, |so_far, bytes| so_far.and_file(bytes));
        conditions.start_tick(self.start.character().tick()).unlock_tables(&self.unlock_tables)
    }

    fn tally(&mut self) {
        let mut pickups_left: Vec<_> = self.setup.level().pickups.iter().collect();
        let mut forbidden_left: Vec<_> = self.setup.level().forbidden.iter().collect();
        let mut inputs = self.inputs.iter();
        let (mut held_before, mut room) = (Groups::NONE, None);
        loop {
            let (character, held) = (*self.end.character(), self.end.held());
            // An exit may have taken the body away from a pickup on the tick on which it got it.
            let gained = held - std::mem::replace(&mut held_before, held);
            let has_left = self.end.exit_taken().is_some();
            self.pickups.extend(pickups_left.extract_if(.., |place| {
                character.overlaps(place.area) && held.contains_all(place.needs)
                    || has_left && !(place.gives & gained).is_empty()
            }));
            if !room.is_some_and(|room| holds(room, &character)) {
                room = self.room_of(&character);
                let is_new = |room: &&Room| !self.rooms.iter().any(|it| std::ptr::eq(*it, *room));
                self.rooms.extend(room.filter(is_new));
            }
            self.forbidden
                .extend(forbidden_left.extract_if(.., |place| character.overlaps(place.area)));
            let Some(events) = inputs.next().and_then(|input| self.end.step(input)) else { break };
            if !events.is_empty() {
                for (event, count) in &mut self.event_counts {
                    *count += u32::from(events.contains(*event));
                }
            }
        }
        self.event_counts.retain(|&(_, count)| count > 0);
    }

    /// The names that are held at the end.
    pub fn held(&self) -> Vec<&'a str> {
        self.setup.level().names_of(self.end.held()).collect()
    }

    /// The room that a body is in, if the level is a world.
    pub fn room_of(&self, character: &Character) -> Option<&'a Room> {
        let level = self.setup.level();
        level.room_at(character.position()).map(|index| &level.rooms[index])
    }

    /// How many ticks were played.
    pub fn tick_count(&self) -> u64 {
        self.end.character().tick() - self.start.character().tick()
    }

    /// How and when the run ended, such as "reached the goal after 90 ticks (1.5 s)".
    pub fn headline(&self) -> Message {
        let count = self.tick_count();
        let seconds = decimals(count as f64 / self.setup.profile.tick_rate(), 2);
        let outcome = outcome_name(self.end.outcome());
        msg!("run-headline", outcome, ticks = msg!("ticks", count), seconds)
    }

    /// The state before any input, and after each tick.
    fn ticks(&self) -> impl Iterator<Item = Tick> + use<'a> {
        let mut attempt = self.start;
        let first =
            Tick { input: Input::NONE, events: Events::default(), character: *attempt.character() };
        let rest = self.inputs.iter().map_while(move |input| {
            Some(Tick { input, events: attempt.step(input)?, character: *attempt.character() })
        });
        [first].into_iter().chain(rest)
    }
}

fn holds(Room { area, .. }: &Room, character: &Character) -> bool {
    let feet = character.position();
    area.left < feet.x && feet.x < area.right && area.top < feet.y && feet.y <= area.bottom
}
