//! XML and JSON, parsed only once they are known not to exhaust the stack.

use std::borrow::Cow;

use serde::de::DeserializeOwned;

use super::error::{LevelError, Result};
use super::limits::{self, Budget};

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Xml,
    Json,
    Plain,
}

impl Syntax {
    /// Grids use `<` and `{` as tiles too, so the first character is not enough.
    pub fn of(text: &str) -> Self {
        let text = text.trim_start();
        let tags = ["<?xml", "<!--", "<!DOCTYPE", "<map", "<tileset", "<template"];
        if tags.iter().any(|tag| text.starts_with(tag)) {
            return Self::Xml;
        }
        match text.strip_prefix('{').map(str::trim_start) {
            Some(rest) if rest.starts_with('"') || matches!(rest.trim_end(), "" | "}") => {
                Self::Json
            }
            _ => Self::Plain,
        }
    }
}

pub fn xml(text: &str) -> Result<roxmltree::Document<'_>> {
    // Blank lines before the declaration are an error in XML and harmless here.
    let text = text.trim_start();
    check_elements(text)?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options)
        .map_err(|error| LevelError::new(format!("broken XML: {error}")))
}

fn check_elements(mut text: &str) -> Result<()> {
    let (mut depth, mut shapes) = (0_usize, Budget::SHAPES);
    // Searched for everywhere: the declaration's quoting rules could hide it from the scan below.
    if text.contains("<!ENTITY") {
        return Err(LevelError::new("XML entities are not read; save the file from Tiled"));
    }
    while let Some((_, tag)) = text.split_once('<') {
        let skipped = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
        if let Some((open, close)) = skipped.iter().find(|(open, _)| tag.starts_with(open)) {
            text = tag[open.len()..].split_once(close).map_or("", |(_, rest)| rest);
            continue;
        }
        let inside = &tag[..tag_length(tag)];
        if inside.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !inside.ends_with('/') && !inside.starts_with('!') {
            depth += 1;
        }
        if depth > limits::SYNTAX_DEPTH {
            return Err(limits::too_deep());
        }
        shapes.spend(inside.starts_with("object ").into())?;
        text = &tag[inside.len()..];
    }
    Ok(())
}

/// The bytes up to the first `>` outside quotes.
fn tag_length(tag: &str) -> usize {
    let mut quote = None;
    let end = tag.bytes().position(|byte| {
        match quote {
            None if matches!(byte, b'"' | b'\'') => quote = Some(byte),
            Some(open) if open == byte => quote = None,
            _ => {}
        }
        byte == b'<' || (byte == b'>' && quote.is_none())
    });
    end.unwrap_or(tag.len())
}

/// JSON of a known depth, without the trailing commas that hand edits leave.
pub struct Json<'a>(Cow<'a, str>);

impl<'a> Json<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let mut json = Cow::Borrowed(text);
        let (mut depth, mut in_string, mut escaped, mut comma) = (0_usize, false, false, None);
        // The depth of the list of objects that is open, if one is.
        let (mut list_depth, mut shapes) = (None, Budget::SHAPES);
        for (at, byte) in text.bytes().enumerate() {
            if in_string {
                in_string = escaped || byte != b'"';
                escaped = !escaped && byte == b'\\';
                continue;
            }
            match byte {
                b' ' | b'\n' | b'\t' => continue,
                b'"' => in_string = true,
                b'{' | b'[' if depth == limits::SYNTAX_DEPTH => return Err(limits::too_deep()),
                b'{' => {
                    shapes.spend((list_depth == Some(depth)).into())?;
                    depth += 1;
                }
                b'[' => {
                    depth += 1;
                    list_depth =
                        list_depth.or(ends_in_key(&text[..at], "\"objects\"").then_some(depth));
                }
                b'}' | b']' => {
                    list_depth.take_if(|list| *list == depth);
                    depth = depth.saturating_sub(1);
                    if let Some(comma) = comma {
                        json.to_mut().replace_range(comma..=comma, " ");
                    }
                }
                _ => {}
            }
            comma = (byte == b',').then_some(at);
        }
        Ok(Self(json))
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        let mut parser = serde_json::Deserializer::from_str(&self.0);
        parser.disable_recursion_limit();
        T::deserialize(&mut parser).and_then(|value| parser.end().map(|()| value)).map_err(
            |error| {
                let kind = if error.is_data() { "unexpected" } else { "broken" };
                LevelError::new(format!(
                    "{kind} JSON: {}",
                    super::sketch::printable(&error.to_string())
                ))
            },
        )
    }
}

fn ends_in_key(text: &str, quoted_key: &str) -> bool {
    text.trim_end().strip_suffix(':').is_some_and(|text| text.trim_end().ends_with(quoted_key))
}
