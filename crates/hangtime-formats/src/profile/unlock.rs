//! The `[unlock.NAME]` tables: keys of the profile that take effect once a name is held.

use hangtime::analysis::replaced_keys;
use hangtime::{Groups, Key, Level, Unlocks, Value, Vec2};
use hangtime_messages::msg;
use toml::de::DeTable;

use super::keys::{split, tables, unknown_table};
use super::read::{entry, in_file_order};
use super::{Entry, ProfileFile, Stated};
use crate::document::quoted;
use crate::level::same_name;
use crate::quantity::Quantity;
use crate::source::{SourceError, Span};

pub(super) const TABLE: &str = "unlock";

#[derive(Clone, Debug)]
pub(super) struct Unlock {
    name: String,
    heading: Span,
    entries: Vec<Entry>,
}

/// Whether an unlock may set a key. A character keeps its clock and its size.
pub(super) fn may_change(key: &Key) -> bool {
    !matches!(split(key).0, "" | "body")
}

impl ProfileFile {
    /// The name of each `[unlock.NAME]` table, in the file's order.
    pub fn unlock_names(&self) -> impl Iterator<Item = &str> {
        self.unlocks.iter().map(|unlock| unlock.name.as_str())
    }

    /// The profile for each set of the unlocks that `level` has, for its tiles.
    ///
    /// An unlock's key replaces those that state the same thing another way. Where two unlocks set
    /// one key, the later in the file wins.
    ///
    /// # Errors
    ///
    /// As [`compile`](Self::compile), for the profile alone, with any one unlock, or with any set
    /// that the level has.
    pub fn unlocks(&self, level: &Level) -> Result<Unlocks, SourceError> {
        let tile_size = level.world.tile_size();
        self.check_unlocks(tile_size)?;
        let is_unlock = |name: &&String| self.unlock_names().any(|it| same_name(it, name));
        let groups: Groups = level
            .names
            .iter()
            .filter(is_unlock)
            .filter_map(|it| level.group(it))
            .take(Unlocks::MAX)
            .collect();
        Unlocks::new(groups, |held| {
            self.holding(&level.names_of(held).collect::<Vec<_>>(), tile_size)?.compile(tile_size)
        })
    }

    /// Compiles the profile alone, and with each unlock.
    #[doc(hidden)]
    pub fn check_unlocks(&self, tile_size: Vec2) -> Result<(), SourceError> {
        self.compile(tile_size)?;
        self.unlock_names()
            .try_for_each(|name| self.holding(&[name], tile_size)?.compile(tile_size).map(drop))
    }

    /// This profile while these names are held. It no longer has their tables.
    #[doc(hidden)]
    pub fn holding(&self, names: &[&str], tile_size: Vec2) -> Result<Self, SourceError> {
        let mut file = self.clone();
        let is_held = |unlock: &mut Unlock| names.iter().any(|name| same_name(name, &unlock.name));
        for Unlock { heading, entries, .. } in
            file.unlocks.extract_if(.., is_held).collect::<Vec<_>>()
        {
            let keys: Vec<_> = entries.iter().map(|entry| entry.key).collect();
            file = keys.iter().fold(file, |file, key| file.without(key));
            // A key that is missing from one of its tables is missing from the unlock.
            file.headings
                .splice(..0, keys.iter().map(|key| (split(key).0.into(), heading.clone())));
            file.entries.extend(entries);
            let replaced = replaced_keys(&file.settings(tile_size)?, &keys);
            file = replaced.into_iter().fold(file, |file, key| file.without(key));
        }
        Ok(file)
    }

    /// This profile with one key of an unlock set to what a person typed, or else left out. An
    /// unlock that has no key left goes too.
    #[doc(hidden)]
    pub fn with_unlock_key(
        &self,
        name: &str,
        key: &'static Key,
        text: Option<&str>,
    ) -> Result<Self, SourceError> {
        let mut file = self.clone();
        if !self.unlock_names().any(|known| known == name) {
            file.unlocks.push(Unlock { name: name.into(), heading: 0..0, entries: Vec::new() });
        }
        if !may_change(key) {
            return Err(self.source.error(None, msg!("unlock-fixed-key", key = key.name())));
        } else if file.unlocks.len() > Unlocks::MAX {
            return Err(self.source.error(None, msg!("unlock-too-many", limit = Unlocks::MAX)));
        }
        let stating = text.map(|text| self.with_text(key, text)).transpose()?;
        let entry = stating.and_then(|it| it.entry(key.name()).cloned());
        for Unlock { entries, .. } in file.unlocks.iter_mut().filter(|it| it.name == name) {
            let at = entries.iter().position(|it| it.key.name() == key.name());
            let old = at.map_or(entries.len()..entries.len(), |at| at..at + 1);
            entries.splice(old, entry.clone());
        }
        file.unlocks.retain(|unlock| unlock.name != name || !unlock.entries.is_empty());
        Ok(file)
    }

    /// The keys that an unlock sets, each with its value as it would be typed.
    #[doc(hidden)]
    pub fn unlock_values(&self, name: &str) -> Vec<(&'static Key, String)> {
        let entries = self.unlocks.iter().filter(|it| it.name == name).flat_map(|it| &it.entries);
        entries.map(|it| (it.key, it.value.to_string().trim_matches('"').into())).collect()
    }

    /// The `[unlock.NAME]` tables in pixels and seconds, as a replay holds them.
    #[doc(hidden)]
    pub fn plain_unlock_tables(&self, tile_size: Vec2) -> Result<String, SourceError> {
        let (tick_rate, mut plain) = (self.settings(tile_size)?.tick_rate, self.clone());
        for entry in plain.unlocks.iter_mut().flat_map(|unlock| &mut unlock.entries) {
            if let Value::Number(number) =
                self.resolve(entry, self.scale(entry.key, tick_rate, tile_size))?
            {
                entry.value = Stated::Quantity(Quantity::from(number));
            }
        }
        Ok(plain.unlock_tables())
    }

    pub(super) fn unlock_tables(&self) -> String {
        let table = |Unlock { name, entries, .. }: &Unlock| {
            let is_bare = name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
            let name = if is_bare { name.clone() } else { quoted(name) };
            let lines = entries.iter().map(|it| format!("{} = {}\n", it.key.name(), it.value));
            format!("\n[{TABLE}.{name}]\n{}", lines.collect::<String>())
        };
        self.unlocks.iter().map(table).collect()
    }

    pub(super) fn read_unlocks(&mut self, all: DeTable) -> Result<(), SourceError> {
        for (name, table) in in_file_order(all) {
            let (heading, name) = (name.span(), crate::text::printable(name.get_ref().trim()));
            let refusal = |problem| Err(self.source.error(Some(heading.clone()), problem));
            let Some(table) = table.get_ref().as_table().filter(|_| !name.is_empty()) else {
                return refusal(msg!("unlock-needs-name"));
            };
            if self.unlock_names().any(|known| same_name(known, &name)) {
                return refusal(msg!("toml-duplicate"));
            } else if self.unlocks.len() == Unlocks::MAX {
                return refusal(msg!("unlock-too-many", limit = Unlocks::MAX));
            }
            let entries = self.unlock_entries(table.clone())?;
            self.unlocks.push(Unlock { name, heading, entries });
        }
        Ok(())
    }

    fn unlock_entries(&self, table: DeTable) -> Result<Vec<Entry>, SourceError> {
        let (source, mut entries) = (&self.source, Vec::new());
        for (name, value) in in_file_order(table) {
            let text = name.get_ref().to_string();
            match value.get_ref().as_table() {
                Some(_) if !tables().contains(&text.as_str()) => {
                    return Err(source.error(Some(name.span()), unknown_table(&text)));
                }
                Some(keys) => {
                    for item in in_file_order(keys.clone()) {
                        entries.push(entry(source, &format!("{text}."), item)?);
                    }
                }
                None => entries.push(entry(source, "", (name, value))?),
            }
        }
        match entries.iter().find(|entry| !may_change(entry.key)) {
            Some(fixed) => {
                Err(source
                    .error(fixed.span.clone(), msg!("unlock-fixed-key", key = fixed.key.name())))
            }
            None => Ok(entries),
        }
    }
}
