//! The tables of a profile that are about levels: `[level]`, `[levels."NAME"]` and `[check]`.

use hangtime_messages::msg;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeValue, ValueDeserializer};

use super::keys::{CHECK_KEYS, LEVEL_KEYS, TableKey, unknown_key};
use super::{ProfileFile, write::push_table};
use crate::document::{self, quoted};
use crate::level::{LevelSettings, setting_error};
use crate::quantity::{Dimension, Quantity, Scale};
use crate::source::{Source, SourceError, Span};

pub(super) const TABLES: [&str; 3] = ["level", "levels", "check"];

/// The `[check]` table: how levels are checked, unless a request says otherwise.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct CheckSettings {
    /// How far the real game may differ from the model.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "quoted_only_with_unit")]
    pub margin: Option<Quantity>,
    /// Whether routes never tilt the stick.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub buttons_only: bool,
    /// Whether a level with no goal or a guessed start is undecided.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub strict: bool,
}

fn quoted_only_with_unit<S: serde::Serializer>(
    quantity: &Option<Quantity>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    match quantity {
        Some(plain) if plain.dimension().is_none() => plain.number().serialize(serializer),
        other => other.serialize(serializer),
    }
}

impl ProfileFile {
    /// The `[check]` table.
    #[doc(hidden)]
    pub fn check(&self) -> &CheckSettings {
        &self.check
    }

    /// This profile with another `[check]` table.
    ///
    /// # Errors
    ///
    /// The margin is not a length of 0 or more.
    #[doc(hidden)]
    pub fn with_check(&self, check: CheckSettings) -> Result<Self, SourceError> {
        Ok(Self { check: validated(&self.source, check, None)?, ..self.clone() })
    }

    /// Reads one of the [`TABLES`].
    pub(super) fn read_table(
        &mut self,
        name: &str,
        table: Spanned<DeValue>,
    ) -> Result<(), SourceError> {
        let source = &self.source;
        match name {
            "check" => self.check = check_settings(source, table)?,
            "level" => {
                let levels = std::mem::take(&mut self.level.levels);
                self.level = level_settings(source, table)?;
                self.level.levels = levels;
            }
            _ => {
                for (level, table) in table.get_ref().as_table().into_iter().flatten() {
                    if !table.get_ref().is_table() {
                        let problem = msg!("read-levels-need-tables", key = &**level.get_ref());
                        return Err(source.error(Some(level.span()), problem));
                    }
                    let settings = level_settings(source, table.clone())?;
                    self.level.levels.insert(level.get_ref().to_string(), settings);
                }
            }
        }
        Ok(())
    }
}

fn level_settings(source: &Source, table: Spanned<DeValue>) -> Result<LevelSettings, SourceError> {
    // Serde would keep only the English of these errors.
    for (key, value) in table.get_ref().as_table().into_iter().flatten() {
        if let Some(error) = setting_error(key.get_ref(), ValueDeserializer::from(value.clone())) {
            return Err(source.error(Some(value.span()), error.message()));
        }
    }
    read(source, "level", LEVEL_KEYS, &["role", "level"], table)
}

fn check_settings(source: &Source, table: Spanned<DeValue>) -> Result<CheckSettings, SourceError> {
    let span = table.get_ref().get("margin").map(Spanned::span);
    validated(source, read(source, "check", CHECK_KEYS, &[], table)?, span)
}

fn validated(
    source: &Source,
    settings: CheckSettings,
    span: Option<Span>,
) -> Result<CheckSettings, SourceError> {
    let margin = settings.margin.map(|it| it.resolve(Dimension::Length, Scale::default()));
    match margin {
        None | Some(Ok(0.0..)) => Ok(settings),
        _ => Err(source.error(span, msg!("read-bad-margin"))),
    }
}

/// Deserialises a table, but answers an unknown key with the nearest known one.
fn read<T: DeserializeOwned>(
    source: &Source,
    name: &str,
    keys: &[TableKey],
    aliases: &[&str],
    table: Spanned<DeValue>,
) -> Result<T, SourceError> {
    let is_known = |typed: &str| keys.iter().any(|it| it.name == typed) || aliases.contains(&typed);
    let mut typed = table.get_ref().as_table().into_iter().flat_map(|table| table.keys());
    match typed.find(|key| !is_known(key.get_ref())) {
        Some(key) => {
            Err(source.error(Some(key.span()), unknown_key(&format!("{name}.{}", key.get_ref()))))
        }
        None => document::value(source, table),
    }
}

/// `[level]`, then its properties and each `[levels."NAME"]`, as TOML. What is empty is left out.
pub fn level_tables(level: &LevelSettings) -> String {
    let mut text = String::new();
    push_settings(&mut text, "level", level);
    for (name, own) in &level.levels {
        push_settings(&mut text, &format!("levels.{}", quoted(name)), own);
    }
    text
}

fn push_settings(text: &mut String, heading: &str, settings: &LevelSettings) {
    let mut table = toml::Table::try_from(settings).unwrap_or_default();
    table.remove("levels");
    table.remove("properties");
    push_table(text, heading, &lines(&table));
    for (name, properties) in &settings.properties {
        push_table(text, &format!("{heading}.properties.{}", quoted(name)), &lines(properties));
    }
}

pub(super) fn check_table(check: &CheckSettings) -> String {
    let mut text = String::new();
    push_table(&mut text, "check", &lines(check));
    text
}

fn lines(table: &impl Serialize) -> String {
    let key = |name: &str| {
        let is_bare =
            !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if is_bare { name.to_owned() } else { quoted(name) }
    };
    let table = toml::Table::try_from(table).unwrap_or_default();
    table.iter().map(|(name, value)| format!("{} = {value}\n", key(name))).collect()
}
