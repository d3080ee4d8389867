//! How levels were read, as the settings of a new profile.
//!
//! A role in the settings is trusted, so writing a guess there would turn it into a fact. A name
//! is therefore written only if the levels read just as before with it. The others are written
//! commented out.

use std::collections::BTreeMap;

use hangtime::Preset;
use hangtime_formats::level::{Basis, Decision, LevelSettings, Role};
use hangtime_formats::profile::{level_tables, proposal, quoted, template};
use hangtime_messages::{Message, Voice, msg};

use crate::open::{LevelFile, OpenLevel};

/// How many names are tried out for one file, and how many levels are offered a start or a goal.
const MAX_NAMES: usize = 200;
const MAX_LEVELS: usize = 50;

/// One name in a list of roles.
#[derive(Clone)]
struct Entry {
    role: Role,
    name: String,
    remark: Message,
    /// Whether it is left commented out.
    is_guess: bool,
}

impl Entry {
    fn is_like(&self, other: &Self) -> bool {
        (self.role, &self.name, self.is_guess) == (other.role, &other.name, other.is_guess)
    }
}

/// A commented `hangtime.toml`, for files that were read under the settings `given`. With no
/// preset, it takes the tuning that a scene proposes, if one does.
pub fn profile(
    preset: Option<Preset>,
    files: &[LevelFile],
    given: &LevelSettings,
    voice: Voice,
) -> String {
    let levels = settings(files, given, voice);
    let scenes = files.iter().flat_map(|file| &file.levels);
    let scenes = scenes.filter_map(|level| level.reading().explanation.scene.as_ref());
    let proposed = scenes.map(|scene| &scene.proposal).find(|values| !values.is_empty());
    if let (None, Some(values)) = (preset, proposed) {
        return proposal(values, voice) + &levels;
    }
    // The template ends within its own `[level]` table.
    template(preset.unwrap_or_default(), voice)
        + levels.strip_prefix("\n[level]").unwrap_or(&levels)
}

/// The `[level]` table and those after it.
fn settings(files: &[LevelFile], given: &LevelSettings, voice: Voice) -> String {
    let entries: Vec<_> = files.iter().map(|file| entries(file, given)).collect();
    // A name that some file lacks would draw a warning there, so it goes in each file's own table.
    let is_shared =
        |entry: &Entry| entries.iter().all(|own| own.iter().any(|it| it.is_like(entry)));
    let mut shared: Vec<_> =
        entries.iter().take(1).flatten().filter(|it| is_shared(it)).cloned().collect();
    shared.extend(given.roles.iter().map(|(role, name)| Entry {
        role,
        name: name.into(),
        remark: msg!("read-why-setting"),
        is_guess: false,
    }));

    let mut others = given.clone();
    others.roles = Default::default();
    let mut text = level_tables(&others);
    if !files.is_empty() {
        text += &format!("\n{}", comment(&msg!("init-levels-introduction"), voice));
    }
    text += &roles_table("level", &shared, voice);
    for (file, own) in files.iter().zip(&entries) {
        let own: Vec<_> = own.iter().filter(|it| !is_shared(it)).cloned().collect();
        text += &roles_table(&format!("levels.{}", quoted(&key(file))), &own, voice);
    }
    let levels = files.iter().flat_map(|file| file.levels.iter().map(move |level| (file, level)));
    text.extend(
        levels.filter_map(|(file, level)| open_questions(file, level, voice)).take(MAX_LEVELS),
    );
    text
}

fn key(file: &LevelFile) -> String {
    file.levels[0].path().replace('\\', "/")
}

fn entries(file: &LevelFile, given: &LevelSettings) -> Vec<Entry> {
    let decisions = file.levels.iter().flat_map(|level| &level.reading().explanation.decisions);
    let mut by_name: BTreeMap<&str, Vec<&Decision>> = BTreeMap::new();
    for decision in decisions.filter(|it| it.basis != Basis::Setting && !it.name.is_empty()) {
        by_name.entry(&decision.name).or_default().push(decision);
    }
    let is_in_doubt = |name: &str| {
        file.levels.iter().any(|level| level.level().unknowns.iter().any(|it| it.name == name))
    };
    // A scene states its roles, and would only be frozen by a copy of them.
    let is_scene = file.levels[0].reading().explanation.scene.is_some();
    let mut entries = Vec::new();
    for (name, mut decisions) in by_name.into_iter().take(MAX_NAMES) {
        decisions.sort_by_key(|it| it.role == Role::Empty);
        let first = decisions[0];
        let is_plain = decisions.iter().all(|it| it.role == first.role && it.basis == Basis::Label);
        let (subject, reason) = (first.subject_message(), first.reason_message());
        let remark = msg!("init-levels-remark", subject, reason);
        let is_guess = is_scene || !is_plain || is_in_doubt(name);
        let entry = Entry { role: first.role, name: name.into(), remark, is_guess };
        entries.push((first.name == first.layer, entry));
    }
    // A layer's role beats the marks within it, so those are named first.
    entries.sort_by_key(|&(is_layer, _)| is_layer);
    let mut entries: Vec<_> = entries.into_iter().map(|(_, entry)| entry).collect();
    keep_harmless(file, &mut given.clone(), &mut entries);
    entries
}

/// Adds to `settings` those entries that leave the reading as it is, and marks the rest as
/// guesses. Nearly all are harmless, so they are tried together and halved on failure.
fn keep_harmless(file: &LevelFile, settings: &mut LevelSettings, entries: &mut [Entry]) {
    let mut trial = settings.clone();
    entries.iter().filter(|it| !it.is_guess).for_each(|it| trial.roles.set(it.role, &it.name));
    if trial == *settings || reads_alike(file, &trial) {
        *settings = trial;
    } else if let [only] = entries {
        only.is_guess = true;
    } else {
        let (first, second) = entries.split_at_mut(entries.len() / 2);
        keep_harmless(file, settings, first);
        keep_harmless(file, settings, second);
    }
}

fn reads_alike(file: &LevelFile, settings: &LevelSettings) -> bool {
    let bundle = file.bundle();
    let again = OpenLevel::pick(&bundle.path, settings.clone(), &bundle.files).unwrap_or_default();
    let is_alike = |(old, new): (&OpenLevel, &OpenLevel)| {
        let (before, after) = (&old.reading().explanation, &new.reading().explanation);
        let (old, new) = (old.level(), new.level());
        (&before.cells, &before.objects) == (&after.cells, &after.objects)
            && after.warnings.iter().all(|warning| before.warnings.contains(warning))
            && (old.start, old.world.platforms()) == (new.start, new.world.platforms())
            && (&old.goals, &old.pickups) == (&new.goals, &new.pickups)
            && (&old.unknowns, &old.unknown_shapes) == (&new.unknowns, &new.unknown_shapes)
            && super::shapes::polygons(old) == super::shapes::polygons(new)
    };
    again.len() == file.levels.len() && file.levels.iter().zip(&again).all(is_alike)
}

/// A list for each role, with a name to a line so that one can be moved or uncommented.
fn roles_table(table: &str, entries: &[Entry], voice: Voice) -> String {
    let mut text = String::new();
    for &role in Role::ALL.iter().skip(1).chain([&Role::Empty]) {
        let line = |entry: &Entry| {
            let mark = if entry.is_guess { "# " } else { "" };
            format!("  {mark}{}, {}", quoted(&entry.name), comment(&entry.remark, voice))
        };
        let lines: String = entries.iter().filter(|it| it.role == role).map(line).collect();
        if !lines.is_empty() {
            text += &format!("{role} = [\n{lines}]\n");
        }
    }
    if text.is_empty() { text } else { format!("\n[{table}.roles]\n{text}") }
}

/// A table to uncomment, for a level that marks no start or no goal.
fn open_questions(file: &LevelFile, source: &OpenLevel, voice: Voice) -> Option<String> {
    let level = source.level();
    let placed = file.tuning.compile_for(source).ok().and_then(|it| level.spawn(&it).ok());
    let [x, y] = source.axes().point(placed.map(|body| body.position()).unwrap_or_default());
    let start = level.start.is_none().then(|| format!("# start = [{x}, {y}]\n"));
    let goal = level.goals.is_empty().then(|| "# goal = \"right\"\n".to_owned());
    let lines: String = start.into_iter().chain(goal).collect();
    let name = if file.levels.len() > 1 { level.name.clone() } else { key(file) };
    let remark = comment(&msg!("init-levels-unmarked"), voice);
    (!lines.is_empty()).then(|| format!("\n{remark}# [levels.{}]\n{lines}", quoted(&name)))
}

fn comment(message: &Message, voice: Voice) -> String {
    voice.say(message).lines().map(|line| format!("# {line}\n")).collect()
}
