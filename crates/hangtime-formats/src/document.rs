//! What profiles and replays share: TOML as people type it, and the `format` key.

use hangtime_messages::{Message, msg};
use toml::Spanned;
use toml::de::{DeTable, DeValue, ValueDeserializer};

use crate::quantity::{Quantity, QuantityError, ascii_form};
use crate::source::{Source, SourceError, Span};

/// The newest format that is read, and the one that is written.
pub(crate) const FORMAT: u32 = 1;

/// Decodes a TOML file, with look-alike characters outside strings made plain.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<Source, SourceError> {
    let source = Source::decode(name, bytes)?;
    if source.text.is_ascii() {
        return Ok(source);
    }
    Ok(Source::new(name, &source.text.split_inclusive('\n').map(plain_line).collect::<String>()))
}

/// Full-width digits and curly quotes are not TOML, but their meaning is clear.
/// Strings are left alone, since they may name a layer.
fn plain_line(line: &str) -> String {
    let mut plain = String::new();
    let mut closers: &[char] = &[];
    let mut escaped = false;
    for c in line.chars() {
        if closers.is_empty() {
            closers = match c {
                '"' => &['"'],
                '\'' => &['\''],
                '#' | '＃' => &['\n'],
                '“' | '”' | '„' | '＂' => &['"', '”', '“', '＂'],
                '‘' | '’' => &['\'', '’', '‘'],
                _ => &[],
            };
            match closers {
                [quote, _, ..] => plain.push(*quote),
                _ => plain.extend(ascii_form(c, plain.chars().next_back())),
            }
        } else if closers.contains(&c) && !escaped {
            plain.push(closers[0]);
            closers = &[];
        } else {
            escaped = !escaped && c == '\\' && closers[0] == '"';
            plain.push(c);
        }
    }
    plain
}

/// The file's top table, without its `format` key, which is checked. A file without one is format 1.
pub(crate) fn parse(source: &Source) -> Result<DeTable<'_>, SourceError> {
    let parsed = DeTable::parse(&source.text).map_err(|error| syntax_error(source, &error))?;
    let mut table = parsed.into_inner();
    if let Some(format) = table.remove("format") {
        let span = Some(format.span());
        let number = value::<Quantity>(source, format).map(Quantity::number).unwrap_or(0.0);
        if number < 1.0 || number.fract() != 0.0 {
            return Err(source.error(span, msg!("toml-unknown-format", format = FORMAT)));
        }
        if number > FORMAT.into() {
            let problem = msg!("toml-newer-format", found = number.to_string(), format = FORMAT);
            return Err(source.error(span, problem));
        }
    }
    Ok(table)
}

/// Hands a value to a type that can deserialise itself.
pub(crate) fn value<'a, T: serde::Deserialize<'a>>(
    source: &Source,
    value: Spanned<DeValue<'a>>,
) -> Result<T, SourceError> {
    let whole = value.span();
    T::deserialize(ValueDeserializer::from(value)).map_err(|error| {
        source.error(error.span().or(Some(whole)), Message::verbatim(error.message()))
    })
}

/// A string as TOML writes it.
pub fn quoted(text: &str) -> String {
    // A JSON string is a TOML string, and always stays on one line.
    serde_json::Value::from(text).to_string().replace('\x7f', "\\u007F")
}

fn syntax_error(source: &Source, error: &toml::de::Error) -> SourceError {
    let is_duplicate = error.message().starts_with("duplicate");
    match error.span().and_then(|span| mistyped_value(source, span.start)) {
        _ if is_duplicate => source.error(error.span(), msg!("toml-duplicate")),
        Some((span, fix)) => source.error(Some(span), fix),
        None => source.error(error.span(), msg!("toml-invalid", why = error.message())),
    }
}

/// The commonest slips are a value that lacks its quotes, and a decimal comma.
fn mistyped_value(source: &Source, at: usize) -> Option<(Span, Message)> {
    let line = source.line_around(at);
    let (key, rest) = source.text[line.clone()].split_once('=')?;
    let value = rest.split('#').next()?.trim();
    if DeValue::parse(value).is_ok() {
        return None;
    }
    let start = line.end - rest.trim_start().len();
    let is_word = value.chars().all(|c| c.is_alphabetic() || c == '-');
    let fix = match value.parse::<Quantity>() {
        Ok(bare) if bare.is_bare() => {
            msg!("toml-write", key = key.trim(), value = bare.to_string())
        }
        Err(error @ QuantityError::Empty) => error.message(),
        Err(error @ QuantityError::Comma(_)) if !key.contains("start") && !key.contains("goal") => {
            error.message()
        }
        Err(QuantityError::NotANumber(_)) if !is_word => return None,
        _ => msg!("toml-needs-quotes", key = key.trim(), value),
    };
    Some((start..start + value.len(), fix))
}
