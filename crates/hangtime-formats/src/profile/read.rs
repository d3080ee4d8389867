//! From TOML to a [`ProfileFile`], with the place of every value.

use hangtime::{Key, Settings, Unit, Value};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::keys::{LEVEL_KEYS, dimension, tables, unknown_key, unknown_table};
use super::{Entry, ProfileFile, Stated};
use crate::document;
use crate::level::LevelSettings;
use crate::quantity::{Quantity, Scale, to_ascii};
use crate::source::{Source, SourceError};

type Item<'a> = (Spanned<DeString<'a>>, Spanned<DeValue<'a>>);

impl ProfileFile {
    pub(crate) fn from_source(source: Source) -> Result<Self, SourceError> {
        let mut file = Self::empty(source.clone());
        for (name, value) in in_file_order(document::parse(&source)?) {
            let (text, span) = (name.get_ref().as_ref(), name.span());
            let is_table = text == "level" || (!text.is_empty() && tables().contains(&text));
            match value.get_ref() {
                DeValue::Table(_) if text == crate::replay::TABLE => {}
                DeValue::Table(_) if text == "level" => {
                    file.level = level_settings(&source, value)?
                }
                DeValue::Table(table) if is_table => {
                    file.headings.push((text.to_owned(), span));
                    for item in in_file_order(table.clone()) {
                        file.entries.push(entry(&source, &format!("{text}."), item)?);
                    }
                }
                DeValue::Table(_) => return Err(source.error(Some(span), unknown_table(text))),
                _ if is_table => {
                    let problem =
                        format!("`{text}` is a table; write `[{text}]` and its keys below");
                    return Err(source.error(Some(span), problem));
                }
                _ => file.entries.push(entry(&source, "", (name, value))?),
            }
        }
        Ok(file)
    }
}

/// So that the first error in the file is the one reported.
fn in_file_order(table: DeTable<'_>) -> Vec<Item<'_>> {
    let mut items: Vec<_> = table.into_iter().collect();
    items.sort_by_key(|(name, _)| name.span().start);
    items
}

fn entry(source: &Source, prefix: &str, (name, value): Item) -> Result<Entry, SourceError> {
    let dotted = format!("{prefix}{}", name.get_ref());
    let key = Key::named(&dotted).filter(|_| !name.get_ref().contains('.'));
    let key = key.ok_or_else(|| source.error(Some(name.span()), unknown_key(&dotted)))?;
    let span = Some(value.span());
    let stated = if key.unit() == Unit::Choice {
        choice(key, value.get_ref().as_str().unwrap_or(&source.text[value.span()]))
    } else {
        quantity(source, key, value).map_err(|problem| format!("{dotted}: {problem}"))
    };
    Ok(Entry { key, value: stated.map_err(|problem| source.error(span.clone(), problem))?, span })
}

pub(super) fn choice(key: &Key, typed: &str) -> Result<Stated, String> {
    let word = to_ascii(typed).trim().to_lowercase().replace(['_', ' '], "-");
    let mut settings = Settings::new();
    key.set(&mut settings, Value::Choice(&word)).map_err(|error| error.to_string())?;
    key.get(&settings).map(|value| Stated::new(value, Quantity::from)).ok_or(word)
}

fn quantity(source: &Source, key: &Key, value: Spanned<DeValue>) -> Result<Stated, String> {
    if !matches!(value.get_ref(), DeValue::Integer(_) | DeValue::Float(_) | DeValue::String(_)) {
        let (found, examples) = (value.get_ref().type_str(), dimension(key).examples());
        return Err(format!("expected a value such as {examples}, not this {found}"));
    }
    let quantity: Quantity =
        document::value(source, value).map_err(|error| error.message().to_owned())?;
    quantity.resolve(dimension(key), Scale::default()).map_err(|error| error.to_string())?;
    Ok(Stated::Quantity(quantity))
}

fn level_settings(source: &Source, table: Spanned<DeValue>) -> Result<LevelSettings, SourceError> {
    document::value(source, table.clone()).map_err(|error| {
        let mut names = table.get_ref().as_table().into_iter().flat_map(|table| table.keys());
        let unknown = names.find(|name| {
            LEVEL_KEYS.iter().all(|key| key.name != name.get_ref())
                && error.message().starts_with(&format!("unknown field `{}`", name.get_ref()))
        });
        unknown.map_or(error, |name| {
            source.error(Some(name.span()), unknown_key(&format!("level.{}", name.get_ref())))
        })
    })
}
