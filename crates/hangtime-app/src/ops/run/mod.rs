//! Inputs played through a level, as a summary, JSON, CSV and a picture.
//!
//! A run may last millions of ticks, so none is kept. Playing is deterministic, and each output
//! plays the inputs again as it writes.

mod picture;
mod trace;

use hangtime::{Attempt, Character, Event, Events, Input, Inputs, Place};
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
    /// For a replay, whether it played as recorded.
    pub replay_matches: Option<bool>,
    inputs: &'a Inputs,
    start: Attempt<'a>,
}

impl<'a> RunReport<'a> {
    /// Plays `inputs` from the level's start, until they run out or there is an outcome.
    pub fn play(
        setup: &'a Setup,
        inputs: &'a Inputs,
        start_tick: Option<Quantity>,
    ) -> Result<Self> {
        let body = setup.start_at_tick("start_tick", start_tick)?;
        let start = Attempt::from_character(setup.level(), &setup.profile, body);
        let mut report = Self {
            setup,
            remarks: setup.remarks.clone(),
            end: start,
            event_counts: Event::ALL.iter().map(|&event| (event, 0)).collect(),
            pickups: Vec::new(),
            forbidden: Vec::new(),
            replay_matches: None,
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
        Conditions::new(profile.settings(), level_settings, &source.files()[source.path()])
            .start_tick(self.start.character().tick())
    }

    fn tally(&mut self) {
        let mut pickups_left: Vec<_> = self.setup.level().pickups.iter().collect();
        let mut forbidden_left: Vec<_> = self.setup.level().forbidden.iter().collect();
        let mut inputs = self.inputs.iter();
        loop {
            let character = *self.end.character();
            self.pickups
                .extend(pickups_left.extract_if(.., |place| character.overlaps(place.area)));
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
