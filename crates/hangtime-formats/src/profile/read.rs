//! From TOML to a [`ProfileFile`], with the place of every value.

use hangtime::{Key, Settings, Unit, Value};
use hangtime_messages::{Message, msg};
use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use super::keys::{PIXELS_PER_UNIT, dimension, tables, unknown_key, unknown_table};
use super::{Entry, ProfileFile, Stated, level, unlock};
use crate::document;
use crate::quantity::{Dimension, Quantity, QuantityError, Scale, to_ascii};
use crate::source::{Source, SourceError};

pub(super) type Item<'a> = (Spanned<DeString<'a>>, Spanned<DeValue<'a>>);

impl ProfileFile {
    pub(crate) fn from_source(source: Source) -> Result<Self, SourceError> {
        let mut file = Self::empty(source.clone());
        for (name, value) in in_file_order(document::parse(&source)?) {
            let (text, span) = (name.get_ref().as_ref(), name.span());
            let is_about_levels = level::TABLES.contains(&text);
            let is_table = is_about_levels
                || text == unlock::TABLE
                || (!text.is_empty() && tables().contains(&text));
            match value.get_ref() {
                DeValue::Table(_) if text == crate::replay::TABLE => {}
                DeValue::Table(_) if is_about_levels => file.read_table(text, value)?,
                DeValue::Table(table) if text == unlock::TABLE => {
                    file.read_unlocks(table.clone())?
                }
                DeValue::Table(table) if is_table => {
                    file.headings.push((text.to_owned(), span));
                    for item in in_file_order(table.clone()) {
                        file.entries.push(entry(&source, &format!("{text}."), item)?);
                    }
                }
                DeValue::Table(_) => return Err(source.error(Some(span), unknown_table(text))),
                _ if is_table => {
                    return Err(source.error(Some(span), msg!("profile-is-a-table", name = text)));
                }
                _ if text == PIXELS_PER_UNIT => {
                    let span = Some(value.span());
                    let pixels =
                        quantity(&source, Dimension::Length, value).and_then(pixels_per_unit);
                    let refusal = |problem| source.error(span, in_key(PIXELS_PER_UNIT, problem));
                    file.pixels_per_unit = Some(pixels.map_err(refusal)?);
                }
                _ => file.entries.push(entry(&source, "", (name, value))?),
            }
        }
        Ok(file)
    }
}

/// So that the first error in the file is the one reported.
pub(super) fn in_file_order(table: DeTable<'_>) -> Vec<Item<'_>> {
    let mut items: Vec<_> = table.into_iter().collect();
    items.sort_by_key(|(name, _)| name.span().start);
    items
}

pub(super) fn entry(
    source: &Source,
    prefix: &str,
    (name, value): Item,
) -> Result<Entry, SourceError> {
    let dotted = format!("{prefix}{}", name.get_ref());
    let key = Key::named(&dotted).filter(|_| !name.get_ref().contains('.'));
    let key = key.ok_or_else(|| source.error(Some(name.span()), unknown_key(&dotted)))?;
    let span = Some(value.span());
    let stated = if key.unit() == Unit::Choice {
        choice(key, value.get_ref().as_str().unwrap_or(&source.text[value.span()]))
    } else {
        let value = quantity(source, dimension(key), value);
        value.map(Stated::Quantity).map_err(|problem| in_key(key.name(), problem))
    };
    Ok(Entry { key, value: stated.map_err(|problem| source.error(span.clone(), problem))?, span })
}

pub(super) fn choice(key: &Key, typed: &str) -> Result<Stated, Message> {
    let word = to_ascii(typed).trim().to_lowercase().replace(['_', ' '], "-");
    let mut settings = Settings::new();
    key.set(&mut settings, Value::Choice(&word)).map_err(|error| Message::from(&error))?;
    key.get(&settings)
        .map(|value| Stated::new(value, Quantity::from))
        .ok_or(Message::verbatim(word))
}

/// A problem with the value of the key of this name.
pub(super) fn in_key(name: &'static str, problem: Message) -> Message {
    msg!("about", subject = hangtime_messages::Value::Key(name), what = problem)
}

pub(super) fn pixels_per_unit(value: Quantity) -> Result<f64, Message> {
    let pixels = value.resolve(Dimension::Length, Scale::default()).map_err(|it| it.message())?;
    let is_usable = (1e-6..=1e6).contains(&pixels) && !value.uses_tiles() && !value.uses_metres();
    is_usable.then_some(pixels).ok_or_else(|| msg!("profile-bad-scale", typed = value.typed()))
}

fn quantity(
    source: &Source,
    dimension: Dimension,
    value: Spanned<DeValue>,
) -> Result<Quantity, Message> {
    let quantity: Quantity = match value.get_ref() {
        DeValue::String(text) => text.parse().map_err(|it: QuantityError| it.message())?,
        DeValue::Integer(_) | DeValue::Float(_) => {
            document::value(source, value).map_err(|error| error.problem().clone())?
        }
        other => {
            let (found, examples) = (other.type_str(), dimension.examples());
            return Err(msg!("profile-wrong-type", found, examples));
        }
    };
    quantity.resolve(dimension, Scale::default()).map_err(|error| error.message())?;
    Ok(quantity)
}
