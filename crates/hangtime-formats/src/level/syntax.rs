//! XML and JSON, parsed only once they are known not to exhaust the stack.

use std::{borrow::Cow, collections::BTreeMap, ops::Range};

use hangtime_messages::msg;
use serde::de::{DeserializeOwned, IgnoredAny};

use super::error::{LevelError, Result};
use super::limits::{self, Budget};
use crate::text::printable;

/// A file's text, parsed far enough to tell its format.
pub struct Document<'a> {
    pub text: &'a str,
    pub syntax: Syntax<'a>,
}

pub enum Syntax<'a> {
    Xml(roxmltree::Document<'a>),
    Json {
        json: Json<'a>,
        /// The top-level keys. A null counts as absent.
        keys: BTreeMap<String, Option<IgnoredAny>>,
    },
    Plain,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self> {
        let syntax = if is_xml(text.trim_start()) {
            Syntax::Xml(xml(text)?)
        } else if is_json(text.trim_start()) {
            let json = Json::new(text)?;
            Syntax::Json { keys: json.parse()?, json }
        } else {
            Syntax::Plain
        };
        Ok(Self { text, syntax })
    }

    /// Whether it is XML whose root element has this name.
    pub fn has_root(&self, tag: &str) -> bool {
        matches!(&self.syntax, Syntax::Xml(xml) if xml.root_element().has_tag_name(tag))
    }

    /// Whether it is a JSON object with a value for this key.
    pub fn has_key(&self, key: &str) -> bool {
        matches!(&self.syntax, Syntax::Json { keys, .. } if matches!(keys.get(key), Some(Some(_))))
    }
}

// Grids use `<` and `{` as tiles too, so the first character is not enough for either of these.
fn is_xml(text: &str) -> bool {
    let tags = ["<?xml", "<!--", "<!DOCTYPE", "<map", "<tileset", "<template"];
    tags.iter().any(|tag| text.starts_with(tag)) && !text.starts_with("<!DOCTYPE html")
}

fn is_json(text: &str) -> bool {
    let inside = text.strip_prefix('{').map(str::trim_start);
    inside.is_some_and(|rest| rest.starts_with('"') || matches!(rest.trim_end(), "" | "}"))
}

fn xml(text: &str) -> Result<roxmltree::Document<'_>> {
    // Blank lines before the declaration are an error in XML and harmless here.
    let text = text.trim_start();
    check_elements(text)?;
    let options = roxmltree::ParsingOptions { allow_dtd: true, ..Default::default() };
    roxmltree::Document::parse_with_options(text, options).map_err(|error| {
        LevelError::new(msg!("read-broken-xml", error = printable(&error.to_string())))
    })
}

/// Refuses XML that is too deep or has too many objects, before a tree of it is built.
fn check_elements(mut text: &str) -> Result<()> {
    let (mut depth, mut shapes) = (0_usize, Budget::SHAPES);
    // Searched for everywhere: the declaration's quoting rules could hide it from the scan below.
    if text.contains("<!ENTITY") {
        return Err(LevelError::new(msg!("read-xml-entities")));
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
        let after_name = inside.strip_prefix("object");
        shapes.spend(after_name.is_some_and(|rest| !rest.starts_with('g')).into())?;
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

/// The keys whose numbers scripts are known to put in quotes.
#[rustfmt::skip]
const NUMBER_KEYS: &[&str] = &[
    "width", "height", "tilewidth", "tileheight", "imagewidth", "imageheight", "x", "y", "offsetx",
    "offsety", "rotation", "id", "gid", "firstgid", "pxWid", "pxHei", "defaultGridSize", "__cWid",
    "__cHei", "__gridSize", "uid", "layerDefUid", "__tilesetDefUid", "value", "tileId",
    "worldX", "worldY", "worldDepth", "multiplierX", "multiplierY", "offsetX", "offsetY",
];

/// JSON of a known depth, without what hand edits and scripts leave: trailing commas, and `10.0`
/// or `"10"` for `10`. Those are blanked out, so an error's line and column stay true.
pub struct Json<'a>(Cow<'a, str>);

impl<'a> Json<'a> {
    pub fn new(text: &'a str) -> Result<Self> {
        let mut json = Cow::Borrowed(text);
        let mut blank = |range: Range<usize>| {
            if !range.is_empty() {
                json.to_mut().replace_range(range.clone(), &" ".repeat(range.len()));
            }
        };
        let (mut depth, mut open_quote, mut escaped, mut comma) = (0_usize, None, false, None);
        // The depth of the list of objects that is open, if one is.
        let (mut list_depth, mut shapes) = (None, Budget::SHAPES);
        for (at, byte) in text.bytes().enumerate() {
            if let Some(open) = open_quote {
                if byte == b'"' && !escaped {
                    open_quote = None;
                    let inside = &text[open + 1..at];
                    if is_quoted_number(&text[..open], inside) {
                        let fraction = inside.find('.').map_or(0, |dot| zeros(&inside[dot..]));
                        blank(open..open + 1);
                        blank(at - fraction..at + 1);
                    }
                }
                escaped = !escaped && byte == b'\\';
                continue;
            }
            match byte {
                b' ' | b'\n' | b'\t' => continue,
                b'"' => open_quote = Some(at),
                b'.' => blank(at..at + zeros(&text[at..])),
                b'{' | b'[' if depth == limits::SYNTAX_DEPTH => return Err(limits::too_deep()),
                b'{' => {
                    shapes.spend((list_depth == Some(depth)).into())?;
                    depth += 1;
                }
                b'[' => {
                    depth += 1;
                    list_depth =
                        list_depth.or((last_key(&text[..at]) == Some("objects")).then_some(depth));
                }
                b'}' | b']' => {
                    list_depth.take_if(|list| *list == depth);
                    depth = depth.saturating_sub(1);
                    if let Some(comma) = comma {
                        blank(comma..comma + 1);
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
                let words = printable(&error.to_string());
                LevelError::new(if error.is_data() {
                    msg!("read-unexpected-json", error = words)
                } else {
                    msg!("read-broken-json", error = words)
                })
            },
        )
    }
}

/// The key that the text ends in, with its colon.
fn last_key(text: &str) -> Option<&str> {
    let text = text.trim_end().strip_suffix(':')?.trim_end().strip_suffix('"')?;
    text.rsplit_once('"').map(|(_, key)| key)
}

fn is_quoted_number(before: &str, inside: &str) -> bool {
    inside.ends_with(|last: char| last.is_ascii_digit())
        && last_key(before).is_some_and(|key| NUMBER_KEYS.contains(&key))
        && serde_json::from_str::<f64>(inside).is_ok()
}

/// The length of a fraction such as `.00` at the start of `text`, or 0 if it is worth anything.
fn zeros(text: &str) -> usize {
    let rest = text[1..].trim_start_matches('0');
    let goes_on = rest.starts_with(|next: char| next.is_ascii_alphanumeric());
    if goes_on { 0 } else { text.len() - rest.len() }
}
