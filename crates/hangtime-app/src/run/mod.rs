//! Inputs played through a level, as a summary, JSON, CSV and a picture.
//!
//! A run may last millions of ticks, so none is kept. Playing is deterministic, and each output
//! plays the inputs again as it writes.

mod picture;
mod trace;

use hangtime::{
    Attempt, Character, Event, Events, Input, Inputs, Level, Outcome, Place, Profile, SpawnError,
};

use crate::number::{count, decimals};

/// One state of a run.
#[derive(Clone, Copy)]
struct Tick {
    /// What was held during the tick that led here.
    input: Input,
    events: Events,
    character: Character,
}

/// A finished run. It serializes as the document of `hangtime run --json`.
#[derive(Clone, Debug)]
pub struct RunReport<'a> {
    level: &'a Level,
    profile: &'a Profile,
    inputs: &'a Inputs,
    start: Attempt<'a>,
    end: Attempt<'a>,
    event_counts: Vec<(Event, u32)>,
    pickups: Vec<&'a Place>,
    forbidden: Vec<&'a Place>,
    warnings: Vec<String>,
    replay_matches: Option<bool>,
}

impl<'a> RunReport<'a> {
    /// Plays `inputs` from the level's start, until they run out or there is an outcome.
    pub fn play(
        level: &'a Level,
        profile: &'a Profile,
        inputs: &'a Inputs,
    ) -> Result<Self, SpawnError> {
        let start = Attempt::new(level, profile)?;
        let mut report = Self {
            level,
            profile,
            inputs,
            start,
            end: start,
            event_counts: Event::ALL.iter().map(|&event| (event, 0)).collect(),
            pickups: Vec::new(),
            forbidden: Vec::new(),
            warnings: Vec::new(),
            replay_matches: None,
        };
        report.tally();
        Ok(report)
    }

    fn tally(&mut self) {
        let mut pickups_left: Vec<_> = self.level.pickups.iter().collect();
        let mut forbidden_left: Vec<_> = self.level.forbidden.iter().collect();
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

    /// Adds sentences to the document's `warnings`.
    #[must_use]
    pub fn with_warnings(mut self, warnings: impl IntoIterator<Item = String>) -> Self {
        self.warnings.extend(warnings);
        self
    }

    /// Marks the run as a replay's, with the sentence that says why it differs if it does.
    #[must_use]
    pub fn with_replay_check(self, mismatch: Option<String>) -> Self {
        Self { replay_matches: Some(mismatch.is_none()), ..self }.with_warnings(mismatch)
    }

    /// For a replay, whether it played as recorded.
    pub fn replay_matches(&self) -> Option<bool> {
        self.replay_matches
    }

    /// The level that was played.
    pub fn level(&self) -> &'a Level {
        self.level
    }

    /// The inputs, with any that were left over when the run ended.
    pub fn inputs(&self) -> &'a Inputs {
        self.inputs
    }

    /// How and when the run ended, such as "reached the goal after 90 ticks (1.5 s)".
    pub fn headline(&self) -> String {
        let what = match self.end.outcome() {
            Some(Outcome::Goal) => "reached the goal",
            Some(Outcome::Died) => "died",
            Some(Outcome::Fell) => "fell out of the level",
            _ => "the inputs ended",
        };
        let ticks = self.end.character().tick();
        let seconds = decimals(ticks as f64 / self.profile.tick_rate(), 2);
        format!("{what} after {} ({seconds} s)", count(ticks, "tick"))
    }

    /// The attempt before any input.
    pub fn start(&self) -> &Attempt<'a> {
        &self.start
    }

    /// The finished attempt, with its outcome and its hash.
    pub fn end(&self) -> &Attempt<'a> {
        &self.end
    }

    /// Each event that happened, and on how many ticks.
    pub fn event_counts(&self) -> &[(Event, u32)] {
        &self.event_counts
    }

    /// The pickups that were touched, in order.
    pub fn pickups(&self) -> &[&'a Place] {
        &self.pickups
    }

    /// The forbidden places that were touched, in order.
    pub fn forbidden(&self) -> &[&'a Place] {
        &self.forbidden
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
