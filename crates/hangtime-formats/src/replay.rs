//! Replays: a run, with all that it takes to play it again and to tell if anything has changed.
//!
//! A replay is a profile, in pixels and seconds, with one more table:
//!
//! ```toml
//! [replay]
//! rules = 1
//! level_file = "steps.txt"
//! level_hash = "cc163eca72abc32a"
//! outcome = "goal"
//! hash = "fae6f396db24b102"
//! inputs = "15 right; 30 right jump; 12 right; 8 right jump; 120 right"
//! ```

use hangtime::{Attempt, Inputs, Outcome, RULES_VERSION, Settings, Vec2};
use hangtime_messages::{Message, Voice, msg};
use serde::Deserialize;
use toml::Spanned;

use crate::document::{self, quoted};
use crate::level::LevelSettings;
use crate::profile::{ProfileFile, to_toml};
use crate::source::{Source, SourceError};

pub(crate) const TABLE: &str = "replay";

/// Everything that a run depends on, besides its inputs.
#[derive(Clone, Copy, Debug)]
pub struct Conditions<'a> {
    settings: &'a Settings,
    level_settings: &'a LevelSettings,
    level_hash: u64,
    start_tick: u64,
    unlock_tables: &'a str,
}

impl<'a> Conditions<'a> {
    /// The movement settings, and the level as its settings and the bytes of its file.
    pub fn new(
        settings: &'a Settings,
        level_settings: &'a LevelSettings,
        level_bytes: &[u8],
    ) -> Self {
        let level_hash = fnv(FNV_OFFSET, level_bytes);
        Self { settings, level_settings, level_hash, start_tick: 0, unlock_tables: "" }
    }

    /// For a world, with the bytes of one more file that it is read from.
    #[must_use]
    pub fn and_file(self, bytes: &[u8]) -> Self {
        Self { level_hash: fnv(self.level_hash, bytes), ..self }
    }

    /// For a run with unlocks, which are `[unlock.NAME]` tables in pixels and seconds.
    #[doc(hidden)]
    #[must_use]
    pub fn unlock_tables(self, unlock_tables: &'a str) -> Self {
        Self { unlock_tables, ..self }
    }

    /// For a run that starts on this tick of the moving platforms' cycles, and not on tick 0.
    #[must_use]
    pub fn start_tick(self, start_tick: u64) -> Self {
        Self { start_tick, ..self }
    }
}

/// The text of a replay of `attempt`, which has played `inputs`. `level_file` is the level's path
/// from the replay's folder, with `/` between its parts.
pub fn write(
    level_file: &str,
    conditions: Conditions,
    inputs: &Inputs,
    attempt: &Attempt,
) -> String {
    write_in(Voice::default(), level_file, conditions, inputs, attempt)
}

/// [`write()`], with its comment in any language.
#[doc(hidden)]
pub fn write_in(
    voice: Voice,
    level_file: &str,
    conditions: Conditions,
    inputs: &Inputs,
    attempt: &Attempt,
) -> String {
    let comment = voice.say(&msg!("replay-comment"));
    let start_tick = match conditions.start_tick {
        0 => String::new(),
        tick => format!("start_tick = {tick}\n"),
    };
    format!(
        "# {comment}\n{}{}\n[{TABLE}]\n\
         rules = {RULES_VERSION}\nlevel_file = {}\nlevel_hash = \"{:016x}\"\noutcome = \"{}\"\n\
         hash = \"{:016x}\"\n{start_tick}inputs = \"{inputs}\"\n",
        to_toml(conditions.settings, conditions.level_settings),
        conditions.unlock_tables,
        quoted(level_file),
        conditions.level_hash,
        outcome_name(attempt.outcome()),
        attempt.hash(),
    )
}

/// The word for how a run ended: `goal`, `died`, `fell`, or `ended` if the inputs ran out.
pub fn outcome_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::Goal) => "goal",
        Some(Outcome::Died) => "died",
        Some(Outcome::Fell) => "fell",
        _ => "ended",
    }
}

/// A replay that has been read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The settings that it was recorded with, the level's among them.
    pub profile: ProfileFile,
    /// The level's path from the replay's folder.
    pub level_file: String,
    /// The tick of the moving platforms' cycles on which it starts.
    pub start_tick: u32,
    /// What was held on each tick.
    pub inputs: Inputs,
    /// The version of the movement rules that it was recorded under.
    pub rules: u32,
    /// How it ended, as [`outcome_name`] gives it.
    pub outcome: String,
    /// The [hash](Attempt::hash) that it ended with.
    pub hash: u64,
    level_hash: u64,
}

/// Unknown keys are allowed, so that a later release can add to the table.
#[derive(Deserialize)]
struct Table {
    rules: u32,
    level_file: String,
    level_hash: Spanned<String>,
    outcome: String,
    hash: Spanned<String>,
    #[serde(default)]
    start_tick: u32,
    inputs: Spanned<String>,
}

impl Replay {
    /// Reads a replay. `name` is what errors call the file.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, SourceError> {
        let source = document::decode(name, bytes)?;
        let table = document::parse(&source)?
            .remove(TABLE)
            .ok_or_else(|| source.error(None, msg!("replay-no-table")))?;
        let table: Table = document::value(&source, table).map_err(|error| {
            source
                .error(error.quote().map(|it| it.1), msg!("replay-damaged", why = error.problem()))
        })?;
        let inputs = crate::inputs::read(name, table.inputs.get_ref())
            .map_err(|error| source.error(Some(table.inputs.span()), error.problem().clone()))?;
        Ok(Self {
            level_hash: hexadecimal(&source, &table.level_hash)?,
            hash: hexadecimal(&source, &table.hash)?,
            profile: ProfileFile::from_source(source)?,
            level_file: table.level_file,
            inputs,
            start_tick: table.start_tick,
            rules: table.rules,
            outcome: table.outcome,
        })
    }

    /// If `attempt` did not end with the recorded hash and outcome, a sentence that says so and why.
    pub fn mismatch(&self, conditions: Conditions, attempt: &Attempt) -> Option<String> {
        self.mismatch_message(conditions, attempt).map(|message| message.to_string())
    }

    /// [`mismatch`](Self::mismatch), for any language.
    #[doc(hidden)]
    pub fn mismatch_message(&self, conditions: Conditions, attempt: &Attempt) -> Option<Message> {
        let outcome = outcome_name(attempt.outcome());
        if attempt.hash() == self.hash && outcome == self.outcome {
            return None;
        }
        let ending =
            |outcome: &str, hash| msg!("replay-ending", outcome, hash = format!("{hash:016x}"));
        let (then, now) = (ending(&self.outcome, self.hash), ending(outcome, attempt.hash()));
        let both = |first, second| msg!("replay-and", first, second);
        let change = self.changes(conditions).reduce(both);
        let rules = (self.rules != RULES_VERSION)
            .then(|| msg!("replay-rules", then = self.rules, now = RULES_VERSION));
        let why = match (rules, change) {
            (Some(rules), Some(change)) => both(rules, change),
            // A corrected rule changes few replays, so it need not be the cause.
            (Some(rules), None) => msg!("replay-or", first = rules, second = msg!("replay-edited")),
            (None, change) => change.unwrap_or(msg!("replay-edited")),
        };
        Some(msg!("replay-differs", then, now, why))
    }

    fn changes(&self, now: Conditions) -> impl Iterator<Item = Message> {
        // A replay is written in pixels, so any tile size will do.
        let settings = self.profile.settings(Vec2::new(1.0, 1.0));
        let unlocks = self.profile.plain_unlock_tables(Vec2::new(1.0, 1.0));
        let changes = [
            (
                settings.as_ref() != Ok(now.settings)
                    || unlocks.as_deref() != Ok(now.unlock_tables),
                msg!("replay-profile"),
            ),
            (self.level_hash != now.level_hash, msg!("replay-level")),
            (self.profile.level() != now.level_settings, msg!("replay-level-settings")),
        ];
        changes.into_iter().filter_map(|(has_changed, words)| has_changed.then_some(words))
    }
}

fn hexadecimal(source: &Source, text: &Spanned<String>) -> Result<u64, SourceError> {
    u64::from_str_radix(text.get_ref(), 16)
        .map_err(|_| source.error(Some(text.span()), msg!("replay-bad-hash")))
}

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;

/// 64-bit FNV-1a of a file as text, so that a checkout with other line ends has the same hash.
fn fnv(so_far: u64, bytes: &[u8]) -> u64 {
    let text = crate::text::decode(bytes);
    let bytes = text.as_ref().map_or(bytes, |text| text.as_bytes());
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    bytes.iter().fold(so_far, step)
}
